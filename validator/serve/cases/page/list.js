// The list of cases with its search, and the form that starts one.

import { button, h, select } from "../dom.js";
import { press, run, show } from "../queue.js";
import { say } from "../state.js";
import { api, caseAddress, office, saveFile } from "./office.js";
import { moment, word } from "./stored.js";

const PAUSE_MS = 200;
const GAPS_SHOWN = 2;
let timer;

const query = () => ({ q: office.search.trim() || null, bank: office.bank || null });
export const fetchList = (more) => api("GET", "cases", { ...query(), ...more });
export const loadList = async () => (office.list = await fetchList());

export const actor = (by) => by?.name ?? word("firm");

export function verdict({ canGenerate, readiness, problem, hardFail }) {
  if (hardFail) return h("span.chip.invalid", {}, word("refused"));
  if (problem) return h("span.chip.invalid", {}, word("unjudged"));
  if (canGenerate) return h("span.chip.answered", {}, word("ready"));
  return h("span.chip.open", {}, word("percent", { percent: Math.floor(readiness.percent) }));
}

function row(item) {
  const { id, name, bankTitle, gaps, problem, readiness, links, verdictChanged, updated, updatedBy } = item;
  const more = readiness ? readiness.criticalGaps.length - GAPS_SHOWN : 0;
  const waiting = links.filter(({ open, sent }) => open && !sent).map((link) => link.name);
  const blocks = problem ? [problem.message.split("\n")[0]] : gaps.slice(0, GAPS_SHOWN);
  return h(
    "tr",
    { "data-case": id },
    h("td", {}, h("a", { href: caseAddress(id) }, name ?? word("untitled")), h("small", {}, bankTitle)),
    h("td", {}, verdict(item), verdictChanged && h("span.chip.undecided", {}, word("flipped"))),
    h(
      "td",
      {},
      blocks.map((text) => h("p", {}, text)),
      more > 0 && h("small", {}, word("more-gaps", { count: more })),
      waiting.length > 0 && h("small", {}, word("waiting", { names: [...new Set(waiting)].join("; ") })),
    ),
    h("td", {}, actor(updatedBy), h("small", {}, moment(updated))),
  );
}

const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    Object.assign(reader, { onload: () => resolve(reader.result.split(",")[1] ?? ""), onerror: reject });
    reader.readAsDataURL(file);
  });

const editions = ({ id, title, documentTypes }) =>
  documentTypes.length
    ? documentTypes.map((documentType) => [JSON.stringify({ bank: id, documentType }), `${title}: ${documentType}`])
    : [[JSON.stringify({ bank: id }), title]];

function startForm() {
  const form = office.starting;
  const choices = office.banks.filter(({ available }) => available).flatMap(editions);
  form.bank ??= choices[0]?.[0];
  const onsubmit = (event) => {
    event.preventDefault();
    press(async () => {
      const file = form.file && (await base64(form.file));
      const { id } = await api("POST", "cases", { ...JSON.parse(form.bank), title: form.title, file });
      office.starting = null;
      location.hash = caseAddress(id);
    });
  };
  const onchange = (event) => show(() => ([form.file] = event.target.files));
  const chooser = h("input", { type: "file", id: "new-file", accept: ".json,.yaml,.yml", hidden: true, onchange });
  const oninput = (event) => (form.title = event.target.value);
  return h(
    "form.card.step.starting",
    { onsubmit, id: "step" },
    h(
      "label",
      {},
      word("document"),
      select("new-bank", word("document"), choices, form.bank, (bank) => (form.bank = bank)),
    ),
    h(
      "label",
      {},
      word("title"),
      h("input", { id: "new-title", value: form.title, oninput, maxlength: 200, placeholder: word("title-hint") }),
    ),
    h(
      "div.buttons",
      {},
      h("button.primary", { id: "new-start", disabled: !choices.length }, word("start")),
      button("plain", "new-cancel", say("cancel"), () => show(() => (office.starting = null))),
      button("link", "new-load", form.file?.name ?? word("load"), () => chooser.click()),
      chooser,
    ),
  );
}

/** `keep` gets the text at each key, and `find` runs once the typing pauses. `id` also names the field's hint. */
export function searchField(id, value, keep, find) {
  const oninput = (event) => {
    keep(event.target.value);
    clearTimeout(timer);
    timer = setTimeout(() => run(find), PAUSE_MS);
  };
  const hint = word(id);
  return h("input", { id, type: "search", value, oninput, maxlength: 200, placeholder: hint, "aria-label": hint });
}

function toolbar() {
  const banks = [["", word("all-banks")], ...office.banks.map(({ id, title }) => [id, title])];
  return h(
    "div.toolbar",
    {},
    searchField("search", office.search, (text) => (office.search = text), loadList),
    select("bank", word("document"), banks, office.bank, (bank) => run(() => ((office.bank = bank), loadList()))),
    button("plain", "excel", word("excel"), () => run(() => saveFile("cases.xlsx", `${word("cases")}.xlsx`, query()))),
    button("primary", "new", word("new"), () => show(() => (office.starting = { title: "" }), true)),
  );
}

export function list() {
  const { cases, next } = office.list;
  const more = () =>
    press(async () => {
      const page = await fetchList({ after: next });
      office.list = { ...page, cases: [...cases, ...page.cases], isLong: true };
    });
  const heads = ["case", "state", "gaps", "last"].map((name) => h("th", {}, word(`column.${name}`)));
  return h(
    "main.cases",
    {},
    toolbar(),
    office.starting && startForm(),
    cases.length
      ? h(
          "div.card",
          {},
          h("table", { id: "cases" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, cases.map(row))),
        )
      : h("p.card.step.help", { id: "no-cases" }, word(office.search || office.bank ? "nothing-found" : "none-yet")),
    next && button("plain", "more", word("more"), more),
  );
}
