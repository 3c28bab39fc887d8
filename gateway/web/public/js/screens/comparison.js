/** Two tries at one daily deal, side by side: where their play first parts in each deal. */
import { resultInBrief, resultInWords } from "../api/daily.js";
import { get, query } from "../api/request.js";
import { notify, sentenceOf } from "../attention.js";
import { pictures } from "../cards/card.js";
import { button, choose } from "../controls.js";
import { h } from "../dom.js";
import { narrate } from "../table/narrator.js";
import { capital } from "../words.js";

/** @import { Room, Schemas } from "../../../api.js" */
/** @import { GameTable } from "../../../table.js" */
/** @typedef {{ room: Room, steps: Schemas["Step"][] }} Try */

/**
 * @param {GameTable} game @param {Try} own @param {Schemas["DailyPlace"][]} places @param {string | null} first The room to begin with.
 * @param {() => void} redraw @param {(moves: number) => void} goTo Shows the table after that many moves.
 */
export function comparer(game, own, places, first, redraw, goTo) {
  /** @type {Try | null} */
  let other = null;
  let wanted = "";
  const pick = async (/** @type {string} */ id) => {
    [wanted, other] = [id, null];
    if (!id) return redraw();
    const path = `/v1/rooms/${encodeURIComponent(id)}`;
    try {
      /** @type {[Room, Schemas["Step"][]]} */
      const [room, steps] = await Promise.all([get(path), get(`${path}/record/steps`)]);
      if (wanted !== id) return;
      if (room.game === own.room.game && room.daily?.day === own.room.daily?.day) other = { room, steps };
      else wanted = "";
    } catch (error) {
      if (wanted === id) wanted = "";
      notify(sentenceOf(error));
    }
    redraw();
  };
  if (first) pick(first);

  /** On a phone the table is out of sight, above. @param {number} step */
  const showBefore = (step) => {
    goTo(step - 1);
    scrollTo(0, 0);
  };
  /** @param {Try} other */
  const report = (other) => {
    const found = partings(own, other);
    const lines = found.map(({ deal, here, there }) =>
      h(
        "li",
        h(
          "div",
          button(`Deal ${deal + 1}, move ${here}`, () => showBefore(here), ".link"),
          told(game, own, here),
          told(game, other, there),
          h(
            "a",
            { href: `#/replays/${other.room.id}${query({ with: own.room.id, move: there })}` },
            "See that way played",
          ),
        ),
      ),
    );
    return [
      h("p.verdict", outcome(own.room), " ", outcome(other.room), !found.length && " They made the same moves."),
      found.length > 0 && h("ol.listing", lines),
    ];
  };
  return () => {
    /** @type {[string, string][]} */
    const choices = places
      .filter(({ room }) => room !== own.room.id)
      .map(({ room, player, result }) => [room ?? "", `${player.name}, ${resultInBrief(own.room.game, result)}`]);
    if (wanted && !choices.some(([id]) => id === wanted)) choices.push([wanted, other ? nameAt(other.room) : "…"]);
    return (
      choices.length > 0 &&
      h(
        "section.review.comparison",
        { key: "comparison" },
        h("h2", "Where the play parts"),
        h(".inline", choose("Compare with", [["", "Nobody"], ...choices], wanted, pick)),
        other && report(other),
      )
    );
  };
}

/** For each deal that both played differently, the step at which they first did so. @param {Try} own @param {Try} other */
function partings(own, other) {
  const [ours, theirs] = [byDeal(own), byDeal(other)];
  return ours.flatMap((moves, deal) => {
    const others = theirs[deal] ?? [];
    const place = moves.findIndex(({ made }, place) => place < others.length && made !== others[place].made);
    return place < 0 ? [] : { deal, here: moves[place].step, there: others[place].step };
  });
}

/** A move belongs to the deal that was on the table before it. @param {Try} match */
function byDeal({ steps }) {
  /** @type {{ step: number, made: string }[][]} */
  const deals = [];
  steps.slice(0, -1).forEach(({ view: { deal } }, before) => {
    deals[deal] ??= [];
    deals[deal].push({ step: before + 1, made: JSON.stringify(steps[before + 1].move) });
  });
  return deals;
}

/** Cards that were put away face down are in no line, so they are pictured. @param {GameTable} game @param {Try} match @param {number} index */
function told(game, { room, steps }, index) {
  const { move, events } = steps[index];
  const lines = events.map((event) => narrate(game, event, { ...room, ...steps[index], seat: null })?.line);
  const byHouse = room.players.some(({ seat, bot }) => bot && seat === move?.seat);
  return [
    h("p", byHouse && [h("i", "Against ", h("bdi", nameAt(room)), ": ")], capital(lines.find(Boolean) ?? "")),
    move && "cards" in move && Array.isArray(move.cards) && pictures(move.cards),
  ];
}

/** @param {Room} room */
const nameAt = (room) => room.players.find(({ bot }) => !bot)?.name ?? "";

/** @param {Room} room */
function outcome(room) {
  const result = room.daily?.result ?? null;
  return [
    h("bdi", nameAt(room)),
    result === null ? " did not finish." : ` finished ${resultInWords(room.game, result)}.`,
  ];
}
