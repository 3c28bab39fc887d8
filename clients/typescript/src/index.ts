export { Client } from "./client.js";
export { BadSignature, MansfieldError, Refused, Unreachable } from "./errors.js";
export type { FollowOptions, Frame, News } from "./following.js";
export type { components, paths } from "./generated.js";
export type { Choose, Turn } from "./playing.js";
export type { ClientOptions, Stoppable } from "./transport.js";
export type { Move, Room, Schemas } from "./types.js";
