/** Cribbage's board: each player pegs up the outer row and down the inner one, to the game hole. */
import { h } from "../../dom.js";

const [LEFT, LENGTH] = [34, 396];
/** By the number of sides: the heights of each one's two rows and of the inlays between, and where the pegs begin and end. */
const BOARDS = {
  2: {
    rows: [
      [14, 28],
      [70, 56],
    ],
    inlays: [42],
    height: 84,
    start: 15,
    game: 15,
  },
  3: {
    rows: [
      [11, 22],
      [43, 54],
      [86, 75],
    ],
    inlays: [32.5, 64.5],
    height: 97,
    start: 22,
    game: 10,
  },
};

/** @param {number} target @param {{ score: number, behind: number, colour: string }[]} players The near side last. @param {string} label */
export function pegBoard(target, players, label) {
  const { rows, inlays, height, start, game } = BOARDS[players.length === 3 ? 3 : 2];
  const holes = (target - 1) / 2;
  // Holes come in fives, with a gap of half a hole between them.
  const spacing = LENGTH / (holes - 1 + (holes / 5 - 1) * 0.6);
  /** @param {number} player @param {number} score */
  const hole = (player, score) => {
    const [outer, inner] = rows[player];
    if (score <= 0) return [start, outer];
    if (score >= target) return [game, height / 2];
    const along = score <= holes ? score - 1 : 2 * holes - score;
    return [LEFT + spacing * (along + Math.floor(along / 5) * 0.6), score <= holes ? outer : inner];
  };
  const drilled = players.flatMap((_, player) =>
    Array.from({ length: target + 1 }, (_, score) => `M${hole(player, score).join(" ")}h0`),
  );
  const pegs = players.flatMap(({ score, behind, colour }, player) =>
    [behind, score].map((at, front) => {
      const [x, y] = hole(player, at);
      return h(`circle.peg.${colour}`, { r: front ? 5.5 : 3.8, vars: { x: `${x}px`, y: `${y}px` } });
    }),
  );
  return h(
    "svg.board",
    { viewBox: `0 0 446 ${height}`, role: "img", "aria-label": label },
    h("rect.wood", { x: 1, y: 1, width: 444, height: height - 2, rx: 8 }),
    h("path.inlay", { d: inlays.map((y) => `M28 ${y}H436`).join("") }),
    h("path.holes", { d: drilled.join("") }),
    pegs,
  );
}
