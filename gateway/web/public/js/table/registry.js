/** The card room's one list of games. Nothing else of a game is fetched until somebody opens it. */

/** @import { GameTable } from "../../../table.js" */

/** `emblem` is the cards that a game is known by.
 * @type {Record<string, { emblem: string[], load(): Promise<{ table: GameTable }> }>} */
const GAMES = {
  cassino: { emblem: ["2S", "AH", "TD"], load: () => import("../games/cassino/table.js") },
  speculation: { emblem: ["9H", "JH", "QH"], load: () => import("../games/speculation/table.js") },
  whist: { emblem: ["JS", "QS", "KS"], load: () => import("../games/whist/table.js") },
  cribbage: { emblem: ["5H", "5S", "JC"], load: () => import("../games/cribbage/table.js") },
  "vingt-un": { emblem: ["AS", "KH"], load: () => import("../games/vingt-un/table.js") },
  commerce: { emblem: ["QC", "QS", "QD"], load: () => import("../games/commerce/table.js") },
  quadrille: { emblem: ["AC", "7H", "AS"], load: () => import("../games/quadrille/table.js") },
  "modern-casino": { emblem: ["3D", "6S", "9H"], load: () => import("../games/modern-casino/table.js") },
  piquet: { emblem: ["QD", "KD", "AD"], load: () => import("../games/piquet/table.js") },
  loo: { emblem: ["KH", "AH", "JC"], load: () => import("../games/loo/table.js") },
};

/** By address. @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();

/** @param {string} game */
export const emblemOf = (game) => GAMES[game]?.emblem ?? [];

/** A game's module, once its style sheets are in force. @param {string} game @returns {Promise<GameTable>} */
export async function loadGame(game) {
  // A page that has been open through an upgrade may be led to a game that came with it.
  if (!Object.hasOwn(GAMES, game)) throw new Error("this page has no table for that game; load it again");
  const { table } = await GAMES[game].load();
  await Promise.all((table.styles ?? []).map(loadStyles));
  return table;
}

/** @param {string} href */
function loadStyles(href) {
  if (!styleSheets.has(href)) {
    const loading = new Promise((onload, fail) => {
      const onerror = () => fail(new TypeError(`could not import ${href}`));
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
    });
    styleSheets.set(href, loading);
  }
  return styleSheets.get(href);
}
