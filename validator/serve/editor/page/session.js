// The unsaved work: edits, undo and redo, and keeping up with the disk. One thing happens at a time.

import { Refusal, busy, call, quietly } from "./api.js";
import { applyEdit } from "./local.js";
import { blank, changedFiles, kept, live, remember, tell } from "./state.js";

/** @import { FileEdit, Job, Step, View, Where, Work } from "./types.d.ts" */

const WATCH_MS = 1500;
const MOST_STEPS = 200;

/** @type {Promise<unknown>} */ let queue = Promise.resolve();
/** @type {Job | null} */ let sent = null;
/** @type {string | null} */ let typing = null; // the key of the last step
let mark = "";

/**
 * Runs after all that was asked before it, and after every edit so far.
 * @template T
 * @param {() => Promise<T>} action
 */
export function inTurn(action) {
  const result = busy(queue.then(flush).then(action));
  queue = result.catch(() => {});
  return result;
}

/** Shows why an action failed. @param {unknown} error */
export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  live.error = error.message;
  tell("status");
}

/** @param {FileEdit[]} edits */
function showAtOnce(edits) {
  for (const each of edits) if (live.view) applyEdit((live.view.documents[each.file] ??= {}), each);
}

/** @param {View} reply */
function adopt(reply) {
  live.view = reply;
  kept.work = reply.work;
  if (reply.loads) live.lastGood = reply.work;
  showAtOnce(kept.pending.flatMap((job) => job.edits));
  remember();
  tell("checked");
}

function pushStep() {
  kept.past = [...kept.past.slice(-MOST_STEPS), { work: kept.work, where: { ...kept.where } }];
  kept.future = [];
}

/** A run of typing is made over again on the text from before it, so clearing a field on the way costs no comment. */
async function flush() {
  while ((sent = kept.pending[0] ?? null)) {
    const before = sent.key !== null && sent.key === typing ? kept.past.at(-1) : undefined;
    try {
      const errorsOnly = sent.key !== null;
      const reply = await call("check", { work: before?.work ?? kept.work, edits: sent.edits, errorsOnly });
      const warnings = live.view?.diagnostics.filter(({ severity }) => severity === "warning") ?? [];
      if (errorsOnly) reply.diagnostics.push(...warnings);
      if (!before) pushStep();
      typing = kept.pending.shift()?.key ?? null;
      adopt(reply);
      if (errorsOnly && !kept.pending.length) {
        reply.diagnostics = (await call("lint")).diagnostics;
        tell("linted");
      }
    } catch (error) {
      sent = null;
      if (live.cutOff) throw error;
      kept.pending = []; // the later ones rest on the one that was refused
      report(error);
      await load();
    }
  }
}

/**
 * With a `key`, it replaces the last edit of that key that still waits its turn.
 * @param {FileEdit[]} edits
 * @param {string | null} key
 */
export async function edit(edits, key = null) {
  const last = kept.pending.at(-1);
  if (key !== null && last?.key === key && last !== sent) last.edits = edits;
  else kept.pending.push({ key, edits });
  showAtOnce(edits);
  remember();
  live.error = "";
  await inTurn(async () => {}).catch(report);
}

/** Reads the project and the chosen bank again, and draws all. @returns {Promise<void>} */
async function load() {
  const { banks, folder } = (live.project = await call("project"));
  if (folder !== kept.folder) {
    Object.assign(kept, blank(), { folder, tab: crypto.randomUUID() }); // another project's work is not laid over this
    if (banks.length) return load();
  }
  if (!banks.some((/** @type {{file: string}} */ each) => each.file === kept.where.bank)) {
    kept.where = { ...blank().where, bank: kept.where.page === "start" ? null : (banks[0]?.file ?? null) };
    live.view = live.lastGood = live.examples = null;
  }
  typing = null;
  if (kept.where.bank) adopt(await call("check"));
  remember();
  tell("redraw");
}

/** Changes a setting, or the bank, and loads again. @param {() => void} change */
export const reload = (change = () => {}) => inTurn(() => (change(), load())).catch(report);

/** @param {Partial<Where>} where */
function moveTo(where) {
  if (where.bank !== undefined && where.bank !== kept.where.bank) live.lastGood = live.examples = null;
  kept.where = { ...kept.where, ...where };
}

/** @param {string} bank @param {string | null} documentType */
export const openBank = (bank, documentType = null) => reload(() => moveTo({ ...blank().where, bank, documentType }));

/**
 * An operation that gives new work is one step.
 * @param {string} operation
 * @param {object} more
 */
export const change = (operation, more) =>
  inTurn(async () => {
    const reply = await call(operation, more);
    if (reply.clashes?.length) return reply;
    pushStep();
    kept.work = reply.work;
    live.error = "";
    if (reply.bank) moveTo({ ...blank().where, bank: reply.bank });
    await load();
    return reply;
  });

/** @param {"past" | "future"} from @param {"past" | "future"} to */
const travel = (from, to) =>
  inTurn(async () => {
    const step = kept[from].pop();
    if (!step) return;
    kept[to].push({ work: kept.work, where: { ...kept.where } });
    kept.work = step.work;
    moveTo(step.where);
    await load();
  }).catch(report);

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/** Puts other work in place of this, as a step that can be undone. @param {Partial<Step> & {pending?: Job[]}} other */
export const replaceWork = ({ work = {}, where = kept.where, pending = [] }) =>
  inTurn(async () => {
    pushStep();
    Object.assign(kept, { work, pending });
    moveTo(where);
    await flush();
    await load();
  }).catch(report);

/** Earlier steps then count from the saved files, so that a saved change can still be undone. */
export const save = () =>
  inTurn(async () => {
    await call("save");
    const saved = kept.work;
    const rebased = (/** @type {Work} */ work) => {
      const files = changedFiles(saved).map((file) => {
        const [base, now] = [saved[file].now ?? null, work[file]?.now ?? work[file]?.base ?? saved[file].base];
        return [file, now === null || now === base ? { base } : { base, now }];
      });
      return { ...work, ...Object.fromEntries(files) };
    };
    for (const step of [...kept.past, ...kept.future]) step.work = rebased(step.work);
    kept.work = rebased(saved);
    await load();
  });

/** A file that was changed only on disk is read again; one that was changed here too is a conflict. */
async function catchUp(/** @type {{stale: string[], mark: string}} */ found) {
  const conflicts = found.stale.filter((file) => changedFiles().includes(file));
  const outdated = found.stale.filter((file) => !conflicts.includes(file));
  if (String(conflicts) !== String(live.conflicts)) ((live.conflicts = conflicts), tell("status"));
  const isMarked = mark !== found.mark;
  mark = found.mark;
  if (kept.pending.length) return; // they were aimed at the files as they were
  kept.work = Object.fromEntries(Object.entries(kept.work).filter(([file]) => !outdated.includes(file)));
  if (outdated.length) await load();
  else if (isMarked) adopt(await call("check"));
}

export const lookAtDisk = () => inTurn(async () => catchUp(await call("watch")));

export async function watch() {
  try {
    if (!document.hidden && live.cutOff) await quietly("project").then(() => reload());
    else if (!document.hidden && live.view) {
      const found = await quietly("watch");
      if (found.mark !== mark || String(found.stale) !== String(live.conflicts)) await lookAtDisk();
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  } finally {
    setTimeout(watch, WATCH_MS);
  }
}
