/** A knock-out's bracket. */
import { session } from "../../api/session.js";
import { peopleOf } from "../../api/tournaments.js";
import { panel } from "../../controls.js";
import { h } from "../../dom.js";
import { namesOf } from "../parts.js";
import { watchLink } from "./standings.js";

/** @import { Schemas, Tournament } from "../../../../api.js" */
/** @typedef {Schemas["KnockoutTie"]} Tie */

const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];
/** Of a round that is still to come. A larger one is left until it begins. */
const MOST_TIES_FORESEEN = 32;

/** @param {Tournament} tournament */
export function bracket(tournament) {
  if (!tournament.bracket.length) return null;
  const person = peopleOf(tournament);
  /** @param {Tie} tie @param {number} round */
  const box = ({ sides, winner, room }, round) => {
    const side = (/** @type {string[]} */ ids, /** @type {number} */ index) =>
      h(
        "span",
        { is: { won: winner === index, yours: ids.includes(session.me?.id ?? "") } },
        ids.length ? namesOf(ids.map(person)) : h("i.muted", round === 0 ? "a bye" : "to be decided"),
        winner === index && h("span.unseen", " (goes on)"),
      );
    return h("li", h(room ? "a.tie" : ".tie", { href: room && watchLink(tournament, room) }, sides.map(side)));
  };
  const columns = everyRound(tournament).map(
    (ties, round) =>
      ties.length > 0 &&
      h(
        "section",
        h("h3", LAST_ROUNDS[tournament.rounds - round - 1] ?? `Round ${round + 1}`),
        h(
          "ol",
          ties.map((tie) => box(tie, round)),
        ),
      ),
  );
  return panel("The draw", h(".bracket", { tabindex: 0, role: "group", "aria-label": "The bracket" }, columns));
}

/** Those to come too, with whoever is already through. @param {Tournament} tournament */
function everyRound({ bracket, rounds }) {
  const all = [...bracket];
  while (all.length < rounds) {
    const [before, count] = [all[all.length - 1], 2 ** (rounds - all.length - 1)];
    const through = (/** @type {Tie | undefined} */ tie) => tie?.sides[tie.winner ?? -1] ?? [];
    const tie = (/** @type {number} */ index) => ({
      sides: [through(before[2 * index]), through(before[2 * index + 1])],
      winner: null,
      room: null,
    });
    all.push(count > MOST_TIES_FORESEEN ? [] : [...Array(count).keys()].map(tie));
  }
  return all;
}
