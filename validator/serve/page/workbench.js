// The lawyer's side: every question with its "why", the dependencies, lint, and "save as an example".

import { askWhy, askWhyThisStep, edit, makeExample, show } from "./actions.js";
import { control } from "./controls.js";
import { button, download, h, runs, tabs } from "./dom.js";
import { graph } from "./graph.js";
import { levelTitle } from "./interview.js";
import { live, save, saved, say, work } from "./state.js";

const STATUSES = ["answered", "open", "undecided", "invalid", "skipped", "inapplicable"];

const place = ({ file, line }) =>
  file && h("code.place", { title: file }, file.split(/[\\/]/).at(-1), line && `:${line}`);

function reasons(listed) {
  const reason = (each) => h("li", {}, each.text, " ", place(each), reasons(each.because));
  return listed.length > 0 && h("ul", {}, listed.map(reason));
}

function explanation() {
  const item = live.view.items.find((each) => each.id === work().explained);
  const answer = () => show(() => ((saved.mode = "interview"), (work().editing = item.id)), true);
  const answerable = item && !["inapplicable", "undecided"].includes(item.status);
  return h(
    "div.why",
    { id: "why" },
    h("p", {}, h("strong", {}, live.why.headline)),
    reasons(live.why.reasons),
    answerable && button("link", "why-answer", say(item.status === "open" ? "answer" : "change"), answer),
  );
}

function inputForm(input) {
  const [id, draft] = [`input-${encodeURIComponent(input.id)}`, `input:${input.id}`];
  const { element, read } = control(input, 0, draft, { "aria-labelledby": id });
  const onsubmit = (event) => (event.preventDefault(), edit({ answer: { [input.id]: read() } }, [draft]));
  const set = h("button.plain", { id: `${id}-set` }, say("set"));
  return h(
    "form.input",
    { onsubmit, novalidate: true, "data-input": input.id },
    h("code", { id }, input.id),
    element,
    set,
  );
}

function questions() {
  const { items, inputs } = live.view;
  const row = (item) => {
    const open = live.why && work().explained === item.id;
    const parts = [
      h("span.text", {}, item.text, h("small", {}, h("code", {}, item.id), " · ", levelTitle(item.requiredLevel))),
      h(`span.chip.${item.status}`, {}, say(`status.${item.status}`)),
    ];
    const toggle = button("question-row", `why-${item.id}`, parts, () => askWhy(item.id), {
      "aria-expanded": Boolean(open),
    });
    return h("li", { "data-item": item.id, "data-status": item.status }, toggle, open && explanation());
  };
  const section = ([title, members]) => [
    h("h3", {}, title ?? say("tool.questions")),
    h("ul.questions", {}, members.map(row)),
  ];
  return [
    button("verdict-row", "why-verdict", say("why-verdict"), askWhyThisStep, {
      "aria-expanded": Boolean(saved.verdictOpen),
    }),
    saved.verdictOpen &&
      live.verdictWhy &&
      h(
        "div.why",
        { id: "verdict" },
        h("p", {}, h("strong", {}, live.verdictWhy.headline)),
        reasons(live.verdictWhy.reasons),
      ),
    runs(items, (item) => item.section).map(section),
    inputs.length > 0 && [h("h3", {}, say("inputs")), inputs.map(inputForm)],
  ];
}

function dependencies() {
  const { graph: nodes, items } = live.view;
  if (!nodes.length) return h("p.help", {}, say("graph.none"));
  const firstRows = new Map(items.toReversed().map((item) => [item.name, item]));
  const box = (node) => {
    const item = firstRows.get(node.id);
    const [id, text] = [item?.id ?? node.id, item?.text ?? node.id];
    const status = node.kind === "question" ? (item?.status ?? "inapplicable") : "computed";
    const needs = node.needs.length ? say("graph.needs", { names: node.needs.join(", ") }) : "";
    const title = `${text}\n${say(`status.${status}`)}\n${needs}`.trim();
    return button(`node.${status}`, `node-${node.id}`, h("span", {}, text), () => askWhy(id), {
      title,
      "aria-pressed": work().explained === id,
    });
  };
  const chosen = items.find((item) => item.id === work().explained)?.name ?? work().explained;
  return [
    h("p.help", {}, say("graph.about")),
    h(
      "p.legend",
      {},
      [...STATUSES, "computed"].map((status) => h(`span.chip.${status}`, {}, say(`status.${status}`))),
    ),
    graph(nodes, chosen, box),
    live.why && h("div.pinned", {}, explanation()),
  ];
}

function lint() {
  const found = live.lint?.diagnostics ?? [];
  if (!found.length) return live.lint && h("p.notice.good", { id: "lint" }, say("lint.clean"));
  const diagnostic = (each) =>
    h(
      `li.notice.${each.severity === "error" ? "bad" : "warning"}`,
      {},
      h("p.eyebrow", {}, place(each), h("code", {}, each.check)),
      each.message,
    );
  return h("ul.diagnostics", { id: "lint" }, found.map(diagnostic));
}

function example() {
  const oninput = (event) => ((work().exampleName = event.target.value), save());
  const onsubmit = (event) => {
    event.preventDefault();
    makeExample(({ file, text }) => download(file, text, "application/yaml"));
  };
  const made = live.example;
  return [
    h("p.help", {}, say("example.about")),
    h(
      "form.example",
      { onsubmit },
      h("label.label", { for: "example-name" }, say("example.name")),
      h("input", {
        id: "example-name",
        value: work().exampleName,
        oninput,
        required: true,
        pattern: ".*\\S.*",
        maxlength: 200,
      }),
      h("button.primary", { id: "example-save" }, say("example.save")),
    ),
    made && h("p.help", {}, say("example.where", { file: made.file })),
    made && h("pre", { id: "example", tabindex: 0 }, made.text),
  ];
}

export function workbench() {
  const tools = live.view ? { questions, graph: dependencies, lint, example } : { lint };
  const chosen = saved.tool in tools ? saved.tool : "lint";
  const count = live.lint?.diagnostics.length;
  const label = (name) => [say(`tool.${name}`), name === "lint" && count > 0 && h("span.count", {}, count)];
  const choices = Object.keys(tools).map((name) => [name, label(name)]);
  return h(
    "aside.card",
    { "aria-label": say("workbench") },
    tabs(`tool-${chosen}`, choices, chosen, (name) => show(() => (saved.tool = name)), tools[chosen]()),
  );
}
