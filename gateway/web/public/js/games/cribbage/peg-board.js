/** Cribbage's board: each player pegs up the outer row and down the inner one, to the game hole. */
import { h } from "../../dom.js";

const [LEFT, LENGTH] = [34, 396];

/** @param {number} target @param {{ score: number, behind: number }[]} players The far player first. @param {string} label */
export function pegBoard(target, players, label) {
  const holes = (target - 1) / 2;
  // Holes come in fives, with a gap of half a hole between them.
  const spacing = LENGTH / (holes - 1 + (holes / 5 - 1) * 0.6);
  /** @param {number} player @param {number} score */
  const hole = (player, score) => {
    const [outer, inner] = player === 0 ? [14, 28] : [70, 56];
    if (score <= 0) return [15, outer];
    if (score >= target) return [15, 42];
    const along = score <= holes ? score - 1 : 2 * holes - score;
    return [LEFT + spacing * (along + Math.floor(along / 5) * 0.6), score <= holes ? outer : inner];
  };
  const drilled = players.flatMap((_, player) =>
    Array.from({ length: target + 1 }, (_, score) => `M${hole(player, score).join(" ")}h0`),
  );
  const pegs = players.flatMap(({ score, behind }, player) =>
    [behind, score].map((at, front) => {
      const [x, y] = hole(player, at);
      return h(`circle.peg.player-${player}`, { r: front ? 5.5 : 3.8, vars: { x: `${x}px`, y: `${y}px` } });
    }),
  );
  return h(
    "svg.board",
    { viewBox: "0 0 446 84", role: "img", "aria-label": label },
    h("rect.wood", { x: 1, y: 1, width: 444, height: 82, rx: 8 }),
    h("path.inlay", { d: "M28 42H436" }),
    h("path.holes", { d: drilled.join("") }),
    pegs,
  );
}
