/** Checking what a webhook's receiver is sent. It is apart from the rest, since no page needs it. */
import { Webhook } from "standardwebhooks";
import { BadSignature } from "./errors.js";
import type { Schemas } from "./types.js";

type Message = Schemas["WebhookMessage"] | Schemas["TournamentMessage"];
type AnyHeaders = Headers | Record<string, string | string[] | undefined>;

/** The message, if it is the server's. `body` must be exactly as it arrived. */
export function verifyWebhook(secret: string, body: string | Uint8Array, headers: AnyHeaders): Message {
  const webhook = new Webhook(secret.trim());
  const text = typeof body === "string" ? body : new TextDecoder().decode(body);
  const entries = headers instanceof Headers ? [...headers] : Object.entries(headers);
  try {
    const named = Object.fromEntries(entries.map(([name, value]) => [name, String(value ?? "")]));
    return webhook.verify(text, named) as Message;
  } catch (cause) {
    throw new BadSignature(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}
