/** The adviser's best few moves, at a practice table. */
import { get } from "../api/request.js";
import { closeDialog, notify, showDialog } from "../attention.js";
import { pictures } from "../cards/card.js";
import { isCard } from "../cards/names.js";
import { button } from "../controls.js";
import { byId, h } from "../dom.js";
import { inUnit } from "../words.js";

/** @import { Move, Schemas } from "../../../api.js" */
/** @import { Scene } from "../../../table.js" */

/** The table and the turn that advice was last asked for, while that turn lasts. @type {{ path: string, turn: Scene["turn"] } | null} */
let asked = null;

/** @param {string} path The room's. @param {Scene} scene */
export async function showHint(path, scene) {
  const asking = { path, turn: scene.turn };
  asked = asking;
  // The document says only that a suggested move is an object.
  /** @type {{ moves: (Omit<Schemas["Suggestion"], "move"> & { move: Move })[] }} */
  const { moves } = await get(`${path}/advice`);
  if (asked !== asking) return;
  const lines = moves.map(({ move, sentence }, index) => {
    const follow = () => {
      closeDialog();
      if (asked === asking) scene.play(move);
    };
    const [name, reason] = nameAndReason(inUnit(sentence, scene.unit));
    const cards = cardsOf(move);
    return h(
      "li",
      h("p.small", h("b", `${name}:`), ` ${reason}`),
      h(".way", cards.length > 0 && pictures(cards), button("Do it", follow, index ? ".small" : ".small.primary")),
    );
  });
  showDialog("A word of advice", h("ol.listing.advice", lines));
  standAside();
  addEventListener("resize", standAside);
}

/** On a small screen the advice takes the place of the prompt and the buttons, and leaves the cards in sight. */
function standAside() {
  const [hand, foot] = [".near .holding", ".felt .foot"].map((it) =>
    document.querySelector(it)?.getBoundingClientRect(),
  );
  if (!foot) return;
  const room = {
    "under-hand": hand?.bottom ?? foot.top,
    "foot-left": foot.left,
    "foot-right": innerWidth - foot.right,
  };
  for (const [name, pixels] of Object.entries(room)) byId("dialog").style.setProperty(`--${name}`, `${pixels}px`);
}

/** Advice is for one turn: when the clock or another tab has played it, the advice goes. @param {string} path @param {Scene} scene */
export function dropStaleHint(path, scene) {
  if (!asked || (asked.path === path && asked.turn === scene.turn && scene.legal.length > 0)) return;
  asked = null;
  if (!document.querySelector("dialog[open] .advice")) return;
  closeDialog();
  notify("The table has moved on, so the hint was put away.");
}

/** The adviser names a move before a sentence's first colon, and gives its reason after. @param {string} sentence */
export function nameAndReason(sentence) {
  const colon = sentence.indexOf(": ");
  return [sentence.slice(0, colon), sentence.slice(colon + 2)];
}

/** The cards that a move names, whatever its game. @param {Move} move */
const cardsOf = (move) => Object.values(move).flat().map(String).filter(isCard);
