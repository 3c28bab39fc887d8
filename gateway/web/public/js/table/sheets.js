/** The sheets that are laid over the table: a deal's score, and the result of the match. */
import { dailyLink, resultInWords } from "../api/daily.js";
import { fishSign } from "../cards/card.js";
import { gain, grid } from "../controls.js";
import { h } from "../dom.js";
import { capital, count, list, moment } from "../words.js";
import { secondsUntil } from "./clock.js";
import { reckoning } from "./reckoning.js";
import { showsPayments, voiceOf } from "./scene.js";
import { verdictOf } from "./tournament.js";

/** @import { LastDeal, Room } from "../../../api.js" */
/** @import { GameTable, Scene } from "../../../table.js" */
/** @import { Child } from "../dom.js" */

/** @param {string} key @param {string} title @param {Child} body @param {Child} foot */
export function sheet(key, title, body, foot) {
  return h(
    ".veil",
    { key, is: { result: key === "result" } },
    h(
      "section.sheet",
      { "aria-labelledby": "sheet-title" },
      h(".body", { tabindex: 0 }, h("h2", { id: "sheet-title" }, title), body),
      h("footer.row", foot),
    ),
  );
}

/** A deal's score, explained, and what was paid for it. @param {GameTable} game @param {LastDeal} deal @param {Scene} scene */
export function dealExplained(game, deal, scene) {
  const summary = game.summary(deal, scene);
  const paid = showsPayments(game, scene) && reckoning(game, deal, summary, scene);
  return { title: capital(summary.title), body: [summary.body, paid] };
}

/** What a returning player missed, with the score of a deal that ended in that time.
 * @param {GameTable} game @param {{ lines: import("./playback.js").Line[], deal: LastDeal | null }} missed @param {Scene} scene @param {Child} way */
export function meanwhileSheet(game, { lines, deal }, scene, way) {
  const scored = deal && dealExplained(game, deal, scene);
  const told = lines.map(({ key, text, heading }) => h("li", { key, is: { heading } }, `${text} `));
  return sheet(
    "meanwhile",
    "While you were away",
    [h("ol.meanwhile", told), scored && [h("h3", scored.title), scored.body]],
    way,
  );
}

/** What each player won or lost, the best first, and how much of it the last deal brought. @param {Room} room */
export function standings(room) {
  const { name, unit } = voiceOf(room);
  const last = room.status === "finished" ? room.last_deal?.won : undefined;
  const inParts = last?.some((won, seat) => won !== room.net[seat]);
  const rows = [...room.net.keys()]
    .sort((a, b) => room.net[b] - room.net[a])
    .map((seat) => [
      seat === room.seat ? h("b", "You") : name(seat),
      ...(last && inParts ? [gain(room.net[seat] - last[seat]), gain(last[seat])] : []),
      h("b", gain(room.net[seat])),
    ]);
  return h(".standings", grid(["Player", ...(inParts ? ["Before", "Last deal", "In all"] : [capital(unit)])], rows));
}

/** Why a match stopped short, if it did. @param {Room} room @param {Scene} scene */
function earlyEnd({ deals, last_deal }, { view, does, sum }) {
  if (!last_deal) return;
  if (!("deals" in view) || !view.deals)
    return !last_deal.payments.length && `The match was still undecided after ${deals} deals, so nothing is paid.`;
  if (deals >= view.deals) return;
  // The rules look at what each player holds before a pool is shared out.
  const shares = last_deal.payments.filter(({ reason }) => reason === "pool_share");
  const held = view.holdings.map((holding, seat) => holding - (shares.find(({ to }) => to === seat)?.amount ?? 0));
  const least = Math.min(...held);
  const short = `${does(held.indexOf(least), "have")} only ${sum(least)} left at the table, too few to cover another`;
  return `The match ends after ${count(deals, "deal")} of ${view.deals}. ${short}.`;
}

/** @param {GameTable} game @param {Room} room @param {Scene} scene @param {Child} ways */
export function resultSheet(game, room, scene, ways) {
  const best = Math.max(...room.net);
  const own = room.seat === null ? null : room.net[room.seat];
  const winners = room.net.flatMap((net, seat) => (net === best ? [scene.name(seat)] : []));
  const title =
    own === null
      ? best > 0
        ? `${list(winners)} won`
        : "Nobody won"
      : own === 0
        ? "You come out even"
        : `You ${own > 0 ? "win" : "lose"} ${scene.sum(Math.abs(own))}`;
  const last = room.last_deal && dealExplained(game, room.last_deal, scene);
  const early = earlyEnd(room, scene);
  return sheet(
    "result",
    verdictOf(room) ?? title,
    [
      own !== null &&
        own > 0 &&
        !room.tournament &&
        h(".shoal", { "aria-hidden": true }, fishSign(), fishSign(), fishSign()),
      early && h("p.small.early", early),
      showsPayments(game, room) && standings(room),
      last && [h("h3", `Last deal. ${last.title}`), last.body],
    ],
    ways,
  );
}

/** @param {GameTable} game @param {Room} room @param {NonNullable<Room["daily"]>} daily @param {Scene} scene */
export function dailySheet(game, room, { day, ends_at, result }, scene) {
  const last = room.last_deal && game.summary(room.last_deal, scene);
  const isDayOver = secondsUntil(ends_at) === 0;
  const player = room.players.find(({ bot }) => !bot)?.seat ?? 0;
  return sheet(
    "result",
    `${scene.does(player, "finish")} ${resultInWords(room.game, result ?? 0)}`,
    [
      !isDayOver && h("p.small", `Others have yet to play these cards, so the replay waits until ${moment(ends_at)}.`),
      last && [h("h3", `Last deal. ${capital(last.title)}`), last.body],
    ],
    [
      h("a.button.primary", { href: dailyLink(room.game, day) }, "Standings"),
      isDayOver && h("a.button", { href: `#/replays/${room.id}` }, "Replay and review"),
      h("a.button", { href: "#/" }, "Lobby"),
    ],
  );
}
