// Makes an edit to the page's copy of the data at once, so that forms need not wait for the server's.

/** @import { Edit, Path } from "./types.d.ts" */

/** @param {any} data @param {Path} path */
export const valueAt = (data, path) =>
  path.reduce((holder, key) => (holder != null && Object.hasOwn(holder, key) ? holder[key] : undefined), data);

/** @param {any} data @param {Path} path */
function holderOf(data, path) {
  const step = (/** @type {any} */ holder, /** @type {string | number} */ key, /** @type {number} */ at) =>
    valueAt(holder, [key]) ?? (holder[key] = typeof path[at + 1] === "number" ? [] : {});
  return path.slice(0, -1).reduce(step, data);
}

/** @param {any} data @param {Edit} edit */
export function applyEdit(data, { action, path, value, to = [] }) {
  const [holder, key] = [holderOf(data, path), path[path.length - 1]];
  if (action === "set") holder[key] = structuredClone(value);
  else if (action === "insert") holder.splice(key, 0, structuredClone(value));
  else if (action === "move") {
    const [target, index] = [holderOf(data, to), Number(to.at(-1))];
    target.splice(index - Number(target === holder && index > Number(key)), 0, ...holder.splice(key, 1));
  } else if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else delete holder[key];
}
