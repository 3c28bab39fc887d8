/** The few decisions that cost a player most, judged on what that player could see. */
import { get, query } from "../api/request.js";
import { action, button, choose } from "../controls.js";
import { h } from "../dom.js";
import { moveInWords } from "../table/narrator.js";

/** @import { Move, Room } from "../../../api.js" */
/** @typedef {{ move_index: number, played: Move, better: Move, sentence: string }} Lesson */

/**
 * The review is costly and rate-limited, so it waits to be asked for.
 * @param {Room} room @param {string | null} invite @param {() => void} redraw
 * @param {(moves: number, seat: number) => void} goTo Shows the table after that many moves.
 */
export function reviewer(room, invite, redraw, goTo) {
  /** @type {Map<number, Lesson[]>} */
  const reviews = new Map();
  let seat = room.seat ?? 0;
  const ask = async () => {
    const asked = seat;
    /** @type {{ items: Lesson[] }} */
    const { items } = await get(`/v1/rooms/${room.id}/review${query({ seat: asked, invite })}`);
    reviews.set(asked, items);
    redraw();
  };
  const pick = (/** @type {string} */ value) => {
    seat = Number(value);
    redraw();
  };
  /** @param {Lesson} lesson */
  const line = ({ move_index, played, sentence }) =>
    h(
      "li",
      h(
        "div",
        button(`Move ${move_index + 1}: ${moveInWords(played)}`, () => goTo(move_index, seat), ".link"),
        h("p", sentence),
      ),
    );
  return () => {
    const lessons = reviews.get(seat);
    return (
      room.status === "finished" &&
      h(
        "section.review",
        h("h2", "Review"),
        h(
          ".inline",
          choose(
            "Whose play",
            room.players.map(({ seat, name }) => [seat, name]),
            seat,
            pick,
          ),
          !lessons && action("Review", ask, ".primary"),
        ),
        lessons &&
          (lessons.length
            ? h("ol.listing", lessons.map(line))
            : h("p.verdict", "No decision cost anything worth mentioning.")),
      )
    );
  };
}
