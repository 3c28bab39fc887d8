/**
 * What a moderator can do about a player, and what has been done: the same in the queue and on the player's page.
 * @import { Person, Schemas } from "../../api.js"
 */
import { h } from "../js/dom.js";
import { count, duration } from "../js/words.js";
import { call } from "./api.js";
import { actorOf, choice, field, form, tell, time } from "./parts.js";

const [HOUR, DAY] = [3600, 86_400];
const TERMS = [HOUR, DAY, 3 * DAY, 7 * DAY, 30 * DAY, 365 * DAY];

/** @type {Record<string, string>} */
const DEEDS = {
  ban: "Banned",
  unban: "Ban lifted",
  silence: "Silenced",
  unsilence: "Silence lifted",
  rename: "Renamed",
  dismiss_report: "A report dismissed",
};

export const reasonField = () => field("Reason, which the player sees", "reason", { maxlength: 200 });

/** @param {string | null | undefined} until */
export const term = (until) => (until ? ["until ", time(until)] : "for good");

/** @param {"ban" | "silence"} kind @param {string} label */
const sanctionForm = (kind, label) => (/** @type {Person} */ player) => {
  const terms = [...TERMS.map((seconds) => [`${seconds}`, duration(seconds)]), ["", "good"]];
  return form([reasonField(), choice("For", "seconds", terms, `${DAY}`)], "button.danger", label, async (values) => {
    const until = values.seconds ? new Date(Date.now() + 1000 * Number(values.seconds)).toISOString() : undefined;
    await call("PUT", `/players/${player.id}/${kind}`, { body: { reason: values.reason, until } });
    tell([h("bdi", player.name), ` is ${DEEDS[kind].toLowerCase()} `, term(until), "."]);
  });
};

export const banForm = sanctionForm("ban", "Ban");
export const silenceForm = sanctionForm("silence", "Silence");

/** @param {Person} player */
export function renameForm(player) {
  const name = field("New name, or none to have one invented", "name", { maxlength: 40, required: false });
  return form([reasonField(), name], "button.danger", "Rename", async ({ reason, name }, key) => {
    const body = { reason, name: name.trim() || undefined };
    /** @type {Schemas["Player"]} */
    const renamed = await call("PUT", `/players/${player.id}/name`, { body, key });
    tell([h("bdi", player.name), " is now ", h("bdi", renamed.name), "."]);
  });
}

/** For a report of a club or a tournament, by label. @param {Schemas["Report"]} report */
export function eventForms({ club, tournament }) {
  if (!club && !tournament) return {};
  const [kind, verb, done] = club ? ["club", "Close", "closed"] : ["tournament", "Cancel", "cancelled"];
  const [path, renaming, closing] = [`/${kind}s/${club ?? tournament}`, `Rename the ${kind}`, `${verb} the ${kind}`];
  return {
    [renaming]: form(
      [reasonField(), field("Its new name", "name", { maxlength: 60 })],
      "button.danger",
      renaming,
      async (body, key) => {
        await call("PUT", `${path}/name`, { body, key });
        tell(`The ${kind} is renamed.`);
      },
    ),
    [closing]: form(reasonField(), "button.danger", closing, async (body, key) => {
      await call("POST", `${path}/${verb.toLowerCase()}`, { body, key });
      tell(`The ${kind} is ${done}, and any fees are returned.`);
    }),
  };
}

/** @param {Person} player @param {Schemas["History"]} history */
export function historyOf({ id }, { reported, reports_made, reports_dismissed, acts }) {
  const lines = acts.map((entry) =>
    h(
      "li",
      DEEDS[entry.act] ?? entry.act,
      ["ban", "silence"].includes(entry.act) && [" ", term(entry.until)],
      entry.reason && [": ", h("bdi", entry.reason)],
      h("p.muted.small", "By ", actorOf(entry), ", ", time(entry.at)),
    ),
  );
  return [
    h(
      "p",
      reported
        ? h("a", { href: `#/reports?player=${id}` }, reported === 1 ? "Reported once" : `Reported ${reported} times`)
        : "Never reported",
      `. Has made ${count(reports_made, "report")}`,
      reports_made > 0 && `, with ${reports_dismissed} dismissed`,
      ".",
    ),
    lines.length
      ? h("ol.kept", { tabindex: 0, "aria-label": "What moderators have done" }, lines)
      : h("p.muted", "No moderator has had to act."),
  ];
}
