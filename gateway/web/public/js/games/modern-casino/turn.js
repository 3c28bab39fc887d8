/** What the picked cards can do, as buttons; or why they can do nothing. */
import { ACE_LOW, cardName, rankName, ranksName } from "../../cards/names.js";
import { button } from "../../controls.js";
import { count } from "../../words.js";
import { captures } from "../cassino/common.js";
import { HIGH_ACE, numberOf, waysWith } from "./moves.js";

/** @import { Way } from "./moves.js" */
/** @import { Scene } from "./table.js" */
/** @typedef {{ value: number, multiple: boolean }} Worth */

const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** As players call it: "9", or "9s" for a multiple build. @param {Worth} build */
export const valueCalled = ({ value, multiple }) => `${value}${multiple ? "s" : ""}`;

/** "nine", or "nines". @param {Worth} build */
export function buildName(build) {
  if (build.value > 10) return valueCalled(build);
  if (build.value === 1) return "aces";
  return (build.multiple ? ranksName : rankName)(ACE_LOW[build.value - 1]);
}

/** The card that takes a build: "an eight". @param {number} value */
function takerOf(value) {
  const rank = rankName(ACE_LOW[(value === HIGH_ACE ? 1 : value) - 1]);
  return `${/^[ae]/.test(rank) ? "an" : "a"} ${rank}`;
}

/** @param {Scene} scene */
export function turn(scene) {
  const { view, near, play, choose } = scene;
  const { card, cards = [] } = scene.choice;
  if (!card) {
    return {
      prompt: cards.length
        ? "Now pick the card in your hand that is to take these, or to build on them."
        : "Pick a card from your hand, and any on the table to take or to build on.",
    };
  }
  const ways = waysWith(view, near, card, cards);
  const open = ways.filter(({ lacks }) => !lacks);
  if (!cards.length) return alone(scene, card, open[0]);
  const again = button("Clear", () => choose({ card }));
  if (!open.length) return { prompt: whyNot(scene, card, cards, ways), actions: again };
  return {
    prompt: meaning(open),
    actions: open.map((way) => button(label(scene, way), () => play(way.move), ".gilt")),
  };
}

/** Nothing is picked on the table yet. @param {Scene} scene @param {string} card @param {Way | undefined} trail */
function alone(scene, card, trail) {
  const [best] = captures(scene, card);
  const values = scene.legal.flatMap((move) => (move.type === "build" && move.card === card ? [move.value] : []));
  const builds = [...new Set(values)].sort((a, b) => a - b).map(String);
  const uses = [best && "take", builds.length > 0 && `build ${EITHER.format(builds)}`].filter(Boolean).join(", or ");
  const prompt = uses
    ? `It can ${uses}: pick among the ringed cards.${trail ? "" : " You own a build, so you may not trail."}`
    : trail
      ? `The ${cardName(card)} can neither take nor build. Trail it, or pick another.`
      : "You own a build, so you may not trail, and this card has no other move. Pick another.";
  return {
    prompt,
    actions: [
      best && button("Show a capture", () => scene.choose({ card, cards: best })),
      trail && button("Trail it", () => scene.play(trail.move), uses ? "" : ".gilt"),
    ],
  };
}

/** @param {Scene} scene @param {Way} way */
function label({ view, choice: { cards = [] } }, { kind, value }) {
  const all = view.builds.reduce((sum, build) => sum + build.cards.length, view.table.length);
  if (kind === "capture") return cards.length === all ? "Sweep the table" : `Take ${count(cards.length, "card")}`;
  if (kind === "raise") return `Raise to ${value}`;
  return kind === "add" ? `Add to the ${value}s` : `Build ${valueCalled({ value, multiple: kind === "multiple" })}`;
}

/** @param {Way[]} open */
function meaning(open) {
  const builds = open.filter(({ kind }) => kind !== "capture");
  if (!builds.length) return "Take what is raised, or change your pick.";
  const later = `to take later with ${EITHER.format(builds.map(({ value }) => takerOf(value)))}`;
  if (builds.length < open.length) return `Take them now; or build, ${later}.`;
  return `Build, ${later}. Until then anyone may take it, and you may not trail.`;
}

/** @param {Scene} scene @param {string} card @param {string[]} cards @param {Way[]} barred */
function whyNot({ view, near }, card, cards, barred) {
  const builds = view.builds.filter((build) => cards.includes(build.cards[0]));
  const owned = view.builds.filter((build) => build.owner === near && !builds.includes(build));
  const unkept = barred.find(({ lacks }) => owned.some(({ value }) => value === lacks))?.lacks;
  if (unkept) return `You must keep ${takerOf(unkept)} in hand for your build of ${unkept}.`;
  const unheld = barred.at(-1);
  if (unheld?.lacks)
    return `That would build ${unheld.value}, but you would not have ${takerOf(unheld.lacks)} left to take it with.`;
  if ([card, ...cards].some((code) => !numberOf(view, code)))
    return "A court card has no number: it takes one card of its rank, and is never part of a build.";
  if (builds.length > 1) return "Builds cannot be joined. Several are taken together only by a card of their value.";
  const [build] = builds;
  if (build?.multiple)
    return `This build cannot be raised. Take it with ${takerOf(build.value)}, or add another ${build.value}.`;
  if (build)
    return `Take this build with ${takerOf(build.value)}, add another ${build.value}, or raise it with your card alone.`;
  return `To be taken, these must make groups of ${numberOf(view, card)}; to be built on, equal groups with your card.`;
}
