/**
 * Finding players, and staff.
 * @import { Post, Schemas } from "../../api.js"
 */
import { h } from "../js/dom.js";
import { call } from "./api.js";
import { field, form, panel, playerLink, query, table, time } from "./parts.js";
import { onePlayer, tags } from "./player.js";

/** @param {Post} me @param {string} [id] */
export function players(me, id) {
  return id ? onePlayer(me, encodeURIComponent(id)) : search(query().get("search") ?? "");
}

/** @param {string} text */
async function search(text) {
  const box = field("An id, or the start of a name", "search", { value: text, required: false, type: "search" });
  return panel(
    "Players",
    form(box, "button.primary", "Find", (values) => {
      history.pushState(null, "", `#/players?${new URLSearchParams(values)}`);
    }),
    await found({ search: text }, "Nobody answers to that."),
  );
}

export async function staff() {
  return panel(
    "Staff",
    h("p.muted", "To give a role, ", h("a", { href: "#/players" }, "find the account"), " and open its page."),
    await found({ staff: "true" }, "Nobody holds a role yet."),
  );
}

/** @param {Record<string, string>} wanted @param {string} whenEmpty */
async function found(wanted, whenEmpty) {
  /** @type {Schemas["AdminPlayers"]} */
  const page = await call("GET", `/players?${new URLSearchParams(wanted)}`);
  return table(page, whenEmpty, {
    Name: (player) => playerLink(player.id, player.name),
    Kind: tags,
    Joined: (player) => time(player.created_at),
    "Last seen": (player) => time(player.seen_at),
  });
}
