// What depends on what, left to right. The boxes are buttons on a grid, and the lines are drawn under them.

import { h, svg } from "./dom.js";

const [COLUMN, GAP, ROW] = [168, 44, 60]; // pixels
const LANES = 4;

/** Each node goes right of all that it needs, and beside or under the furthest of those. `nodes` come needs first. */
function layOut(nodes) {
  const placed = new Map();
  const roots = [];
  for (const node of nodes) {
    const needs = node.needs.map((id) => placed.get(id)).filter(Boolean);
    const parent = needs.reduce((best, each) => (each.column >= best.column ? each : best), needs[0]);
    placed.set(node.id, { node, needs, column: parent ? parent.column + 1 : 0, children: [] });
    (parent?.children ?? roots).push(placed.get(node.id));
  }
  const ordered = [];
  let row = 0;
  for (const todo = roots.reverse(); todo.length;) {
    const box = todo.pop();
    ordered.push(Object.assign(box, { row, span: [row, row] }));
    if (!box.children.length) row += 1;
    todo.push(...box.children.reverse());
  }
  return { boxes: ordered, rows: row, columns: 1 + ordered.reduce((most, box) => Math.max(most, box.column), 0) };
}

/** The lines from one box share an upright lane, which no other box uses over the same rows. */
function assignLanes(boxes) {
  const taken = new Map(); // by column: the last row of each lane
  for (const box of boxes) {
    for (const need of box.needs) need.span = [Math.min(box.row, ...need.span), Math.max(box.row, ...need.span)];
  }
  for (const box of boxes.toSorted((a, b) => a.span[0] - b.span[0])) {
    const lanes = taken.get(box.column) ?? taken.set(box.column, []).get(box.column);
    const free = lanes.findIndex((end) => end < box.span[0]);
    box.lane = free < 0 ? lanes.length : free;
    lanes[box.lane] = box.span[1];
  }
}

/** A line that passes a column runs between its rows, so that it never seems to come out of a box there. */
function line(from, to, chosen) {
  const [left, right] = [from.column * (COLUMN + GAP) + COLUMN, to.column * (COLUMN + GAP)];
  const [start, end] = [from, to].map((box) => (box.row + 0.5) * ROW);
  const lane = from.lane % LANES;
  const detour = to.column > from.column + 1 ? `V${to.row * ROW}H${right - 9}` : "";
  const d = `M${left},${start}H${left + 8 + lane * 6}${detour}V${end}H${right - 1}m-5,-4l5,4l-5,4`;
  const lit = chosen === from.node.id || chosen === to.node.id;
  return { lit, path: svg("path", { d, class: lit ? "lit" : `lane-${lane}` }) };
}

/** `draw(node)` gives a node's button. The lines of the `chosen` one stand out. */
export function graph(nodes, chosen, draw) {
  const { boxes, rows, columns } = layOut(nodes);
  assignLanes(boxes);
  const [width, height] = [columns * (COLUMN + GAP) - GAP, rows * ROW];
  const lines = boxes.flatMap((box) => box.needs.map((need) => line(need, box, chosen))).sort((a, b) => a.lit - b.lit);
  const cell = (box) => h("div", { style: { "grid-area": `${box.row + 1} / ${box.column + 1}` } }, draw(box.node));
  const style = {
    "grid-template-columns": `repeat(${columns}, ${COLUMN}px)`,
    "column-gap": `${GAP}px`,
    "grid-auto-rows": `${ROW}px`,
  };
  const picture = svg(
    "svg",
    { width, height, "aria-hidden": true },
    lines.map(({ path }) => path),
  );
  return h(
    "div.graph-frame",
    { id: "graph", "data-scroll": true },
    h("div.graph", { style }, picture, boxes.map(cell)),
  );
}
