// Each game, played to its end by clicks against the house.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { ask, assertUsable, Cluster, DESKTOP, eventually, PHONE, roomOf } from "./cluster.js";
import { caller, playerAt, playOn, preferring } from "./matches.js";
import { follow, play, press, sitDown } from "./player.js";

const cluster = new Cluster();
before(() => cluster.open());
after(() => cluster.close());

const NOVICES = { "The house plays": "novice" };
const BOTH = [PHONE, DESKTOP];
const pegged =
  (points) =>
  ({ view, scores }) =>
    view.phase === "discard" && Math.max(...scores) >= points;

/** The game, its devices and its form's fields. A long match is played through the API until the fourth holds. */
const MATCHES = [
  ["cassino", [DESKTOP], { Seats: "4", "Points to win": 2 }],
  ["speculation", [PHONE], { Seats: "9", Deals: 3 }],
  ["whist", [DESKTOP], { Variant: "short", rubber: false }],
  ["whist", BOTH, { Variant: "tricks", Trumps: "H" }],
  ["cribbage", [DESKTOP], {}],
  ["cribbage", BOTH, { Seats: "3" }, pegged(90)],
  ["cribbage", BOTH, { Seats: "4" }, pegged(90)],
  ["vingt-un", [PHONE], { Seats: "8", Deals: 6 }],
  // Most deals end before the turn comes round, so the player must be eldest once to be sure of a move.
  ["commerce", [PHONE], { Seats: "12", Deals: 12 }],
  ["quadrille", [PHONE], { Deals: 1 }],
  ["modern-casino", BOTH, { Seats: "3", "Points to win": 1 }],
  ["modern-casino", BOTH, { Seats: "4", Variant: "royal", "Points to win": 1 }],
  ["piquet", BOTH, {}, ({ view, scores }) => view.phase === "exchange" && Math.max(...scores) >= 50],
  ["piquet", BOTH, { Variant: "rubicon" }, ({ deals }) => deals === 5],
  ["loo", BOTH, { Seats: "5", Deals: 3 }],
];

const NONSENSE = /undefined|NaN|null|\[object/;
const number = (text) => Number(text.replace("−", "-").replace(/[^\d-]/g, ""));
const sum = (texts) => texts.reduce((total, text) => total + number(text), 0);

/** Sits down by the form. A match that ends before it is `late` is followed by one that is clicked from its start. */
async function begin(page, game, fields, late) {
  await sitDown(page, game, "house", { ...fields, ...NOVICES });
  if (!late) return;
  const [call, room, address] = [await playerAt(cluster, page), await roomOf(page), page.url()];
  await page.goto("about:blank");
  const { status } = await playOn(call, room, (room) => !late(room) && preferring()(room));
  await (status === "playing" ? page.goto(address) : begin(page, game, fields));
}

async function assertSheetAgreesWithStatement(page) {
  const { id, status, net, seat } = await roomOf(page);
  const won = net[seat];
  assert.equal(status, "finished");
  assert.equal(
    await page.locator("#sheet-title").textContent(),
    won === 0 ? "You come out even" : `You ${won > 0 ? "win" : "lose"} ${Math.abs(won).toLocaleString("en-GB")} fish`,
  );
  const lastDeal = sum(await page.locator(".reckoning .own .lines li > :last-child").allTextContents());
  const { last_deal } = await eventually("the fish are home", async () => {
    const room = await roomOf(page);
    return room.settlement === "settled" && (await ask(page, "/v1/me")).held === 0 && room;
  });
  assert.equal(lastDeal, last_deal.won[seat]);
  const balance =
    5000 + sum((await ask(page, "/v1/me/statement?limit=200")).items.flatMap((it) => (it.room ? `${it.amount}` : [])));
  await page.locator(".masthead .amount", { hasText: balance.toLocaleString("en-GB") }).waitFor();

  await page.goto("/#/account");
  await page.getByLabel("Lines of the statement").waitFor();
  assert.equal(sum(await page.locator(`tr:has(a[href$="${id}"]) td:nth-child(3)`).allTextContents()), won);
  await page.goBack();
}

async function assertReplays(page) {
  await follow(page, "Replay and review");
  // The seeded build shuffles every room under one name, and the page must not be fooled by that.
  await page.locator(".proof", { hasText: /does not check out.*another table/ }).waitFor();
  // A first deal that ended as it was dealt is pictured as the table saw it, so go on to where somebody is to act.
  while (!(await page.locator(".seat.acting").count())) await page.getByLabel("Place in the match").press("ArrowRight");
  assert.equal(await page.locator(".holding .card.back").count(), 0, "every hand is face up");
  await page.getByLabel("Place in the match").press("End");
  await page.getByText(/^Move (\d+) of \1$/).waitFor();
  // The last few places are pictures of the deal's ending, which have no hands.
  for (let back = 0; back < 3; back++) await page.getByLabel("Place in the match").press("ArrowLeft");
  assert.doesNotMatch(await page.locator(".room").textContent(), NONSENSE);
}

test("every game of the catalogue is played here", async () => {
  const { items } = await caller(cluster)("/v1/games");
  assert.deepEqual(new Set(MATCHES.map(([game]) => game)), new Set(items.map(({ id }) => id)));
});

for (const [game, devices, fields, late] of MATCHES) {
  for (const device of devices) {
    // The second device draws the same elements, so it is spared the slowest checks.
    const thorough = device === devices[0];
    const form = [game, fields.Variant, fields.Seats && `for ${fields.Seats}`].filter(Boolean).join(" ");
    test(`${form} is played to its end on a ${device === PHONE ? "phone" : "desktop"}, and agrees with the statement`, async (t) => {
      const page = await cluster.visitor(t, { device, at: "about:blank" });
      await begin(page, game, fields, late);
      const met = new Set();
      await play(page, game, async (moment) => {
        if (met.has(moment)) return;
        met.add(moment);
        if (moment === "turn") assert.equal(await page.locator(".side .tips p").count(), 3);
        if (thorough) await assertUsable(page);
      });
      assert.ok(met.has("turn"), "the player never had a turn");
      assert.doesNotMatch(await page.locator(".room").textContent(), NONSENSE);
      await assertSheetAgreesWithStatement(page);
      if (thorough) await assertReplays(page);
    });
  }
}

test("the form offers only the levels and options that the game has, at its seats and in its variant", async (t) => {
  const page = await cluster.visitor(t, { at: "/#/games/whist" });
  const choices = (label) =>
    page
      .getByLabel(label, { exact: true })
      .locator("option")
      .evaluateAll((all) => all.map(({ value }) => value));
  const shown = (...labels) => Promise.all(labels.map((label) => page.locator("form").getByLabel(label).isVisible()));
  await page.locator(".tabs").waitFor();
  assert.deepEqual(await choices("The house plays"), ["novice", "steady", "sharp"]);
  assert.deepEqual(await shown("rubber", "Deals", "Trumps"), [true, false, false]);
  await page.getByLabel("Variant").selectOption("tricks");
  assert.deepEqual(await shown("rubber", "Deals", "Trumps"), [false, true, true]);
  // The other variants refuse what was chosen for this one.
  await page.getByLabel("Trumps").selectOption("S");
  await page.getByLabel("Variant").selectOption("short");
  await press(page, "Deal");
  await page.waitForURL(/#\/rooms\//);
  assert.equal((await roomOf(page)).options.variant, "short");

  await sitDown(page, "cribbage", "house", { Variant: "six_card", Seats: "3" });
  assert.deepEqual((await roomOf(page)).options, { variant: "five_card" });

  await page.goto("/#/games/vingt-un");
  await page.getByRole("heading", { level: 1, name: "Vingt-un" }).waitFor();
  assert.deepEqual(await choices("The house plays"), ["novice", "steady"]);
});

test("passing and turning can be left to the table", async (t) => {
  const page = await cluster.visitor(t);
  await sitDown(page, "speculation", "house", { Seats: "3", Deals: 6, ...NOVICES });
  await play(page, "speculation", (moment) => moment === "turn" && "stop");
  // The sheet of a deal that ends between the two clicks would cover the second switch.
  await page.locator(".auto-moves").evaluate((switches) => {
    for (const box of switches.querySelectorAll("input")) box.click();
  });
  await play(page, "speculation", async (moment) => {
    if (moment === "turn") assert.match(await page.locator(".prompt").textContent(), /Keep it/);
  });
  assert.equal((await roomOf(page)).status, "finished");
});
