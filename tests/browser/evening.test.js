// A club and its tournaments, from nothing to the prizes. PICTURES names a folder for screenshots.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { ask, assertUsable, Cluster, eventually, PHONE, roomOf, SMALL_PHONE } from "./cluster.js";
import { playOn, preferring } from "./matches.js";
import { member, memberWithPage, panelOf, visit } from "./people.js";
import { follow, play, press } from "./player.js";

const cluster = new Cluster();
before(() => cluster.open());
after(() => cluster.close());

const MARKUP = "=<b>Elton</b>";
const DEALS = 2;

const shot = (page, name) =>
  process.env.PICTURES && page.screenshot({ path: `${process.env.PICTURES}/evening-${name}.png`, fullPage: true });
const cellsOf = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => (cell.querySelector("bdi") ?? cell).textContent)),
    );

const cutBreakShort = () =>
  cluster.sql(`UPDATE matchmaking.tournaments SET version = version + 1, due_at = now(),
    heading = jsonb_set(heading::jsonb, '{progress,next_round_at}', '0')::text WHERE ended_at IS NULL`);

async function enter(t, link, name, device) {
  const page = await cluster.visitor(t, { at: link, device });
  await page.getByLabel("Name", { exact: true }).fill(name);
  await press(page, "Enter for 10 fish");
  await page.getByText("You have entered.").waitFor();
  return { name, page };
}

/** Waits to be taken to the round's table, plays it, and gives the tricks that the player's side took. */
async function playRound({ page }, round) {
  await page.locator(".side header").getByText(`Round ${round}, table`).waitFor();
  const { id, seat } = await roomOf(page);
  await play(page, "whist");
  return (await ask(page, `/v1/rooms/${id}`)).scores[seat];
}

test("an organiser makes a club and a drive from nothing, and it runs to the right standings and prizes", async (t) => {
  const organiser = await cluster.visitor(t);
  await follow(organiser, "Events");
  await organiser.getByLabel("The club’s name").fill("The Highbury Whist Club");
  await assertUsable(organiser);
  await shot(organiser, "events");
  await press(organiser, "Found it");
  await organiser.getByText("A private club of 1 member").waitFor();
  await follow(organiser, "Hold a tournament");
  await organiser.getByLabel("Deals").fill(String(DEALS));
  await organiser.getByLabel("Between rounds").selectOption("300");
  await organiser.getByLabel("Time for a turn").selectOption("300");
  await organiser.getByLabel("Your own name").fill("Emma");
  await assertUsable(organiser);
  await shot(organiser, "form");
  await press(organiser, "Make it, and get its link");
  await organiser.getByText("It takes 2 players to start.").waitFor();
  const link = await organiser.getByLabel("Invitation link").inputValue();

  const people = [await enter(t, link, "Harriet", PHONE), await enter(t, link, "Jane"), await enter(t, link, MARKUP)];
  const [phone, pest] = [people[0].page, await enter(t, link, "Frank", SMALL_PHONE)];
  await assertUsable(pest.page);
  await shot(pest.page, "entered");
  await press(organiser, "Remove Frank");
  await press(organiser.locator("dialog"), "Remove");
  await pest.page.getByText("The organiser has removed you").waitFor();
  await panelOf(organiser, "Who has come").getByText("3 players. The prizes come to 30 fish.").waitFor();
  await assertUsable(organiser);
  await shot(organiser, "waiting");
  const [wall] = await Promise.all([organiser.waitForEvent("popup"), follow(organiser, "Large screen")]);
  await wall.getByText("Scan to enter").waitFor();

  await press(organiser, "Start");
  await phone.getByText(/Round 1\. You are at table 1\. Your partner is /).waitFor();
  await shot(phone, "table");
  await panelOf(organiser, "Still playing").getByText("Table 1").waitFor();
  const late = await enter(t, link, "Mr Knightley");
  const first = await Promise.all(people.map((person) => playRound(person, 1)));
  assert.doesNotMatch(await phone.locator("main").textContent(), /counter|\bpays?\b/i);
  await shot(phone, "result");
  await follow(phone.locator(".sheet"), "Standings");
  await phone
    .getByText(/You stay at table 1\. Your partner is /)
    .first()
    .waitFor();
  await shot(phone, "between");
  cutBreakShort();
  people.push(late);
  const second = await Promise.all(people.map((person) => playRound(person, 2)));

  // Worked out from the rooms alone. The latecomer has 6 for the deal that he missed.
  const rows = people.map(({ name }, index) => {
    const deals = [first[index] ?? 6, second[index]];
    return {
      name,
      tricks: deals[0] + deals[1],
      rank: 10 * (deals[0] + deals[1]) + deals.filter((it) => it > 6).length,
    };
  });
  for (const row of rows) {
    const [ahead, level] = [
      rows.filter(({ rank }) => rank > row.rank).length,
      rows.filter(({ rank }) => rank === row.rank).length,
    ];
    const pooled = [20, 12, 8, 0].slice(ahead, ahead + level).reduce((sum, fish) => sum + fish);
    Object.assign(row, { place: ahead + 1, share: pooled / level });
  }
  await organiser.locator(".own-part").getByText("won.").waitFor();
  const shown = await cellsOf(organiser, ".ranking tbody tr");
  assert.equal(
    shown.reduce((sum, cells) => sum + Number(cells[3]), 0),
    40,
  );
  for (const [index, { name, place, tricks, share }] of rows.entries()) {
    const cells = shown.find((cells) => cells[1] === name);
    assert.deepEqual(cells.slice(0, 3), [String(place), name, String(tricks)]);
    assert.ok(Math.abs(Number(cells[3]) - share) < 1, `${name} has ${cells[3]} of a share of ${share}`);
    await eventually(
      "the prize is paid",
      async () => (await ask(people[index].page, "/v1/me")).balance === 4990 + Number(cells[3]),
    );
  }

  await follow(phone.locator(".sheet"), "Standings");
  await phone
    .locator(".own-part")
    .getByText(/You came \d/)
    .waitFor();
  await assertUsable(phone);
  await shot(phone, "finished");
  await press(phone.locator(".ranking"), "Mr Knightley");
  assert.deepEqual((await cellsOf(phone, ".score-card tbody tr"))[0], ["1", "Had not entered", "6"]);
  await assertUsable(phone);
  await shot(phone, "card");
  await wall.getByText("Finished on").waitFor();
  assert.deepEqual(
    await wall.locator(".places bdi").allTextContents(),
    shown.map((cells) => cells[1]),
  );
  await assertUsable(wall);
  await shot(wall, "wall");
  const [file] = await Promise.all([organiser.waitForEvent("download"), press(organiser, "Save as CSV")]);
  assert.equal(file.suggestedFilename(), "Whist drive.csv");
  assert.match(
    readFileSync(await file.path(), "utf8"),
    /^\uFEFFPlace,Name,Points,Wins,Prize,Round 1,Round 2\r\n.*,'=<b>Elton<\/b>,/s,
  );

  await follow(organiser, "The Highbury Whist Club");
  await panelOf(organiser, "Standings").getByText("Mr Knightley").waitFor();
  await panelOf(organiser, "Results").getByText(`Mr Knightley scored ${second[3]}`).waitFor();
  await assertUsable(organiser);
  await shot(organiser, "club");
  await organiser.getByLabel("To", { exact: true }).fill("2020-01-01");
  await organiser.getByText("No match has been played in that time.").waitFor();
  await press(organiser, "Change the link");
  await organiser.getByText("The old link no longer works").waitFor();
  const outsider = await cluster.visitor(t, { at: "about:blank" });
  outsider.excused = /404/;
  await outsider.goto(link);
  await outsider.getByText("There is no such tournament").waitFor();
});

test("a knock-out has a bracket on a phone, and a member opens a table for the club", async (t) => {
  const anne = await memberWithPage(cluster, t, "Anne Elliot", SMALL_PHONE);
  const others = [];
  for (const name of ["Frederick", "Lady Russell", "Mrs Clay", "Admiral Croft of Kellynch Hall, Somerset"])
    others.push(await member(cluster, name));
  const club = await others[0].call("/v1/clubs", { name: "Bath", open: true });
  const { page } = anne;
  await visit(anne, `/#/clubs/${club.id}`);
  await press(page, "Join the club");
  await page.getByLabel("Open a table of").selectOption("cassino");
  await press(page, "Open a private table");
  await page.waitForURL(/#\/rooms\//);
  await visit(anne, `/#/clubs/${club.id}`);
  await panelOf(page, "Tables").getByRole("link", { name: "Go to it" }).waitFor();
  assert.equal((await others[0].call(`/v1/clubs/${club.id}/rooms`)).items.length, 1);
  await assertUsable(page);
  await shot(page, "club-phone");

  await visit(anne, "/#/tournaments/new");
  await press(page, "Knock-out");
  await page.getByLabel("Game", { exact: true }).selectOption("cassino");
  await page.getByLabel("Time for a turn").selectOption("300");
  await page.getByLabel("Between rounds").selectOption("300");
  await page.getByLabel("It starts").selectOption("weekly");
  await page.getByLabel("The first time").fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 16));
  await assertUsable(page);
  await shot(page, "form-phone");
  await press(page, "Make it, and get its link");
  await page.getByText("Held weekly by Anne Elliot").waitFor();
  const path = `/v1/tournaments/${page.url().split("/").at(-1)}`;
  for (const { call } of [...others, await member(cluster, "Mary")]) await call(`${path}/entries/me`, {}, "PUT");
  await page.getByText("5 players.").waitFor();
  await press(page, "Start");
  await press(page.locator("dialog"), "Start");
  await page.locator(".bracket a.tie").waitFor();
  assert.deepEqual(await page.locator(".bracket h3").allTextContents(), ["Quarter-finals", "Semi-finals", "Final"]);
  assert.equal(await page.locator(".bracket .won").count(), 3);
  await page.getByText("The next date is open for entries").waitFor();
  await assertUsable(page);
  await shot(page, "bracket");
  await press(page, "Cancel the tournament");
  await press(page.locator("dialog"), "Cancel the tournament");
  await page.locator(".own-part").getByText("Every fee has been returned.").waitFor();
});

test("an entry that is made with the ledger away is not called a failure, and goes through", async (t) => {
  const organiser = await member(cluster, "Mrs Norris");
  const terms = {
    name: "The Parsonage",
    game: "vingt-un",
    seats: 2,
    options: { deals: 1 },
    format: "swiss",
    rounds: 1,
  };
  const path = `/v1/tournaments/${(await organiser.call("/v1/tournaments", { ...terms, entry_fee: 10 })).id}`;
  await organiser.call(`${path}/entries/me`, {}, "PUT");
  const entrant = await memberWithPage(cluster, t, "Dr Grant", PHONE);
  const { page } = entrant;
  page.excused = /status of 503/;
  await visit(entrant, path.replace("/v1", "/#"));
  await page.locator(".masthead .amount", { hasText: "5,000" }).waitFor();
  await cluster.withoutTheLedger(async () => {
    await press(page, "Enter for 10 fish");
    await page.getByText("Your entry is not confirmed, but may yet go through.").waitFor();
  });
  await page.getByText("You have entered.").waitFor();
  assert.equal((await ask(page, "/v1/me")).balance, 4990);

  // A game for counters keeps them at its table, and has no score for the card.
  await organiser.call(`${path}/start`, {});
  await page.locator(".plate .amount").first().waitFor();
  await Promise.all([playOn(organiser.call, await roomOf(page), preferring("stand")), play(page, "vingt-un")]);
  await follow(page.locator(".sheet"), "Standings");
  await page
    .locator(".own-part")
    .getByText(/You came \d/)
    .waitFor();
  await press(page.locator(".ranking"), "Mrs Norris");
  assert.match(await page.locator(".score-card tbody a").textContent(), /^(Won|Lost|Drawn)$/);
});
