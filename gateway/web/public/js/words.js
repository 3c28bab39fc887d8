/** Numbers, lists and times, in British English. */

const [HOUR, DAY] = [3600, 86_400];
const LIST = new Intl.ListFormat("en-GB");
const DATED = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeStyle: "short" });
const MOMENT = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

/** "3 tricks". @param {number} amount @param {string} noun */
export const count = (amount, noun) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

/** "a, b and c". @param {string[]} items */
export const list = (items) => LIST.format(items);

/** @param {number} amount */
export const figure = (amount) => amount.toLocaleString("en-GB");

/** "+20", "−20" or "0". @param {number} amount */
export const signed = (amount) => (amount > 0 ? "+" : amount < 0 ? "−" : "") + figure(Math.abs(amount));

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** An API name such as `card_sale`, as words. @param {string} name */
export const plain = (name) => name.replaceAll("_", " ");

/** @param {string} time */
export const moment = (time) => MOMENT.format(new Date(time));

/** How long a ban or a silence lasts. @param {string | null | undefined} until */
export const lasting = (until) => (until ? `until ${DATED.format(new Date(until))}` : "for good");

/** A running clock: "1:05" under an hour, and then as `timeLeft`. @param {number} seconds */
export function minutes(seconds) {
  return seconds < HOUR ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : timeLeft(seconds);
}

/** "40 minutes", "30 hours" or "2 days". A fresh clock reads as it was set, and none is over half an hour too long.
 * @param {number} seconds */
export function timeLeft(seconds) {
  const hours = Math.round(seconds / HOUR);
  if (hours === 24 || hours >= 48) return count(Math.floor(hours / 24), "day");
  if (seconds >= HOUR) return count(hours, "hour");
  return seconds >= 60 ? count(Math.round(seconds / 60), "minute") : count(seconds, "second");
}

/** "45 seconds", "5 minutes" or "1 day", for a sentence. It is rounded up. @param {number} seconds */
export function duration(seconds) {
  const fits = (/** @type {number} */ size) => seconds >= 2 * size || seconds === size;
  if (fits(DAY)) return count(Math.ceil(seconds / DAY), "day");
  if (fits(HOUR)) return count(Math.ceil(seconds / HOUR), "hour");
  return fits(60) ? count(Math.ceil(seconds / 60), "minute") : count(seconds, "second");
}

/** What a table plays for. @param {{ practice: boolean }} table */
export const unitOf = ({ practice }) => (practice ? "counters" : "fish");

/** "20 fish" or "1 counter". @param {number} amount @param {string} unit */
export const sumOf = (amount, unit) => `${figure(amount)} ${amount === 1 ? unit.replace(/s$/, "") : unit}`;

/** The adviser counts in fish, whatever the table plays for. @param {string} sentence @param {string} unit */
export const inUnit = (sentence, unit) =>
  sentence.replace(/([\d.]+) fish/g, (_, amount) => sumOf(Number(amount), unit));

const ORDINALS = new Intl.PluralRules("en-GB", { type: "ordinal" });
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd" };

/** "3rd". @param {number} place */
export const ordinal = (place) => figure(place) + (SUFFIXES[ORDINALS.select(place)] ?? "th");
