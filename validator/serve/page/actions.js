// Everything that calls the server. Actions run one at a time, so each starts from the context that the last one left.

import { freshWork, listed, live, save, saved, work } from "./state.js";

const POLL_MS = 1000;
let queue = Promise.resolve();
let redraw = () => {};

class Refusal extends Error {}

async function call(route, body) {
  const headers = saved.token ? { Authorization: `Bearer ${saved.token}` } : {};
  const request = body
    ? { method: "POST", headers: { ...headers, "Content-Type": "application/json" }, body: JSON.stringify(body) }
    : { headers };
  const response = await fetch(route, request).catch(() => null);
  const reply = await response?.json().catch(() => null);
  live.offline = !reply;
  if (reply) live.locked = response.status === 401;
  if (!reply || !response.ok) throw new Refusal(live.offline || live.locked ? "" : reply.error.message);
  return reply;
}

const onBank = (operation, more) =>
  call(`v1/${operation}`, {
    bank: saved.bank.id,
    documentType: saved.bank.documentType,
    context: work().context,
    locale: saved.locale,
    ...more,
  });

/** Queue an action, and draw what it led to. With `focus`, the keyboard then goes to what must be done next. */
function run(action, focus = false) {
  queue = queue.then(async () => {
    document.body.ariaBusy = "true";
    live.error = null;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Refusal)) reportError(error);
      live.error = error.message;
    }
    save();
    redraw(focus && !live.error && !live.offline);
    document.body.ariaBusy = "false";
  });
  return queue;
}

/** Change what needs no server. */
export function show(change, focus = false) {
  change();
  save();
  redraw(focus);
}

async function judge(edit = {}) {
  const now = work();
  const choice = Object.keys(edit).length ? edit.choice : now.choice;
  live.view = await onBank("view", { reveal: now.reveal, ...edit, choice });
  now.context = live.view.report.context;
  now.choice = live.view.download ? choice : null;
  live.example = null;
}

async function explain() {
  const now = work();
  const known = [...live.view.items, ...live.view.graph].some((each) => each.id === now.explained);
  if (!known) now.explained = null;
  [live.verdictWhy, live.why] = await Promise.all([
    saved.verdictOpen ? onBank("why", { choice: now.choice }) : null,
    known ? onBank("why", { id: now.explained }) : null,
  ]);
}

const listBanks = () => call(`v1/banks?locale=${saved.locale}`);

/** Load all that is shown, with the answers kept. */
async function load() {
  live.catalog = await listBanks();
  saved.bank ??= live.catalog.banks.find((bank) => bank.id === "services_contract") ?? live.catalog.banks[0];
  const types = listed()?.documentTypes ?? [];
  saved.bank &&= {
    id: saved.bank.id,
    documentType: types.find((type) => type === saved.bank.documentType) ?? types[0],
  };
  if (!listed()?.available) live.view = null;
  if (!listed()) return;
  live.lint = await call("v1/lint", { bank: saved.bank.id, locale: saved.locale });
  if (!listed().available) return;
  await judge().catch((error) => {
    if (!live.offline) live.view = null; // a verdict of the earlier rules must not stay on show
    throw error;
  });
  await explain();
}

/** Change a setting, and load everything again. */
export const reload = (change, focus = false) => run(() => (change(), load()), focus);

export const openBank = (bank) =>
  reload(() => {
    saved.bank = bank;
    live.view = null;
  });

export const restart = () => reload(() => Object.assign(work(), freshWork()), true);

function forget(drafts) {
  for (const key of drafts) delete work().drafts[key];
}

/** Send an `answer`, a `skip` or a `choice`. An answer that is refused stays open, with the reason. */
export const edit = (change, drafts = []) =>
  run(async () => {
    await judge(change);
    forget(drafts);
    const refused = (item) => item.status === "invalid" && Object.hasOwn(change.answer ?? {}, item.id);
    work().editing = live.view.items.find(refused)?.id ?? null;
    await explain();
  }, true);

export const addRow = (list) =>
  run(async () => {
    const rows = work().context[list.path] ?? [];
    work().context[list.path] = Array.from({ length: list.rows + 1 }, (_, row) => rows[row] ?? {});
    await judge({ choice: null });
    work().editing = `${list.questions[0]}[${list.rows}]`;
    await explain();
  }, true);

/** Later rows move up, and so do their skips, their drafts and their place in a round. */
export const removeRow = (list, row) =>
  run(async () => {
    if (!live.view.lists.includes(list)) return; // a second click on a row that is gone already
    const { context, drafts } = work();
    const moved = (id) => {
      const [, name, at] = id.match(/^(.*)\[(\d+)\]$/) ?? [];
      return !list.questions.includes(name) || at < row ? [id] : at > row ? [`${name}[${at - 1}]`] : [];
    };
    const rows = Array.from({ length: list.rows }, (_, at) => context[list.path]?.[at] ?? {});
    context[list.path] = rows.filter((_, at) => at !== row);
    for (const key of ["$skipped", "$round"]) if (context[key]) context[key] = context[key].flatMap(moved);
    work().drafts = Object.fromEntries(
      Object.entries(drafts).flatMap(([id, draft]) => moved(id).map((to) => [to, draft])),
    );
    work().editing = null;
    await judge({ choice: null });
    await explain();
  }, true);

export const askWhy = (id) =>
  run(() => {
    work().explained = work().explained === id ? null : id;
    return explain();
  });

export const askWhyThisStep = () =>
  run(() => {
    saved.verdictOpen = !saved.verdictOpen;
    return explain();
  });

export const makeExample = (then) =>
  run(async () => {
    live.example = await onBank("example", { name: work().exampleName, choice: work().choice });
    then(live.example);
  });

/** Give the gate the answers as they stand, after putting in a reply to its requests. */
export const submitToGate = (answer = {}, drafts = []) =>
  run(async () => {
    const { gate } = work();
    if (drafts.length) await judge({ answer });
    const verdict = await onBank("gate", { session: gate.session, signal: gate.signal || null });
    const replied = live.view.items.filter((item) => item.affects.some((path) => Object.hasOwn(answer, path)));
    const { decision, stage, reasonCodes, clarification, findings } = verdict;
    gate.log.push({
      replies: replied.map((item) => [
        item.text,
        item.shown ?? (item.sensitive ? "•••" : item.given.flat().join("; ")),
      ]),
      signal: gate.signal,
      verdict: { decision, stage, reasonCodes, clarification },
      fatal: findings.filter((finding) => finding.severity === "fatal").map((finding) => finding.message),
    });
    Object.assign(gate, { session: verdict.session, signal: "" });
    forget(drafts);
    await explain();
  }, true);

/** Follow the files: when a bank is saved, or the server comes back, everything is loaded again. */
async function follow() {
  await queue;
  if (!document.hidden && !live.locked) {
    const wasOffline = live.offline;
    const catalog = await listBanks().catch(() => null);
    if (catalog && (wasOffline || JSON.stringify(catalog) !== JSON.stringify(live.catalog))) await run(load);
    else if (live.locked || live.offline !== wasOffline) redraw(false);
  }
  setTimeout(follow, POLL_MS);
}

export async function start(draw) {
  redraw = draw;
  const { locale, messages } = await (await fetch("page/words.json")).json();
  live.words = messages;
  saved.locale ??= locale ?? (navigator.languages.some((tag) => tag.startsWith("ru")) ? "ru" : "en");
  await run(load, true);
  setTimeout(follow, POLL_MS);
}
