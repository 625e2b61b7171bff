// The form of the open section, question or check.

import { button, h } from "/page/dom.js";
import { addQuestion } from "./adding.js";
import { drawn, inFile, patched } from "./cursor.js";
import { notesOn, objectForm, renameButton } from "./form.js";
import { idOf } from "./lists.js";
import { announce, dialog, focusOn, icon, labelled, picker } from "./parts.js";
import { propertyOf, schemaOf } from "./schema.js";
import { tryQuestion } from "./side.js";
import { kept, say, tell } from "./state.js";
import { asUsed, bankCursor, blockOf, keyOf, startsWith, things } from "./things.js";
import { valueControl } from "./values.js";

/** @import { Cursor } from "./cursor.js" */
/** @import { Thing } from "./things.js" */

/** @type {string | null} */
let inBlockItself = null; // the key of the thing whose block is being edited, for all its users

/** @param {Thing} thing */
const viaOf = ({ key }) => key.slice(0, key.lastIndexOf(">") + 1);

/**
 * The thing stays open. Taking it out of its list moves up what follows it there.
 * @param {Thing} thing
 * @param {Cursor} target
 */
function move(thing, target) {
  const [from, lands] = [thing.own.path, [...target.path]];
  const at = from.length - 1;
  if (startsWith(lands, from.slice(0, -1)) && Number(lands[at]) > Number(from[at])) lands[at] = Number(lands[at]) - 1;
  kept.where.thing = keyOf(inFile(String(thing.own.places[0][0])).at(...lands), viaOf(thing));
  return thing.own.moveTo(target);
}

/** @param {Thing} thing */
function askWhereTo(thing) {
  const sections = things().filter(
    (each) => each.kind === "section" && !viaOf(each) && !startsWith(each.own.path, thing.own.path),
  );
  const holders = [bankCursor(), ...sections.map(({ own }) => own)];
  const choices = [say("no-section"), ...sections.map(({ title, depth }) => "— ".repeat(depth) + title)].map(
    (title, at) => [String(at), title],
  );
  let chosen = "0";
  const list = picker({ id: "move-to" }, choices, chosen, (value) => (chosen = value));
  const submit = () => {
    const target = holders[Number(chosen)].at(`${thing.kind}s`);
    return move(thing, target.at(target.value?.length ?? 0));
  };
  dialog({
    title: say("move-named", { name: thing.title }),
    content: labelled("move-to", say("thing.section"), list),
    action: say("move"),
    submit,
  });
}

/** @param {Thing} thing @param {boolean} isPatched */
function tools(thing, isPatched) {
  const { own, patch, title: name } = thing;
  const [list, index] = [own.parent, Number(own.key)];
  const remove = () => {
    if (isPatched) patch?.set(null);
    else ((kept.where.thing = keyOf(list.at(Math.max(0, index - 1)), viaOf(thing))), drawn(own.edits(undefined)));
    announce(say("removed", { name }));
  };
  const step = (/** @type {string} */ way, /** @type {number} */ to) => () => (
    move(thing, list.at(to)),
    focusOn(`thing-${way}`)
  );
  return h(
    "span.e-tools",
    {},
    thing.kind === "question" &&
      button("link", "thing-try", say("try"), () => tryQuestion(thing.prefix + own.value?.id)),
    !viaOf(thing) && button("link", "thing-move", say("move-to"), () => askWhereTo(thing)),
    !isPatched && icon("↑", "thing-up", say("move-up", { name }), step("up", index - 1), index === 0),
    !isPatched &&
      icon("↓", "thing-down", say("move-down", { name }), step("down", index + 2), index === list.value.length - 1),
    button("link.e-danger", "thing-remove", say("remove"), remove),
  );
}

/** @param {Thing} thing @param {boolean} isPatched */
function blockNotice({ key, own, patch, section }, isPatched) {
  const toggle = () => ((inBlockItself = isPatched ? key : null), tell("redraw"));
  return h(
    "p.e-aside",
    {},
    say(isPatched ? "block.here" : "block.itself", { file: own.places[0][0], section: section?.title }),
    " ",
    patch && button("link", "block-toggle", say(isPatched ? "block.edit-itself" : "block.edit-here"), toggle),
  );
}

/** The block's constants, which the section that includes it may set. @param {Cursor} section */
function blockConstants(section) {
  const constants = inFile(blockOf(section) ?? "").at("constants");
  const given = patched(() => constants.value ?? {}, section.at("with"));
  const field = (/** @type {string} */ name) => {
    const [cursor, id] = [given.at(name), idOf(given.at(name))];
    const control = valueControl({
      cursor,
      id,
      label: name,
      schema: propertyOf(schemaOf("bank"), "constants"),
      scope: {},
      required: true,
    });
    return labelled(id, say("block.constant", { name }), [control, notesOn(cursor, id)]);
  };
  return h("div.e-form", {}, Object.keys(given.value).map(field));
}

function empty() {
  return h(
    "div.e-empty",
    {},
    h("h2", {}, say("empty.title")),
    h("p", {}, say("empty.text")),
    button("primary", "first-question", say("empty.add"), addQuestion),
  );
}

export function questionsPage() {
  const all = things();
  const thing =
    all.find(({ key }) => key === kept.where.thing) ?? all.find(({ kind }) => kind === "question") ?? all[0];
  if (!thing) return empty();
  kept.where.thing = thing.key;
  const { own, patch, kind, prefix } = thing;
  if (patch?.value === null) {
    const restore = button("plain", "thing-restore", say("block.restore"), () => patch.set(undefined));
    return h("div.e-empty", {}, h("h2", {}, thing.title), h("p", {}, say("block.dropped")), restore);
  }
  const isPatched = Boolean(patch) && inBlockItself !== thing.key;
  const [cursor, id] = [isPatched ? asUsed(thing) : own, String(own.value?.id)];
  const name = [h("code", {}, prefix + id), renameButton(own, id)];
  return [
    h("div.e-head", {}, h("h2", {}, say(`thing.${kind}`)), name, tools(thing, isPatched)),
    viaOf(thing) && blockNotice(thing, isPatched),
    notesOn(cursor, "thing"),
    objectForm(cursor, schemaOf("bank", kind), { prefix }),
    blockOf(own) && blockConstants(own),
  ];
}
