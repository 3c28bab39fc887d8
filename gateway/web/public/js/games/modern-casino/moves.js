/**
 * What a card can do with the cards picked on the table. A crowded table has more moves than the server lists, and no
 * list says why a move is missing from it, so a pick is judged here.
 */
import { ACE_LOW } from "../../cards/names.js";
import { splitsInto } from "../cassino/captures.js";

/** @import { Schemas } from "../../../../api.js" */
/** @typedef {Pick<Schemas["ModernCasinoView"], "variant" | "hand" | "builds">} View */
/** @typedef {Schemas["ModernCasinoMove"]} Move */
/**
 * @typedef {object} Way A move that the cards add up to.
 * @property {Move} move
 * @property {"trail" | "capture" | "single" | "multiple" | "add" | "raise"} kind
 * @property {number} value What is taken or built.
 * @property {number} [lacks] A build's value for which the hand would have no card, which forbids the move.
 */

export const HIGH_ACE = 14;

/** 0 for a court card that has no number. @param {Pick<View, "variant">} view @param {string} card */
export function numberOf({ variant }, card) {
  const number = ACE_LOW.indexOf(card[0]) + 1;
  return number > 10 && variant !== "royal" ? 0 : number;
}

/** @param {View} view @param {number} seat @param {string} card @param {string[]} picked @returns {Way[]} */
export function waysWith(view, seat, card, picked) {
  const builds = view.builds.filter(({ cards }) => picked.includes(cards[0]));
  const looseCards = picked.filter((code) => !builds.some(({ cards }) => cards.includes(code)));
  const [own, ...loose] = [card, ...looseCards].map((code) => numberOf(view, code));
  const kept = view.builds.filter((build) => build.owner === seat && !builds.includes(build)).map(({ value }) => value);
  const left = view.hand.filter((code) => code !== card).map((code) => numberOf(view, code));
  if (!picked.length) return kept.length ? [] : [{ move: { type: "trail", card }, kind: "trail", value: own }];

  /** @param {number} value @returns {Way} */
  const capture = (value) => ({
    move: { type: "capture", card, take: picked },
    kind: "capture",
    value,
    lacks: unanswered(kept, left),
  });
  if (!own || loose.includes(0)) return picked.length === 1 && picked[0][0] === card[0] ? [capture(0)] : [];

  const highest = view.variant === "royal" ? HIGH_ACE : 10;
  const taken = (own === 1 && highest === HIGH_ACE ? [1, HIGH_ACE] : [own]).find(
    (value) => builds.every((build) => build.value === value) && splitsInto(loose, value),
  );
  const ways = taken ? [capture(taken)] : [];
  for (let value = 1; value <= highest && builds.length < 2; value++) {
    const kind = kindOfBuild(builds[0], own, loose, value);
    const move = /** @type {const} */ ({ type: "build", card, value, with: picked });
    if (kind) ways.push({ move, kind, value, lacks: unanswered([value, ...kept], left) });
  }
  return ways;
}

/** @param {View["builds"][number] | undefined} build @param {number} own @param {number[]} loose @param {number} value */
function kindOfBuild(build, own, loose, value) {
  if (build && build.value !== value)
    return !build.multiple && build.value + own === value && splitsInto(loose, value) && "raise";
  if (!splitsInto([own, ...loose], value)) return false;
  if (build) return "add";
  return loose.reduce((sum, number) => sum + number, own) === value ? "single" : "multiple";
}

/** The first value that no card of the hand is left to answer for. @param {number[]} values @param {number[]} hand */
function unanswered(values, hand) {
  const spare = [...hand];
  return [...new Set(values)].find((value) => {
    const place = spare.indexOf(value === HIGH_ACE ? 1 : value);
    if (place >= 0) spare.splice(place, 1);
    return place < 0;
  });
}
