/** The list of a player's past matches, each leading to its replay. */
import { dailyLink, resultInWords } from "../api/daily.js";
import { termsInWords } from "../api/rooms.js";
import { gameFacts } from "../api/session.js";
import { gain, panel, playerLink } from "../controls.js";
import { h } from "../dom.js";
import { moment } from "../words.js";
import { pages, tableList } from "./parts.js";

/** @import { RoomSummary } from "../../../api.js" */

/** `read` brings it up to date, and `picture` draws it. @param {string} player @param {() => void} redraw */
export function pastMatches(player, redraw) {
  /** @type {import("../dom.js").Child} */
  let lines = null;
  const read = async () => {
    const { items, more } = await readPages();
    // A table that never began has nothing to show.
    const played = items.filter((room) => room.players.length === room.seats).map((room) => line(room, player));
    lines = [tableList(played, "No match has been finished yet."), more];
    redraw();
  };
  const readPages = /** @type {typeof pages<RoomSummary>} */ (pages)(`/v1/players/${player}/matches?limit=10`, read);
  return { read, picture: () => panel("Past matches", lines) };
}

/** A bare gain is read as fish, so a tournament's match gives its score, or says that it was counters.
 * @param {RoomSummary} room @param {number} seat */
export function outcomeOf({ tournament, scores, net }, seat) {
  if (tournament && scores.some(Boolean)) return `scored ${scores[seat]}`;
  return [gain(net[seat] ?? 0), tournament && " in counters"];
}

/** @param {RoomSummary} room @param {string} player */
function line(room, player) {
  const seat = room.players.find(({ id }) => id === player)?.seat ?? 0;
  const others = room.players
    .filter(({ id }) => id !== player)
    .map((other, index) => [index > 0 && ", ", other.bot ? other.name : playerLink(other)]);
  return {
    key: room.id,
    title: [
      gameFacts(room.game).name,
      " ",
      room.daily ? room.daily.result !== null && resultInWords(room.game, room.daily.result) : outcomeOf(room, seat),
      room.status === "void" && [" ", h("span.tag", "called off")],
    ],
    terms: termsInWords(room),
    detail: [moment(room.ended_at ?? room.created_at), " · with ", others],
    way: room.daily
      ? h("a.button.small", { href: dailyLink(room.game, room.daily.day) }, "Standings")
      : h("a.button.small", { href: `#/replays/${room.id}` }, "Replay"),
  };
}
