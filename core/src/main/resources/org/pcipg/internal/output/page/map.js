// The map of all complexes: a disc for each, with its members around the rim and their measured pairs across it.
"use strict";

const mapped = complexes.filter((complex) => complex.disc);
const DOT = 24;

/** Without known complexes, depth of colour shows the confidence. */
const confidenceColour = (confidence) => tint(BLUE, 0.8 * (1 - confidence));

function drawDisc(complex) {
  const { members, status, disc: { x, y, r, seats } } = complex;
  const colour = status ? colourOf(status) : confidenceColour(complex.confidence);
  const chords = members.flatMap((u, i) => members.slice(0, i).map((v, j) => (strengthBetween(u, v) ? `M${seats[i]}L${seats[j]}` : "")));
  const faintness = Math.min(0.4, 3.5 / complex.size) + (status ? 0.1 : 0.2);
  return svg("g", { "data-id": complex.id },
    svg("circle", { class: "disc", cx: x, cy: y, r, fill: tint(colour, status ? 0.88 : 0.78), stroke: tint(colour, 0.45), "stroke-width": 7, "stroke-dasharray": status === "new" ? "22 14" : undefined }),
    svg("path", { d: chords.join(""), stroke: tint(colour, 1 - faintness), "stroke-width": 5, fill: "none" }),
    seats.map(([cx, cy], i) => complex.added.includes(members[i])
      ? svg("path", { d: diamond(cx, cy, 1.45 * DOT), fill: INK })
      : svg("circle", { cx, cy, r: DOT, fill: colour })));
}

/** A link runs from rim to rim, and is bent so that it is not mistaken for a link to a disc on its way. */
function drawLink([a, b]) {
  const [from, to] = [mapped[a].disc, mapped[b].disc];
  const [dx, dy] = [to.x - from.x, to.y - from.y], length = Math.hypot(dx, dy);
  const bend = (0.25 * (length - from.r - to.r - 90)) / length, middle = (length + from.r - to.r) / 2 / length;
  const along = (share, aside = 0) => [from.x + share * dx - aside * dy, from.y + share * dy + aside * dx].map(Math.round);
  return svg("path", { d: `M${along(from.r / length)}Q${along(middle, bend)} ${along(1 - to.r / length)}` });
}

function mapKeys() {
  const circle = (label, colour, dashed) => ({ label, shape: "circle", colour, fill: tint(colour, 0.6), dashed });
  return [
    ...(statuses.length
      ? statuses.map((status) => circle(capital(status), colourOf(status), status === "new"))
      : [0.2, 0.5, 0.9].map((confidence) => circle(`Confidence ${confidence}`, confidenceColour(confidence)))),
    ...(mapped.some((complex) => complex.added.length) ? [{ label: "New subunit", shape: "diamond", colour: INK }] : []),
    { label: "Most closely linked complex", shape: "line", colour: GREY },
  ];
}

/** Draws the map, and returns its view for the filters. */
function startMap() {
  const discs = new Map(mapped.map((complex) => [complex, drawDisc(complex)]));
  const links = svg("g", { stroke: GREY, "stroke-width": 13, "stroke-opacity": 0.75, fill: "none", "pointer-events": "none" }, data.links.map(drawLink));
  const [marks, ring, labels] = [{}, {}, { "text-anchor": "middle", "font-weight": 500 }].map((more) => svg("g", { "pointer-events": "none", ...more }));
  const world = svg("g", {}, [...discs.values()], links, marks, ring);
  const picture = svg("svg", { "font-family": FONT }, world, labels);
  const omitted = mapped.length < totals.complexes ? ` These are the ${whole(mapped.length)} best that are not near-copies.` : "";
  const canvas = figure(byId("map"), {
    title: "Map of the complexes",
    keys: mapKeys(),
    caption: `A disc is a complex, and the dots on it are its proteins.${omitted} Click one to open it.`,
    tools: zoomTools((factor) => view.zoom(factor)),
    picture: () => picture,
  });
  canvas.append(picture);
  let lit = mapped;
  const relabel = () => refill(labels, lit.map((complex) => discLabel(complex, view.place(complex.disc))));
  const view = viewport(canvas, world, mapped.map((complex) => complex.disc), relabel);

  const complexAt = (event) => complexById.get(event.target.closest("[data-id]")?.dataset.id);
  build(picture, {
    click: (event) => complexAt(event) && !view.dragged() && select(complexAt(event), true),
    pointermove: (event) => showTip(complexAt(event) ? describe(complexAt(event)) : "", event.clientX, event.clientY),
    pointerleave: hideTip,
  }, []);
  const outline = (cx, cy, r, stroke, width) => svg("circle", { cx, cy, r, stroke, "stroke-width": width, fill: "none" });
  whenSelected(({ disc }) => refill(ring, disc && outline(disc.x, disc.y, disc.r + 44, INK, 11)));

  return (passing, found) => {
    lit = passing.filter((complex) => complex.disc);
    const isLit = new Set(lit);
    discs.forEach((disc, complex) => disc.setAttribute("opacity", isLit.has(complex) ? 1 : 0.15));
    links.setAttribute("opacity", lit.length === mapped.length ? 1 : 0.2);
    refill(marks, lit.map(({ members, disc }) => members.map((member, i) => found.has(member) && outline(...disc.seats[i], 42, RED, 22))));
    if (found.size) view.zoom(0);
    else relabel();
  };
}

const describe = (complex) =>
  `${complex.id}  ${titleOf(complex)}\n${[count(complex.size, "protein"), `confidence ${fixed(complex.confidence)}`, complex.status].filter(Boolean).join(" · ")}`;
