// The control for each type of answer. Any value may be typed in words, so only identifiers get a keyboard of digits.

import { h, svg } from "./dom.js";
import { save, say, work } from "./state.js";

const READ_AS_WORDS = ["number", "integer", "percent", "money", "date"];
// An input of type date, number or email would change the text before the rules saw it.
const INPUTS = {
  ...Object.fromEntries([...READ_AS_WORDS, "kpp"].map((base) => [base, {}])),
  ...Object.fromEntries(["inn", "ogrn", "bik", "account", "snils"].map((base) => [base, { inputmode: "numeric" }])),
  email: { inputmode: "email", autocapitalize: "off" },
  phone: { inputmode: "tel" },
};

const asList = (value) => (value == null ? [] : [value].flat());
const asText = (value) => (value == null ? "" : typeof value === "object" ? JSON.stringify(value) : String(value));
const filled = (value) => asText(value).trim() !== "";

function optionsOf(question) {
  if (question.options.length || question.base !== "boolean") return question.options;
  return [true, false].map((value) => ({ value, label: say(value ? "yes" : "no") }));
}

export function submitOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  if (!event.repeat) event.target.form.requestSubmit();
}

/** The browser's calendar, which writes the day that is picked into a text box. */
function calendar(box) {
  const onchange = () => {
    if (!picker.value) return;
    box.value = picker.value.split("-").reverse().join(".");
    box.dispatchEvent(new Event("input", { bubbles: true }));
    box.focus();
  };
  const picker = h("input", { type: "date", tabindex: -1, "aria-hidden": true, onchange });
  const icon = svg("svg", { viewBox: "0 0 20 20" }, svg("path", { d: "M3 5h14v12H3zM3 9h14M7 2v4M13 2v4" }));
  const label = { "aria-label": say("calendar"), title: say("calendar") };
  return h(
    "span.calendar",
    {},
    h("button.plain", { type: "button", onclick: () => picker.showPicker(), ...label }, icon),
    picker,
  );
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
  const isDate = question.base === "date";
  const box = h("input", { ...INPUTS[question.base], placeholder: isDate && say("date-form"), ...shared });
  return h("span.entry", {}, box, isDate ? calendar(box) : h("span.unit", {}, question.counts));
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

const optionLabel = (mark, option) =>
  h("label.option", {}, mark, h("span", {}, option.label, option.description && h("small", {}, option.description)));

function choices(question, id, value, set, aria) {
  const options = optionsOf(question);
  const chosen = asList(value);
  const type = question.many ? "checkbox" : "radio";
  const own = chosen.filter((each) => !options.some((option) => option.value === each));
  const alone = (option) => !question.many || option?.exclusive;
  /** Keep what has just been picked or written, and let go of what cannot stand beside it. */
  const keep = (picked, on) => {
    for (const [at, option] of options.entries()) {
      if (on && option !== picked && (alone(picked) || alone(option))) marks[at].checked = false;
    }
    if (on && picked && alone(picked)) for (const box of others) box.value = "";
    const values = options.filter((_, at) => marks[at].checked).map((option) => option.value);
    values.push(...others.map((box) => box.value).filter(filled));
    set(question.many ? values : values[0]);
  };
  const marks = options.map((option, at) =>
    h("input", {
      type,
      name: id,
      id: `${id}-${at}`,
      checked: chosen.includes(option.value),
      onchange: (event) => keep(option, event.target.checked),
    }),
  );
  const texts = !question.allowOther ? [] : question.many || !own.length ? [...own, ""] : own;
  const others = texts.map((text, at) =>
    h("input", {
      id: `${id}-other-${at}`,
      value: text,
      oninput: () => keep(null, true),
      placeholder: say("other"),
      "aria-label": say("other"),
    }),
  );
  const kind = question.options.length ? "options" : "options.pair";
  const labels = options.map((option, at) => optionLabel(marks[at], option));
  return h(`div.${kind}`, { role: question.many ? "group" : "radiogroup", ...aria }, labels, others);
}

/** A control, and beside it the answers that stand in place of its value. Using either clears the other. */
function withInstead(question, id, value, make, pick) {
  const oninput = () => marks.forEach((mark) => (mark.checked = false));
  const chosen = question.instead.find((option) => option.value === value);
  const own = h("div", { oninput }, make(chosen ? null : value));
  const marks = question.instead.map((option, at) => {
    const onchange = () => (own.replaceChildren(make(null)), pick(option.value));
    return h("input", {
      type: "radio",
      name: `${id}-instead`,
      id: `${id}-instead-${at}`,
      checked: option === chosen,
      onchange,
    });
  });
  const labels = question.instead.map((option, at) => optionLabel(marks[at], option));
  return [
    own,
    h("div.instead", { role: "radiogroup", "aria-label": say("or") }, h("span.help", {}, say("or")), labels),
  ];
}

/** What a control starts with. A number or a date is written as it was read, without the unit that stands beside it. */
function present(question, at) {
  const { given, shown, base, counts, many, options, instead } = question;
  const typed = READ_AS_WORDS.includes(base) && !many && !options.length && given.length === 1;
  if (!typed || !shown || given[at] == null || instead?.some(({ value }) => value === given[at])) return given[at];
  return counts && shown.endsWith(counts) ? shown.slice(0, -counts.length).trim() : shown;
}

/** The control for one path of a question. What is put in it is kept as unsent under `name`, and outlasts a reload. */
export function control(question, at, name, aria) {
  const keep = (unsent) => ((work().unsent[name] = unsent), save());
  const pick = (value) => {
    const values = asList(value).filter(filled);
    keep({ answer: !values.length ? null : Array.isArray(value) ? values : value });
  };
  const type = (text) => keep(filled(text) ? { typed: text } : { answer: null });
  const unsent = Object.hasOwn(work().unsent, name) && work().unsent[name];
  const value = unsent ? (unsent.typed ?? unsent.answer) : present(question, at);
  const id = `field-${encodeURIComponent(name)}`;
  const [kind, set] = optionsOf(question).length ? [choices, pick] : question.many ? [entries, pick] : [entry, type];
  const make = (start) => kind(question, id, start, set, aria);
  return question.instead?.length ? withInstead(question, id, value, make, pick) : make(value);
}
