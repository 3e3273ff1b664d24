// The map of all complexes: a disc for each, with its members around the rim and their measured pairs across it.
import { build, byId, refill, svg } from "../kit/dom.js";
import { figure, zoomTools } from "../kit/figure.js";
import { FONT, INK, RED, WHITE } from "../kit/style.js";
import { tip } from "../kit/tip.js";
import { count, floored, whole } from "../kit/words.js";
import { chosenSheets } from "./cards.js";
import { discLabel } from "./labels.js";
import { discOf, drawLinks, keys, markOf, seatsOf, wholePlate } from "./plate.js";
import { complexById, complexes, totals } from "./run.js";
import { select, whenChanged } from "./state.js";
import { viewport } from "./viewport.js";

export const mapped = complexes.filter(discOf);

/** How far the dots reach into a disc. */
const RIM = 27;

const describe = (complex) =>
  tip(`${complex.id}  ${complex.title}`, [count(complex.size, "protein"), `confidence ${floored(complex.confidence)}`, complex.status].filter(Boolean).join(" · "));
const outline = (cx, cy, r, stroke, width) => svg("circle", { cx, cy, r, stroke, "stroke-width": width, fill: "none" });

function mapCaption() {
  const omitted = mapped.length < totals.complexes ? ` These are the ${whole(mapped.length)} best that are not near-copies.` : "";
  return `A disc is a complex.${omitted} Click one to open it. SVG and PNG save those that pass the filters, as a figure 180 mm wide.`;
}

export function startMap() {
  const discs = mapped.map((complex) => build(markOf(complex), { "data-id": complex.id, ...describe(complex), transform: `translate(${discOf(complex).x} ${discOf(complex).y})` }));
  const links = drawLinks();
  const [marks, ring, labels] = ["found", "ring", "labels"].map((kind) => svg("g", { class: kind, "pointer-events": "none" }));
  const world = svg("g", {}, discs, links, marks, ring);
  const picture = svg("svg", { "font-family": FONT }, world, labels);
  let lit = mapped;
  const canvas = figure(byId("map"), {
    title: "Map of the complexes",
    keys: [...keys, { label: "Open", shape: "circle", colour: INK, fill: WHITE }, { label: "Searched for", shape: "circle", colour: RED, fill: WHITE }],
    caption: mapCaption(),
    tools: zoomTools((factor) => camera.zoom(factor)),
    sheet: () => (lit.length === mapped.length ? wholePlate() : chosenSheets(lit)),
  });
  canvas.append(picture);
  const relabel = () => refill(labels, lit.map((complex) => discLabel(complex, camera.place({ ...discOf(complex), r: discOf(complex).r - RIM }))));
  const camera = viewport(canvas, world, mapped.map(discOf), relabel);

  const complexAt = (event) => complexById.get(event.target.closest("[data-id]")?.dataset.id);
  build(picture, { click: (event) => complexAt(event) && !camera.dragged() && select(complexAt(event)) });

  whenChanged(({ passing, found, current }, before) => {
    const open = discOf(current);
    refill(ring, open && outline(open.x, open.y, open.r + 44, INK, 11));
    if (passing === before.passing) return;
    lit = passing.filter(discOf);
    byId("map").hidden = !lit.length;
    const isLit = new Set(lit);
    discs.forEach((disc, i) => disc.setAttribute("opacity", isLit.has(mapped[i]) ? 1 : 0.15));
    links.setAttribute("opacity", lit.length === mapped.length ? 1 : 0.2);
    refill(marks, lit.map((complex) => complex.members.map((member, i) => {
      if (!found.has(member)) return false;
      const [{ x, y }, [across, down]] = [discOf(complex), seatsOf(complex)[i]];
      return outline(x + across, y + down, 42, RED, 22);
    })));
    if (found.size) camera.zoom(0);
    else relabel();
  });
}
