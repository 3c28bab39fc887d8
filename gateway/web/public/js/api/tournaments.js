/** Following a tournament, and describing one. */
import { recall } from "../storage.js";
import { count, figure } from "../words.js";
import { backOff, bearing, pause, problemOf, query } from "./request.js";
import { optionsInWords } from "./rooms.js";
import { gameFacts, session } from "./session.js";

/** @import { Notice, Person, Schemas, Tournament, TournamentSummary } from "../../../api.js" */

const WAIT_SECONDS = 25;
const TIMEOUT_MS = 35_000;
/** The larger the field, the more often it changes and the more are watching. */
const REST_MS = { least: 200, forEachEntrant: 4 };
/** The Date header is good only to the second. */
const CLOCK_SLACK_MS = 3000;

/** @type {Record<Schemas["TournamentFormat"], string>} */
export const FORMATS = {
  whist_drive: "Whist drive",
  swiss: "Swiss",
  knockout: "Knock-out",
  round_robin: "Round robin",
};

/** Keeps `latest` true until the signal. The server holds each request until there is a change. */
export class Following {
  /** @type {Tournament | null} */
  latest = null;
  connected = true;
  /** As of the latest answer, if this device's clock is wrong. @type {string | null} */
  serverTime = null;
  #asking = new AbortController();

  /** @param {string} id @param {{ invite: string | null, top: number | null }} wanted @param {AbortSignal} signal */
  constructor(id, wanted, signal) {
    this.path = `/v1/tournaments/${id}`;
    this.wanted = wanted;
    this.signal = signal;
    signal.addEventListener("abort", () => this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh(), { signal });
  }

  /** Asks afresh, at once. */
  refresh() {
    this.#asking.abort();
  }

  /** It throws a refusal, and outlasts any other failure but the first. @param {() => void} draw */
  async run(draw) {
    for (let failures = 0; !this.signal.aborted; ) {
      const isFresh = this.#asking.signal.aborted || !this.connected;
      this.#asking = new AbortController();
      const { signal } = this.#asking;
      const problem = await this.#ask(isFresh ? undefined : this.latest?.version);
      if (signal.aborted) continue;
      if (problem && (!problem.passing || !this.latest)) throw problem;
      failures = problem ? failures + 1 : 0;
      this.connected = failures < 2;
      draw();
      const rest = REST_MS.least + REST_MS.forEachEntrant * (this.latest?.entrants ?? 0);
      await (problem ? backOff(failures, signal) : pause(rest, signal));
    }
  }

  /** @param {number | undefined} after */
  async #ask(after) {
    const [token, { signal }] = [recall("token"), this.#asking];
    const timer = setTimeout(() => this.refresh(), TIMEOUT_MS);
    const path = this.path + query({ ...this.wanted, after, wait: after && WAIT_SECONDS });
    const response = await fetch(path, { headers: bearing(token), signal, cache: "no-store" }).catch(() => null);
    const answer = response?.ok && (await response.json().catch(() => null));
    clearTimeout(timer);
    if (!answer) return problemOf(response, token);
    const date = response?.headers.get("date") ?? "";
    if (Math.abs(Date.parse(date) - Date.now()) > CLOCK_SLACK_MS) this.serverTime = date;
    this.latest = answer;
  }
}

/** @param {Tournament} tournament */
export const ownStanding = ({ standings }) => standings.find(({ player }) => player.id === session.me?.id);

/** The table at which the player should be now. @param {Tournament} tournament */
export const ownTable = ({ tables }) =>
  tables.find(({ finished, players }) => !finished && players.includes(session.me?.id ?? ""));

/** Finds anyone whom the tournament mentions. @param {Tournament} tournament @returns {(id?: string | null) => Person} */
export function peopleOf({ standings, others }) {
  const known = new Map([...standings.map(({ player }) => player), ...others].map((person) => [person.id, person]));
  return (id) => known.get(id ?? "") ?? { id: "", name: id ? "someone who has yet to enter" : "the house" };
}

/** "Swiss at Cribbage · 4 rounds · 10 fish to enter". @param {TournamentSummary} tournament */
export function tournamentInWords(tournament) {
  const { format, game, seats, pairs, rounds, status, entry_fee } = tournament;
  const { name, min_seats, max_seats } = gameFacts(game);
  const isDrive = format === "whist_drive";
  const hasRounds = isDrive || format === "swiss" || status !== "open";
  return [
    isDrive ? FORMATS[format] : `${FORMATS[format]} at ${name}`,
    pairs ? "in pairs" : min_seats < max_seats && `${seats} to a table`,
    ...(isDrive ? [] : optionsInWords(tournament)),
    hasRounds && count(rounds, isDrive ? "deal" : "round"),
    entry_fee ? `${figure(entry_fee)} fish to enter` : "free to enter",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Where a player of a drive goes. The ring joins the last table to the first, so the numbers do not tell the way.
 * @param {Partial<Pick<Schemas["DriveSeat"], "table" | "from_table" | "moves_up">> | Notice} seat */
export function movement(seat) {
  const { table, from_table } = seat;
  if (!from_table) return `You are at table ${table}.`;
  if (from_table === table) return `You stay at table ${table}.`;
  const way = "moves_up" in seat ? (seat.moves_up ? " up" : " down") : "";
  return `You move${way} from table ${from_table} to table ${table}.`;
}
