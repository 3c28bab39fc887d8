/** Signing in and out, so that nobody is lost on the way: a guest's token is its only key. */
import { recall, remember } from "../storage.js";
import { request } from "./request.js";
import { adopt, lastSeen, session } from "./session.js";

/** @import { Schemas } from "../../../api.js" */

/** Only a browser that has never had a player is made a guest unasked. */
export const isNewcomer = () => !recall("token") && !recall("has-played");

/** The guest whom this browser left in order to sign in. @returns {{ name: string, token: string } | null} */
export const guestLeftBehind = () => JSON.parse(recall("guest") || "null");

/** Becomes the player that `path` answers with.
 * @template {Schemas["SignedIn"]} [Answer=Schemas["SignedIn"]]
 * @param {string} path @param {object} body @param {string} [token] To send with it. @returns {Promise<Answer>} */
export async function signIn(path, body, token = "") {
  const was = session.me;
  /** @type {Answer} */
  const answer = await request("POST", path, body, { token });
  if (was?.kind === "guest" && was.id !== answer.player.id && lastSeen())
    remember("guest", JSON.stringify({ name: was.name, token: recall("token") }));
  await become(answer.token);
  return answer;
}

export async function returnToGuest() {
  const token = guestLeftBehind()?.token ?? "";
  remember("guest", "");
  await become(token);
}

/** Forgets the token here, whether or not the server still takes it. */
export async function forget() {
  remember("last-seen", "");
  remember("has-played", "on");
  await adopt("");
}

/** @param {string} token */
async function become(token) {
  remember("has-played", "on");
  await adopt(token);
}

/** The way to the sign-in page, and from there back to this one. */
export function signInLink() {
  const here = location.hash.slice(2);
  if (here.startsWith("sign-in")) return location.hash;
  return `#/sign-in${here ? `?${new URLSearchParams({ next: here })}` : ""}`;
}
