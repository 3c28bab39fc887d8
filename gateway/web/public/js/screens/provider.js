/** Signing in through an OpenID Connect provider: the buttons that lead there, and the screen that it leads back to. */
import { signIn } from "../api/identity.js";
import { request } from "../api/request.js";
import { session } from "../api/session.js";
import { notify, sentenceOf, setTitle } from "../attention.js";
import { action } from "../controls.js";
import { h } from "../dom.js";
import { isFramed } from "../frame.js";
import { recall, remember } from "../storage.js";

/** @import { Schemas } from "../../../api.js" */

/** Providers refuse to be framed. */
export const offeredProviders = () => (isFramed ? [] : session.settings.providers);

/** @param {string} next Where in the card room to go afterwards. */
export function providerButtons(next) {
  return offeredProviders().map(({ id, name }) =>
    action(`Continue with ${name}`, async () => {
      /** @type {Schemas["ProviderAuthorization"]} */
      const { url, verifier } = await request("POST", `/v1/providers/${id}/authorizations`, undefined, { token: "" });
      remember("authorization", JSON.stringify({ verifier, next }));
      location.assign(url);
    }),
  );
}

/** @param {import("../../../screen.js").Screen} screen */
export async function open({ query, show }) {
  /** @type {{ verifier?: string, next?: string }} */
  const { verifier, next = "" } = JSON.parse(recall("authorization") || "{}");
  const [code, state, was] = [query.get("code"), query.get("state") ?? "", session.me];
  const provider = offeredProviders().find(({ id }) => id === query.get("provider"));
  const page = (/** @type {import("../dom.js").Child} */ content) => show(h(".page.narrow", h(".panel", content)));
  setTitle("Sign in");
  page(h("h1", "Signing you in…"));
  try {
    // The address may be anybody's making, so none of its words are shown.
    if (query.get("error") === "access_denied") throw new Error("the sign-in was called off");
    if (!code) throw new Error("the provider did not sign you in");
    if (!verifier || !provider) throw new Error("that sign-in is over, or was not begun in this browser");
    const path = `/v1/providers/${provider.id}/sessions`;
    const { player } = await signIn(path, { code, state, verifier }, was ? recall("token") : "");
    remember("authorization", "");
    if (was?.kind === "guest")
      notify(
        was.id === player.id
          ? "You are signed in, and your fish are yours on any device."
          : "Welcome back. Your guest waits in this browser until you sign out.",
      );
    location.replace(`#/${next}`);
  } catch (error) {
    page([
      h("h1", "You are not signed in"),
      h("p", { role: "alert" }, sentenceOf(error)),
      h(".row", providerButtons(next), h("a.button", { href: `#/${next}` }, "Go back")),
    ]);
  }
}
