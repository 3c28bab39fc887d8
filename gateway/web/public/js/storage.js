/**
 * What this browser remembers. A browser that refuses storage remembers until its tab is closed.
 *
 * A frame remembers for itself alone, in its entry of the history. That outlasts its reload, needs no leave to store, and
 * is shared with no other frame, as `sessionStorage` is, nor with the next site in this one, as `window.name` is.
 */
import { isFramed } from "./frame.js";

/** @type {Map<string, string>} */
const own = new Map(isFramed ? history.state : null);
const keepInHistory = () => history.replaceState([...own], "");

/** @param {string} name */
export function recall(name) {
  try {
    return (isFramed ? null : localStorage.getItem(`mansfield.${name}`)) ?? own.get(name) ?? "";
  } catch {
    return own.get(name) ?? "";
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  if (isFramed) {
    // Safari allows only so many changes to the history.
    if (own.get(name) === value) return;
    own.set(name, value);
    return keepInHistory();
  }
  try {
    localStorage.setItem(`mansfield.${name}`, value);
  } catch {
    own.set(name, value);
  }
}

// Each screen has an entry of its own.
if (isFramed) addEventListener("popstate", keepInHistory);
