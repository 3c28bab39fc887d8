/** A void room: why it ended, and where the fish went. */
import { h } from "../dom.js";
import { standings } from "../table/sheets.js";
import { standingsLink } from "../table/tournament.js";
import { sumOf, unitOf } from "../words.js";
import { emblem } from "./parts.js";

/** @import { Room } from "../../../api.js" */
/** @import { GameTable } from "../../../table.js" */

/** @param {Room} room @param {GameTable} game */
export function calledOff(room, game) {
  const started = room.players.length === room.seats;
  const paid = !room.tournament && room.net.some((net) => net !== 0);
  return h(
    ".anteroom.baize",
    h(
      ".panel.centred",
      emblem(room.game),
      h("h1", started ? "The match was called off" : "This table has closed"),
      h("p", h("bdi", room.void_reason)),
      paid
        ? [h("p", cost(room, game)), standings(room)]
        : !room.practice && h("p", "Every fish brought to the table has gone home."),
      standingsLink(room) ?? h("a.button.primary", { href: "#/" }, "To the lobby"),
    ),
  );
}

/** @param {Room} room @param {GameTable} game */
function cost(room, game) {
  const own = room.seat === null ? 0 : room.net[room.seat];
  return [
    own !== 0 && `You ${own > 0 ? "won" : "lost"} ${sumOf(Math.abs(own), unitOf(room))}.`,
    `The ${room.deals === 1 ? "finished deal stands" : `${room.deals} finished deals stand`}, and the unfinished one never happened.`,
    game.carriesPool && "Any pool that was carried over has been shared equally.",
  ]
    .filter(Boolean)
    .join(" ");
}
