/** Speculation: face-down stacks, the best trump, the pot and the auction. */
import { card, dish, fish, pictures, spread } from "../../cards/card.js";
import { suitSign } from "../../cards/face.js";
import { cardName, rankName, SUITS, theCards } from "../../cards/names.js";
import { button } from "../../controls.js";
import { fieldOf, h } from "../../dom.js";
import { capital, count } from "../../words.js";

/** @import { SceneOf, TableOf } from "../../../../table.js" */
/** @typedef {SceneOf<"Speculation">} Scene */

/** A price that can be stepped or typed, and the button that names it. @param {Scene} scene @param {"bid" | "offer"} type */
function pricing(scene, type) {
  if (!scene.view.amount || !scene.legal.some((move) => move.type === type)) return null;
  const { min, max } = scene.view.amount;
  const amount = scene.choice.amount ?? min;
  const sound = Number.isInteger(amount) && amount >= min && amount <= max;
  const leap = Math.max(2, Math.round(scene.pot / 8));
  /** @param {number} by */
  const step = (by) =>
    button(
      by < 0 ? "−" : by === 1 ? "+" : `+${by}`,
      () => scene.choose({ amount: Math.max(min, Math.min(max, amount + by)) }),
      "",
      { "aria-label": `${Math.abs(by)} ${by < 0 ? "less" : "more"}` },
    );
  const oninput = (/** @type {Event} */ event) =>
    fieldOf(event).value && scene.choose({ amount: Number(fieldOf(event).value) });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const field = fieldOf(event);
    if (event.key !== "Enter" || event.repeat) return;
    // The focus moves on to the next turn's button, which this key must not press as well.
    event.preventDefault();
    if (field.reportValidity()) scene.play({ type, amount: Number(field.value) });
  };
  return [
    h(
      ".stepper",
      step(-1),
      h("input", {
        type: "number",
        inputmode: "numeric",
        min,
        max,
        value: amount,
        required: true,
        enterkeyhint: "go",
        oninput,
        onkeydown,
        "aria-label": `Price, from ${min} to ${max}`,
      }),
      step(1),
      step(leap),
    ),
    button(
      sound ? `${capital(type)} ${amount}` : `${min} to ${max}`,
      sound ? () => scene.play({ type, amount }) : null,
      type === "bid" ? ".gilt" : "",
    ),
  ];
}

/** @type {TableOf<"Speculation">} */
export const table = {
  styles: [import.meta.resolve("./table.css")],
  buyIn: ({ seats, options }) => Number(options.deals) + 3 * seats,
  payments: { card_sale: { paid: "Trumps bought", got: "Trumps sold", untold: true } },
  tips: () => [
    "Whoever owns the highest trump at the end takes the pot. Your three cards lie face down until you turn them.",
    "Each new best trump is auctioned. The price goes to its owner, who may also refuse it.",
    "A trump is worth the pot times its chance of lasting: pay well for a king, and little for a six.",
  ],

  autoMoves: { pass: "Pass for me", turn: "Turn for me" },

  facts: ({ view }) => [
    `Deal ${view.deal + 1} of ${view.deals}`,
    ["Trumps: ", h("span.chip", suitSign(view.trumps)), ` ${SUITS[view.trumps]}`],
  ],

  seat(scene, seat) {
    const { view } = scene;
    const { face_down, turned } = view.stacks[seat];
    const seen = face_down ? (scene.viewOf(seat)?.hand ?? []) : [];
    const turn = seat === scene.seat ? scene.legal.find((move) => move.type === "turn") : undefined;
    const down = Array.from({ length: seen.length ? 0 : face_down }, (_, index) =>
      card(null, {
        key: `stack-${view.deal}-${seat}-${index}`,
        pick: turn && index === face_down - 1 ? () => scene.play(turn) : undefined,
      }),
    );
    const up = [...new Set([...turned, ...seen])].filter((code) => code !== view.best_trump);
    const bidding = view.phase === "auction" || view.phase === "sale";
    return {
      cards: [
        down.length > 0 && spread(down, "stack"),
        up.length > 0 &&
          spread(
            up.map((code) =>
              card(code, { from: `seat-${seat}`, dim: turned.includes(code) && code[1] !== view.trumps }),
            ),
            "hand",
          ),
      ],
      tags: [
        seat === view.holder && "best trump",
        bidding && view.price?.seat === seat && `bid ${view.price.amount}`,
        bidding && view.passed.includes(seat) && "passed",
      ],
    };
  },

  centre({ view, pot, whose, name, whom, unit }) {
    const selling = view.phase === "auction" || view.phase === "sale";
    return [
      dish(pot, "Pot:", unit),
      h(
        ".pile.prize",
        card(view.best_trump, { lit: true, from: `seat-${view.holder}` }),
        h("span.caption", `${capital(whose(view.holder))} ${rankName(view.best_trump)}`),
      ),
      h(
        ".plaque",
        { is: { idle: !selling } },
        selling
          ? [
              h("span.caption", view.price ? "Best price" : "For sale"),
              h("b.large", { key: view.price?.amount }, view.price ? fish(view.price.amount, unit) : "No bid"),
              h("span.caption", view.price ? `by ${whom(view.price.seat)}` : "yet"),
            ]
          : h(
              "span.caption",
              view.phase === "over"
                ? `The pot goes to ${whom(view.holder)}.`
                : `${name(view.holder)} will take the pot unless a higher trump turns up.`,
            ),
      ),
    ];
  },

  turn(scene) {
    const { view, pot } = scene;
    const plainly = (
      /** @type {string} */ label,
      /** @type {"keep" | "sell" | "turn" | "pass"} */ type,
      classes = "",
    ) => button(label, () => scene.play({ type }), classes);
    if (view.phase === "sale" && view.price) {
      return {
        prompt: `${scene.does(view.price.seat, "offer")} ${scene.sum(view.price.amount)} for your ${rankName(view.best_trump)}. Keep it, and you win ${pot} if no higher trump turns up.`,
        actions: [plainly("Keep it", "keep", ".gilt"), plainly(`Sell for ${view.price.amount}`, "sell", ".gilt")],
      };
    }
    if (view.phase === "turning") {
      const offer = pricing(scene, "offer");
      return {
        prompt: offer ? "Turn up your top card, or offer a price for the best trump." : "Turn up your top card.",
        actions: [plainly("Turn", "turn", ".gilt"), offer],
      };
    }
    const bid = pricing(scene, "bid");
    const prompt = bid
      ? `Will you bid for the ${cardName(view.best_trump)}? You have ${count(view.bids_left[scene.near], "bid")} left.`
      : "You can bid no more in this auction.";
    return { prompt, actions: [plainly("Pass", "pass"), bid] };
  },

  tell(event, { does, whom, sum }) {
    switch (event.type) {
      case "turn_up":
        return {
          line: `${does(event.seat, "turn")} up ${theCards([event.card])}: ${SUITS[event.card[1]]} are trumps.`,
        };
      case "looked":
        return { line: `On a court card everyone looks. You have ${theCards(event.cards)}.` };
      case "bid":
      case "offered":
        return {
          line: `${does(event.seat, event.type === "bid" ? "bid" : "offer")} ${event.amount}.`,
          call: `${sum(event.amount)}!`,
        };
      case "passed":
        return { line: `${does(event.seat, "pass")}.` };
      case "sold":
        return {
          line: `${does(event.seat, "sell")} the ${rankName(event.card)} to ${whom(event.buyer)} for ${sum(event.amount)}.`,
          call: "Sold!",
        };
      case "kept":
        return event.refused == null
          ? { line: `Nobody bids for the ${rankName(event.card)}.` }
          : { line: `${does(event.seat, "refuse")} ${sum(event.refused)}.`, call: "I keep it." };
      case "turned":
        return {
          line: `${does(event.seat, "turn")} ${theCards([event.card])}${event.best ? ", the best trump" : ""}.`,
          call: event.best ? `The ${rankName(event.card)}!` : undefined,
        };
    }
  },

  stagesDealing: true,

  stage({ view }, event) {
    if (event.type === "deal_began") Object.assign(view, { deal: event.deal, dealer: event.dealer, hand: [] });
    if (event.type === "turn_up") Object.assign(view, { turn_up: event.card, trumps: event.card[1] });
    if (event.type === "turned" && event.best) {
      view.stacks[event.seat].face_down--;
      Object.assign(view, { best_trump: event.card, holder: event.seat });
      return 700;
    }
    if (event.type !== "shown") return;
    Object.assign(view, {
      phase: "over",
      best_trump: event.card,
      holder: event.winner,
      stacks: event.stacks.map((turned) => ({ face_down: 0, turned })),
    });
    return 2000;
  },

  summary({ stacks, winner, card: best, pot, turn_up, dealer }, scene) {
    const first = (/** @type {number} */ seat) => stacks[seat].includes(best) || (best === turn_up && seat === dealer);
    const note =
      turn_up[0] === "A"
        ? "An ace wins for the dealer at once."
        : !first(winner) && `${scene.name(winner)} bought the winning card.`;
    return {
      title: `${scene.does(winner, "take")} the pot of ${pot} with the ${cardName(best)}`,
      body: h(
        ".scored",
        pictures([turn_up], [best]),
        h("p.small", `${scene.name(dealer)} turned up ${theCards([turn_up])}. `, note),
      ),
      about: (seat) => ({ cards: pictures(stacks[seat], [best]) }),
      reason: ({ reason }) => (reason === "ante" ? "Stake put in the pot" : undefined),
    };
  },
};
