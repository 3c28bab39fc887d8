/**
 * The moderators' queue.
 * @import { Schemas } from "../../api.js"
 */
import { h } from "../js/dom.js";
import { call, unless } from "./api.js";
import { banForm, eventForms, historyOf, renameForm, silenceForm } from "./judging.js";
import { fetchPage, field, form, older, panel, playerLink, query, tell, time } from "./parts.js";

/** Each may bring hundreds of lines of talk, and a request for its player's history. */
const PAGE = "20";

export async function reports() {
  const [isAll, player] = [query().has("all"), query().get("player")];
  /** @type {Schemas["Reports"]} */
  const page = await fetchPage("/reports", {
    limit: PAGE,
    ...(player ? { player } : !isAll && { status: "open" }),
  });
  const reported = [...new Set(page.items.map(({ player }) => player.id))];
  /** @type {(Schemas["History"] | null)[]} */
  const pasts = await Promise.all(
    reported.map((id) => call("GET", `/players/${id}/history`).catch(unless("player_not_found"))),
  );
  const tab = (/** @type {string} */ href, /** @type {string} */ label, /** @type {boolean} */ isOpen) =>
    isOpen ? h("b", label) : h("a", { href }, label);
  return [
    h("p.row", tab("#/reports", "Open", !isAll && !player), "·", tab("#/reports?all", "Open and closed", isAll)),
    page.items.map((item) => report(item, pasts[reported.indexOf(item.player.id)])),
    !page.items.length && panel("Reports", h("p.muted", isAll || player ? "There are none." : "None is waiting.")),
    older(page),
  ];
}

/** @param {Schemas["Report"]} report @param {Schemas["History"] | null} past */
function report(report, past) {
  const { id, player, by, reason, status, created_at } = report;
  return h(
    "section.panel.report",
    { key: id },
    h("h2", playerLink(player.id, player.name), " ", h("span.tag", status)),
    h("p.muted.small", "Reported by ", by ? playerLink(by.id, by.name) : "a former player", ", ", time(created_at)),
    reason && h("blockquote", { dir: "auto" }, reason),
    h(
      ".columns",
      report.named
        ? h(
            "div",
            h("h3", `What they called their ${report.club ? "club" : "tournament"}`),
            h("p", h("bdi", report.named)),
          )
        : h("div", h("h3", "What the reporter could hear"), talk(report)),
      past && h("div", h("h3", "History"), historyOf(player, past)),
    ),
    status === "open" && verdicts(report),
  );
}

/** Guests may share a name, so the lines of whoever is reported are marked. @param {Schemas["Report"]} report */
function talk({ talk, player }) {
  if (!talk.length) return h("p.muted", "No talk is attached.");
  const lines = talk.map((line, index) =>
    h(
      "li",
      { is: { accused: line.player === player.id } },
      line.room !== talk[index - 1]?.room && h("p.muted.small", "At a table, from ", time(line.at)),
      playerLink(line.player, line.name),
      line.player === player.id && [" ", h("span.tag", "reported")],
      " ",
      h("bdi", line.text),
    ),
  );
  return h("ol.kept", { tabindex: 0, "aria-label": "The talk" }, lines);
}

/** @param {Schemas["Report"]} report */
function verdicts(report) {
  const { id, player } = report;
  const why = field("Reason, if any, which the reporter sees", "reason", { maxlength: 200, required: false });
  const dismiss = form(why, "button", "Dismiss the report", async ({ reason }, key) => {
    await call("POST", `/reports/${id}/dismiss`, { body: { reason: reason.trim() || undefined }, key });
    tell("The report is dismissed, and both people are told.");
  });
  const ways = {
    Dismiss: dismiss,
    ...eventForms(report),
    Silence: silenceForm(player),
    Rename: renameForm(player),
    Ban: banForm(player),
  };
  return h(
    ".verdicts",
    Object.entries(ways).map(([label, way]) => h("details", { name: id }, h("summary", label), way)),
    h(
      "p.muted.small",
      "A silence, a new name or a ban closes every open report of this player. Do not name the reporter.",
    ),
  );
}
