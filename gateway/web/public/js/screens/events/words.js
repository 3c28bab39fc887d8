/** What is said of a tournament, on every screen that shows one. */
import { movement, tournamentInWords } from "../../api/tournaments.js";
import { h } from "../../dom.js";
import { secondsUntil } from "../../table/clock.js";
import { count, figure, minutes, moment, ordinal } from "../../words.js";

/** @import { Notice, Schemas, Tournament, TournamentSummary } from "../../../../api.js" */
/** @import { Child } from "../../dom.js" */

/** How each format is played. @type {Record<Schemas["TournamentFormat"], string>} */
export const RULES = {
  whist_drive:
    "One deal at each table, and you score your side’s tricks. The losers move on, so you have a new partner every time. Most tricks wins.",
  swiss:
    "Everyone plays every round, against those who have done as well. You score 2 for each side that you beat, and 1 for a draw.",
  knockout: "Lose, and you are out. The draw is seeded by rating, and a drawn match is played again.",
  round_robin:
    "Everyone meets everyone once, for 2 points a win and 1 a draw. With a day for each turn it is a league.",
};

/** How it stands, to the second. @param {Tournament} tournament */
export function progress(tournament) {
  const { status, round, rounds, starts_at, next_round_at, tables_playing } = tournament;
  const wait = (/** @type {string} */ time) => (secondsUntil(time) > 0 ? `in ${minutes(secondsUntil(time))}` : "now");
  if (status === "open" && starts_at && secondsUntil(starts_at) < 3600) return `It starts ${wait(starts_at)}`;
  if (status !== "playing") return stage(tournament);
  if (next_round_at) return `Round ${round + 1} of ${rounds} begins ${wait(next_round_at)}`;
  return `Round ${round} of ${rounds}: ${count(tables_playing, "table")} still playing`;
}

/** @param {TournamentSummary} tournament */
function stage({ status, round, rounds, starts_at, ended_at }) {
  if (status === "open") return starts_at ? `It starts on ${moment(starts_at)}` : "It starts when the organiser says";
  if (status === "playing") return `Round ${round} of ${rounds}`;
  return `${status === "finished" ? "Finished" : "Cancelled"} on ${moment(ended_at ?? "")}`;
}

/** A line of a `tableList`. @param {TournamentSummary} tournament */
export function tournamentInBrief(tournament) {
  const { id, name, entrants } = tournament;
  return {
    key: id,
    title: h("bdi", name),
    terms: tournamentInWords(tournament),
    detail: `${stage(tournament)} · ${count(entrants, "player")}`,
    way: h("a.button.small", { href: `#/tournaments/${id}`, "aria-label": `See ${name}` }, "See"),
  };
}

/** A tournament's notices. None holds a name, since names can change.
 * @param {Notice} notice @param {string} game @returns {{ words: Child, label: string, place: string } | null} Null for any other. */
export function tournamentNotice(notice, game) {
  const { type, round, amount, reason } = notice;
  const place = notice.tournament ? `#/tournaments/${notice.tournament}` : `#/clubs/${notice.club}`;
  const prize = amount ? `, and won ${figure(amount)} fish` : "";
  const subject = notice.tournament ? "tournament" : "club";
  /** @type {Record<string, Child>} */
  const sentences = {
    club_tournament: `Your club is to hold a tournament of ${game}.`,
    tournament_bye: `You have no opponent in round ${round} of your tournament of ${game}, which counts as a win.`,
    tournament_missed: `You missed round ${round} of your tournament of ${game}, and are left out until you come back.`,
    tournament_removed: `The organiser has removed you from a tournament of ${game}. Any fee is returned.`,
    tournament_cancelled: `Your tournament of ${game} was cancelled, and any fee is returned. ${reason ?? ""}`,
    tournament_finished: `Your tournament of ${game} is over.${notice.place ? ` You came ${ordinal(notice.place)}${prize}.` : ""}`,
    event_moderated: [`A moderator has ${notice.outcome} your ${subject}. `, h("q", h("bdi", reason))],
  };
  if (Object.hasOwn(sentences, type)) return { words: sentences[type], label: `See the ${subject}`, place };
  if (type !== "tournament_round") return null;
  const words = `Round ${round} of your tournament of ${game} has begun. ${movement(notice)}`;
  return { words, label: "Go to the table", place: `#/rooms/${notice.room}` };
}
