/** The admin API, and whose token it is sent. One that is given here is kept for this tab only, and never goes in a URL. */
import { recall, remember } from "../js/storage.js";

const TOKEN = "mansfield-admin-token";
/** In place of a partner's id, for the players and the webhook that the operators share. */
export const OPERATORS = "00000000-0000-0000-0000-000000000000";

export class Refused extends Error {
  /** @param {number} status @param {string} code @param {string} detail */
  constructor(status, code, detail) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

export const hasOwnToken = () => sessionStorage.getItem(TOKEN) !== null;

/** Without one of its own, the console tries whoever is signed in to the card room. */
export const token = () => sessionStorage.getItem(TOKEN) ?? recall("token");

/** @param {string | null} token */
export function setToken(token) {
  if (token === null) sessionStorage.removeItem(TOKEN);
  else sessionStorage.setItem(TOKEN, token);
}

export function forgetToken() {
  if (hasOwnToken()) return setToken(null);
  remember("last-seen", "");
  remember("token", "");
}

/**
 * @template Answer
 * @param {string} method
 * @param {string} path
 * @param {{ body?: object, key?: string, bearer?: string }} [options] `key` is the Idempotency-Key.
 * @returns {Promise<Answer>}
 */
export async function send(method, path, { body, key, bearer = token() } = {}) {
  const headers = new Headers(bearer ? { authorization: `Bearer ${bearer}` } : {});
  if (body) headers.set("content-type", "application/json");
  if (key) headers.set("idempotency-key", key);
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  const answer = await response.json().catch(() => undefined);
  if (response.ok) return answer;
  throw new Refused(response.status, answer?.code, answer?.detail ?? `The server answered ${response.status}.`);
}

/** The same, under /v1/admin. @type {typeof send} */
export const call = (method, path, options) => send(method, `/v1/admin${path}`, options);

/** For a `catch`: null if the refusal has that code. @param {string} code */
export const unless = (code) => (/** @type {unknown} */ error) => {
  if (error instanceof Refused && error.code === code) return null;
  throw error;
};

/** Browsers withhold `randomUUID` from plain-HTTP pages. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
