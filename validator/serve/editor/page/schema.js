// Reads the files' schemas: what a key may hold, and what to call it.

import { valueAt } from "./local.js";
import { kept, live, maybe } from "./state.js";

/** @import { Schema } from "./types.d.ts" */

/** @param {any} piece @param {string} file @returns {Schema} */
export function resolved(piece, file) {
  if (!piece?.$ref) return { ...(typeof piece === "object" && piece), file };
  const { $ref, ...own } = piece;
  const [other, pointer = ""] = $ref.split("#");
  const keys = pointer.split("/").slice(1);
  return { def: keys.at(-1), ...resolved(valueAt(live.schemas[other || file], keys), other || file), ...own };
}

/**
 * A kind of file, or one of its `$defs`.
 * @param {string} kind
 * @param {string} [def]
 */
export const schemaOf = (kind, def) => resolved({ $ref: `${kind}.schema.json#${def ? `/$defs/${def}` : ""}` }, "");

/** @param {Schema} schema @param {string} key */
export const propertyOf = (schema, key) =>
  resolved(schema.properties?.[key] ?? schema.additionalProperties, schema.file);

/** @param {Schema} schema */
export const itemOf = (schema) => resolved(schema.items, schema.file);

/** @param {Schema} schema */
export const typesOf = (schema) => [schema.type ?? []].flat();

/** What a schema describes, such as `question` or `stop`. @param {Schema} schema */
export const nameOf = (schema) => (schema.def && schema.def !== "entry" ? schema.def : schema.file.split(".")[0]);

/**
 * A key with no label of its own goes by its name, so a new one needs no work here.
 * @param {Schema} holder
 * @param {string} key
 */
export const labelOf = (holder, key) => maybe(`key.${nameOf(holder)}.${key}`) ?? maybe(`key.${key}`) ?? key;

/**
 * A schema's description is in English, then in Russian.
 * @param {Schema} holder
 * @param {string} key
 */
export function helpOf(holder, key) {
  const own = maybe(`help.${nameOf(holder)}.${key}`) ?? maybe(`help.${key}`);
  const described = propertyOf(holder, key).description?.split("\n\n");
  return own ?? described?.at(kept.locale === "ru" ? -1 : 0)?.replaceAll("`", "");
}

/** @param {unknown} value */
export const valueLabel = (value) => maybe(`value.${value}`) ?? String(value);
