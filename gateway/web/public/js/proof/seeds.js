/** The seeds that this browser gave, and the commitments that it had seen when it gave them, or of daily deals. */
import { recall, remember } from "../storage.js";

const KEPT_SEEDS = 50;

/** @param {{ id: string, commitment: string }} room @param {string} seed */
export function keepSeed({ id, commitment }, seed) {
  remember("seeds", [`${id} ${commitment} ${seed}`, ...recall("seeds").split("\n")].slice(0, KEPT_SEEDS).join("\n"));
}

/** @param {string} room */
export function keptSeed(room) {
  const [, commitment, seed] = lineOf("seeds", room);
  return seed ? { commitment, seed } : null;
}

/** Only the first that is seen for a day, and only before its secret is known.
 * @param {import("../../../api.js").Schemas["DailyDay"]} day */
export function keepCommitment({ day, commitment, secret }) {
  if (commitment && !secret && !keptCommitment(day))
    remember("days", [`${day} ${commitment}`, ...recall("days").split("\n")].slice(0, KEPT_SEEDS).join("\n"));
}

/** @param {string} day */
export const keptCommitment = (day) => lineOf("days", day)[1];

/** @param {string} list @param {string} key */
function lineOf(list, key) {
  const lines = recall(list).split("\n");
  return lines.find((line) => line.startsWith(`${key} `))?.split(" ") ?? [];
}
