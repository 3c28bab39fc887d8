/**
 * A partner's own screen.
 * @import { Post, Schemas } from "../../api.js"
 */
import { h } from "../js/dom.js";
import { call } from "./api.js";
import { field, figures, form, panel, secret, tell } from "./parts.js";

/** @param {Post} me */
export async function partner(me) {
  return [
    me.allowance &&
      panel(
        "Your fish",
        figures({ "Left today": me.allowance.left_today, "Daily cap": me.allowance.daily }),
        h("p.muted", "Your new players’ welcomes and your grants count against it. The day ends at midnight, UTC."),
      ),
    ownWebhook("Your webhook", me),
    panel(
      "Your site’s server",
      h(
        "p",
        "It makes players, rooms and links through ",
        h("a", { href: "/docs#admin_make_player" }, "the API"),
        ". Make its key on ",
        h("a", { href: "/#/account" }, "your account page"),
        ", and let that use your role.",
      ),
    ),
  ];
}

/** @param {string} title @param {Post} me */
export function ownWebhook(title, { webhook }) {
  const url = field("URL", "url", { type: "url", maxlength: 2000, value: webhook?.url });
  return panel(
    title,
    h("p.muted", "It hears of the rooms that are opened with players seated. Setting it makes a new secret."),
    webhook?.error && h("p.loss", "The last failure: ", h("bdi", webhook.error)),
    form(url, "button.primary", "Set the webhook", async (body, key) => {
      /** @type {Schemas["WebhookSecret"]} */
      const answer = await call("PUT", "/webhook", { body, key });
      tell(secret("This secret signs your webhooks from now on.", answer.secret));
    }),
    webhook && form(null, "button.danger", "Remove the webhook", () => call("DELETE", "/webhook")),
  );
}
