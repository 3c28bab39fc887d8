/** A deal of Quadrille, summed up: the contract, how it went, and what became of the pool. */
import { pictures } from "../../cards/card.js";
import { SUITS, theCards } from "../../cards/names.js";
import { h } from "../../dom.js";
import { count } from "../../words.js";
import { paidFor, totalOf } from "../payments.js";

/** @import { Schemas } from "../../../../api.js" */
/** @import { Summary, Voice } from "../../../../table.js" */
/** @typedef {Schemas["QuadrilleLastDeal"]} Deal */

/** @param {Deal} deal @param {Voice} voice @returns {Summary} */
export function summary(deal, voice) {
  const { ombre, friend, matadors } = deal;
  const part = (/** @type {number} */ seat) => (seat === ombre ? "ombre" : seat === friend ? "friend" : "defender");
  const premium = deal.outcome === "won" ? "which each defender pays for" : "which it pays for, having lost";
  return {
    title: title(deal, voice),
    body: [
      h("p.small", `${contract(deal, voice)} ${outcome(deal)}`),
      h("p.small", pool(deal, voice).filter(Boolean).join(" ")),
      matadors.length > 0 &&
        h(".scored", pictures(matadors), h("p.small", `The ombre’s side was dealt these matadors, ${premium}.`)),
    ],
    about: (seat) => ({ note: `${part(seat)}, ${count(deal.tricks[seat], "trick")}` }),
    reason({ reason }) {
      // The premium for playing alone is part of a vole's price, though nobody bid sans prendre.
      if (reason === "sans_prendre" && deal.contract === "vole") return "The ombre’s playing alone";
      if (reason === "vole" && deal.side_tricks < 10) return "The vole, missed";
    },
  };
}

/** @param {Deal} deal @param {Voice} voice */
function title({ ombre, friend, outcome, side_tricks, vole_tried }, { does, name, whom }) {
  const side = (/** @type {string} */ verb) =>
    friend == null ? does(ombre, verb) : `${name(ombre)} and ${whom(friend)} ${verb}`;
  const tricks = `with ${count(side_tricks, "trick")}`;
  if (outcome !== "won") return `${side("lose")} by ${outcome}, ${tricks}`;
  if (side_tricks === 10) return `${side("win")}, with all ten tricks`;
  return `${side(vole_tried ? "miss" : "win")}${vole_tried ? " the vole" : ""}, ${tricks}`;
}

/** @param {Deal} deal @param {Voice} voice */
function contract({ ombre, friend, forced, contract, trumps, call }, { name, whom, seat }) {
  const bids = { ask_leave: "asked leave", sans_prendre: "bid sans prendre", vole: "bid the vole" };
  const bid = `${name(ombre)} ${forced ? "had to play, holding spadille," : bids[contract]} with ${SUITS[trumps]} as trumps`;
  if (!call) return `${bid}: ${contract === "vole" ? "all ten" : "six"} tricks, alone.`;
  if (friend != null) return `${bid}, and called ${theCards([call])}, which ${whom(friend)} held.`;
  return `${bid}, called ${theCards([call])} from ${ombre === seat ? "your" : "their"} own hand, and so played alone.`;
}

/** @param {Deal} deal */
function outcome({ outcome, contract, side_tricks, vole_tried }) {
  if (outcome === "codille") return "Four tricks or fewer is codille.";
  if (outcome === "remise") return `${contract === "vole" ? "Five to nine tricks" : "Five tricks"} is a remise.`;
  if (!vole_tried || side_tricks === 10) return "";
  return "The first six tricks win the pool, but a vole that is tried and missed must be paid for.";
}

/** @param {Deal} deal @param {Voice} voice */
function pool(deal, { does, sum }) {
  const [won, taken, beast, shared] = ["pool", "codille", "beast", "pool_share"].map((why) => paidFor(deal, why));
  const left = deal.pool - totalOf(won) - totalOf(taken) + totalOf(beast);
  const alone = beast.length === 1;
  return [
    won.length > 0 && `The pool held ${sum(deal.pool)}.`,
    deal.outcome === "codille" &&
      (taken.length
        ? `The defenders take ${sum(totalOf(taken))} from the pool of ${deal.pool}.`
        : "The pool is too small for three defenders to share, so they take none of it."),
    beast.length > 0 &&
      `${alone ? does(deal.ombre, "put") : "The losers put"} a beast of ${sum(totalOf(beast))} in the pool.`,
    alone && deal.friend != null && "An ombre who takes fewer than three tricks pays for the friend too.",
    shared.length > 0
      ? `The match ends here, so all four share the ${sum(totalOf(shared))} left in the pool, losers too.`
      : left > 0 && `That leaves ${sum(left)} in the pool for the next deal.`,
  ];
}
