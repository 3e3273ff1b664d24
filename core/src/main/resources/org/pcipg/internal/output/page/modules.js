// The tree above the modules.
"use strict";

/** The leaves from left to right, and where every leaf and merge stands. */
function treeLayout(leaves, merges) {
  const byName = new Map([...leaves.map((leaf) => [leaf.id, leaf]), ...merges.map((merge) => [merge.node, merge])]);
  const children = new Set(merges.flatMap((merge) => [merge.left, merge.right]));
  const waiting = [...byName.keys()].filter((name) => !children.has(name));
  const order = [];
  while (waiting.length) {
    const next = byName.get(waiting.pop());
    if (next.node) waiting.push(next.right, next.left);
    else order.push(next);
  }
  const places = new Map(order.map((leaf, i) => [leaf.id, [i, 0]]));
  merges.forEach(({ node, left, right, height }) => places.set(node, [(places.get(left)[0] + places.get(right)[0]) / 2, height]));
  return { order, places };
}

function drawModules(parent, { leaves, merges }) {
  if (!merges.length) return;
  const { order, places } = treeLayout(leaves, merges);
  const branch = ({ dataIndex }, api) => {
    const { left, right, height } = merges[dataIndex];
    const [a, b] = [places.get(left), places.get(right)];
    return stroke([a, [a[0], height], [b[0], height], b].map((point) => api.coord(point)), MUTED);
  };
  const dots = order.map(({ id, size, complex }, i) => ({
    value: [i, 0],
    symbolSize: Math.min(16, 2 + 1.6 * Math.sqrt(size)),
    itemStyle: { color: complex ? BLUE : GREY },
    tip: `${id}, ${count(size, "protein")}${complex ? `\nmatches ${complex} ${complexById.has(complex) ? titleOf(complexById.get(complex)) : ""}` : ""}`,
  }));
  const keys = [{ label: "Module that matches a complex", shape: "circle", colour: BLUE }, { label: "Other module", shape: "circle", colour: GREY }];
  const caption = `${count(order.length, "module")}, joined by the likeness of their proteins' memberships. Larger dots have more proteins.`;
  const named = order.length <= 100;
  const label = (i) => order[i]?.id ?? "";
  chart(parent, { title: "Tree of the modules", keys, caption, wide: true, span: Math.min(5000, (named ? 12 : 4) * order.length) }, {
    xAxis: valueAxis("", { min: -1, max: order.length, interval: named ? 1 : undefined, splitLine: { show: false }, axisLabel: { show: named, rotate: 90, margin: 12, fontSize: 10, formatter: label } }),
    yAxis: valueAxis("Distance"),
    series: [
      { type: "custom", silent: true, renderItem: branch, data: merges.map((merge) => places.get(merge.node)) },
      { type: "scatter", data: dots, z: 3, clip: false },
    ],
  });
}

FIGURES.modules = { draw: drawModules };
