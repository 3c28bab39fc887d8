/** Whist: tricks, trumps, honours and the rubber. */
import { card, pictures } from "../../cards/card.js";
import { suitSign } from "../../cards/face.js";
import { bySuit, SUITS, theCards } from "../../cards/names.js";
import { button, grid } from "../../controls.js";
import { h } from "../../dom.js";
import { capital } from "../../words.js";
import { handAt, playing } from "../hands.js";
import { partnerTag, scoreDecides, sideName } from "../sides.js";
import { tally } from "../tally.js";
import { lastTrick, stageTrick, tellTrick, trick, trickPrompt } from "../tricks.js";

/** @import { Schemas } from "../../../../api.js" */
/** @import { EventOf, GameTable, Scene as AnyScene } from "../../../../table.js" */
/** @typedef {import("../tricks.js").Staged} Staged  */
/** @typedef {Schemas["WhistView" | "WhistNamedTrumpsView"] & Staged} View */
/** @typedef {AnyScene<View, Schemas["WhistMove"]>} Scene */

/** @type {Record<string, number>} */
const BUY_INS = { long: 5, short: 8, tricks: 1 };
const WORTHS = ["", "a single", "a double", "a treble"];

/** @type {GameTable<View, Schemas["WhistMove"], EventOf<"Whist">, Schemas["WhistLastDeal"]>} */
export const table = {
  keepsScore: true,
  buyIn: ({ options }) => BUY_INS[String(options.variant)],
  payments: { rubber: { paid: "The rubber", why: "for the rubber" } },
  tips: ({ variant }) => [
    "You and the player opposite are partners. Follow the suit that is led if you can.",
    "The highest trump takes the trick, or else the highest card of the suit led. Aces are high.",
    variant === "tricks"
      ? "Every trick counts, and the side with more at the end wins. There are no honours."
      : "Each trick over six scores a point. Three of the top four trumps, the honours, score 2; all four score 4.",
  ],

  facts: ({ view }) => [
    `Deal ${view.deal + 1}${view.deals ? ` of ${view.deals}` : ""}`,
    ["Trumps: ", h("span.chip", suitSign(view.trumps)), ` ${SUITS[view.trumps]}`],
    view.variant === "tricks" ? `${view.target} tricks win` : `${view.target} points make game`,
  ],

  seat(scene, seat) {
    const { view } = scene;
    const hand = scene.viewOf(seat)?.hand;
    const honour = (/** @type {string} */ code) =>
      view.variant !== "tricks" && code[1] === view.trumps && "AKQJ".includes(code[0]) ? "honour" : undefined;
    return {
      cards: handAt(
        scene,
        seat,
        { cards: hand && bySuit(hand, view.trumps), size: view.hand_sizes[seat], look: playing(scene) },
        honour,
      ),
      tags: [partnerTag(scene, seat)],
    };
  },

  centre(scene) {
    const { view, near, scores } = scene;
    const sides = [near % 2, 1 - (near % 2)];
    const heads = scene.seat === null ? sides.map((side) => `Seats ${side + 1}, ${side + 3}`) : ["We", "They"];
    const rows = [
      ["Tricks", ...sides.map((side) => h("b", view.tricks[side] + view.tricks[side + 2]))],
      [view.variant === "tricks" ? "In all" : "Points", ...sides.map((side) => scores[side])],
      ...(view.rubber
        ? [["Games", ...sides.map((side) => view.games.filter((game) => game.side === side).length)]]
        : []),
    ];
    const turnUp = "turn_up" in view && [card(view.turn_up, { still: true }), h("span.caption", "Turned up")];
    return [
      h(".aside.marker", grid(["", ...heads], rows)),
      trick(scene),
      view.last_trick ? lastTrick(scene) : h(".aside", turnUp),
    ];
  },

  turn(scene) {
    const prompt = trickPrompt(scene, SUITS[scene.view.trick[0]?.card[1]]);
    const call = scene.legal.find(({ type }) => type === "call");
    if (!call) return { prompt };
    return {
      prompt: scene.choice.card
        ? prompt
        : "With two honours at eight you may call: a third in your partner’s hand wins the game. Or play a card.",
      actions: button("Call: “Can you one?”", () => scene.play(call), ".gilt"),
    };
  },

  tell(event, scene) {
    switch (event.type) {
      case "turn_up":
        return {
          line: `${scene.does(event.seat, "turn")} up ${theCards([event.card])}: ${SUITS[event.card[1]]} are trumps.`,
        };
      case "trumps_named":
        return { line: `${capital(SUITS[event.trumps])} are trumps.` };
      case "called":
        return {
          line: `${scene.does(event.seat, "call")} for honours, ${event.honours.length ? `and the side shows ${theCards(event.honours)}` : "in vain"}.`,
          call: "Can you one?",
        };
      case "played":
      case "trick_won":
        return tellTrick(event, scene);
    }
  },

  stage: ({ view }, event) =>
    event.type === "played" || event.type === "trick_won" ? stageTrick(view, event) : undefined,

  summary(deal, scene) {
    const { sides, caller, game, stakes } = deal;
    const names = sides.map(({ seats }) => sideName(scene, seats));
    const ahead = sides[0].tricks > sides[1].tricks ? 0 : 1;
    if (scene.view.variant === "tricks") return tricksTaken(deal, names, ahead, scene);
    const prize = stakes != null && scene.view.rubber ? "the rubber" : "the game";
    const uncounted = sides.some((side) => side.honours.length > 2 && !side.honour_points);
    const why = game
      ? "The game was won before the honours could be counted."
      : "A side one point short of game scores no honours.";
    return {
      title: game
        ? `${names[game.side]} win ${prize}${caller == null ? "" : " by calling honours"}`
        : `${names[ahead]} take ${sides[ahead].tricks} tricks`,
      body: [
        tally(
          names,
          [
            ["Before this deal", ...sides.map((side) => side.score - side.trick_points - side.honour_points)],
            [`Tricks over six (${sides[0].tricks} to ${sides[1].tricks})`, ...sides.map((side) => side.trick_points)],
            ["Honours: 2 for three, 4 for four", ...sides.map((side) => side.honour_points)],
          ],
          [`Score, to ${scene.view.target}`, ...sides.map((side) => side.score)],
        ),
        sides.map(
          ({ honours }, side) =>
            honours.length > 2 &&
            h(".scored", pictures(honours), h("p.small", `Honours held by ${names[side]}. `, uncounted && why)),
        ),
        gamesWon(deal, names, scene),
      ],
    };
  },
};

/** The sheet of the variant that counts nothing else.
 * @param {Schemas["WhistLastDeal"]} deal @param {string[]} names @param {number} ahead @param {Scene} scene */
function tricksTaken({ deal, sides, game }, names, ahead, scene) {
  const level = !game && deal + 1 === scene.view.deals;
  return {
    title: game
      ? `${names[game.side]} win, by ${sides[game.side].score} tricks to ${sides[1 - game.side].score}`
      : level
        ? `Level, at ${sides[0].score} tricks each`
        : `${names[ahead]} take ${sides[ahead].tricks} tricks`,
    body: [
      deal > 0 &&
        tally(
          names,
          [
            ["Before this deal", ...sides.map((side) => side.score - side.tricks)],
            ["This deal", ...sides.map((side) => side.tricks)],
          ],
          ["Tricks in all", ...sides.map((side) => side.score)],
        ),
      !scoreDecides(scene) &&
        h(
          "p.small",
          level ? "Neither side has more, so nobody pays." : "The side with fewer tricks at the end pays a stake each.",
        ),
    ],
  };
}

/** The games so far; once they are paid for, how they add up. @param {Schemas["WhistLastDeal"]} deal @param {string[]} names @param {Scene} scene */
function gamesWon({ games, game, stakes }, names, scene) {
  const told = games.map(({ side, worth }) => `${WORTHS[worth]} to ${names[side]}`);
  if (stakes == null || !game || scoreDecides(scene))
    return games.length > 0 && h("p.small", `Games so far: ${told.join("; ")}.`);
  const worths = games.map(({ side, worth }) => (side === game.side ? worth : -worth));
  /** @type {[string, number][]} */
  const rows = told.map((words, index) => [capital(words), worths[index]]);
  if (scene.view.rubber) rows.push(["For the rubber itself", worths.reduce((left, worth) => left - worth, stakes)]);
  return tally(["Stakes"], rows, [`Each loser pays, at ${scene.sum(scene.stake)} a stake`, stakes]);
}
