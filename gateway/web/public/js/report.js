/** Reporting another player to the moderators. */
import { post } from "./api/request.js";
import { session } from "./api/session.js";
import { closeDialog, notify, showDialog } from "./attention.js";
import { button, form, submit } from "./controls.js";
import { h } from "./dom.js";

/** @import { Person } from "../../api.js" */

/** @param {Person} person @param {string} [room] The table where it happened. @param {string} [classes] */
export function reportButton(person, room, classes = ".small") {
  const label = classes.includes("link") ? "report" : "Report";
  const props = { key: "report", "aria-label": `Report ${person.name}` };
  return person.id !== session.me?.id && button(label, () => showReport(person, room), classes, props);
}

/** @param {Person} person @param {string} [room] */
function showReport({ id, name }, room) {
  const send = async (/** @type {Record<string, string>} */ { reason }) => {
    await post("/v1/reports", { player: id, room, reason });
    closeDialog();
    notify("Your report is with the moderators. You will be told what comes of it.");
  };
  const where = room ? "at this table" : "at tables where they spoke";
  showDialog(
    `Report \u2068${name}\u2069`,
    form(
      send,
      h("label.field", "What happened?", h("textarea", { name: "reason", required: true, maxlength: 1000, rows: 4 })),
      h(
        "p.small",
        `A moderator will read this, with the last day’s talk that you heard ${where}. The player is not told who reported them.`,
      ),
      submit("Send the report"),
    ),
  );
}
