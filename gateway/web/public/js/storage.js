/** What this browser remembers. A browser that refuses storage remembers until its tab is closed. */

/** @type {Map<string, string>} */
const fallback = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`mansfield.${name}`) ?? fallback.get(name) ?? "";
  } catch {
    return fallback.get(name) ?? "";
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`mansfield.${name}`, value);
  } catch {
    fallback.set(name, value);
  }
}
