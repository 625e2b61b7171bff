// The interview: progress, what is asked now, the offer, the end, and the answers so far.

import { addRow, edit, reload, removeRow, show } from "./actions.js";
import { control, unit } from "./controls.js";
import { button, download, h, runs } from "./dom.js";
import { live, saved, say, work } from "./state.js";

export const levelTitle = (id) => live.view.levels.find((level) => level.id === id).title;
const itemOf = (id) => live.view.items.find((item) => item.id === id);
const choose = (choice) => edit({ choice });
const change = (id) => show(() => (work().editing = id), true);

function progress() {
  const { completionState: counts } = live.view.report;
  const bar = ({ id, title }) => {
    const [value, max] = [counts[`${id}Answered`], counts[`${id}Total`]];
    const words = h("span", {}, title, h("b", {}, say("of", { done: value, total: max })));
    return max > 0 && h("label.level", {}, words, h("progress", { value, max, class: value === max && "full" }));
  };
  return h("div.levels", { id: "progress" }, live.view.levels.map(bar));
}

/** The button is always there. While it is off, its tooltip is also written out: a phone has no pointer to hover. */
function generateBar() {
  const { status, button: generate, canGenerate, readiness } = live.view.report;
  const hint =
    generate.tooltip === status ? say("readiness", { percent: Math.floor(readiness.percent) }) : generate.tooltip;
  return h(
    "div.generate",
    { class: canGenerate && "ready" },
    h("p", {}, h("strong", { id: "status" }, status), h("span", { id: "tooltip" }, hint)),
    button("primary", "generate", generate.label, () => choose("generate"), {
      disabled: !generate.enabled,
      title: generate.tooltip,
      "aria-describedby": "tooltip",
    }),
  );
}

function questionForm(item, editing) {
  const id = `ask-${encodeURIComponent(item.id)}`;
  const fault = item.finding?.ground !== "missing" && !item.finding?.constraint && item.finding?.message;
  const several = item.affects.length > 1;
  const controls = item.affects.map((path, at) =>
    control(item, at, item.id, {
      "aria-labelledby": several ? `${id} ${id}-path-${at}` : id,
      "aria-describedby": `${id}-help ${id}-fault`,
      "aria-invalid": Boolean(fault),
    }),
  );
  const faultLine = h("p.fault", { id: `${id}-fault`, role: "alert" }, fault);
  const onsubmit = (event) => {
    event.preventDefault();
    const values = controls.map((each) => each.read());
    if (values.every((value) => value === null)) return void (faultLine.textContent = say("empty"));
    const byPath = item.affects
      .map((path, at) => [path, values[at]])
      .filter(([, value]) => !item.sensitive || value !== null);
    edit({ answer: { [item.id]: several ? Object.fromEntries(byPath) : values[0] } }, [item.id]);
  };
  const cancel = () => (delete work().drafts[item.id], change(null));
  return h(
    "form.question",
    { onsubmit, novalidate: true, "data-question": item.id },
    h(
      "p.eyebrow",
      {},
      item.section,
      h("span.chip", { class: item.isRequired && "key" }, levelTitle(item.requiredLevel)),
    ),
    h("h2", { id }, item.text),
    h("p.help", { id: `${id}-help` }, item.help),
    controls.map((each, at) => [several && h("code.path", { id: `${id}-path-${at}` }, item.affects[at]), each.element]),
    faultLine,
    h(
      "div.buttons",
      {},
      h("button.primary", { id: `${id}-send` }, say("answer")),
      item.skippable && button("plain", `${id}-skip`, say("skip"), () => edit({ skip: [item.id] }, [item.id])),
      editing &&
        item.status !== "open" &&
        button("plain", `${id}-clear`, say("clear"), () => edit({ answer: { [item.id]: null } }, [item.id])),
      editing && button("plain", `${id}-cancel`, say("cancel"), cancel),
      item.source && h("span.source", {}, item.source),
    ),
  );
}

function offer({ message, buttons, fallback }) {
  const press = ({ id, label }) =>
    button(id === "generate" ? "primary" : "plain", `offer-${id}`, label, () => choose(id));
  return h(
    "div.offer",
    { id: "offer" },
    h("h2", { tabindex: -1 }, say("offer")),
    h("p.message", {}, message),
    h("div.buttons", {}, buttons.map(press)),
    fallback && h("p.help", {}, fallback.message),
  );
}

function ending() {
  const take = () => download(`${saved.bank.id}.answers.json`, live.view.download, "application/json");
  const onchange = (event) => reload(() => (work().reveal = event.target.checked));
  const hidden = live.view.items.some((item) => item.sensitive && item.status === "answered");
  return h(
    "div.offer",
    { id: "end" },
    h("h2", { tabindex: -1 }, say("end")),
    h("p.message", {}, say("end-text")),
    hidden &&
      h(
        "label.check",
        {},
        h("input", { type: "checkbox", id: "reveal", checked: work().reveal, onchange }),
        say("reveal"),
      ),
    h(
      "div.buttons",
      {},
      button("primary", "download", say("download"), take),
      button("plain", "back", say("back"), () => choose(null)),
    ),
  );
}

/** The findings that no one question's form shows. */
function notices() {
  const { findings, nextStep } = live.view.report;
  const general = (each) => each.constraint || each.ground === "error";
  const notice = (each) =>
    h(
      `p.notice.${each.severity === "warning" ? "warning" : "bad"}`,
      {},
      each.message,
      each.source && h("span.source", {}, each.source),
      each.question &&
        !nextStep.questions?.some(({ id }) => id === each.question) &&
        button("link", null, say("change"), () => change(each.question)),
    );
  return findings.filter(general).map(notice);
}

function step() {
  const { nextStep, metaQuestion, status, canGenerate } = live.view.report;
  const editing = itemOf(work().editing);
  const asked = (nextStep.questions ?? []).map(({ id }) => itemOf(id));
  if (editing && editing.status !== "inapplicable")
    return questionForm(editing, nextStep.mode !== "hard" || asked.length > 1 || asked[0] !== editing);
  if (live.view.download) return ending();
  if (metaQuestion) return offer(metaQuestion);
  if (nextStep.mode === "soft")
    return [questionForm(asked[0], false), h("p.source", {}, say("round", { count: asked.length }))];
  if (asked.length) return asked.map((item) => questionForm(item, false));
  return h(
    "div.offer",
    { id: "settled" },
    h("h2", { tabindex: -1 }, status),
    h("p.message", {}, say(canGenerate ? "nothing-left" : "stopped")),
  );
}

/** A sum is easier to check with its digits in threes and its unit. */
function asRead(item) {
  const [, whole, rest] = (unit(item) && item.shown?.match(/^(-?\d+)([.,]\d+|)$/)) || [];
  return whole ? `${whole.replace(/\B(?=(\d{3})+$)/g, "\u00a0")}${rest}\u00a0${unit(item)}` : item.shown;
}

function answerRow(item) {
  const value = asRead(item) ?? h("i", { class: item.status }, say(`status.${item.status}`));
  const label = say(item.status === "open" ? "answer" : "change");
  const more = { "aria-label": `${label}: ${item.text}` };
  return h(
    "li",
    { "data-answer": item.id },
    h("span.asked", {}, item.text),
    h("span.given", {}, value),
    button("link", `change-${item.id}`, label, () => change(item.id), more),
  );
}

function rowsOf(list) {
  const row = (_, at) =>
    h(
      "div.row",
      {},
      h(
        "h4",
        {},
        say("row", { row: at + 1 }),
        button("link", `remove-${list.path}-${at}`, say("remove-row"), () => removeRow(list, at)),
      ),
      h(
        "ul",
        {},
        live.view.items
          .filter((item) => item.list === list.path && item.row === at && item.status !== "inapplicable")
          .map(answerRow),
      ),
    );
  const add = button("plain", `add-${list.path}`, say("add-row"), () => addRow(list));
  return [h("h3", {}, list.title), Array.from({ length: list.rows }, row), add];
}

function answers() {
  const { items, lists } = live.view;
  const inList = (item) => lists.some((list) => list.path === item.list);
  const given = items.filter((item) => ["answered", "skipped", "invalid"].includes(item.status) && !inList(item));
  if (!given.length && !lists.length) return null;
  const section = ([title, members]) => [title && h("h3", {}, title), h("ul", {}, members.map(answerRow))];
  return h(
    "section.card.answers",
    { id: "answers" },
    h("h2", {}, say("answers")),
    runs(given, (item) => item.section).map(section),
    lists.map(rowsOf),
  );
}

export function interview() {
  return [
    h("section.card", {}, progress(), h("div.step", { id: "step" }, notices(), step()), generateBar()),
    answers(),
  ];
}
