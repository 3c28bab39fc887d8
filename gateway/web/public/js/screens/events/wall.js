/** A tournament on a large screen, to be read from across the room. */
import { h } from "../../dom.js";
import { count, figure } from "../../words.js";
import { qrCode } from "../invitation.js";
import { bracket } from "./bracket.js";
import { pointsName } from "./standings.js";
import { progress } from "./words.js";

/** @import { Schemas, Tournament } from "../../../../api.js" */

const [MOST_ROWS, MOST_COLUMNS, FEWEST_IN_A_COLUMN] = [48, 3, 8];

/** @param {Tournament} tournament @param {Schemas["Invitation"] | null} link */
export function wall(tournament, link) {
  const { id, name, round, entrants, entry_open } = tournament;
  const rows = tournament.standings.slice(0, MOST_ROWS);
  const columns = Math.max(1, Math.min(MOST_COLUMNS, Math.ceil(rows.length / 12)));
  const lines = rows.map(({ place, player, points, prize, seat }) =>
    h(
      "li",
      { key: player.id },
      round > 0 && h("span.place", place),
      h("bdi", player.name),
      seat && h("small", `table ${seat.table}`),
      prize > 0 && h("small", `${figure(prize)} fish`),
      round > 0 && h("b", points),
    ),
  );
  const vars = { columns, lines: Math.max(FEWEST_IN_A_COLUMN, Math.ceil(rows.length / columns)) };
  const label = round > 0 ? `Standings, in ${pointsName(tournament).toLowerCase()}` : "Who has come";
  const isDrawn = tournament.bracket.length > 0 && !tournament.ended_at;
  return h(
    ".wall.baize",
    h("header", h("h1", h("bdi", name)), h("p", progress(tournament), " · ", count(entrants, "player"))),
    isDrawn ? bracket(tournament) : h("ol.places", { vars, "aria-label": label }, lines),
    entry_open && link?.qr_svg && h("figure", qrCode(link), h("figcaption", "Scan to enter")),
    h("a.back", { href: `#/tournaments/${id}` }, "Leave the large screen"),
  );
}
