/** The few decisions that cost a player most, judged on what that player could see. */
import { get, query } from "../api/request.js";
import { action, button, choose } from "../controls.js";
import { h } from "../dom.js";

/** @import { Room } from "../../../api.js" */
/** @typedef {{ index: number, deal: number,  sentence: string }} Lesson */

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
    /** @type {{ mistakes: Lesson[] }} */
    const { mistakes } = await get(`/v1/rooms/${room.id}/review${query({ seat: asked, invite })}`);
    reviews.set(asked, mistakes);
    redraw();
  };
  const pick = (/** @type {string} */ value) => {
    seat = Number(value);
    redraw();
  };
  /** @param {Lesson} lesson */
  const line = ({ index, deal, sentence }) =>
    h(
      "li",
      h(
        "div",
        button(`Deal ${deal + 1}, move ${index + 1}`, () => goTo(index, seat), ".link"),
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
