/** What Cassino shares with modern Casino: the seats, the cards in the middle, the story and the count. */
import { pictures, pile } from "../../cards/card.js";
import { byRank, theCards } from "../../cards/names.js";
import { h } from "../../dom.js";
import { count } from "../../words.js";
import { giveUp, handAt } from "../hands.js";
import { partnerTag, scoreDecides } from "../sides.js";
import { tally } from "../tally.js";

/** @import { Schemas } from "../../../../api.js" */
/** @import { EventOf, SceneOf } from "../../../../table.js" */
/** @import { Look } from "../../cards/card.js" */
/** @import { Child } from "../../dom.js" */
/** @typedef {{ taking?: { seat: number, cards: string[] } }} Staged A capture, before it is gathered. */
/** @typedef {SceneOf<"Cassino" | "ModernCasino", Staged>} Scene */
/** @typedef {EventOf<"Cassino" | "ModernCasino">} Event */

export const STYLES = import.meta.resolve("./table.css");
/** The cards in the middle change their size only when they pass one of these numbers. */
const ROOM_FOR = [6, 9, 12, 20, 30, 40, 52];

/** What a card scores by itself, for its ribbon. @param {string} code */
export const prizeOn = (code) =>
  code === "TD" ? "2 points" : code === "2S" || code[0] === "A" ? "1 point" : undefined;

/** A rough worth, by which the fullest capture is offered first. @param {string[]} take */
const worth = (take) =>
  take.reduce(
    (sum, code) =>
      sum + 1 + (code[1] === "S" ? 0.5 : 0) + (code === "TD" ? 8 : code === "2S" || code[0] === "A" ? 4 : 0),
    0,
  );

/** Every set that a card is listed as taking, the richest first. @param {Pick<Scene, "legal">} scene @param {string | undefined} code */
export const captures = ({ legal }, code) =>
  legal
    .flatMap((move) => (move.type === "capture" && move.card === code ? [move.take] : []))
    .sort((a, b) => worth(b) - worth(a));

/** @param {Scene["view"]} view @param {number} seat */
const sideOf = (view, seat) => view.piles.findIndex(({ seats }) => seats.includes(seat));

/** @param {Scene} scene @param {number} seat @param {(card: string) => Look} look */
export function seatWithPile(scene, seat, look) {
  const { view } = scene;
  const side = sideOf(view, seat);
  const { size, sweeps, seats } = view.piles[side];
  const hand = scene.viewOf(seat)?.hand;
  const keepsPile = seat === (seats.includes(scene.near) ? scene.near : seats[0]);
  return {
    cards: handAt(scene, seat, { cards: hand && byRank(hand), size: view.hand_sizes[seat], look }, prizeOn),
    beside: keepsPile && pile(size, `${size} taken`, `pile-${side}`),
    score: count(scene.scores[seat], "point"),
    tags: [partnerTag(scene, seat), keepsPile && sweeps > 0 && count(sweeps, "sweep")],
  };
}

/** How a card in the middle looks, picks apart. @param {Scene["view"]} view @param {string} code @returns {Look} */
export function lying(view, code) {
  const taker = view.taking?.cards.includes(code) ? view.taking.seat : undefined;
  return {
    note: prizeOn(code),
    from: view.last_play?.card === code ? `seat-${view.last_play.seat}` : undefined,
    ...(taker !== undefined && { lit: true, to: `pile-${sideOf(view, taker)}` }),
  };
}

/** @param {Scene["view"]} view @param {Child[]} things @param {number} width Of them all, in cards. */
export const middle = (view, things, width) => [
  pile(view.stock, `${view.stock} to deal`, "stock"),
  h(
    ".layout",
    { vars: { count: ROOM_FOR.find((room) => room >= width) ?? width }, role: "group", "aria-label": "On the table" },
    things.length ? things : h("p.printed", "The table is swept"),
  ),
];

/** @param {Event} event @param {Scene} scene @param {string} name How the game spells its two prizes. */
export function tellPlay(event, { does, whom }, name) {
  switch (event.type) {
    case "dealt":
      return event.last_cards ? { line: `Last cards for ${whom(event.seat)}.`, call: "Last cards!" } : undefined;
    case "table_laid":
      return { line: `On the table lie ${theCards(event.cards)}.` };
    case "trailed":
      return { line: `${does(event.seat, "trail")} ${theCards([event.card])}.` };
    case "captured": {
      const won = [event.card, ...event.take];
      const prize = won.includes("TD") ? `Great ${name}!` : won.includes("2S") ? `Little ${name}!` : undefined;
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
}

/** @param {Scene["view"]} view @param {Event} event */
export function stagePlay(view, event) {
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
}

/** The round points of each side. @param {string[]} names @param {Schemas["CassinoTally"][]} tallies
 * @param {{ name: string, sweeps: boolean }} game */
export function roundPoints(names, tallies, { name, sweeps }) {
  /** @param {Child} label @param {(tally: Schemas["CassinoTally"]) => number} points @returns {[Child, ...number[]]} */
  const row = (label, points) => [label, ...tallies.map(points)];
  const most = (/** @type {"cards" | "spades"} */ kind) => [
    `Most ${kind} `,
    h("span.muted.small", `(${tallies.map((it) => it[kind]).join(" to ")})`),
  ];
  const prize = (/** @type {string} */ size, /** @type {string} */ code) =>
    h(".row.inset", `${size} ${name}`, pictures([code]));
  return tally(
    names,
    [
      row(most("cards"), (it) => 3 * Number(it.most_cards)),
      row(most("spades"), (it) => Number(it.most_spades)),
      row(prize("Great", "TD"), (it) => 2 * Number(it.great_cassino)),
      row(prize("Little", "2S"), (it) => Number(it.little_cassino)),
      row("Aces", (it) => it.aces),
      ...(sweeps ? [row("Sweeps", (it) => it.sweeps)] : []),
    ],
    row("This deal", (it) => it.points),
  );
}

/** @param {Schemas["CassinoLastDeal" | "ModernCasinoLastDeal"]} deal @param {string[]} names @param {Scene} scene */
export function gameSoFar({ sides, scores, lurched }, names, scene) {
  const game = sides.map(({ seats }, side) => `${names[side]} ${scores[seats[0]]}`).join(", ");
  const paysDouble = lurched.length > 0 && !scoreDecides(scene);
  const lurch = paysDouble ? " To lose with under half the game is a lurch, and pays double." : "";
  return `The game, to ${scene.view.target}: ${game}.${lurch}`;
}
