/** What an organiser does with a tournament, and what anyone does to share one. */
import { bearing, get, post, problemOf, query } from "../../api/request.js";
import { confirmThen } from "../../attention.js";
import { action, button, panel } from "../../controls.js";
import { h } from "../../dom.js";
import { reportNameButton } from "../../report.js";
import { recall } from "../../storage.js";
import { sharedLink } from "../invitation.js";
import { saveFile } from "../parts.js";

/** @import { Schemas, Tournament } from "../../../../api.js" */

export class Organiser {
  /** Undefined until it is wanted. @type {Schemas["Invitation"] | null | undefined} */
  #link;

  /** @param {import("../../api/tournaments.js").Following} following @param {() => void} draw */
  constructor(following, draw) {
    this.following = following;
    this.draw = draw;
  }

  /** Null while it is being fetched. */
  link() {
    if (this.#link === undefined) this.#fetchLink();
    return this.#link ?? null;
  }

  async #fetchLink() {
    this.#link = null;
    const { path, wanted } = this.following;
    const plain = { url: location.href.replace(/[?&]screen=large/, ""), qr_svg: "" };
    this.#link = await get(`${path}/invitation${query({ invite: wanted.invite })}`).catch(() => plain);
    this.draw();
  }

  /** @param {Tournament} tournament */
  controls({ organising, ended_at, status, may_cancel, repeats, entrants, pairs, entry_fee, starts_at }) {
    if (!organising || ended_at) return null;
    /** @param {string} verb @param {object} [body] */
    const ask = (verb, body) => post(`${this.following.path}/${verb}`, body).finally(() => this.following.refresh());
    const [isOpen, fewest] = [status === "open", pairs ? 3 : 2];
    const fees = entry_fee ? " Every fee is returned." : "";
    /** @param {string} label @param {string} warning @param {boolean} [keep_repeating] */
    const cancel = (label, warning, keep_repeating) =>
      button(
        label,
        () => confirmThen(`${label}?`, warning + fees, label, () => ask("cancel", { keep_repeating })),
        ".small",
      );
    const ways =
      isOpen && repeats
        ? [
            cancel("Cancel this date", "The next date is opened for entries.", true),
            cancel("End the series", "No more dates are made."),
          ]
        : cancel("Cancel the tournament", isOpen ? "It cannot be opened again." : "Every match stops where it is.");
    const startNow = () => ask("start");
    const early = () =>
      confirmThen(
        "Start now?",
        "Anyone who has entered and is not here yet will miss the first round.",
        "Start",
        startNow,
      );
    const start =
      entrants < fewest
        ? button("Start", null, ".primary")
        : starts_at
          ? button("Start", early, ".primary")
          : action("Start", startNow, ".primary");
    return panel(
      "You are the organiser",
      h(
        "p",
        !isOpen
          ? "It runs by itself from here."
          : entrants < fewest
            ? `Share the link. It takes ${fewest} players to start.`
            : "Start when everyone has come.",
      ),
      h(".row", isOpen && start, may_cancel && ways),
      !may_cancel &&
        h("p.small.muted", "Since you are playing and round 1 is over, you can neither cancel nor remove anyone."),
    );
  }

  /** @param {Tournament} tournament */
  sharing({ id, name, entry_open, round, organising }) {
    const { invite } = this.following.wanted;
    const link = entry_open && this.link();
    return h(
      "section.panel.invitation",
      { key: "sharing" },
      h("h2", entry_open ? "One link for everyone" : "Show it, or keep it"),
      link && sharedLink(link),
      h(
        "p.row",
        h(
          "a.button.small",
          { href: `#/tournaments/${id}${query({ invite, screen: "large" })}`, target: "_blank" },
          "Large screen",
        ),
        round > 0 && action("Save as CSV", () => this.#save(name), ".small"),
        !organising && reportNameButton({ tournament: id, invite }, name),
      ),
    );
  }

  /** @param {string} name */
  async #save(name) {
    const [token, { path, wanted }] = [recall("token"), this.following];
    const headers = { ...bearing(token), accept: "text/csv" };
    const response = await fetch(path + query({ invite: wanted.invite }), { headers, cache: "no-store" }).catch(
      () => null,
    );
    if (!response?.ok) throw await problemOf(response, token);
    saveFile(await response.blob(), `${name}.csv`);
  }
}
