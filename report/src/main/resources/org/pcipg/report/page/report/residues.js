// Key residues, predicted sites and conservation, along a sequence.
import { build, svg } from "../kit/dom.js";
import { BLUE, RED } from "../kit/style.js";
import { tabSeparated } from "../kit/tables.js";
import { tip } from "../kit/tip.js";
import { proteinColumns } from "./run.js";

/** Reads "4KL2A" as K5, L6 and A9: a number says how many residues are skipped. */
export function unpacked(text = "") {
  let position = 0;
  return [...text.matchAll(/(\d*)([A-Z])/g)].map(([, skipped, letter]) => ({ position: (position += +skipped + 1), letter }));
}

export const residueKeys = (chains) => [
  chains.some((chain) => chain.keys) && { label: "Key residue", shape: "square", colour: BLUE },
  chains.some((chain) => chain.sites) && { label: "Predicted binding site", shape: "square", colour: RED },
  chains.some((chain) => chain.conservation) && { label: "Conservation", shape: "square", colour: "#c5ccd4" },
].filter(Boolean);

export const positionsIn = (packed) => new Set(unpacked(packed).map(({ position }) => position));

/** A row for each residue of a chain that has a structure. The page keeps only the first decimal of a score. */
export function residueTable(protein, { sequence, scores, sites, keys, conservation }) {
  const [site, key] = [sites, keys].map(positionsIn);
  return tabSeparated([...sequence].map((_, i) => i), [
    ...proteinColumns(() => protein),
    ["position", (i) => i + 1],
    ["amino_acid", (i) => sequence[i]],
    ["binding_site", (i) => site.has(i + 1)],
    ["score_at_least", (i) => scores[i] / 10],
    ["key_residue", (i) => key.has(i + 1)],
    conservation && ["conservation", (i) => +(conservation[i] / 9).toFixed(1)],
  ]);
}

/** A strip as long as the chain. Pointing at it names the nearest marked residue. */
export function residueTrack({ length, keys, sites, conservation = "" }) {
  const [key, site] = [unpacked(keys), unpacked(sites)];
  const ticks = (residues, y, height, stroke) => svg("path", {
    d: residues.map(({ position }) => `M${position - 0.5} ${y}v${height}`).join(""),
    stroke, "stroke-width": Math.max(1, length / 300),
  });
  const pointermove = ({ currentTarget, clientX }) => {
    const box = currentTarget.getBoundingClientRect();
    const away = ({ position }) => Math.abs(position - 0.5 - (length * (clientX - box.x)) / box.width);
    const [nearest] = [...site, ...key].sort((a, b) => away(a) - away(b));
    const kinds = [[key, "key residue"], [site, "predicted binding site"]].filter(([residues]) => residues.some(({ position }) => position === nearest.position));
    build(currentTarget, tip(nearest && `${nearest.letter}${nearest.position} of ${length}`, kinds.map(([, kind]) => kind).join(", ")));
  };
  const label = `${key.length} key residues${site.length ? ` and ${site.length} predicted binding sites` : ""} among ${length}`;
  return svg("svg", { class: "track", viewBox: `0 0 ${length} 18`, preserveAspectRatio: "none", role: "img", "aria-label": label, pointermove },
    svg("rect", { width: length, height: 12, fill: "#eef1f4" }),
    conservation && svg("path", { d: `M0 12${[...conservation].map((digit) => `V${12 - (12 * digit) / 9}h1`).join("")}V12z`, fill: "#c5ccd4" }),
    ticks(key, 0, 12, BLUE),
    ticks(site, 13, 5, RED));
}
