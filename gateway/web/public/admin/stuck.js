/**
 * What the audit that runs by itself has found, and the fish that wait for the operator.
 * @import { Schemas } from "../../api.js"
 */
import { h } from "../js/dom.js";
import { call } from "./api.js";
import { form, panel, playerLink, time } from "./parts.js";

/** @type {Record<string, string>} */
const WAITS = {
  settlement: "It waits for its room’s settlement.",
  ticket: "It waits for matchmaking, which keeps trying.",
  operator: "No room or ticket has it.",
};

export async function stuck() {
  /** @type {[Schemas["LatestAudit"], Schemas["Stuck"]]} */
  const [latest, { settlements, purses, erasures }] = await Promise.all([
    call("GET", "/audit/latest"),
    call("GET", "/stuck"),
  ]);
  const when = (/** @type {string | null} */ at) => (at ? time(at) : "not yet");
  return [
    panel(
      latest.ok ? "The last audit found nothing wrong" : h("span.loss", "The last audit found problems"),
      h("p.muted", "Books checked: ", when(latest.books_checked_at), ". Purses: ", when(latest.purses_checked_at), "."),
      !latest.ok && list(latest.problems.map((problem) => h("li", problem))),
    ),
    panel("Unsent settlements", settlements.length ? list(settlements.map(settlement)) : h("p.muted", "None is late.")),
    panel("Overdue purses", purses.length ? list(purses.map(purse)) : h("p.muted", "None is overdue.")),
    panel(
      "Unfinished erasures and new names",
      erasures.length ? unfinished(erasures) : h("p.muted", "All have finished."),
    ),
  ];
}

/** @param {string[]} players */
function unfinished(players) {
  return [
    h(
      "p",
      "These have not reached every room in five minutes. Each is tried every ten seconds, and the gateway’s log says what is in the way.",
    ),
    list(players.map((id) => h("li", playerLink(id, h("code", id))))),
  ];
}

/** A list and not a table, so that on a phone each button is in sight. @param {import("../js/dom.js").Child} items */
function list(items) {
  return h("ul.findings", items);
}

/** @param {Schemas["UnsentSettlement"]} unsent */
function settlement({ room, since, instructions, refusal }) {
  return h(
    "li",
    { key: room },
    h(
      "p",
      "Room ",
      h("code", room),
      ", since ",
      time(since),
      instructions > 1 && `, with ${instructions - 1} more behind it`,
    ),
    refusal ? h("p.loss", refusal) : h("p.muted", "The ledger has not answered."),
    form(null, "button.small", "Send again", (_, key) => call("POST", `/rooms/${room}/resend`, { key })),
  );
}

/** @param {Schemas["OverduePurse"]} overdue */
function purse({ id, since, waits_for, player, fish }) {
  const whose = fish !== null && [
    `${fish.toLocaleString("en-GB")} fish of `,
    player ? playerLink(player, "a player") : "the house",
    ". ",
  ];
  return h(
    "li",
    { key: id },
    h("p", "Purse ", h("code", id), ", since ", time(since)),
    h("p", whose, WAITS[waits_for]),
    waits_for === "operator" &&
      form(null, "button.small", "Send home", (_, key) => call("POST", `/purses/${id}/release`, { key })),
  );
}
