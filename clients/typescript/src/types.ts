import type { components } from "./generated.js";

/** Every type in the OpenAPI document, such as `Schemas["CassinoView"]`. */
export type Schemas = components["schemas"];
export type Move = Schemas["Move"];
export type Room = Schemas["Room"];
