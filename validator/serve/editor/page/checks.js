// The results of the examples, of lint and of the proof.

import { button, h } from "/page/dom.js";
import { call } from "./api.js";
import { placeOf, reveal } from "./notes.js";
import { askText } from "./parts.js";
import { change, inTurn, report } from "./session.js";
import { live, on, say, view } from "./state.js";
import { things, thingsAt } from "./things.js";

/** @import { Diagnostic, Example } from "./types.d.ts" */
/** @typedef {(context: object) => void} Try */

/** @type {{summary: Record<string, number>, results: any[]} | "running" | null} */
let proof = null;
on("checked", () => (proof = null));

/** @param {Try} tryAnswers */
export function examplesTool(tryAnswers) {
  const { examples = [], errors = [] } = live.examples ?? {};
  const row = (/** @type {Example} */ { name, file, passed, verdict, failures, context }, /** @type {number} */ at) => {
    const act = (/** @type {string} */ what, /** @type {() => void} */ onclick) =>
      button("link", `example-${at}-${what}`, say(`example.${what}`), onclick, {
        "aria-label": `${say(`example.${what}`)}: ${name}`,
      });
    const settle = (/** @type {string} */ action) => () => change("settle", { file, name, action }).catch(report);
    const words = { title: say("example.name"), label: say("key.title"), value: name, action: say("rename") };
    const rename = () => askText(words, (newName) => change("settle", { file, name, action: "rename", newName }));
    return h(
      "li",
      { class: passed ? "passed" : "failed" },
      h(
        "strong",
        {},
        h(
          "span.e-result",
          { role: "img", "aria-label": say(passed ? "example.passed" : "example.failed") },
          passed ? "✓" : "✗",
        ),
        name,
      ),
      h("p", {}, verdict),
      failures.map((text) => h("p.e-help", {}, text)),
      h(
        "div.buttons",
        {},
        act("load", () => tryAnswers(context)),
        !passed && act("accept", settle("accept")),
        act("rename", rename),
        act("remove", settle("remove")),
      ),
    );
  };
  const failed = examples.filter(({ passed }) => !passed);
  const summary = examples.length
    ? say("example.summary", { passed: examples.length - failed.length, total: examples.length })
    : say("example.none");
  return [
    errors.map((text) => h("pre.notice.bad", {}, text)),
    h("p.e-help", { id: "examples-summary" }, summary),
    h("ul.e-results", { id: "examples" }, [...failed, ...examples.filter(({ passed }) => passed)].map(row)),
  ];
}

export function lintTool() {
  const all = things();
  const row = (/** @type {Diagnostic} */ found, /** @type {number} */ at) => {
    const title = thingsAt(all, placeOf(found))[0]?.title ?? found.file;
    const parts = [h("strong", {}, title), h("span", {}, found.message)];
    return h(
      "li",
      {},
      button(`notice.e-finding.${found.severity === "error" ? "bad" : "warning"}`, `finding-${at}`, parts, () =>
        reveal(found),
      ),
    );
  };
  const found = view().diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return [
    h("h3", {}, say("lint.title")),
    found.length
      ? h("ul.e-stack", { id: "lint" }, found.map(row))
      : h("p.notice.good", { id: "lint" }, say("lint.clean")),
  ];
}

/**
 * The first counter-example goes into the trial at once.
 * @param {Try} tryAnswers
 * @param {() => void} draw
 */
async function prove(tryAnswers, draw) {
  proof = "running";
  draw();
  await inTurn(async () => {});
  const found = await call("prove").catch((error) => (report(error), null));
  if (proof !== "running") return; // the bank has changed meanwhile
  proof = found;
  draw();
  const first = found?.results.find((/** @type {any} */ each) => each.counterexample);
  if (first) tryAnswers(first.counterexample.context);
}

/** What the proof found, shown over the trial while its counter-example is there. */
export function counterexampleNote() {
  const first = typeof proof === "object" && proof?.results.find((each) => each.counterexample);
  return (
    first &&
    h("p.notice.warning", { id: "counterexample" }, say("proof.loaded", { claim: first.message ?? first.claim }))
  );
}

/** @param {Try} tryAnswers @param {() => void} draw */
export function proofTool(tryAnswers, draw) {
  const row = (/** @type {any} */ { claim, result, message, counterexample }, /** @type {number} */ at) =>
    h(
      `li.notice.${result === "refuted" ? "bad" : "warning"}`,
      {},
      h("strong", {}, say(`proof.${result}`, { claim })),
      h("p", {}, message),
      counterexample &&
        button("link", `counterexample-${at}`, say("proof.load"), () => tryAnswers(counterexample.context)),
    );
  const done = typeof proof === "object" && proof;
  const open = done ? done.results.filter(({ result }) => result !== "proved") : [];
  return [
    h("h3", {}, say("proof.title")),
    h("p.e-help", {}, say("proof.about")),
    button(
      "plain",
      "prove",
      say(proof === "running" ? "proof.running" : "proof.run"),
      () => proof === "running" || prove(tryAnswers, draw).catch(report),
      { disabled: !view().loads },
    ),
    h(
      "div.e-stack",
      { id: "proof", role: "status" },
      done && h(`p.notice.${open.length ? "warning" : "good"}`, {}, say("proof.summary", done.summary)),
      h("ul.e-stack", {}, open.map(row)),
    ),
  ];
}
