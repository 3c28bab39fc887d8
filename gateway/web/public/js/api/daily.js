/** The daily deal: where it is, and its results in words. */
import { count, signed } from "../words.js";
import { query } from "./request.js";
import { gameFacts } from "./session.js";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** @param {string} game @param {string | null} [day] Today by default. */
export const dailyLink = (game, day) => `#/daily/${game}${query({ day })}`;

/** "9 May 1814". @param {string} day */
export const dayInWords = (day) => DATE.format(new Date(day));

/** "+4", or for a score "15". @param {string} game @param {number} result */
export const resultInBrief = (game, result) =>
  gameFacts(game).daily?.ranked_by === "score" ? String(result) : signed(result);

/** "4 points ahead", "level" or "with 15 tricks". @param {string} game @param {number} result */
export function resultInWords(game, result) {
  const { ranked_by, unit = "point" } = gameFacts(game).daily ?? {};
  if (ranked_by === "score") return `with ${count(result, unit)}`;
  return result === 0 ? "level" : `${count(Math.abs(result), unit)} ${result > 0 ? "ahead" : "behind"}`;
}
