/** What has happened at a slow table since the player's last move, gathered from the updates that are fetched again. */
import { isSlow } from "../api/session.js";

/** @import { LastDeal, Room, RoomUpdate } from "../../../api.js" */
/** @import { Line } from "./playback.js" */

/** Someone whose cards the house has long been playing is told only the end of it. */
const MOST_UPDATES = 200;

export class Meanwhile {
  /** @type {Line[]} */
  lines = [];
  /** The last that ended in that time. @type {LastDeal | null} */
  deal = null;
  /** Ends the gathering. */
  close = () => {};
  /** @type {Promise<void>} */
  gathered = new Promise((resolve) => {
    this.close = resolve;
  });

  /** Null if there can be nothing to tell. @param {Room} room */
  static at(room) {
    if (!isSlow(room) || room.status !== "playing" || room.seat === null) return null;
    // Whoever has just begun a daily deal has not been away, however quick the house was.
    if (room.daily && room.turn === 0) return null;
    const since = Math.max(1, room.moved_seq ?? 0, room.seq - MOST_UPDATES);
    return since < room.seq ? new Meanwhile(since, room.seq) : null;
  }

  /** @param {number} since @param {number} until */
  constructor(since, until) {
    this.since = since;
    this.until = until;
  }

  /** @param {RoomUpdate} update @param {Line[]} lines What the running account says of it. */
  note({ seq, status, events }, lines) {
    if (seq <= this.since || seq > this.until) return;
    const ended = events.findLast((event) => event.type === "deal_ended");
    // That the cards have been dealt is plain from the table.
    const isOpening = status === "waiting" || events.some(({ type }) => type === "room_started");
    if (ended || !isOpening) this.lines.push(...lines);
    if (ended) this.deal = ended.last_deal;
    if (seq === this.until) this.close();
  }
}
