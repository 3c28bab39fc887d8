/** A room, from its waiting through its match: follows its stream, and shows whichever it is at. */
import { follow } from "../api/line.js";
import { get, Problem, query } from "../api/request.js";
import { isHosting, isOver } from "../api/rooms.js";
import { gameFacts, isSlow, onNews, session, watchRooms } from "../api/session.js";
import { flagTurn, notify, setTitle } from "../attention.js";
import { h } from "../dom.js";
import { setClock } from "../table/clock.js";
import { glide } from "../table/glide.js";
import { LiveTable } from "../table/live.js";
import { Playback } from "../table/playback.js";
import { loadGame } from "../table/registry.js";
import { Talk } from "../table/side.js";
import { arriveAt } from "../table/tournament.js";
import { Anteroom } from "./anteroom.js";
import { calledOff } from "./called-off.js";

/** @import { Presence, Remark, Room, RoomUpdate } from "../../../api.js" */

/** How many past updates are fetched to fill in the running account. */
const RECALLED_UPDATES = 60;

/** @param {import("../../../screen.js").Screen} screen */
export async function open(screen) {
  const stay = new AbortController();
  const { signal } = stay;
  const end = (/** @type {unknown} */ reason) => {
    stay.abort();
    screen.fail(reason);
  };
  const invite = screen.query.get("invite");
  /** @type {Room} */
  const first = await get(`/v1/rooms/${screen.id}${query({ invite })}`);
  const game = await loadGame(first.game);
  let visit = new AbortController();
  const waiting = new AbortController();
  let [connected, due] = [true, false];
  /** @type {string[] | null} */
  let present = null;

  const draw = () => {
    if (signal.aborted) return;
    const room = playback.shown;
    if (room.status !== "waiting") waiting.abort();
    if (playback.latest.status === "void") {
      flagTurn(false);
      return screen.show(calledOff(playback.latest, game));
    }
    if (present) for (const player of room.players) player.connected = present.includes(player.id);
    const warning =
      !connected &&
      !isOver(room) &&
      h("p.adrift", { key: "adrift", role: "alert" }, "The connection is lost. Your seat is safe; trying again…");
    screen.show([
      room.view ? table.picture(room.view, talk.panel(room)) : anteroom.picture(room, talk.panel(room)),
      warning,
      talk.mark(),
    ]);
    if (room.view) table.afterDraw(room.view);
  };
  /** Many frames come at once when a stream opens, and one drawing does for them all. */
  const drawSoon = () => {
    if (due) return;
    due = true;
    setTimeout(() => {
      due = false;
      draw();
    });
  };
  const playback = new Playback(game, first, draw, signal);
  const table = new LiveTable(playback);
  const talk = new Talk(draw);
  // A stream speaks to one viewer, so it is opened afresh when that viewer sits down.
  const seated = (/** @type {Room} */ room) => {
    playback.amend(room);
    listen(undefined);
  };
  const anteroom = new Anteroom(invite, draw, seated, waiting.signal);

  /** @param {string} name @param {unknown} data */
  const frame = (name, data) => {
    if (name === "update") playback.receive(/** @type {RoomUpdate} */ (data));
    if (name === "snapshot" || name === "deadline") {
      const news = /** @type {Room} */ (data);
      setClock(news.server_time);
      playback.amend(news);
    }
    if (name === "presence") present = /** @type {Presence} */ (data).connected;
    if (name === "talk") {
      const remark = /** @type {Remark} */ (data);
      talk.hear(remark);
      playback.call(remark.seat, remark.text.length > 40 ? `${remark.text.slice(0, 40)}…` : remark.text);
    }
    drawSoon();
  };

  /** @param {boolean} now */
  const connection = (now) => {
    if (now && !connected && !isOver(playback.latest)) {
      notify("Connected again. The table is as it stands now.");
      playback.write("Connected again.");
    }
    connected = now;
    drawSoon();
  };

  /** @param {number | undefined} after */
  const listen = async (after) => {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const subject = { room: first.id, invite: invite ?? first.invite ?? undefined, after, linger: true };
    try {
      await follow(subject, { signal, frame, connection });
      if (signal.aborted) return;
      if (!isOver(playback.latest)) return end("you are no longer at this table");
      talk.close();
      connection(true);
    } catch (error) {
      end(error instanceof Problem && error.status === 404 ? "you are no longer at this table" : error);
    }
  };

  if (screen.signal.aborted) return;
  screen.signal.addEventListener("abort", () => stay.abort());
  setClock(first.server_time);
  setTitle(gameFacts(first.game).name);
  glide(draw);
  const returning =
    first.status === "playing" && Boolean(first.turn) && first.players.some(({ id }) => id === session.me?.id);
  if (invite && first.view && first.seat === null && !isHosting(first))
    notify("Play began without you, but you may watch.");
  onNews(({ type }) => type === "me" && drawSoon(), signal);
  if (isSlow(first) && !first.daily) watchRooms(signal);
  addEventListener("scroll", () => talk.unread > 0 && drawSoon(), { signal, passive: true });
  if (returning && !isSlow(first)) notify("Welcome back. Your table is as you left it.");
  arriveAt(first, signal);
  const recalled = Math.min(first.seq - RECALLED_UPDATES, playback.meanwhile?.since ?? Infinity);
  listen(first.view ? Math.max(1, recalled) : undefined);
  const ticking = setInterval(() => !isOver(playback.shown) && draw(), 1000);
  signal.addEventListener("abort", () => {
    visit.abort();
    waiting.abort();
    clearInterval(ticking);
  });
}
