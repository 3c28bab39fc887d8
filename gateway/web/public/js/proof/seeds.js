/** The seeds that this browser gave, and the commitments that it had seen when it gave them. */
import { recall, remember } from "../storage.js";

const KEPT_SEEDS = 50;

/** @param {{ id: string, commitment: string }} room @param {string} seed */
export function keepSeed({ id, commitment }, seed) {
  remember("seeds", [`${id} ${commitment} ${seed}`, ...recall("seeds").split("\n")].slice(0, KEPT_SEEDS).join("\n"));
}

/** @param {string} room */
export function keptSeed(room) {
  const [, commitment, seed] =
    recall("seeds")
      .split("\n")
      .find((line) => line.startsWith(`${room} `))
      ?.split(" ") ?? [];
  return seed ? { commitment, seed } : null;
}
