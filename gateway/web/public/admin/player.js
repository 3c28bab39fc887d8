/**
 * One player, with as much as the reader's role may do about them.
 * @import { Child } from "../js/dom.js"
 * @import { Post, Schemas } from "../../api.js"
 * @typedef {Schemas["AdminPlayer"]} Player
 */
import { h } from "../js/dom.js";
import { call, OPERATORS, unless } from "./api.js";
import { banForm, historyOf, reasonField, renameForm, silenceForm, term } from "./judging.js";
import { choice, fetchPage, field, figures, form, panel, playerLink, secret, table, tell, time } from "./parts.js";
import { roomTable } from "./rooms.js";

/** @param {Player} player */
export function tags({ kind, role, bot_account, ban_reason, silence }) {
  const words = [kind === "partner" ? "vouched for" : kind, role, bot_account && "bot"];
  return [...words, ban_reason && "banned", silence && "silenced"].map((tag) => tag && [h("span.tag", tag), " "]);
}

/** @param {Post} me @param {string} id */
export async function onePlayer(me, id) {
  const path = `/players/${id}`;
  /** @type {[Schemas["AdminPlayerStanding"] | null, Schemas["RoomList"], Schemas["Statement"]]} */
  const [player, rooms, statement] = await Promise.all([
    call("GET", path).catch(unless("player_not_found")),
    call("GET", `/rooms?player=${id}`),
    fetchPage(`${path}/statement`),
  ]);
  const isOperator = me.role === "operator";
  if (!player)
    return [
      h("h2", "No player has this id"),
      h("p.muted", h("code", id), " may have been erased, or cleared as an idle guest."),
      statementPanel(statement),
      isOperator && erasePanel(id),
    ];
  const mayJudge = isOperator || (player.id !== me.actor?.id && [null, "moderator"].includes(player.role));
  return [
    h("h2", h("bdi", player.name), " ", tags(player)),
    h("p.muted", h("code", player.id), " · joined ", time(player.created_at), origin(player)),
    figures({ Balance: player.balance, "Held at tables": player.held }),
    mayJudge ? await judgement(player) : h("p.muted", "Only an operator may act on this player."),
    isOperator && h(".columns", grantPanel(path), rolePanel(player), linkPanel(player), erasePanel(id)),
    panel("Live rooms", roomTable({ items: rooms.items })),
    statementPanel(statement),
  ];
}

/** @param {Player} player */
const partnerOf = ({ issuer }) => (issuer?.startsWith("partner:") ? issuer.slice("partner:".length) : null);

/** @param {Player} player */
function origin(player) {
  const partner = partnerOf(player);
  const voucher = partner === OPERATORS ? "the operators" : partner ? playerLink(partner, "a partner") : player.issuer;
  return voucher && [" · from ", voucher, player.external_id && [", as ", h("code", h("bdi", player.external_id))]];
}

/** @param {Player} player */
async function judgement(player) {
  const { id, ban_reason, banned_until, silence } = player;
  /** @param {string} kind @param {string} state @param {string} reason @param {string | null | undefined} until */
  const inForce = (kind, state, reason, until) => [
    h("p", `${state}: `, h("bdi", reason), h("br"), h("span.muted", "It lasts ", term(until), ".")),
    form(null, "button", `Lift the ${kind}`, () => call("DELETE", `/players/${id}/${kind}`)),
  ];
  return h(
    ".columns",
    panel("History", historyOf(player, await call("GET", `/players/${id}/history`))),
    panel("Silence", silence ? inForce("silence", "Silenced", silence.reason, silence.until) : silenceForm(player)),
    panel("Ban", ban_reason ? inForce("ban", "Banned", ban_reason, banned_until) : banForm(player)),
    panel("Rename", renameForm(player)),
  );
}

/** @param {string} path */
function grantPanel(path) {
  const amount = field("Fish, or minus to take", "amount", { type: "number", step: 1 });
  return panel(
    "Grant or take fish",
    form([amount, reasonField()], "button.primary", "Grant", ({ amount, reason }, key) =>
      call("POST", `${path}/grants`, { body: { amount: Number(amount), reason }, key }),
    ),
  );
}

/** @param {Player} player */
function rolePanel(player) {
  if (player.kind === "guest" || (partnerOf(player) ?? OPERATORS) !== OPERATORS)
    return panel("Role", h("p.muted", "Guests and partners’ players hold no role."));
  const roles = [
    ["", "None"],
    ["moderator", "Moderator: reports and players"],
    ["partner", "Partner: its own players"],
    ["operator", "Operator: everything"],
  ];
  return panel(
    "Role",
    form(choice("Role", "role", roles, player.role ?? ""), "button.primary", "Set the role", async ({ role }, key) => {
      await call("PUT", `/players/${player.id}/role`, { body: { role: role || null }, key });
      tell([h("bdi", player.name), role ? ` holds the role of ${role}.` : " holds no role."]);
    }),
    player.role && h("p.muted.small", "A change stops their keys from using the role, and removes their webhook."),
  );
}

/** @param {Player} player */
function linkPanel({ id, name, kind }) {
  const recovery = kind === "account";
  return panel(
    "Locked out",
    h(
      "p",
      `Whoever opens the link is signed in${recovery ? ", and can set the password" : ""}. Be sure who is asking.`,
    ),
    form(null, "button", recovery ? "Make a recovery link" : "Make a sign-in link", async (_, key) => {
      /** @type {Schemas["SignInLink"]} */
      const { url, expires_at } = await call("POST", `/players/${id}/links`, { body: { recovery }, key });
      tell(secret(["This link for ", h("bdi", name), " works once, until ", time(expires_at), "."], url));
    }),
  );
}

/** @param {string} id */
function erasePanel(id) {
  const sure = h("label.check", h("input", { type: "checkbox", required: true }), "This cannot be undone");
  return panel(
    "Erase",
    h("p", "Their account goes at once, and their name and words from all that is kept. It ends any ban."),
    form(sure, "button.danger", "Erase the player", async (_, key) => {
      await call("DELETE", `/players/${id}`, { key });
      tell("The player is erased. Their name is on its way out of every room.");
      history.pushState(null, "", "#/players");
    }),
  );
}

/** @param {Schemas["Statement"]} statement @returns {Child} */
function statementPanel(statement) {
  return panel(
    "Statement",
    table(statement, "No fish have moved.", {
      When: (line) => time(line.at),
      Reason: (line) => [line.reason.replaceAll("_", " "), line.note && h("span.muted", ": ", h("bdi", line.note))],
      Room: ({ room }) => room && h("code", { title: room }, `…${room.slice(-12)}`),
      Fish: (line) => line.amount,
    }),
  );
}
