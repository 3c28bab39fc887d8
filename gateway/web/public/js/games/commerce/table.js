/** Commerce: buy from the banker or barter with a neighbour, and stand on the best three cards. */
import { dish, pictures, pile } from "../../cards/card.js";
import { ACE_HIGH, byRank, cardName, rankName, ranksName, theCards } from "../../cards/names.js";
import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { capital, list } from "../../words.js";
import { handAt, picking, roundFrom } from "../hands.js";
import { paidFor } from "../payments.js";

/** @import { Schemas } from "../../../../api.js" */
/** @import { SceneOf, TableOf } from "../../../../table.js" */
/** @typedef {{ shown?: Schemas["CommerceShownHand"][] }} Staged The hands, once all have shown. */
/** @typedef {SceneOf<"Commerce", Staged>} Scene */
/** @typedef {Schemas["CommerceLastDeal"]} Deal */

const CROWDED = 8;
const LADDER = {
  tricon: "three of a rank",
  sequence: "three in a row, of one suit",
  point: "two or three of one suit",
};

/** @param {Schemas["CommerceWorth"]} worth */
function inWords({ kind, value }) {
  const top = ACE_HIGH[value - 2] ?? "A";
  if (kind === "tricon") return `a tricon of ${ranksName(top)}`;
  if (kind === "sequence") return `a sequence to the ${rankName(top)}`;
  return kind === "point" ? `a point of ${value}` : `nothing, ${value === 11 ? "ace" : value} high`;
}

/** The cards that make a hand what it is. @param {string[]} cards @param {Schemas["CommerceWorth"]} worth */
function counting(cards, { kind }) {
  if (kind === "nothing") return byRank(cards, ACE_HIGH).slice(-1);
  return kind === "point" ? cards.filter((card) => cards.some((it) => it !== card && it[1] === card[1])) : cards;
}

/** @type {TableOf<"Commerce", Staged>} */
export const table = {
  styles: [import.meta.resolve("./table.css")],
  buyIn: ({ options }) => 12 + 4 * Number(options.deals),
  caution: ({ seats }) =>
    seats >= CROWDED &&
    "With so many hands, somebody is often dealt one to stand on, and many deals end before your turn comes. Four to six seats give more play.",
  payments: {
    purchase: { paid: "Cards bought", got: "Cards sold", untold: true },
    forfeit: { paid: "The banker’s forfeit", why: "as the banker’s forfeit" },
  },
  tips: () => [
    "The best three cards take the pool: three of a rank, then a run in one suit, then most pips in one suit.",
    "On your turn, change a card: buy one from the banker for a stake, or barter with your neighbour for nothing.",
    "Anyone may stand on their turn, which ends the deal at once, even if others have not had theirs.",
  ],

  toTheRight: true,
  dealer: "banker",

  facts: ({ view }) => [`Deal ${view.deal + 1} of ${view.deals}`, `Round ${view.round} of at most 10`],

  seat(scene, seat) {
    const { view } = scene;
    const own = scene.viewOf(seat);
    const { cards, worth } = view.shown?.[seat] ?? { cards: own?.hand, worth: own?.worth };
    const neighbour = `seat-${seat === view.trader ? (seat + 1) % scene.seats : view.trader}`;
    const look = (/** @type {string} */ code) => ({
      ...picking(scene)(code),
      lit: Boolean(cards && worth && worth.kind !== "nothing" && counting(cards, worth).includes(code)),
      to: view.phase === "give" ? neighbour : "stock",
    });
    return {
      cards: handAt(scene, seat, { cards: cards && byRank(cards, ACE_HIGH), size: 3, look }, (code) =>
        code === own?.offered ? "offered" : undefined,
      ),
      tags: [worth ? inWords(worth) : false, view.phase === "give" && seat === view.trader && "bartering"],
    };
  },

  centre: ({ view, pot, unit }) => [
    dish(pot, "Pool:", unit),
    pile(view.stock, "Stock", "stock"),
    h(
      "dl.ladder",
      Object.entries(LADDER).map(([kind, meaning]) =>
        h("div", { is: { held: kind === view.worth?.kind } }, h("dt", capital(kind)), h("dd", meaning)),
      ),
    ),
  ],

  turn(scene) {
    const { view, near, play } = scene;
    const { card } = scene.choice;
    const held = view.worth ? inWords(view.worth) : "";
    const withCard = (/** @type {string} */ label, /** @type {"buy" | "barter" | "give"} */ type) => {
      const move = scene.legal.find((move) => move.type === type && move.card === card);
      return button(label, move ? () => play(move) : null, ".gilt");
    };
    const stand = button("Stand", () => play({ type: "stand" }));
    if (view.phase === "give") {
      return {
        prompt: `${scene.does(view.trader, "offer")} you a card, face down. Pick one of yours to give for it.`,
        actions: withCard(card ? `Give the ${cardName(card)}` : "Give", "give"),
      };
    }
    if (view.phase === "decide") {
      return {
        prompt: `You now hold ${held}. Stand, and all must show; or pass, and the trading goes on.`,
        actions: [button("Pass", () => play({ type: "pass" }), ".gilt"), stand],
      };
    }
    return {
      prompt: card
        ? `Change it for the top of the stock, or for a card of ${scene.whose((near + 1) % scene.seats)} choosing.`
        : `You hold ${held}. Pick a card to trade away, or stand and make everyone show.`,
      actions: [
        withCard(view.dealer === near ? "Buy, free" : `Buy for ${scene.stake}`, "buy"),
        withCard("Barter", "barter"),
        stand,
      ],
    };
  },

  tell(event, { does, whom }) {
    switch (event.type) {
      case "bought":
        return { line: `${does(event.seat, "buy")} a card.`, call: "I buy." };
      case "offered":
        return { line: `${does(event.seat, "offer")} a card to ${whom(event.to)}.`, call: "Barter?" };
      case "gave":
        return { line: `${does(event.seat, "give")} one in return.` };
      case "exchanged":
        return { line: `You part with ${theCards([event.gave])}, and get ${theCards([event.got])}.` };
      case "stood":
        return { line: `${does(event.seat, "stand")}, and all must show.`, call: "I stand!" };
    }
  },

  stage({ view }, event) {
    if (event.type !== "shown") return;
    view.shown = event.hands;
    return 2000;
  },

  summary(deal, scene) {
    const { hands, winner, pool, dealer } = deal;
    return {
      title: `${scene.does(winner, "take")} the pool of ${pool} with ${inWords(hands[winner].worth)}`,
      body: h("p.small.muted", [ending(deal, scene), tie(deal, scene), forfeit(deal)].filter(Boolean).join(" ")),
      about: (seat) => ({
        note: `${seat === dealer ? "banker, " : ""}${inWords(hands[seat].worth)}`,
        cards: pictures(byRank(hands[seat].cards, ACE_HIGH), counting(hands[seat].cards, hands[seat].worth)),
      }),
    };
  },
};

/** @param {Deal} deal @param {Scene} scene */
function ending({ deal, stood, dealer }, { view, seat, seats, name }) {
  if (stood == null) return "Nobody stood in ten rounds.";
  const order = roundFrom(dealer + 1, seats);
  const missed = view.deal === deal && view.round === 1 && order.indexOf(seat ?? -1) > order.indexOf(stood);
  return `${name(stood)} stood${missed ? " before your turn came, which ends the deal for everyone" : ""}.`;
}

/** @param {Deal} deal @param {Scene} scene */
function tie({ hands, winner, dealer }, { whom }) {
  const { kind, value } = hands[winner].worth;
  const level = [...hands.keys()].filter(
    (seat) => hands[seat].worth.kind === kind && hands[seat].worth.value === value,
  );
  if (level.length < 2) return;
  const rule = winner === dealer ? "the banker wins such a tie" : "a tie goes to the first after the banker";
  return `${capital(list(level.map(whom)))} tie. The pool is never divided: ${rule}.`;
}

/** @param {Deal} deal */
function forfeit(deal) {
  const { length } = paidFor(deal, "forfeit");
  if (length > 1) return "A banker who loses with a point or better pays everyone a stake.";
  return length > 0 && "A banker who loses with nothing pays the winner a stake.";
}
