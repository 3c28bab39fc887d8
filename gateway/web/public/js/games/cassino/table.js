/** Cassino: pick a card, see what it can take, and pick the capture. */
import { card, pictures, pile } from "../../cards/card.js";
import { byRank, cardName, pips, rankName, sameCards, theCards } from "../../cards/names.js";
import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { count, list } from "../../words.js";
import { giveUp, handAt, picking, toggled } from "../hands.js";
import { tally } from "../tally.js";
import { canTake, withinReach } from "./captures.js";

/** @import { Schemas } from "../../../../api.js" */
/** @import { SceneOf, TableOf } from "../../../../table.js" */
/** @import { Child } from "../../dom.js" */
/** @typedef {{ taking?: { seat: number, cards: string[] } }} Staged A capture, before it is gathered. */
/** @typedef {SceneOf<"Cassino", Staged>} Scene */

/** Every set that a card can take. @param {Scene} scene @param {string | undefined} code */
const captures = (scene, code) =>
  scene.legal.flatMap((move) => (move.type === "capture" && move.card === code ? [move.take] : []));

/** What a card scores by itself, for its ribbon. @param {string} code */
const prizeOn = (code) => (code === "TD" ? "2 points" : code === "2S" || code[0] === "A" ? "1 point" : undefined);

/** A rough worth, by which the fullest capture is offered first. @param {string[]} take */
const worth = (take) =>
  take.reduce(
    (sum, code) =>
      sum + 1 + (code[1] === "S" ? 0.5 : 0) + (code === "TD" ? 8 : code === "2S" || code[0] === "A" ? 4 : 0),
    0,
  );

/** @param {Scene["view"]} view @param {number} seat */
const sideOf = (view, seat) => view.piles.findIndex(({ seats }) => seats.includes(seat));

/** @type {TableOf<"Cassino", Staged>} */
export const table = {
  styles: [import.meta.resolve("./table.css")],
  tips: () => [
    "Play a card to take cards of its number, or groups that add up to it: a nine takes a five with a four.",
    "A court card takes only its own rank. If you take nothing, trail a card: it stays on the table.",
    "Most cards scores 3, the ten of diamonds 2, and most spades, the two of spades, each ace and each sweep 1.",
  ],

  facts: ({ view }) => [
    `Deal ${view.deal + 1}`,
    `Game is ${count(view.target, "point")}`,
    view.last_cards.length > 0 && "Last cards",
  ],

  seat(scene, seat) {
    const { view } = scene;
    const side = sideOf(view, seat);
    const { size, sweeps, seats } = view.piles[side];
    const hand = scene.viewOf(seat)?.hand;
    const best = (/** @type {string} */ code) => ({
      cards: captures(scene, code).sort((a, b) => worth(b) - worth(a))[0] ?? [],
    });
    const keepsPile = seat === (seats.includes(scene.near) ? scene.near : seats[0]);
    return {
      cards: handAt(
        scene,
        seat,
        {
          cards: hand && byRank(hand),
          size: view.hand_sizes[seat],
          look: picking(scene, best),
        },
        prizeOn,
      ),
      beside: keepsPile && pile(size, `${size} taken`, `pile-${side}`),
      score: count(scene.scores[seat], "point"),
      tags: [
        seat !== scene.seat && seats.includes(scene.seat ?? -1) && "partner",
        keepsPile && sweeps > 0 && count(sweeps, "sweep"),
      ],
    };
  },

  centre(scene) {
    const { view, choice } = scene;
    const takeable = new Set(captures(scene, choice.card).flat());
    const chosen = choice.cards ?? [];
    const cards = view.table.map((code) => {
      const from = view.last_play?.card === code ? `seat-${view.last_play.seat}` : undefined;
      if (view.taking?.cards.includes(code))
        return card(code, {
          button: true,
          lit: true,
          note: prizeOn(code),
          from,
          to: `pile-${sideOf(view, view.taking.seat)}`,
        });
      const free = takeable.has(code) || (view.legal_cut && takeable.size > 0 && withinReach(choice.card ?? "", code));
      const pick = free ? () => scene.choose({ ...choice, cards: toggled(chosen, code) }) : undefined;
      return card(code, {
        button: true,
        note: prizeOn(code),
        from,
        pick,
        lit: takeable.has(code),
        picked: free ? chosen.includes(code) : undefined,
        dim: takeable.size > 0 && !free,
      });
    });
    return [
      pile(view.stock, `${view.stock} to deal`, "stock"),
      h(
        ".layout",
        { is: { many: cards.length > 10, heaped: cards.length > 21 }, role: "group", "aria-label": "On the table" },
        cards.length ? cards : h("p.printed", "The table is swept"),
      ),
    ];
  },

  turn(scene) {
    const { card: code, cards: take = [] } = scene.choice;
    if (!code) return { prompt: "Pick a card from your hand to see what it can take." };
    const possible = captures(scene, code);
    const trail = button("Trail it", () => scene.play({ type: "trail", card: code }), possible.length ? "" : ".gilt");
    if (!possible.length)
      return {
        prompt: `The ${cardName(code)} takes nothing. Trail it, which leaves it on the table, or pick another.`,
        actions: trail,
      };
    const sound = possible.some((cards) => sameCards(cards, take)) || (scene.view.legal_cut && canTake(code, take));
    const label = take.length === scene.view.table.length ? "Sweep the table" : `Take ${count(take.length, "card")}`;
    const rule = "JQK".includes(code[0])
      ? `Pick a ${rankName(code)} on the table.`
      : `Pick cards on the table, in groups that each make ${pips(code)}.`;
    return {
      prompt: sound
        ? `Take the raised card${take.length > 1 ? "s" : ""}${possible.length > 1 ? ", or change your pick on the table" : ""}.`
        : rule,
      actions: [button(label, sound ? () => scene.play({ type: "capture", card: code, take }) : null, ".gilt"), trail],
    };
  },

  tell(event, { does, whom }) {
    switch (event.type) {
      case "dealt":
        return event.last_cards ? { line: `Last cards for ${whom(event.seat)}.`, call: "Last cards!" } : undefined;
      case "table_laid":
        return { line: `On the table lie ${theCards(event.cards)}.` };
      case "trailed":
        return { line: `${does(event.seat, "trail")} ${theCards([event.card])}.` };
      case "captured": {
        const prize = [event.card, ...event.take].includes("TD")
          ? "Great cassino!"
          : [event.card, ...event.take].includes("2S")
            ? "Little cassino!"
            : undefined;
        return {
          line: `${does(event.seat, "take")} ${theCards(event.take)} with ${theCards([event.card])}.${event.sweep ? " A sweep!" : ""}`,
          call: event.sweep ? "A sweep!" : prize,
        };
      }
      case "table_cleared":
        return event.seat == null || !event.cards.length
          ? undefined
          : { line: `What is left goes to ${whom(event.seat)}, who captured last.` };
    }
  },

  stage({ view }, event) {
    if (event.type === "trailed" || event.type === "captured") {
      giveUp(view, event);
      view.table.push(event.card);
      view.last_play = { take: [], sweep: false, ...event };
    }
    if (event.type === "captured") {
      view.taking = { seat: event.seat, cards: [event.card, ...event.take] };
      return 1000;
    }
    if (event.type !== "table_cleared" || event.seat == null) return;
    view.table = event.cards;
    view.taking = { seat: event.seat, cards: event.cards };
    return 1100;
  },

  summary({ sides, scores, lurched }, scene) {
    const names = sides.map(({ seats }) => list(seats.toSorted((a) => (a === scene.seat ? -1 : 0)).map(scene.whom)));
    const scorer = sides.find(({ scored }) => scored > 0);
    /** @param {Child} label @param {(tally: Schemas["CassinoTally"]) => number} points @returns {[Child, ...number[]]} */
    const row = (label, points) => [label, ...sides.map((side) => points(side.tally))];
    const most = (/** @type {"cards" | "spades"} */ kind) => [
      `Most ${kind} `,
      h("span.muted.small", `(${sides.map((side) => side.tally[kind]).join(" to ")})`),
    ];
    const prize = (/** @type {string} */ label, /** @type {string[]} */ cards) =>
      h(".row.inset", label, pictures(cards));
    const who =
      scorer &&
      (scorer.seats.length > 1 ? `${names[sides.indexOf(scorer)]} score` : scene.does(scorer.seats[0], "score"));
    const others = sides.reduce((sum, side) => sum + (side === scorer ? 0 : side.tally.points), 0);
    const margin = scorer
      ? `Only the best side scores, and only its lead over the rest: ${scorer.tally.points} less ${others} is ${scorer.scored}.`
      : "No side has more than all the rest together, so nobody scores.";
    const game = sides.map(({ seats }, side) => `${names[side]} ${scores[seats[0]]}`).join(", ");
    return {
      title: scorer ? `${who} ${scorer.scored}` : "Nobody scores",
      body: [
        tally(
          names,
          [
            row(most("cards"), (it) => 3 * Number(it.most_cards)),
            row(most("spades"), (it) => Number(it.most_spades)),
            row(prize("Great cassino", ["TD"]), (it) => 2 * Number(it.great_cassino)),
            row(prize("Little cassino", ["2S"]), (it) => Number(it.little_cassino)),
            row("Aces", (it) => it.aces),
            row("Sweeps", (it) => it.sweeps),
          ],
          row("This deal", (it) => it.points),
        ),
        h(
          "p.small",
          `${margin} The game, to ${scene.view.target}: ${game}.`,
          lurched.length > 0 && " To lose with under half the game is a lurch, and pays double.",
        ),
      ],
    };
  },
};
