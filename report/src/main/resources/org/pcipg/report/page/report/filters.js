// The search box and the filters, with counts that follow them.
import { build, byId, html, refill, whenSized } from "../kit/dom.js";
import { pasteCells } from "../kit/paste.js";
import { capital, fixed, whole } from "../kit/words.js";
import { colourOf, complexes, countComplexes, statuses } from "./run.js";
import { belowCutOff } from "./selection.js";
import { confidentEnough, endStep, filter, whenChanged } from "./state.js";

export function startFilters() {
  const boxes = statuses.map((status) => html("input", { type: "checkbox", value: status, autocomplete: "off", input: hideUnticked }));
  const counts = statuses.map(() => html("span"));
  refill(byId("statuses"), statuses.map((status, i) => html("label", { class: "chip", style: `accent-color: ${colourOf(status)}` }, boxes[i], capital(status), counts[i])));

  function hideUnticked() {
    filter({ hidden: statuses.filter((_, i) => !boxes[i].checked) });
  }

  build(byId("search"), { input: ({ target }) => filter({ query: target.value }, "typing"), change: endStep, paste: endStep });
  build(byId("search"), { paste: pasteCells });
  build(byId("confidence"), { input: ({ target }) => filter({ least: +target.value }, "sliding") });
  whenChanged(({ query, least, hidden, matching, passing }) => {
    if (byId("search").value !== query) byId("search").value = query;
    byId("confidence").value = least;
    byId("least").value = fixed(least);
    refill(byId("below-cut-off"), belowCutOff(least));
    statuses.forEach((status, i) => {
      boxes[i].checked = !hidden.includes(status);
      refill(counts[i], whole(matching.filter((complex) => complex.status === status && confidentEnough(complex, { least })).length));
    });
    refill(byId("shown"), `${whole(passing.length)} of ${countComplexes(complexes.length)}`);
  });
  // Whatever takes the focus is scrolled clear of the bar.
  whenSized(byId("filters"), () => document.documentElement.style.setProperty("--bar", `${byId("filters").offsetHeight}px`));
}
