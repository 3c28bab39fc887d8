// People with accounts, made through the API so that a test can begin where its story does.
import assert from "node:assert/strict";
import { caller } from "./matches.js";

export const PASSWORD = "a turn about the room";

/** An account that no browser shows. `call` asks the API as them. */
export async function member(cluster, name) {
  const { token, detail } = await caller(cluster)("/v1/accounts", { name, password: PASSWORD });
  assert.ok(token, detail);
  const call = caller(cluster, token);
  return { id: (await call("/v1/me")).id, name, token, call };
}

/** The same, with a `page` of their own that is not yet at the card room. */
export async function memberWithPage(cluster, test, name, device) {
  const person = await member(cluster, name);
  return { ...person, page: await cluster.visitor(test, { at: "about:blank", device, token: person.token }) };
}

export async function makeFriends(one, other) {
  await one.call(`/v1/me/friends/${other.id}`, undefined, "PUT");
  await other.call(`/v1/me/friends/${one.id}`, undefined, "PUT");
}

/** Opens the card room afresh, as someone does who has been away. */
export async function visit({ page }, at = "/") {
  await page.goto("about:blank");
  await page.goto(at);
}

export const panelOf = (page, title) =>
  page.locator(".panel", { has: page.getByRole("heading", { name: title, exact: true }) });
