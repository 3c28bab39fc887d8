// The operator's page and the API reference.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertUsable, Cluster, eventually, PHONE } from "./cluster.js";
import { follow, press } from "./player.js";

const ADMIN_TOKEN = "the-admin-token-of-the-test";
const ERASED = "00000000-0000-4000-8000-000000001814";
const NAME = "<img src=x onerror=alert(1)>";

const cluster = new Cluster();
before(() => cluster.open({ MANSFIELD_ADMIN_TOKEN: ADMIN_TOKEN }));
after(() => cluster.close());

async function post(path, body, token) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const url = `http://127.0.0.1:${cluster.port}${path}`;
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  return response.status === 204 ? undefined : response.json();
}

test("the operator finds a player, grants fish, voids their room, bans them and reads the log", async (t) => {
  const { token } = await post("/v1/guests", { name: NAME });
  await post("/v1/rooms", { game: "whist", seats: 4, stake: 5, bots: 3 }, token);
  const page = await cluster.visitor(t, { at: "/admin" });
  const panel = (name) => page.locator("section", { has: page.getByRole("heading", { name, exact: true }) });
  const sees = (text) => page.getByText(text).first().waitFor();

  page.excused = /401/;
  await page.getByLabel("Admin token").fill("a guess");
  await press(page, "Sign in");
  await sees("That is not the admin token.");
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await press(page, "Sign in");
  await sees("Nobody is waiting.");
  await follow(page, "Players");
  await page.getByRole("searchbox").fill("<IMG");
  await press(page, "Find");
  await follow(page, NAME);

  await page.getByLabel("Fish, or minus").fill("250");
  await panel("Grant or take fish").getByLabel("Reason").fill("<b>A prize</b>");
  await press(page, "Grant");
  await sees(": <b>A prize</b>");
  await assertUsable(page);
  await page.getByText("Void", { exact: true }).click();
  await panel("Live rooms").getByLabel("Reason").fill("A misdeal");
  await press(page, "Void the room");
  await sees("No room is live.");
  await panel("Ban").getByLabel("Reason").fill("Markup");
  await press(page, "Ban");
  await sees("Banned: Markup");
  assert.equal((await post("/v1/me/top-up", {}, token)).code, "banned");

  await follow(page, "Audit");
  await sees("The books are right");
  await follow(page, "Log");
  await sees("A misdeal");
  assert.deepEqual(await page.locator("tbody td:nth-child(2)").allTextContents(), ["ban", "void room", "grant"]);
  await page.setViewportSize(PHONE.viewport);
  await assertUsable(page);
});

test("on a phone, the operator sees what is stuck and frees it", async (t) => {
  const { token } = await post("/v1/guests", { name: "Miss Bates" });
  const open = async () => (await post("/v1/rooms", { game: "cassino", seats: 2, stake: 10 }, token)).id;
  const [refused, lost] = [await open(), await open()];
  cluster.sql(`UPDATE ledger.accounts SET room = gen_random_uuid() WHERE room = '${refused}'`);
  await post(`/v1/admin/rooms/${refused}/void`, { reason: "A misdeal" }, ADMIN_TOKEN);
  cluster.sql(`DELETE FROM engine.rooms WHERE id = '${lost}'; UPDATE gateway.audit SET due_at = now()`);
  cluster.sql(`INSERT INTO gateway.renamings (player, created_at, due_at)
    VALUES ('${ERASED}', now() - interval '1 hour', now() + interval '1 hour')`);

  const page = await cluster.visitor(t, { at: "/admin#/stuck", device: PHONE });
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await press(page, "Sign in");
  await eventually("the audit has run", async () => {
    await page.reload();
    await page.getByText("purse_elsewhere").waitFor();
    return page.getByText("The last audit found problems").isVisible();
  });
  await page.locator(".findings").getByRole("link", { name: ERASED }).waitFor();
  await assertUsable(page);
  await press(page, "Send home");
  await page.getByRole("button", { name: "Send home" }).waitFor({ state: "detached" });
  cluster.sql(`UPDATE ledger.accounts SET room = '${refused}' WHERE kind = 'purse' AND NOT closed`);
  await Promise.all([
    page.waitForResponse((answer) => answer.url().endsWith("/resend") && answer.ok()),
    press(page, "Send again"),
  ]);
  await eventually("nothing is stuck", async () => {
    await page.reload();
    await page.getByRole("heading", { name: "Overdue purses" }).waitFor();
    return (await page.getByText(/None is (late|overdue)/).count()) === 2;
  });
});

test("the reference shows every route, and leads from an error to its meaning", async (t) => {
  const page = await cluster.visitor(t, { at: "/docs#error-too_few_fish", device: PHONE });
  await page.locator("#error-too_few_fish").waitFor();
  const missing = await page.evaluate(async () => {
    const { paths } = await (await fetch("/openapi.json")).json();
    const routes = Object.values(paths).flatMap(Object.values);
    const targets = [...document.querySelectorAll("a[href^='#']")].map((link) => link.hash.slice(1));
    return [...routes.map((route) => route.operationId), ...targets].filter((id) => !document.getElementById(id));
  });
  assert.deepEqual(missing, []);
  await page.locator("#create_room").getByRole("link", { name: "Room", exact: true }).click();
  await page.locator("#schema-Room").getByText("to_act").waitFor();
  await assertUsable(page);
});
