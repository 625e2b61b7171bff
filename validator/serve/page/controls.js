// The control for each type of answer. What is typed goes to the server as text: the rules read it, not the page.

import { h } from "./dom.js";
import { save, say, work } from "./state.js";

const INPUTS = {
  date: { type: "date", max: "9999-12-31" },
  email: { type: "email" },
  phone: { type: "tel" },
  ...Object.fromEntries(["integer", "inn", "ogrn", "bik"].map((base) => [base, { inputmode: "numeric" }])),
  ...Object.fromEntries(["number", "percent", "money"].map((base) => [base, { inputmode: "decimal" }])),
  kpp: {},
};

const asList = (value) => (value == null ? [] : [value].flat());
const asText = (value) => (value == null ? "" : typeof value === "object" ? JSON.stringify(value) : String(value));
const filled = (value) => asText(value).trim() !== "";

function optionsOf(question) {
  if (question.options.length || question.base !== "boolean") return question.options;
  return [true, false].map((value) => ({ value, label: say(value ? "yes" : "no") }));
}

export function unit(question) {
  if (question.base === "percent") return "%";
  return question.base === "money" && (question.currency === "RUB" ? "₽" : question.currency);
}

function submitOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.target.form.requestSubmit();
}

function entry(question, id, value, set, aria) {
  const shared = {
    id,
    value: asText(value),
    oninput: (event) => set(event.target.value),
    autocomplete: "off",
    ...aria,
  };
  if (!Object.hasOwn(INPUTS, question.base)) {
    return h("textarea", { rows: 1, onkeydown: submitOnEnter, spellcheck: String(!question.sensitive), ...shared });
  }
  return h("span.entry", {}, h("input", { ...INPUTS[question.base], ...shared }), h("span.unit", {}, unit(question)));
}

/** A list of free values: a box for each, and a button for one more. */
function entries(question, id, value, set, aria) {
  const values = asList(value).length ? asList(value) : [""];
  const box = (at) =>
    entry(question, at ? `${id}-${at}` : id, values[at], (text) => set(Object.assign(values, { [at]: text })), aria);
  const onclick = () => {
    more.before(box(values.push("") - 1));
    document.getElementById(`${id}-${values.length - 1}`).focus();
  };
  const more = h("button.link", { type: "button", id: `${id}-more`, onclick }, say("add-value"));
  return h(
    "div.entries",
    {},
    values.map((_, at) => box(at)),
    more,
  );
}

function choices(question, id, value, set, aria) {
  const options = optionsOf(question);
  const chosen = asList(value);
  const type = question.many ? "checkbox" : "radio";
  const own = chosen.filter((each) => !options.some((option) => option.value === each));
  const read = () => {
    const values = options.filter((_, at) => marks[at].checked).map((option) => option.value);
    values.push(...others.map((box) => box.value).filter(filled));
    set(question.many ? values : (values[0] ?? null));
  };
  const pick = () => {
    if (!question.many) for (const box of others) box.value = "";
    read();
  };
  const write = () => {
    if (!question.many) for (const mark of marks) mark.checked = false;
    read();
  };
  const marks = options.map((option, at) =>
    h("input", { type, name: id, id: `${id}-${at}`, checked: chosen.includes(option.value), onchange: pick }),
  );
  const texts = !question.allowOther ? [] : question.many || !own.length ? [...own, ""] : own;
  const others = texts.map((text, at) =>
    h("input", {
      id: `${id}-other-${at}`,
      value: text,
      oninput: write,
      placeholder: say("other"),
      "aria-label": say("other"),
    }),
  );
  const label = (option, at) =>
    h(
      "label.option",
      {},
      marks[at],
      h("span", {}, option.label, option.description && h("small", {}, option.description)),
    );
  const kind = question.options.length ? "options" : "options.pair";
  return h(`div.${kind}`, { role: question.many ? "group" : "radiogroup", ...aria }, options.map(label), others);
}

/**
 * The control for one path of a question, and a way to read it. What is typed is kept under `draft`, so that it
 * outlasts a redraw and a reload.
 */
export function control(question, at, draft, aria) {
  const drafts = work().drafts;
  const path = String(at);
  const value = () =>
    Object.hasOwn(drafts, draft) && path in drafts[draft] ? drafts[draft][path] : question.given[at];
  const set = (changed) => {
    work().drafts[draft] = { ...work().drafts[draft], [path]: changed };
    save();
  };
  const make = optionsOf(question).length ? choices : question.many ? entries : entry;
  const read = () => {
    const values = asList(value()).filter(filled);
    return !values.length ? null : question.many ? values : values[0];
  };
  return { element: make(question, `field-${encodeURIComponent(draft)}-${at}`, value(), set, aria), read };
}
