// The tree above the modules, with a row for each that says what it holds.
import { build, svg } from "../kit/dom.js";
import { figure } from "../kit/figure.js";
import { SHRUNK_ROOM, paged } from "../kit/save.js";
import { BLUE, FONT, GREY, INK, MUTED, textWidth } from "../kit/style.js";
import { tabSeparated, takeaways } from "../kit/tables.js";
import { count, fixed } from "../kit/words.js";
import { complexById, genes, names, symbolOf } from "../report/run.js";
import { search, whenChanged } from "../report/state.js";

const ROW = 17, TREE = 150, LABEL = 490, TOP = 34;

/** The leaves from top to bottom, and the height and row of every leaf and merge. */
function treeLayout(leaves, merges) {
  const byName = new Map([...leaves.map((leaf) => [leaf.id, leaf]), ...merges.map((merge) => [merge.node, merge])]);
  const children = new Set(merges.flatMap((merge) => [merge.left, merge.right]));
  const waiting = [...byName.keys()].filter((name) => !children.has(name));
  const order = [];
  while (waiting.length) {
    const next = byName.get(waiting.pop());
    if (next?.node) waiting.push(next.right, next.left);
    else if (next) order.push(next);
  }
  const places = new Map(order.map((leaf, row) => [leaf.id, [0, row]]));
  for (const { node, left, right, height } of merges) {
    if (places.has(left) && places.has(right)) places.set(node, [height, (places.get(left)[1] + places.get(right)[1]) / 2]);
  }
  return { order, places };
}

/** As many whole names as fit the row, and how many are left. */
function contents({ id, members, complex }) {
  const match = complexById.get(complex);
  const start = [`${id} ≈ ${complex} ${match?.name}:`, `${id} ≈ ${complex}:`].find((text, i) => match && (i || (match.name && textWidth(text, 12) < 0.7 * LABEL))) ?? `${id}:`;
  const text = (shown) => [start, ...members.slice(0, shown).map(symbolOf), shown < members.length ? `+${members.length - shown}` : ""].join(" ").trim();
  let shown = 0;
  while (shown < members.length && textWidth(text(shown + 1), 12) < LABEL) shown++;
  return text(shown);
}

/** Draws some consecutive leaves, with the branches that pass them. */
function tree({ order, places }, merges, shown) {
  const first = order.indexOf(shown[0]);
  const highest = Math.max(0.1, ...merges.map(({ height }) => height));
  const x = (height) => +(14 + (TREE - 14) * (1 - height / highest)).toFixed(1), y = (row) => TOP + ROW * (row - first + 0.5);
  const branch = ({ left, right, height }) => {
    const [a, b] = [places.get(left), places.get(right)];
    return `M${x(a[0])} ${y(a[1])}H${x(height)}V${y(b[1])}H${x(b[0])}`;
  };
  const leaf = (module, row) => svg("g", { class: "leaf", "data-module": module.id, click: () => search(`module:${module.id}`) },
    svg("circle", { cx: TREE, cy: y(row), r: Math.min(7, 1.5 + 0.8 * Math.sqrt(module.members.length)), fill: module.complex ? BLUE : GREY }),
    svg("text", { x: TREE + 12, y: y(row) + 4 }, contents(module)));
  const [width, height] = [TREE + 14 + LABEL, TOP + ROW * shown.length];
  return svg("svg", { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT, "font-size": 12, fill: INK },
    svg("g", { fill: MUTED, "text-anchor": "middle" }, svg("text", { x: x(highest / 2), y: 11 }, "Distance"),
      [0, highest / 2, highest].map((tick) => svg("text", { x: x(tick), y: 27 }, fixed(tick)))),
    svg("svg", { y: TOP, width, height: height - TOP, viewBox: `0 ${TOP} ${width} ${height - TOP}` },
      svg("path", { d: merges.filter(({ node }) => places.has(node)).map(branch).join(""), stroke: MUTED, fill: "none" })),
    shown.map((module, i) => leaf(module, first + i)));
}

export function drawModules(parent, { leaves, merges }) {
  if (!leaves.length) return;
  const layout = treeLayout(leaves, merges), picture = tree(layout, merges, layout.order);
  const columns = [
    ["module", ({ id }) => id],
    ["complex", ({ complex }) => complex],
    ["members", ({ members }) => members.map((member) => names[member])],
    genes.some(Boolean) && ["genes", ({ members }) => members.map(symbolOf)],
    ["name", ({ complex }) => complexById.get(complex)?.title],
  ];
  const canvas = figure(parent, {
    title: "Tree of the modules",
    keys: [{ label: "Module that matches a complex (≈)", shape: "circle", colour: BLUE }, { label: "Other module", shape: "circle", colour: GREY }],
    caption: `${count(leaves.length, "module")}, joined by the likeness of their proteins' memberships. Larger dots have more proteins, and +3 means three more than are named.`,
    hint: "Click a row, or search for a name such as M1, to see all its proteins.",
    tools: takeaways("Modules", () => tabSeparated(leaves, columns)),
    wide: true,
    span: +picture.getAttribute("width") + 20,
    picture: () => paged(layout.order, Math.floor((SHRUNK_ROOM - TOP) / ROW)).map((rows) => tree(layout, merges, rows)),
  });
  build(canvas, { class: "canvas tall", tabindex: 0 }, [picture]);
  whenChanged(({ found }) => leaves.forEach(({ id, members }) =>
    picture.querySelector(`[data-module="${CSS.escape(id)}"]`).classList.toggle("found", members.some((member) => found.has(member)))));
}
