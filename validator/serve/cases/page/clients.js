// The people of a case: a link for each, and a party taken from an earlier case.

import { rejudge } from "../actions.js";
import { resumeChat } from "../chat.js";
import { button, h } from "../dom.js";
import { press, run, show } from "../queue.js";
import { itemOf, live, say } from "../state.js";
import { searchField } from "./list.js";
import { api, office, onCase } from "./office.js";
import { day, moment, word } from "./stored.js";

const LOCAL = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

export const loadCase = async () => (office.current = await onCase("GET", ""));

/** The answers that a link to these sections shows. */
function answersIn(sections) {
  const opened = office.current.sections.flatMap(({ id, questions }) => (sections?.includes(id) ? questions : []));
  return live.view.items.filter(({ name, status }) => status === "answered" && (!sections || opened.includes(name)));
}

/** If the link would show answers, the lawyer first sees them, and may erase them. */
function makeLink(sections, days) {
  const { parties, authors } = office.current;
  const make = (clear) =>
    press(async () => {
      const version = clear ? live.view.version : null;
      live.review = null;
      const { id, url } = await onCase("POST", "/links", { sections, days, clear, version });
      office.fresh[id] = url;
      office.linking = null;
      await loadCase();
      await rejudge();
      await resumeChat();
    });
  const values = answersIn(sections);
  if (!values.length) return (sections || confirm(word("whole-sure"))) && make(false);
  const whose = parties.filter(({ name, questions }) => name && values.some(({ id }) => questions.includes(id)));
  const names = whose.map(({ name }) => name).join("; ");
  const notes = [names && word("held-whose", { names }), word("held-advice")].filter(Boolean);
  const buttons = [
    ["clear", word("held-clear"), () => make(true)],
    ["keep", word("held-keep"), () => make(false)],
  ];
  if (!sections || !names || values.some(({ id }) => authors[id])) buttons.reverse(); // they are likely to be wanted
  show(() => (live.review = { title: word("held"), notes, values, buttons }), true);
}

const revoke = ({ id, name }) =>
  confirm(word("revoke-sure", { name })) &&
  run(async () => (await onCase("DELETE", `/links/${id}`), await loadCase(), rejudge()));

function address(id, url) {
  const box = h("input", {
    id: `url-${id}`,
    value: url,
    readonly: true,
    "aria-label": word("link"),
    onfocus: () => box.select(),
  });
  const copy = async (event) => {
    const { target } = event;
    box.select();
    await navigator.clipboard?.writeText(url);
    if (navigator.clipboard) target.textContent = word("copied");
  };
  return [
    h("div.address", {}, box, button("primary", `copy-${id}`, word("copy"), copy)),
    h("small", {}, word("once")),
    LOCAL.test(url) && h("p.notice.warning", {}, word("local")),
  ];
}

function link(known) {
  const { id, name, open, sent, revoked, expires } = known;
  const count = Object.values(office.current.authors).filter((by) => by.link === id).length;
  const held = answersIn(known.sections).length;
  const filling = ["open", word(count ? "link.filling" : held ? "link.held" : "link.waiting", { count: count || held })];
  const active = sent ? ["answered", word("link.sent", { time: moment(sent) })] : filling;
  const [tone, state] = open ? active : ["", word(revoked ? "link.revoked" : "link.expired")];
  return h(
    "li",
    { "data-link": name },
    h("div.heading", {}, word("link-named", { name }), h("span.chip", { class: tone }, state)),
    open && !sent && office.fresh[id] && address(id, office.fresh[id]),
    open &&
      h(
        "small",
        {},
        word("until", { day: day(expires) }),
        " ",
        button("link", `revoke-${id}`, word("revoke"), () => revoke(known)),
      ),
  );
}

function linkForm() {
  const form = office.linking;
  const choice = ({ id, title, depth }) => {
    const onchange = (event) => show(() => form.chosen[event.target.checked ? "add" : "delete"](id));
    const box = h("input", { type: "checkbox", id: `section-${id}`, checked: form.chosen.has(id), onchange });
    return h("label.check", { style: { "--depth": depth - 1 } }, box, title);
  };
  const onsubmit = (event) => (event.preventDefault(), makeLink([...form.chosen], Number(form.days)));
  const oninput = (event) => (form.days = event.target.value);
  const days = h("input", {
    id: "link-days",
    type: "number",
    min: 1,
    max: 365,
    required: true,
    value: form.days,
    oninput,
  });
  return h(
    "form.linking",
    { onsubmit },
    h("div.sections", {}, office.current.sections.map(choice)),
    h("label.days", {}, word("days"), days),
    h(
      "div.buttons",
      {},
      h("button.primary", { id: "link-make", disabled: !form.chosen.size }, word("make-link")),
      button("plain", "link-cancel", say("cancel"), () => show(() => (office.linking = null))),
    ),
  );
}

async function findParties() {
  const search = office.picking;
  if (search) search.found = (await api("GET", "parties", { q: search.text, outside: office.current.id })).parties;
}

export const pickParty = (section) =>
  run(
    () => (Object.assign(office, { picking: { section, text: "", found: [] }, panel: "clients" }), findParties()),
  ).then(() => document.getElementById("party-search")?.focus());

function takeParty(party, found) {
  const isFilled = party.questions.some((id) => itemOf(id)?.status === "answered");
  if (isFilled && !confirm(word("party-sure", { title: party.title }))) return;
  press(async () => {
    const from = { case: found.case, section: found.section };
    await onCase("POST", "/party", { section: party.section, from, version: office.current.version });
    office.picking = null;
    await rejudge();
  });
}

function partyPicker(party) {
  const search = office.picking;
  const line = (found, at) => {
    const about = [found.inn && word("inn", found), word("party-day", { day: day(found.updated) })];
    const label = [found.name, h("small", {}, about.filter(Boolean).join(" · "))];
    return button("option", `party-${at}`, h("span", {}, label), () => takeParty(party, found));
  };
  return h(
    "div.options",
    {},
    searchField("party-search", search.text, (text) => (search.text = text), findParties),
    search.found.length ? search.found.map(line) : h("p.help", {}, word("no-parties")),
    button("link", "party-cancel", say("cancel"), () => show(() => (office.picking = null))),
  );
}

const isFor = (party, { sections }) => sections?.length === 1 && sections[0] === party.section;

function party(known) {
  const { section, title, name } = known;
  const own = office.current.links.filter((link) => isFor(known, link) && link.open);
  const label = word(own.length ? "another-link" : "make-link");
  const isSection = office.current.sections.some(({ id }) => id === section);
  return h(
    "li",
    { "data-party": section },
    h("p", {}, h("strong", {}, title), name && h("small", {}, name)),
    own.length > 0 && h("ul.lines", {}, own.map(link)),
    office.picking?.section === section
      ? partyPicker(known)
      : h(
          "div.buttons",
          {},
          isSection && button(own.length ? "link" : "plain", `link-${section}`, label, () => makeLink([section])),
          button("link", `earlier-${section}`, word("earlier"), () => pickParty(section)),
        ),
  );
}

export function clients() {
  const { parties, sections } = office.current;
  const links = office.current.links.filter((link) => !link.open || !parties.some((party) => isFor(party, link)));
  const choose = () => show(() => (office.linking = { chosen: new Set(), days: 30 }));
  const whole = () => makeLink(null);
  const others = [
    sections.length > 0 && button("link", "link-sections", word("link-sections"), choose),
    button("link", "link-whole", word("link-whole"), whole),
  ];
  return [
    h("p.help", {}, word("links-about")),
    h("ul.lines", {}, parties.map(party)),
    office.linking ? linkForm() : h("div.buttons.others", {}, others),
    links.length > 0 && [h("h3", {}, word("links")), h("ul.lines", { id: "links" }, links.toReversed().map(link))],
  ];
}
