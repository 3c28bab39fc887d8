// What a player is told of while away, and that signing in or out loses nobody.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { ask, assertUsable, Cluster, eventually, PHONE, roomOf } from "./cluster.js";
import { press, sitDown, takeStock } from "./player.js";

const cluster = new Cluster();
before(() => cluster.open());
after(() => cluster.close());

const PASSWORD = "a turn about the room";

/** A host on a desktop, and a friend on a phone, at a short match of Cassino. */
async function twoAtATable(t) {
  const host = await cluster.visitor(t);
  await sitDown(host, "cassino", "friends", { "Points to win": 1, "Time for a turn": "300" });
  const friend = await cluster.visitor(t, { at: await host.getByLabel("Invitation link").inputValue(), device: PHONE });
  await press(friend, "Sit down");
  await Promise.all([host, friend].map((page) => page.locator(".felt").waitFor()));
  return [host, friend];
}

async function playOut(pages) {
  const first = await roomOf(pages[0]);
  for (let room = first; room.status === "playing"; ) {
    const page = pages[room.to_act[0] === first.seat ? 0 : 1];
    const { id, turn, legal } = await roomOf(page);
    const move = legal.find(({ type }) => type !== "trail") ?? legal[0];
    room = await ask(page, `/v1/rooms/${id}/moves`, { turn, move });
  }
}

async function signIn(page, name) {
  const form = page.locator("form", { has: page.getByRole("button", { name: "Sign in" }) });
  await form.getByLabel("Name").fill(name);
  await form.getByLabel("Password").fill(PASSWORD);
  await press(page, "Sign in");
}

test("someone who was away learns of a void, a grant and a rematch, and takes the rematch up", async (t) => {
  const [host, friend] = await twoAtATable(t);
  await playOut([host, friend]);
  const [{ id }, finished] = [await ask(friend, "/v1/me"), await roomOf(host)];
  const doomed = await ask(friend, "/v1/rooms", { game: "whist", seats: 4, stake: 1 });
  await friend.goto("about:blank");

  await cluster.operate("POST", `/rooms/${doomed.id}/void`, { reason: "Sir Thomas is <b>home</b>" });
  await cluster.operate("POST", `/players/${id}/grants`, { amount: 250, reason: "For your trouble" });
  await press(host, "Play again");
  await host.getByText("An empty chair").waitFor();

  await friend.goto("/");
  await friend.getByRole("link", { name: "Notices, 3 unread" }).click();
  await friend.getByText("Your table of Whist was called off. Sir Thomas is <b>home</b>").waitFor();
  await friend.getByText("You have been given 250 fish. For your trouble").waitFor();
  await friend.getByText("offers you another match of Cassino").waitFor();
  await friend.getByRole("link", { name: "Notices", exact: true }).waitFor();
  await assertUsable(friend);
  await press(friend, "Play again");
  await Promise.all([host, friend].map((page) => page.locator(".felt").waitFor()));
  assert.equal((await roomOf(friend)).id, (await roomOf(host)).id);
  assert.notEqual((await roomOf(host)).id, finished.id);
});

test("a match that is found while the player reads another page is told of there", async (t) => {
  const [first, second] = [await cluster.visitor(t), await cluster.visitor(t)];
  await sitDown(first, "cribbage", "quick");
  await first.getByRole("link", { name: "Leaders" }).click();
  await sitDown(second, "cribbage", "quick");
  await first.getByRole("link", { name: "Notices, 1 unread" }).click();
  await takeStock(first);
  await first.getByRole("link", { name: "Go to the table" }).click();
  await first.locator(".felt").waitFor();
  await second.locator(".felt").waitFor();
  await second.getByRole("link", { name: "Notices", exact: true }).waitFor();
});

test("talk goes on after the last card, a phone marks what is unread, and a form's error stays up", async (t) => {
  const [host, friend] = await twoAtATable(t);
  host.excused = /status of 422/;
  const say = async (text) => {
    await host.getByLabel("Say something").fill(text);
    await press(host, "Say");
  };
  await say("\u0007");
  const error = await eventually("it is refused", () => host.locator(".talk .error").textContent());
  await playOut([host, friend]);
  await host.locator(".sheet").waitFor();
  assert.equal(await host.locator(".talk .error").textContent(), error);

  await say("Well played.");
  await press(friend, "Talk: 1 new");
  await friend.locator(".talk").getByText("Well played.").waitFor();
  await friend.locator(".unread-talk").waitFor({ state: "detached" });
});

test("an invitee signs in and keeps the invitation, and has their guest back on signing out", async (t) => {
  const host = await cluster.visitor(t);
  await sitDown(host, "whist", "friends");
  await ask(host, "/v1/accounts", { name: "Mary Crawford", password: PASSWORD });
  const invitee = await cluster.visitor(t, {
    at: await host.getByLabel("Invitation link").inputValue(),
    device: PHONE,
  });
  await invitee.getByRole("link", { name: "Sign in, and come back here" }).click();
  const guest = await ask(invitee, "/v1/me");
  await signIn(invitee, "Mary Crawford");
  await press(invitee, "Sit down");
  await host.locator(".chairs li", { hasText: "Mary Crawford" }).waitFor();
  assert.deepEqual(
    await host.locator(".chairs li", { hasText: "Mary Crawford" }).locator(".tag").allTextContents(),
    [],
  );
  assert.ok((await invitee.locator(".chairs .tag").allTextContents()).includes("guest"));

  await invitee.goto("/#/account");
  // The statement may be on its way.
  invitee.excused = /status of 401/;
  await press(invitee, "Sign out");
  await press(invitee, `Go on as your guest, ${guest.name}`);
  await invitee.locator(".masthead .amount").waitFor();
  assert.equal((await ask(invitee, "/v1/me")).id, guest.id);
});

test("a device whose session has ended is asked to sign in and keeps its place, and a ban can be signed out of", async (t) => {
  const page = await cluster.visitor(t);
  page.excused = /status of 40[13]/;
  await sitDown(page, "cassino", "house");
  const { id } = await ask(page, "/v1/me/account", { name: "Edmund", password: PASSWORD });
  await page.reload();
  await page.locator(".masthead").getByText("Edmund").waitFor();
  const { token } = await ask(page, "/v1/sessions", { name: "Edmund", password: PASSWORD });
  await fetch(`http://127.0.0.1:${cluster.port}/v1/sessions`, {
    method: "DELETE",
    headers: { authorization: `Bearer ${token}` },
  });
  await page.getByText("Your session on this device has ended").waitFor();
  await page.reload();
  await page.getByText("Your session on this device has ended").waitFor();
  await assertUsable(page);
  await signIn(page, "Edmund");
  await page.locator(".felt").waitFor();

  await cluster.operate("PUT", `/players/${id}/ban`, { reason: "Theatricals" });
  await page.getByText("Theatricals").waitFor();
  await assertUsable(page);
  await press(page, "Sign out");
  await press(page.locator("dialog"), "Sign out");
  await page.getByRole("heading", { name: "Good evening" }).waitFor();
});

test("a newcomer who goes to another page while their guest is being made arrives there, as one guest", async (t) => {
  const page = await cluster.visitor(t, { at: "about:blank" });
  let made = 0;
  await page.route("**/v1/guests", async (route) => {
    made++;
    await page.evaluate("location.hash = '#/games/whist'");
    await route.continue();
  });
  await page.goto("/");
  await page.locator(".tabs").waitFor();
  assert.equal(made, 1);
});

test("the front page and the rules read without scripts, and the site can be installed", async (t) => {
  const page = await cluster.visitor(t, { device: { ...PHONE, javaScriptEnabled: false } });
  const preview = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.equal(await preview("url"), `${cluster.url}/`);
  await page.getByRole("link", { name: "Quadrille" }).click();
  assert.deepEqual(
    [await page.title(), await preview("url")],
    ["How to play Quadrille · Mansfield", `${cluster.url}/games/quadrille`],
  );
  assert.match(await page.locator("article").textContent(), /Spadille/i);
  const image = await fetch((await preview("image")).replace(cluster.url, `http://127.0.0.1:${cluster.port}`));
  assert.equal(image.headers.get("content-type"), "image/jpeg");

  const player = await cluster.visitor(t, { at: "/games/whist", device: PHONE });
  await assertUsable(player);
  await player.getByRole("link", { name: "Play Whist" }).click();
  await player.locator(".tabs").waitFor();
  // Chromium's own verdict, but for what the tests' plain HTTP and private window cannot have. The headless shell
  // gives none, so what it rests on is checked too.
  const { installabilityErrors } = await (await player.context().newCDPSession(player)).send(
    "Page.getInstallabilityErrors",
  );
  const faults = installabilityErrors.filter(
    ({ errorId }) => !["not-from-secure-origin", "in-incognito"].includes(errorId),
  );
  const { name, start_url, icons, display } = await ask(
    player,
    await player.locator('link[rel="manifest"]').getAttribute("href"),
  );
  const widthOf = (src) =>
    player.evaluate(async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width, src);
  assert.deepEqual(
    [faults, name, start_url, display, await Promise.all(icons.map(({ src }) => widthOf(src)))],
    [[], "Mansfield", "/", "standalone", [192, 512]],
  );
});
