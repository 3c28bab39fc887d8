// Reports and what comes of them, the console as each role sees it, and a person's own data.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { ask, assertUsable, Cluster, PHONE, SMALL_PHONE } from "./cluster.js";
import { caller, playOn, preferring } from "./matches.js";
import { member, memberWithPage, PASSWORD, panelOf, visit } from "./people.js";
import { follow, press } from "./player.js";

const RUDE_NAME = "<img src=x onerror=alert(1)>";
const RUDE_TALK = "<script>alert(2)</script> You play like a goose";
const COMPLAINT = "<b>Rude</b> to me\n<img src=y>";
const VERDICT = "<i>Manners</i>, sir: mind them";
const DAY_MS = 86_400_000;

const cluster = new Cluster();
before(() => cluster.open());
after(() => cluster.close());

const sees = (within, words) => within.getByText(words).first().waitFor();
const sections = (page) => page.locator(".sections a").allTextContents();
const giveRole = ({ id }, role) => cluster.operate("PUT", `/players/${id}/role`, { role });

/** Usable, with no element that a person's words have made, and pictured if `PICTURES` names a folder. */
async function assertSound(page, name) {
  // A QR code is the page's own picture.
  const made = "img:not([src^='data:image/svg']), script, b:text-is('Rude'), i:text-is('Manners')";
  assert.equal(await page.locator("main, dialog").locator(made).count(), 0);
  await assertUsable(page);
  if (process.env.PICTURES) await page.screenshot({ path: join(process.env.PICTURES, `${name}.png`), fullPage: true });
}

async function seatTogether(host, guest) {
  const terms = { game: "vingt-un", seats: 2, stake: 1, options: { deals: 2 }, private: true, turn_seconds: 600 };
  const room = await host.call("/v1/rooms", terms);
  await guest.call(`/v1/rooms/${room.id}/seats`, { invite: room.invite });
  await host.call(`/v1/rooms/${room.id}/start`, {});
  for (const person of [host, guest]) {
    await visit(person, `/#/rooms/${room.id}`);
    await person.page.locator(".felt").waitFor();
  }
  return room;
}

async function sendReport(page, name, words) {
  await press(page, `Report ${name}`);
  await page.getByLabel("What happened?").fill(words);
  await assertSound(page, "report-dialog");
  await press(page, "Send the report");
  await sees(page, "Your report is with the moderators");
}

async function judge(report, way, fields, label = way) {
  const verdict = report.locator("details", { has: report.page().locator("summary", { hasText: way }) });
  await verdict.locator("summary").click();
  for (const [name, words] of Object.entries(fields)) await verdict.getByLabel(name).fill(words);
  await assertSound(report.page(), `queue-${way}`);
  await verdict.getByRole("button", { name: label }).dblclick();
}

async function savedData(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save a copy of my data")]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

test("rude talk is reported, read after the match and banned for a day; both are told, and the ban ends by itself", async (t) => {
  const anne = await memberWithPage(cluster, t, "Anne", PHONE);
  const rude = await memberWithPage(cluster, t, RUDE_NAME, PHONE);
  const room = await seatTogether(anne, rude);
  await rude.page.getByLabel("Say something").fill(RUDE_TALK);
  await press(rude.page, "Say");
  await sees(anne.page.locator(".talk"), RUDE_TALK);
  await sendReport(anne.page, RUDE_NAME, COMPLAINT);
  const ends = await Promise.all([anne, rude].map(({ call }) => playOn(call, room, preferring("stand"))));
  assert.equal(ends[0].status, "finished");

  const moderator = await member(cluster, "Lady Russell");
  await giveRole(moderator, "moderator");
  const page = await cluster.visitor(t, { at: "/admin", device: SMALL_PHONE });
  await page.getByLabel("Name").fill(moderator.name);
  await page.getByLabel("Password").fill(PASSWORD);
  await press(page, "Sign in as staff");
  const report = page.locator(".report");
  await sees(report, "Reported once");
  assert.deepEqual(await sections(page), ["Reports", "Rooms", "Players"]);
  assert.equal(await report.locator("blockquote").textContent(), COMPLAINT);
  assert.deepEqual(await report.locator(".accused bdi").allTextContents(), [RUDE_NAME, RUDE_TALK]);
  rude.page.excused = /status of 40[13]/;
  await judge(report, "Ban", { Reason: VERDICT });
  await sees(page, "None is waiting.");

  await sees(anne.page, "A moderator has read your report, and has banned the player.");
  const { until } = await rude.call("/v1/me");
  assert.ok(Math.abs(Date.parse(until) - Date.now() - DAY_MS) < DAY_MS / 48, until);
  const end = await rude.page.evaluate(
    (at) => new Date(at).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" }),
    until,
  );
  await sees(rude.page, `You are banned until ${end}: ${VERDICT}.`);
  await assertSound(rude.page, "banned");
  const data = await savedData(rude.page);
  assert.deepEqual([data.player.name, data.talk[0].text, data.acts.length], [RUDE_NAME, RUDE_TALK, 1]);
  assert.doesNotMatch(
    JSON.stringify([data.reported, data.notices.filter(({ type }) => type === "banned")]),
    new RegExp(`Anne|${anne.id}`),
  );

  await follow(page, "Open and closed");
  await follow(page.locator(".report h2"), RUDE_NAME);
  await sees(panelOf(page, "History"), "By Lady Russell");
  assert.equal(await page.getByRole("heading", { name: /^(Role|Erase|Grant or take fish)$/ }).count(), 0);
  await assertSound(page, "player-for-moderator");

  // All but three seconds of the day go by.
  cluster.sql("UPDATE gateway.sanctions SET until = now() + interval '3 seconds'");
  await rude.page.reload();
  await rude.page.locator(".masthead .amount").waitFor();
  await rude.page.goto("/#/notices");
  await sees(rude.page, `A moderator banned you until ${end}. ${VERDICT}`);
  await assertSound(rude.page, "notices");
});

test("a report from a profile is dismissed, another brings a silence, and a name is taken away", async (t) => {
  const [mary, john] = [await memberWithPage(cluster, t, "Mary"), await memberWithPage(cluster, t, "John Thorpe")];
  const moderator = await memberWithPage(cluster, t, "Mr Allen");
  await giveRole(moderator, "moderator");
  const { page } = moderator;
  await visit(mary, `/#/players/${john.id}`);
  await sendReport(mary.page, john.name, "He boasts of his horse");
  await visit(moderator, "/#/notices");
  await sees(page, "You have been given the role of moderator.");
  await follow(page, "Open the console");
  await judge(page.locator(".report"), "Dismiss", { Reason: "That is no crime" });
  await sees(mary.page, "has taken no action. That is no crime");

  await seatTogether(mary, john);
  await press(mary.page, "The company");
  await sendReport(mary.page, john.name, "And of his gig");
  await page.reload();
  await sees(page, "A report dismissed: That is no crime");
  await judge(page.locator(".report"), "Silence", { Reason: VERDICT });
  await sees(john.page.locator(".talk"), /^You are silenced until .*mind them\.$/);
  assert.equal(await john.page.getByLabel("Say something").count(), 0);
  await page.goto(`/admin#/players/${john.id}`);
  await press(page, "Lift the silence");
  await john.page.getByLabel("Say something").waitFor();
  await panelOf(page, "Silence").getByLabel("Reason").waitFor();
  await panelOf(page, "Rename").getByLabel("Reason").fill("A rattle");
  await page.getByLabel("New name").fill("A quiet man");
  await press(page, "Rename");
  await sees(john.page.locator(".masthead"), "A quiet man");
  await john.page.goto("/#/notices");
  for (const words of [
    "You were reported",
    "silenced you until",
    "may talk at tables again",
    "name to A quiet man. A rattle",
  ])
    await sees(john.page.locator(".inbox"), words);

  page.excused = /status of 403/;
  await giveRole(moderator, null);
  await follow(page, "Reports");
  await page.getByLabel("Admin token").waitFor();
});

test("an operator makes a partner, lets a locked-out player in and erases another, and the log names her", async (t) => {
  const operator = await memberWithPage(cluster, t, "Mrs Weston", PHONE);
  const partner = await memberWithPage(cluster, t, "The Crown", SMALL_PHONE);
  const [forgetful, leaver] = [await member(cluster, "Miss Bates"), await member(cluster, "Mr Elton")];
  await giveRole(operator, "operator");
  const { page } = operator;
  const open = async ({ id, name }) => {
    await page.goto(`/admin#/players/${id}`);
    await page.getByRole("heading", { name }).waitFor();
  };
  await visit(operator, "/#/account");
  await follow(page, "Console");
  await sees(page, "Mrs Weston, operator");
  await open(partner);
  await page.getByLabel("Role", { exact: true }).selectOption("partner");
  await press(page, "Set the role");
  await sees(page, "The Crown holds the role of partner.");
  await assertSound(page, "player-for-operator");
  await follow(page, "Staff");
  await page.locator("tr", { hasText: "The Crown" }).getByText("partner").waitFor();

  await visit(partner, "/#/account");
  await partner.page.getByLabel("What it is for").fill("Our server");
  await partner.page.getByLabel("It may use my role of partner").check();
  await press(partner.page, "Make a key");
  const server = caller(cluster, await partner.page.locator("dialog pre").textContent());
  assert.equal((await server("/v1/admin/players", { name: "Robert Martin" })).kind, "partner");
  await partner.page.goto("/admin#/log");
  await sees(partner.page, "995,000");
  assert.deepEqual(await sections(partner.page), ["Your site"]);
  partner.page.excused = /status of 422/;
  await partner.page.getByLabel("URL").fill(`http://127.0.0.1:${cluster.port}/results`);
  await press(partner.page, "Set the webhook");
  await sees(partner.page.getByRole("alert"), "In `url`");
  await assertSound(partner.page, "partner");

  await open(forgetful);
  await press(page, "Make a recovery link");
  const visitor = await cluster.visitor(t, { at: await page.locator(".news pre").textContent() });
  await assertSound(page, "recovery-link");
  await press(visitor, "Use the link");
  await visitor.getByLabel("New password").fill("baked apples, twice");
  await press(visitor, "Set the password");
  await sees(visitor, "A way back in");
  assert.ok((await caller(cluster)("/v1/sessions", { name: forgetful.name, password: "baked apples, twice" })).token);

  await open(leaver);
  await page.getByLabel("This cannot be undone").check();
  await press(page, "Erase the player");
  await sees(page, "The player is erased.");
  assert.equal((await leaver.call("/v1/me")).code, "invalid_token");
  await follow(page, "Log");
  await sees(page, "What staff have done");
  const rows = await page
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map(({ cells }) => `${cells[1].textContent} by ${cells[2].textContent}`));
  assert.deepEqual(rows.slice(0, 5), [
    "erase by Mrs Weston",
    "make recovery link by Mrs Weston",
    "make player by The Crown",
    "set role by Mrs Weston",
    "set role by the admin token",
  ]);
  await press(page, "Sign out");
  await page.getByLabel("Admin token").waitFor();
  assert.equal((await operator.call("/v1/me")).code, "invalid_token");
});

test("a link leads where its maker said, and a player who is banned for good can still erase themselves", async (t) => {
  const wickham = await member(cluster, "Wickham");
  const { url } = await cluster.operate("POST", `/players/${wickham.id}/links`, { next: "#/account" });
  const page = await cluster.visitor(t, { at: url });
  await press(page, "Use the link");
  assert.equal((await savedData(page)).player.id, wickham.id);
  assert.equal((await ask(page, "/v1/me/recovery")).may_set_password, false);
  page.excused = /status of 40[13]/;
  await cluster.operate("PUT", `/players/${wickham.id}/ban`, { reason: "Debts" });
  await sees(page, "You are banned for good: Debts.");
  await press(page, "Delete account");
  await page.getByLabel("Password").fill(PASSWORD);
  await press(page, "Delete for good");
  await sees(page, "Good evening");
  assert.equal((await wickham.call("/v1/me")).code, "invalid_token");
});

test("a club's name is reported and changed, and then its tournament is reported and cancelled", async (t) => {
  const [thorpe, catherine] = [
    await member(cluster, "Isabella Thorpe"),
    await memberWithPage(cluster, t, "Catherine", PHONE),
  ];
  const club = await thorpe.call("/v1/clubs", { name: RUDE_NAME, open: true });
  const terms = { name: "<b>Rude</b> Whist", game: "whist", format: "whist_drive", entry_fee: 10, club: club.id };
  const drive = await thorpe.call("/v1/tournaments", terms);
  await catherine.call(`/v1/tournaments/${drive.id}/entries/me`, {}, "PUT");
  const moderator = await memberWithPage(cluster, t, "Mr King", SMALL_PHONE);
  await giveRole(moderator, "moderator");
  const report = moderator.page.locator(".report", { hasText: "What they called their" });

  await visit(catherine, `/#/clubs/${club.id}`);
  await sendReport(catherine.page, RUDE_NAME, COMPLAINT);
  await visit(moderator, "/admin");
  await judge(report, "Rename the club", { Reason: VERDICT, "Its new name": "The Lower Rooms" });
  await sees(moderator.page, "The club is renamed.");

  await visit(catherine, `/#/tournaments/${drive.id}`);
  await sees(catherine.page, "The Lower Rooms");
  await sendReport(catherine.page, terms.name, COMPLAINT);
  await visit(moderator, "/admin");
  await judge(report, "Cancel the tournament", { Reason: VERDICT });
  await sees(catherine.page.locator(".own-part"), "Every fee has been returned.");
  await assertSound(catherine.page, "cancelled-by-moderator");
  const { items } = await thorpe.call("/v1/me/notices");
  assert.equal(items.filter(({ type }) => type === "event_moderated").length, 2);
});
