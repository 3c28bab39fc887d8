/** The shell: the router that loads each screen when it is first wanted, and the news that reaches every screen. */
import { isNewcomer, signIn } from "./api/identity.js";
import { backOff, get, isPassing, unreachable } from "./api/request.js";
import { loadSession, markRead, onNews, session } from "./api/session.js";
import { closeDialog, flagTurn, notify, sentenceOf, setTitle } from "./attention.js";
import { loadPack } from "./cards/face.js";
import { button } from "./controls.js";
import { byId, h, render } from "./dom.js";
import { isFramed, keepToFrame } from "./frame.js";
import { drawMasthead } from "./masthead.js";
import { applyPreferences } from "./preferences.js";
import { guardPresses } from "./presses.js";
import { sound } from "./sounds.js";

/** @import { Notice } from "../../api.js" */
/** @import { Screen } from "../../screen.js" */

/** @type {Record<string, () => Promise<{ open(screen: Screen): Promise<void> }>>} */
const SCREENS = {
  "": () => import("./screens/lobby.js"),
  games: () => import("./screens/new-table.js"),
  rooms: () => import("./screens/room.js"),
  tickets: () => import("./screens/queue.js"),
  replays: () => import("./screens/replay.js"),
  leaders: () => import("./screens/leaders.js"),
  events: () => import("./screens/events.js"),
  tournaments: () => import("./screens/tournament.js"),
  clubs: () => import("./screens/club.js"),
  daily: () => import("./screens/daily.js"),
  players: () => import("./screens/profile.js"),
  friends: () => import("./screens/friends.js"),
  account: () => import("./screens/account.js"),
  notices: () => import("./screens/inbox.js"),
  "sign-in": () => import("./screens/sign-in.js"),
  recover: () => import("./screens/recover.js"),
  "recovery-code": () => import("./screens/recovery-code.js"),
  provider: () => import("./screens/provider.js"),
  link: () => import("./screens/link.js"),
  confirm: () => import("./screens/confirm.js"),
  unsubscribe: () => import("./screens/unsubscribe.js"),
};
/** The screens that need no player. */
const FOR_ANYONE = ["sign-in", "recover", "provider", "link", "unsubscribe"];

let visit = new AbortController();
const ready = Promise.all([loadSession(), loadPack()]);
let isReady = false;
/** A guest who is being made. Every screen that is asked for meanwhile waits for it. @type {Promise<unknown> | null} */
let joining = null;

function address() {
  const [path, search] = location.hash.slice(2).split("?");
  const [name, id = ""] = path.split("/");
  return { name, id: encodeURIComponent(id), query: new URLSearchParams(search) };
}

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { name, id, query } = address();
  const main = byId("screen");
  let arrived = false;
  /** @type {Screen["show"]} */
  const show = (content) => {
    if (signal.aborted) return;
    if (!arrived) main.replaceChildren();
    render(main, content);
    if (arrived) return;
    arrived = true;
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  };
  const fail = (/** @type {unknown} */ error) => {
    // A script that could not be fetched is not fetched again until the page is.
    const isCut = isPassing(error) || !isReady || (error instanceof TypeError && /import|module/i.test(error.message));
    show(errorPage(isCut && !isPassing(error) ? unreachable() : error, isCut));
    if (isCut) reloadOnReturn(signal);
  };
  closeDialog();
  flagTurn(false);
  setTitle("");
  try {
    await ready;
    isReady = true;
    if (!Object.hasOwn(SCREENS, name)) throw new Error("there is no such page");
    // A newcomer is a guest at once, so that nothing stands between them and a table.
    const needsNoGuest = FOR_ANYONE.includes(name) || name === "confirm";
    if (isNewcomer() && !needsNoGuest && session.settings.registration === "open")
      joining ??= signIn("/v1/guests", {}).finally(() => {
        joining = null;
      });
    await joining;
    drawMasthead(name);
    const screen = await SCREENS[session.me || FOR_ANYONE.includes(name) ? name : "sign-in"]();
    if (!signal.aborted) await screen.open({ id, query, signal, show, fail });
  } catch (error) {
    fail(error);
  }
}

/** @param {AbortSignal} signal */
async function reloadOnReturn(signal) {
  for (let failures = 3; !signal.aborted; failures++) {
    await backOff(failures, signal);
    if ((await get("/v1/settings").catch(() => null)) && !signal.aborted) return location.reload();
  }
}

/** @param {unknown} error @param {boolean} isCut */
function errorPage(error, isCut) {
  const ways = h(
    ".row",
    h("a.button.primary", { href: isCut && !isFramed ? "/" : "#/" }, "To the lobby"),
    button("Try again", () => location.reload()),
  );
  const patience = isCut && h("p.muted", "This page will come back by itself. Any seat that you have is safe.");
  return h(
    ".page.narrow",
    h(".panel", h("h1", "We beg your pardon"), h("p", { role: "alert" }, sentenceOf(error)), patience, ways),
  );
}

/** Calls a player to a table from another screen; the lobby and that table show a turn themselves. @param {string} room */
function recallTo(room) {
  const { name, id } = address();
  if (!session.me?.rooms.includes(room) || ["", "tickets"].includes(name) || (name === "rooms" && id === room)) return;
  if (name !== "rooms") flagTurn(true);
  // A slow turn has a notice, which has been shown.
  if (session.notices.some((notice) => notice.type === "your_turn" && notice.room === room)) return;
  notify(h("a", { href: `#/rooms/${room}` }, "It is your turn: go back to your table"));
}

/** @param {Notice} notice */
async function tellOf(notice) {
  const { name, id } = address();
  if (name === "notices") return;
  if (name === "rooms" && id === notice.room && !document.hidden) {
    // The player has seen it happen. Marking it would mark any older ones too.
    if (session.notices.every((other) => other.read || other.id === notice.id)) markRead(notice);
    return;
  }
  const { noticeInBrief } = await import("./screens/inbox.js");
  notify(noticeInBrief(notice));
  sound("notice");
}

/** A provider may not send a player back to a hash, so it has a path, which is turned into its screen's address. */
function comeBackFromProvider() {
  const provider = /^\/sign-in\/([^/&]+)/.exec(location.pathname)?.[1];
  if (provider)
    history.replaceState(null, "", `/#/provider?provider=${provider}&${new URLSearchParams(location.search)}`);
}

onNews((news) => {
  if (news.type === "me" || news.type === "shut_out") drawMasthead(address().name);
  if (news.type === "shut_out" && isReady) route();
  if (news.type === "notice") tellOf(news.notice);
  // News of a table that is just being opened may come before the answer that leads to it.
  if (news.type === "your_turn") setTimeout(recallTo, 2000, news.room);
});
addEventListener("hashchange", route);
applyPreferences();
guardPresses();
if (isFramed) keepToFrame();
else comeBackFromProvider();
route();
