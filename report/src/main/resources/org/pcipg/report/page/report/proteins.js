// A complex's members, near misses and neighbours, as one table to take away.
import { data } from "../kit/dom.js";
import { tabSeparated } from "../kit/tables.js";
import { alternativesTo, armOf, formsOf } from "./forms.js";
import { EVIDENCE } from "./glossary.js";
import { unpacked } from "./residues.js";
import { edgeBetween, homesOf, names, partnersAmong, proteinColumns, symbolNamed, symbolOf, totals } from "./run.js";

const share = (hundredths) => (hundredths >= 0 ? hundredths / 100 : "");
const residues = (text) => unpacked(text).map(({ letter, position }) => letter + position);

export function proteinTable(complex) {
  const { members, nearMisses, neighbours, roles, folded = [] } = complex;
  const rows = [
    ...members.map((protein, i) => ({
      protein, standing: complex.added.includes(protein) ? "new subunit" : "member", probability: complex.probabilities?.[i], firmness: complex.firmness?.[i],
      baits: complex.pulledDownBy?.[i], evidence: complex.backing?.[i], notes: complex.remarks[protein],
    })),
    ...nearMisses.map(([protein, probability, partners, notes]) => ({ protein, standing: "near miss", probability, partners, notes })),
    ...neighbours.filter((protein) => !nearMisses.some(([other]) => other === protein)).map((protein) => ({ protein, standing: "neighbour" })),
  ];
  const ifAny = (heading, cell) => rows.some((row) => `${cell(row) ?? ""}`) && [heading, cell];
  const fold = ({ protein }) => folded.find((pair) => pair.protein === names[protein]);
  return tabSeparated(rows, [
    ["complex", () => complex.id],
    ["name", () => complex.title],
    ["confidence", () => complex.confidence],
    ...proteinColumns((row) => row.protein),
    ["standing", (row) => row.standing],
    ["probability", (row) => share(row.probability)],
    ["partners", (row) => row.partners ?? partnersAmong(row.protein, members).length],
    ["measured_with", ({ protein }) => (members.includes(protein) || neighbours.includes(protein) ? partnersAmong(protein, members).map(symbolOf) : "")],
    totals.predicted && ["predicted_with", ({ protein }) => members.filter((member) => edgeBetween(protein, member)?.predicted).map(symbolOf)],
    ifAny("pulled_down_by", (row) => row.baits),
    ifAny("firmness", (row) => share(row.firmness)),
    ifAny("role", (row) => roles[row.protein]),
    ifAny("evidence", (row) => row.evidence?.map((kind) => EVIDENCE[kind]).join(", ")),
    ifAny("best_pair_iptm", (row) => fold(row)?.iptm),
    ifAny("best_pair_with", (row) => fold(row) && symbolNamed(fold(row).partner)),
    ["its_complexes", (row) => homesOf(row.protein).map(({ id }) => id)],
    ["notes", (row) => row.notes],
    ifAny("binding_sites", (row) => residues(data.chains[row.protein]?.sites)),
    ifAny("key_residues", (row) => residues(data.chains[row.protein]?.keys)),
    ifAny("only_in_form", (row) => formsOf(complex)[armOf(complex, row.protein)]?.[0]),
    ifAny("alternative_to", (row) => alternativesTo(complex, row.protein).map(symbolOf)),
  ]);
}
