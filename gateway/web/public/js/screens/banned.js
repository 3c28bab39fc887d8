/** All that a banned player is shown: why, until when, and what is still theirs. */
import { forget } from "../api/identity.js";
import { get, pause } from "../api/request.js";
import { lastSeen, session } from "../api/session.js";
import { confirmThen, sentenceOf, setTitle } from "../attention.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { ownDataButtons } from "./own-data.js";

const MINUTE_MS = 60_000;
/** With waits that double from a second, enough for a device whose clock is a day fast. */
const MOST_LOOKS = 17;

/** @param {() => void} goOn @param {AbortSignal} signal */
export function banned(goOn, signal) {
  const { kind = "account" } = lastSeen() ?? {};
  const until = session.shutOut?.until;
  const warning =
    kind === "guest"
      ? "A guest is known only to this browser, so you could not come back as this one after the ban."
      : "Until the ban ends you could not sign in again, even to copy or delete your data.";
  if (until) reopenAfter(until, signal);
  setTitle("Banned");
  return h(
    ".page.narrow",
    h(
      ".panel",
      h("h1", "The card room is closed to you"),
      h("p.anywhere", { role: "alert" }, sentenceOf(session.shutOut)),
      until && h("p", "The ban ends by itself, and your fish will be waiting."),
      h(
        ".row",
        button("Try again", () => location.reload()),
        button("Sign out", () => confirmThen("Sign out?", warning, "Sign out", () => forget().then(goOn))),
      ),
    ),
    h(".panel", h("h2", "Your data"), h(".row", ownDataButtons(kind === "account"))),
  );
}

/** @param {string} until @param {AbortSignal} signal */
async function reopenAfter(until, signal) {
  const left = () => Date.parse(until) - Date.now();
  // In steps, since a timer stops while the device sleeps.
  while (left() > 0 && !signal.aborted) await pause(Math.min(left(), MINUTE_MS), signal);
  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    await pause(1000 * 2 ** looks, signal);
    if (signal.aborted) return;
    const isAsItWas = await get("/v1/me").then(
      () => false,
      (problem) => problem.passing || problem.until === until,
    );
    if (!isAsItWas) return location.reload();
  }
}
