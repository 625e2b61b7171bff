// What the page knows. `saved` lives in this tab's session storage and outlasts a reload; `live` comes from the server.

const KEY = "askrules";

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
  tool: "questions",
  work: {},
  ...restored(),
};

export const live = {
  words: {},
  catalog: null,
  view: null,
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
  editing: null, // the id of the question that is being changed
  drafts: {}, // typed and not sent yet
  explained: null,
  reveal: false,
  exampleName: "",
  gate: { session: null, log: [], signal: "" },
});

/** The interview on the chosen bank. Each bank keeps its own. */
export function work() {
  return (saved.work[JSON.stringify(saved.bank)] ??= freshWork());
}

/** A message of rules/messages/page.yaml, filled in one pass. */
export function say(id, params = {}) {
  let text = live.words[`page.${id}`]?.[saved.locale] ?? id;
  if (typeof text !== "string") text = text[new Intl.PluralRules(saved.locale).select(params.count)] ?? text.other;
  return text.replace(/\{(\w+)\}/g, (whole, name) => params[name] ?? whole);
}
