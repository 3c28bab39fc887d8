/** Tournaments and clubs: the player's own, those that are open to all, and the way to begin either. */
import { get, post } from "../api/request.js";
import { setTitle } from "../attention.js";
import { check, field, form, panel, submit } from "../controls.js";
import { h } from "../dom.js";
import { count } from "../words.js";
import { tournamentInBrief } from "./events/words.js";
import { pages, tableList } from "./parts.js";

/** @import { Page, Schemas, TournamentSummary } from "../../../api.js" */
/** @typedef {Schemas["Club"]} Club */

/** @param {import("../../../screen.js").Screen} screen */
export async function open({ show }) {
  let isOpen = false;
  let draw = () => {};
  const found = async (/** @type {Record<string, string>} */ { name }) => {
    /** @type {Club} */
    const club = await post("/v1/clubs", { name, open: isOpen });
    location.hash = `#/clubs/${club.id}`;
  };
  const load = async () => {
    /** @type {[Page<TournamentSummary>, Page<Club>]} */
    const [own, ownClubs] = await Promise.all([
      get("/v1/tournaments?mine=true&limit=200"),
      get("/v1/clubs?mine=true&limit=200"),
    ]);
    const [listed, past, clubs] = await Promise.all([readListed(), readPast(), readClubs()]);
    const others = listed.items.filter(({ id }) => !own.items.some((it) => it.id === id));
    const choice = (/** @type {boolean} */ checked) => {
      isOpen = checked;
      draw();
    };
    draw = () =>
      show(
        h(
          ".page",
          h("h1", "Tournaments and clubs"),
          h(
            ".columns",
            h(
              "div",
              panel(
                "Your tournaments",
                tableList(
                  own.items.map(tournamentInBrief),
                  "A Whist drive, a Swiss, a knock-out or a league takes one link.",
                ),
                h("a.button.primary", { href: "#/tournaments/new" }, "Hold a tournament"),
              ),
              panel("Open to all", tableList(others.map(tournamentInBrief), "None is listed just now."), listed.more),
              past.items.length > 0 &&
                panel("Past tournaments", tableList(past.items.map(tournamentInBrief), ""), past.more),
            ),
            h(
              "div",
              panel(
                "Your clubs",
                tableList(ownClubs.items.map(clubInBrief), "A club has its own tables, tournaments and standings."),
              ),
              panel(
                "Found a club",
                form(
                  found,
                  field("The club’s name", { name: "name", required: true, maxlength: 60, autocomplete: "off" }),
                  check("Let anyone find it and join", isOpen, choice),
                  h("p", submit("Found it", "")),
                ),
              ),
              panel(
                "Open clubs",
                tableList(clubs.items.filter(({ role }) => !role).map(clubInBrief), "There are no others yet."),
                clubs.more,
              ),
            ),
          ),
        ),
      );
    draw();
  };
  const ofTournaments = /** @type {typeof pages<TournamentSummary>} */ (pages);
  const readListed = ofTournaments("/v1/tournaments?limit=20", load);
  const readPast = ofTournaments("/v1/tournaments?mine=true&ended=true&limit=10", load);
  const readClubs = /** @type {typeof pages<Club>} */ (pages)("/v1/clubs?limit=20", load);
  setTitle("Tournaments and clubs");
  await load();
}

/** @param {Club} club */
function clubInBrief({ id, name, members, role }) {
  return {
    key: id,
    title: h("bdi", name),
    detail: count(members, "member") + (role === "organiser" ? " · you are an organiser" : ""),
    way: h("a.button.small", { href: `#/clubs/${id}`, "aria-label": `Visit ${name}` }, "Visit"),
  };
}
