/** What payments are for, in words. */
import { capital, plain } from "../words.js";

/** @import { GameTable, Reason } from "../../../table.js" */

/** Those that several games share. @type {Record<string, Reason>} */
const USUAL = {
  ante: { paid: "Stake put in the pool", untold: true },
  pool: { paid: "Taken from the pool" },
  pot: { paid: "The pot" },
  stake: { paid: "The game", why: "the stake" },
  game: { paid: "The game", why: "for the game" },
  lurch: { paid: "The lurch", why: "again, for the lurch" },
  pool_share: { paid: "Share of the pool as the match ends", why: "as the match ends" },
};

/** @param {GameTable} game @param {string} reason @returns {Reason} */
export const reasonAt = (game, reason) => game.payments?.[reason] ?? USUAL[reason] ?? { paid: capital(plain(reason)) };
