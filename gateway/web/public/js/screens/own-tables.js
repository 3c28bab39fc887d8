/** The lobby's list of the player's own tables, with those that wait for them first. */
import { declineSeat } from "../api/company.js";
import { awaitsMe, isInvited, ownRooms, roomLink } from "../api/rooms.js";
import { isSlow, session } from "../api/session.js";
import { action, panel } from "../controls.js";
import { h } from "../dom.js";
import { secondsUntil } from "../table/clock.js";
import { count, timeLeft } from "../words.js";
import { namesOf, tableInBrief, tableList } from "./parts.js";

/** @import { OwnRoom } from "../../../api.js" */

/** Of the tables that want nothing of the player, any more than this are folded away, so that the games stay in sight. */
const RESTING_SHOWN = 5;

export function ownTables() {
  const rooms = ownRooms();
  const tickets = (session.me?.tickets ?? []).map((id) => ({
    key: id,
    title: "Quick match",
    detail: "You are waiting for company.",
    way: h("a.button", { href: `#/tickets/${id}` }, "Go back"),
  }));
  if (rooms.length + tickets.length === 0) return null;
  const shown = rooms.filter((room) => awaitsMe(room) || isInvited(room)).length + RESTING_SHOWN;
  const folded = rooms.slice(shown);
  return panel(
    "Your tables",
    h(".own-tables", tableList([...rooms.slice(0, shown).map(line), ...tickets], "")),
    folded.length > 0 &&
      h("details.own-tables", h("summary", count(folded.length, "more table")), tableList(folded.map(line), "")),
  );
}

/** @param {OwnRoom} room */
function line(room) {
  const others = room.players.filter(({ id }) => id !== session.me?.id);
  const state = stateOf(room);
  return {
    ...tableInBrief(room),
    detail: [others.length > 0 && ["With ", namesOf(others)], state && h("span.state", state)],
    way: ways(room),
  };
}

/** @param {OwnRoom} room */
function stateOf(room) {
  if (isInvited(room)) return "A seat is kept for you.";
  if (room.status === "waiting")
    return room.invited?.length ? ["Waiting for ", namesOf(room.invited), " to sit down."] : "Waiting for company.";
  if (!isSlow(room) || !room.deadline) return null;
  const left = timeLeft(secondsUntil(room.deadline));
  if (room.daily) return `You have ${left} to finish it.`;
  if (awaitsMe(room)) return `You have ${left} to move.`;
  const acting = room.players.filter(({ seat }) => room.to_act?.includes(seat));
  return acting.length > 0 && ["Waiting for ", namesOf(acting), `: ${left} left.`];
}

/** @param {OwnRoom} room */
function ways(room) {
  const visit = (/** @type {string} */ label, gilt = false) =>
    h("a.button", { href: roomLink(room), is: { gilt } }, label);
  if (awaitsMe(room)) return visit("Your turn", true);
  if (isInvited(room))
    return h(
      ".row",
      visit("See the table", true),
      action("Decline", () => declineSeat(room)),
    );
  return visit(session.me?.rooms.includes(room.id) || room.status === "waiting" ? "Go back" : "Watch");
}
