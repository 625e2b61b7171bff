// One case: its heading, the interview, and beside it the clients, the document, the earlier drafts and the log.

import { askedNow, loadPreview } from "../actions.js";
import { button, h, runs, tabs } from "../dom.js";
import { draft } from "../draft.js";
import { shortfall } from "../ending.js";
import { press, run, show } from "../queue.js";
import { live, saved, say } from "../state.js";
import { clients, pickParty } from "./clients.js";
import { actor, verdict } from "./list.js";
import { api, caseAddress, office, onCase, saveFile } from "./office.js";
import { modes, moment, word } from "./stored.js";

const SHORT_HASH = [7, 19]; // the first digits after `sha256:`

/** Fetch what the side panel shows of the case as it stands. */
export async function loadPanel() {
  if (office.panel === "draft" && live.view) await loadPreview();
  if (office.panel === "log") office.log = await onCase("GET", "/log");
}

function title() {
  const { name, title: own } = office.current;
  if (office.renaming === null) {
    const rename = () => (show(() => (office.renaming = own ?? "")), document.getElementById("title").focus());
    return [h("h2", { id: "name" }, name ?? word("untitled")), button("link", "rename", word("rename"), rename)];
  }
  const onsubmit = (event) => {
    event.preventDefault();
    run(
      async () => ((office.current = await onCase("PATCH", "", { title: office.renaming })), (office.renaming = null)),
    );
  };
  const oninput = (event) => (office.renaming = event.target.value);
  const box = { id: "title", value: office.renaming, oninput, maxlength: 200, placeholder: word("title-hint") };
  return h(
    "form.address",
    { onsubmit },
    h("input", { ...box, "aria-label": word("title") }),
    h("button.plain", {}, word("keep")),
  );
}

function heading() {
  const { id, bank, documentType, bankTitle, name, title: own, problem } = office.current;
  const chip = (office.current.hardFail || !(live.view && shortfall())) && verdict(office.current);
  const copy = () =>
    press(async () => {
      const named = own && word("copy-of", { name: own }).slice(0, 200);
      location.hash = caseAddress((await api("POST", "cases", { bank, documentType, copyOf: id, title: named })).id);
    });
  const remove = () =>
    confirm(word("delete-sure", { name: name ?? word("untitled") })) &&
    press(async () => {
      await onCase("DELETE", "");
      delete saved.work[JSON.stringify(saved.bank)];
      office.current = live.view = null;
      location.hash = "";
    });
  return h(
    "div.case-heading",
    {},
    h("p.eyebrow", {}, h("a", { href: "#", id: "to-list" }, `← ${word("cases")}`), bankTitle, chip),
    h(
      "div.buttons",
      {},
      title(),
      h(
        "span.buttons.aside",
        {},
        !problem && button("link", "copy", word("copy-case"), copy),
        button("link.danger", "delete", word("delete"), remove),
      ),
    ),
  );
}

function drafts() {
  const line = ({ id, title, fileName, created, rulesHash, templateHash, changedSince }) => {
    const save = () => run(() => saveFile(`cases/${office.current.id}/drafts/${id}`, fileName));
    const hashes = { rules: rulesHash.slice(...SHORT_HASH), template: templateHash.slice(...SHORT_HASH) };
    const changed = changedSince.map((name) => word(`changed.${name}`)).join(", ");
    return h(
      "li",
      { "data-draft": id },
      h(
        "div.heading",
        {},
        h("strong", {}, title),
        button("link", `draft-${id}`, word(fileName.endsWith(".pdf") ? "pdf" : "word"), save),
      ),
      h("small", { title: `${rulesHash}\n${templateHash}` }, moment(created), " · ", word("made-from", hashes)),
      h(
        "span.chip",
        { class: changed ? "undecided" : "answered" },
        changed ? word("changed", { names: changed }) : word("current"),
      ),
    );
  };
  const { drafts: all } = office.current;
  return all.length ? h("ul.lines", { id: "drafts" }, all.map(line)) : h("p.help", {}, word("no-drafts"));
}

function log() {
  if (!office.log) return null;
  const change = ({ text, action, shown }) =>
    h("li", {}, h("span.asked", {}, text), h("span.given", {}, shown ?? h("i", {}, word(`action.${action}`))));
  const event = ({ kind, name, changes }) =>
    changes.length ? changes.map(change) : h("li.act", {}, word(`event.${kind}`, { name }));
  const sitting = ([, events]) =>
    h(
      "li",
      {},
      h("div.heading", {}, h("strong", {}, actor(events[0].by)), h("small", {}, moment(events[0].at))),
      h("ul.values", {}, events.map(event)),
    );
  const sittings = runs(office.log.log, ({ by, at }) => `${by?.link} ${moment(at)}`);
  const more = () =>
    run(async () => {
      const page = await onCase("GET", "/log", { after: office.log.next });
      office.log = { ...page, log: [...office.log.log, ...page.log] };
    });
  return [
    h("ul.lines", { id: "log" }, sittings.map(sitting)),
    office.log.next && button("link", "log-more", word("more"), more),
  ];
}

function panel() {
  const paper = live.view?.documents.length > 0;
  const hasDrafts = paper || office.current.drafts.length > 0;
  const parts = { ...(live.view && { clients }), ...(paper && { draft }), ...(hasDrafts && { drafts }), log };
  const chosen = office.panel in parts ? office.panel : "log";
  const choices = Object.keys(parts).map((name) => [name, word(`panel.${name}`)]);
  const choose = (name) => run(() => ((office.panel = name), loadPanel()));
  return h(
    "aside.card",
    { "aria-label": say("workbench") },
    tabs(`panel-${chosen}`, choices, chosen, choose, parts[chosen]()),
  );
}

/** Of the question on show: that a client has been sent it, or that its party may be known already. */
function hint() {
  const { links, sections, parties } = office.current;
  const [asked] = saved.mode === "interview" && !live.review ? askedNow() : [];
  if (asked?.status !== "open") return null;
  const holds = (id) => sections.find((section) => section.id === id)?.questions.includes(asked.name);
  const link = links.findLast(({ open, sent, sections: opened }) => open && !sent && opened?.some(holds));
  if (link) return h("p.notice.good", { id: "delegated" }, word("delegated", link));
  const party = parties.find(({ name, questions }) => !name && questions.includes(asked.id));
  return (
    party &&
    h(
      "p.help",
      {},
      word("party-hint"),
      " ",
      button("link", "earlier", word("earlier"), () => pickParty(party.section)),
    )
  );
}

/** The links whose holders have changed what they had sent, since a document was last drafted. */
function amendments() {
  const { links, drafts } = office.current;
  const [last] = drafts;
  const isNew = ({ amended }) =>
    amended && (!last || (amended >= last.created && last.changedSince.includes("answers")));
  const text = ({ name, amended }) => word("amended", { name, time: moment(amended) });
  return links.filter(isNew).map((link) => h("p.notice.warning.amended", {}, text(link)));
}

export function openCase() {
  const { problem, verdictChanged, canGenerate } = office.current;
  return h(
    "div.columns",
    {},
    heading(),
    problem && h("p.notice.bad", { id: "problem" }, word("problem"), "\n", problem.message),
    verdictChanged && h("p.notice.warning", { id: "flipped" }, word(canGenerate ? "flipped-ready" : "flipped-blocked")),
    live.view && h("main", {}, modes([amendments(), hint()])),
    panel(),
  );
}

/** Who gave an answer, if a client did. */
export function note({ id }) {
  const by = office.current.authors[id];
  return by && h("small.author", {}, word("given-by", by));
}
