/** Playing a match to its end. */
import { Refused } from "./errors.js";
import { followRoom, look } from "./following.js";
import { body, type Stoppable, type Transport } from "./transport.js";
import type { Move, Room, Schemas } from "./types.js";

/** The room, when it waits for the player's move. */
export interface Turn extends Room {
  seat: number;
  turn: number;
  view: Schemas["View"];
  legal: [Move, ...Move[]];
  /** What the seat has seen since it was last asked; the first time, since the room was opened. */
  events: Schemas["AnyEvent"][];
}

export type Choose = (room: Turn) => Move | PromiseLike<Move>;

export function makeMove(transport: Transport, id: string, made: Schemas["NewMove"], { signal }: Stoppable) {
  return body<Room>(transport.api.POST("/v1/rooms/{id}/moves", { params: { path: { id } }, body: made, signal }));
}

export async function play(transport: Transport, id: string, choose: Choose, options: Stoppable): Promise<Room> {
  const events: Turn["events"] = [];
  // The stream lags behind the answers, so it still shows turns that are known to be over.
  let knownSeq = 0;
  for await (const { event, data, room } of followRoom(transport, id, { ...options, after: 0 })) {
    if (event !== "snapshot" && event !== "update") continue;
    if (room.turn === null) throw Refused.locally(403, "not_seated", `You have no seat in room ${id}. Join it first.`);
    if (event === "update") events.push(...data.events);
    // Only a server that was restored from a backup sends a snapshot here.
    else knownSeq = 0;
    if (data.seq < Math.max(room.seq, knownSeq) || !room.legal.length || room.paused_until) continue;
    const move = await choose({ ...room, events: events.splice(0) } as Turn);
    if (typeof move !== "object" || !move)
      throw new TypeError(`A move is an object, such as one of \`room.legal\`, and ${move} is not.`);
    try {
      knownSeq = (await makeMove(transport, id, { turn: room.turn, move }, options)).seq;
    } catch (error) {
      if (!(error instanceof Refused && [409, 422].includes(error.status))) throw error;
      // The clock, a pause or another player may have come first. Otherwise the move was wrong.
      knownSeq = (await look(transport, id, options)).seq;
      if (knownSeq === room.seq) throw error;
    }
  }
  return look(transport, id, options);
}
