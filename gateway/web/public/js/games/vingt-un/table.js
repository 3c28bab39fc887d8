/** Vingt-un: draw, stand or split against the dealer. */
import { card, pile, spread } from "../../cards/card.js";
import { theCards } from "../../cards/names.js";
import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { capital } from "../../words.js";
import { summary, withOwnCards } from "./summary.js";

/** @import { SceneOf, TableOf } from "../../../../table.js" */
/** @typedef {{ hand?: string[] }} Staged A replay knows all the seat's cards, as one list. */
/** @typedef {SceneOf<"VingtUn", Staged>} Scene */

const STANDINGS = { open: "", stood: "stands", twenty_one: "vingt-un", overdrawn: "overdrawn", natural: "a natural" };

/** A seat's hand, or its two after a split. @param {Scene} scene @param {number} seat */
function handsOf(scene, seat) {
  const { view } = scene;
  const known = [...(scene.viewOf(seat)?.hand ?? [])];
  const hands = view.hands[seat].map((hand) => {
    const cards = known.splice(0, hand.hidden + hand.cards.length);
    return hand.hidden && cards.length ? { ...hand, cards, hidden: 0 } : hand;
  });
  return hands.map(({ cards, hidden, total, standing }, index) => {
    const down = Array.from({ length: hidden }, (_, place) =>
      card(null, { key: `hand-${view.deal}-${seat}-${index}-${place}` }),
    );
    const active = hands.length > 1 && scene.to_act.includes(seat) && index === view.active_hand;
    return h(
      ".pile.draw",
      { is: { active } },
      spread(
        [...down, ...cards.map((code) => card(code, { dim: standing === "overdrawn", lit: standing === "natural" }))],
        "hand",
      ),
      h("span.caption", total != null && h("b", `${total} `), STANDINGS[standing], active && "in play"),
    );
  });
}

/** The dealer's cards lie in the middle, where everyone is playing against them. @param {Scene} scene */
const dealerInMiddle = (scene) => scene.view.dealer !== scene.near;

/** @type {TableOf<"VingtUn", Staged>} */
export const table = {
  styles: [import.meta.resolve("./table.css")],
  buyIn: ({ seats, options }) => 16 * (seats - 1) + 2 * Number(options.deals),
  payments: {
    natural: { paid: "A natural", why: "for the natural" },
    overdrawn: { paid: "Overdrawn", got: "Overdrawn hands", why: "for overdrawing" },
    tie: { paid: "Tie", why: "on the tie" },
    vingt_un: { paid: "Vingt-un", why: "more, for vingt-un" },
  },
  tips: () => [
    "Come nearer to 21 than the dealer, without going over. Court cards count 10, and an ace 11 or 1.",
    "Draw for another card, or stand. Go over 21 and you pay at once. A pair may be split into two hands.",
    "21 is paid double. 21 in your first two cards is a natural: all pay you, and you become the dealer.",
  ],

  facts: ({ view }) => [
    `Deal ${view.deal + 1} of ${view.deals}`,
    view.ties_pay_dealer ? "Ties pay the dealer" : "Ties pay nothing",
    "21 is paid double",
  ],

  seat: (scene, seat) => ({ cards: !(seat === scene.view.dealer && dealerInMiddle(scene)) && handsOf(scene, seat) }),

  centre: (scene) => [
    pile(scene.view.stock, "Pack", "stock"),
    dealerInMiddle(scene)
      ? h(
          ".bank",
          h("p.printed", `${capital(scene.whose(scene.view.dealer))} cards`),
          h(".holding", handsOf(scene, scene.view.dealer)),
        )
      : h("p.printed", "The dealer plays last, against every hand that stands"),
  ],

  turn({ view, near, legal, play }) {
    const hands = view.hands[near];
    const which = hands.length > 1 ? `Your ${view.active_hand ? "second" : "first"} hand has` : "You have";
    const labels = { draw: "Draw", stand: "Stand", split: "Split the pair" };
    return {
      prompt: `${which} ${hands[view.active_hand].total}. Draw to come nearer 21 without passing it, or stand.`,
      actions: legal.map((move) => button(labels[move.type], () => play(move), move.type === "split" ? "" : ".gilt")),
    };
  },

  tell(event, { does }) {
    const second = "hand" in event && event.hand > 0 ? " on the second hand" : "";
    switch (event.type) {
      case "split":
        return { line: `${does(event.seat, "split")} a pair.`, call: "I play on both." };
      case "drew":
        return { line: `${does(event.seat, "draw")} ${theCards([event.card])}${second}.` };
      case "stood":
        return event.twenty_one
          ? { line: `${does(event.seat, "make")} 21${second}.`, call: "Vingt-un!" }
          : { line: `${does(event.seat, "stand")}${second}.` };
      case "overdrew":
        return { line: `${does(event.seat, "are")} overdrawn${second}, at ${event.total}.`, call: "Overdrawn!" };
      case "shown":
        return {
          line: `${does(event.seat, "show")} ${theCards(event.cards)}${second}: ${event.natural ? "a natural" : event.total}.`,
          call: event.natural ? "A natural!" : undefined,
        };
    }
  },

  stagesDealing: true,

  stage({ view }, event) {
    if (event.type === "deal_began") {
      const hands = view.hands.map(() => [{ cards: [], hidden: 2, shown: false, standing: "open", total: null }]);
      Object.assign(view, { deal: event.deal, dealer: event.dealer, hands, stock: 52 - 2 * hands.length });
    }
    if (event.type === "hand" && view.hands[event.seat][0].hidden)
      Object.assign(view.hands[event.seat][0], { cards: event.cards, hidden: 0 });
    if (event.type !== "deal_ended") return;
    view.hands = withOwnCards(event.last_deal, { view });
    return event.last_deal.naturals.length ? 2400 : 1600;
  },

  summary,
};
