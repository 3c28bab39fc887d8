/** Calls to the public API. */
import { recall } from "../storage.js";

const ATTEMPTS = 5;
const TIMEOUT_MS = 30_000;
const LONGEST_RETRY_MS = 4000;

/** A refusal by the server, or a failure to reach it (status 0). */
export class Problem extends Error {
  /** @param {number} status @param {string} code @param {string} detail @param {string | null} [until] Of a ban or a silence. */
  constructor(status, code, detail, until) {
    super(detail);
    this.status = status;
    this.code = code;
    this.until = until;
  }

  /** Whether the same request may well succeed in a moment. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const unreachable = () => new Problem(0, "unreachable", "the server cannot be reached; check your connection");

/** @param {unknown} error */
export const isPassing = (error) => error instanceof Problem && error.passing;

/** Hears of each change that a request has made, and of each refusal of the player's token. */
export const outcomes = new EventTarget();

/** Hexadecimal from the browser's generator, which plain HTTP does not withhold. @param {number} bytes */
export function randomHex(bytes) {
  return hex(crypto.getRandomValues(new Uint8Array(bytes)));
}

/** @param {Uint8Array} bytes */
export const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} token @returns {Record<string, string>} */
export const bearing = (token) => (token ? { authorization: `Bearer ${token}` } : {});

/** Waits, unless `signal` ends the wait first. @param {number} ms @param {AbortSignal} [signal] @returns {Promise<void>} */
export function pause(ms, signal) {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", done);
      resolve();
    };
    const timer = setTimeout(done, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", done);
  });
}

/** Waits longer after each failure. The jitter keeps all the browsers from calling at once when a server comes back.
 * @param {number} failures @param {AbortSignal} [signal] */
export const backOff = (failures, signal) =>
  pause(Math.min(LONGEST_RETRY_MS, 300 * 2 ** failures) * (0.5 + Math.random() / 2), signal);

/** @param {{ status: number, code: string, detail: string, until?: string | null }} said @param {string} token The one that was sent. */
export function refusal({ status, code, detail, until }, token) {
  const problem = new Problem(status, code, detail, until);
  if (["invalid_token", "banned"].includes(code) && token && token === recall("token"))
    outcomes.dispatchEvent(new CustomEvent("refused", { detail: problem }));
  return problem;
}

/** Only the server's own problems mean what they say. Any other page is a proxy's, whatever its status.
 * @param {Response | null} response @param {string} token */
export async function problemOf(response, token) {
  const isOurs = response?.headers.get("content-type") === "application/problem+json";
  const said = isOurs && (await response?.json().catch(() => null));
  return said ? refusal(said, token) : unreachable();
}

/**
 * Makes a call, and makes it again while the server cannot be reached. That is safe: a move quotes its turn, and any
 * other change carries one Idempotency-Key through all its attempts.
 * @template Answer
 * @param {string} method @param {string} path @param {unknown} [body]
 * @param {{ attempts?: number, token?: string }} [how]
 * @returns {Promise<Answer>}
 */
export async function request(method, path, body, { attempts = ATTEMPTS, token = recall("token") } = {}) {
  const headers = bearing(token);
  const changes = method !== "GET" && token !== "" && !/\/(moves|talk)$/.test(path);
  if (body !== undefined) headers["content-type"] = "application/json";
  if (changes || (token && path.endsWith("/talk"))) headers["idempotency-key"] = randomHex(16);
  for (let attempt = 1; ; attempt++) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(path, { method, headers, signal, body: JSON.stringify(body) }).catch(() => null);
    const answer = response?.status === 204 ? null : response?.ok ? await response.json().catch(() => {}) : undefined;
    if (answer !== undefined) {
      const endsSession = method === "DELETE" && /^\/v1\/(me$|sessions)/.test(path);
      if (changes && !endsSession) outcomes.dispatchEvent(new Event("changed"));
      return answer;
    }
    const problem = await problemOf(response, token);
    if (![0, 503].includes(problem.status) || attempt >= attempts) throw problem;
    await pause(250 * 2 ** attempt);
  }
}

/** @template Answer @param {string} path @returns {Promise<Answer>} */
export const get = (path) => request("GET", path);

/** @template Answer @param {string} path @param {unknown} [body] @returns {Promise<Answer>} */
export const post = (path, body) => request("POST", path, body);

/** "?a=1&b=2", leaving out what is empty. @param {Record<string, string | number | boolean | null | undefined>} members */
export function query(members) {
  const given = Object.entries(members).filter(([, value]) => value || value === 0);
  return given.length ? `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}` : "";
}
