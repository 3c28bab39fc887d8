// The daily deal: from the front page to the standings, and the next day to two replays compared.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { assertUsable, Cluster, roomOf, SMALL_PHONE } from "./cluster.js";
import { playOn, preferring } from "./matches.js";
import { member, memberWithPage, panelOf, visit } from "./people.js";
import { follow, hands, play, press, takeTurn, whatNext } from "./player.js";

const cluster = new Cluster();
before(() => cluster.open());
after(() => cluster.close());

const RIVAL = "<b>Mary</b> Crawford of Hill Street";
const turnTheDay = (step) => cluster.sql(readFileSync(new URL(`../days/${step}.sql`, import.meta.url), "utf8"));
const tile = (page, game) => page.getByRole("link", { name: new RegExp(`^Today’s ${game}`) });

async function check(page, name) {
  await assertUsable(page);
  if (process.env.PICTURES)
    await page.screenshot({ path: `${process.env.PICTURES}/daily-${name}.png`, fullPage: true });
}

test("a try is played on a phone over two visits, ranked, and after the day compared with another", async (t) => {
  turnTheDay("hold");
  const rival = await member(cluster, RIVAL);
  const theirs = await playOn(rival.call, await rival.call("/v1/daily/cassino", {}), preferring("trail"));

  const guest = await cluster.visitor(t);
  await tile(guest, "Cassino").filter({ hasText: RIVAL }).waitFor();
  await check(guest, "lobby-guest");
  await tile(guest, "Cassino").click();
  await guest.getByRole("link", { name: "Make an account" }).waitFor();

  const fanny = await memberWithPage(cluster, t, "Fanny Price", SMALL_PHONE);
  const { page } = fanny;
  await visit(fanny);
  await tile(page, "Cassino").click();
  await page.getByRole("button", { name: "Play today’s deal" }).waitFor();
  await check(page, "before");
  await page.getByRole("button", { name: "Play today’s deal" }).dblclick();
  assert.equal(await whatNext(page), "turn");
  assert.equal(await page.getByRole("button", { name: /^(Hint|Leave|Pause)$/ }).count(), 0);
  assert.equal(await page.locator(".plate .amount").count(), 0);
  await check(page, "table");
  await takeTurn(page, "cassino");
  const { id } = await roomOf(page);
  await follow(page, "Finish later");
  await page.getByText("You have 1 day to finish it.").waitFor();
  await tile(page, "Cassino").filter({ hasText: "Go on playing" }).waitFor();
  await check(page, "lobby");

  await tile(page, "Cassino").click();
  await press(page, "Go on playing");
  if ((await whatNext(page)) === "meanwhile") await press(page, "To the table");
  await whatNext(page);
  assert.deepEqual(...(await hands(page)));
  await play(page, "cassino");
  const { daily, ...room } = await roomOf(page);
  assert.ok(room.id === id && daily.result > theirs.daily.result, `${daily.result} against ${theirs.daily.result}`);
  await page
    .getByRole("heading", { name: new RegExp(`^You finish ${Math.abs(daily.result)} points? (ahead|behind)`) })
    .waitFor();
  await check(page, "result");
  await follow(page, "Standings");
  await page.getByText("1st of 2").waitFor();
  const rows = panelOf(page, "Standings").locator("tbody tr");
  assert.deepEqual(await rows.locator("bdi").allInnerTexts(), ["Fanny Price", RIVAL]);
  assert.equal(await page.getByRole("link", { name: /^Replay/ }).count(), 0);
  await check(page, "standings");

  page.excused = /409/;
  await page.goto(`/#/replays/${id}`);
  await page.getByText("the replay waits until the day is over").waitFor();

  await Promise.all([page, guest].map((each) => each.goto("about:blank")));
  turnTheDay("end");
  await cluster.stop();
  await cluster.start();
  await visit(fanny, "/#/daily/cassino");
  await page.getByRole("button", { name: "Play today’s deal" }).waitFor();
  await follow(page, "The day before");
  await page.getByText("Cassino, 9 May 1814").waitFor();
  await check(page, "past");
  await follow(page, `Replay: ${RIVAL}`);
  await page.locator(".proof", { hasText: /The shuffle checks out.*that this browser saw that day/ }).waitFor();

  const [ours, others] = await Promise.all([id, theirs.id].map((room) => fanny.call(`/v1/rooms/${room}/record`)));
  const parting = ours.moves.findIndex((move, index) => JSON.stringify(move) !== JSON.stringify(others.moves[index]));
  await press(page, `Deal 1, move ${parting + 1}`);
  await page.getByText(`Move ${parting} of`).waitFor();
  assert.match(
    await page.locator(".comparison li").first().innerText(),
    /Hill Street trails.*Fanny Price (trails|takes)/s,
  );
  await check(page, "compared");
  await follow(page, "See that way played");
  await page.getByText(`Move ${parting + 1} of`).waitFor();
  assert.ok(page.url().includes(`#/replays/${id}`));

  // A browser that was promised another secret says so.
  await guest.goto("/");
  await guest.evaluate(() => localStorage.setItem("mansfield.days", `1814-05-09 ${"0".repeat(64)}`));
  await guest.goto(`/#/replays/${id}?with=${theirs.id}`);
  await guest.getByText("The secret is not the one that the server committed to.").waitFor();
  await guest.locator(".comparison li").first().waitFor();
  await check(guest, "desktop");
});
