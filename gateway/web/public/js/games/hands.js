/** A seat's hand, for the games in which a turn is one card. */
import { backs, card, spread } from "../cards/card.js";

/** @import { Scene } from "../../../table.js" */
/** @import { Look } from "../cards/card.js" */

const fingers = matchMedia("(pointer: coarse)");

/**
 * Face up if it may be seen, and otherwise face down.
 * @param {Scene} scene @param {number} seat
 * @param {{ cards: string[] | undefined, size: number, look: (card: string) => Look }} hand `look` is asked only of the player's own cards.
 * @param {(card: string) => string | undefined} [note]
 */
export function handAt(scene, seat, { cards, size, look }, note) {
  if (!cards) return backs(size, `hand-${scene.view.deal}-${seat}`);
  return spread(
    cards.map((code) =>
      card(code, { note: note?.(code), ...(seat === scene.seat && { button: true, ...look(code) }) }),
    ),
    "hand",
  );
}

/** A click plays the card. A finger is less exact, so its first touch only raises it. @param {Scene} scene */
export function playing({ legal, choice, choose, play }) {
  const moves = legal.filter((move) => move.type === "play");
  return (/** @type {string} */ code) => {
    const move = moves.find((move) => move.card === code);
    const picked = choice.card === code;
    return {
      picked,
      dim: moves.length > 0 && !move,
      pick: move && (() => (picked || !fingers.matches ? play(move) : choose({ card: code }))),
    };
  };
}

/** A click picks the card up, or puts it back. @param {Scene} scene @param {(card: string) => object} [more] */
export function picking({ legal, choice, choose }, more) {
  return (/** @type {string} */ code) => {
    const picked = choice.card === code;
    const free = legal.some((move) => "card" in move && move.card === code);
    return { picked, pick: free ? () => choose(picked ? {} : { card: code, ...more?.(code) }) : undefined };
  };
}

/** A click marks a card to be changed for one from the stock, up to `most` of them. @param {Scene} scene @param {number} most */
export function changing({ legal, choice, choose }, most) {
  const chosen = choice.cards ?? [];
  return (/** @type {string} */ code) => {
    const picked = chosen.includes(code);
    const free = legal.length > 0 && (picked || chosen.length < most);
    return { picked, to: "stock", pick: free ? () => choose({ cards: toggled(chosen, code) }) : undefined };
  };
}

/** Takes a played card out of a draft's hand. @param {{ hand: string[], hand_sizes: number[] }} view @param {{ seat: number, card: string }} play */
export function giveUp(view, { seat, card }) {
  view.hand = view.hand.filter((code) => code !== card);
  view.hand_sizes[seat]--;
}

/** @param {string[]} cards @param {string} card */
export const toggled = (cards, card) =>
  cards.includes(card) ? cards.filter((code) => code !== card) : [...cards, card];

/** Every seat in the order of play. @param {number} first @param {number} seats */
export const roundFrom = (first, seats) => Array.from({ length: seats }, (_, index) => (first + index) % seats);
