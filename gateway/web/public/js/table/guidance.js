/** A few tips for a player's first match of each game, one at a time. */
import { button } from "../controls.js";
import { h } from "../dom.js";
import { recall, remember } from "../storage.js";

/** The tip that is up, by game. @type {Map<string, number>} */
const places = new Map();

/** Null once it has been put away. @param {string} game @param {string[]} tips @param {() => void} redraw */
export function guidance(game, tips, redraw) {
  if (recall(`guided.${game}`)) return null;
  const place = places.get(game) ?? 0;
  const next = () => {
    places.set(game, (place + 1) % tips.length);
    redraw();
  };
  const putAway = () => {
    endGuidance(game);
    redraw();
  };
  // Every tip takes up its room, seen or not, so that the buttons stay where they are.
  const lines = tips.map((tip, index) => h("p", { is: { waiting: index !== place } }, tip));
  return h(
    "section.guidance",
    { key: "guidance", "aria-label": "Tips for a first game" },
    h(".tips", { "aria-live": "polite" }, lines),
    h(
      ".row",
      h("span.muted", `Tip ${place + 1} of ${tips.length}`),
      button("Next tip", next, ".small"),
      button("Put away", putAway, ".small"),
    ),
  );
}

/** The player has put the tips away, or has played a match to its end. @param {string} game */
export const endGuidance = (game) => remember(`guided.${game}`, "yes");
