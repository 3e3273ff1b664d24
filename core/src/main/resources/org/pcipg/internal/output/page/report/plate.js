// The map's figure for a paper. Its parts come laid out, in points, as "pcipg export --format svg" lays them out.
import { build, data, fromMark, svg } from "../kit/dom.js";
import { WHITE } from "../kit/style.js";

function cards(drawn) {
  const { width, across, lettered, legend: below } = data.drawings;
  const at = (x, y, mark) => svg("g", { transform: `translate(${x} ${y})` }, fromMark(mark));
  const content = fromMark(lettered);
  let top = 6;
  for (let first = 0; first < drawn.length; first += across) {
    const row = drawn.slice(first, first + across).map(({ id }) => data.drawings.discs[id].card);
    content.append(...row.map((card, column) => at((column * width) / across, top, card.mark)));
    top += Math.max(...row.map((card) => card.height));
  }
  const height = top + below.height;
  content.append(at(0, top, below.mark));
  return svg("svg", { width: "180mm", height: `${((180 * height) / width).toFixed(2)}mm`, viewBox: `0 0 ${width} ${height}` }, svg("rect", { width, height, fill: WHITE }), content);
}

/** The figure of all the map's complexes, or a card for each of those that were chosen. */
export function plate(drawn, isWhole) {
  const discs = drawn.map(({ id }) => build(fromMark(data.drawings.discs[id].mark), { id }));
  return build(isWhole ? fromMark(data.drawings.figure) : cards(drawn), {}, [svg("defs", {}, discs)]);
}
