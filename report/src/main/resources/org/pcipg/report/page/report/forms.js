// A complex's forms: its core, the slots that take one of several subunits, and the arms that exclude each other.
import { joined, note } from "../kit/dom.js";
import { PINK, SKY, tint } from "../kit/style.js";
import { tabSeparated, takeaways, titledTable } from "../kit/tables.js";
import { meanings } from "./glossary.js";
import { marked, proteinLink } from "./links.js";
import { names, symbolOf } from "./run.js";

/** A form is [id, curated name, own subunits]. A complex without arms has none. */
export const formsOf = ({ family }) => family?.forms ?? [];
export const slotsOf = ({ family }) => family?.slots ?? [];

/** The place of the form that alone has a protein, or -1. */
export const armOf = (complex, protein) => formsOf(complex).findIndex(([, , own]) => own.includes(protein));
export const alternativesTo = (complex, protein) => slotsOf(complex).find((slot) => slot.includes(protein))?.filter((other) => other !== protein) ?? [];

export const armColour = (arm) => tint([SKY, PINK][arm % 2], arm < 2 ? 0 : 0.55);

/** What is to be noted beside a protein's name. */
export const formNotes = (complex, protein) => [
  armOf(complex, protein) >= 0 && `only in ${formsOf(complex)[armOf(complex, protein)][0]}`,
  alternativesTo(complex, protein).length > 0 && `or ${alternativesTo(complex, protein).map(symbolOf).join(", ")}`,
];

export function formTable(complex) {
  const { id, members, family } = complex;
  if (!family) return false;
  const core = members.filter((member) => !formNotes(complex, member).some(Boolean));
  const rows = [
    ...(core.length ? [{ part: "Core", proteins: core }] : []),
    ...family.forms.map(([form, knownAs, proteins]) => ({ part: `Only in form ${form}`, knownAs, proteins })),
    ...family.slots.map((proteins) => ({ part: "Slot", proteins, isSlot: true })),
  ];
  const links = ({ proteins }) => proteins.map((protein) => proteinLink(protein, marked(protein)));
  const saved = [["complex", () => id], ["part", (row) => row.part], ["proteins", (row) => row.proteins.map((protein) => names[protein])], ["known_as", (row) => row.knownAs]];
  return [
    titledTable("Forms: what a particle has", rows, [
      ["Part", (row) => row.part],
      ["Proteins", (row) => (row.isSlot ? links(row).map((link, i) => [i > 0 && " or ", link]) : joined(links(row))), "half"],
      rows.some((row) => row.knownAs) && ["The form is like", (row) => row.knownAs],
    ], takeaways(`Forms of ${id}`, () => tabSeparated(rows, saved))),
    family.forms.length > 0 && note(`The support for these forms is ${family.support.toFixed(1)}.`),
    meanings(family.forms.length && "Form", family.slots.length && "Slot"),
  ];
}
