/** Quadrille: the auction, the called king, matadors and the pool. */
import { card, dish, spread } from "../../cards/card.js";
import { suitSign } from "../../cards/face.js";
import { cardName, SUITS, theCards } from "../../cards/names.js";
import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { capital, count, plain } from "../../words.js";
import { handAt, playing } from "../hands.js";
import { lastTrick, stageTrick, tellTrick, trick, trickPrompt } from "../tricks.js";
import { summary } from "./summary.js";

/** @import { SceneOf, TableOf } from "../../../../table.js" */
/** @typedef {import("../tricks.js").Staged} Staged  */
/** @typedef {SceneOf<"Quadrille", Staged>} Scene */

/** What each contract undertakes. @type {Record<string, string>} */
const CONTRACTS = { ask_leave: "six tricks, with a friend", sans_prendre: "six tricks, alone", vole: "all ten, alone" };
const MATADORS = ["spadille", "manille", "basto"];

/** A suit from high to low, as a plain suit. @param {string} suit */
const plainOrder = (suit) => [...("SC".includes(suit) ? "KQJ765432" : "KQJA234567")].map((rank) => rank + suit);

/** The trumps from high to low. Until they are named, only the black aces are certain. @param {string | null | undefined} suit */
function trumpOrder(suit) {
  if (!suit) return ["AS", "AC"];
  const red = "HD".includes(suit);
  return [...new Set(["AS", (red ? "7" : "2") + suit, "AC", ...(red ? [`A${suit}`] : []), ...plainOrder(suit)])];
}

/** The ways to name the suit that the player is trying. @param {Scene} scene */
const namings = ({ legal, choice }) =>
  legal.filter((move) => move.type === "name").filter(({ trumps }) => trumps === choice.suit);

/** A card of the player's own finds no friend, so it comes last, is marked, and is asked about first.
 * @param {Scene} scene @param {ReturnType<typeof namings>} moves */
function callable({ view, choice, choose, play }, moves) {
  const isOwn = (/** @type {(typeof moves)[number]} */ { call }) => view.hand.includes(call ?? "");
  const cards = moves
    .toSorted((a, b) => Number(isOwn(a)) - Number(isOwn(b)))
    .map((move) =>
      card(move.call ?? null, {
        still: true,
        ...(isOwn(move)
          ? { note: "yours", dim: true, pick: () => choose({ ...choice, card: move.call ?? undefined }) }
          : { lit: true, pick: () => play(move) }),
      }),
    );
  return spread(cards);
}

/** @param {Scene} scene */
function naming(scene) {
  const { suit } = scene.choice;
  const suits = Object.keys(SUITS).map((each) =>
    button([suitSign(each), h("span.wide", capital(SUITS[each]))], () => scene.choose({ suit: each }), "", {
      "aria-pressed": each === suit,
      "aria-label": capital(SUITS[each]),
    }),
  );
  if (!suit)
    return {
      prompt: `${scene.view.forced ? "All passed, so your spadille must play. " : ""}Try a suit as trumps: your hand is sorted to match.`,
      actions: suits,
    };
  const moves = namings(scene);
  const own = moves.find(({ call }) => call && call === scene.choice.card);
  if (own?.call)
    return {
      prompt: `You hold ${theCards([own.call])} yourself. Call it, and you must win six tricks with no friend.`,
      actions: [
        button("Choose again", () => scene.choose({ suit })),
        button("Call it, and play alone", () => scene.play(own)),
      ],
    };
  if (moves[0].call)
    return {
      prompt: `With ${SUITS[suit]} as trumps, call a card from the middle. Whoever holds it is your secret friend.`,
      actions: suits,
    };
  return {
    prompt: `Play alone with ${SUITS[suit]} as trumps?`,
    actions: [suits, button("Name them", () => scene.play(moves[0]), ".gilt")],
  };
}

/** @type {TableOf<"Quadrille", Staged>} */
export const table = {
  styles: [import.meta.resolve("./table.css")],
  carriesPool: true,
  payments: {
    beast: { paid: "The beast, put in the pool", why: "as the beast" },
    codille: { paid: "Taken from the pool, by codille", why: "by codille" },
    matadors: { paid: "Matadors", why: "for matadors" },
    sans_prendre: { paid: "Sans prendre", why: "for the ombre’s playing alone" },
    vole: { paid: "The vole", why: "for the vole" },
  },
  tips: () => [
    "The highest bidder, the ombre, names trumps and must win six of the ten tricks. With a weak hand, pass.",
    "The black aces are always trumps. Your hand is sorted from best to worst: in red suits a two beats a six.",
    "Ask leave, and you call a king: whoever holds it is your secret friend. Follow suit if you can.",
  ],

  toTheRight: true,

  facts: ({ view }) => [
    `Deal ${view.deal + 1} of ${view.deals}`,
    view.trumps && ["Trumps: ", h("span.chip", suitSign(view.trumps)), ` ${SUITS[view.trumps]}`],
    view.ombre != null &&
      (view.vole_tried
        ? "Trying for the vole"
        : view.forced
          ? "Forced spadille"
          : capital(plain(view.bid?.contract ?? ""))),
    view.call && `Called: ${cardName(view.call)}`,
  ],

  seat(scene, seat) {
    const { view } = scene;
    const trumps = view.trumps ?? (seat === scene.seat ? scene.choice.suit : null);
    const top = trumpOrder(trumps);
    const order = [...top, ...[..."SHCD"].flatMap(plainOrder)];
    const cards = scene.viewOf(seat)?.hand.toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
    const note = (/** @type {string} */ code) =>
      code === "AC" ? "basto" : (MATADORS[top.indexOf(code)] ?? (top.includes(code) ? "trump" : undefined));
    const bidding = view.phase === "auction";
    return {
      cards: handAt(scene, seat, { cards, size: view.hand_sizes[seat], look: playing(scene) }, note),
      score: view.trumps ? count(view.tricks[seat], "trick") : undefined,
      tags: [
        view.ombre === seat && "ombre",
        view.friend === seat && (view.ombre === seat ? "alone" : view.friend_known ? "friend" : "secret friend"),
        bidding && view.bid?.seat === seat && plain(view.bid.contract),
        bidding && view.passed.includes(seat) && "passed",
      ],
    };
  },

  centre(scene) {
    const { view } = scene;
    const pool = h(".aside", dish(scene.pot, "Pool:", scene.unit));
    if (view.trumps) return [pool, trick(scene, true), lastTrick(scene)];
    const calls = namings(scene).filter(({ call }) => call);
    if (calls.length) return [pool, callable(scene, calls)];
    return [
      pool,
      h(
        "dl.ladder",
        Object.entries(CONTRACTS)
          .reverse()
          .map(([contract, meaning]) =>
            h(
              "div",
              { is: { held: contract === view.bid?.contract } },
              h("dt", capital(plain(contract))),
              h("dd", meaning),
            ),
          ),
      ),
    ];
  },

  turn(scene) {
    const { view, legal, play } = scene;
    if (view.phase === "naming") return naming(scene);
    if (view.phase === "choice") {
      return {
        prompt:
          "Your side has the first six tricks. Stop and win, or try for all ten and a premium, which you pay if you miss.",
        actions: [
          button("Stop", () => play({ type: "stop" }), ".gilt"),
          button("Try for the vole", () => play({ type: "vole" })),
        ],
      };
    }
    if (view.phase === "auction") {
      const actions = legal
        .toSorted((a) => (a.type === "bid" ? 0 : -1))
        .map((move) =>
          move.type === "bid"
            ? button(capital(plain(move.contract)), () => play(move), ".gilt")
            : button("Pass", () => play(move)),
        );
      return {
        prompt: "Bid for the right to name trumps, or pass. Black aces, kings and a long suit make a good hand.",
        actions,
      };
    }
    const led = view.trick[0]?.card ?? "";
    return { prompt: trickPrompt(scene, trumpOrder(view.trumps).includes(led) ? "trumps" : SUITS[led[1]]) };
  },

  tell(event, scene) {
    const { does } = scene;
    switch (event.type) {
      case "bid":
        return event.contract === "ask_leave"
          ? { line: `${does(event.seat, "ask")} leave.`, call: "I ask leave." }
          : {
              line: `${does(event.seat, "bid")} ${plain(event.contract)}.`,
              call: `${capital(plain(event.contract))}!`,
            };
      case "passed":
        return { line: `${does(event.seat, "pass")}.`, call: "Pass." };
      case "ombre":
        return {
          line: `${event.forced ? "All have passed, so spadille must play. " : ""}${does(event.seat, "are")} the ombre, and must make ${event.contract === "ask_leave" ? "six tricks, and may call for a friend" : CONTRACTS[event.contract]}.`,
        };
      case "named":
        return {
          line: `${does(event.seat, "name")} ${SUITS[event.trumps]}${event.call ? `, calling ${theCards([event.call])}` : ""}.`,
          call: `${capital(SUITS[event.trumps])}.`,
        };
      case "friend_known":
        return {
          line: `The called card was ${scene.whose(event.seat)}${event.seat === scene.seat ? "s" : ""}.`,
          call: "Mine is the called card.",
        };
      case "first_six":
        return { line: "The ombre’s side has the first six tricks." };
      case "stopped":
        return { line: `${does(event.seat, "stop")} there.` };
      case "vole_tried":
        return { line: `${does(event.seat, "try")} for the vole.`, call: "The vole!" };
      case "played":
      case "trick_won":
        return tellTrick(event, scene);
    }
  },

  stage: ({ view }, event) =>
    event.type === "played" || event.type === "trick_won" ? stageTrick(view, event) : undefined,

  summary,
};
