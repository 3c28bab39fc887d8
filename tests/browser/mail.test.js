// An address, a recovery code, and the ways back into an account, through a real SMTP server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { ask, assertUsable, Cluster, PHONE } from "./cluster.js";
import { press, takeStock } from "./player.js";

const PASSWORD = "a turn about the room";
const SITE = "The Pump Room";

const cluster = new Cluster();
const server = spawn("python3", [fileURLToPath(new URL("../mail_server.py", import.meta.url))]);
const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
before(async () => {
  const { value: ready } = await lines.next();
  assert.ok(ready, "the mail server needs aiosmtpd, which `./dev test browser` installs");
  const relay = `smtp://127.0.0.1:${ready.split(" ")[1]}`;
  await cluster.open({
    MANSFIELD_SMTP_URL: relay,
    MANSFIELD_MAIL_FROM: "cards@cards.example",
    MANSFIELD_SITE_NAME: SITE,
  });
});
after(() => {
  server.kill();
  return cluster.close();
});

async function linksOfNextMail() {
  const { headers, text } = JSON.parse((await lines.next()).value);
  assert.ok(headers.from.includes(SITE) && text.includes(` at ${SITE}`), `${headers.from}\n${text}`);
  return text.match(/^http\S+/gm);
}

const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const tokenOf = (page) => page.evaluate("localStorage.getItem('mansfield.token')");

async function pressTwice(page, name) {
  await takeStock(page);
  await page.getByRole("button", { name, exact: true }).dblclick();
}

async function enter(page, way, name, password = PASSWORD) {
  const form = page.locator("form", { has: page.getByRole("button", { name: way }) });
  await form.getByLabel("Name").fill(name);
  await form.getByLabel(/password/i).fill(password);
  await press(page, way);
}

async function choosePassword(page, password) {
  await page.getByLabel("New password").fill(password);
  await pressTwice(page, "Set the password");
  await heading(page, "A way back in");
}

test("a new member is offered a recovery code, and gets back in with it on a phone", async (t) => {
  const page = await cluster.visitor(t, { at: "/#/sign-in?next=leaders", device: PHONE });
  await enter(page, "Make an account", "Anne");
  await heading(page, "A way back in");
  await assertUsable(page);
  await pressTwice(page, "Make a recovery code");
  const code = await page.locator("dialog pre").textContent();
  await assertUsable(page);
  await press(page, "I have written it down");
  await takeStock(page);
  await page.getByRole("link", { name: "Go on" }).click();
  await page.waitForURL(/#\/leaders/);

  const phone = await cluster.visitor(t, { at: "/#/sign-in", device: PHONE });
  page.excused = phone.excused = /status of 401/;
  await phone.getByRole("link", { name: "I have forgotten my password" }).click();
  await heading(phone, "By recovery code");
  await phone.getByLabel("Name").fill("anne");
  await phone.getByLabel("Recovery code").fill("not the code");
  await press(phone, "Use the code");
  await phone.getByText("No account has that name and recovery code").waitFor();
  await assertUsable(phone);
  await phone.getByLabel("Recovery code").fill(code.toLowerCase());
  await pressTwice(phone, "Use the code");
  await heading(phone, "Welcome back, Anne");
  await phone.reload();
  await choosePassword(phone, "the last of the line");
  await page.locator(".masthead").getByRole("link", { name: "Sign in" }).waitFor();

  await phone.reload();
  await press(phone, "Make a recovery code");
  await phone.locator("dialog").getByLabel("Password").fill("the last of the line");
  await press(phone, "Show my code");
  assert.notEqual(await phone.locator("dialog pre").textContent(), code);
});

test("a member confirms an address from another device, and a mailed link asks before it replaces a guest", async (t) => {
  const address = "fanny.price.of.the.east.room.at.mansfield.park@example.org";
  const page = await cluster.visitor(t, { at: "/#/account", device: PHONE });
  await enter(page, "Make an account", "Fanny");
  await page.getByRole("button", { name: "Make a recovery code" }).waitFor();
  await press(page, "Give an address");
  await page.getByLabel("E-mail address").fill(address);
  await page.locator("dialog").getByLabel("Password").fill(PASSWORD);
  await pressTwice(page, "Send the link");
  await page.getByText("open the link that is on its way").waitFor();
  await assertUsable(page);
  const [confirming, unsubscribing] = await linksOfNextMail();

  const other = await cluster.visitor(t, { at: unsubscribing });
  await pressTwice(other, "Stop it");
  await heading(other, "It is stopped");
  await other.goto(confirming);
  await heading(other, "Good evening");
  assert.ok(!(await tokenOf(other)));
  await enter(other, "Sign in", "Fanny");
  await other.getByText("Your address is confirmed").waitFor();
  await takeStock(other);
  await Promise.all([
    other.waitForResponse((it) => it.request().method() === "PATCH"),
    other.getByLabel(/slow table/).uncheck(),
  ]);
  await other.reload();
  assert.equal(await other.getByLabel(/slow table/).isChecked(), false);
  other.excused = /status of 40[13]/;
  await other.goto(confirming);
  await heading(other, "The link did not work");

  const guest = await cluster.visitor(t, { device: PHONE });
  await guest.locator(".masthead .amount").waitFor();
  await guest.goto("/#/recover");
  await guest.getByLabel("E-mail address").fill(address.toUpperCase());
  await pressTwice(guest, "Send me a link");
  await guest.getByText("a link is on its way").waitFor();
  const [link] = await linksOfNextMail();
  await guest.goto(link);
  await guest.getByText("would take that player’s place").waitFor();
  await assertUsable(guest);
  assert.equal((await ask(guest, "/v1/me")).kind, "guest");
  await pressTwice(guest, "Use the link");
  await heading(guest, "Welcome back, Fanny");
  page.excused = guest.excused = /status of 401/;
  await choosePassword(guest, "the white attic");
  await guest.goto(link);
  await press(guest, "Use the link");
  await guest.getByText("That link has been used").waitFor();
});

test("with no mail set up, the card room offers none", async (t) => {
  await cluster.stop();
  cluster.settings = {};
  await cluster.start();
  const page = await cluster.visitor(t, { at: "/#/account" });
  await enter(page, "Make an account", "Emma");
  await heading(page, "Recovery code");
  assert.doesNotMatch(await page.locator("main").textContent(), /mail|address/i);
  await page.goto("/#/recover");
  await heading(page, "By recovery code");
  assert.doesNotMatch(await page.locator("main").textContent(), /mail|address/i);
});
