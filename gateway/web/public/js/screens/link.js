/**
 * A sign-in link, from a mail, an operator or a partner. It waits for a press: programs open the links in a mail, and it
 * may be somebody else's. A frame does not wait, since only a listed site can have put it there, and it displaces nobody.
 */
import { signIn } from "../api/identity.js";
import { Problem, query } from "../api/request.js";
import { session } from "../api/session.js";
import { setTitle } from "../attention.js";
import { form, submit } from "../controls.js";
import { h } from "../dom.js";
import { isFramed } from "../frame.js";

/** @param {string} code */
async function follow(code) {
  /** @type {import("../../../api.js").Schemas["LinkFollowed"]} */
  const { next, recovery } = await signIn("/v1/sessions/link", { code });
  location.replace(recovery ? `#/recover${query({ next: next?.slice(2) })}` : (next ?? "#/"));
}

/** @param {unknown} error */
function failInFrame(error) {
  const isSpent = error instanceof Problem && error.code === "wrong_code";
  throw isSpent
    ? new Error("this table’s link has been used or has expired. Reload the whole page for another")
    : error;
}

/** @param {import("../../../screen.js").Screen} screen */
export async function open({ id, show }) {
  if (isFramed) return follow(id).catch(failInFrame);
  const { me, settings } = session;
  const enter = () => follow(id);
  setTitle("Sign in by link");
  show(
    h(
      ".page.narrow",
      h(
        ".panel",
        h("h1", "Sign in by this link?"),
        h("p", "It works once. Use it only if you asked for it, or a site that you play through sent you here."),
        me &&
          h(
            "p",
            "You are here as ",
            h("b", h("bdi", me.name)),
            ", and the link’s account would take that player’s place in this browser.",
            me.kind === "guest" && " Your guest waits here until you sign out.",
          ),
        form(
          enter,
          h(
            ".row",
            submit("Use the link"),
            me && h("a.button", { href: "#/" }, "Stay as I am"),
            settings.mail && h("a", { href: "#/recover" }, "Ask for another"),
          ),
        ),
      ),
    ),
  );
}
