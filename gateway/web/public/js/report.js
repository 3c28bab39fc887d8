/** Reporting another player, a club or a tournament to the moderators. */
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
  const [about, where] = [{ player: person.id, room }, room ? "at this table" : "at tables where they spoke"];
  const note = `A moderator will read this, with the last day’s talk that you heard ${where}. The player is not told who reported them.`;
  return person.id !== session.me?.id && button(label, () => showReport(person.name, about, note), classes, props);
}

/** @param {{ club?: string, tournament?: string, invite: string | null }} event @param {string} name */
export function reportNameButton(event, name) {
  const note = "A moderator will read this, with the name. Its organiser is not told who reported it.";
  return button("Report", () => showReport(name, event, note), ".small", { "aria-label": `Report ${name}` });
}

/** @param {string} name @param {object} about @param {string} note */
function showReport(name, about, note) {
  const send = async (/** @type {Record<string, string>} */ { reason }) => {
    await post("/v1/reports", { ...about, reason });
    closeDialog();
    notify("Your report is with the moderators. You will be told what comes of it.");
  };
  showDialog(
    `Report \u2068${name}\u2069`,
    form(
      send,
      h("label.field", "What happened?", h("textarea", { name: "reason", required: true, maxlength: 1000, rows: 4 })),
      h("p.small", note),
      submit("Send the report"),
    ),
  );
}
