/** The strip across the top of every screen. */
import { signInLink } from "./api/identity.js";
import { session } from "./api/session.js";
import { fish } from "./cards/card.js";
import { byId, h, render } from "./dom.js";
import { SITE_NAME } from "./site.js";

const BELL = "M12 3a6 6 0 0 0-6 6v4.5L4 17h16l-2-3.5V9a6 6 0 0 0-6-6zM9.5 19a2.6 2.6 0 0 0 5 0z";
const FRIENDS =
  "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20a7 7 0 0 1 14 0zM17 6.5a2.75 2.75 0 1 0 0 5.5 2.75 2.75 0 0 0 0-5.5zM17.6 20a8.6 8.6 0 0 0-2.4-6 5.8 5.8 0 0 1 7.8 6z";

/** @param {string} outline */
const icon = (outline) => h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: outline }));

/** @param {string} screen The name of the one that is open. */
export function drawMasthead(screen) {
  const { me, current, notices, settings } = session;
  /** @param {string} name @param {import("./dom.js").Child} label @param {import("./dom.js").Props} [props] */
  const link = (name, label, props) =>
    h("a", { key: name, href: `#/${name}`, "aria-current": screen === name ? "page" : null, ...props }, label);
  const unread = notices.filter(({ read }) => !read).length;
  const bell = [icon(BELL), unread > 0 && h("span.unread", Math.min(unread, 99))];
  const purse = current
    ? fish(me?.balance ?? 0)
    : h("i.counting", { title: "The card room cannot count your fish just now" }, "counting…");
  render(byId("masthead"), [
    h(
      "a.brand",
      { href: "#/" },
      settings.logo_url && h("img", { src: settings.logo_url, alt: "" }),
      h("bdi", SITE_NAME),
    ),
    h(
      "nav",
      { "aria-label": "Site" },
      link("", "Play", { is: { home: true } }),
      link("events", "Events", { is: { events: true } }),
      link("leaders", "Leaders"),
      me?.role && h("a.console", { href: "/admin" }, "Console"),
    ),
    h(
      "nav.own",
      { "aria-label": "You" },
      me && link("friends", icon(FRIENDS), { is: { icon: true }, "aria-label": "Friends", title: "Friends" }),
      me &&
        link("notices", bell, { is: { icon: true }, "aria-label": unread ? `Notices, ${unread} unread` : "Notices" }),
      me ? link("account", [h("bdi.name", me.name), purse]) : link("sign-in", "Sign in", { href: signInLink() }),
    ),
  ]);
}
