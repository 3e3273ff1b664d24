// A search box has one line, so a pasted column would lose the ends of its cells.

const quoted = (cell) => (/[\s,;]/.test(cell) ? `"${cell.replace(/^"(.*)"$/, "$1").replaceAll('"', " ")}"` : cell);

/** A listener that keeps each cell of a pasted column or row together, in quotes. */
export function pasteCells(event) {
  const cells = event.clipboardData.getData("text/plain").split(/[\r\n\t]/).map((cell) => cell.trim()).filter(Boolean);
  const isCode = /^(c\(|[[({])/.test(cells[0]) && /[\])}]$/.test(cells.at(-1));
  if (cells.length < 2 || isCode) return;
  event.preventDefault();
  const box = event.target;
  box.setRangeText(cells.map((cell) => quoted(cell.replace(/[,;]$/, ""))).join(" "), box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input"));
}
