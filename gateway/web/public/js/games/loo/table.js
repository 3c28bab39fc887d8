/** Loo: pass, or stay and draw; then five tricks for the pool, unless somebody has a flush. */
import { card, dish, pictures, pile, spread } from "../../cards/card.js";
import { suitSign } from "../../cards/face.js";
import { ACE_HIGH, bySuit, SUITS, theCards } from "../../cards/names.js";
import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { capital, count } from "../../words.js";
import { changing, handAt, playing } from "../hands.js";
import { paidFor, totalOf } from "../payments.js";
import { sideDoes, sideName } from "../sides.js";
import { stageTrick, tellTrick } from "../tricks.js";

/** @import { Schemas } from "../../../../api.js" */
/** @import { SceneOf, TableOf } from "../../../../table.js" */
/** @typedef {import("../tricks.js").Staged & { shown?: { seat: number, cards: string[], what: string } }} Staged */
/** @typedef {SceneOf<"Loo", Staged>} Scene */
/** @typedef {Schemas["LooLastDeal"]} Deal */

const PAM = "JC";
const HAND = 5;

/** @type {Record<Schemas["LooDuty"], string>} */
const DUTIES = {
  lead_top_trump: "You hold the top card of the trump suit, and must lead it.",
  lead_highest_trump: "With only two playing, you must lead your highest trump.",
  lead_trump: "You must lead a trump.",
  head: "You must follow suit, with a card that heads the trick.",
  follow: "You must follow suit.",
  trump: "You cannot follow suit, so you must head the trick with a trump.",
  free: "You may play any card.",
};

/** @param {string} code @param {string} trumps */
const isTrump = (code, trumps) => code === PAM || code[1] === trumps;

/** Pam, the trumps, and then the rest. @param {string[]} cards @param {string} trumps */
const sorted = (cards, trumps) => bySuit(cards, trumps).sort((a, b) => Number(b === PAM) - Number(a === PAM));

/** @param {Scene["view"]["trick"]} plays @param {string} trumps */
function heading(plays, trumps) {
  const strength = (/** @type {string} */ code) =>
    code === PAM ? 99 : ACE_HIGH.indexOf(code[0]) + (code[1] === trumps ? 40 : code[1] === plays[0].card[1] ? 20 : 0);
  return plays.reduce((best, play) => (strength(play.card) > strength(best.card) ? play : best));
}

/** The trick in the order of play, since up to seven play to it; until the lead, the one before. @param {Scene} scene */
function trickRow({ view, name, does, whom }) {
  const plays = view.trick.length ? view.trick : view.last_trick?.cards;
  if (!plays) return h(".row-of-play", h("p.printed", "Five tricks, each for a fifth of the pool"));
  const [best, past] = [heading(plays, view.trumps), !view.trick.length];
  const cards = plays.map(({ seat, card: code }) =>
    h(
      "div",
      { key: code },
      h("span.unseen", name(seat)),
      card(code, { from: `seat-${seat}`, to: `seat-${best.seat}`, lit: !past && code === best.card, dim: past }),
    ),
  );
  return h(
    ".row-of-play",
    { role: "group", "aria-label": past ? "The last trick" : "The trick" },
    spread(cards, "hand"),
    h(
      "span.caption",
      past ? `Last trick, to ${whom(best.seat)}` : `${does(best.seat, view.won_by === undefined ? "head" : "take")} it`,
    ),
  );
}

/** @param {Scene} scene */
function middle(scene) {
  const { view } = scene;
  if (!view.shown) return view.phase === "draw" ? pile(view.stock, `Stock: ${view.stock}`, "stock") : trickRow(scene);
  const { seat, cards, what } = view.shown;
  const shown = sorted(cards, view.trumps).map((code) => card(code, { still: true }));
  return h(".row-of-play", spread(shown, "hand"), h("span.caption", `${scene.does(seat, "have")} ${what}`));
}

/** @type {TableOf<"Loo", Staged>} */
export const table = {
  styles: [import.meta.resolve("./table.css")],
  buyIn: ({ seats, options }) => 5 * (Number(options.deals) + Math.ceil(Number(options.deals) / seats)),
  carriesPool: true,
  payments: {
    ante: { paid: "The dealer’s stakes, put in the pool", untold: true },
    trick: { paid: "Tricks, at a fifth of the pool each", why: "for tricks" },
    flush: { paid: "The pool, for the best flush", why: "for the flush" },
    loo: { paid: "The loo, put in the pool", why: "as the loo" },
  },
  tips: () => [
    "Each trick wins a fifth of the pool. Stay and take none, and you are looed: you pay five stakes. Passing costs nothing.",
    "If you stay you may change any cards. Pam, the knave of clubs, is the best trump. Five of a suit, or four and Pam, take the whole pool.",
    "You must follow suit, and head the trick if you can. The cards that you may not play are dimmed.",
  ],

  facts: ({ view }) => [
    `Deal ${view.deal + 1} of ${view.deals}`,
    ["Trumps: ", h("span.chip", suitSign(view.trumps)), ` ${SUITS[view.trumps]}`],
  ],

  seat(scene, seat) {
    const { view } = scene;
    const hand = scene.viewOf(seat)?.hand;
    const [passed, stayed] = [view.passed.includes(seat), view.stayed.includes(seat)];
    const drawing = view.phase === "draw";
    const usual = drawing ? changing(scene, Math.min(HAND, view.stock)) : playing(scene);
    const note = (/** @type {string} */ code) =>
      code === PAM ? "Pam" : isTrump(code, view.trumps) ? "trump" : undefined;
    const look = passed ? () => ({ dim: true }) : usual;
    return {
      cards: handAt(scene, seat, { cards: hand && sorted(hand, view.trumps), size: view.hand_sizes[seat], look }, note),
      tags: [
        passed && "passed",
        stayed && (view.last_trick ? count(view.tricks[seat], "trick") : `drew ${view.exchanged[seat] || "none"}`),
      ],
    };
  },

  centre: (scene) => [
    dish(scene.pot, "Pool:", scene.unit),
    middle(scene),
    h(".pile.turn-up", card(scene.view.turn_up, { still: true }), h("span.caption", "Turned up")),
  ],

  turn(scene) {
    const { view, choice, play } = scene;
    if (view.phase !== "draw") {
      if (choice.card) return { prompt: `Touch ${theCards([choice.card])} again to play it.` };
      const led = view.trick[0]?.card;
      const lead = led ? `The lead is ${isTrump(led, view.trumps) ? "trumps" : SUITS[led[1]]}.` : "It is your lead.";
      const civil = view.civil && view.hand.includes(PAM) && !scene.legal.some((it) => "card" in it && it.card === PAM);
      return { prompt: `${lead} ${civil ? "Pam, be civil: play another trump." : DUTIES[view.duty ?? "free"]}` };
    }
    const discard = choice.cards ?? [];
    const change = !view.stock
      ? "The stock is empty"
      : `Pick ${view.stock < HAND ? `up to ${view.stock}` : "any cards"} to change`;
    return {
      prompt: `${change}. If you stay and take no trick, you pay ${scene.sum(view.loo)}; to pass is free.`,
      actions: [
        button(`Stay, and change ${discard.length || "none"}`, () => play({ type: "stay", discard }), ".gilt"),
        button("Pass", () => play({ type: "pass" })),
      ],
    };
  },

  tell(event, scene) {
    const { does } = scene;
    switch (event.type) {
      case "turn_up":
        return { line: `The turn-up is ${theCards([event.card])}: ${SUITS[event.card[1]]} are trumps.` };
      case "passed":
        return { line: `${does(event.seat, "pass")}.`, call: "Pass." };
      case "stayed":
        return {
          line: `${does(event.seat, "stay")}, changing ${event.count ? count(event.count, "card") : "no card"}.`,
          call: "I play.",
        };
      case "drew":
        return { line: `You draw ${theCards(event.cards)}.` };
      case "unopposed":
        return { line: `${does(event.seat, "are")} left alone in the deal.` };
      case "flush_shown":
        return { line: `${does(event.seat, "show")} a flush: ${theCards(event.cards)}.`, call: "A flush!" };
      case "pam_shown":
        return { line: `${does(event.seat, "show")} Pam, and cannot be looed.`, call: "Pam!" };
      case "played":
        return { ...tellTrick(event, scene), call: event.civil ? "Pam, be civil." : undefined };
      case "trick_won":
        return tellTrick(event, scene);
      case "looed":
        return event.seats.length ? { line: `${sideDoes(scene, event.seats, "are")} looed.` } : undefined;
    }
  },

  stage({ view }, event) {
    switch (event.type) {
      case "passed":
        view.passed.push(event.seat);
        return;
      case "stayed":
        view.stayed.push(event.seat);
        view.exchanged[event.seat] = event.count;
        return;
      case "drew":
        view.hand = [...view.hand.filter((code) => !event.discards.includes(code)), ...event.cards];
        return;
      case "unopposed":
        return 900;
      case "flush_shown":
        view.shown = { ...event, what: event.best ? "the best flush" : "a flush" };
        return 2000;
      case "pam_shown":
        view.shown = { seat: event.seat, cards: [PAM], what: "Pam" };
        return 1400;
      case "played":
      case "trick_won":
        return stageTrick(view, event);
    }
  },

  summary(deal, scene) {
    const { outcome, pool, winner, looed, stayed, tricks, flushes, pam } = deal;
    const title =
      winner != null
        ? `${scene.does(winner, "take")} the pool of ${pool} ${outcome === "flush" ? "with a flush" : "unopposed"}`
        : looed.length
          ? `${looed.length > 2 ? `${looed.length} players are` : sideDoes(scene, looed, "are")} looed`
          : "Nobody is looed";
    return {
      title,
      body: h("p.small", [reckoned(deal, scene), nextPool(deal, scene)].filter(Boolean).join(" ")),
      about(seat) {
        const shown = flushes.find((flush) => flush.seat === seat)?.cards ?? (seat === pam ? [PAM] : undefined);
        const notes = [
          !stayed.includes(seat) && seat !== winner && "passed",
          tricks[seat] > 0 && count(tricks[seat], "trick"),
          looed.includes(seat) && "looed",
          seat === pam && "saved by Pam",
        ];
        return { note: notes.filter(Boolean).join(", "), cards: shown && pictures(sorted(shown, deal.trumps)) };
      },
    };
  },
};

/** @param {Deal} deal @param {Scene} scene */
function reckoned({ outcome, pool, trumps, flushes, looed }, scene) {
  if (outcome === "unopposed") return "Everyone else passed, so no card was played.";
  if (outcome === "tricks")
    return `${capital(SUITS[trumps])} were trumps, and each trick was worth ${scene.sum(pool / HAND)} of the pool of ${pool}.`;
  const best = flushes.length > 1 ? " A flush in trumps is best, and then the one with the higher cards." : "";
  const loo = looed.length ? ` It loos ${sideName(scene, looed)}, who stayed with neither a flush nor Pam.` : "";
  return `A flush wins without play.${loo}${best}`;
}

/** @param {Deal} deal @param {Scene} scene */
function nextPool(deal, { sum }) {
  const loos = totalOf(paidFor(deal, "loo"));
  if (!loos) return;
  return paidFor(deal, "pool_share").length
    ? `This was the last deal, so all share the ${sum(loos)} paid in loos.`
    : `The loos leave ${sum(loos)} in the pool for the next deal.`;
}
