// What the page knows. `saved` lives in this tab's session storage and outlasts a reload; `live` comes from the server.

const KEY = `askrules${location.pathname.slice(1)}`;

function restored() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY));
  } catch {
    return null;
  }
}

export const saved = {
  locale: null,
  token: "",
  bank: null,
  mode: "interview",
  tool: "draft",
  work: {},
  ...restored(),
};

export const live = {
  words: {},
  catalog: null,
  view: null,
  fields: {}, // how each typed text of the open form is read, by the field's name
  totals: null, // with those texts in place
  refused: {}, // why a text that was sent is not taken, by the field's name
  taken: [], // the fields that the latest action stored
  beforeDrop: null, // the context before the latest action, if that removed a row
  preview: null, // of the document
  warnings: [], // about the file that was last downloaded
  why: null,
  verdictWhy: null,
  lint: null,
  example: null,
  error: null, // of the latest action
  offline: false,
  locked: false, // the server wants a token
};

export function save() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(saved));
  } catch {
    // With storage off or full the page still works; only a reload starts afresh.
  }
}

/** The chosen bank, as the server lists it. */
export const listed = () => live.catalog?.banks.find((bank) => bank.id === saved.bank?.id);

export const freshWork = () => ({
  context: {},
  choice: null,
  opened: [], // the ids of the questions that are being changed out of turn
  unsent: {}, // by a field's name: {typed: text} for the rules to read, or {answer: value} for what was picked
  lastList: null, // the list whose row was answered last
  explained: null,
  showSensitive: false,
  reveal: false, // sensitive answers go into the file of answers
  document: null,
  exampleName: "",
  chat: { log: [], about: null, text: "" },
  gate: { session: null, log: [], signal: "", about: null },
});

/** The interview on the chosen bank. Each bank keeps its own. */
export function work() {
  const now = (saved.work[JSON.stringify(saved.bank)] ??= freshWork());
  return now.unsent ? now : Object.assign(now, { ...freshWork(), ...now });
}

/** A mark of the answers and the rules as they stand, to tell when what was said of them is out of date. */
export function standing() {
  const answers = Object.entries(work().context).filter(([key]) => key === "$skipped" || !key.startsWith("$"));
  return JSON.stringify([live.view.report.bank.rulesHash, answers]);
}

export const itemOf = (id) => live.view.items.find((item) => item.id === id);
export const listsOf = () => [...live.view.lists, ...live.view.countedLists];

/** A question has a field for each path, named as the server takes it. */
export const fieldNames = (item) => (item.affects.length > 1 ? item.affects : [item.id]);

/** A message of validator/messages/page.yaml, filled in one pass. */
export function say(id, params = {}) {
  let text = live.words[`page.${id}`]?.[saved.locale] ?? id;
  if (typeof text !== "string") text = text[new Intl.PluralRules(saved.locale).select(params.count)] ?? text.other;
  return text.replace(/\{(\w+)\}/g, (whole, name) => params[name] ?? whole);
}
