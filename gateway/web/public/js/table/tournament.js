/** From one of a tournament's tables to the next. */
import { hasPartners } from "../api/rooms.js";
import { markRead, onNews, session } from "../api/session.js";
import { movement } from "../api/tournaments.js";
import { notify } from "../attention.js";
import { h } from "../dom.js";

/** @import { Notice, Room } from "../../../api.js" */

/** Takes the player to each table of theirs that opens from now on. The store is read, and not only the stream, since
 * a phone that has slept hears nothing of it. @param {string} tournament @param {AbortSignal} signal */
export function followToTables(tournament, signal) {
  const known = [...(session.me?.rooms ?? [])];
  const isNew = (/** @type {Notice} */ { type, room, tournament: its }) =>
    type === "tournament_round" &&
    its === tournament &&
    session.me?.rooms.includes(room ?? "") &&
    !known.includes(room ?? "");
  onNews(() => {
    const room = session.notices.find(isNew)?.room;
    if (room) location.hash = `#/rooms/${room}`;
  }, signal);
}

/** Tells a player who has just come to their table where they are, and with whom.
 * @param {Room} room @param {AbortSignal} signal */
export function arriveAt(room, signal) {
  const { tournament, seat, players } = room;
  if (!tournament || seat === null) return;
  followToTables(tournament.id, signal);
  const notice = session.notices.find(({ type, room: its }) => type === "tournament_round" && its === room.id);
  if (notice && !notice.read && session.notices.every((other) => other.read || other.tournament === tournament.id))
    markRead(notice);
  if (room.turn !== 0 || room.status !== "playing") return;
  const partner = hasPartners(room) && [" Your partner is ", h("bdi", players[seat ^ 2].name), "."];
  notify([`Round ${tournament.round}. ${movement(notice ?? tournament)}`, partner]);
}

/** @param {Room} room @param {string} [classes] */
export const standingsLink = ({ tournament }, classes = ".primary") =>
  tournament && h(`a.button${classes}`, { key: "standings", href: `#/tournaments/${tournament.id}` }, "Standings");

/** A tournament's match is for points, so its counters are beside the point. @param {Room} room */
export function verdictOf(room) {
  const { tournament, seat, players, result } = room;
  if (!tournament || seat === null) return null;
  const missed = players.length === 2 || hasPartners(room) ? players.filter(({ no_show }) => no_show) : [];
  if (missed.some((player) => player.seat === seat)) return "You missed your first turn";
  if (missed.length && players.length === 2) return "You win, since your opponent was late";
  if (!result?.winners.length) return "It is a draw";
  return result.winners.includes(seat) ? "You win this round" : "You lose this round";
}
