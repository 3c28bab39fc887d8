/** Requests and streams that outlast an outage. */
import createClient, { type Client as Api, createQuerySerializer } from "openapi-fetch";
import { Refused, Unreachable } from "./errors.js";
import type { paths } from "./generated.js";
import { type Item, items, SILENCE_MS } from "./socket.js";
import type { Schemas } from "./types.js";

const PATIENCE_MS = 120_000;
/** A server that has never answered is more likely mistyped than restarting. */
const FIRST_CONTACT_MS = 3000;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 3000;
const PASSING_STATUSES = [408, 429, 502, 503, 504];

export interface ClientOptions {
  /** For how long a request is sent again while the server is away or busy. Two minutes by default. */
  patienceMs?: number;
}

export interface Stoppable {
  signal?: AbortSignal;
}

export type RecordsWish = NonNullable<paths["/v1/records"]["get"]["parameters"]["query"]>;
type Wish = Pick<Schemas["SocketRequest"], "room" | "after" | "invite" | "linger">;

export class Transport {
  readonly url: string;
  readonly api: Api<paths>;
  readonly #patienceMs: number;
  #hasAnswered = false;
  token: string;

  constructor(url: string, token: string, { patienceMs = PATIENCE_MS }: ClientOptions) {
    this.url = baseOf(url);
    this.token = token.trim();
    if (/[^ -~]/.test(this.token)) throw new TypeError("The token has a character that no token has. Copy it again.");
    this.#patienceMs = patienceMs;
    this.api = createClient({ baseUrl: this.url, fetch: (request) => this.fetch(request) });
  }

  /** Gives a success, read to its end, or throws. */
  async fetch(request: Request): Promise<Response> {
    const { url, method } = request;
    const headers = this.#withToken(new Headers(request.headers));
    // The same key on each attempt, so that the request is done once. A page on plain HTTP has no `randomUUID`.
    if (method !== "GET" && !headers.has("idempotency-key"))
      headers.set("idempotency-key", crypto.getRandomValues(new Uint32Array(4)).join("-"));
    const body = (await request.text()) || null;
    const timeoutMs = SILENCE_MS + 1000 * (Number(new URL(url).searchParams.get("wait")) || 0);
    const waitAfter = this.#outage(request);
    for (;;) {
      const attempt = new AbortController();
      const abort = () => attempt.abort();
      const timer = setTimeout(abort, timeoutMs);
      request.signal.addEventListener("abort", abort);
      try {
        request.signal.throwIfAborted();
        const answer = await fetch(url, { method, headers, body, signal: attempt.signal, redirect: "manual" });
        const text = await answer.text();
        this.#hasAnswered = true;
        if (answer.ok) return new Response(text || null, answer);
        throw refusal(answer, text);
      } catch (error) {
        await waitAfter(error);
      } finally {
        clearTimeout(timer);
        request.signal.removeEventListener("abort", abort);
      }
    }
  }

  /** Each once: after a break it asks for what follows the last whole line. */
  async *records({ signal, ...wish }: RecordsWish & Stoppable): AsyncGenerator<Schemas["Record"]> {
    let waitAfter = this.#outage({ signal });
    for (;;) {
      try {
        for await (const line of this.#lines(`/v1/records?${createQuerySerializer()(wish)}`, { signal })) {
          const record: Schemas["Record"] = JSON.parse(line);
          [wish.after, waitAfter] = [record.room, this.#outage({ signal })];
          yield record;
        }
        return;
      } catch (error) {
        await waitAfter(error);
      }
    }
  }

  /** A stream's events, each once, and a `heartbeat` when it is idle. */
  async *follow(wish: Wish, { signal }: Stoppable): AsyncGenerator<Item> {
    let { after } = wish;
    let waitAfter = this.#outage({ signal });
    for (;;) {
      const requests: Schemas["SocketRequest"][] = [
        { id: "hello", op: "hello", token: this.token },
        { id: "follow", op: "follow", ...wish, after },
      ];
      try {
        for await (const item of items(`${this.url.replace(/^http/, "ws")}/v1/socket`, requests, signal)) {
          this.#hasAnswered = true;
          if (item.error) throw new Refused(item.error);
          if (item.id !== "hello") waitAfter = this.#outage({ signal });
          if (item.event === "end") return;
          if (item.event === "snapshot" || item.event === "update") after = (item.data as { seq: number }).seq;
          if (item.event) yield item;
        }
      } catch (error) {
        await waitAfter(error);
      }
    }
  }

  async *#lines(path: string, caller: Stoppable): AsyncGenerator<string> {
    const attempt = new AbortController();
    const signal = AbortSignal.any([attempt.signal, caller.signal ?? attempt.signal]);
    // Only the server's silence is timed, and not the reader's own work.
    const inTime = <Value>(waited: Promise<Value>) => {
      const timer = setTimeout(() => attempt.abort(), SILENCE_MS);
      return waited.finally(() => clearTimeout(timer));
    };
    try {
      const headers = this.#withToken(new Headers());
      const answer = await inTime(fetch(this.url + path, { headers, signal, redirect: "manual" }));
      this.#hasAnswered = true;
      if (!answer.ok || !answer.body) throw refusal(answer, await inTime(answer.text()));
      const reader = answer.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let rest = ""; ; ) {
        const { done, value } = await inTime(reader.read());
        if (done) return;
        const lines = (rest + value).split("\n");
        rest = lines.pop() ?? "";
        yield* lines;
      }
    } finally {
      attempt.abort();
    }
  }

  #withToken(headers: Headers): Headers {
    if (this.token) headers.set("authorization", `Bearer ${this.token}`);
    return headers;
  }

  /** What it gives returns when it is time to try again, and throws if that is of no use. */
  #outage(caller: Stoppable): (error: unknown) => Promise<void> {
    let began: number | undefined;
    let stepMs = FIRST_PAUSE_MS;
    return async (error) => {
      caller.signal?.throwIfAborted();
      const refused = error instanceof Refused ? error : undefined;
      if (refused && !PASSING_STATUSES.includes(refused.status) && refused.code !== "request_in_progress")
        throw refused;
      began ??= performance.now();
      // At random, so that the clients of a server that comes back do not all call at once.
      const pauseMs = 1000 * (refused?.problem.retry_after ?? 0) + (stepMs * (1 + Math.random())) / 2;
      const patienceMs = this.#hasAnswered ? this.#patienceMs : Math.min(this.#patienceMs, FIRST_CONTACT_MS);
      if (performance.now() + pauseMs - began > patienceMs)
        throw refused ?? new Unreachable(`${this.url} does not answer: ${why(error)}`, { cause: error });
      stepMs = Math.min(2 * stepMs, LONGEST_PAUSE_MS);
      await sleep(pauseMs, caller.signal);
      caller.signal?.throwIfAborted();
    };
  }
}

/** An answer's JSON. Whatever is not a success has been thrown. */
export async function body<Data>(answer: Promise<{ data?: Data }>): Promise<Data> {
  return (await answer).data as Data;
}

function refusal({ status, headers }: Response, text: string): Refused {
  const place = headers.has("location") ? ` It points to ${headers.get("location")}.` : "";
  const refused = headers.get("content-type")?.startsWith("application/problem+json")
    ? new Refused(JSON.parse(text))
    : Refused.locally(
        status,
        "not_mansfield",
        `Something other than Mansfield answered, with status ${status}.${place}`,
      );
  const seconds = headers.get("retry-after") ?? "";
  if (/^\d+$/.test(seconds)) refused.problem.retry_after = Number(seconds);
  return refused;
}

/** A browser tells a page nothing of why its request failed. */
function why(error: unknown): string {
  const said = String((error instanceof Error && error.cause) || error);
  return "origin" in globalThis ? `${said}. Does its MANSFIELD_CORS_ORIGINS list ${origin}?` : said;
}

function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal?.addEventListener("abort", wake);
  });
}

/** Takes the address as it is copied from the card room or from a `curl` command. */
function baseOf(url: string): string {
  if (!/^\s*https?:\/\/[^/\s]/i.test(url))
    throw new TypeError(`"${url}" is not a server's address, such as http://127.0.0.1:8080.`);
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/(\/v1)?\/*$/, "");
}
