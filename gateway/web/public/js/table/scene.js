/** Turns a position into what a game's module works with. */
import { scoreDecides } from "../games/sides.js";
import { sumOf, unitOf } from "../words.js";

/** @import { GameTable, Position, Scene, Voice } from "../../../table.js" */
/** @import { View } from "../../../api.js" */

/** @param {Position} position @param {View} view @param {Partial<Scene>} [abilities] @returns {Scene} */
export function sceneOf(position, view, abilities = {}) {
  return {
    ...position,
    ...voiceOf(position),
    view,
    near: position.seat ?? 0,
    legal: [],
    choice: {},
    viewOf: (seat) => (seat === position.seat ? view : null),
    choose() {},
    play() {},
    ...abilities,
  };
}

/** @param {Position} position @returns {Voice} */
export function voiceOf(position) {
  const mine = (/** @type {number} */ seat) => seat === position.seat;
  const named = (/** @type {number} */ seat) =>
    isolated(position.players.find((player) => player.seat === seat)?.name ?? `Seat ${seat + 1}`);
  return {
    seat: position.seat,
    name: (seat) => (mine(seat) ? "You" : named(seat)),
    whom: (seat) => (mine(seat) ? "you" : named(seat)),
    whose: (seat) => (mine(seat) ? "your" : `${named(seat)}’s`),
    does: (seat, verb) => (mine(seat) ? `You ${verb}` : `${named(seat)} ${thirdPerson(verb)}`),
    unit: unitOf(position),
    sum: (amount) => sumOf(amount, unitOf(position)),
  };
}

/** Whether holdings and payments are worth showing. @param {GameTable} game @param {Position} position */
export const showsPayments = (game, position) => !(game.keepsScore && scoreDecides(position));

/** Keeps a name in a right-to-left script from turning the sentence around it. @param {string} name */
export const isolated = (name) => (/[\u0590-\uffff]/.test(name) ? `\u2068${name}\u2069` : name);

/** @param {string} verb */
function thirdPerson(verb) {
  /** @type {Record<string, string>} */
  const irregular = { are: "is", have: "has", cannot: "cannot" };
  return irregular[verb] ?? `${verb.replace(/(?<=[^aeiou])y$/, "ie").replace(/(s|sh|ch|o)$/, "$1e")}s`;
}
