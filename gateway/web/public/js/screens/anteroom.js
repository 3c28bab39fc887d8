/** A table that is waiting for its players: the terms, the seats, and the ways to fill them. */
import { declineSeat, freeSeat } from "../api/company.js";
import { signInLink } from "../api/identity.js";
import { post, request } from "../api/request.js";
import { freeSeats, freshSeed, hasPartners, invitedTo, isHosting, isInvited, termsInWords } from "../api/rooms.js";
import { gameFacts, refresh, session } from "../api/session.js";
import { action, choose, form, submit } from "../controls.js";
import { h } from "../dom.js";
import { actionFor } from "../people.js";
import { keepSeed } from "../proof/seeds.js";
import { showRules } from "../rules.js";
import { secondsUntil } from "../table/clock.js";
import { count, duration, figure, timeLeft } from "../words.js";
import { Invitation } from "./invitation.js";
import { emblem, guestNameField, saveGuestName, smallPrint } from "./parts.js";

/** @import { Person, Room, Schemas } from "../../../api.js" */
/** @import { Child } from "../dom.js" */

export class Anteroom {
  #invitation;
  #settledIn = false;
  /** The seat that a newcomer asks for, or "" to cut for one. */
  #seat = "";

  /** @param {string | null} invite @param {() => void} draw @param {(room: Room) => void} seated
   * @param {AbortSignal} signal Raised when the table waits no more. */
  constructor(invite, draw, seated, signal) {
    this.invite = invite;
    this.seated = seated;
    this.#invitation = new Invitation(draw, signal);
  }

  /** @param {Room} room @param {Child} talk */
  picture(room, talk) {
    const game = gameFacts(room.game);
    const sitting = room.seat !== null;
    if (sitting && !this.#settledIn) this.#settleIn(room);
    const belongs = sitting || isHosting(room);
    const empty = Array.from({ length: freeSeats(room) }, () => h("li.muted", h("i", "An empty chair")));
    return h(
      ".anteroom.baize",
      h(
        ".panel",
        h(
          "header.titled",
          emblem(game.id),
          h("div", h("h1", game.name), h("p.muted", `${termsInWords(room)} · ${duration(room.turn_seconds)} a turn`)),
        ),
        h(
          "p",
          game.summary,
          " ",
          action("The rules", () => showRules(game.id), ".link"),
        ),
        h(
          "p.terms",
          room.practice
            ? "A practice table: nothing is at stake."
            : [
                "The stake is ",
                h("b", `${figure(room.stake)} fish`),
                ". Each player brings ",
                h("b", `${figure(room.buy_in)} fish`),
                ", and can lose no more.",
              ],
        ),
        h(
          "ul.listing.chairs",
          room.players.map((player) => this.#chair(room, player)),
          invitedTo(room).map((person) => keptChair(room, person)),
          empty,
        ),
        belongs ? this.#waiting(room) : this.#offer(room),
      ),
      belongs && h(".panel", this.#invitation.picture(room), talk),
    );
  }

  /** Seeds the shuffle, now that the commitment has been seen. @param {Room} room */
  #settleIn(room) {
    this.#settledIn = true;
    const unseeded = room.players.some(({ id, seeded }) => id === session.me?.id && !seeded);
    const seed = freshSeed();
    // Play does not need it, and the table may start first.
    if (unseeded)
      request("PUT", `/v1/rooms/${room.id}/seats/me/seed`, { seed }).then(
        () => keepSeed(room, seed),
        () => {},
      );
  }

  /** @param {Room} room @param {Schemas["RoomPlayer"]} player */
  #chair(room, player) {
    const mine = player.id === session.me?.id;
    const removable = isHosting(room) && !mine && !player.bot;
    const tags = [
      mine && "you",
      player.id === room.host && "host",
      player.bot ? `house, ${player.level}` : player.kind === "guest" && "guest",
      player.chose_seat && `seat ${player.seat + 1}`,
    ];
    return h(
      "li",
      { key: player.id + player.name },
      h(
        ".row",
        h("bdi", player.name),
        tags.map((tag) => tag && h("span.tag", tag)),
      ),
      removable &&
        action("Remove", () => request("DELETE", `/v1/rooms/${room.id}/players/${player.id}`), ".small", {
          "aria-label": `Remove ${player.name}`,
        }),
    );
  }

  /** @param {Room} room */
  #offer(room) {
    const notNow = h("a.button", { href: "#/" }, "Not now");
    if (!isInvited(room) && !freeSeats(room))
      return [h("p", "Every free seat is kept for somebody else."), notNow, signingIn()];
    const decline = async () => {
      await declineSeat(room);
      location.hash = "#/";
    };
    const sit = async (/** @type {Record<string, string>} */ values) => {
      await saveGuestName(values);
      const seed = freshSeed();
      const seat = this.#seat ? Number(this.#seat) : undefined;
      this.seated(await post(`/v1/rooms/${room.id}/seats`, { invite: this.invite ?? undefined, seed, seat }));
      keepSeed(room, seed);
      await refresh();
    };
    const free = [0, 1, 2, 3].filter(
      (seat) => !room.players.some((player) => player.chose_seat && player.seat === seat),
    );
    /** @type {[string, string][]} */
    const seats = free.map((seat) => [String(seat), `Seat ${seat + 1}, partner to seat ${((seat + 2) % 4) + 1}`]);

    return form(
      sit,
      guestNameField(),
      hasPartners(room) &&
        choose("Where to sit", [["", "Cut for partners"], ...seats], this.#seat, (seat) => {
          this.#seat = seat;
        }),
      isInvited(room) &&
        !room.practice &&
        h("p.small.muted", "A seat is kept for you. No fish are held until you sit down."),
      h(".row", submit("Sit down"), isInvited(room) && action("Decline", decline), notNow),
      !isInvited(room) && signingIn(),
      smallPrint(),
    );
  }

  /** @param {Room} room */
  #waiting(room) {
    const path = `/v1/rooms/${room.id}`;
    const mayStart = isHosting(room) && room.players.some(({ bot }) => !bot);
    const leave = async () => {
      await request("DELETE", `${path}/seats/me`);
      await refresh();
      location.hash = "#/";
    };
    const closing = room.expires_at
      ? ` The table closes in ${timeLeft(secondsUntil(room.expires_at))} if it does not fill.`
      : "";
    return [
      h(
        "p.small.muted",
        `Play begins when ${count(room.seats - room.players.length, "more player")} sit${room.seats - room.players.length === 1 ? "s" : ""} down.${closing}`,
        room.seat === null && " You are its host, and will watch.",
        mayStart && invitedTo(room).length > 0 && " Starting sooner gives up the kept seats.",
      ),
      h(
        ".row",
        mayStart && action("Fill with house players", () => post(`${path}/start`, { bots: true })),
        mayStart &&
          room.players.length >= gameFacts(room.game).min_seats &&
          action(`Start with ${room.players.length}`, () => post(`${path}/start`, { bots: false })),
        action("Leave", leave),
      ),
    ];
  }
}

/** @param {Room} room @param {Person} person */
function keptChair(room, person) {
  return h(
    "li.kept",
    { key: person.id },
    h(".row", h("bdi.muted", person.name), h("span.tag", person.id === session.me?.id ? "kept for you" : "invited")),
    isHosting(room) && actionFor("Withdraw", person, () => freeSeat(room, person)),
  );
}

function signingIn() {
  return (
    session.me?.kind === "guest" &&
    h("p.small.aside", "Have you an account? ", h("a", { href: signInLink() }, "Sign in, and come back here"))
  );
}
