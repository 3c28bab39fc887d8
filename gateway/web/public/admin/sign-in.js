/**
 * The ways into the console, and out.
 * @import { Child } from "../js/dom.js"
 * @import { Post, Schemas } from "../../api.js"
 */
import { h } from "../js/dom.js";
import { call, forgetToken, send, setToken, unless } from "./api.js";
import { field, form, panel } from "./parts.js";

/** @param {Child} [why] Why the last session is over. */
export function signInPage(why) {
  const account = [
    field("Name", "name", { maxlength: 40, autocomplete: "username" }),
    field("Password", "password", { type: "password", autocomplete: "current-password" }),
  ];
  return h(
    "main.page.narrow",
    h("h1", "The steward’s room"),
    why && h("p.error", { role: "alert" }, why),
    panel(
      "With your account",
      form(account, "button.primary", "Sign in as staff", withAccount),
      h(
        "p.muted.small",
        "If you have no password, or have forgotten it, ",
        h("a", { href: "/#/sign-in?next=account" }, "sign in to the card room"),
        " and choose Console.",
      ),
    ),
    panel(
      "With the token",
      h(
        "p.muted",
        "It is ",
        h("code", "MANSFIELD_ADMIN_TOKEN"),
        ", and makes the first operator. ",
        h("code", "mansfield up"),
        " keeps its own in the data folder.",
      ),
      form(field("Admin token", "token", { type: "password" }), "button", "Sign in", withToken),
    ),
  );
}

/** @param {Record<string, string>} body */
async function withAccount(body) {
  /** @type {Schemas["SignedIn"]} */
  const { token: bearer } = await send("POST", "/v1/sessions", { body, bearer: "" });
  if (await call("GET", "/me", { bearer }).catch(unless("admin_only"))) return setToken(bearer);
  await send("DELETE", "/v1/sessions/current", { bearer });
  throw new Error("That account holds no role. An operator can give it one.");
}

/** @param {Record<string, string>} values */
async function withToken({ token }) {
  await call("GET", "/me", { bearer: token.trim() });
  setToken(token.trim());
}

/** The token is forgotten here even if the server cannot end its session. @param {Post} me */
export async function signOut({ actor }) {
  if (actor) await send("DELETE", "/v1/sessions/current").catch(() => {});
  forgetToken();
}
