/** A forgotten password: the two ways back in, and then the choice of a new one. */
import { signIn } from "../api/identity.js";
import { get, request } from "../api/request.js";
import { session } from "../api/session.js";
import { notify, setTitle } from "../attention.js";
import { field, form, panel, submit } from "../controls.js";
import { h } from "../dom.js";
import { duration } from "../words.js";
import { nameField, passwordField } from "./parts.js";
import { addressField, offerCodeFor } from "./security.js";

/** @import { Schemas } from "../../../api.js" */

/** @param {import("../../../screen.js").Screen} screen */
export async function open({ show, query }) {
  /** @type {Schemas["Recovery"] | null} */
  const recovery = session.me?.kind === "account" ? await get("/v1/me/recovery") : null;
  if (recovery?.may_set_password) return show(newPassword(query.get("next")));
  const enter = async (/** @type {object} */ values) => {
    await signIn("/v1/sessions/recovery", values);
    dispatchEvent(new HashChangeEvent("hashchange"));
  };
  const ask = async (/** @type {object} */ values) => {
    /** @type {Schemas["RecoveryAccepted"]} */
    const { link_seconds } = await request("POST", "/v1/recoveries", values, { token: "" });
    draw(`If an account has confirmed that address, a link is on its way. It works for ${duration(link_seconds)}.`);
  };
  const code = { name: "code", required: true, maxlength: 80, autocomplete: "off", autocapitalize: "characters" };
  const draw = (/** @type {string} */ sent) =>
    show(
      h(
        ".page.narrow",
        h("h1", "A forgotten password"),
        h(
          ".columns",
          panel(
            "By recovery code",
            form(enter, nameField(), field("Recovery code", { ...code, spellcheck: "false" }), submit("Use the code")),
          ),
          session.settings.mail &&
            panel(
              "By mail",
              h("p", { role: "status" }, sent || "We can send a link to the address that you confirmed."),
              !sent && form(ask, addressField("E-mail address"), submit("Send me a link")),
            ),
        ),
        h("p.muted", "Failing that, the card room’s operator can give you a link."),
      ),
    );
  setTitle("A forgotten password");
  draw("");
}

/** @param {string | null} next Where in the card room to go afterwards. */
function newPassword(next) {
  const choose = async (/** @type {Record<string, string>} */ { password }) => {
    await request("PUT", "/v1/me/password", { password });
    offerCodeFor(password);
    notify("Your password is changed.");
    location.replace(`#/recovery-code${next ? `?${new URLSearchParams({ next })}` : ""}`);
  };
  setTitle("A new password");
  return h(
    ".page.narrow",
    h(
      ".panel",
      h("h1", "Welcome back, ", h("bdi", session.me?.name)),
      h("p", "Choose a new password. Your other sessions, your API keys and any recovery code will stop working."),
      form(choose, passwordField("New password", "new"), submit("Set the password")),
    ),
  );
}
