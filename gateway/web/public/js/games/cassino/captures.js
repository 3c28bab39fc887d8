/** A crowded table has more captures than the server lists, so a player's own pick is checked here. */
import { pips } from "../../cards/names.js";

const isCourt = (/** @type {string} */ card) => "JQK".includes(card[0]);

/** Whether `other` could be any part of a capture by `card`. @param {string} card @param {string} other */
export const withinReach = (card, other) =>
  isCourt(card) || isCourt(other) ? card[0] === other[0] : pips(other) <= pips(card);

/** @param {string} card @param {string[]} take */
export function canTake(card, take) {
  if (!take.length || !take.every((other) => withinReach(card, other))) return false;
  return isCourt(card) || splitsInto(take.map(pips), pips(card));
}

/** Whether the numbers, if there are any, split into groups that each add up to `value`.
 * @param {number[]} numbers @param {number} value */
export function splitsInto(numbers, value) {
  if (numbers.some((number) => number > value) || numbers.reduce((sum, number) => sum + number, 0) % value)
    return false;
  const counts = Array.from({ length: value + 1 }, (_, number) => numbers.filter((it) => it === number).length);
  /** The positions that have led nowhere. @type {Set<string>} */
  const failed = new Set();

  /** Whether the cards that are left make up `wanted`, and then whole groups. @param {number} wanted @returns {boolean} */
  const fill = (wanted) => {
    const top = counts.findLastIndex((count) => count > 0);
    if (top < 0) return wanted === value;
    if (failed.has(`${wanted} ${counts}`)) return false;
    // The highest card must go in some group, so a new group may as well begin with it.
    for (let number = Math.min(top, wanted); number >= (wanted === value ? top : 1); number--) {
      if (!counts[number]) continue;
      counts[number]--;
      if (fill(wanted - number || value)) return true;
      counts[number]++;
    }
    failed.add(`${wanted} ${counts}`);
    return false;
  };
  return fill(value);
}
