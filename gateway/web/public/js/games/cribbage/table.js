/** Cribbage: the crib, the count to thirty-one, the peg board, and the show counted aloud. */
import { card, pictures, pile, spread } from "../../cards/card.js";
import { byRank, theCards } from "../../cards/names.js";
import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { capital, count, list } from "../../words.js";
import { giveUp, handAt, playing, roundFrom, toggled } from "../hands.js";
import { partnerTag, scoreDecides, sideDoes, sideName } from "../sides.js";
import { pegBoard } from "./peg-board.js";

/** @import { Schemas } from "../../../../api.js" */
/** @import { SceneOf, TableOf } from "../../../../table.js" */
/**
 * @typedef {object} Staged
 * @property {Schemas["CribbageShow"]} [show] The hand that is being counted, as far as the count has come.
 * @property {string[]} [scoring] The cards that make the points just called.
 */
/** @typedef {SceneOf<"Cribbage", Staged>} Scene */

const NUMBERS =
  "nothing one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );

/** @type {Record<Schemas["CribbageKind"], string>} */
const ITEMS = {
  three_for_last: "last",
  heels: "his heels",
  fifteen: "fifteen",
  thirty_one: "thirty-one",
  pair: "a pair",
  pair_royal: "a pair royal",
  double_pair_royal: "a double pair royal",
  run: "a run",
  last_card: "the go",
  flush: "a flush",
  nob: "his nob",
};

/** The near side's first. */
const PEGS = ["ivory", "red", "blue"];

/** The seats of each side, from the near one round. Four play as partners. @param {Scene} scene */
const sidesOf = ({ seats, near }) =>
  seats === 4
    ? roundFrom(near, 4)
        .slice(0, 2)
        .map((seat) => [seat, (seat + 2) % 4])
    : roundFrom(near, seats).map((seat) => [seat]);

/** "You 12, Mary 9". @param {Scene} scene @param {(side: number[]) => number} figure */
const bySide = (scene, figure) =>
  sidesOf(scene)
    .map((side) => `${capital(sideName(scene, side))} ${figure(side)}`)
    .join(", ");

/** How many cards each lays in the crib. @param {number} seats */
const forTheCrib = (seats) => (seats > 2 ? { size: 1, words: "a card" } : { size: 2, words: "two cards" });

/** @param {number} number */
const spoken = (number) => NUMBERS[number] ?? `twenty-${NUMBERS[number - 20]}`;

/** "Fifteen two, fifteen four, and a pair is six." @param {Schemas["CribbageShow"]} show */
function countedAloud({ items }) {
  let total = 0;
  const phrases = items.map(({ kind, points }, index) => {
    total += points;
    if (kind === "fifteen") return `fifteen ${spoken(total)}`;
    return `${index > 0 && index === items.length - 1 ? "and " : ""}${kind === "nob" ? "one for " : ""}${ITEMS[kind]}${kind === "nob" && !index ? "" : ` is ${spoken(total)}`}`;
  });
  return `${capital(phrases.join(", ") || "nothing at all")}.`;
}

/** @param {Schemas["CribbageShow"]} show @param {Scene} scene */
const showName = (show, scene) => `${capital(scene.whose(show.seat))} ${show.crib ? "crib" : "hand"}`;

/** A hand, and under it each thing that scores, in its own cards. @param {Schemas["CribbageShow"]} show @param {string} starter @param {Scene} scene */
function counted(show, starter, scene) {
  const items = show.items.map(({ kind, points, cards }) =>
    h(
      "li",
      pictures(byRank(cards), [starter]),
      h("span", `${capital(ITEMS[kind].replace(/^a /, ""))} `, h("b", points)),
    ),
  );
  return h(
    ".show",
    h(
      ".row.apart",
      h("b", `${showName(show, scene)}: ${show.points}`),
      pictures([...byRank(show.cards), starter], [starter]),
    ),
    items.length > 0 && h("ul.items", items),
  );
}

/** @type {TableOf<"Cribbage", Staged>} */
export const table = {
  keepsScore: true,
  styles: [import.meta.resolve("./table.css")],
  tips: ({ hand_sizes: { length } }) => [
    `Race ${length === 4 ? "with your partner " : ""}to the end of the board. First put ${forTheCrib(length).words} in the crib, an extra hand that counts for the dealer.`,
    "Then play in turn, adding up to 31 at most. Making 15 or 31, a pair or a run pegs points.",
    "Last, each hand is counted with the starter: 2 for each fifteen or pair, and 1 a card for runs and flushes.",
  ],

  facts: ({ view }) => [`Deal ${view.deal + 1}`, `${view.target} points make game`],

  seat(scene, seat) {
    const { view, choice } = scene;
    const hand = scene.viewOf(seat)?.hand;
    const chosen = choice.cards ?? [];
    const discarding = (/** @type {string} */ code) => ({
      picked: chosen.includes(code),
      to: "crib",
      pick: scene.legal.length
        ? () => scene.choose({ cards: toggled(chosen, code).slice(-forTheCrib(scene.seats).size) })
        : undefined,
    });
    return {
      cards: handAt(scene, seat, {
        cards: hand && byRank(hand),
        size: view.hand_sizes[seat],
        look: view.phase === "discard" ? discarding : playing(scene),
      }),
      beside: seat === view.dealer && pile(view.crib_size, "Crib", "crib"),
      score: count(scene.scores[seat], "point"),
      tags: [
        partnerTag(scene, seat) || `${PEGS[sidesOf(scene).findIndex((side) => side.includes(seat))]} pegs`,
        view.go.includes(seat) && "go",
      ],
    };
  },

  centre(scene) {
    const { view, scores } = scene;
    const players = sidesOf(scene)
      .map(([seat], side) => ({ score: scores[seat], behind: view.back_pegs[seat], colour: PEGS[side] }))
      .reverse();
    const marked = (/** @type {string} */ code) => ({ lit: view.scoring?.includes(code) });
    const starter = view.starter
      ? h(".pile", card(view.starter, marked(view.starter)), h("span.caption", "Starter"))
      : pile(40, "Pack", "stock");
    const cards = view.show
      ? view.show.cards.map((code) =>
          card(code, { ...marked(code), from: view.show?.crib ? "crib" : `seat-${view.show?.seat}` }),
        )
      : view.played
          .slice(view.count_from)
          .map(({ seat, card: code }) => card(code, { ...marked(code), from: `seat-${seat}`, to: `seat-${seat}` }));
    const [caption, total] = view.show ? [showName(view.show, scene), view.show.points] : ["Count", view.total];
    return [
      pegBoard(view.target, players, `The board: ${bySide(scene, ([seat]) => scores[seat])}`),
      h(
        ".count",
        starter,
        h(".run", spread(cards, "hand")),
        h(".plaque", { is: { idle: !view.starter } }, h("span.caption", caption), h("b.large", total)),
      ),
      h("p.printed.aloud", view.show && countedAloud(view.show)),
    ];
  },

  turn(scene) {
    const { view, choice } = scene;
    if (view.phase === "play") {
      return {
        prompt: choice.card
          ? `Touch ${theCards([choice.card])} again to play it.`
          : `Play a card. Making 15 or 31, a pair or a run scores; the count may not pass 31.`,
      };
    }
    const cards = choice.cards ?? [];
    const { size, words } = forTheCrib(scene.seats);
    const advice = sidesOf(scene)[0].includes(view.dealer) ? "It counts for you." : "It counts against you.";
    return {
      prompt: `Pick ${words} for ${scene.whose(view.dealer)} crib. ${advice}`,
      actions: button(
        size > 1 ? "Lay them away" : "Lay it away",
        cards.length === size ? () => scene.play({ type: "discard", cards }) : null,
        ".gilt",
      ),
    };
  },

  tell(event, scene) {
    const { does } = scene;
    switch (event.type) {
      case "discarded":
        return { line: `${does(event.seat, "lay")} ${forTheCrib(scene.seats).words} in the crib.` };
      case "starter":
        return { line: `The starter is ${theCards([event.card])}.` };
      case "played":
        return { line: `${does(event.seat, "play")} ${theCards([event.card])}: ${event.total}.` };
      case "go":
        return { line: `${does(event.seat, "cannot")} play.`, call: "Go." };
      case "new_count":
        return { line: "The count begins again." };
      case "pegged": {
        const words = `${spoken(event.item.points)} for ${ITEMS[event.item.kind]}`;
        return { line: `${does(event.seat, "peg")} ${words}.`, call: `${capital(words)}!` };
      }
      case "counted":
        return { line: `${showName(event.show, scene)}, ${theCards(event.show.cards)}. ${countedAloud(event.show)}` };
    }
  },

  *stage({ view, scores }, event) {
    /** @param {number} seat @param {number} score */
    const peg = (seat, score) => {
      for (const each of scores.length === 4 ? [seat, (seat + 2) % 4] : [seat])
        if (score > scores[each]) [view.back_pegs[each], scores[each]] = [scores[each], score];
    };
    view.scoring = [];
    switch (event.type) {
      case "played":
        giveUp(view, event);
        view.played.push(event);
        view.total = event.total;
        return;
      case "pegged":
        peg(event.seat, event.score);
        view.scoring = event.item.cards;
        yield 1100;
        return;
      case "counted":
        view.hand = view.hand.filter((code) => !event.show.cards.includes(code));
        if (!event.show.crib) view.hand_sizes[event.show.seat] = 0;
        for (const [place, item] of event.show.items.entries()) {
          const items = event.show.items.slice(0, place + 1);
          view.show = { ...event.show, items, points: items.reduce((sum, { points }) => sum + points, 0) };
          view.scoring = item.cards;
          yield 900;
        }
        peg(event.show.seat, event.score);
        view.show = event.show;
        view.scoring = event.show.items.flatMap(({ cards }) => cards);
        yield event.show.items.length ? 1000 : 1700;
    }
  },

  summary({ starter, pegged, shows, winner, lurch, scores }, scene) {
    const sides = sidesOf(scene);
    const winners = sides.find((side) => side.includes(winner ?? -1));
    const losing = list(sides.filter((side) => side !== winners).map(([seat]) => String(scores[seat])));
    const peggedBy = (/** @type {number[]} */ side) => side.reduce((sum, seat) => sum + pegged[seat], 0);
    return {
      title: winners
        ? `${sideDoes(scene, winners, "peg")} out${lurch ? ", with a lurch" : ""}: ${scores[winners[0]]} to ${losing}`
        : bySide(scene, ([seat]) => scores[seat]),
      body: [
        shows.map((show) => counted(show, starter, scene)),
        h(
          "p.small.muted",
          `Pegged before the show: ${bySide(scene, peggedBy)}.`,
          shows.length > 0 && " The ringed card is the starter.",
          winner != null &&
            shows.length <= scene.seats &&
            " The game ends the moment that it is reached, so the rest is not counted.",
          lurch && !scoreDecides(scene) && " A loser who is not half way is lurched, and pays double.",
        ),
      ],
    };
  },
};
