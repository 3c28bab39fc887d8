/** From one slow table to the next that waits for the player. */
import { awaitsMe, isOver, ownRooms, roomLink } from "../api/rooms.js";
import { gameFacts, isSlow } from "../api/session.js";
import { button } from "../controls.js";

/** Buttons, not links, since it stands where a move was just made and the guard on presses watches those.
 * @param {import("../../../api.js").Room} room */
export function wayOnward(room) {
  if (!isSlow(room) || room.daily || room.seat === null) return null;
  const [next, ...rest] = ownRooms().filter((other) => other.id !== room.id && awaitsMe(other));
  const goTo = (/** @type {string} */ place) => () => location.assign(place);
  if (!next) return !isOver(room) && button("To the lobby", goTo("#/"), "", { key: "lobby" });
  const more = rest.length ? ` (and ${rest.length} more)` : "";
  return button(`Next table: ${gameFacts(next.game).name}${more}`, goTo(roomLink(next)), ".gilt", { key: "next" });
}
