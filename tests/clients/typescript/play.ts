// Plays a match of Cassino against the house, knowing only the types generated into api.d.ts.
import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Schemas = components["schemas"];
declare const process: { argv: string[] };

function answer<Body>(result: { data?: Body; error?: Schemas["Problem"] }): Body {
  if (result.data === undefined) throw new Error(`${result.error?.code}: ${result.error?.detail}`);
  return result.data;
}

/** A move's `type` tells the compiler its members. */
function cardsTaken(move: Schemas["Move"]): number {
  return move.type === "capture" ? move.take.length : 0;
}

// @ts-expect-error The types are real ones: a trail needs its card.
export const incomplete: Schemas["CassinoMove"] = { type: "trail" };

const baseUrl = process.argv[2];
const { token } = answer(await createClient<paths>({ baseUrl }).POST("/v1/guests", { body: { name: "Edmund" } }));
const api = createClient<paths>({ baseUrl, headers: { authorization: `Bearer ${token}` } });

const options: Schemas["CassinoOptions"] = { target: 1 };
let room = answer(await api.POST("/v1/rooms", { body: { game: "cassino", seats: 2, stake: 10, bots: 1, options } }));
const path = { id: room.id };
let moves = 0;
while (room.status === "playing") {
  const [move] = [...room.legal].sort((one, other) => cardsTaken(other) - cardsTaken(one));
  if (move && room.turn !== null) {
    room = answer(await api.POST("/v1/rooms/{id}/moves", { params: { path }, body: { turn: room.turn, move } }));
    moves += 1;
  } else {
    room = answer(await api.GET("/v1/rooms/{id}", { params: { path, query: { wait: 30 } } }));
  }
}
console.log(JSON.stringify({ status: room.status, net: room.net, moves }));
