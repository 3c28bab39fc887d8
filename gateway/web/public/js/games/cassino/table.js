/** Cassino: pick a card, see what it can take, and pick the capture. */
import { card } from "../../cards/card.js";
import { cardName, pips, rankName, sameCards } from "../../cards/names.js";
import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { count } from "../../words.js";
import { picking, toggled } from "../hands.js";
import { sideDoes, sideName } from "../sides.js";
import { canTake, withinReach } from "./captures.js";
import {
  captures,
  gameSoFar,
  lying,
  middle,
  roundPoints,
  STYLES,
  seatWithPile,
  stagePlay,
  tellPlay,
} from "./common.js";

/** @import { TableOf } from "../../../../table.js" */
/** @import { Staged } from "./common.js" */

/** @type {TableOf<"Cassino", Staged>} */
export const table = {
  keepsScore: true,
  styles: [STYLES],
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

  seat: (scene, seat) =>
    seatWithPile(
      scene,
      seat,
      picking(scene, (code) => ({ cards: captures(scene, code)[0] ?? [] })),
    ),

  centre(scene) {
    const { view, choice } = scene;
    const takeable = new Set(captures(scene, choice.card).flat());
    const chosen = choice.cards ?? [];
    const cards = view.table.map((code) => {
      const free = takeable.has(code) || (view.legal_cut && takeable.size > 0 && withinReach(choice.card ?? "", code));
      const pick = free ? () => scene.choose({ ...choice, cards: toggled(chosen, code) }) : undefined;
      return card(code, {
        button: true,
        pick,
        lit: takeable.has(code),
        picked: free ? chosen.includes(code) : undefined,
        dim: takeable.size > 0 && !free,
        ...lying(view, code),
      });
    });
    return middle(view, cards, cards.length);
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

  tell: (event, scene) => tellPlay(event, scene, "cassino"),

  stage: ({ view }, event) => stagePlay(view, event),

  summary(deal, scene) {
    const { sides } = deal;
    const names = sides.map(({ seats }) => sideName(scene, seats));
    const scorer = sides.find(({ scored }) => scored > 0);
    const others = sides.reduce((sum, side) => sum + (side === scorer ? 0 : side.tally.points), 0);
    const margin = scorer
      ? `Only the best side scores, and only its lead over the rest: ${scorer.tally.points} less ${others} is ${scorer.scored}.`
      : "No side has more than all the rest together, so nobody scores.";
    return {
      title: scorer ? `${sideDoes(scene, scorer.seats, "score")} ${scorer.scored}` : "Nobody scores",
      body: [
        roundPoints(
          names,
          sides.map(({ tally }) => tally),
          { name: "cassino", sweeps: true },
        ),
        h("p.small", `${margin} ${gameSoFar(deal, names, scene)}`),
      ],
    };
  },
};
