// The operator's own name, look and terms, who may frame their card room, and signing in through their provider.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { ask, assertUsable, Cluster, eventually, freePort, SMALL_PHONE } from "./cluster.js";
import { againstHouse, caller, playerAt } from "./matches.js";
import { member } from "./people.js";
import { follow, press, takeTurn, wanted } from "./player.js";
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
let [provider, clubPort] = [];
before(async () => {
  clubPort = await freePort();
  await once(framer.listen(0, "127.0.0.1"), "listening");
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  provider = await startProvider();
  await cluster.open({
    MANSFIELD_SITE_NAME: NAME,
    MANSFIELD_SITE_FOLDER: folder,
    MANSFIELD_FRAME_ANCESTORS: `${siteAt("club.test")},http://highbury.test:${clubPort}`,
    MANSFIELD_WEBHOOK_PRIVATE_ADDRESSES: "on",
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

/** Runs in each page. A browser that blocks third-party cookies may refuse a frame its storage too. */
function refuseStorageToFrames() {
  if (self === top) return;
  for (const name of ["localStorage", "sessionStorage", "indexedDB", "BroadcastChannel"])
    Object.defineProperty(self, name, {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
}

test("the partner's example seats two of its users in frames, and its webhook names both and the reference", async (t) => {
  const partner = await member(cluster, "The Highbury Club");
  await cluster.operate("PUT", `/players/${partner.id}/role`, { role: "partner" });
  const { token } = await partner.call("/v1/me/keys", { name: "The club", scopes: ["admin"] });
  const program = fileURLToPath(new URL("../../examples/partner/club.py", import.meta.url));
  const club = spawn("python3", [program, "--mansfield", `http://127.0.0.1:${cluster.port}`, "--port", clubPort], {
    env: { ...process.env, PARTNER_KEY: token },
  });
  t.after(() => club.kill());
  const lines = createInterface({ input: club.stdout })[Symbol.asyncIterator]();
  assert.match((await lines.next()).value ?? `${club.stderr.read()}`, /^The club is at/);

  const page = await cluster.visitor(t, { at: "about:blank" });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.setCookieControls", { enableThirdPartyCookieRestriction: true });
  await page.addInitScript(refuseStorageToFrames);
  await page.goto(`http://highbury.test:${clubPort}/`);
  await press(page, "Seat two members");
  await page.waitForURL(/matches/);
  const reference = page.url().split("/").at(-1);
  const seated = async () => {
    const frames = page.mainFrame().childFrames();
    for (const frame of frames) await frame.locator(".felt").waitFor();
    const names = await Promise.all(frames.map((frame) => frame.locator(".masthead .name").textContent()));
    assert.deepEqual(names, ["Emma", "Harriet"]);
    return frames;
  };
  await seated();
  await page.reload();
  const frames = await seated();
  if (process.env.PICTURES) await page.screenshot({ path: join(process.env.PICTURES, "club.png") });
  // The two share one pointer, and so press in turn.
  let pointer = Promise.resolve();
  const click = (control) => {
    pointer = pointer.then(() => control.press("Shift")).then(() => control.click());
    return pointer;
  };
  const playOut = async (frame) => {
    for (let next = await wanted(frame); next !== "result"; next = await wanted(frame)) {
      if (next === "turn") await takeTurn(frame, "vingt-un", click);
      else await frame.evaluate(() => document.querySelector(".fuse + button")?.click());
    }
  };
  await Promise.all(frames.map(playOut));

  const { net } = await cluster.operate("GET", "/rooms?ended=true&game=vingt-un").then(({ items }) => items[0]);
  const [one, other] = net.map((fish) => (fish < 0 ? fish : `+${fish}`));
  const result = `${reference}: finished, member-1 ${one}, member-2 ${other}`;
  await eventually("the club has heard", async () => {
    await page.goto(`http://highbury.test:${clubPort}/`);
    return (await page.locator("li").textContent()) === result;
  });
  assert.deepEqual(await page.context().cookies(), []);
  const forged = { method: "POST", headers: { "webhook-signature": "v1,AAAA" }, body: "{}" };
  assert.equal((await fetch(`http://127.0.0.1:${clubPort}/webhook`, forged)).status, 401);

  page.excused = /status of 401/;
  await page.goto(`${siteAt("club.test")}/?at=${encodeURIComponent("/#/link/spent")}`);
  await page.frameLocator("iframe").getByText("Reload the whole page for another").waitFor();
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
