// A bank's Word templates: download one, mend it in Word, and put it back.

import { button, download, h } from "/page/dom.js";
import { busy, call, uploaded } from "./api.js";
import { notesOn, objectForm } from "./form.js";
import { idOf, itemButtons } from "./lists.js";
import { announce, fileButton } from "./parts.js";
import { schemaOf } from "./schema.js";
import { change, report } from "./session.js";
import { kept, say, view, worded } from "./state.js";
import { bankCursor, beside } from "./things.js";

/** @param {string} file @param {object} more */
export async function downloadFile(file, more = {}) {
  const { content } = await call("download", { file, ...more });
  const bytes = Uint8Array.from(atob(content), (char) => char.charCodeAt(0));
  download(file.split("/").at(-1), bytes, "application/octet-stream");
}

/** @param {string} operation @param {object} more @param {File} [file] */
async function send(operation, more, file) {
  await change(operation, { ...more, upload: file && (await uploaded(file)) });
  announce(say("template.taken"));
}

/** @param {any} document @param {number} index */
function card(document, index) {
  const cursor = bankCursor().at("documents", index);
  const [file, id, name] = [
    beside(String(kept.where.bank), String(document?.template)),
    idOf(cursor),
    worded(document?.title ?? document?.id),
  ];
  return h(
    "div.e-card",
    { role: "group", "aria-label": name },
    h("div.e-card-head", {}, h("strong", {}, name), h("code", {}, file), itemButtons(cursor, name)),
    h(
      "div.buttons",
      {},
      button("plain", `${id}-download`, say("template.download"), () => downloadFile(file).catch(report)),
      fileButton(`${id}-replace`, say("template.replace"), ".docx", (chosen) =>
        busy(send("replace", { file }, chosen)).catch(report),
      ),
    ),
    notesOn(cursor, id),
    h("div.e-notes", { id: `${id}-tags-notes`, "data-places": JSON.stringify([[file]]) }),
    objectForm(cursor, schemaOf("bank", "document")),
  );
}

function tags() {
  const row = (/** @type {[string, string]} */ [id, title]) =>
    h("tr", {}, h("td", {}, h("code", {}, `{{ ${id} }}`)), h("td", {}, title));
  return [
    h("h3", {}, say("template.tags")),
    h("p.e-help", {}, say("template.syntax")),
    h("table.e-tags", {}, Object.entries(view().titles).map(row)),
  ];
}

export function templatesPage() {
  const add = (/** @type {File | undefined} */ file) => busy(send("template", {}, file)).catch(report);
  return [
    h("div.e-head", {}, h("h2", {}, say("page.templates"))),
    h("p.e-aside", {}, say("template.intro")),
    bankCursor().value?.documents?.map?.(card),
    h(
      "div.buttons",
      {},
      fileButton("add-template", say("template.add"), ".docx", add),
      button("plain", "make-template", say("template.make"), () => add(undefined)),
    ),
    tags(),
  ];
}
