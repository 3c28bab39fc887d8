/** The lobby's way to tournaments and clubs. */
import { get } from "../../api/request.js";
import { panel } from "../../controls.js";
import { h } from "../../dom.js";
import { tableList } from "../parts.js";
import { tournamentInBrief } from "./words.js";

/** @import { Page, TournamentSummary } from "../../../../api.js" */

/** It is read once for each visit, since the lobby is left as soon as anything in it matters. @param {() => void} draw */
export function tournamentStrip(draw) {
  /** @type {TournamentSummary[][]} */
  const [own, listed] = [[], []];
  /** @param {TournamentSummary[]} list @param {string} path */
  const fill = (list, path) =>
    get(path).then(
      (/** @type {Page<TournamentSummary>} */ { items }) => list.push(...items) && draw(),
      () => {},
    );
  fill(own, "/v1/tournaments?mine=true&limit=5");
  fill(listed, "/v1/tournaments?limit=3");
  return {
    own: () => own.length > 0 && panel("Your tournaments", tableList(own.map(tournamentInBrief), "")),
    open: () =>
      panel(
        "Tournaments and clubs",
        tableList(
          listed.filter(({ id }) => !own.some((it) => it.id === id)).map(tournamentInBrief),
          "A Whist drive for sixteen, or a club’s league, takes one link.",
        ),
        h(
          ".row",
          h("a.button.small", { href: "#/tournaments/new" }, "Hold a tournament"),
          h("a.button.small", { href: "#/events" }, "Clubs and events"),
        ),
      ),
  };
}
