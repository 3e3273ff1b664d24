// The methods, the glossary and the inputs.
import { byId, data, html, refill } from "../kit/dom.js";
import { copier, titledTable } from "../kit/tables.js";
import { MEANINGS, meanings } from "./glossary.js";

export function showMethods() {
  refill(byId("methods"), data.methods);
  refill(byId("take-methods"), copier("Copy: Methods", () => data.methods));
  refill(byId("glossary"), Object.keys(MEANINGS).map((term) => meanings(term)));
  refill(byId("inputs"), titledTable("Inputs", data.inputs, [
    ["Role", (input) => input.role],
    ["File", (input) => input.name],
    ["SHA-256", (input) => html("code", { title: input.sha256 }, input.sha256?.slice(0, 12))],
  ]));
}
