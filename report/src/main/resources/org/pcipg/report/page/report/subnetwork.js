// One complex as a network: its members in a ring, and its neighbours outside.
import { networkFigure, onCircle } from "../kit/network.js";
import { GREEN, GREY, INK, MUTED, RED, WHITE, textWidth, tint } from "../kit/style.js";
import { hundredths, whole } from "../kit/words.js";
import { armColour, armOf, formNotes, formsOf, slotsOf } from "./forms.js";
import { colourOf, edgeBetween, homesOf, labelOf, strengthBetween, subjectOf, symbolOf, totals } from "./run.js";
import { view } from "./state.js";

/** In a larger ring, the names point outwards. */
const MOST_LEVEL = 14;
const MOST_EDGES = 2500, NARROW = 440;

/** Orders members so that each follows one with much the same partners. Sub-complexes then sit together. */
function chained(members) {
  const profiles = new Map(members.map((u) => [u, members.map((v) => (u === v ? 1 : strengthBetween(u, v)))]));
  const gap = (u, v) => profiles.get(u).reduce((sum, strength, i) => sum + (strength - profiles.get(v)[i]) ** 2, 0);
  const [chain, rest] = [members.slice(0, 1), members.slice(1)];
  while (rest.length) {
    const gaps = rest.map((member) => gap(chain.at(-1), member));
    chain.push(...rest.splice(gaps.indexOf(Math.min(...gaps)), 1));
  }
  return chain;
}

const radiusOf = (members) => Math.max(Math.min(135, 70 + 6 * members.length), 2.5 * members.length);

/** The core comes first, and then each arm. */
function memberPlaces(complex) {
  const ring = chained(complex.members).sort((u, v) => armOf(complex, u) - armOf(complex, v));
  return new Map(ring.map((member, i) => [member, onCircle(radiusOf(ring), i / ring.length)]));
}

/** Each neighbour takes the free seat, left or right of the members' names, that is nearest to its partners. */
function placeNeighbours({ members, neighbours }, places) {
  const reach = radiusOf(members) + 40 + Math.max(...members.map((member) => textWidth(symbolOf(member), 13)));
  const seats = [-1, 1].flatMap((side) => [-3, -2, -1, 0, 1, 2, 3].map((step) => ({ x: side * reach, y: (step * Math.max(100, radiusOf(members))) / 3 })));
  for (const neighbour of neighbours) {
    const partners = members.filter((member) => edgeBetween(member, neighbour)).map((member) => places.get(member));
    const lengths = seats.map((seat) => partners.reduce((sum, { x, y }) => sum + Math.hypot(x - seat.x, y - seat.y), 0));
    places.set(neighbour, ...seats.splice(lengths.indexOf(Math.min(...lengths)), 1));
  }
}

function subnetworkNode(complex, protein, place) {
  const [member, role, added] = [complex.members.includes(protein), complex.roles[protein], complex.added.includes(protein)];
  const arm = armOf(complex, protein);
  const colour = arm >= 0 ? armColour(arm) : !member ? GREY : added ? INK : colourOf(complex.status);
  const others = homesOf(protein).filter((other) => other.id !== complex.id).map((other) => other.id);
  const loose = complex.wiring?.unattached.includes(protein);
  const notes = [added && "new subunit", ...formNotes(complex, protein), loose && "no known contact", role && (member ? role : "in other versions of this complex"), others.length && `${member ? "also in" : "in"} ${others.slice(0, 5).join(", ")}`];
  return {
    id: protein, label: symbolOf(protein), ...place, colour, diamond: added, loose,
    ringed: view.found.has(protein),
    level: !member,
    radial: member && complex.size > MOST_LEVEL,
    fill: arm < 0 && (member ? role === "attachment" && !added : role) ? WHITE : colour,
    size: (member && complex.size <= MOST_LEVEL ? 20 : 12) * (added ? 1.25 : 1),
    ink: member ? INK : MUTED,
    font: member ? 13 : 12,
    tip: [labelOf(protein), ...notes].filter(Boolean).join("\n"),
  };
}

/** A contact is drawn in place of its pair's line, and is dashed unless the pair was measured too. */
function contactEdge([source, target, probability, support]) {
  const measured = edgeBetween(source, target)?.predicted === false && !totals.folded;
  return {
    source, target, inside: true, strength: 2, contact: true, dashed: !measured, arrows: [], colour: INK, width: 3,
    tip: [`${symbolOf(source)} – ${symbolOf(target)}`, `probably touch (${hundredths(probability)})${measured ? ", and measured" : ""}`, support].join("\n"),
  };
}

function subnetworkEdges({ members, neighbours, wiring }) {
  const touches = wiring?.touches ?? [];
  const touching = new Set(touches.flatMap(([u, v]) => [`${u} ${v}`, `${v} ${u}`]));
  const pairs = [...members.map((u, i) => members.slice(0, i).map((v) => [u, v, true])), ...neighbours.map((u) => members.map((v) => [u, v, false]))];
  const pale = Math.min(0.62, members.length / 45 + (touches.length ? 0.25 : 0));
  return pairs.flat().filter(([u, v]) => edgeBetween(u, v) && !touching.has(`${u} ${v}`)).map(([source, target, inside]) => {
    const { strength, preys, files } = edgeBetween(source, target);
    const predicted = edgeBetween(source, target).predicted || totals.folded;
    const pulls = preys.map((prey) => `${symbolOf(prey === source ? target : source)} brought down ${symbolOf(prey)}`);
    return {
      source, target, inside, strength,
      dashed: predicted,
      arrows: inside && members.length <= MOST_LEVEL ? preys : [],
      colour: predicted ? tint(RED, inside ? 0.15 : 0.6) : inside ? tint(MUTED, 0.15 + pale) : "#dde2e7",
      width: predicted ? 1.1 : (0.4 + 2.4 * strength) * (1 - pale) * (inside ? 1 : 0.7),
      tip: [`${symbolOf(source)} – ${symbolOf(target)}`, predicted ? "predicted" : totals.weighted ? `strength ${strength}` : "measured", ...pulls, ...files].join("\n"),
    };
  }).concat(touches.map(contactEdge));
}

/** A line from the first of each slot's proteins that are drawn to each of the others. */
const slotEdges = (complex, places) => slotsOf(complex).map((slot) => slot.filter((protein) => places.has(protein))).flatMap(([source, ...others]) => others.map((target) => (
  { source, target, slot: true, dashed: true, arrows: [], colour: GREEN, width: 2.5, tip: `${symbolOf(source)} or ${symbolOf(target)}` })));

function subnetworkKeys(complex, edges) {
  const colour = colourOf(complex.status);
  const roles = Object.values(complex.roles);
  return [
    { label: roles.includes("core") ? "Core" : "Member", shape: "circle", colour },
    roles.includes("attachment") && { label: "Attachment", shape: "circle", colour, fill: WHITE },
    ...formsOf(complex).map(([form], arm) => ({ label: `Only in form ${form}`, shape: "circle", colour: armColour(arm) })),
    complex.added.length && { label: "New subunit", shape: "diamond", colour: INK },
    complex.neighbours.length && { label: "Neighbour", shape: "circle", colour: GREY },
    complex.neighbours.some((protein) => complex.roles[protein]) && { label: "In other versions", shape: "circle", colour: GREY, fill: WHITE },
    [...complex.members, ...complex.neighbours].some((protein) => view.found.has(protein)) && { label: "Searched for", shape: "circle", colour: RED, fill: WHITE },
    complex.wiring?.unattached.length && { label: "No known contact", shape: "circle", colour: INK, fill: WHITE, dashed: true },
    edges.some((edge) => edge.contact && !edge.dashed) && { label: "Contact, also measured", shape: "line", colour: INK },
    edges.some((edge) => edge.contact && edge.dashed) && { label: "Contact only", shape: "line", colour: INK, dashed: true },
    !totals.folded && { label: totals.weighted ? "Measured (wider is stronger)" : "Measured", shape: "line", colour: MUTED },
    edges.some((edge) => edge.arrows.length) && { label: "From bait to prey", shape: "arrow", colour: MUTED },
    edges.some((edge) => edge.dashed && !edge.contact && !edge.slot) && { label: "Predicted", shape: "line", colour: RED, dashed: true },
    edges.some((edge) => edge.slot) && { label: "One or the other", shape: "line", colour: GREEN, dashed: true },
  ].filter(Boolean);
}

/** A phone has no room for the neighbours, which a table lists as well. */
export function drawSubnetwork(parent, chosen) {
  const complex = parent.clientWidth < NARROW ? { ...chosen, neighbours: [] } : chosen;
  const places = memberPlaces(complex);
  placeNeighbours(complex, places);
  const all = subnetworkEdges(complex);
  const edges = all.sort((a, b) => b.strength - a.strength).slice(0, MOST_EDGES).reverse().sort((a, b) => a.inside - b.inside).concat(slotEdges(complex, places));
  const frame = {
    title: complex.neighbours.length ? `${complex.id} and its closest neighbours` : `Pairs in ${complex.id}`,
    subject: subjectOf(complex),
    hint: "Point at a protein to see its own pairs.",
    keys: subnetworkKeys(complex, edges),
    caption: all.length > MOST_EDGES && `The strongest ${whole(MOST_EDGES)} of ${whole(all.length)} edges.`,
  };
  networkFigure(parent, frame, [...places].map(([protein, place]) => subnetworkNode(complex, protein, place)), edges);
}
