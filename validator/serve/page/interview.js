// The interview: progress, what is asked now, the offer and the end.

import { askedNow, paste } from "./actions.js";
import { addButton, answers } from "./answers.js";
import { button, h } from "./dom.js";
import { blanks, choose, ending, endsAtGate, shortfall } from "./ending.js";
import { form } from "./form.js";
import { erased, findings, leftovers, optional, taken } from "./notices.js";
import { show } from "./queue.js";
import { review } from "./review.js";
import { itemOf, lastVerdict, listed, live, saved, say, work } from "./state.js";

const isRefused = () => endsAtGate() && lastVerdict()?.decision === "HARD_FAIL";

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
  const isShort = live.view.download && (shortfall() || live.view.needs.length);
  if (isRefused() || live.review || (isShort && !askedNow().length)) return null;
  const outdated = listed()?.problems.length > 0;
  const usual =
    generate.tooltip === status ? say("readiness", { percent: Math.floor(readiness.percent) }) : generate.tooltip;
  const lacking = live.view.blanks.map((id) => itemOf(id)?.text).join("; ") || (shortfall() && say("stops-text"));
  const hint = outdated ? say("outdated") : lacking || usual;
  return h(
    "div.generate",
    { class: outdated || lacking ? "outdated" : canGenerate && "ready" },
    h("p", {}, h("strong", { id: "status" }, shortfall() ?? status), h("span", { id: "tooltip" }, hint)),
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

/** After a final refusal there is nothing to submit, whatever the answers now are. */
export const refusal = () =>
  isRefused() &&
  h(
    "div.offer",
    { id: "refusal" },
    h("h2", { tabindex: -1 }, say("gate.HARD_FAIL")),
    h("p.message", {}, say("gate.final")),
    h(
      "div.buttons",
      {},
      button("plain", "to-gate", say("gate.see"), () => show(() => (saved.mode = "gate"), true)),
    ),
  );

/** Once a row is filled and the interview moves on, its list and those around it offer another. So does a list at fault. */
function moreRows() {
  const inside = (path, list) => `${path}[`.startsWith(`${list.path}[`);
  const left = (list) => inside(work().lastList, list) && !askedNow().some((item) => inside(item.list, list));
  const disputed = (list) => askedNow().some((item) => item.finding?.constraint && item.list === list.path);
  const lists = live.view.lists.filter((list) => list.canAdd && (left(list) || disputed(list))).reverse();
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
  if (isRefused() && !work().opened.length) return refusal();
  if (items.length) {
    const inTurn = !metaQuestion && nextStep.questions?.length === 1 && nextStep.questions[0].id === items[0].id;
    const opened = work().opened.includes(items[0].id);
    const round = !opened && nextStep.mode === "soft" && say("round", { count: nextStep.questions.length });
    return [form(items, !inTurn && (opened || !nextStep.questions?.length)), round && h("p.source", {}, round)];
  }
  if (live.view.download) return ending();
  if (metaQuestion) return offer(metaQuestion);
  if (live.view.blanks.length) return blanks();
  const more = optional();
  return h(
    "div.offer",
    { id: "settled" },
    h("h2", { tabindex: -1 }, shortfall() ?? status),
    h("p.message", {}, more ? say("enough") : canGenerate ? say("nothing-left") : say("stopped")),
    more,
  );
}

export function interview() {
  const asked = askedNow();
  const isOver = live.view.download && !asked.length; // the ending lists the warnings itself
  const above = !live.review && [taken(), erased(), !isOver && [moreRows(), findings(asked)], leftovers(asked)];
  const now = h("div.step", {}, above, h("div.now", { id: "step" }, live.review ? review() : step()));
  return [h("section.card", {}, progress(), now, generateBar()), answers()];
}

/** The text comes from the clipboard, since a box of one line would lose its breaks and a choice has no box. */
function onpaste(event) {
  const name = document.activeElement?.closest(".interview [data-question] [data-field]")?.dataset.field;
  const text = event.clipboardData.getData("text/plain");
  if (name && /\s/.test(text.trim())) paste(name, text);
}

/** Listens for a paste, and drops the second half of a double click or a held key, which was aimed at the old screen. */
export function listen(root) {
  document.addEventListener("paste", onpaste);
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
