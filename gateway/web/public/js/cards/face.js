/** Composes each card's picture from the pieces in art/pack.svg. */
import { h } from "../dom.js";
import { rankIndex } from "./names.js";

/** @typedef {import("../dom.js").Description} Description */

const [LEFT, MIDDLE, RIGHT] = [34, 50, 66];
/** @param {number[]} rows */
const columns = (...rows) =>
  rows.flatMap((y) => [
    [LEFT, y],
    [RIGHT, y],
  ]);
/** @param {number[]} rows */
const middle = (...rows) => rows.map((y) => [MIDDLE, y]);

/** @type {Record<string, number[][]>} */
const PIPS = {
  2: middle(27, 113),
  3: middle(27, 70, 113),
  4: columns(27, 113),
  5: [...columns(27, 113), ...middle(70)],
  6: columns(27, 70, 113),
  7: [...columns(27, 70, 113), ...middle(48.5)],
  8: [...columns(27, 70, 113), ...middle(48.5, 91.5)],
  9: [...columns(27, 55.5, 84.5, 113), ...middle(70)],
  T: [...columns(27, 55.5, 84.5, 113), ...middle(41, 99)],
};

/** Each court card's figure, and what it wears or holds. @type {Record<string, string[]>} */
const COURTS = {
  KS: ["king", "sword"],
  KH: ["king", "sceptre"],
  KC: ["king", "sceptre"],
  KD: ["king", "sword"],
  QS: ["queen", "fan"],
  QH: ["queen", "rose"],
  QC: ["queen", "rose"],
  QD: ["queen", "fan"],
  JS: ["knave", "bicorne"],
  JH: ["knave", "shako"],
  JC: ["knave", "beaver"],
  JD: ["knave", "bicorne", "sword"],
};

/** @type {Map<string, Description>} */
const faces = new Map();

/** Puts the artwork in the page, where every card and fish refers to it. */
export async function loadPack() {
  const source = await (await fetch("/art/pack.svg")).text();
  document.body.append(new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
}

/** The picture of a card, or of its back. @param {string | null} card */
export function face(card) {
  const picture =
    faces.get(card ?? "") ??
    h(
      "svg",
      { viewBox: "0 0 100 140", "aria-hidden": true },
      card ? [body(card), corner(card), h("g.fine", { transform: "rotate(180 50 70)" }, corner(card))] : piece("back"),
    );
  faces.set(card ?? "", picture);
  return picture;
}

/** A suit's sign, the size of the text around it. @param {string} suit */
export function suitSign(suit) {
  return h(`svg.sign.suit-${suit}`, { viewBox: "-11 -11 22 22", "aria-hidden": true }, piece(`suit-${suit}`));
}

/** @param {string} id @param {string} [transform] */
function piece(id, transform) {
  return h("use", { href: `#${id}`, transform });
}

/** @param {string} card */
function corner(card) {
  const squeeze = card[0] === "T" ? { textLength: 19, lengthAdjust: "spacingAndGlyphs" } : {};
  return h(
    "g.corner",
    h("text", { x: 12.5, y: 21, ...squeeze }, rankIndex(card)),
    piece(`suit-${card[1]}`, "translate(12 33) scale(.6)"),
  );
}

/** @param {string} card */
function body(card) {
  const pip = `suit-${card[1]}`;
  if (card in COURTS) {
    const mirror = "HC".includes(card[1]) ? "matrix(-1 0 0 1 100 0)" : undefined;
    const figure = h(
      "g.figure",
      { "clip-path": "url(#oval)" },
      COURTS[card].map((id) => piece(id, mirror)),
    );
    return h("g.court", piece("ground"), figure, piece("frame"));
  }
  const pips =
    card[0] === "A"
      ? [piece("wreath"), piece(pip, "translate(50 69) scale(2.05)")]
      : PIPS[card[0]].map(([x, y]) => piece(pip, `translate(${x} ${y}) rotate(${y > 70 ? 180 : 0}) scale(.95)`));
  // A small card shows one large pip instead, since ten little ones cannot be told apart.
  return [h("g.fine", pips), h("g.bold", piece(pip, "translate(61 98) scale(2.7)"))];
}
