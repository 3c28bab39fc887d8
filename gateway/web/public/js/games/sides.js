/** Players who score alone or in partnership, in words. */
import { list } from "../words.js";

/** @import { Position, Voice } from "../../../table.js" */

/** "you and Mary". @param {Voice} voice @param {number[]} seats */
export const sideName = ({ seat, whom }, seats) =>
  list(seats.toSorted((a, b) => Number(b === seat) - Number(a === seat)).map(whom));

/** "Mary scores", or "you and Mary score". @param {Voice} voice @param {number[]} seats @param {string} verb */
export const sideDoes = (voice, seats, verb) =>
  seats.length > 1 ? `${sideName(voice, seats)} ${verb}` : voice.does(seats[0], verb);

/** For a game in which four play as partners. @param {{ seats: number, seat: number | null }} scene @param {number} seat */
export const partnerTag = (scene, seat) => scene.seats === 4 && scene.seat === (seat + 2) % 4 && "partner";

/** Between two sides in a tournament or the daily deal, a game that keeps a score has no use for counters.
 * @param {Position} position */
export const scoreDecides = ({ tournament, daily, seats }) => Boolean(tournament || daily) && seats !== 3;
