/** Words between this browser's tabs. */
import { isFramed } from "../frame.js";

/** A frame has a player of its own, and a browser that blocks its storage may refuse it a channel. */
const channel = isFramed ? null : new BroadcastChannel("mansfield");

/** @param {"changed" | "crowded"} word */
export const tellTabs = (word) => channel?.postMessage(word);

/** @param {"changed" | "crowded"} word @param {() => void} hear */
export function hearTabs(word, hear) {
  channel?.addEventListener("message", ({ data }) => data === word && hear());
}
