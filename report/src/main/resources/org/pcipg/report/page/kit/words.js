// Numbers and names, as a reader wants them.

const thousands = new Intl.NumberFormat("en-US");
export const whole = (number) => thousands.format(number);
export const count = (number, one, many = `${one}s`) => `${whole(number)} ${number === 1 ? one : many}`;
export const fixed = (number) => (number === undefined ? "–" : (Math.round(100 * number) / 100).toFixed(2));
/** A share that came in hundredths, and is negative if there is none. */
export const hundredths = (number) => fixed(number >= 0 ? number / 100 : undefined);
/** A confidence is rounded down, so that it passes every filter that it seems to. */
export const floored = (number) => (number === undefined ? "–" : (Math.floor(Math.round(1e4 * number) / 100) / 100).toFixed(2));
export const chance = (p) => (p === undefined ? "–" : p === 0 ? "0" : p >= 0.001 ? p.toPrecision(2) : p.toExponential(0));
export const percent = (share) => `${+(100 * share).toFixed(1)}%`;
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** Splits a list as Excel, R or Python writes it. Quotes keep the words of a name together. */
export const listed = (text) => [...text.replace(/^c\((.*)\)$|^[[({](.*)[\])}]$/s, "$1$2").matchAll(/["“]([^"”]*)["”]|['‘]([^'’]*)['’](?!\w)|[^\s,;]+/g)]
  .map(([word, double, single]) => (double ?? single ?? word).trim()).filter(Boolean);
