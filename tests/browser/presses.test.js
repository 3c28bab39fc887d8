// A second press never becomes a different move, and presses that are meant are not held up.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { ask, Cluster, DESKTOP, eventually, PHONE, roomOf } from "./cluster.js";
import { Hand } from "./hand.js";
import { Party, whistCall } from "./party.js";
import { press, takeTurn, wanted, whatNext } from "./player.js";

const cluster = new Cluster();
before(() => cluster.open());
after(() => cluster.close());

const GAPS_MS = [100, 400, 200, 330];
const HOUSE_TABLES = {
  cassino: { seats: 4, options: { target: 21 } },
  speculation: { seats: 3, options: { deals: 20 } },
  whist: { seats: 4 },
  cribbage: { seats: 2, options: { variant: "six_card" } },
  "vingt-un": { seats: 2, options: { deals: 20 } },
  commerce: { seats: 3, options: { deals: 20 } },
  quadrille: { seats: 4, options: { deals: 8 } },
  "modern-casino": { seats: 4, options: { target: 100 } },
  piquet: { seats: 2 },
  loo: { seats: 3, options: { deals: 20 } },
};
/** One guard serves every table. At these it remains only to show that the keyboard can play them. */
const BY_KEYS_ALONE = ["modern-casino", "piquet", "loo"];

async function visitor(t, means) {
  const page = await cluster.visitor(t, { device: means === "touch" ? PHONE : DESKTOP });
  await page.locator(".masthead .amount").waitFor();
  return [page, await Hand.on(page, means)];
}

async function againstTheHouse(page, game, terms = HOUSE_TABLES[game]) {
  const setup = { game, stake: 1, bots: terms.seats - 1, bot_level: "novice", turn_seconds: 3000, seed: "1", ...terms };
  const room = await ask(page, "/v1/rooms", setup);
  assert.ok(room.id, room.detail);
  await page.goto(`/#/rooms/${room.id}`);
  await page.locator(`.at-${game}`).waitFor();
}

/** All that a press could change at once. A move that is sent takes the turn's prompt away. */
const stateOf = (page) =>
  page.evaluate(() => ({
    address: location.hash,
    seq: document.querySelector(".room").dataset.seq,
    yours: Boolean(document.querySelector(".prompt.yours")),
    sheet: document.querySelector("#sheet-title")?.textContent,
    chosen: document.querySelectorAll('.felt :is([aria-pressed="true"], :checked), dialog[open]').length,
    price: document.querySelector(".stepper input")?.value,
  }));

/** Presses again where the last press was, once the table has put something else there. Says if that was a control. */
async function assertDropped(page, hand, gapMs) {
  await wanted(page);
  const before = await stateOf(page);
  const hit = await hand.again(gapMs);
  assert.deepEqual(await stateOf(page), before, `a second press, by ${hand.means} after ${gapMs} ms, did something`);
  return hit;
}

/** Plays on through the API until a sheet is up. */
async function skipToSheet(page) {
  while ((await wanted(page)) === "turn") {
    const { id, turn, legal, seq } = await roomOf(page);
    await ask(page, `/v1/rooms/${id}/moves`, { turn, move: legal.find(({ type }) => type === "stand") ?? legal[0] });
    await page.locator(`.sheet, .room:not([data-seq="${seq}"]) .prompt.yours`).first().waitFor();
  }
}

for (const game of Object.keys(HOUSE_TABLES)) {
  for (const means of BY_KEYS_ALONE.includes(game) ? ["keys"] : ["mouse", "touch", "keys"]) {
    test(`at ${game}, a second press by ${means} on a move or on Next deal does nothing`, async (t) => {
      const [page, hand] = await visitor(t, means);
      await againstTheHouse(page, game);
      let [moves, deals, hits] = [0, 0, 0];
      // Some second press must land on a control, or there was nothing to guard against. Only at these games
      // is one sure to come under the pointer, but the keyboard's focus always goes to one.
      const mustHit = means === "keys" || ["speculation", "whist", "vingt-un", "commerce"].includes(game);
      while (moves < GAPS_MS.length || !deals || (mustHit && !hits)) {
        if (moves >= GAPS_MS.length && !deals) await skipToSheet(page);
        const next = await whatNext(page);
        assert.notEqual(next, "result", "the match ended before a second press had met a control");
        const { turn } = await roomOf(page);
        if (next === "deal") await hand.press(page.getByRole("button", { name: "Next deal" }));
        else await takeTurn(page, game, (control) => hand.press(control));
        hits += await assertDropped(page, hand, GAPS_MS[(next === "deal" ? deals++ : moves++) % GAPS_MS.length]);
        assert.equal((await roomOf(page)).turn, turn + (next === "turn"));
      }
    });
  }
}

test("honours are called once, and no card is played with them", async (t) => {
  const [page, hand] = await visitor(t, "keys");
  const { party, room } = await whistCall(cluster);
  await party.show(page, room.seat);
  await hand.press(page.getByRole("button", { name: /^Call/ }));
  assert.ok(await assertDropped(page, hand, 200));
  await page
    .locator(".account")
    .getByText(/^You call for honours/)
    .waitFor();
  assert.equal((await party.seenBy(room.seat)).turn, room.turn + 1);
});

test("Enter that is held down makes one move", async (t) => {
  const [page, hand] = await visitor(t, "keys");
  await againstTheHouse(page, "whist");
  await whatNext(page);
  await hand.press(page.locator(".near .card.playable").first());
  await wanted(page);
  const before = await stateOf(page);
  await hand.again(2000, { held: true });
  assert.deepEqual(await stateOf(page), before);
});

test("a press that was meant for a turn which has just gone is dropped", async (t) => {
  const [page, hand] = await visitor(t, "mouse");
  await againstTheHouse(page, "whist");
  await whatNext(page);
  const { id, turn, legal, seq } = await roomOf(page);
  const reached = Date.now();
  await ask(page, `/v1/rooms/${id}/moves`, { turn, move: legal[0] });
  await page.locator(`.room:not([data-seq="${seq}"]) .prompt.yours`).waitFor();
  const before = await stateOf(page);
  await hand.press(page.locator(".near .card.playable").first(), reached + 100);
  assert.deepEqual(await stateOf(page), before);
});

test("quick presses that are meant all count", async (t) => {
  const [page, hand] = await visitor(t, "touch");
  const button = (name) => page.getByRole("button", { name });
  const auction = await Party.sitDown(cluster, { game: "speculation", seats: 9, stake: 10 });
  const bidder = await auction.playUntil(({ legal }) => legal.some(({ type }) => type === "bid"));
  await auction.show(page, bidder.seat);
  const place = await button(/^1 more/).boundingBox();
  await hand.press(button(/^1 more/));
  for (let presses = 1; presses < 10; presses++) await hand.again(100);
  assert.equal(Number((await stateOf(page)).price), bidder.view.amount.min + 10);
  assert.deepEqual(await button(/^1 more/).boundingBox(), place);

  await againstTheHouse(page, "cribbage");
  await whatNext(page);
  await takeTurn(page, "cribbage", (control) => hand.press(control, hand.at + 100));
  await wanted(page);
  // The next move begins a third of a second after the table has offered it, and half a second after the last.
  hand.at = Math.max(hand.at + 400, Date.now() + 230);
  await takeTurn(page, "cribbage", (control) => hand.press(control, hand.at + 100));
  await eventually("both moves are made", async () => (await roomOf(page)).turn === 2);
});

test("on a phone, the switches, the hint and the hand stay where they are from turn to turn", async (t) => {
  const [page] = await visitor(t, "touch");
  const party = await Party.sitDown(cluster, { game: "speculation", seats: 4, practice: true });
  const room = await party.playUntil(({ legal }) => legal.some(({ type }) => type === "bid"));
  await party.show(page, room.seat);
  const places = () =>
    page
      .locator(".auto-moves label, .hint, .actions, .near")
      .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
  const before = await places();
  await press(page, "Pass");
  await page.getByText(/^Waiting for/).waitFor();
  assert.equal(before.length, 5);
  assert.deepEqual(await places(), before);
});
