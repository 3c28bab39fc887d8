/** The player's notices, in words, each with the way to act on it. */
import { standingWith } from "../api/company.js";
import { playAgain } from "../api/rematch.js";
import { post } from "../api/request.js";
import { awaitsMe, termsInWords } from "../api/rooms.js";
import { markRead, onNews, session, watchCompany, watchRooms } from "../api/session.js";
import { setTitle } from "../attention.js";
import { action, panel } from "../controls.js";
import { h } from "../dom.js";
import { waysWith } from "../people.js";
import { secondsUntil } from "../table/clock.js";
import { figure, lasting, moment, timeLeft } from "../words.js";
import { tournamentNotice } from "./events/words.js";

/** @import { Notice, Terms, Ticket } from "../../../api.js" */
/** @import { Child } from "../dom.js" */

/** @param {import("../../../screen.js").Screen} screen */
export async function open({ show, signal }) {
  /** What was unread when it was first shown here keeps its mark until the player leaves. @type {Set<string>} */
  const fresh = new Set();
  const draw = () => {
    const unread = session.notices.filter(({ read, id }) => !read && !fresh.has(id));
    if (unread.length && !document.hidden) {
      for (const { id } of unread) fresh.add(id);
      markRead(unread[0]);
    }
    const lines = session.notices.map((notice) => {
      const { words, way } = inWords(notice);
      const when = h("p.muted.small", fresh.has(notice.id) && [h("span.tag", "new"), " "], moment(notice.at));
      return h("li", { key: notice.id }, h("div", h("p", words), when), way);
    });
    const empty = h("p.muted", "Nothing has happened that you need hear of.");
    show(
      h(
        ".page.narrow",
        h("h1", "Notices"),
        panel("While you were away", lines.length ? h("ul.listing.inbox", lines) : empty),
      ),
    );
  };
  setTitle("Notices");
  // What a notice offers depends on how things stand now.
  await Promise.all([watchRooms(signal), watchCompany(signal)]);
  onNews(({ type }) => type === "me" && draw(), signal);
  draw();
}

/** For a few seconds on another screen. @param {Notice} notice */
export function noticeInBrief(notice) {
  const { words, place = "#/notices" } = inWords(notice, true);
  return h("a", { href: place }, words);
}

/** @param {Notice} notice @param {boolean} [isNew] @returns {{ words: Child, way?: Child, place?: string }} */
function inWords(notice, isNew = false) {
  const { room, amount } = notice;
  const game = session.games.find(({ id }) => id === notice.game)?.name ?? "cards";
  const [sender, reason] = [h("bdi", notice.by?.name), notice.reason && [" ", h("q", h("bdi", notice.reason))]];
  const fish = `${figure(Math.abs(amount ?? 0))} fish`;
  const place = `#/rooms/${room}`;
  const visit = (/** @type {string} */ label) => h("a.button.small", { href: place }, label);
  const outcome = amount ? ` You ${amount > 0 ? "won" : "lost"} ${fish}` : "";
  const ofEvent = tournamentNotice(notice, game);
  if (ofEvent) return { ...ofEvent, way: h("a.button.small", { href: ofEvent.place }, ofEvent.label) };
  switch (notice.type) {
    case "room_voided": {
      const cost = outcome && `${outcome} in the deals that were finished.`;
      return { words: [`Your table of ${game} was called off.`, reason, cost], way: visit("See the table") };
    }
    case "play_began":
      return { words: `Your match of ${game} has begun.`, way: visit("Go to the table"), place };
    case "your_turn": {
      const waits = isNew || session.rooms.some((own) => own.id === room && awaitsMe(own));
      const left = notice.deadline ? ` You have ${timeLeft(secondsUntil(notice.deadline))}.` : "";
      const words = waits ? `It is your turn at ${game}.${left}` : `It was your turn at ${game}.`;
      return { words, way: visit("Go to the table"), place };
    }
    case "match_finished":
      return {
        words: `Your match of ${game} is over.${outcome && `${outcome}.`}`,
        way: visit("See the result"),
        place,
      };
    case "invited": {
      const isOpen = session.me?.invitations.includes(room ?? "");
      return { words: [sender, ` invites you to a table of ${game}.`], way: isOpen && visit("See the table"), place };
    }
    case "invitation_declined":
      return { words: [sender, ` has declined a seat at your table of ${game}.`], way: visit("See the table"), place };
    case "friend_request": {
      const way = notice.by && standingWith(notice.by.id) === "asking" && h(".row", waysWith(notice.by));
      return { words: [sender, " asks to be your friend."], way, place: "#/friends" };
    }
    case "friend_accepted":
      return {
        words: [sender, " is now your friend."],
        way: h("a.button.small", { href: "#/friends" }, "Your friends"),
        place: "#/friends",
      };
    case "rematch":
      return {
        words: [sender, ` offers you another match of ${game}.`],
        way: action("Play again", () => playAgain({ id: notice.previous_room ?? "" }), ".small"),
      };
    case "grant":
      return {
        words: [(amount ?? 0) > 0 ? `You have been given ${fish}.` : `${fish} have been taken back.`, reason],
      };
    case "partner_named": {
      const terms = /** @type {Terms} */ ({
        game: notice.game,
        seats: notice.seats,
        stake: notice.stake,
        options: notice.options,
      });
      return {
        words: [sender, ` has named you as partner at ${game} (${termsInWords(terms)}).`],
        way: action("Join them", () => queue({ ...terms, partner: notice.by?.id }), ".small"),
      };
    }
    case "ticket_cancelled":
      return {
        words: [`Your search for a match of ${game} ended when you were banned, and its fish came back.`, reason],
      };
    case "report_closed": {
      const isUpheld = notice.outcome !== "dismissed";
      const done = isUpheld ? `has ${notice.outcome} the player` : "has taken no action";
      return { words: [`A moderator has read your report, and ${done}.`, reason] };
    }
    case "report_dismissed":
      return { words: "You were reported. A moderator has looked into it, and has taken no action." };
    case "silenced":
      return {
        words: [`A moderator silenced you ${lasting(notice.until)}, so that you can play but not talk.`, reason],
      };
    case "unsilenced":
      return { words: "You may talk at tables again." };
    case "banned":
      return { words: [`A moderator banned you ${lasting(notice.until)}.`, reason] };
    case "renamed":
      return { words: ["A moderator has changed your name to ", h("bdi", notice.outcome), ".", reason] };
    case "role_changed":
      return {
        words: notice.outcome ? `You have been given the role of ${notice.outcome}.` : "You no longer hold a role.",
        way: notice.outcome && session.me?.role && h("a.button.small", { href: "/admin" }, "Open the console"),
      };
    default:
      return { words: ["There is news that this page is too old to show. Reload it.", reason] };
  }
}

/** @param {object} wanted */
async function queue(wanted) {
  /** @type {Ticket} */
  const ticket = await post("/v1/tickets", wanted);
  location.hash = `#/tickets/${ticket.id}`;
}
