/** The baize: the seats around it, a game's cards on it, and the player's own place at its foot. */
import { fish } from "../cards/card.js";
import { h } from "../dom.js";
import { showsPayments } from "./scene.js";

/** @import { GameTable, Scene } from "../../../table.js" */
/** @import { Child } from "../dom.js" */

/**
 * @typedef {object} Extras What the live table or the replay adds.
 * @property {Map<number, string>} [calls] What each seat has just said.
 * @property {Child} [clock] Shown on the seats that are to act.
 * @property {boolean} [live] Play is going on, so it matters who is away.
 * @property {boolean} [slow] Nobody is expected to stay, so being away is no news.
 * @property {Child} foot
 * @property {Child} [sheet] Covers the table.
 */

/** At a card table a partner is something else. @type {Record<string, string>} */
const KINDS = { partner: "visitor" };

/** @param {GameTable} game @param {Scene} scene @param {Extras} extras */
export function felt(game, scene, extras) {
  const { seats, near } = scene;
  const others = Array.from(
    { length: seats - 1 },
    (_, index) => (near + (game.toTheRight ? seats - 1 - index : index + 1)) % seats,
  );
  const flank = Math.floor(others.length / 3);
  const place = (/** @type {number} */ seat) => seatAt(game, scene, seat, extras);
  const covered = Boolean(extras.sheet);
  return h(
    ".felt.baize",
    { is: { crowded: seats > 4, pair: seats === 2 }, onkeydown: moveFocus },
    h(
      ".cloth",
      { inert: covered },
      h(
        "ul.facts",
        game
          .facts(scene)
          .filter(Boolean)
          .map((fact) => h("li", fact)),
      ),
      h(
        ".across",
        h(
          ".company",
          h(".flank.left", others.slice(0, flank).map(place)),
          h(".head", others.slice(flank, others.length - flank).map(place)),
          h(".flank.right", others.slice(others.length - flank).map(place)),
        ),
        h(".centre", { "data-place": "centre" }, game.centre(scene)),
      ),
      h(".near", place(near)),
    ),
    h(".foot", { inert: covered }, extras.foot),
    extras.sheet,
  );
}

/** @param {GameTable} game @param {Scene} scene @param {number} seat @param {Extras} extras */
function seatAt(game, scene, seat, { calls, clock, live, slow }) {
  const player = scene.players.find((player) => player.seat === seat);
  const { cards, beside, score, tags = [] } = game.seat(scene, seat);
  const acting = scene.to_act.includes(seat);
  const call = calls?.get(seat);
  const absence = player?.played_by_house
    ? "house plays"
    : !slow && player?.connected === false && !player.bot && seat !== scene.seat && "away";
  const marks = [
    scene.view.dealer === seat && h("span.mark", game.dealer ?? "dealer"),
    tags.map((tag) => tag && h("span.mark.of-play", tag)),
  ];
  const kind = player?.bot ? "house" : player?.bot_account ? "bot" : player?.kind;
  return h(
    ".seat",
    {
      key: seat,
      is: { acting },
      role: "group",
      "aria-label": scene.name(seat) + (acting ? ", to play" : ""),
      "data-place": `seat-${seat}`,
    },
    h(
      ".sitter",
      h(
        ".plate",
        { "data-place": `purse-${seat}` },
        h(
          "bdi.name",
          { title: player?.bot ? `${player.name}, a ${player.level ?? ""} house player` : player?.name },
          player?.name,
        ),
        h(
          ".standing",
          score && h("b", score),
          showsPayments(game, scene) && fish(scene.view.holdings[seat] ?? 0, scene.unit),
        ),
        h(
          ".legend",
          kind && h(`span.kind.is-${kind}`, KINDS[kind] ?? kind),
          live && absence && h("span.absence", absence),
          acting && clock,
        ),
      ),
      h(".marks", marks, call && h(".call", { key: call, "aria-hidden": true }, call)),
    ),
    cards && h(".holding", cards),
    beside && h(".beside", beside),
  );
}

/** The arrow keys walk along whatever may be picked or pressed. @param {KeyboardEvent} event */
function moveFocus(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || !(event.target instanceof HTMLButtonElement) || !(event.currentTarget instanceof Element)) return;
  const stops = [...event.currentTarget.querySelectorAll(".playable, .actions button:enabled")];
  const next = stops.at((stops.indexOf(event.target) + step) % stops.length);
  if (!(next instanceof HTMLElement)) return;
  next.focus();
  event.preventDefault();
}
