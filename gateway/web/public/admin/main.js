/**
 * The staff's page. Each screen is a function from the address, and who is asking, to what it shows.
 * @import { Child } from "../js/dom.js"
 * @import { Post, Role } from "../../api.js"
 */
import { byId, h, render } from "../js/dom.js";
import { guardPresses } from "../js/presses.js";
import { call, hasOwnToken, Refused, setToken, token } from "./api.js";
import { partner } from "./partner.js";
import { form, messageOf, takeNews } from "./parts.js";
import { audit, log, overview, webhooks } from "./platform.js";
import { players, staff } from "./players.js";
import { reports } from "./reports.js";
import { rooms } from "./rooms.js";
import { signInPage, signOut } from "./sign-in.js";
import { stuck } from "./stuck.js";

/** @type {Role[]} */
const JUDGES = ["operator", "moderator"];

/** @type {{ name: string, label: string, roles: Role[], screen: (me: Post, id?: string) => Promise<Child> }[]} */
const SECTIONS = [
  { name: "", label: "Overview", roles: ["operator"], screen: overview },
  { name: "reports", label: "Reports", roles: JUDGES, screen: reports },
  { name: "rooms", label: "Rooms", roles: JUDGES, screen: rooms },
  { name: "players", label: "Players", roles: JUDGES, screen: players },
  { name: "staff", label: "Staff", roles: ["operator"], screen: staff },
  { name: "stuck", label: "Stuck", roles: ["operator"], screen: stuck },
  { name: "audit", label: "Audit", roles: ["operator"], screen: audit },
  { name: "webhooks", label: "Webhooks", roles: ["operator"], screen: webhooks },
  { name: "log", label: "Log", roles: ["operator"], screen: log },
  { name: "partner", label: "Your site", roles: ["partner"], screen: partner },
];

let latest = 0;

async function show() {
  const mine = ++latest;
  const place = (/** @type {Child} */ page) => mine === latest && render(byId("admin"), page);
  if (!token()) return place(signInPage());
  const [, name = "", id] = location.hash.split("?")[0].split("/");
  const news = takeNews();
  /** @type {Child} */
  let top = h("h1.unseen", "Console");
  const draw = (/** @type {Child} */ content) =>
    place(h("main.page", top, h(".news", { role: "status", tabindex: -1 }, news), content));
  const slow = setTimeout(() => draw(h("p.muted", { role: "status" }, "Working…")), 300);
  try {
    // A role can be taken away at any moment, so each screen asks.
    /** @type {Post} */
    const me = await call("GET", "/me");
    const allowed = SECTIONS.filter(({ roles }) => roles.includes(me.role));
    const section = allowed.find((it) => it.name === name) ?? allowed[0];
    top = [h("h1.unseen", section.label), whoIsHere(me), menu(allowed, section)];
    draw(await section.screen(me, id));
  } catch (error) {
    if (mine !== latest) return;
    if (error instanceof Refused && (error.status === 401 || ["admin_only", "banned"].includes(error.code))) {
      const why = hasOwnToken() && (error.code === "admin_only" ? "You no longer hold a role." : error.message);
      setToken(null);
      return place(signInPage(why));
    }
    draw([h("p.error", { role: "alert" }, messageOf(error)), form(null, "button", "Try again", () => {})]);
  } finally {
    clearTimeout(slow);
  }
  if (news && mine === latest) /** @type {HTMLElement} */ (document.querySelector(".news")).focus();
}

/** @param {Post} me */
function whoIsHere(me) {
  return h(
    ".row.apart.whoami",
    h("span.muted", me.actor ? [h("bdi", me.actor.name), `, ${me.role}`] : "The admin token"),
    form(null, "button.link", "Sign out", () => signOut(me)),
  );
}

/** @param {typeof SECTIONS} sections @param {(typeof SECTIONS)[number]} open */
function menu(sections, open) {
  return h(
    "nav.row.sections",
    { "aria-label": "Sections" },
    sections.map((it) => h("a", { href: `#/${it.name}`, "aria-current": it === open ? "page" : undefined }, it.label)),
  );
}

addEventListener("hashchange", show);
// The card room has signed in or out.
addEventListener("storage", ({ key }) => key === "mansfield.token" && !hasOwnToken() && show());
guardPresses();
show();
