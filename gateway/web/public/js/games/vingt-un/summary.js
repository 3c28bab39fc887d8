/** A deal of Vingt-un, summed up: each payment beside the hands that it was for. */
import { pictures } from "../../cards/card.js";
import { h } from "../../dom.js";
import { capital } from "../../words.js";

/** @import { Payment, Schemas } from "../../../../api.js" */
/** @import { SceneOf, Summary } from "../../../../table.js" */
/** @typedef {Schemas["VingtUnLastDeal"]} Deal */

const SETTLING = ["stake", "tie", "vingt_un"];

/** @param {Deal} deal @param {SceneOf<"VingtUn">} scene @returns {Summary} */
export function summary(deal, scene) {
  const { naturals, next_dealer, dealer, won } = deal;
  const hands = withOwnCards(deal, scene);
  const totals = (/** @type {number} */ seat) =>
    hands[seat].flatMap(({ total }) => (total == null ? [] : total > 21 ? `${total} (over)` : total)).join(" and ");
  const own = scene.seat === null ? null : won[scene.seat];
  const outcome =
    own === null ? "" : own === 0 ? "; you are even" : `; you ${own > 0 ? "win" : "lose"} ${scene.sum(Math.abs(own))}`;
  const unopposed = !naturals.length && !deal.contests.length;
  const dealt = unopposed ? "Everyone is overdrawn but the dealer" : `The dealer has ${totals(dealer)}`;
  const notes = [
    naturals.length > 0 &&
      "21 in the first two cards ends the deal at once, and takes two stakes from each hand without.",
    naturals.length > 1 && "Of several naturals, the first after the dealer collects, and the others pay nothing.",
    deal.contests.some(({ stakes }) => stakes === 0) && "Nothing is paid on a tie.",
  ].filter(Boolean);
  return {
    title: naturals.length
      ? `${scene.does(next_dealer, "have")} a natural, which ${next_dealer === dealer ? "keeps" : "takes"} the deal`
      : dealt + outcome,
    body: notes.length > 0 && h("p.small.muted", notes.join(" ")),
    about: (seat) => ({
      note: [seat === dealer && "dealer", naturals.includes(seat) ? "a natural" : totals(seat)]
        .filter(Boolean)
        .join(", "),
      cards: hands[seat].map(({ cards, hidden }) => !hidden && pictures(cards, naturals.includes(seat) ? cards : [])),
    }),
    reason: (payment, seat) => reasonFor(deal, payment, seat),
  };
}

/** After a natural the other hands are not shown, but a player has seen their own.
 * @param {Deal} deal @param {Pick<SceneOf<"VingtUn">, "view">} scene */
export const withOwnCards = (deal, { view }) =>
  deal.hands.map((hands, seat) => (hands[0].hidden && view.deal === deal.deal ? view.hands[seat] : hands));

/** @param {Deal} deal @param {Payment} payment @param {number} seat */
function reasonFor({ hands, contests, payments, dealer }, payment, seat) {
  /** @param {number} whose @param {number} hand */
  const which = (whose, hand) => (hands[whose].length > 1 ? `${hand ? "second" : "first"} hand` : "");
  if (payment.reason === "overdrawn" && seat !== dealer && hands[seat].length > 1) {
    const over = hands[seat].map(({ standing }) => standing === "overdrawn");
    return `${over.every(Boolean) ? "Both hands" : capital(which(seat, over.indexOf(true)))} overdrawn`;
  }
  // The hands are settled in order, with one payment for each stake.
  const place = payments.filter(({ reason }) => SETTLING.includes(reason)).indexOf(payment);
  const contest = contests.flatMap((each) => Array.from({ length: Math.abs(each.stakes) }, () => each))[place];
  if (!contest) return;
  /** @param {number} whose @param {number} hand @param {number} total */
  const side = (whose, hand, total) =>
    `${which(whose, hand) && `${which(whose, hand)}’s `}${total}${total > 21 ? " (over)" : ""}`;
  const sides = [
    side(contest.seat, contest.hand, contest.total),
    side(dealer, contest.dealer_hand, contest.dealer_total),
  ];
  if (seat === dealer) sides.reverse();
  const tie = contest.total === contest.dealer_total ? ", a tie" : "";
  return `${capital(sides.join(" against "))}${tie}${Math.abs(contest.stakes) > 1 ? ", double" : ""}`;
}
