/** The lobby: the player's own tables, the games, and the tables that are open to all. */
import { get, pause, post } from "../api/request.js";
import { awaitsMe, HOUSE_TURN_SECONDS, openRoom, ownRooms, roomLink, termsInWords, usualStake } from "../api/rooms.js";
import { gameFacts, isSlow, onNews, refresh, session, watchTurns } from "../api/session.js";
import { flagTurn } from "../attention.js";
import { action, panel } from "../controls.js";
import { h } from "../dom.js";
import { figure } from "../words.js";
import { dailyStrip } from "./daily-strip.js";
import { tournamentStrip } from "./events/strip.js";
import { ownTables } from "./own-tables.js";
import { emblem, quotation, seatsInWords, smallPrint, tableInBrief, tableList, topUp } from "./parts.js";

/** @import { GameDescription, Page, RoomSummary, Schemas, Ticket } from "../../../api.js" */

const REFRESH_MS = 5000;

/** @param {import("../../../screen.js").Screen} screen */
export async function open({ show, signal }) {
  /** @type {[Page<RoomSummary>, Page<RoomSummary>, Schemas["Queues"]]} */
  let [waiting, playing, queues] = [{ items: [] }, { items: [] }, { items: [] }];
  const daily = dailyStrip(() => draw());

  const draw = () => {
    const others = (/** @type {Page<RoomSummary>} */ page) =>
      page.items.filter((room) => !session.me?.rooms.includes(room.id));
    if (!signal.aborted) flagTurn(ownRooms().some(awaitsMe));
    // A guest cannot play the daily deal, so on a phone it must not push the games out of sight.
    const gamesFirst = session.me?.kind === "guest" && matchMedia("(max-width: 760px)").matches;
    show([
      hero(),
      h(
        ".page.lobby",
        topUp(),
        ownTables(),
        tournaments.own(),
        !gamesFirst && daily(),
        h("h2.unseen", "The games"),
        h(".games", session.games.map(tile), welcome()),
        gamesFirst && daily(),
        h(
          ".columns",
          panel(
            "Open tables",
            tableList(
              [...others(waiting).map(openTable), ...queues.items.map(openQueue)],
              "Nobody is waiting just now. Open a table, or play the house.",
            ),
          ),
          panel("Tables to watch", tableList(others(playing).map(tableInPlay), "No public match is in play.")),
          tournaments.open(),
        ),
        h(
          "footer.muted.small",
          "Fish are counters, and cannot be bought or sold. ",
          h("a", { href: "/docs" }, "Write your own client"),
          h(
            "p",
            "Rules: ",
            session.games.map(({ id, name }, index) => [index > 0 && " · ", h("a", { href: `/games/${id}` }, name)]),
          ),
        ),
      ),
    ]);
  };

  const tournaments = tournamentStrip(draw);

  const load = async () => {
    const rooms = (/** @type {string} */ status) => get(`/v1/rooms?status=${status}&limit=12`);
    // The lists stay as they were while a service is away; the games above them still work.
    await Promise.allSettled([
      rooms("waiting").then((page) => {
        waiting = page;
      }),
      rooms("playing").then((page) => {
        playing = page;
      }),
      get("/v1/queues").then((page) => {
        queues = page;
      }),
    ]);
    draw();
  };

  draw();
  onNews(({ type }) => type === "me" && draw(), signal);
  watchTurns(signal);
  while (!signal.aborted) {
    if (!document.hidden) await load();
    await pause(REFRESH_MS, signal);
    // Nothing on the player's stream tells that a quick turn has passed, or that someone has sat down.
    if (!session.rooms.every(isSlow) && !document.hidden && !signal.aborted) refresh();
  }
}

function hero() {
  return h(
    "section.hero.baize",
    h(
      ".page",
      h(
        "div",
        h("h1", "The card tables are placed"),
        h(
          "p",
          "The card games of Jane Austen’s novels. Sit down against the house, or send a link and bring your friends.",
        ),
        smallPrint(),
      ),
      emblem(["JH", "QS", "KD", "QH", "KC"]),
    ),
  );
}

/** @param {GameDescription} game */
function tile(game) {
  const terms = {
    game: game.id,
    seats: game.default_seats,
    bots: game.default_seats - 1,
    turn_seconds: HOUSE_TURN_SECONDS,
  };
  const play = () => openRoom({ ...terms, stake: usualStake(game) });
  const learn = () => openRoom({ ...terms, stake: 10, practice: true, private: true, bot_level: "novice" });
  const link = `#/games/${game.id}`;
  return h(
    "article.panel.game",
    { key: game.id },
    h(
      "header",
      emblem(game.id),
      h("div", h("h3", h("a", { href: link }, game.name)), h("p.muted.small", seatsInWords(game))),
    ),
    h("p", game.summary),
    quotation(game),
    h(
      ".row",
      action("Play the house", play, ".primary", { "aria-label": `Play the house at ${game.name}` }),
      action("Learn", learn, "", { "aria-label": `Learn ${game.name}` }),
      h("a.button", { href: `${link}?with=friends`, "aria-label": `With people: ${game.name}` }, "With people"),
    ),
  );
}

function welcome() {
  return h(
    "article.game.welcome",
    h("h3", "New to these games?"),
    h(
      "p",
      "So is nearly everyone. ",
      h("b", "Learn"),
      " seats you at a practice table, where nothing is at stake and a hint is always at your elbow. Cassino is a good one to begin with.",
    ),
    h(
      "p",
      "The other tables play for mother-of-pearl fish. ",
      session.settings.welcome > 0 && `Every newcomer is given ${figure(session.settings.welcome)}.`,
    ),
  );
}

/** @param {RoomSummary} room */
function openTable(room) {
  return {
    ...tableInBrief(room),
    way: h("a.button.small", { href: roomLink(room) }, `Join · ${room.players.length} of ${room.seats}`),
  };
}

/** @param {RoomSummary} room */
function tableInPlay(room) {
  return { ...tableInBrief(room), way: h("a.button.small", { href: roomLink(room) }, "Watch") };
}

/** @param {Schemas["Queue"]} queue */
function openQueue(queue) {
  const { game, seats, stake, options } = queue;
  const join = async () => {
    /** @type {Ticket} */
    const ticket = await post("/v1/tickets", { game, seats, stake, options });
    location.hash = `#/tickets/${ticket.id}`;
  };
  const terms = termsInWords(queue);
  return {
    key: game + terms,
    title: gameFacts(game).name,
    terms,
    detail: `${queue.waiting} waiting for a quick match`,
    way: action("Join", join, ".small"),
  };
}
