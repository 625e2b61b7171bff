// What a person can do to the answers. Whatever is typed is read by the rules, never by the page.

import { download } from "./dom.js";
import { Refusal, host, onBank, press, run, show } from "./queue.js";
import { fieldNames, itemOf, listsOf, live, saved, say, standing, work } from "./state.js";

const WORD_FILE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";
const STORED = ["answer", "later", "refusal"]; // the kinds of typed text that a form lets through

/** A form has no use for a chat's commands. */
const whyNot = ({ kind, message }) => (["unread", "question"].includes(kind) && message) || say("no-answer");

/** Judge the answers, after an edit if one is given. An edit takes back the choice to generate. */
export async function judge(edit = {}) {
  const now = work();
  const choice = Object.keys(edit).length ? edit.choice : now.choice;
  live.view = await onBank("view", { reveal: now.showSensitive, ...edit, choice });
  now.context = live.view.report.context;
  now.choice = live.view.download ? "generate" : null;
  Object.assign(live, { fields: {}, totals: null, example: null });
  if (Object.keys(edit).length) Object.assign(live, { refused: {}, taken: [], warnings: [], beforeDrop: null });
  await host.judged();
}

/** Judge again under new rules or settings. A verdict of the earlier ones must not stay on show. */
export const rejudge = (edit) =>
  judge(edit).catch((error) => {
    if (!live.offline) live.view = null;
    throw error;
  });

export async function loadPreview() {
  const { document, showSensitive } = work();
  if (!live.view.documents.length) return;
  const chosen = live.view.documents.find(({ id }) => id === document)?.id;
  live.preview = await onBank("preview", { document: chosen, reveal: showSensitive }).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return { fault: error.message };
  });
}

const unsentOf = (item) => fieldNames(item).filter((name) => Object.hasOwn(work().unsent, name));
export const hasUnsent = (item) => unsentOf(item).length > 0;

function forget(names) {
  for (const name of names) delete work().unsent[name];
}

/** What the answers would be with these fields sent. Nothing is kept. */
export function read(names, reveal = work().showSensitive) {
  const fields = names.map((name) => [name, work().unsent[name]]);
  const all = (key) =>
    Object.fromEntries(fields.filter(([, each]) => key in each).map(([name, each]) => [name, each[key]]));
  return onBank("form", { answer: all("answer"), typed: all("typed"), reveal });
}

/** Store what is unsent for these questions: all of it or, if a text cannot be read, none. Tells whether all is valid. */
async function store(items) {
  const now = work();
  const sent = items.filter((item) => item.status !== "inapplicable" && hasUnsent(item));
  const names = sent.flatMap(unsentOf);
  if (!names.length) return true;
  const { fields, context } = await read(names);
  const refused = Object.entries(fields).filter(([, field]) => !STORED.includes(field.kind));
  if (refused.length) {
    live.refused = Object.fromEntries(refused.map(([name, field]) => [name, whyNot(field)]));
    const asked = new Set(askedNow().map(({ id }) => id));
    if (sent.some(({ id }) => !asked.has(id))) now.opened = sent.map(({ id }) => id);
    return false;
  }
  await judge({ context });
  forget(names);
  live.taken = Object.values(fields);
  now.opened = sent.map(({ id }) => id).filter((id) => itemOf(id)?.status === "invalid");
  now.lastList = sent.at(-1).list;
  return !now.opened.length;
}

/** The questions of the form that is on show, in the order of their rows. */
export function askedNow() {
  const { nextStep, metaQuestion } = live.view.report;
  const among = (ids) => live.view.items.filter((item) => ids.includes(item.id) && item.status !== "inapplicable");
  const opened = among(work().opened);
  if (opened.length || metaQuestion || live.view.download) return opened;
  const ids = (nextStep.questions ?? []).map(({ id }) => id);
  return among(nextStep.mode === "soft" ? ids.slice(0, 1) : ids);
}

export const answer = (items) => press(() => store(items));

function editOne(item, edit) {
  return press(async () => {
    await judge(edit);
    forget(fieldNames(item));
    work().opened = work().opened.filter((id) => id !== item.id);
  });
}

export const skip = (item) => editOne(item, { skip: [item.id] });
export const clear = (item) => editOne(item, { answer: { [item.id]: null } });

/** Open a question out of turn. Those that are open already stay so if something is typed in them. */
export function open(id) {
  const typedIn = work().opened.filter((each) => itemOf(each) && hasUnsent(itemOf(each)));
  show(() => ((saved.mode = "interview"), (work().opened = [...typedIn, id])), true);
}

export const close = (items) => show(() => (forget(items.flatMap(fieldNames)), (work().opened = [])), true);

export async function saveDocument(document) {
  const { fileName, content, warnings } = await onBank("draft", { document, format: "json" });
  download(
    fileName,
    Uint8Array.from(atob(content), (each) => each.charCodeAt(0)),
    WORD_FILE,
  );
  live.warnings = warnings;
}

export const saveAnswers = () =>
  run(async () => {
    const { download: text } = await onBank("view", { choice: "generate", reveal: work().reveal });
    if (text) download(`${saved.bank.id}.answers.json`, text, "application/json");
    else await rejudge();
  });

/** A button of the offer, or the way back from the end. What is typed and not sent goes in first. */
export const choose = (choice) =>
  press(async () => {
    if (saved.mode === "chat" && work().chat.text.trim() && (await tell()).kind !== "answer") return;
    if (!(await store(live.view.items))) return;
    work().opened = [];
    delete work().context.$choice; // a chat's choice gives way to this one
    const { taken } = live;
    await judge({ choice });
    live.taken = taken;
    const document = live.view.download && live.view.documents.find((each) => each.applies);
    if (document) await saveDocument(document.id);
  });

export const addRow = (list) =>
  press(async () => {
    if (!(await store(live.view.items))) return;
    await judge({ addRow: list.path });
    const row = `${list.path}[${listsOf().find(({ path }) => path === list.path)?.rows - 1}].`;
    const first = live.view.items.find((item) => item.status === "open" && item.affects[0].startsWith(row));
    work().opened = first ? [first.id] : [];
  });

/** The rows after it move up, so what is typed in them is stored first. */
export const dropRow = (list, at) =>
  press(async () => {
    const row = `${list.path}[${at}]`;
    forget(live.view.items.filter((item) => item.affects[0].startsWith(`${row}.`)).flatMap(fieldNames));
    if (!(await store(live.view.items))) return;
    const { context } = work();
    await judge({ dropRow: row });
    live.beforeDrop = context;
    work().opened = [];
  });

export const restoreRow = () => press(() => judge({ context: live.beforeDrop }));

export const setInput = (name) =>
  press(async () => {
    if (!Object.hasOwn(work().unsent, name)) return;
    const { typed, answer } = work().unsent[name];
    await judge({ answer: { [name]: typed ?? answer } });
    forget([name]);
  });

export const toggleSensitive = () => run(() => ((work().showSensitive = !work().showSensitive), rejudge()));

/** Send the chat's box, and note both sides. */
async function tell() {
  const { chat } = work();
  const { text } = chat;
  await judge({ say: text });
  const { heard, reply } = live.view.report;
  const sensitive = [heard.question, ...heard.answered].some((id) => itemOf(id)?.sensitive);
  chat.log.push({ mine: true, text, sensitive }, { text: reply });
  chat.about = standing() + saved.locale;
  if (chat.text === text) chat.text = "";
  forget(heard.answered.map(itemOf).filter(Boolean).flatMap(fieldNames));
  return heard;
}

export const sendMessage = () => press(tell);

/** The chat asks afresh if the answers, the rules or the language have changed since it last spoke. */
export async function resumeChat() {
  const { chat, choice, context } = work();
  if (saved.mode !== "chat" || !live.view || chat.about === standing() + saved.locale) return;
  await judge({ say: "", context: { ...context, ...(choice && { $choice: choice }) } });
  const { reply } = live.view.report;
  if (chat.log.at(-1)?.opening) chat.log.pop();
  if (chat.log.at(-1)?.text !== reply) chat.log.push({ text: reply, opening: true });
  chat.about = standing() + saved.locale;
}

/**
 * One reply to the gate: the form's values, with the first text that is no answer said as a message, so that the
 * gate counts it as it would in a chat.
 */
export const submitToGate = (fields) =>
  press(async () => {
    const { gate, unsent } = work();
    const filled = fields.filter(({ name }) => Object.hasOwn(unsent, name));
    const reading = await read(filled.map(({ name }) => name));
    const unread = filled.filter(({ name }) => (reading.fields[name]?.kind ?? "answer") !== "answer");
    const sent = filled.filter((field) => !unread.slice(1).includes(field));
    const { context } = unread.length
      ? await read(filled.filter((each) => !unread.includes(each)).map(({ name }) => name))
      : reading;
    const message = unread.length ? { say: unsent[unread[0].name].typed, to: unread[0].name } : {};
    const verdict = await onBank("gate", { context, session: gate.session, signal: gate.signal || null, ...message });
    await judge({ context: verdict.context ?? context });
    const said = ({ item, name }) => (name === message.to ? message.say : itemOf(item.id)?.shown);
    const { decision, stage, reasonCodes, clarification, findings, reply } = verdict;
    gate.log.push({
      replies: sent.map((field) => [field.item.text, field.item.sensitive ? "•••" : (said(field) ?? "—")]),
      signal: gate.signal,
      verdict: { decision, stage, reasonCodes, clarification, reply },
      fatal: findings.filter((finding) => finding.severity === "fatal").map((finding) => finding.message),
    });
    Object.assign(gate, { session: verdict.session, signal: "", about: standing() });
    forget(sent.map(({ name }) => name));
    live.refused = Object.fromEntries(unread.slice(1).map(({ name }) => [name, whyNot(reading.fields[name])]));
  });
