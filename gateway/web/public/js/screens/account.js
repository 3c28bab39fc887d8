/** The player's own page: fish, statement, matches, name, password, mail, keys, mutes and data. */
import { signInLink } from "../api/identity.js";
import { get, post, request } from "../api/request.js";
import { onNews, refresh, session, watchRooms } from "../api/session.js";
import { confirmThen, notify, setTitle, showDialog } from "../attention.js";
import { fish } from "../cards/card.js";
import { action, button, field, form, panel, submit } from "../controls.js";
import { h } from "../dom.js";
import { showPreferences } from "../preferences.js";
import { sanctionInWords } from "../refusals.js";
import { figure, moment } from "../words.js";
import { pastMatches } from "./matches.js";
import { leave, ownDataButtons } from "./own-data.js";
import { nameField, passwordField, smallPrint, tableList, topUp } from "./parts.js";
import { providerButtons } from "./provider.js";
import { offerCodeFor, security } from "./security.js";
import { statement } from "./statement.js";

/** @import { Me, Schemas } from "../../../api.js" */

/** @param {import("../../../screen.js").Screen} screen */
export async function open({ show, signal }) {
  const securing = security(signal, () => draw());
  /** @type {[Schemas["ApiKeys"], Schemas["Players"], Awaited<typeof securing>]} */
  let [keys, mutes, guards] = await Promise.all([get("/v1/me/keys"), get("/v1/me/mutes"), securing]);
  const reload = async () => {
    [keys, mutes] = await Promise.all([get("/v1/me/keys"), get("/v1/me/mutes")]);
    draw();
  };
  const [lines, matches] = [statement(() => draw()), pastMatches(session.me?.id ?? "", () => draw())];
  const draw = () => {
    const { me } = session;
    if (!me) return;
    show(
      h(
        ".page",
        h(
          "header.row.apart.heading",
          h(
            "div",
            h("h1", h("bdi", me.name)),
            h(
              ".row",
              h("a", { href: `#/players/${me.id}` }, "Profile and ratings"),
              "·",
              button("Preferences", () => showPreferences(draw), ".link"),
              me.role && ["·", h("a", { href: "/admin" }, "Console")],
            ),
          ),
          session.current
            ? h(".purse", fish(me.balance), me.held > 0 && h("span.small", `and ${figure(me.held)} at tables`))
            : h("p.muted", "Your fish cannot be counted just now. They are safe."),
        ),
        me.silence && h("p.panel.anywhere", sanctionInWords("silenced", me.silence)),
        topUp(),
        h(
          ".columns",
          h("div", lines.picture(), matches.picture()),
          h(
            "div",
            identity(me),
            me.kind === "account" && guards.picture(),
            keysPanel(me, keys.items, reload),
            mutesPanel(mutes.items, reload),
            leaving(me),
          ),
        ),
      ),
    );
  };
  setTitle("Your account");
  onNews(({ type }) => {
    if (type !== "me") return;
    draw();
    // What cannot be read now stays as it was, and the masthead says that the fish are not being counted.
    if (session.me && session.current) Promise.allSettled([lines.read(), matches.read()]);
  }, signal);
  watchRooms(signal);
  draw();
}

/** @param {object} values */
async function saveName(values) {
  await request("PATCH", "/v1/me", values);
  await refresh();
  notify("Your name is changed.");
}

/** @param {Record<string, string>} values */
async function makeAccount(values) {
  await post("/v1/me/account", values);
  offerCodeFor(values.password);
  await refresh();
  notify("You have an account now. Make a recovery code, in case you forget the password.");
}

/** @param {Me} me */
function identity(me) {
  const rename = panel("Your name", form(saveName, h(".inline", nameField(me.name), submit("Change name", ""))));
  if (me.kind !== "guest") return rename;
  return [
    rename,
    panel(
      "Keep your fish",
      h(
        "p",
        "You are a guest, known only to this browser. An account keeps your fish and matches, and can be listed among the leaders.",
      ),
      form(
        makeAccount,
        nameField(me.name),
        passwordField("Choose a password", "new"),
        h(".row", submit("Make an account"), h("a", { href: signInLink() }, "I have one already")),
      ),
      h(".row", providerButtons("account")),
      smallPrint(),
    ),
  ];
}

/** @param {Me} me @param {Schemas["ApiKey"][]} keys @param {() => Promise<void>} reload */
function keysPanel(me, keys, reload) {
  const make = async (/** @type {Record<string, string>} */ values, /** @type {HTMLFormElement} */ element) => {
    const scopes = ["read", ...["play", "admin"].filter((scope) => values[scope])];
    /** @type {Schemas["IssuedApiKey"]} */
    const { token } = await post("/v1/me/keys", { name: values.name, scopes });
    element.reset();
    showDialog("Your new key", [h("p", "Copy it now: it is not shown again."), h("pre.wrapped", token)]);
    await reload();
  };
  const lines = keys.map(({ id, name, scopes, last_used_at }) => ({
    key: id,
    title: name,
    terms: scopes.join(", "),
    detail: last_used_at ? `Last used ${moment(last_used_at)}` : "Never used",
    way: action("Revoke", () => request("DELETE", `/v1/me/keys/${id}`).then(reload), ".small.danger"),
  }));
  const markAsBot = () =>
    confirmThen(
      "Mark this account as a bot?",
      "Everyone will see that a program plays here. This cannot be undone.",
      "Mark as a bot",
      () => request("PATCH", "/v1/me", { bot: true }).then(refresh),
    );
  return panel(
    "API keys",
    h(
      "p.small",
      "A key lets a program of yours use ",
      h("a", { href: "/docs" }, "the API"),
      " in your name. ",
      me.kind === "account" && !me.bot_account && button("Mark this account as a bot", markAsBot, ".link"),
    ),
    lines.length > 0 && tableList(lines, ""),
    form(
      make,
      h(".inline", field("What it is for", { name: "name", required: true, maxlength: 40 }), submit("Make a key", "")),
      h("label.check", h("input", { type: "checkbox", name: "play" }), "It may play, and stake my fish"),
      me.role && h("label.check", h("input", { type: "checkbox", name: "admin" }), `It may use my role of ${me.role}`),
    ),
  );
}

/** @param {Schemas["Player"][]} muted @param {() => Promise<void>} reload */
function mutesPanel(muted, reload) {
  const lines = muted.map(({ id, name }) => ({
    key: id,
    title: name,
    detail: "",
    way: action("Unmute", () => request("DELETE", `/v1/me/mutes/${id}`).then(reload), ".small"),
  }));
  return lines.length > 0 && panel("Muted players", tableList(lines, ""));
}

/** @param {Me} me */
function leaving(me) {
  return [
    panel("Your data", h(".row", ownDataButtons(me.kind === "account"))),
    me.kind !== "guest" &&
      panel(
        "Leaving",
        h(
          ".row",
          action("Sign out", () => leave("/v1/sessions/current")),
          action("Sign out everywhere", () => leave("/v1/sessions")),
        ),
      ),
  ];
}
