/**
 * The platform as a whole: engines, queues, the audit, webhooks and the log.
 * @import { Post, Schemas } from "../../api.js"
 */
import { h } from "../js/dom.js";
import { call, OPERATORS } from "./api.js";
import { ownWebhook } from "./partner.js";
import { actorOf, fetchPage, figures, form, panel, playerLink, table, time } from "./parts.js";

/** The acts whose target is not a player. */
const ON_THINGS = ["open_room", "void_room", "resend_settlement", "release_purse", "retry_webhook", "set_webhook"];

export async function overview() {
  /** @type {Schemas["Engines"]} */
  const engines = await call("GET", "/engines");
  // The operator needs this screen most when a service is away.
  const queues = await /** @type {Promise<Schemas["Queues"]>} */ (call("GET", "/queues")).catch(() => undefined);
  return [
    figures({
      "Live rooms": engines.items.reduce((sum, engine) => sum + engine.live_rooms, 0),
      "Waiting tickets": queues?.items.reduce((sum, queue) => sum + queue.waiting, 0) ?? "unknown",
      Engines: engines.items.length,
      "Shards with no engine": engines.unowned_shards,
    }),
    panel(
      "Engines",
      table(engines, "No engine is alive.", {
        Address: (engine) => h("code", engine.url),
        Shards: (engine) => engine.shards,
        "Live rooms": (engine) => engine.live_rooms,
      }),
    ),
    panel(
      "Queues",
      table(queues ?? { items: [] }, queues ? "Nobody is waiting." : "Matchmaking does not answer.", {
        Game: (queue) => queue.game,
        "Oldest ticket": (queue) => time(queue.oldest_at),
        Seats: (queue) => queue.seats,
        Stake: (queue) => queue.stake,
        Waiting: (queue) => queue.waiting,
      }),
    ),
  ];
}

export async function audit() {
  /** @type {Schemas["Audit"]} */
  const found = await call("GET", "/audit");
  const problems = found.problems.map((problem) => h("li", problem));
  return panel(
    found.ok ? h("span.gain", "The books are right") : h("span.loss", "The books are wrong"),
    figures({
      Minted: found.minted,
      "In wallets": found.in_wallets,
      "Held at tables": found.held,
      "Pending settlements": found.pending_settlements,
    }),
    problems.length > 0 && h("ul", problems),
    form(null, "button", "Audit again", () => {}),
  );
}

/** @param {Post} me */
export async function webhooks(me) {
  /** @type {Schemas["FailedWebhooks"]} */
  const page = await fetchPage("/webhooks");
  const failed = panel(
    "Failed webhooks",
    table(page, "None has failed.", {
      Made: (webhook) => time(webhook.created_at),
      Type: (webhook) => webhook.type,
      Receiver: ({ url }) => receiver(new URL(url)),
      Attempts: (webhook) => webhook.attempts,
      "Last error": (webhook) => webhook.error,
      "Next attempt": (webhook) => (webhook.next_attempt_at ? time(webhook.next_attempt_at) : "given up"),
      Action: (webhook) => form(null, "button.small", "Retry", () => call("POST", `/webhooks/${webhook.id}/retry`)),
    }),
  );
  return [failed, ownWebhook("The operators’ own webhook", me)];
}

/** @param {URL} url */
function receiver({ protocol, pathname, host }) {
  if (protocol !== "partner:") return h("code", host);
  return pathname === OPERATORS ? "the operators" : playerLink(pathname, "a partner");
}

export async function log() {
  /** @type {Schemas["AdminLog"]} */
  const page = await fetchPage("/log");
  return panel(
    "What staff have done",
    table(page, "Nothing has been done yet.", {
      When: (entry) => time(entry.at),
      Act: (entry) => entry.act.replaceAll("_", " "),
      By: actorOf,
      On: ({ act, target }) => {
        const id = h("code", { title: target }, `…${target.slice(-12)}`);
        return ON_THINGS.includes(act) ? id : playerLink(target, id);
      },
      Fish: (entry) => entry.amount,
      Reason: ({ reason, until }) => [h("bdi", reason), until && h("span.muted", " (until ", time(until), ")")],
      From: (entry) => h("code", entry.address),
      Outcome: ({ outcome }) => h("span", { is: { loss: outcome !== "done" } }, outcome.replaceAll("_", " ")),
    }),
  );
}
