/** A tournament, from its link to its prizes: for an entrant, its organiser or an onlooker. */
import { onNews } from "../api/session.js";
import { Following, tournamentInWords } from "../api/tournaments.js";
import { setTitle } from "../attention.js";
import { playerLink } from "../controls.js";
import { h } from "../dom.js";
import { setClock } from "../table/clock.js";
import { followToTables } from "../table/tournament.js";
import { bracket } from "./events/bracket.js";
import { ownPart } from "./events/entrant.js";
import { Organiser } from "./events/organiser.js";
import { standings, tablesInPlay } from "./events/standings.js";
import { wall } from "./events/wall.js";
import { emblem } from "./parts.js";

/** @import { Tournament } from "../../../api.js" */
/** @import { Child } from "../dom.js" */

/** Rows of the standings, until more are asked for. */
const TOP = 64;

/** By tournament, for an onlooker who comes back from one of its tables. @type {Map<string, string | null>} */
const invites = new Map();

/** @param {import("../../../screen.js").Screen} screen */
export async function open(screen) {
  const { id, query, show, signal } = screen;
  if (id === "new") return (await import("./events/new-tournament.js")).open(screen);
  const isLarge = query.get("screen") === "large";
  const invite = query.get("invite") ?? invites.get(id) ?? null;
  invites.set(id, invite);
  const following = new Following(id, { invite, top: TOP }, signal);
  const draw = () => {
    const tournament = following.latest;
    if (!tournament || signal.aborted) return;
    setTitle(tournament.name);
    const warning =
      !following.connected && h("p.adrift", { key: "adrift", role: "alert" }, "The connection is lost. Trying again…");
    show([isLarge ? wall(tournament, organiser.link()) : page(tournament), warning]);
  };
  const page = (/** @type {Tournament} */ tournament) => {
    const own = [ownPart(tournament, following), organiser.controls(tournament)];
    const [tables, drawn] = [tablesInPlay(tournament), bracket(tournament)];
    const [places, sharing] = [standings(tournament, following), organiser.sharing(tournament)];
    // A knock-out is followed by its bracket, which needs the page's whole width.
    const parts = drawn
      ? [columns(own, tables), drawn, columns(places, sharing)]
      : columns([own, tables], [places, sharing]);
    return [heading(tournament), h(".page.evening", parts)];
  };
  const organiser = new Organiser(following, draw);

  if (!isLarge) followToTables(id, signal);
  onNews(({ type }) => type === "me" && draw(), signal);
  const ticking = setInterval(
    () => (following.latest?.next_round_at || following.latest?.status === "open") && draw(),
    1000,
  );
  const hear = () => {
    if (following.serverTime) setClock(following.serverTime);
    following.serverTime = null;
    draw();
  };
  await following.run(hear).finally(() => {
    clearInterval(ticking);
    following.latest = null;
  });
}

/** @param {Child} left @param {Child} right */
const columns = (left, right) => h(".columns", h("div", left), h("div", right));

/** @param {Tournament} tournament */
function heading(tournament) {
  const { name, club, club_name, organiser, repeats, game } = tournament;
  const holder = club ? h("a", { href: `#/clubs/${club}` }, h("bdi", club_name)) : playerLink(organiser);
  return h(
    "section.hero.baize.slim",
    h(
      ".page",
      h(
        "div",
        h("h1", h("bdi", name)),
        h("p", tournamentInWords(tournament)),
        h("p.small", `Held ${repeats ?? ""} by `, holder),
      ),
      emblem(game),
    ),
  );
}
