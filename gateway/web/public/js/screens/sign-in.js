/** Signing in, and registering from nothing. A guest makes an account on the account page, and so keeps its fish. */
import { guestLeftBehind, returnToGuest, signIn } from "../api/identity.js";
import { lastSeen, session } from "../api/session.js";
import { setTitle } from "../attention.js";
import { action, form, panel, submit } from "../controls.js";
import { h } from "../dom.js";
import { banned } from "./banned.js";
import { nameField, passwordField, smallPrint } from "./parts.js";
import { offeredProviders, providerButtons } from "./provider.js";
import { offerCodeFor } from "./security.js";

/** @param {import("../../../screen.js").Screen} screen */
export async function open({ show, query, signal }) {
  // Someone who was on the way to a table goes on to it.
  const next = location.hash.startsWith("#/sign-in") ? (query.get("next") ?? "") : location.hash.slice(2);
  const goOn = () => {
    if (location.hash.startsWith("#/sign-in")) location.replace(`#/${next}`);
    else dispatchEvent(new HashChangeEvent("hashchange"));
  };
  const through = (/** @type {string} */ path) => (/** @type {object} */ values) => signIn(path, values).then(goOn);
  const register = async (/** @type {Record<string, string>} */ values) => {
    await signIn("/v1/accounts", values);
    offerCodeFor(values.password);
    location.replace(`#/recovery-code?${new URLSearchParams({ next })}`);
  };
  if (session.shutOut?.code === "banned") return show(banned(goOn, signal));
  const { me, settings, shutOut } = session;
  const [was, guest] = [shutOut && lastSeen(), guestLeftBehind()];
  const name = was?.kind === "account" ? was.name : undefined;
  setTitle("Sign in");
  show(
    h(
      ".page.narrow",
      h("h1", "Good evening"),
      shutOut && h("p", { role: "alert" }, ended(was)),
      offeredProviders().length > 0 &&
        h(
          ".panel",
          h(".row", providerButtons(next)),
          me?.kind === "guest" && h("p.small.aside", "The first time, your guest’s fish and tables come with you."),
        ),
      me?.kind === "guest" &&
        h(
          "p",
          `If you sign in to an account that you have already, your guest’s fish${me.rooms.length ? " and tables" : ""} do not come with you, but wait in this browser until you sign out. To keep them for good, `,
          h("a", { href: "#/account" }, "make the guest an account"),
          ".",
        ),
      h(
        ".columns",
        panel(
          "Sign in",
          form(through("/v1/sessions"), nameField(name), passwordField("Password", "current"), submit("Sign in")),
          h("a", { href: "#/recover" }, "I have forgotten my password"),
        ),
        settings.registration === "closed"
          ? !offeredProviders().length && panel("New here?", h("p", "No new players are being taken."))
          : !me &&
              panel(
                "New here?",
                form(register, nameField(), passwordField("Choose a password", "new"), submit("Make an account")),
              ),
      ),
      !me &&
        (guest
          ? action(["Go on as your guest, ", h("bdi", guest.name)], () => returnToGuest().then(goOn))
          : settings.registration === "open" && action("Play as a new guest", () => through("/v1/guests")({}))),
      smallPrint(),
    ),
  );
}

/** @param {import("../../../api.js").Me | null} was */
function ended(was) {
  if (was?.kind !== "guest")
    return "Your session on this device has ended. Your fish and tables are safe: sign in to go on.";
  return ["The guest ", h("bdi", was.name), " is no longer known here. If you made it an account, sign in to go on."];
}
