/** A club's standings, at any game and over any span of dates. */
import { get, query } from "../../api/request.js";
import { session } from "../../api/session.js";
import { attempt } from "../../attention.js";
import { choose, field, gain, grid, panel, playerLink } from "../../controls.js";
import { fieldOf, h } from "../../dom.js";

/** @import { Schemas } from "../../../../api.js" */

/** `read` brings them up to date, and `picture` draws them. @param {string} path The club's. @param {() => void} draw */
export function clubStandings(path, draw) {
  const wanted = { game: "", from: "", to: "" };
  let [rows, readings] = [/** @type {Schemas["ClubStanding"][]} */ ([]), 0];
  const read = async () => {
    const reading = ++readings;
    const time_zone = (wanted.from || wanted.to) && Intl.DateTimeFormat().resolvedOptions().timeZone;
    /** @type {Schemas["ClubStandings"]} */
    const { items } = await get(`${path}/standings${query({ ...wanted, time_zone })}`);
    if (reading === readings) rows = items;
  };
  const change = (/** @type {Partial<typeof wanted>} */ changed) => {
    Object.assign(wanted, changed);
    attempt(() => read().then(draw))();
  };
  /** @param {string} label @param {"from" | "to"} end */
  const day = (label, end) =>
    field(label, {
      type: "date",
      max: "9998-12-31",
      onchange: (/** @type {Event} */ event) => change({ [end]: fieldOf(event).value }),
    });
  const games = session.games.map(({ id, name }) => /** @type {[string, string]} */ ([id, name]));
  const picture = () => {
    const lines = rows.map(({ place, player, points, matches, wins, net }) => [
      place,
      playerLink(player),
      h("b", points),
      `${wins}/${matches}`,
      gain(net),
    ]);
    return panel(
      "Standings",
      h(
        ".fields",
        choose("Game", [["", "All games"], ...games], wanted.game, (game) => change({ game })),
        day("From", "from"),
        day("To", "to"),
      ),
      lines.length
        ? h(".anywhere", grid(["Place", "Player", "Points", "Won", "Fish"], lines, 2))
        : h("p.muted", "No match has been played in that time."),
      h(
        "p.small.muted.aside",
        "A match scores 2 for each side beaten and 1 for a draw, at the club’s tables and in its tournaments. One against the house alone does not count.",
      ),
    );
  };
  return { read, picture };
}
