/** The admin API. The token is kept for this tab only, and never goes in a URL. */

const TOKEN = "mansfield-admin-token";

export class Refused extends Error {
  /** @param {number} status @param {string} detail */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

export function hasToken() {
  return sessionStorage.getItem(TOKEN) !== null;
}

/** @param {string | null} token */
export function setToken(token) {
  if (token === null) sessionStorage.removeItem(TOKEN);
  else sessionStorage.setItem(TOKEN, token);
}

/**
 * @template Answer
 * @param {string} method
 * @param {string} path Under /v1/admin.
 * @param {{ body?: object, key?: string }} [options] `key` is the Idempotency-Key.
 * @returns {Promise<Answer>}
 */
export async function call(method, path, { body, key } = {}) {
  const headers = new Headers({ authorization: `Bearer ${sessionStorage.getItem(TOKEN)}` });
  if (body) headers.set("content-type", "application/json");
  if (key) headers.set("idempotency-key", key);
  const response = await fetch(`/v1/admin${path}`, { method, headers, body: JSON.stringify(body) });
  const answer = await response.json().catch(() => undefined);
  if (!response.ok) throw new Refused(response.status, answer?.detail ?? `The server answered ${response.status}.`);
  return answer;
}

/** Browsers withhold `randomUUID` from plain-HTTP pages. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
