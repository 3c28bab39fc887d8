/**
 * Motion. The page is redrawn at once, and each card is then drawn back to where it was and let go. A card is known by
 * `data-card`; one that is new comes from the place named by its `data-from`, and one that is gone goes to `data-to`.
 */
import { fishSign } from "../cards/card.js";
import { render } from "../dom.js";
import { pace } from "../preferences.js";

/** @import { Payment } from "../../../api.js" */

const GLIDE_MS = 340;
const EASING = "cubic-bezier(.25,.7,.3,1)";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const moving = () => !stillness.matches && !document.hidden && pace() > 0;

/** Runs `redraw`, and glides the cards that it moved. @param {() => void} redraw */
export function glide(redraw) {
  if (!moving()) return redraw();
  const before = measure();
  redraw();
  for (const { element } of before.values()) for (const animation of element.getAnimations()) animation.cancel();
  const after = measure();
  const dealt = [...after.keys()].filter((key) => !before.has(key));
  for (const [key, { element, box }] of after) {
    const old = before.get(key)?.box;
    const start = old ?? placeOf(element.dataset.from) ?? placeOf("stock") ?? placeOf("centre");
    if (!start || (old && Math.hypot(old.x - box.x, old.y - box.y) < 2)) continue;
    const frames = [
      { transform: shift(box, start, old ? old.width / box.width : 0.6), opacity: old ? 1 : 0 },
      { opacity: 1, offset: 0.25 },
      { transform: "none" },
    ];
    const delay = old ? 0 : dealt.indexOf(key) * Math.min(45, 450 / dealt.length);
    element.animate(frames, { duration: GLIDE_MS, easing: EASING, delay, fill: "backwards" });
  }
  for (const [key, { element, box }] of before) {
    const end = !after.has(key) && placeOf(element.dataset.to);
    if (!end) continue;
    const ghost = /** @type {HTMLElement} */ (element.cloneNode(true));
    ghost.removeAttribute("data-card");
    ghost.style.setProperty("--card", `${box.width}px`);
    fly(ghost, box, end, 0.5, 0);
  }
}

/** Sends a few fish across the table. @param {Payment} payment */
export function pay({ from, to, amount }) {
  const [start, end] = [from, to].map((party) => placeOf(party === null ? "pot" : `purse-${party}`));
  if (!moving() || !start || !end) return;
  for (let index = 0; index < Math.min(amount, 3); index++) {
    const ghost = document.createElement("span");
    render(ghost, fishSign());
    fly(
      ghost,
      new DOMRect(start.x + start.width / 2 - 18, start.y + start.height / 2 - 12, 36, 24),
      end,
      1,
      index * 90,
    );
  }
}

function measure() {
  const cards = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-card]"));
  return new Map(
    [...cards].map((element) => [element.dataset.card, { element, box: element.getBoundingClientRect() }]),
  );
}

/** @param {string | undefined} name */
const placeOf = (name) => document.querySelector(`[data-place="${name}"]`)?.getBoundingClientRect();

/** @param {DOMRect} from @param {DOMRect} to @param {number} scale */
function shift(from, to, scale) {
  return `translate(${to.x + to.width / 2 - from.x - from.width / 2}px, ${to.y + to.height / 2 - from.y - from.height / 2}px) scale(${scale})`;
}

/** @param {HTMLElement} ghost @param {DOMRect} start @param {DOMRect} end @param {number} scale @param {number} delay */
function fly(ghost, start, end, scale, delay) {
  ghost.classList.add("ghost");
  ghost.inert = true;
  Object.assign(ghost.style, { position: "fixed", left: `${start.x}px`, top: `${start.y}px` });
  document.body.append(ghost);
  const frames = [
    { transform: "none" },
    { opacity: 1, offset: 0.8 },
    { transform: shift(start, end, scale), opacity: 0 },
  ];
  ghost.animate(frames, { duration: GLIDE_MS * 1.7, easing: EASING, delay }).onfinish = () => ghost.remove();
}
