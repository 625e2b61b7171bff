// The gate's dialogue, on the interview's answers: each verdict, the requests that wait, and the reply to them.

import { show, submitToGate } from "./actions.js";
import { control } from "./controls.js";
import { button, h, select } from "./dom.js";
import { freshWork, live, save, say, work } from "./state.js";

const TONES = { ADMITTED: "good", RETURN_WITH_CONDITIONS: "warning", HARD_FAIL: "bad" };

function turn({ replies, signal, verdict, fatal }, last) {
  const { decision, stage, reasonCodes, clarification } = verdict;
  const said = replies.map(([question, value]) => h("p", {}, h("small", {}, question), value));
  const requests = clarification?.requests ?? [];
  return [
    h(
      "li.person",
      {},
      said.length ? said : h("p", {}, say("gate.submitted")),
      signal && h("p", {}, h("code", {}, signal)),
    ),
    h(
      `li.verdict.${TONES[decision]}`,
      { "data-decision": decision },
      h("p.eyebrow", {}, h("strong", {}, say(`gate.${decision}`)), stage && h("code", {}, stage)),
      reasonCodes.map((code) => h("p", {}, live.view.reasons[code] ?? "", " ", h("code", {}, code))),
      fatal.map((message) => h("p", {}, message)),
      clarification && !requests.length && h("p", {}, say("gate.unchanged")),
      !last &&
        requests.length > 0 &&
        h(
          "ul",
          {},
          requests.map((request) => h("li", {}, request.text)),
        ),
    ),
  ];
}

function requestField(request, number) {
  const item = live.view.items.find((each) => each.id === request.question);
  const at = item?.affects.indexOf(request.parameter) ?? -1;
  if (at < 0) return []; // the bank has been edited since
  const [id, draft] = [`request-${number}`, `gate:${request.parameter}`];
  const { element, read } = control(item, at, draft, { "aria-labelledby": id });
  const fault = request.ground !== "missing" && item.finding?.message;
  const parts = [h("p.label", { id }, request.text), element, h("p.fault", {}, fault)];
  return [{ request, draft, read, element: h("div.request", { "data-request": request.parameter }, parts) }];
}

function replyForm(verdict) {
  const { gate } = work();
  const fields = (verdict?.clarification?.pending ?? []).flatMap(requestField);
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = fields.filter(({ draft }) => Object.hasOwn(work().drafts, draft));
    submitToGate(
      Object.fromEntries(typed.map(({ request, read }) => [request.parameter, read()])),
      typed.map(({ draft }) => draft),
    );
  };
  const signals = [["", say("gate.no-signal")], ...live.view.signals.map((name) => [name, name])];
  const signal = select("signal", say("gate.signal"), signals, gate.signal, (name) => ((gate.signal = name), save()));
  const afresh = () => show(() => (work().gate = freshWork().gate), true);
  const open = verdict?.decision !== "HARD_FAIL";
  return h(
    "form.question",
    { onsubmit, novalidate: true, id: "step" },
    fields.map((field) => field.element),
    fields.length > 0 && h("label.signal", {}, say("gate.signal"), signal),
    !open && h("p.help", {}, say("gate.final")),
    h(
      "div.buttons",
      {},
      open && h("button.primary", { id: "gate-send" }, say(fields.length ? "gate.reply" : "gate.submit")),
      verdict && button("plain", "gate-afresh", say("gate.afresh"), afresh),
    ),
  );
}

export function gate() {
  const { log } = work().gate;
  return h(
    "section.card.step",
    {},
    h("p.help", {}, say("gate.about")),
    log.length > 0 &&
      h(
        "ol.dialogue",
        { id: "dialogue" },
        log.map((each, at) => turn(each, at === log.length - 1)),
      ),
    replyForm(log.at(-1)?.verdict),
  );
}
