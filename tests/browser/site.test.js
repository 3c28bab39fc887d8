// The operator's own name, look and terms, who may frame their card room, and signing in through their provider.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { ask, assertUsable, Cluster, SMALL_PHONE } from "./cluster.js";
import { againstHouse, caller, playerAt } from "./matches.js";
import { follow, press } from "./player.js";
import { CLIENT, startProvider } from "./provider.js";

const NAME = "The <i>Upper</i> Assembly Rooms at Bath";
const FILES = {
  "logo.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="gold"/></svg>',
  "style.css": ":root { --night: #1a1f3a }",
  "terms.md": "# House rules\n\nBe **civil**.",
  "Privacy.txt": "We keep <your name>.",
};

const cluster = new Cluster();
const folder = mkdtempSync(join(tmpdir(), "mansfield-site-"));
/** Another site, whose page frames each `?at=` of the card room. */
const framer = createServer((request, answer) => {
  const frames = new URL(request.url, cluster.url).searchParams.getAll("at");
  const page = frames.map((at) => `<iframe width="600" height="700" src="${cluster.url}${at}"></iframe>`).join("");
  answer.writeHead(200, { "content-type": "text/html" }).end(page);
});
const siteAt = (host) => `http://${host}:${framer.address().port}`;
let provider;
before(async () => {
  await once(framer.listen(0, "127.0.0.1"), "listening");
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  provider = await startProvider();
  await cluster.open({
    MANSFIELD_SITE_NAME: NAME,
    MANSFIELD_SITE_FOLDER: folder,
    MANSFIELD_FRAME_ANCESTORS: siteAt("club.test"),
    MANSFIELD_OIDC_ISSUERS: `${provider.url}=${CLIENT.id}`,
    MANSFIELD_OIDC_PROVIDERS: `Société Bath=${provider.url}`,
    MANSFIELD_OIDC_CLIENT_SECRETS: `Société Bath=${CLIENT.secret}`,
  });
});
after(() => {
  provider.close();
  framer.close();
  rmSync(folder, { recursive: true });
  return cluster.close();
});

async function throughProvider(page, user, answer = "Allow") {
  await press(page, "Continue with Société Bath");
  await page.getByLabel("User").fill(user);
  await press(page, answer);
}

test("a newcomer on a small phone meets the operator's name, look and terms", async (t) => {
  const page = await cluster.visitor(t, { device: SMALL_PHONE });
  await page.locator(".masthead .amount").waitFor();
  assert.deepEqual([await page.title(), await page.locator(".brand").textContent()], [NAME, NAME]);
  await page.waitForFunction(() => document.querySelector(".brand img").naturalWidth > 0);
  const ground = await page.locator(".masthead").evaluate((strip) => getComputedStyle(strip).backgroundColor);
  assert.equal(ground, "rgb(26, 31, 58)");
  await assertUsable(page);
  for (const [at, link, words] of [
    ["/#/", "terms", "Be civil."],
    ["/#/sign-in", "privacy notice", "We keep <your name>."],
  ]) {
    await page.goto(at);
    const [tab] = await Promise.all([page.context().waitForEvent("page"), follow(page, link)]);
    await tab.getByText(words).waitFor();
    await tab.close();
  }
  await assertUsable(page);
});

test("only a listed site may frame the card room, and each frame keeps a player of its own", async (t) => {
  const page = await cluster.visitor(t, { at: "about:blank" });
  page.excused = /frame-ancestors/;
  for (const address of [`${siteAt("stranger.test")}/?at=/`, `${siteAt("club.test")}/?at=/admin`]) {
    const refusal = page.waitForEvent("console", (message) => page.excused.test(message.text()));
    await Promise.all([refusal, page.goto(address)]);
    assert.equal(await page.frameLocator("iframe").locator(".masthead").count(), 0);
  }
  await page.goto(`${siteAt("club.test")}/?at=/&at=/`);
  const frames = page.mainFrame().childFrames();
  const profileIn = async (frame) => {
    await frame.locator(".masthead .amount").waitFor();
    await frame.evaluate("location.hash = '#/account'");
    return frame.getByRole("link", { name: "Profile and ratings" }).getAttribute("href");
  };
  const players = await Promise.all(frames.map(profileIn));
  assert.notEqual(players[0], players[1]);
  for (const frame of frames) await Promise.all([frame.waitForNavigation(), frame.evaluate("location.reload()")]);
  assert.deepEqual(await Promise.all(frames.map(profileIn)), players);
  assert.equal(await frames[0].getByRole("button", { name: /^Continue with/ }).count(), 0);
  const [tab] = await Promise.all([page.context().waitForEvent("page"), follow(frames[0], "the API")]);
  await tab.waitForURL(`${cluster.url}/docs`);
  assert.equal(await tab.evaluate("localStorage.getItem('mansfield.token')"), null);
});

test("a guest who signs in through a provider keeps their fish and table, and has them on another device", async (t) => {
  const page = await cluster.visitor(t);
  const call = await playerAt(cluster, page);
  const guest = await call("/v1/me");
  await cluster.operate("POST", `/players/${guest.id}/grants`, { amount: 77, reason: "A prize" });
  const room = await againstHouse(call, { game: "whist", seats: 4 });
  await page.goto("/#/sign-in?next=leaders");
  await throughProvider(page, "catherine");
  await page.waitForURL(`${cluster.url}/#/leaders`);
  const standing = ({ id, kind, balance, held, rooms }) => [id, kind, balance + held, rooms];
  const kept = [guest.id, "partner", 5077, [room.id]];
  assert.deepEqual(standing(await ask(page, "/v1/me")), kept);
  assert.equal(await page.evaluate("localStorage.getItem('mansfield.guest')"), null);

  const other = await cluster.visitor(t, { at: "/#/account" });
  const second = await (await playerAt(cluster, other))("/v1/me");
  await throughProvider(other, "catherine");
  await other.getByText("Your guest waits in this browser").waitFor();
  assert.deepEqual(standing(await ask(other, "/v1/me")), kept);
  // What the page was still reading is refused.
  other.excused = /status of 401/;
  await press(other, "Sign out");
  await press(other, `Go on as your guest, ${second.name}`);
  await other.locator(".lobby").waitFor();
  assert.deepEqual(standing(await ask(other, "/v1/me")), [second.id, "guest", 5000, []]);
});

test("a wrong state, a wrong nonce, another browser's code and a change of mind sign nobody in", async (t) => {
  const page = await cluster.visitor(t, { at: "/#/sign-in" });
  page.excused = /status of 401/;
  const refused = async (words, visitor = page) => {
    await visitor.getByRole("alert").getByText(words).waitFor();
    assert.equal(await visitor.evaluate("localStorage.getItem('mansfield.token')"), null);
  };
  const exchanges = provider.exchanges;
  provider.spoilt = { state: "another" };
  await throughProvider(page, "john");
  await refused("not begun in this browser");
  assert.equal(provider.exchanges, exchanges);
  for (const spoilt of [{ nonce: "another" }, { nonce: undefined }, { aud: "another" }]) {
    provider.spoilt = spoilt;
    await throughProvider(page, "john");
    await refused("did not pass its checks");
  }
  provider.spoilt = {};
  await throughProvider(page, "john", "Deny");
  await refused("called off");

  // A code that was got elsewhere, slipped into a sign-in whose state is right.
  const begin = () => caller(cluster)("/v1/providers/société-bath/authorizations", {});
  const [theirs, ours] = [await begin(), await begin()];
  const allowed = await fetch(theirs.url, { method: "POST", body: "user=isabella", redirect: "manual" });
  const way = new URL(allowed.headers.get("location"));
  await page.goto(way.href);
  await refused("not begun in this browser");
  const [code, state] = [way.searchParams.get("code"), new URL(ours.url).searchParams.get("state")];
  const slipped = await caller(cluster)("/v1/providers/société-bath/sessions", {
    code,
    state,
    verifier: ours.verifier,
  });
  assert.equal(slipped.code, "provider_refused");

  await throughProvider(page, "john");
  await page.locator(".masthead .name", { hasText: "john" }).waitFor();
});
