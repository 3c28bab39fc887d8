/** What the games of tricks share: the trick in play, and the one before. */
import { card, pictures } from "../cards/card.js";
import { theCards } from "../cards/names.js";
import { h } from "../dom.js";
import { giveUp } from "./hands.js";

/** @import { Schemas, View } from "../../../api.js" */
/** @import { Scene as AnyScene } from "../../../table.js" */
/** @typedef {{ won_by?: number }} Staged Who has won the trick, before it is gathered. */
/** @typedef {AnyScene<Extract<View, { trick: unknown }> & Staged>} Scene */
/** @typedef {Extract<Schemas["WhistEvent"], { type: "played" | "trick_won" }>} TrickEvent */

/** Each card lies toward the seat that played it, of two or four. @param {Scene} scene @param {boolean} [toTheRight] */
export function trick({ view, near, seats, name }, toTheRight) {
  const places = toTheRight ? ["south", "east", "north", "west"] : ["south", "west", "north", "east"];
  const to = view.won_by === undefined ? undefined : `seat-${view.won_by}`;
  return h(
    ".trick",
    { role: "group", "aria-label": "The trick" },
    view.trick.map(({ seat, card: code }) =>
      h(
        `.${places[((seat - near + seats) * (4 / seats)) % 4]}`,
        { key: code },
        h("span.unseen", name(seat)),
        card(code, { from: `seat-${seat}`, to, lit: seat === view.won_by }),
      ),
    ),
  );
}

/** @param {Scene} scene */
export function lastTrick({ view: { last_trick } }) {
  const winning = last_trick?.cards.filter(({ seat }) => seat === last_trick.winner).map(({ card }) => card);
  return h(
    ".aside",
    last_trick && [
      pictures(
        last_trick.cards.map(({ card }) => card),
        winning,
      ),
      h("span.caption", "Last trick"),
    ],
  );
}

/** @param {Scene} scene @param {string} led What was led, in words. */
export function trickPrompt({ view, legal, choice }, led) {
  if (choice.card) return `Touch ${theCards([choice.card])} again to play it.`;
  if (!view.trick.length) return "It is your lead: play any card.";
  const free = legal.filter(({ type }) => type === "play").length === view.hand.length;
  return free ? `The lead is ${led}. You may play any card.` : `The lead is ${led}, and you must follow suit.`;
}

/** @param {TrickEvent} event @param {Scene} scene */
export function tellTrick(event, { does }) {
  return {
    line:
      event.type === "played"
        ? `${does(event.seat, "play")} ${theCards([event.card])}.`
        : `${does(event.seat, "take")} the trick.`,
  };
}

/** Holds a full trick on the table before it is gathered. @param {Scene["view"]} view @param {TrickEvent} event */
export function stageTrick(view, event) {
  if (event.type === "played") {
    giveUp(view, event);
    view.trick.push(event);
    return;
  }
  view.won_by = event.seat;
  view.tricks[event.seat]++;
  return 1200;
}
