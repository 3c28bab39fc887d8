/** Pieces that several screens share. */
import { get, post, request } from "../api/request.js";
import { termsInWords } from "../api/rooms.js";
import { gameFacts, isSlow, refresh, session } from "../api/session.js";
import { face } from "../cards/face.js";
import { action, field } from "../controls.js";
import { h } from "../dom.js";
import { emblemOf } from "../table/registry.js";
import { duration, figure, moment } from "../words.js";

/** @import { GameDescription, OwnRoom, Page } from "../../../api.js" */
/** @import { Child } from "../dom.js" */

const KEEP_FILE_MS = 60_000;

/** A fan of cards, for ornament. @param {string | string[]} subject A game, or the cards themselves. */
export function emblem(subject) {
  const cards = Array.isArray(subject) ? subject : emblemOf(subject);
  const fan = cards.map((code, index) =>
    h(`span.card.suit-${code[1]}`, { vars: { place: index - (cards.length - 1) / 2 } }, face(code)),
  );
  return h(".emblem", { "aria-hidden": true }, fan);
}

/** @param {GameDescription} game */
export function quotation({ austen }) {
  return austen && h("blockquote.austen", h("p", `“${austen.line}”`), h("cite", austen.source));
}

/** @param {GameDescription} game */
export function seatsInWords({ min_seats, max_seats }) {
  return `${min_seats === max_seats ? min_seats : `${min_seats} to ${max_seats}`} players`;
}

/** @param {{ name: string }[]} people */
export const namesOf = (people) => people.map(({ name }, index) => [index > 0 && ", ", h("bdi", name)]);

/** A line of a `tableList`, but for its way. @param {OwnRoom} room */
export function tableInBrief(room) {
  const terms = termsInWords(room) + (isSlow(room) && !room.daily ? ` · ${duration(room.turn_seconds)} a turn` : "");
  return { key: room.id, title: gameFacts(room.game).name, terms, detail: namesOf(room.players) };
}

/** @param {{ key: string, title: Child, terms?: string, detail: Child, way: Child }[]} tables @param {string} empty */
export function tableList(tables, empty) {
  if (!tables.length) return h("p.muted", empty);
  return h(
    "ul.listing",
    tables.map(({ key, title, terms, detail, way }) =>
      h("li", { key }, h("div", h("b", title), " ", h("span.muted.small", terms), h("p.small", detail)), way),
    ),
  );
}

/** The daily gift, offered only to a player who is short of fish. */
export function topUp() {
  const { me, settings, current } = session;
  if (!current) return null;
  if (me?.can_top_up) {
    const take = () => post("/v1/me/top-up").then(refresh);
    return h(
      ".panel.row.apart",
      { key: "top-up" },
      "You are short of fish, and we would not see you leave the table.",
      action(`Accept ${figure(settings.top_up)} fish`, take, ".gilt"),
    );
  }
  const short = me?.next_top_up_at && me.balance + me.held < settings.top_up_below;
  return (
    short &&
    h(
      "p.panel",
      { key: "top-up" },
      `You can have more fish on ${moment(me.next_top_up_at ?? "")}. Practice tables are always free.`,
    )
  );
}

/** For wherever someone joins, if the operator has terms or a privacy notice. */
export function smallPrint() {
  const { terms_url, privacy_url } = session.settings;
  // A tab of their own, so that a form keeps what was typed.
  const link = (/** @type {string} */ href, /** @type {string} */ words) => h("a", { href, target: "_blank" }, words);
  return (
    (terms_url || privacy_url) &&
    h(
      "p.small.aside",
      terms_url && ["By playing here you accept the ", link(terms_url, "terms"), ". "],
      privacy_url && ["The ", link(privacy_url, "privacy notice"), " says what is kept about you."],
    )
  );
}

/** @param {string} [value] @param {string} [label] */
export const nameField = (value, label = "Name") =>
  field(label, { name: "name", value, required: true, maxlength: 40, autocomplete: "username" });

/** A guest is asked for a name before sitting down with people, since a table keeps the one that it was given.
 * @param {string} [label] */
export const guestNameField = (label) => (session.me?.kind === "guest" ? nameField(session.me.name, label) : null);

/** @param {{ name?: string }} values Of a form that has a `guestNameField`. */
export async function saveGuestName({ name }) {
  if (name && name !== session.me?.name) await request("PATCH", "/v1/me", { name });
}

/** @param {string} label @param {"new" | "current"} kind @param {string} [name] */
export function passwordField(label, kind, name = "password") {
  return field(label, {
    name,
    type: "password",
    required: true,
    minlength: kind === "new" ? 8 : 1,
    maxlength: 256,
    autocomplete: `${kind}-password`,
  });
}

/** @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** A list that the server gives a page at a time. Each reading goes as far back as the player has asked.
 * @template Item @param {string} path Ends in its query. @param {() => Promise<unknown>} readAgain @param {string} [label] */
export function pages(path, readAgain, label = "Show older") {
  let wanted = 1;
  const older = () => {
    wanted++;
    return readAgain();
  };
  return async () => {
    /** @type {Page<Item>[]} */
    const read = [await get(path)];
    for (let next = read[0].next; next && read.length < wanted; next = read.at(-1)?.next)
      read.push(await get(`${path}&after=${encodeURIComponent(next)}`));
    return {
      first: read[0],
      items: read.flatMap(({ items }) => items),
      more: read.at(-1)?.next && action(label, older, ".small"),
    };
  };
}
