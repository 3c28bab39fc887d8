/** Piquet's holdings and scores, by the names that its players call. */
import { ACE_HIGH, rankName, ranksName, SUITS } from "../../cards/names.js";

/** @import { Schemas } from "../../../../api.js" */

const SEQUENCES = ["tierce", "quart", "quint", "sixième", "septième", "huitième"];

/** In the order of scoring. @type {Record<Schemas["PiquetCause"], string>} */
export const CAUSES = {
  carte_blanche: "carte blanche",
  point: "the point",
  sequence: "sequences",
  set: "sets",
  repique: "a repique",
  lead: "leads",
  trick: "leads beaten",
  last_trick: "the last trick",
  pique: "a pique",
  cards: "the cards",
  capot: "a capot",
};

/** "five spades", "a tierce to the king" or "three aces". @param {Schemas["PiquetCombination"]} combination */
export function holdingName({ contest, size, rank, cards }) {
  const top = ACE_HIGH[rank - 2];
  if (contest === "point") return `${rankName(String(size))} ${SUITS[cards[0][1]]}`;
  if (contest === "set") return `${rankName(String(size))} ${ranksName(top)}`;
  return `a ${SEQUENCES[size - 3]} to the ${rankName(top)}`;
}
