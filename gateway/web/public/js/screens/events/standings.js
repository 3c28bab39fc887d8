/** A tournament's standings with their arithmetic, and the tables that are still playing. */
import { request } from "../../api/request.js";
import { hasPartners, roomLink } from "../../api/rooms.js";
import { session } from "../../api/session.js";
import { peopleOf } from "../../api/tournaments.js";
import { confirmThen, showDialog } from "../../attention.js";
import { button, grid, panel, playerLink } from "../../controls.js";
import { h } from "../../dom.js";
import { peopleList } from "../../people.js";
import { count, figure, signed } from "../../words.js";
import { namesOf, tableList } from "../parts.js";

/** @import { Person, Schemas, Tournament } from "../../../../api.js" */
/** @import { Following } from "../../api/tournaments.js" */
/** @typedef {Schemas["TournamentStanding"]} Standing */

const MOST_TABLES_SHOWN = 12;
const STATUSES = { present: "", absent: "away", withdrawn: "withdrawn", knocked_out: "out" };
/** @type {Record<Schemas["RoundOutcome"], string>} */
const OUTCOMES = {
  playing: "Playing",
  won: "Won",
  drawn: "Drawn",
  lost: "Lost",
  bye: "A bye",
  walkover: "A walkover",
  no_show: "Did not come",
  void: "Called off twice",
  missed: "Did not play",
  late: "Had not entered",
};
/** Each in a line of the standings, and as the name of a column.
 * @type {Record<Schemas["TieBreak"], [(value: number) => string, string]>} */
const TIE_BREAKS = {
  wins: [(value) => `${value} won`, "wins"],
  net_spread: [(value) => `spread ${signed(value)}`, "net spread"],
  winning_spreads: [(value) => `${signed(value)} in wins`, "spread in wins"],
  opponents_points: [(value) => `opponents ${value}`, "opponents’ points"],
};

/** @param {Tournament} tournament */
export const pointsName = ({ format }) => (format === "whist_drive" ? "Tricks" : "Points");

/** @param {Tournament} tournament @param {Following} following */
export function standings(tournament, following) {
  const { standings: rows, entrants, round, prize_fund, status, tie_breaks } = tournament;
  const showAll = () => {
    following.wanted.top = null;
    following.refresh();
  };
  const more = rows.length < entrants && h("p", button(`Show all ${figure(entrants)}`, showAll, ".small"));
  const fund = prize_fund > 0 && status !== "cancelled" && `The prizes come to ${figure(prize_fund)} fish. `;
  if (round === 0) {
    const marks = (/** @type {Schemas["Participant"]} */ { id, kind }) =>
      (id === session.me?.id || kind === "guest") && h("span.tag", id === session.me?.id ? "you" : "guest");
    const list = peopleList(
      rows.map(({ player }) => player),
      marks,
      (player) => removal(tournament, player, following),
    );
    const summary = h("p.muted", entrants ? `${count(entrants, "player")}. ` : "Nobody has entered yet.", fund);
    return panel("Who has come", summary, entrants > 0 && list, more);
  }
  const hasPrizes = rows.some(({ prize }) => prize > 0);
  const line = (/** @type {Standing} */ row) =>
    h(
      "tr",
      { key: row.player.id, is: { yours: row.player.id === session.me?.id } },
      h("td", row.place),
      h(
        "th",
        { scope: "row" },
        button(h("bdi", row.player.name), () => showCard(tournament, row, following), ".link"),
        STATUSES[row.status] && [" ", h("span.tag", STATUSES[row.status])],
        h("p.small.muted", arithmetic(tournament, row)),
      ),
      h("td.number", h("b", row.points)),
      hasPrizes && h("td.number", row.prize > 0 && figure(row.prize)),
    );
  const headings = [
    h("th", "Place"),
    h("th", "Player"),
    h("th.number", pointsName(tournament)),
    hasPrizes && h("th.number", "Prize"),
  ];
  const order =
    tie_breaks.length > 0 && `Ties go by ${tie_breaks.map((kind) => TIE_BREAKS[kind][1]).join(", then ")}. `;
  return panel(
    "Standings",
    h("table.ranking", h("thead", h("tr", headings)), h("tbody", rows.map(line))),
    more,
    h("p.small.muted", fund, order, "Choose a name for each round’s result."),
  );
}

/** "3 + 2 + 0 · 2 won · spread +40". @param {Tournament} tournament @param {Standing} row */
function arithmetic({ tie_breaks }, row) {
  const rounds = row.results.map(({ outcome, points }) => (outcome === "playing" ? "…" : points)).join(" + ");
  return [rounds, ...tie_breaks.map((kind, index) => TIE_BREAKS[kind][0](row.tie_breaks[index]))].join(" · ");
}

/** @param {Tournament} tournament @param {Standing} row @param {Following} following */
function showCard(tournament, row, following) {
  const { tables, tie_breaks, pairs } = tournament;
  const [bySpread, byOpponents] = [tie_breaks.includes("net_spread"), tie_breaks.includes("opponents_points")];
  const lines = row.results.map(({ round, outcome, points, score, against, opponents_points }) => {
    const table = tables.find((it) => it.round === round && it.players.includes(row.player.id));
    // A game that is played for counters has no score.
    const words = OUTCOMES[outcome] + (score || against ? `, ${score} to ${against}` : "");
    return [
      round,
      table
        ? [h("a", { href: watchLink(tournament, table.room) }, words), h("p.small.muted", company(tournament, table))]
        : words,
      ...(bySpread ? [signed((score ?? 0) - (against ?? 0))] : []),
      ...(byOpponents ? [opponents_points ?? 0] : []),
      points,
    ];
  });
  const extra = bySpread ? "net_spread" : byOpponents && "opponents_points";
  const total = [
    h("b", "In all"),
    "",
    ...(extra ? [row.tie_breaks[tie_breaks.indexOf(extra)]] : []),
    h("b", row.points),
  ];
  const headings = [
    "Round",
    "Result",
    ...(extra ? [bySpread ? "Spread" : "Opponents’ points"] : []),
    pointsName(tournament),
  ];
  showDialog(row.player.name, [
    pairs && h("p", "With ", h("bdi", peopleOf(tournament)(row.partner).name), "."),
    h(".score-card", grid(headings, [...lines, total], 2)),
    h(".row.apart", h("span", "More about ", playerLink(row.player)), removal(tournament, row.player, following)),
  ]);
}

/** @param {Tournament} tournament @param {Person} player @param {Following} following */
function removal({ may_cancel, entry_fee }, { id, name }, following) {
  const remove = () => request("DELETE", `${following.path}/entries/${id}`).finally(() => following.refresh());
  const warning = `They lose their place and cannot enter again.${entry_fee ? " Their fee is returned." : ""}`;
  const ask = () => confirmThen(`Remove \u2068${name}\u2069?`, warning, "Remove", remove);
  return may_cancel && id !== session.me?.id && button("Remove", ask, ".small", { "aria-label": `Remove ${name}` });
}

/** @param {Tournament} tournament @param {string} id */
export const watchLink = ({ room_invite }, id) => roomLink({ id, invite: room_invite });

/** @param {Tournament} tournament @param {Schemas["TournamentTable"]} table */
function company(tournament, { players }) {
  const people = players.map(peopleOf(tournament));
  const name = (/** @type {number} */ seat) => h("bdi", people[seat].name);
  if (hasPartners(tournament)) return [name(0), " and ", name(2), " against ", name(1), " and ", name(3)];
  return people.length === 2 ? [name(0), " against ", name(1)] : namesOf(people);
}

/** @param {Tournament} tournament */
export function tablesInPlay(tournament) {
  const live = tournament.tables.filter(({ finished }) => !finished).slice(0, MOST_TABLES_SHOWN);
  const lines = live.map((table) => ({
    key: table.room,
    title: `Table ${table.number}`,
    detail: company(tournament, table),
    way:
      !table.players.includes(session.me?.id ?? "") &&
      h(
        "a.button.small",
        { href: watchLink(tournament, table.room), "aria-label": `Watch table ${table.number}` },
        "Watch",
      ),
  }));
  const rest = tournament.tables_playing - live.length;
  return live.length > 0 && panel("Still playing", tableList(lines, ""), rest > 0 && h("p.muted", `And ${rest} more.`));
}
