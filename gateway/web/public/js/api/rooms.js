/** Opening and describing tables. */
import { count, duration, figure, plain } from "../words.js";
import { dayInWords } from "./daily.js";
import { post, query, randomHex } from "./request.js";
import { gameFacts, isSlow, refresh, session } from "./session.js";

/** @import { GameDescription, Options, OwnRoom, Room, Schemas, Terms } from "../../../api.js" */

/** Nobody is kept waiting at a table of bots, so its clock is long. */
export const HOUSE_TURN_SECONDS = 300;
const USUAL_STAKE = 10;
/** People who play a move a day may take days to come to the table. */
const SLOW_WAIT_SECONDS = 7 * 86_400;

/** The times for a turn that a host chooses among. @type {[number, string][]} */
export const CLOCKS = [15, 30, 60, 120, 300, 3600, 28_800, 86_400, 172_800, 259_200, 604_800].map((seconds) => [
  seconds,
  duration(seconds),
]);

/** @param {{ id: string, invite?: string | null }} room */
export const roomLink = (room) => `#/rooms/${room.id}${query({ invite: room.invite })}`;

/** Opens a table and goes to it. @param {Schemas["NewRoom"] & { turn_seconds: number }} setup */
export async function openRoom(setup) {
  await goTo(await post("/v1/rooms", { ...setup, wait_seconds: isSlow(setup) ? SLOW_WAIT_SECONDS : undefined }));
}

/** @param {Room} room */
export async function goTo(room) {
  location.hash = roomLink(room);
  await refresh();
}

/** A player's own contribution to the shuffle. */
export const freshSeed = () => randomHex(16);

/** Ten fish, or as many as the highest stake and the player's fish allow. @param {GameDescription} game */
export function usualStake(game) {
  const stakes = game.buy_ins.find(({ seats }) => seats === game.default_seats)?.stakes ?? 1;
  const affordable = Math.floor((session.me?.balance ?? 0) / stakes);
  return Math.max(1, Math.min(USUAL_STAKE, session.settings.highest_stake, affordable));
}

/** An option that is not the usual, by its name. Each leaves out what its label needs for a form.
 * @type {Record<string, (value: Options[string]) => string>} */
const OPTIONS = {
  deals: (deals) => count(Number(deals), "deal"),
  target: (target) => `to ${count(Number(target), "point")}`,
  rubber: (rubber) => (rubber ? "a rubber" : "a single game"),
  ties_pay_dealer: (pay) => (pay ? "ties pay the dealer" : "ties pay nothing"),
};

/** The options that mean something in a variant. @param {GameDescription} game @param {Options[string]} variant */
export function optionsOf(game, variant) {
  const { options = [], ignores = [] } = game.variants.find((it) => it.variant === variant) ?? {};
  return [...game.options.filter(({ name }) => !ignores.includes(name)), ...options];
}

/** Those that are not the usual. @param {Omit<Terms, "stake">} terms */
export function optionsInWords(terms) {
  /** @type {Options} */
  const chosen = terms.options;
  return optionsOf(gameFacts(terms.game), chosen.variant).flatMap((option) => {
    const value = chosen[option.name];
    if (value === undefined || value === (option.default ?? terms.seats)) return [];
    if (option.type === "choice")
      return option.choices.find((choice) => choice.value === value)?.label.split(":")[0] ?? [];
    if (option.name in OPTIONS) return OPTIONS[option.name](value);
    return option.type === "boolean"
      ? `${value ? "with" : "no"} ${plain(option.name)}`
      : `${option.label.toLowerCase()}: ${value}`;
  });
}

/** "4 seats · stake 10 · 6 deals". @param {Terms & Partial<Pick<Room, "practice" | "tournament" | "daily">>} terms */
export function termsInWords(terms) {
  if (terms.daily) return `the daily deal of ${dayInWords(terms.daily.day)}`;
  const { tournament, seats, practice, stake } = terms;
  const occasion = tournament
    ? [`Round ${tournament.round}, table ${tournament.table}`]
    : [count(seats, "seat"), practice ? "practice" : `stake ${figure(stake)}`];
  return [...occasion, ...optionsInWords(terms)].join(" · ");
}

/** @param {Pick<Room, "status">} room */
export const isOver = (room) => room.status === "finished" || room.status === "void";

/** Only a private table's host has a host's powers. @param {OwnRoom} room */
export const isHosting = (room) => room.private && room.host === session.me?.id;

/** Those for whom a seat is still kept. @param {OwnRoom} room */
export const invitedTo = (room) => room.invited ?? [];

/** @param {OwnRoom} room */
export const isInvited = (room) => invitedTo(room).some(({ id }) => id === session.me?.id);

/** Those that are neither taken nor kept. @param {Room} room */
export const freeSeats = (room) => room.seats - room.players.length - invitedTo(room).length;

/** @param {OwnRoom} room */
export function awaitsMe({ players, to_act }) {
  return players.some(
    ({ id, seat, played_by_house }) => id === session.me?.id && !played_by_house && to_act?.includes(seat),
  );
}

/** Those that wait for the player, the most pressing first; then invitations; then the rest. */
export function ownRooms() {
  const rank = (/** @type {OwnRoom} */ room) => (awaitsMe(room) ? 0 : isInvited(room) ? 1 : 2);
  const due = (/** @type {OwnRoom} */ room) => (awaitsMe(room) && Date.parse(room.deadline ?? "")) || 0;
  return session.rooms.filter((room) => !isOver(room)).sort((a, b) => rank(a) - rank(b) || due(a) - due(b));
}

/** @param {{ game: string, seats: number }} terms */
export const hasPartners = ({ game, seats }) => gameFacts(game).partners_at.includes(seats);
