// The words that follow the pointer.
import { html, refill } from "./dom.js";

const bubble = document.body.appendChild(html("div", { id: "tip", hidden: "" }));

export function showTip(text, x, y) {
  refill(bubble, text).hidden = !text;
  if (!text) return;
  bubble.style.left = `${Math.max(4, Math.min(x + 14, innerWidth - bubble.offsetWidth - 20))}px`;
  bubble.style.top = `${y + 18 + bubble.offsetHeight > innerHeight ? y - bubble.offsetHeight - 10 : y + 18}px`;
}

export const hideTip = () => showTip("");
addEventListener("scroll", hideTip, true);
