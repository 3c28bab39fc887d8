/** The dialog of the people at a table, where they are asked to be friends, blocked or reported. */
import { onNews, session, watchCompany } from "../api/session.js";
import { showDialog } from "../attention.js";
import { byId } from "../dom.js";
import { peopleList, standingMarks, waysWith } from "../people.js";
import { reportButton } from "../report.js";

/** @import { Person, Room } from "../../../api.js" */

const TITLE = "The company";

/** @param {Room} room */
export const othersAt = (room) => room.players.filter(({ id, bot }) => !bot && id !== session.me?.id);

/** @param {Room} room */
export function showCompany(room) {
  const shown = new AbortController();
  const ways = (/** @type {Person} */ person) => [waysWith(person), reportButton(person, room.id)];
  const draw = () => showDialog(TITLE, peopleList(othersAt(room), standingMarks, ways));
  draw();
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  dialog.addEventListener("close", () => shown.abort(), { signal: shown.signal });
  // A question may have taken the dialog's place.
  onNews(
    ({ type }) => type === "me" && dialog.open && byId("dialog-title").textContent === TITLE && draw(),
    shown.signal,
  );
  watchCompany(shown.signal);
}
