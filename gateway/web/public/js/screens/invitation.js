/** Bringing people to a waiting table: by keeping a seat for them, or by its link. */
import { findAccount, friends, keepSeat } from "../api/company.js";
import { get, post } from "../api/request.js";
import { freeSeats, invitedTo, isHosting, roomLink } from "../api/rooms.js";
import { watchCompany } from "../api/session.js";
import { notify } from "../attention.js";
import { action, field, form, submit } from "../controls.js";
import { h } from "../dom.js";
import { actionFor, onlineMark, peopleList } from "../people.js";

/** @import { Room, Schemas } from "../../../api.js" */

export class Invitation {
  /** @type {Schemas["Invitation"] | null} */
  #link = null;
  /** The invite that the link was fetched for. @type {string | null | undefined} */
  #shared;
  #knowsFriends = false;

  /** @param {() => void} draw @param {AbortSignal} signal Raised when the table waits no more. */
  constructor(draw, signal) {
    this.draw = draw;
    this.signal = signal;
  }

  /** @param {Room} room */
  picture(room) {
    if (this.#shared !== room.invite) this.#fetchLink(room);
    if (isHosting(room) && !this.#knowsFriends) {
      this.#knowsFriends = true;
      watchCompany(this.signal);
    }
    if (!freeSeats(room))
      return h(
        "section.invitation",
        h("h2", "Every seat is spoken for"),
        h("p.muted", "Those who are invited have been told. You need not wait here."),
      );
    return h(
      "section.invitation",
      h("h2", "Invite your friends"),
      this.#link && sharedLink(this.#link, isHosting(room) ? () => changeLink(room) : undefined),
      isHosting(room) && seatKeeping(room),
    );
  }

  /** @param {Room} room */
  async #fetchLink(room) {
    this.#shared = room.invite;
    const plain = { url: new URL(roomLink(room), location.href).href, qr_svg: "" };
    const link = await get(`/v1/rooms/${room.id}/invitation`).catch(() => plain);
    if (this.#shared === room.invite) this.#link = link;
    this.draw();
  }
}

/** @param {Room} room */
function seatKeeping(room) {
  const absent = friends().filter(({ id }) => ![...room.players, ...invitedTo(room)].some((other) => other.id === id));
  const byName = async (/** @type {Record<string, string>} */ { account }, /** @type {HTMLFormElement} */ element) => {
    await keepSeat(room, await findAccount(account));
    element.reset();
  };
  return h(
    ".keeping",
    { key: "keeping" },
    h("h3", "Keep a seat for"),
    absent.length > 0 &&
      h(
        ".scroll",
        peopleList(absent, onlineMark, (friend) => actionFor("Invite", friend, () => keepSeat(room, friend))),
      ),
    form(
      byName,
      h(
        ".inline",
        field("Any account", { name: "account", required: true, maxlength: 40, autocomplete: "off" }),
        submit("Invite", ""),
      ),
    ),
  );
}

/** @param {Schemas["Invitation"]} link */
export function qrCode({ qr_svg }) {
  const src = `data:image/svg+xml,${encodeURIComponent(qr_svg)}`;
  return qr_svg && h("img", { src, alt: "A QR code of the invitation link", width: 190, height: 190 });
}

/** @param {Schemas["Invitation"]} link @param {() => Promise<unknown>} [change] For whoever may. */
export function sharedLink(link, change) {
  const { url } = link;
  const local = /^https?:\/\/(localhost|127\.|\[::1\])/.test(url);
  return [
    qrCode(link),
    h(
      ".inline",
      h("input", { id: "invitation", readonly: true, value: url, "aria-label": "Invitation link" }),
      action("Copy", copyLink, ".primary"),
    ),
    change && h("p.small.muted", "Has it reached the wrong person? ", action("Change the link", change, ".link")),
    local &&
      h(
        "p.small.muted",
        "This address works only on this computer. To let phones on your Wi-Fi in, start the server with ",
        h("code", "--listen 0.0.0.0:8080"),
        " and open the address that it prints.",
      ),
  ];
}

/** @param {Room} room */
async function changeLink(room) {
  await post(`/v1/rooms/${room.id}/invitation`);
  notify("The old link no longer works. Send this one to anyone who has yet to sit down.");
}

/** Plain HTTP has no clipboard, but may still copy what is selected. */
async function copyLink() {
  const input = /** @type {HTMLInputElement} */ (document.getElementById("invitation"));
  input.select();
  const copied = await (navigator.clipboard?.writeText(input.value).then(
    () => true,
    () => false,
  ) ?? document.execCommand("copy"));
  notify(copied ? "The link is copied." : "The link is selected, ready for you to copy.");
}
