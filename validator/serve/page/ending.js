// The end of an interview: the choice to finish, the documents, and the file of answers.

import { judge, open, rejudge, submitShown } from "./actions.js";
import { button, download, h } from "./dom.js";
import { Refusal, host, press, run, show } from "./queue.js";
import { itemOf, live, saved, say, work } from "./state.js";
import { store } from "./store.js";
import { wordForm } from "./wordforms.js";

/** A bank with stages and no document ends at the gate, on a page that has one. */
export const endsAtGate = () => Boolean(live.view.gated && host.submit);

/** The heading of what keeps answers that are enough from making a document, if anything does. */
export const shortfall = () => ["blanks", "stops"].filter((key) => live.view[key].length).map((key) => say(key))[0];

const draftable = () =>
  live.view.documents.filter(({ id, applies }) => applies && !live.view.stops.some(({ document }) => document === id));

async function saveDocument(document, pdf) {
  const { fileName, content, warnings } = await store.consult("draft", { document, pdf, format: "json" });
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  download(fileName, bytes, "application/octet-stream");
  live.downloaded = warnings;
}

/** What the choice to generate leads to, once the documents lack no answer and no word form. */
async function finish() {
  await host.resume?.();
  if (!live.view.download || shortfall() || live.view.needs.length) return;
  if (host.finish) return host.finish();
  const [document] = draftable();
  if (document) await saveDocument(document.id);
  else if (endsAtGate()) await host.submit();
}

const saveAnswers = () =>
  run(async () => {
    const { download: text } = await store.consult("view", { choice: "generate", reveal: work().reveal });
    if (text) download(`${saved.bank.id}.answers.json`, text, "application/json");
    else await rejudge();
  });

/** A button of the offer, or the way back from the end. What is typed in sight goes in first. */
export const choose = (choice) =>
  press(async () => {
    if (!(await (saved.mode === "chat" ? host.flushChat() : submitShown()))) return;
    const { proposal, text } = work().chat;
    if (choice === "generate" && (proposal || text.trim())) {
      saved.mode = "chat";
      await host.resume?.();
      throw new Refusal(say("chat.waiting"));
    }
    Object.assign(work(), { opened: [], askAll: false });
    const { taken, erased } = live;
    await judge({ choice });
    if (!erased) live.taken = taken;
    await finish();
  });

/** The questions that may be skipped, but that a template prints. */
export const blanks = (...buttons) =>
  h(
    "div.offer",
    { id: "blanks" },
    h("h2", { tabindex: -1 }, say("blanks")),
    live.view.blanks.map((id) => h("p.message", {}, itemOf(id)?.text)),
    h(
      "div.buttons",
      {},
      button("primary", "fill-blanks", say("answer"), () => open(...live.view.blanks)),
      buttons,
    ),
  );

export function ending() {
  if (live.view.blanks.length) return blanks(button("link", "back", say("back"), () => choose(null)));
  if (live.view.needs.length) return wordForm(finish, () => choose(null));
  if (host.ending) return host.ending();
  const documents = draftable();
  const take = ({ id, title }) =>
    h(
      "div.document",
      {},
      h("span", {}, title),
      button("primary", `download-${id}`, say("download-word"), () => run(() => saveDocument(id)), {
        "aria-label": `${say("download-word")}: ${title}`,
      }),
      live.view.pdf &&
        button("plain", `pdf-${id}`, "PDF", () => run(() => saveDocument(id, true)), { "aria-label": `PDF: ${title}` }),
    );
  const remarks = live.view.report.findings.filter(
    ({ severity, ground }) => severity === "warning" && ground !== "stale",
  );
  const about = new Map([
    ...live.downloaded.map((text) => [text]),
    ...remarks.map(({ message, question }) => [message, question]),
  ]);
  const warning = ([text, question]) =>
    h("p.notice.warning", {}, text, question && button("link", null, say("change"), () => open(question)));
  const onchange = (event) => show(() => (work().reveal = event.target.checked));
  const hidden = live.view.items.filter((item) => item.sensitive && item.status === "answered");
  const reveal = h("input", { type: "checkbox", id: "reveal", checked: work().reveal, onchange });
  return h(
    "div.offer",
    { id: "end" },
    h("h2", { tabindex: -1 }, shortfall() ?? say("end")),
    h("p.message", {}, say(shortfall() ? "stops-text" : "end-text")),
    live.view.stops.map(({ message }) => h("p.notice.bad", {}, message)),
    [...about].map(warning),
    documents.map(take),
    h(
      "div.buttons",
      {},
      button(documents.length || endsAtGate() ? "plain" : "primary", "download", say("download"), saveAnswers),
      button("plain", "back", say("back"), () => choose(null)),
    ),
    hidden.length > 0 && [
      !work().reveal &&
        h("p.help", { id: "omitted" }, say("omitted", { names: hidden.map(({ text }) => text).join("; ") })),
      h("label.check", {}, reveal, say("reveal")),
    ],
  );
}
