// Opens every complex of a report, and saves every figure. Answers with what was drawn, measured from the SVG alone.
const done = arguments[arguments.length - 1];
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const numbers = (text) => text.match(/-?[\d.]+/g).map(Number);
const blobs = [], crossed = [];
let networks = 0;
history.pushState = history.replaceState = HTMLAnchorElement.prototype.click = () => {};
URL.createObjectURL = (blob) => blobs.push(blob);

/** De Casteljau's points on a line or a Bézier curve. */
const at = (xy, t) => (xy.length === 2 ? xy : at(xy.slice(2).map((next, i) => xy[i] + t * (next - xy[i])), t));

function crosses(xy, dots) {
  const away = ([x, y], dot) => Math.hypot(x - dot.x, y - dot.y);
  const others = dots.filter((dot) => away(at(xy, 0), dot) > 1 && away(at(xy, 1), dot) > 1);
  return Array.from({ length: 101 }, (_, i) => at(xy, i / 100)).some((point) => others.some((dot) => away(point, dot) < dot.r));
}

function saveAll(within) {
  all("[aria-label^='Save as SVG']", within).forEach((button) => button.click());
}

const { centres, links = "" } = JSON.parse(document.getElementById("data").textContent);
const discs = all("#map [data-id]").map((disc, c) => ({ disc, seats: disc.querySelector(".dots").getAttribute("d").split("M").slice(1).map(numbers), c })).filter(({ seats }) => seats.length <= 14);
const lines = (path) => path.split("M").slice(1).map(numbers);
const mapDots = discs.flatMap(({ seats, c }) => seats.map(([x, y]) => ({ x: x + centres[2 * c], y: y + centres[2 * c + 1], r: 30 })));
if (lines(links).some((link) => crosses(link, mapDots))) crossed.push("a link of the map");
for (const { disc, seats } of discs) {
  if (lines(disc.children[1].getAttribute("d")).some((chord) => crosses(chord, seats.map(([x, y]) => ({ x, y, r: 36 }))))) crossed.push(`disc ${disc.dataset.id}`);
}

while (!document.getElementById("more").hidden) document.getElementById("more").click();
for (const row of all("#rows tr")) {
  row.click();
  saveAll(document.getElementById("detail"));
  if (+row.cells[1].textContent > 14) continue;
  const dots = all("#subnetwork .node").map((node) => {
    const [x, y] = numbers(node.getAttribute("transform"));
    return { x, y, r: node.firstChild.getBBox().width / 2 + 1 };
  });
  networks++;
  if (all("#subnetwork .edge").some((edge) => crosses(numbers(edge.firstChild.getAttribute("d")), dots))) crossed.push(row.dataset.id);
}
saveAll(document);
for (const box of all("#statuses input")) {
  box.click();
  saveAll(document.getElementById("map"));
  box.click();
}

// A figure's further pages follow at intervals.
(async () => {
  for (let seen = 0; seen < blobs.length; await new Promise((resolve) => setTimeout(resolve, 400))) seen = blobs.length;
  const heights = await Promise.all(blobs.map(async (blob) => +(await blob.slice(0, 400).text()).match(/height="([\d.]+)mm"/)[1]));
  done({ networks, crossed, saved: heights.length, tallest: Math.max(...heights) });
})();
