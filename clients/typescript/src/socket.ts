/** One connection to `/v1/socket`. */
import type { Schemas } from "./types.js";

/** The server answers sooner than this, and sends an idle socket something every 15 seconds. */
export const SILENCE_MS = 40_000;
/** A WebSocket cannot be paused. Past this it is closed, and the stream resumes when its reader has caught up. */
const MOST_UNREAD_MESSAGES = 1024;

export type Item = Partial<Schemas["SocketItemError"] & Schemas["SocketItemEvent"]>;

/** Sends the requests, and gives all that comes. It ends only by throwing. */
export async function* items(url: string, requests: object[], signal?: AbortSignal): AsyncGenerator<Item> {
  // Node has its own from version 22.
  const Socket = globalThis.WebSocket ?? ((await import("ws")).WebSocket as unknown as typeof WebSocket);
  const socket = new Socket(url);
  const unread: string[] = [];
  let failure: Error | undefined;
  let wake = () => {};
  const fail = (why: string) => {
    failure ??= new Error(why);
    wake();
  };
  const stop = () => {
    fail("the socket was given up");
    // Node's `close` would wait half a minute for a server that has gone.
    if ("terminate" in socket && typeof socket.terminate === "function") socket.terminate();
    else socket.close();
  };
  socket.onopen = () => {
    for (const request of requests) socket.send(JSON.stringify(request));
  };
  socket.onmessage = ({ data }) => {
    if (!failure && unread.push(data) >= MOST_UNREAD_MESSAGES) stop();
    wake();
  };
  socket.onerror = (event) => fail(("message" in event && String(event.message)) || "the socket failed");
  socket.onclose = ({ code }) => fail(`the socket closed with code ${code}`);
  signal?.addEventListener("abort", stop);
  try {
    for (;;) {
      signal?.throwIfAborted();
      const message = unread.shift();
      if (message !== undefined) {
        const batch: Item[] = JSON.parse(message);
        for (const item of batch.length ? batch : [{ event: "heartbeat" }]) {
          signal?.throwIfAborted();
          yield item;
        }
        continue;
      }
      if (failure) throw failure;
      const silence = setTimeout(fail, SILENCE_MS, "the socket fell silent");
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
      clearTimeout(silence);
    }
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}
