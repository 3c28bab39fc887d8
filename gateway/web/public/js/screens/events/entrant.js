/** How a tournament stands for this player, and what they can do next. */
import { Problem, request } from "../../api/request.js";
import { isSlow, session } from "../../api/session.js";
import { movement, ownStanding, ownTable, peopleOf } from "../../api/tournaments.js";
import { attempt, confirmThen } from "../../attention.js";
import { action, button, choose, form, submit } from "../../controls.js";
import { h } from "../../dom.js";
import { duration, figure, ordinal } from "../../words.js";
import { guestNameField, namesOf, saveGuestName, smallPrint, topUp } from "../parts.js";
import { progress, RULES } from "./words.js";

/** @import { Schemas, Tournament } from "../../../../api.js" */
/** @import { Following } from "../../api/tournaments.js" */
/** @typedef {Schemas["TournamentStanding"]} Standing */

/** The longest that a table waits for a first move, unless the tournament is slow. */
const FIRST_TURN_SECONDS = 120;
const UNCONFIRMED = "Your entry is not confirmed, but may yet go through. If it does, this page will say so.";

/** @param {Tournament} tournament @param {Following} following */
export function ownPart(tournament, following) {
  const { status, ended_at, next, format } = tournament;
  const own = ownStanding(tournament);
  const { invite } = following.wanted;
  /** @param {string} method @param {object} [body] */
  const ask = (method, body) =>
    request(method, `${following.path}/entries/me`, body).finally(() => following.refresh());
  const enter = (/** @type {string | null} */ partner = null) =>
    ask("PUT", { invite, partner }).catch((error) => {
      // The entry is written down before its fee is asked for, and goes through when the ledger is back.
      throw !own && error instanceof Problem && error.status === 503 ? new Error(UNCONFIRMED) : error;
    });
  const nextDate = `#/tournaments/${next}${invite ? `?invite=${encodeURIComponent(invite)}` : ""}`;
  return h(
    "section.panel.own-part",
    { key: "own" },
    h("h2", progress(tournament)),
    ended_at
      ? ending(tournament, own)
      : own
        ? part(tournament, own, enter, () => ask("DELETE"))
        : entry(tournament, enter),
    next && !(own && status === "playing") && h("p", h("a", { href: nextDate }, "The next date is open for entries")),
    !ended_at && !(own && status === "playing") && h("p.small.muted", RULES[format], " ", prizesInWords(tournament)),
  );
}

/** @param {Tournament} tournament */
function prizesInWords({ entry_fee }) {
  return (
    entry_fee > 0 && "The fees are the prizes: 50, 30 and 20 in a hundred, or all to the winner with fewer than four."
  );
}

/** @param {Tournament} tournament @param {() => Promise<unknown>} enter */
function entry({ entry_open, entry_fee, status, format, club, organising }, enter) {
  if (!entry_open) return h("p", "It is too late to enter, but you may watch any table.");
  const missed =
    format === "whist_drive"
      ? "with 6 tricks for each deal that you have missed"
      : "with nothing for those that you have missed";
  return [
    entry_fee > (session.me?.balance ?? 0) && topUp(),
    form(
      (values) => saveGuestName(values).then(() => enter()),
      status === "playing" && h("p", `You can still join from the next round, ${missed}.`),
      guestNameField(),
      submit(entry_fee ? `Enter for ${figure(entry_fee)} fish` : "Enter", organising ? "" : ".primary"),
      h("p.small.muted.aside", organising ? "You need not play." : club && "Entering makes you a member of the club."),
    ),
    smallPrint(),
  ];
}

/** @param {Tournament} tournament @param {Standing} own
 * @param {(partner?: string | null) => Promise<unknown>} enter @param {() => Promise<unknown>} withdraw */
function part(tournament, own, enter, withdraw) {
  const { pairs, entry_fee, turn_seconds } = tournament;
  const table = ownTable(tournament);
  const isDrawn = own.results.some(({ outcome }) => outcome !== "late");
  if (own.status === "knocked_out") return h("p", "You are out, but may watch any table.");
  if (own.status !== "present") {
    const why = own.status === "absent" ? "You missed your first turn, so you are" : "You have withdrawn, and are";
    return [h("p", `${why} left out until you come back.`), action("Come back", () => enter(), ".gilt")];
  }
  const leave = () =>
    confirmThen(
      "Withdraw?",
      "You keep your points and are left out of later rounds. Your fee stays in the prizes.",
      "Withdraw",
      withdraw,
    );
  const patience = isSlow(tournament)
    ? `You will be told of each match, and have ${duration(turn_seconds)} for a turn.`
    : `Stay on this page, and you will be taken to your table. Make your first move there within ${duration(Math.min(turn_seconds, FIRST_TURN_SECONDS))}.`;
  return [
    isDrawn
      ? h("p", { role: "status" }, whereabouts(tournament, own))
      : h("p", { role: "status" }, h("b", "You have entered. "), patience),
    pairs && !isDrawn && partnerChoice(tournament, own, enter),
    h(
      ".row",
      table && h("a.button.gilt", { href: `#/rooms/${table.room}` }, "Go to your table"),
      isDrawn
        ? button("Withdraw", leave, ".small")
        : action(entry_fee ? "Withdraw, and have the fee back" : "Withdraw", withdraw, ".small"),
    ),
  ];
}

/** @param {Tournament} tournament @param {Standing} own */
function whereabouts(tournament, { seat, results, place, points }) {
  const [table, person] = [ownTable(tournament), peopleOf(tournament)];
  const isNext = seat && (table || seat.round > tournament.round);
  const seating = isNext && [movement(seat), " Your partner is ", h("bdi", person(seat.partner).name), "."];
  if (table) return seating || `You are at table ${table.number}.`;
  const outcome = results.at(-1)?.outcome;
  const idle =
    outcome === "bye" || outcome === "walkover" ? "You had no opponent this round, which counts as a win. " : "";
  const standing =
    tournament.format === "knockout" ? "You go on to the next round. " : `You are ${ordinal(place)}, with ${points}. `;
  const isLast = tournament.round === tournament.rounds;
  return [
    idle,
    standing,
    seating || (isLast ? "The last tables have yet to finish." : "You will be taken to your next table."),
  ];
}

/** @param {Tournament} tournament @param {Standing} own @param {(partner: string | null) => Promise<unknown>} name */
function partnerChoice({ standings }, own, name) {
  const others = standings.filter((row) => row !== own && row.results.every(({ outcome }) => outcome === "late"));
  const label = (/** @type {Standing} */ row) =>
    row.player.name + (row.partner === own.player.id ? " (has named you)" : "");
  const choices = others.map((row) => /** @type {[string, string]} */ ([row.player.id, label(row)]));
  const isMutual = others.some((row) => row.player.id === own.partner && row.partner === own.player.id);
  return [
    choose("Your partner", [["", "Whoever is drawn"], ...choices], own.partner ?? "", (id) =>
      attempt(() => name(id || null))(),
    ),
    own.partner && h("p.small", isMutual ? "You are a pair." : "You will be a pair once they name you too."),
  ];
}

/** @param {Tournament} tournament @param {Standing | undefined} own */
function ending({ status, cancel_reason, standings, entry_fee, settlement }, own) {
  const isPaid = settlement === "settled";
  if (status === "cancelled")
    return h(
      "p",
      cancel_reason,
      entry_fee > 0 && (isPaid ? " Every fee has been returned." : " The fees are being returned."),
    );
  const winners = standings.filter(({ place }) => place === 1).map(({ player }) => player);
  const prize = own?.prize ? `, and ${isPaid ? "have won" : "will be paid"} ${figure(own.prize)} fish` : "";
  return [
    winners.length > 0 && h("p.large", winners.length > 4 ? `${winners.length} players` : namesOf(winners), " won."),
    own && h("p", { role: "status" }, `You came ${ordinal(own.place)}${prize}.`),
  ];
}
