/** Modern Casino: pick cards in the hand and on the table, in any order, and be offered what they can do. */
import { card, spread } from "../../cards/card.js";
import { byRank, theCards } from "../../cards/names.js";
import { h } from "../../dom.js";
import { capital, count } from "../../words.js";
import { gameSoFar, lying, middle, roundPoints, STYLES, seatWithPile, stagePlay, tellPlay } from "../cassino/common.js";
import { sideDoes, sideName } from "../sides.js";
import { buildName, turn, valueCalled } from "./turn.js";

/** @import { Schemas } from "../../../../api.js" */
/** @import { SceneOf, TableOf } from "../../../../table.js" */
/** @import { Staged } from "../cassino/common.js" */
/** @typedef {SceneOf<"ModernCasino", Staged>} Scene */
/** @typedef {Schemas["ModernCasinoBuild"]} Build */

/** How much of each card in a build shows, as table.css lays them. */
const FAN = 0.5;

/** The cards on the table that some listed move would use with all that is picked. @param {Scene} scene */
function helpful({ legal, choice: { card, cards = [] } }) {
  if (!card && !cards.length) return new Set();
  const uses = legal
    .filter((move) => !card || move.card === card)
    .map((move) => (move.type === "capture" ? move.take : move.type === "build" ? move.with : []));
  return new Set(uses.filter((used) => cards.every((code) => used.includes(code))).flat());
}

/** How a loose card, or all the cards of a build, may be picked. @param {Scene} scene */
function picker(scene) {
  const { view, legal, choice, choose } = scene;
  const [chosen, helps] = [choice.cards ?? [], helpful(scene)];
  return (/** @type {string[]} */ cards) => {
    if (!legal.length) return {};
    const picked = chosen.includes(cards[0]);
    const then = picked ? chosen.filter((code) => !cards.includes(code)) : [...chosen, ...cards];
    const lit = !picked && helps.has(cards[0]);
    // A list that was cut cannot show that a card is of no use.
    const dim = Boolean(choice.card) && !picked && !lit && !view.legal_cut;
    return { picked, lit, dim, pick: () => choose({ ...choice, cards: then }) };
  };
}

/** A build is one button, since it is never split. @param {Scene} scene @param {Build} build @param {ReturnType<ReturnType<typeof picker>>} look */
function buildAt({ view, seat, name }, build, { pick, picked, lit, dim }) {
  const cards = byRank(build.cards).reverse();
  return h(
    "button.build",
    {
      key: cards.join(),
      type: "button",
      is: { playable: pick, picked, lit, dim, own: build.owner === seat },
      onclick: pick,
      "aria-disabled": !pick,
      "aria-pressed": picked,
    },
    h("span.worth", h("b", valueCalled(build)), " ", build.owner === seat ? "yours" : name(build.owner)),
    h("span.unseen", `, a ${build.multiple ? "multiple " : ""}build: `),
    spread(cards.map((code) => card(code, { ...lying(view, code), note: undefined }))),
  );
}

/** @type {TableOf<"ModernCasino", Staged>} */
export const table = {
  keepsScore: true,
  styles: [STYLES, import.meta.resolve("./table.css")],
  tips: ({ variant, sweeps }) => [
    `Pick a card of yours and cards on the table. A nine takes nines, and groups that add up to nine. ${variant === "royal" ? "Courts count 11 to 13, and an ace takes 1 or 14." : "A court card takes one of its rank."}`,
    "Or build: put a three on a six, and take both later with your nine, unless another player does first. With a build of your own you may not trail.",
    `Most cards scores 3, the ten of diamonds 2, and most spades, the two of spades${sweeps ? ", each ace and each sweep" : " and each ace"} 1.`,
  ],

  facts: ({ view }) => [
    `Deal ${view.deal + 1}`,
    `Game is ${count(view.target, "point")}`,
    view.last_cards.length ? "Last cards" : view.variant === "royal" && "J 11, Q 12, K 13, A 1 or 14",
  ],

  seat(scene, seat) {
    const { legal, choice, choose } = scene;
    return seatWithPile(scene, seat, (code) => {
      const picked = choice.card === code;
      // Even a card with no move may be picked, to learn why.
      return { picked, pick: legal.length ? () => choose(picked ? {} : { ...choice, card: code }) : undefined };
    });
  },

  centre(scene) {
    const { view } = scene;
    const look = picker(scene);
    const widths = view.builds.map(({ cards }) => 1 + FAN * (cards.length - 1));
    // Builds come first, so that only they can leave a gap at the end of a row.
    const width = widths.reduce((sum, width) => sum + Math.ceil(width), view.table.length);
    return middle(
      view,
      [
        ...view.builds.map((build) => buildAt(scene, build, look(build.cards))),
        ...view.table.map((code) => card(code, { button: true, ...lying(view, code), ...look([code]) })),
      ],
      width,
    );
  },

  turn,

  tell(event, scene) {
    if (event.type !== "built") return tellPlay(event, scene, "casino");
    const { seat, build, was } = event;
    const played = theCards([event.card]);
    const what =
      was == null
        ? `${scene.does(seat, "build")} ${buildName(build)}, with ${played} on ${theCards(event.with)}`
        : was === build.value
          ? `${scene.does(seat, "add")} ${played} to the build of ${was}`
          : `${scene.does(seat, "raise")} the build of ${was} to ${build.value} with ${played}`;
    const now = was == null ? "" : `. It is now ${theCards(build.cards)}`;
    return { line: `${what}${now}.`, call: `Building ${buildName(build)}.` };
  },

  stage({ view }, event) {
    if (event.type === "table_cleared") view.builds = [];
    return stagePlay(view, event);
  },

  summary(deal, scene) {
    const { sides, scores, winners } = deal;
    const names = sides.map(({ seats }) => sideName(scene, seats));
    const level = !winners.length && Math.max(...scores) >= scene.view.target;
    return {
      title: winners.length
        ? `${sideDoes(scene, winners, "win")} the game`
        : sides.map(({ tally }, side) => `${capital(names[side])} ${tally.points}`).join(", "),
      body: [
        roundPoints(
          names,
          sides.map(({ tally }) => tally),
          { name: "casino", sweeps: scene.view.sweeps },
        ),
        h(
          "p.small",
          "Every side scores its own points. ",
          gameSoFar(deal, names, scene),
          level && " The leaders are level, so there is another deal.",
        ),
      ],
    };
  },
};
