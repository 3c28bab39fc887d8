/** The shell: the masthead, and the router that loads each screen when it is first wanted. */
import { enter, house, onNews, signIn } from "./api/session.js";
import { fish } from "./cards/card.js";
import { loadPack } from "./cards/face.js";
import { button } from "./controls.js";
import { byId, h, render } from "./dom.js";
import { closeDialog, flagTurn, notify, sentenceOf, setTitle } from "./notices.js";
import { applyPreferences } from "./preferences.js";

/**
 * @typedef {object} Screen What the router gives a screen.
 * @property {string} id The part of the address after the screen's name.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Raised when the player goes elsewhere.
 * @property {(content: import("./dom.js").Child) => void} show
 * @property {(error: unknown) => void} fail
 */

/** @type {Record<string, () => Promise<{ open(screen: Screen): Promise<void> }>>} */
const SCREENS = {
  "": () => import("./screens/lobby.js"),
  games: () => import("./screens/new-table.js"),
  rooms: () => import("./screens/room.js"),
  tickets: () => import("./screens/queue.js"),
  replays: () => import("./screens/replay.js"),
  leaders: () => import("./screens/leaders.js"),
  players: () => import("./screens/profile.js"),
  account: () => import("./screens/account.js"),
  "sign-in": () => import("./screens/sign-in.js"),
};

let visit = new AbortController();
const ready = Promise.all([enter(), loadPack()]);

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
  const fail = (/** @type {unknown} */ error) => show(apology(error));
  closeDialog();
  flagTurn(false);
  setTitle("");
  try {
    if (!Object.hasOwn(SCREENS, name)) throw new Error("there is no such page");
    await ready;
    // A newcomer is a guest at once, so that nothing stands between them and a table.
    if (!house.me && name !== "sign-in" && house.settings.registration === "open") await signIn("/v1/guests", {});
    drawMasthead();
    const screen = await SCREENS[house.me ? name : "sign-in"]();
    if (!signal.aborted) await screen.open({ id, query, signal, show, fail });
  } catch (error) {
    fail(error);
  }
}

/** @param {unknown} error */
function apology(error) {
  const ways = h(
    ".row",
    h("a.button.primary", { href: "#/" }, "To the lobby"),
    button("Try again", () => location.reload()),
  );
  return h(
    ".page.narrow",
    h(".panel", h("h1", "We beg your pardon"), h("p", { role: "alert" }, sentenceOf(error)), ways),
  );
}

function drawMasthead() {
  const { me } = house;
  /** @param {string} name @param {import("./dom.js").Child} label */
  const link = (name, label) =>
    h("a", { href: `#/${name}`, "aria-current": address().name === name ? "page" : null }, label);
  render(byId("masthead"), [
    h("a.brand", { href: "#/" }, "Mansfield"),
    h("nav", { "aria-label": "The house" }, link("", "Play"), link("leaders", "Leaders")),
    h(
      "nav.own",
      { "aria-label": "You" },
      me ? link("account", [h("bdi.name", me.name), fish(me.balance)]) : link("sign-in", "Sign in"),
    ),
  ]);
}

/** Calls a player back from the far rooms of the house; the lobby and a table show a turn themselves. @param {string | undefined} room */
function recallTo(room) {
  const goesOn = house.me?.rooms.some((id) => id === room);
  if (!goesOn || ["", "rooms", "tickets"].includes(address().name)) return;
  notify(h("a", { href: `#/rooms/${room}` }, "It is your turn: go back to your table"));
}

onNews((name, { room }) => {
  if (name === "me") drawMasthead();
  // News of a table that is just being opened may come before the answer that leads to it.
  if (name === "your_turn") setTimeout(recallTo, 2000, room);
});
addEventListener("hashchange", route);
applyPreferences();
route();
