/** The server's refusals in the players' words. Its own are for programmers, and name members, headers and card codes. */
import { cardName } from "./cards/names.js";
import { capital, duration, figure, lasting, list } from "./words.js";

const SIGNED_OUT = "You are no longer signed in. Sign in again to go on.";
const MOVED_ON = "The table has moved on, so that move was not made.";
const MATCH_OVER = "That match is over.";
const AWAY = "The card room cannot be reached just now. Try again in a moment.";
const MISFIT = "The card room could not accept that. Check what you entered, or reload the page.";

/** A card as the API writes it, or several. */
const CARD_CODES = /\b[2-9TJQKA][SHCD]\b(?:,? [2-9TJQKA][SHCD]\b)*/g;
/** Quoted members, paths, snake_case, ids, and the API's own nouns. */
const JARGON =
  /`|\/\w|\w_\w|[0-9a-f]{8}-|\b(JSON|API|Idempotency|request|member|body|query|path|gateway|engine|purse|token)\b/i;

/** @param {string} detail */
const numbersIn = (detail) => (detail.match(/\d+/g) ?? []).map(Number);

/** By code. A function takes the figures that it needs from the server's detail.
 * @type {Record<string, string | ((detail: string) => string | undefined)>} */
const SENTENCES = {
  unauthenticated: SIGNED_OUT,
  invalid_token: SIGNED_OUT,
  session_required: SIGNED_OUT,
  admin_only: "That is only for the card room’s staff.",
  bad_report: "Choose another player.",
  too_many_reports: "You have made as many reports as can wait at once. A moderator will come to them.",
  account_required: "That needs an account with a password. You can make one on your account page.",
  not_a_guest: "You have an account already.",
  registration_closed: "The card room is not taking new players just now.",
  wrong_state: "That sign-in was not begun in this browser. Begin again.",
  invalid_id_token: "The provider’s answer did not pass its checks. Begin again.",
  password_mismatch: "That is not your present password.",
  invalid_password: (detail) => detail.replace("`password`", "your password"),
  invalid_name: (detail) =>
    detail.includes("U+")
      ? "That name holds a character that cannot be seen. Type it afresh."
      : detail.replace("Make `name`", "Make the name").replace("`name`", "name"),
  invalid_address: "That is not an e-mail address. Check it, and try again.",
  mail_off: "This card room sends no mail.",
  no_address: "Your account has no address. Give one first.",
  player_not_found: "There is no such player.",
  key_not_found: "That key has been revoked already.",
  too_many_keys: "You have as many keys as are allowed. Revoke one first.",
  too_many_mutes: "You have muted as many players as is allowed.",
  bad_friend: "Choose another player.",
  too_many_friends: "One of you has as many friends as are allowed.",
  too_many_friend_requests: "You have asked as many people as is allowed for now. Wait for some of them to answer.",
  too_many_blocks: "You have blocked as many players as is allowed. Unblock one first.",
  player_blocked: "You have blocked that player. Unblock them on your friends page first.",
  seat_kept: "Every free seat is kept for somebody else.",
  bad_invited: "Invite other people, each once, and no more than there are free seats.",
  invitation_declined: "They have declined a seat at this table, and cannot be asked to it again.",
  bad_wait_seconds: "A table cannot wait for that long.",
  nobody_seated: "Somebody must sit down before play can begin.",
  too_few_fish(detail) {
    const [needed, held, elsewhere] = numbersIn(detail);
    if (!detail.includes("wallet") || held === undefined) return;
    const more = elsewhere ? `, with ${figure(elsewhere)} more at tables` : "";
    const has = figure(held) + more;
    return `You need ${figure(needed)} fish to ${location.hash.startsWith("#/tournaments") ? `enter, and have ${has}.` : `sit down, and have ${has}. Try a lower stake.`}`;
  },
  stake_too_high: (detail) => detail.replace("`stake`", "stake"),
  top_up_too_soon: "You may have one top-up in 24 hours, and have had it.",
  room_not_found: "There is no such table, or it is private and this link is not its invitation.",
  room_full: "Every seat at that table is taken.",
  seat_taken: "Somebody else has just taken that seat.",
  bad_seat: "That seat is no longer at the table.",
  bad_seats: "The game cannot be played with that many seats.",
  bad_bots: "There are not that many free seats for the house.",
  bad_options: "The game cannot be played on those terms.",
  bad_stake: "Choose a stake of one fish or more.",
  bad_partner: (detail) => (detail.includes("`partner`") ? "Name another player as your partner." : undefined),
  bad_text: "That is empty, too long, or holds a character that cannot be shown.",
  room_started: "Play has already begun at that table.",
  room_not_started: "Play has not begun yet.",
  room_over: (detail) => (detail.includes("rematch") ? "No more rematches can be had. Open a new table." : MATCH_OVER),
  match_over: MATCH_OVER,
  room_not_over: "That must wait until the match is over.",
  day_not_over: "Others have yet to play these cards, so the replay waits until the day is over.",
  not_seated: "You have no seat at that table.",
  not_host: "Only the host may do that.",
  tournament_not_found:
    "There is no such tournament, or its club is private and this link is no longer its invitation.",
  club_not_found: "There is no such club, or it is private and this link is no longer its invitation.",
  not_organiser: "Only an organiser may do that.",
  not_member: "Only the club’s members may do that.",
  removed_by_organiser: "An organiser has removed you, so you cannot join.",
  entry_closed: "It is too late to enter this tournament.",
  club_busy: "The club has a tournament that is not over. Cancel it first, or let it finish.",
  club_full: "The club can take no more people.",
  last_organiser: "You are the club’s last organiser. Make somebody else one first, or close the club.",
  bad_time_zone: "This device’s time zone is not one that the card room knows.",
  bad_tournament(detail) {
    if (detail.includes("`starts_at`"))
      return `Choose a time that is ${detail.includes("passed") ? "still to come" : "within a year"}.`;
  },
  not_practice: "Hints are given only at practice tables.",
  talk_off: "There is no talk at this table.",
  pauses_used: "This table cannot be paused for so long again.",
  too_many_rooms: "You sit at as many tables as are allowed. Finish or leave one first.",
  too_many_watchers: "That table has as many people watching as it can hold.",
  too_many_changes: "This table has seen too much coming and going. Open a new one.",
  too_many_streams: "You have too many tables open at once. Close one.",
  too_many_tickets: "You are waiting for as many matches as is allowed. Stop waiting for one first.",
  ticket_not_found: "You are no longer waiting for that match.",
  ticket_matched: "Too late: a match has been found, and you have a seat at it.",
  no_replay: "There is no replay: the match never began, or is too long to show.",
  wrong_turn: MOVED_ON,
  not_your_turn: MOVED_ON,
  played_by_house: "The house had already played that turn for you. The seat is yours again.",
  wrong_variant: "Offers are made only in the game as it is played at Mansfield Park.",
  request_in_progress: "That is still being done. Give it a moment.",
  not_found: "There is no such page.",
  rate_limited(detail) {
    const wait = /Wait (\d+)/.exec(detail);
    return `That is too many tries in a short time. Try again in ${wait ? duration(Number(wait[1])) : "a little while"}.`;
  },
  internal: "Something went wrong in the card room. Try again.",
};

/** @param {string} state @param {{ reason?: string, until?: string | null }} sanction */
export function sanctionInWords(state, { reason, until }) {
  return asSentence(`You are ${state} ${lasting(until)}${reason ? `: ${reason}` : ""}`);
}

/** @param {{ status: number, code: string, message: string, until?: string | null }} problem */
export function inPlainWords({ status, code, message, until }) {
  // The moderator's own words follow the server's.
  if (code === "banned" || code === "silenced")
    return sanctionInWords(code, { reason: /: (.*)/.exec(message)?.[1], until });
  const known = Object.hasOwn(SENTENCES, code) ? SENTENCES[code] : undefined;
  if (typeof known === "string") return known;
  const worded = known?.(message);
  if (worded && !worded.includes("`")) return asSentence(worded);
  if (status === 0 || status >= 500) return AWAY;
  if (JARGON.test(message)) return MISFIT;
  const named = message.replace(CARD_CODES, (codes) => list(codes.split(/,? /).map((code) => `the ${cardName(code)}`)));
  return asSentence(named.replace(/\broom(s?)\b/g, "table$1"));
}

/** @param {string} text */
const asSentence = (text) => capital(text).replace(/([^.!?])$/, "$1.");
