/** A player's ratings and past matches. */
import { get } from "../api/request.js";
import { gameFacts, onNews, watchCompany } from "../api/session.js";
import { setTitle } from "../attention.js";
import { grid, panel } from "../controls.js";
import { h } from "../dom.js";
import { standingMarks, waysWith } from "../people.js";
import { reportButton } from "../report.js";
import { pastMatches } from "./matches.js";

/** @import { Schemas } from "../../../api.js" */

/** @param {import("../../../screen.js").Screen} screen */
export async function open({ id, show, signal }) {
  /** @type {Schemas["Profile"]} */
  const player = await get(`/v1/players/${id}`);
  const matches = pastMatches(id, () => draw());
  const since = new Date(player.created_at).toLocaleDateString("en-GB", { month: "long", year: "numeric" });
  const ratings = player.ratings.map(({ game, rating, matches, wins }) => [
    h("a", { href: `#/leaders/${game}` }, gameFacts(game).name),
    h("b", Math.round(rating)),
    matches,
    wins,
  ]);
  const draw = () =>
    show(
      h(
        ".page.narrow",
        h("h1", h("bdi", player.name)),
        h(
          "p.muted",
          `${player.bot_account ? "A program" : player.kind === "guest" ? "A guest" : "A member"}, here since ${since}.`,
        ),
        h(".row.heading", waysWith(player), reportButton(player), standingMarks(player)),
        panel(
          "Ratings",
          ratings.length
            ? grid(["Game", "Rating", "Matches", "Won"], ratings)
            : h("p.muted", "None yet. A rating comes from public matches between people."),
        ),
        matches.picture(),
      ),
    );
  setTitle(player.name);
  await Promise.all([watchCompany(signal), matches.read()]);
  onNews(({ type }) => type === "me" && draw(), signal);
  draw();
}
