// The words that follow the pointer. An element gives them in its "data-tip".
import { html, refill } from "./dom.js";

const bubble = document.body.appendChild(html("div", { id: "tip", hidden: "" }));

function showTip({ target, buttons, clientX: x, clientY: y }) {
  const text = !buttons && target.closest?.("[data-tip]")?.dataset.tip;
  refill(bubble, text).hidden = !text;
  if (!text) return;
  bubble.style.left = `${Math.max(4, Math.min(x + 14, innerWidth - bubble.offsetWidth - 20))}px`;
  bubble.style.top = `${y + 18 + bubble.offsetHeight > innerHeight ? y - bubble.offsetHeight - 10 : y + 18}px`;
}

// A finger does not hover, so lifting it shows the words.
["pointermove", "pointerup"].forEach((type) => addEventListener(type, showTip));
addEventListener("scroll", () => (bubble.hidden = true), true);
document.documentElement.addEventListener("mouseleave", () => (bubble.hidden = true));

/** Returns the attribute that gives an element a tip, from the lines that are not false. */
export const tip = (...lines) => ({ "data-tip": lines.filter(Boolean).join("\n") });
