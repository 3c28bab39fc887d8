/** Beside the table: the running account, and table talk. */
import { standingWith } from "../api/company.js";
import { post, request } from "../api/request.js";
import { session } from "../api/session.js";
import { notify, speak } from "../attention.js";
import { action, button, form, submit } from "../controls.js";
import { h } from "../dom.js";
import { sanctionInWords } from "../refusals.js";
import { reportButton } from "../report.js";
import { secondsUntil } from "./clock.js";

/** @import { Remark, Room } from "../../../api.js" */
/** @import { Child } from "../dom.js" */

const KEPT_REMARKS = 100;

/** A list that stays scrolled to its end, as its box is laid out in reverse. @param {string} name @param {Child} items */
function scroll(name, items) {
  return h(".roll", { tabindex: 0, role: "group", "aria-label": name }, h("ol", items));
}

/** @param {import("./playback.js").Line[]} lines */
export function account(lines) {
  const items = lines.map(({ key, text, heading }) => h("li", { key, is: { heading } }, text));
  return h("section.account", h("h2", "The play"), scroll("The play so far", items));
}

function silence() {
  const { silence } = session.me ?? {};
  const holds = silence && (!silence.until || secondsUntil(silence.until) > 0);
  return holds && h("p.small.anywhere", { role: "status" }, sanctionInWords("silenced", silence));
}

/** What has been said since this page was opened; the server sends none of it again. */
export class Talk {
  /** @type {Remark[]} */
  #remarks = [];
  #closed = false;
  /** Lines that came while the panel was out of sight, as it usually is on a phone. */
  unread = 0;

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
  }

  /** @param {Remark} remark */
  hear(remark) {
    this.#remarks = [...this.#remarks.slice(-KEPT_REMARKS), remark];
    speak(`${remark.name} says: ${remark.text}`);
    if (remark.player !== session.me?.id) this.unread++;
  }

  /** The room's stream has ended, so nothing more can be heard. */
  close() {
    this.#closed = true;
  }

  /** The way to lines that have not been read. */
  mark() {
    const panel = document.querySelector(".talk");
    const { top = 0, bottom = 0 } = panel?.querySelector(".roll")?.getBoundingClientRect() ?? {};
    if (!panel || (bottom <= innerHeight && top >= 0)) this.unread = 0;
    const show = () => panel?.scrollIntoView({ block: "center" });
    return (
      this.unread > 0 && button(`Talk: ${this.unread} new`, show, ".small.gilt.unread-talk", { key: "unread-talk" })
    );
  }

  /** @param {Room} room */
  panel(room) {
    const company = room.status === "waiting" || room.players.filter((player) => !player.bot).length > 1;
    if (
      !room.talk ||
      !session.settings.table_talk ||
      room.seat === null ||
      !company ||
      this.#closed ||
      room.status === "void"
    )
      return null;
    const send = async (/** @type {object} */ values, /** @type {HTMLFormElement} */ element) => {
      await post(`/v1/rooms/${room.id}/talk`, values);
      element.reset();
    };
    const heard = this.#remarks.filter(({ player }) => standingWith(player) !== "blocked");
    const items = heard.map((remark) =>
      h(
        "li",
        h("b", h("bdi", remark.name)),
        " ",
        h("bdi", remark.text),
        " ",
        remark.player !== session.me?.id && [
          action("mute", () => this.#mute(remark), ".link.small", { "aria-label": `Mute ${remark.name}` }),
          " · ",
          reportButton({ id: remark.player, name: remark.name }, room.id, ".link.small"),
        ],
      ),
    );
    return h(
      "section.talk",
      h("h2", "Table talk"),
      scroll("What has been said", items),
      silence() ||
        form(
          send,
          h(
            ".inline",
            h("input", {
              name: "text",
              required: true,
              maxlength: 280,
              autocomplete: "off",
              "aria-label": "Say something",
            }),
            submit("Say", ""),
          ),
        ),
    );
  }

  /** @param {Remark} remark */
  async #mute({ player, name }) {
    await request("PUT", `/v1/me/mutes/${player}`);
    this.#remarks = this.#remarks.filter((remark) => remark.player !== player);
    notify(`${name} is muted. Your account page can undo that.`);
    this.draw();
  }
}
