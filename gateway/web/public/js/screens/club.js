/** A club: its tournaments, tables, standings and members; or, for someone with its link, the way in. */
import { get, isPassing, pause, query, request } from "../api/request.js";
import { roomLink } from "../api/rooms.js";
import { gameFacts, onNews, session } from "../api/session.js";
import { setTitle } from "../attention.js";
import { choose, form, panel, submit } from "../controls.js";
import { h } from "../dom.js";
import { reportNameButton } from "../report.js";
import { count, moment } from "../words.js";
import { clubMembers, clubSettings } from "./events/club-members.js";
import { clubStandings } from "./events/club-standings.js";
import { tournamentInBrief } from "./events/words.js";
import { outcomeOf } from "./matches.js";
import { guestNameField, pages, saveGuestName, smallPrint, tableInBrief, tableList } from "./parts.js";

/** @import { Page, Schemas, TournamentSummary } from "../../../api.js" */
/** @import { Child } from "../dom.js" */
/** @typedef {Schemas["ClubRoom"]} ClubRoom */

/** As in the lobby, nothing on the player's stream tells that someone else has opened a table. */
const REFRESH_MS = 10_000;

/** @param {import("../../../screen.js").Screen} screen */
export async function open({ id, query: given, show, signal, fail }) {
  const [path, invite] = [`/v1/clubs/${id}`, given.get("invite")];
  let draw = () => {};
  let [readings, tables] = [0, /** @type {ClubRoom[]} */ ([])];
  const standings = clubStandings(path, () => draw());

  const load = async () => {
    const reading = ++readings;
    /** @type {Schemas["Club"]} */
    const club = await get(path + query({ invite }));
    const [isOrganiser, isMember] = [club.role === "organiser", club.role === "organiser" || club.role === "member"];
    const isShown = isMember || club.open;
    /** @type {[Page<TournamentSummary> | false, Schemas["ClubMembers"] | false, Schemas["Invitation"] | false]} */
    const [coming, members, link] = await Promise.all([
      isShown && get(`/v1/tournaments?club=${id}&limit=200`),
      isShown && get(`${path}/members`),
      isOrganiser && get(`${path}/invitation`),
    ]);
    const [past, results] = await Promise.all([
      isShown && readPast(),
      isOrganiser && readResults(),
      isShown && standings.read(),
      isMember && readTables(),
    ]);
    if (reading !== readings) return;
    setTitle(club.name);
    const hold = isOrganiser && h("a.button.primary", { href: `#/tournaments/new?club=${id}` }, "Hold a tournament");
    draw = () =>
      show([
        h(
          "section.hero.baize.slim",
          h(
            ".page",
            h(
              "div",
              h("h1", h("bdi", club.name)),
              h("p", `${club.open ? "An open" : "A private"} club of ${count(club.members, "member")}`),
            ),
          ),
        ),
        h(
          ".page.columns",
          h(
            "div",
            !isMember && joining(club, invite, load),
            coming && panel("Tournaments", tableList(coming.items.map(tournamentInBrief), "None is coming."), hold),
            isMember && tablesPanel(id, tables),
            isShown && standings.picture(),
            past &&
              past.items.length > 0 &&
              panel("Past tournaments", tableList(past.items.map(tournamentInBrief), ""), past.more),
            results &&
              results.items.length > 0 &&
              panel("Results", tableList(results.items.map(result), ""), results.more),
          ),
          h(
            "div",
            link && clubSettings(club, link, load),
            members && clubMembers(club, members.items, load),
            !isOrganiser && h("p", reportNameButton({ club: id, invite }, club.name)),
          ),
        ),
      ]);
    draw();
    return isMember;
  };
  const readTables = async () => {
    tables = /** @type {Page<ClubRoom>} */ (await get(`${path}/rooms`)).items;
  };
  const readPast = /** @type {typeof pages<TournamentSummary>} */ (pages)(
    `/v1/tournaments?club=${id}&ended=true&limit=5`,
    load,
  );
  const readResults = /** @type {typeof pages<ClubRoom>} */ (pages)(`${path}/rooms?ended=true&limit=10`, load);
  const reload = () => load().catch((error) => isPassing(error) || fail(error));

  await load();
  onNews((news) => news.type === "notice" && reload(), signal);
  document.addEventListener("visibilitychange", () => document.hidden || reload(), { signal });
  for (await pause(REFRESH_MS, signal); !signal.aborted; await pause(REFRESH_MS, signal))
    if (!document.hidden && document.querySelector(".club-tables")) await readTables().then(draw, () => {});
}

/** @param {Schemas["Club"]} club @param {string | null} invite @param {() => Promise<unknown>} load */
function joining({ id, role, open }, invite, load) {
  if (role === "removed") return panel("You are not a member", h("p", "An organiser has removed you from this club."));
  const join = async (/** @type {Record<string, string>} */ values) => {
    await saveGuestName(values);
    await request("PUT", `/v1/clubs/${id}/members/me`, { invite });
    await load();
  };
  return panel(
    open ? "Anyone may join" : "You are invited",
    form(join, guestNameField(), submit("Join the club")),
    smallPrint(),
  );
}

/** @param {string} club @param {ClubRoom[]} tables */
function tablesPanel(club, tables) {
  const line = (/** @type {ClubRoom} */ { room, invite }) => {
    const isOwn = session.me?.rooms.includes(room.id);
    const label = isOwn
      ? "Go to it"
      : room.status === "waiting"
        ? `Join · ${room.players.length} of ${room.seats}`
        : "Watch";
    return { ...tableInBrief(room), way: h("a.button.small", { href: roomLink({ id: room.id, invite }) }, label) };
  };
  const games = session.games.map(({ id, name }) => /** @type {[string, string]} */ ([id, name]));
  const openTable = (/** @type {string} */ game) =>
    game && location.assign(`#/games/${game}?with=friends&club=${club}`);
  return panel(
    "Tables",
    h(".club-tables", tableList(tables.map(line), "None is open. Every member is shown the one that you open.")),
    choose("Open a table of", [["", "Choose a game"], ...games], "", openTable),
  );
}

/** @param {ClubRoom} played */
function result({ room }) {
  const { id, game, status, players, ended_at, tournament } = room;
  const outcome = players.map(({ name }, seat) => [seat > 0 && ", ", h("bdi", name), " ", outcomeOf(room, seat)]);
  const kind = status === "void" ? " · called off" : tournament ? ` · round ${tournament.round} of a tournament` : "";
  return {
    key: id,
    title: gameFacts(game).name,
    terms: moment(ended_at ?? "") + kind,
    detail: outcome,
    way: /** @type {Child} */ (null),
  };
}
