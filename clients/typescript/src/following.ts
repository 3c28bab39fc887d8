/** A room's stream, and the player's own. */
import { body, type Stoppable, type Transport } from "./transport.js";
import type { Room, Schemas } from "./types.js";

type RoomNews =
  | { event: "snapshot"; data: Room }
  | { event: "update"; data: Schemas["RoomUpdate"] }
  | { event: "presence"; data: Schemas["RoomPresence"] }
  | { event: "deadline"; data: Schemas["RoomDeadline"] }
  | { event: "talk"; data: Schemas["RoomTalk"] };

/** One event of a room's stream, with the newest that is known of the room. While the past is told again, `room` is ahead of `data`. */
export type Frame = RoomNews & { room: Room };

type Named<Data> = Data extends { type: infer Name } ? { event: Name; data: Data } : never;

/** One event of the player's own stream. `standing` comes each time that it connects. */
export type News = Named<Schemas["MyEvent"]> | { event: "notice"; data: Schemas["Notice"] };

export interface FollowOptions extends Stoppable {
  /** A `seq`. In place of a snapshot, all that came after it. */
  after?: number;
  invite?: string;
  /** Stays for ten minutes after the match, for talk. */
  linger?: boolean;
}

export function look(transport: Transport, id: string, { invite, signal }: FollowOptions): Promise<Room> {
  return body(transport.api.GET("/v1/rooms/{id}", { params: { path: { id }, query: { invite } }, signal }));
}

export async function* followRoom(transport: Transport, id: string, options: FollowOptions): AsyncGenerator<Frame> {
  const { after, invite, linger } = options;
  let room = after === undefined ? undefined : await look(transport, id, options);
  for await (const { event, data } of transport.follow({ room: id, after, invite, linger }, options)) {
    const news = { event, data } as RoomNews;
    room = news.event === "snapshot" ? news.data : room && changed(room, news);
    if (room && event !== "heartbeat") yield { ...news, room };
  }
}

export async function* followPlayer(transport: Transport, options: Stoppable): AsyncGenerator<News> {
  for await (const { event, data } of transport.follow({}, options)) {
    if (event !== "heartbeat") yield { event, data } as News;
  }
}

function changed(room: Room, { event, data }: RoomNews): Room {
  if (event === "deadline") return { ...room, ...data };
  if (event === "update" && data.seq > room.seq) {
    const { events: _, ...members } = data;
    return { ...room, ...members } as Room;
  }
  if (event === "presence") {
    const players = room.players.map((it) => ({ ...it, connected: it.bot || data.connected.includes(it.id) }));
    return { ...room, players };
  }
  return room;
}
