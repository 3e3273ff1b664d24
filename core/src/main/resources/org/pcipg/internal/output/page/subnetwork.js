// One complex as a network: its members in a ring, or a spiral if there are many, and its neighbours outside.
"use strict";

const MOST_IN_RING = 44;
const MOST_EDGES = 2500;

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

function memberPlaces(members) {
  if (members.length <= MOST_IN_RING) {
    const radius = Math.max(95, 6.5 * members.length);
    return new Map(chained(members).map((member, i) => [member, onCircle(radius, i / members.length)]));
  }
  const degrees = new Map(members.map((member) => [member, partnersAmong(member, members).length]));
  const goldenTurn = (3 - Math.sqrt(5)) / 2;
  return new Map([...members].sort((a, b) => degrees.get(b) - degrees.get(a))
    .map((member, i) => [member, onCircle(35 * Math.sqrt(i + 0.5), i * goldenTurn)]));
}

/** Each neighbour takes the free seat, left or right of the members, that is nearest to its partners. */
function placeNeighbours({ members, neighbours }, places) {
  const radius = Math.max(...[...places.values()].map(({ x, y }) => Math.hypot(x, y)));
  const [stretch, gap, turn] = byId("subnetwork").clientWidth > 500 ? [1.25, 105, 0.042] : [0.85, 80, 0.062];
  const seats = [0.25, 0.75].flatMap((side) => [-3, -2, -1, 0, 1, 2, 3].map((step) => onCircle(radius + gap, side + turn * step)))
    .map(({ x, y }) => ({ x: stretch * x, y }));
  for (const neighbour of neighbours) {
    const partners = members.filter((member) => edgeBetween(member, neighbour)).map((member) => places.get(member));
    const lengths = seats.map((seat) => partners.reduce((sum, { x, y }) => sum + Math.hypot(x - seat.x, y - seat.y), 0));
    places.set(neighbour, ...seats.splice(lengths.indexOf(Math.min(...lengths)), 1));
  }
}

function subnetworkNode(complex, protein, place) {
  const [member, role, added] = [complex.members.includes(protein), complex.roles[protein], complex.added.includes(protein)];
  const colour = !member ? GREY : added ? INK : colourOf(complex.status);
  const homes = complexes.filter((other) => other !== complex && other.members.includes(protein)).map((other) => other.id);
  const notes = [added && "new subunit", role && (member ? role : `${role} of its isoforms`), homes.length && `${member ? "also in" : "in"} ${homes.slice(0, 5).join(", ")}`];
  return {
    id: protein, label: symbolOf(protein), ...place, colour, diamond: added,
    fill: role === "attachment" ? WHITE : colour,
    size: (member ? 20 : 12) * (added ? 1.25 : 1),
    ink: member ? INK : MUTED,
    font: member ? 13 : 12,
    tip: [labelOf(protein), ...notes].filter(Boolean).join("\n"),
  };
}

function subnetworkEdges({ members, neighbours }) {
  const pairs = [...members.map((u, i) => members.slice(0, i).map((v) => [u, v, true])), ...neighbours.map((u) => members.map((v) => [u, v, false]))];
  const pale = Math.min(0.62, members.length / 45);
  return pairs.flat().filter(([u, v]) => edgeBetween(u, v)).map(([source, target, inside]) => {
    const { predicted, strength } = edgeBetween(source, target);
    return {
      source, target, inside, strength,
      dashed: predicted,
      colour: predicted ? tint(RED, inside ? 0.15 : 0.6) : inside ? tint(MUTED, 0.15 + pale) : "#dde2e7",
      width: predicted ? 1.1 : (0.4 + 2.4 * strength) * (1 - pale) * (inside ? 1 : 0.7),
      tip: `${symbolOf(source)} – ${symbolOf(target)}\n${predicted ? "predicted" : totals.weighted ? `strength ${strength}` : "measured"}`,
    };
  });
}

function subnetworkKeys(complex, edges) {
  const colour = colourOf(complex.status);
  const roles = Object.values(complex.roles);
  return [
    { label: roles.includes("core") ? "Core" : "Member", shape: "circle", colour },
    roles.includes("attachment") && { label: "Attachment", shape: "circle", colour, fill: WHITE },
    complex.added.length && { label: "New subunit", shape: "diamond", colour: INK },
    complex.neighbours.length && { label: "Neighbour", shape: "circle", colour: GREY },
    { label: totals.weighted ? "Measured (wider is stronger)" : "Measured", shape: "line", colour: MUTED },
    edges.some((edge) => edge.dashed) && { label: "Predicted", shape: "line", colour: RED, dashed: true },
  ].filter(Boolean);
}

/** Draws a complex, and returns a function that takes it down. */
function drawSubnetwork(parent, complex) {
  const places = memberPlaces(complex.members);
  placeNeighbours(complex, places);
  const all = subnetworkEdges(complex);
  const edges = all.sort((a, b) => b.strength - a.strength).slice(0, MOST_EDGES).reverse().sort((a, b) => a.inside - b.inside);
  const frame = {
    title: `${complex.id} and its closest neighbours`,
    keys: subnetworkKeys(complex, edges),
    caption: all.length > MOST_EDGES && `The strongest ${whole(MOST_EDGES)} of ${whole(all.length)} edges.`,
  };
  return networkFigure(parent, frame, [...places].map(([protein, place]) => subnetworkNode(complex, protein, place)), edges);
}
