/** What was declared in a deal, and the deal's score. */
import { pictures } from "../../cards/card.js";
import { bySuit } from "../../cards/names.js";
import { h } from "../../dom.js";
import { capital, count, list } from "../../words.js";
import { totalOf } from "../payments.js";
import { scoreDecides } from "../sides.js";
import { tally } from "../tally.js";
import { CAUSES, holdingName } from "./words.js";

/** @import { Schemas } from "../../../../api.js" */
/** @import { Scene } from "./table.js" */
/** @typedef {Schemas["PiquetLastDeal"]} Deal */

/** @type {Partial<Record<Schemas["PiquetCause"], string>>} */
const EXPLAINED = {
  repique: "A repique is 30 from the hand alone, before the other has scored.",
  pique: "A pique is 30 in hand and play, before the other has scored.",
  capot: "A capot is all twelve tricks.",
};

/** @param {string} words @param {string[]} cards */
const pictured = (words, cards) => h(".declared", h("p.small", words), cards.length > 0 && pictures(bySuit(cards)));

/** @param {Pick<Deal, "carte_blanche" | "contests">} deal @param {Scene} scene */
function declarations({ carte_blanche, contests }, { does }) {
  return [
    carte_blanche && pictured(`${does(carte_blanche.seat, "have")} carte blanche: no court card.`, carte_blanche.cards),
    contests.map(({ contest, winner, combinations }) =>
      pictured(
        winner == null
          ? `Nobody scores for ${CAUSES[contest]}.`
          : `${does(winner, "score")} for ${CAUSES[contest]}${combinations.length ? `: ${list(combinations.map(holdingName))}` : ""}.`,
        combinations.flatMap(({ cards }) => cards),
      ),
    ),
  ];
}

/** All that a player may look back on during the play. @param {Scene} scene */
export function cardsSeen(scene) {
  const { discards, left } = scene.view;
  return [
    declarations(scene.view, scene),
    pictured("You discarded these.", discards),
    left.length > 0 && pictured("You left these on top of the stock, for the dealer to draw first.", left),
  ];
}

/** @param {Deal} deal @param {Scene} scene */
export function summary(deal, scene) {
  const { awards, points, tricks, winner, scores } = deal;
  const seats = [scene.near, 1 - scene.near];
  const both = (/** @type {number[]} */ figures) =>
    seats.map((seat) => `${scene.name(seat)} ${figures[seat]}`).join(", ");
  const scored = Object.entries(CAUSES).filter(([cause]) => awards.some((award) => award.cause === cause));
  /** @type {[string, ...number[]][]} */
  const rows = scored.map(([cause, words]) => [
    capital(words.replace(/^a /, "")) +
      (cause === "cards" ? ` (${count(tricks[seats[0]], "trick")} to ${tricks[seats[1]]})` : ""),
    ...seats.map((seat) => awards.find((award) => award.seat === seat && award.cause === cause)?.points ?? 0),
  ]);
  const notes = [...awards.map(({ cause }) => EXPLAINED[cause]), `The score: ${both(scores)}.`, ending(deal, scene)];
  return {
    title: winner == null ? both(points) : `${scene.does(winner, "win")}, ${scores[winner]} to ${scores[1 - winner]}`,
    body: [
      tally(seats.map(scene.whom), rows, ["This deal", ...seats.map((seat) => points[seat])]),
      h("p.small", notes.filter(Boolean).join(" ")),
      declarations(deal, scene),
    ],
  };
}

/** @param {Deal} deal @param {Scene} scene */
function ending(deal, scene) {
  const { winner, scores, value, rubiconed, lurch } = deal;
  if (winner == null) return;
  const isPaid = !scoreDecides(scene);
  if (value == null)
    return `The game ends the moment that 100 is reached.${lurch && isPaid ? " A loser with under 50 is lurched, and pays double." : ""}`;
  if (!isPaid) return;
  const [won, lost] = [scores[winner], scores[1 - winner]];
  const rule = rubiconed
    ? `The loser is rubiconed, being under 100, so the scores are added: 100 + ${won} + ${lost}`
    : `The match is worth 100 and the difference: 100 + ${won} − ${lost}`;
  const most = value > 1000 ? ", since ten stakes is the most that is paid" : "";
  return `${rule} is ${value}. At ${scene.sum(scene.stake)} a hundred that pays ${totalOf(deal.payments)}${most}.`;
}
