/** The adviser's best few moves, at a practice table. */
import { get } from "../api/request.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { closeDialog, showDialog } from "../notices.js";
import { signed } from "../words.js";
import { moveInWords } from "./narrator.js";

/** @import { Move } from "../../../api.js" */

/** @param {string} path The room's. @param {import("../../../table.js").Scene} scene */
export async function showHint(path, scene) {
  /** @type {{ unit: string, moves: { move: Move, worth: number, sentence: string }[] }} */
  const { unit, moves } = await get(`${path}/advice`);
  showDialog(
    "A word of advice",
    h(
      "ol.listing",
      moves.map(({ move, worth, sentence }, index) => {
        const follow = () => {
          closeDialog();
          scene.play(move);
        };
        return h(
          "li",
          h(
            "div",
            h("b", moveInWords(move)),
            " ",
            h("span.tag", `${signed(Math.round(worth * 10) / 10)} ${unit}`),
            h("p.small", sentence),
          ),
          button("Do it", follow, index ? ".small" : ".small.primary"),
        );
      }),
    ),
  );
}
