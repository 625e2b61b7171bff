// The firm's own phrases, beside the built-in lists that they add to.

import { h } from "/page/dom.js";
import { Cursor, inFile } from "./cursor.js";
import { fold, notesOn } from "./form.js";
import { idOf, wordsControl } from "./lists.js";
import { labelled } from "./parts.js";
import { schemaOf } from "./schema.js";
import { kept, maybe, say, view } from "./state.js";
import { bankCursor } from "./things.js";

const FIRST = ["later", "refusal", "waiver", "yes", "no"];

/**
 * A list in the firm's phrases file. The file and the entry are made by the first edit.
 * @param {string} file
 * @param {string} id
 */
function firmList(file, id) {
  const root = inFile(file);
  /** @returns {number} */
  const index = () => (root.value?.phrases ?? []).findIndex((/** @type {any} */ each) => each?.id === id);
  return new Cursor({
    read: () => root.value?.phrases?.[index()],
    places: (path) => root.at("phrases", index() < 0 ? id : index(), ...path).places,
    write({ path: [key], value }) {
      if (index() >= 0) return root.at("phrases", index(), key).edits(value);
      const entry = { path: ["phrases", root.value?.phrases?.length ?? 0], value: { id, [key]: value } };
      return [...root.at("kind").edits("phrases"), ...root.source.write({ action: "insert", ...entry })];
    },
  });
}

/** @param {Cursor} entry @param {string} id */
function card(entry, id) {
  const field = (/** @type {string} */ key, /** @type {string} */ label) => {
    const [cursor, own] = [entry.at(key), `phrases-${id}-${key}`];
    const control = wordsControl({
      cursor,
      id: own,
      label,
      schema: schemaOf("phrases", "list"),
      scope: {},
      required: false,
    });
    return labelled(own, label, [control, notesOn(cursor, own)]);
  };
  const other = kept.locale === "ru" ? "en" : "ru";
  const title = maybe(`phrases.${id}`) ?? id;
  return h(
    "div.e-card",
    { role: "group", "aria-label": title, id: idOf(entry) },
    h("div.e-card-head", {}, h("strong", {}, title), h("code", {}, id)),
    h("p.e-help", {}, maybe(`phrases.about.${id}`)),
    field(kept.locale, say("phrases.own")),
    fold(entry, say("phrases.built-in"), () => [
      h("p.e-help.e-wide", {}, view().phrases[id]),
      field("without", say("key.without")),
      field(other, say(`key.${other}`)),
    ]),
  );
}

/** Where the rules' folder is not the project's, the phrases go into the bank. */
export function phrasesPage() {
  const { documents, rulesFolder, phrases } = view();
  const file =
    Object.keys(documents).find((each) => documents[each].kind === "phrases") ??
    (rulesFolder && `${rulesFolder}/phrases.yaml`);
  const override = bankCursor().at("override", "phrases");
  const cardOf = (/** @type {string} */ id) =>
    card(file && !override.at(id).value ? firmList(file, id) : override.at(id), id);
  const rest = Object.keys({ ...phrases, ...override.value }).filter((id) => !FIRST.includes(id));
  return [
    h("div.e-head", {}, h("h2", {}, say("page.phrases"))),
    h("p.e-aside", {}, say("phrases.intro"), " ", file ? say("phrases.shared", { file }) : say("rules.own")),
    FIRST.filter((id) => id in phrases).map(cardOf),
    fold(override, say("phrases.others"), () => h("div.e-wide", {}, rest.map(cardOf))),
  ];
}
