// The curated complexes, and where their subunits are in this run.
import { joined } from "../kit/dom.js";
import { complexLink, marked, proteinLink } from "./links.js";
import { curated, homesOf, symbolOf } from "./run.js";

/** Says which complex has each of some proteins, and which names the network lacks. */
export function whereabouts(proteins, absent) {
  const homes = [...new Set(proteins.map((protein) => homesOf(protein)[0]))].sort((a, b) => !a - !b || a?.id.slice(1) - b?.id.slice(1));
  const within = (home) => proteins.filter((protein) => homesOf(protein)[0] === home).map((protein) => proteinLink(protein, marked(protein, symbolOf(protein))));
  return [
    homes.map((home) => [home ? ["In ", complexLink(home, home.id)] : "In no complex", ": ", joined(within(home)), ". "]),
    absent.length > 0 && `Not in the network: ${absent.join(", ")}.`,
  ];
}

const namesakeOf = ({ id }) => curated.find(({ ids }) => ids.includes(id));
const elsewhere = ({ present }, { members }) => present.filter((protein) => !members.includes(protein));

/** Names the subunits of its namesake that a complex lacks. */
export function lacking(complex) {
  const namesake = namesakeOf(complex);
  return namesake ? [...elsewhere(namesake, complex).map(symbolOf), ...namesake.absent] : [];
}

/** Says how many of its namesake's subunits a complex has, and where the others are. */
export function completeness(complex) {
  const namesake = namesakeOf(complex);
  if (!namesake) return false;
  const others = elsewhere(namesake, complex);
  const [has, all] = [namesake.present.length - others.length, namesake.present.length + namesake.absent.length];
  return [`It has ${has === all ? "all" : `${has} of the`} ${all} curated subunits. `, whereabouts(others, namesake.absent)];
}
