/** Short names for the API's types. `npm run api-types` makes generated.d.ts from docs/openapi.json. */
import type { components } from "./generated.js";

export type Schemas = components["schemas"];

export type AnyEvent = Schemas["AnyEvent"];
export type Friend = Schemas["Friend"];
export type GameDescription = Schemas["GameDescription"];
export type LastDeal = Schemas["LastDeal"];
export type Me = Schemas["Me"];
export type Move = Schemas["Move"];
export type Notice = Schemas["Notice"];
export type Payment = Schemas["Payment"];
export type Post = Schemas["Post"];
export type Role = Schemas["Role"];
export type Room = Schemas["Room"];
export type RoomSummary = Schemas["RoomSummary"];
export type RoomUpdate = Schemas["RoomUpdate"];
export type Ticket = Schemas["Ticket"];
export type Tournament = Schemas["Tournament"];
export type TournamentSummary = Schemas["TournamentSummary"];
export type View = Schemas["View"];

/** The frames of a room's stream that have no name of their own. */
export type Presence = Extract<Schemas["RoomFrame"], { connected: unknown }>;
export type Remark = Extract<Schemas["RoomFrame"], { text: unknown }>;

/** A player, however the API has described them. */
export type Person = Pick<Schemas["Player"], "id" | "name">;

/** One of the player's live rooms: its row in their list, or the room itself. */
export type OwnRoom = RoomSummary | Room;

/** What a room, a ticket and a queue have in common. */
export type Terms = Pick<Room, "game" | "seats" | "stake" | "options">;

/** Any game's options, by name. */
export type Options = Partial<Record<string, string | number | boolean | null>>;

/** Any of the API's lists. */
export interface Page<Item> {
  items: Item[];
  next?: string | null;
}
