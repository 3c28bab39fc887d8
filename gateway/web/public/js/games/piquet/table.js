/** Piquet: the exchange, the three contests called aloud, and twelve tricks. */
import { showDialog } from "../../attention.js";
import { card, pile, spread } from "../../cards/card.js";
import { bySuit, SUITS, theCards } from "../../cards/names.js";
import { button, grid } from "../../controls.js";
import { h } from "../../dom.js";
import { capital, count, list } from "../../words.js";
import { changing, handAt, playing } from "../hands.js";
import { lastTrick, stageTrick, tellTrick, trick, trickPrompt } from "../tricks.js";
import { cardsSeen, summary } from "./sheets.js";
import { CAUSES, holdingName } from "./words.js";

/** @import { Schemas } from "../../../../api.js" */
/** @import { SceneOf, TableOf } from "../../../../table.js" */
/** @typedef {import("../tricks.js").Staged & { called?: { seat?: number, words: string, cards: string[] } }} Staged */
/** @typedef {SceneOf<"Piquet", Staged>} Scene */

const CONTESTS = { point: "the longest suit", sequence: "three or more in a row", set: "three or four alike, tens up" };
/** The ones and twos of the play, which the score shows and the account leaves out. @type {Schemas["PiquetCause"][]} */
const ROUTINE = ["lead", "trick"];
/** @type {Schemas["PiquetCause"][]} */
const FEATS = ["carte_blanche", "repique", "pique", "capot"];

/** The three contests, with what the player holds towards each. @param {Scene} scene */
function ladder({ view, seat }) {
  return h(
    "dl.ladder",
    Object.entries(CONTESTS).map(([contest, meaning]) => {
      const held = view.combinations.filter((combination) => combination.contest === contest);
      const words = held.length > 2 ? `${holdingName(held[0])}, and more` : list(held.map(holdingName));
      return h("div", h("dt", capital(contest)), h("dd", seat === null ? meaning : words || `none (${meaning})`));
    }),
  );
}

/** @param {Scene} scene */
function marker({ view, near, seat }) {
  const seats = [near, 1 - near];
  const points = (/** @type {number} */ seat) =>
    view.awards.reduce((sum, award) => sum + (award.seat === seat ? award.points : 0), 0);
  return h(
    ".aside.marker",
    grid(
      ["", ...(seat === null ? ["Near", "Far"] : ["You", "They"])],
      [
        ["Tricks", ...seats.map((seat) => h("b", view.tricks[seat]))],
        ["Deal", ...seats.map(points)],
      ],
    ),
  );
}

/** @type {TableOf<"Piquet", Staged>} */
export const table = {
  keepsScore: true,
  styles: [import.meta.resolve("./table.css")],
  buyIn: ({ options }) => (options.variant === "rubicon" ? 10 : undefined),
  payments: { partie: { paid: "The match", why: "for the match" } },
  tips: ({ target }) => [
    "First change some cards. Keep your longest suit, cards in a row, and three or four of a rank from tens up.",
    "Those three holdings are then compared, and only the better of each scores. This is done for you.",
    `Then follow suit, with no trumps. Each lead scores 1, as does beating one, and most tricks 10. ${target ? "The first to 100 wins." : "Six deals make the match."}`,
  ],

  facts: ({ view }) => [
    `Deal ${view.deal + 1}${view.deals ? ` of ${view.deals}` : ""}`,
    view.target ? `${view.target} points make game` : "Under 100 is rubiconed",
    "No trumps",
  ],

  seat(scene, seat) {
    const { view } = scene;
    const hand = scene.viewOf(seat)?.hand;
    const look = view.phase === "exchange" ? changing(scene, view.most_discards) : playing(scene);
    const isNew = (/** @type {string} */ code) =>
      seat === scene.seat && !view.last_trick && view.drawn.includes(code) ? "drawn" : undefined;
    return {
      cards: handAt(scene, seat, { cards: hand && bySuit(hand), size: view.hand_sizes[seat], look }, isNew),
      score: count(scene.scores[seat], "point"),
      tags: [seat !== view.dealer && "elder", view.exchanged[seat] > 0 && `drew ${view.exchanged[seat]}`],
    };
  },

  centre(scene) {
    const { view } = scene;
    if (view.called) {
      const { seat, words, cards } = view.called;
      const shown = bySuit(cards).map((code) => card(code, { still: true }));
      const whose = seat === undefined ? "" : `${scene.name(seat)}: `;
      return h(".called", shown.length > 0 && spread(shown, "hand"), h("p.printed", capital(`${whose}${words}`)));
    }
    if (view.phase === "exchange") return [pile(view.stock, `Stock: ${view.stock}`, "stock"), ladder(scene)];
    return [marker(scene), trick(scene), lastTrick(scene)];
  },

  turn(scene) {
    const { view, play } = scene;
    if (view.phase !== "exchange") {
      return {
        prompt: trickPrompt(scene, SUITS[view.trick[0]?.card[1]]),
        actions: button("Cards seen", () => showDialog("Cards seen in this deal", cardsSeen(scene))),
      };
    }
    const cards = scene.choice.cards ?? [];
    const full = cards.length === view.most_discards;
    return {
      prompt: full
        ? `${view.most_discards} is the most that you may change. Put one back to pick another.`
        : `Pick 1 to ${view.most_discards} cards to discard. You draw as many from the stock.`,
      actions: cards.length
        ? button(`Change ${count(cards.length, "card")}`, () => play({ type: "discard", cards }), ".gilt")
        : button("Change cards", null, ".gilt"),
    };
  },

  tell(event, scene) {
    const { does } = scene;
    switch (event.type) {
      case "discarded":
        return { line: `${does(event.seat, "change")} ${count(event.count, "card")}.` };
      case "drew":
        return {
          line: `You draw ${theCards(event.cards)}${event.left.length ? `, and leave ${theCards(event.left)}` : ""}.`,
        };
      case "blanche_shown":
        return { line: `${does(event.seat, "show")} the carte blanche: ${theCards(event.cards)}.` };
      case "contested":
        return event.winner == null ? { line: `Nobody scores for ${CAUSES[event.contest]}.` } : undefined;
      case "shown": {
        const holdings = list(event.combinations.map(holdingName));
        return { line: `${does(event.seat, "declare")} ${holdings}.`, call: `${capital(holdings)}.` };
      }
      case "scored":
        if (ROUTINE.includes(event.cause)) return;
        return {
          line: `${does(event.seat, "score")} ${event.points} for ${CAUSES[event.cause]}, making ${event.score}.`,
          call: FEATS.includes(event.cause) ? `${capital(CAUSES[event.cause])}!` : undefined,
        };
      case "played":
      case "trick_won":
        return tellTrick(event, scene);
    }
  },

  stage({ view, scores }, event) {
    const before = view.called;
    view.called = undefined;
    switch (event.type) {
      case "drew":
        view.hand = [...view.hand.filter((code) => !event.discards.includes(code)), ...event.cards];
        view.drawn = event.cards;
        return;
      case "discarded":
        view.exchanged[event.seat] = event.count;
        view.stock -= event.count;
        return;
      case "blanche_shown":
        view.called = { seat: event.seat, words: "carte blanche", cards: event.cards };
        return 2600;
      case "contested":
        if (event.winner != null) return;
        view.called = { words: `nobody scores for ${CAUSES[event.contest]}`, cards: [] };
        return 1000;
      case "shown": {
        const cards = event.combinations.flatMap(({ cards }) => cards);
        view.called = { seat: event.seat, words: list(event.combinations.map(holdingName)), cards };
        return cards.length ? 1800 : 1200;
      }
      case "scored":
        scores[event.seat] = event.score;
        view.awards.push(event);
        if (ROUTINE.includes(event.cause) || event.cause === "last_trick") return;
        view.called = {
          seat: event.seat,
          words: `${event.points} for ${CAUSES[event.cause]}`,
          cards: event.cause in CONTESTS && before?.seat === event.seat ? before.cards : [],
        };
        return FEATS.includes(event.cause) ? 1800 : 1000;
      case "played":
      case "trick_won":
        return stageTrick(view, event);
    }
  },

  summary,
};
