// The interview: progress, what is asked now, the offer and the end.

import { askedNow, choose, open, restoreRow, saveAnswers, saveDocument } from "./actions.js";
import { addButton, answers } from "./answers.js";
import { button, h } from "./dom.js";
import { form } from "./form.js";
import { run, show } from "./queue.js";
import { listed, live, say, work } from "./state.js";

export function progress() {
  const { completionState: counts } = live.view.report;
  const bar = ({ id, title }) => {
    const [value, max] = [counts[`${id}Answered`], counts[`${id}Total`]];
    const words = h("span", {}, title, h("b", {}, say("of", { done: value, total: max })));
    return max > 0 && h("label.level", {}, words, h("progress", { value, max, class: value === max && "full" }));
  };
  return h("div.levels", { id: "progress" }, live.view.levels.map(bar));
}

/** The button is always there. While it is off, its tooltip is also written out: a phone has no pointer to hover. */
export function generateBar() {
  const { status, button: generate, canGenerate, readiness } = live.view.report;
  const outdated = listed()?.problems.length > 0;
  const hint =
    generate.tooltip === status ? say("readiness", { percent: Math.floor(readiness.percent) }) : generate.tooltip;
  return h(
    "div.generate",
    { class: outdated ? "outdated" : canGenerate && "ready" },
    h("p", {}, h("strong", { id: "status" }, status), h("span", { id: "tooltip" }, outdated ? say("outdated") : hint)),
    button("primary", "generate", generate.label, () => choose("generate"), {
      disabled: !generate.enabled,
      title: generate.tooltip,
      "aria-describedby": "tooltip",
    }),
  );
}

function offer({ message, buttons, fallback }) {
  const press = ({ id, label }) =>
    button(id === "generate" ? "primary" : "plain", `offer-${id}`, label, () => choose(id));
  return h(
    "div.offer",
    { id: "offer" },
    h("h2", { tabindex: -1 }, say("offer")),
    h("p.message", {}, message),
    h("div.buttons", {}, buttons.map(press)),
    fallback && h("p.help", {}, fallback.message),
  );
}

export function ending() {
  const documents = live.view.documents.filter((each) => each.applies);
  const take = ({ id, title }) =>
    button("primary", `download-${id}`, say("download-document", { title }), () => run(() => saveDocument(id)));
  const onchange = (event) => show(() => (work().reveal = event.target.checked));
  const hidden = live.view.items.filter((item) => item.sensitive && item.status === "answered");
  const reveal = h("input", { type: "checkbox", id: "reveal", checked: work().reveal, onchange });
  return h(
    "div.offer",
    { id: "end" },
    h("h2", { tabindex: -1 }, say("end")),
    h("p.message", {}, say("end-text")),
    live.warnings.map((text) => h("p.notice.warning", {}, text)),
    documents.length > 0 && h("div.buttons", {}, documents.map(take)),
    h(
      "div.buttons",
      {},
      button(documents.length ? "plain" : "primary", "download", say("download"), saveAnswers),
      button("plain", "back", say("back"), () => choose(null)),
    ),
    hidden.length > 0 && [
      !work().reveal &&
        h("p.help", { id: "omitted" }, say("omitted", { names: hidden.map(({ text }) => text).join("; ") })),
      h("label.check", {}, reveal, say("reveal")),
    ],
  );
}

/** The findings that no one question's form shows. */
function notices() {
  const general = (each) =>
    each.constraint || each.ground === "error" || (!each.question && each.severity !== "warning");
  const asked = new Set(askedNow().map(({ id }) => id));
  const notice = (each) =>
    h(
      `p.notice.${each.severity === "warning" ? "warning" : "bad"}`,
      {},
      each.message,
      each.source && h("span.source", {}, each.source),
      each.question && !asked.has(each.question) && button("link", null, say("change"), () => open(each.question)),
    );
  return live.view.report.findings.filter(general).map(notice);
}

/** How the latest form was read, while a slip is still easy to see. */
function taken() {
  const line = ({ id, text, shown }) =>
    h(
      "p",
      {},
      h("span", {}, text, " "),
      h("b", {}, shown),
      " ",
      button("link", null, say("change"), () => open(id)),
    );
  const lines = live.taken.map((field) => (field.values.length ? field.values.map(line) : h("p", {}, field.message)));
  if (live.beforeDrop)
    lines.push(h("p", {}, say("row-removed"), " ", button("link", "restore", say("restore"), restoreRow)));
  return lines.length > 0 && h("div.taken", { id: "taken", role: "status" }, lines);
}

/** Once a row is filled and the interview moves on, its list and those around it offer another. */
function moreRows() {
  const inside = (path, list) => `${path}[`.startsWith(`${list.path}[`);
  const left = (list) => inside(work().lastList, list) && !askedNow().some((item) => inside(item.list, list));
  const lists = live.view.lists.filter((list) => list.canAdd && left(list)).reverse();
  return (
    lists.length > 0 &&
    h(
      "div.buttons",
      { id: "more-rows" },
      lists.map((list) => addButton(list, "more", "plain")),
    )
  );
}

function step() {
  const { nextStep, metaQuestion, status, canGenerate } = live.view.report;
  const items = askedNow();
  if (items.length) {
    const inTurn = !metaQuestion && nextStep.questions?.length === 1 && nextStep.questions[0].id === items[0].id;
    const opened = work().opened.includes(items[0].id);
    const round = !opened && nextStep.mode === "soft" && say("round", { count: nextStep.questions.length });
    return [form(items, opened && !inTurn), round && h("p.source", {}, round)];
  }
  if (live.view.download) return ending();
  if (metaQuestion) return offer(metaQuestion);
  return h(
    "div.offer",
    { id: "settled" },
    h("h2", { tabindex: -1 }, status),
    h("p.message", {}, say(canGenerate ? "nothing-left" : "stopped")),
  );
}

export function interview() {
  const now = h("div.step", {}, taken(), moreRows(), notices(), h("div.now", { id: "step" }, step()));
  return [h("section.card", {}, progress(), now, generateBar()), answers()];
}

/** The second half of a double click, or a key held down, would land on whatever the first half brought up. */
export function ignoreRepeats(root) {
  const drop = (event) => (event.preventDefault(), event.stopPropagation());
  const aimed = (event) => event.target.closest(".interview") && event.target.closest("button, label");
  root.addEventListener("click", (event) => event.detail > 1 && aimed(event) && drop(event), true);
  root.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && drop(event), true);
}

/** Tell a screen reader where things stand and, with `focus`, put the keyboard on what is to be done now. */
export function moveOn(focus) {
  const announcer = document.getElementById("announcer");
  const news = live.view?.report.button.tooltip ?? "";
  if (announcer.textContent !== news) announcer.textContent = news;
  const step = document.getElementById("step");
  if (!focus || !step) return;
  const wanted = ["[aria-invalid=true]:is(input, textarea)", "h2[tabindex], input, textarea", "button"];
  const first = wanted.map((selector) => step.querySelector(selector)).find(Boolean);
  const target = (first?.type === "radio" && first.closest(".options")?.querySelector(":checked")) || first;
  target?.focus({ preventScroll: true });
  step.closest(".card").scrollIntoView({ block: "nearest" });
  target?.scrollIntoView({ block: "nearest" });
}
