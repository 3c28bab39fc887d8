/**
 * The one store: who is playing in this browser, and their fish, tables, tickets and notices. Screens draw from it, and
 * keep no copy. It is read again after each event of the player's stream, and each change made in any tab.
 */
import { isFramed } from "../frame.js";
import { recall, remember } from "../storage.js";
import { follow } from "./line.js";
import { backOff, get, isPassing, outcomes, Problem, pause, request } from "./request.js";
import { hearTabs, tellTabs } from "./tabs.js";

/** @import { Friend, GameDescription, Me, Notice, OwnRoom, Page, Person, Room, Schemas } from "../../../api.js" */
/** @typedef {Schemas["MyEvent"] | { type: "me" } | { type: "notice", notice: Notice } | { type: "shut_out" }} News */
/** Null if it failed, and undefined if it was not wanted. @template Item @typedef {Page<Item> | null | undefined} Reading */

/** A table can be played without the player's fish, so a page waits no longer than this for them. */
const PATIENCE_MS = 1500;
/** Fish come home a moment after a seat is given up. */
const REPAYMENT_MS = 1500;
const NOTICES = "/v1/me/notices?limit=100";
/** A table with this long for a turn is played over several visits. */
const SLOW_SECONDS = 3600;

/** @param {{ turn_seconds: number }} room */
export const isSlow = (room) => room.turn_seconds >= SLOW_SECONDS;

export const session = {
  /** @type {GameDescription[]} */
  games: [],
  settings: /** @type {Schemas["HouseSettings"]} */ ({}),
  /** @type {Me | null} */
  me: null,
  /** False while the server cannot say how the player stands. `me` is then as it was last seen. */
  current: true,
  /** The live rooms where the player sits, hosts or is invited, while a screen is watching them. @type {OwnRoom[]} */
  rooms: [],
  /** Null until a screen has watched it. @type {{ friends: Friend[], blocks: Person[] } | null} */
  company: null,
  /** Newest first. @type {Notice[]} */
  notices: [],
  /** Why the server refuses this browser's token. @type {Problem | null} */
  shutOut: null,
};

const changes = new EventTarget();
let listening = new AbortController();
/** How many screens want each part. */
const watchers = { rooms: 0, turns: 0, company: 0 };
const wantsRooms = () => watchers.rooms + watchers.turns > 0;
/** The reading under way, and the one that is to follow it. @type {Promise<void> | null} */
let reading = null;
/** @type {Promise<void> | null} */
let nextReading = null;
let failures = 0;

/** @param {News} news */
const announce = (news) => changes.dispatchEvent(new CustomEvent("news", { detail: news }));

/** Calls `hear` with each of the player's events, and with `me` when the store changes.
 * @param {(news: News) => void} hear @param {AbortSignal} [signal] */
export function onNews(hear, signal) {
  changes.addEventListener("news", (event) => hear(/** @type {CustomEvent<News>} */ (event).detail), { signal });
}

/** Loads the catalogue, and the player whom this browser remembers. */
export async function loadSession() {
  /** @type {[Schemas["Games"], Schemas["HouseSettings"], unknown]} */
  const [games, settings] = await Promise.all([get("/v1/games"), get("/v1/settings"), takeUp()]);
  Object.assign(session, { games: games.items, settings });
}

/** @param {string} id */
export function gameFacts(id) {
  const game = session.games.find((game) => game.id === id);
  if (!game) throw new Problem(404, "unknown_game", "that game is not played here");
  return game;
}

/** Becomes the player of this token; with an empty one, nobody. @param {string} token */
export async function adopt(token) {
  if (token) remember("last-seen", "");
  remember("token", token);
  Object.assign(session, { me: null, current: true, rooms: [], company: null, notices: [], shutOut: null });
  await takeUp();
}

/** The player as this browser last saw them, which outlasts their session. @returns {Me | null} */
export const lastSeen = () => JSON.parse(recall("last-seen") || "null");

async function takeUp() {
  listening.abort();
  listening = new AbortController();
  if (!recall("token")) return void announce({ type: "me" });
  // A refusal of the token is heard through `outcomes`.
  follow({}, { signal: listening.signal, frame: hear, connection: (connected) => connected || refresh() }).catch(
    () => {},
  );
  await Promise.race([refresh(), pause(PATIENCE_MS)]);
  if (session.me || !recall("token") || session.shutOut) return;
  const unknown = { id: "", name: "", kind: "guest", balance: 0, held: 0, rooms: [], tickets: [] };
  const unseated = { invitations: [], hosting: [] };
  Object.assign(session, { me: { ...unknown, ...unseated, ...lastSeen() }, current: false });
  announce({ type: "me" });
}

/** @param {string} name @param {unknown} data */
function hear(name, data) {
  if (name === "notice") {
    const notice = /** @type {Notice} */ (data);
    if (!session.notices.some(({ id }) => id === notice.id)) session.notices = [notice, ...session.notices];
    announce({ type: "notice", notice });
  } else announce(/** @type {News} */ (data));
  if (!["your_turn", "turn_taken"].includes(name) || wantsRooms()) refresh();
  if (name === "room_left") setTimeout(refresh, REPAYMENT_MS);
}

/** Reads everything again, from no earlier than now. It never fails: a failure is shown, and tried again.
 * @returns {Promise<void>} */
export function refresh() {
  if (!reading) {
    reading = read().finally(() => {
      reading = null;
    });
    return reading;
  }
  nextReading ??= reading.then(() => {
    nextReading = null;
    return refresh();
  });
  return nextReading;
}

async function read() {
  const token = recall("token");
  if (!token || session.shutOut) return;
  /** @template Answer @param {string} path @returns {Promise<Answer | null>} */
  const once = (path) =>
    request("GET", path, undefined, { attempts: 1, token }).then(
      (it) => /** @type {Answer} */ (it),
      () => null,
    );
  /** @type {[Me | null, Reading<Notice>, Reading<OwnRoom>, Reading<Friend>, Reading<Person>]} */
  const answers = await Promise.all([
    once("/v1/me"),
    once(NOTICES),
    wantsRooms() ? once("/v1/me/rooms") : undefined,
    watchers.company ? once("/v1/me/friends") : undefined,
    watchers.company ? once("/v1/me/blocks") : undefined,
  ]);
  const [me, notices, rooms, friends, blocks] = answers;
  const quick = watchers.turns ? rooms?.items.filter((room) => room.status === "playing" && !isSlow(room)) : [];
  /** @type {(Room | null)[]} */
  const seen = await Promise.all((quick ?? []).map(({ id }) => once(`/v1/rooms/${id}`)));
  if (token !== recall("token") || session.shutOut) return;
  session.current = me !== null;
  if (notices) session.notices = notices.items;
  if (rooms) session.rooms = rooms.items.map((row) => seen.find((room) => room?.id === row.id) ?? row);
  if (friends && blocks) session.company = { friends: friends.items, blocks: blocks.items };
  if (me) {
    session.me = me;
    remember("last-seen", JSON.stringify(me));
  }
  if (!answers.includes(null)) failures = 0;
  else tryAgain();
  announce({ type: "me" });
}

let retrying = false;
async function tryAgain() {
  if (retrying) return;
  retrying = true;
  await backOff(failures++);
  retrying = false;
  refresh();
}

/** Makes a function that reads one part of the store, and keeps it up to date until a signal.
 * @param {keyof typeof watchers} part */
const watcherOf = (part) => async (/** @type {AbortSignal} */ signal) => {
  if (signal.aborted) return;
  watchers[part]++;
  signal.addEventListener("abort", () => watchers[part]--);
  await refresh();
};
export const watchRooms = watcherOf("rooms");
export const watchCompany = watcherOf("company");
/** The rooms, and whose turn it is at the quick ones. Only the room itself knows that, and looking shows the player there. */
export const watchTurns = watcherOf("turns");

/** @param {Notice} newest It, and all that are older. */
export async function markRead(newest) {
  await request("PUT", "/v1/me/notices/read", { through: newest.id }).catch((error) => {
    if (!isPassing(error)) throw error;
  });
}

outcomes.addEventListener("changed", () => {
  tellTabs("changed");
  refresh();
});
outcomes.addEventListener("refused", (event) => {
  const problem = /** @type {CustomEvent<Problem>} */ (event).detail;
  if (session.shutOut) return;
  listening.abort();
  Object.assign(session, { me: null, rooms: [], company: null, notices: [], shutOut: problem });
  announce({ type: "shut_out" });
});
hearTabs("changed", refresh);
// What is done on another device is not all sent on the stream.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
// Another tab has signed in or out.
if (!isFramed) addEventListener("storage", (event) => event.key === "mansfield.token" && location.reload());
