// Each sheet of seeded matches, read from the page and held against the payments that the match made.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertUsable, Cluster } from "./cluster.js";
import { againstHouse, playerAt, playOn, preferring } from "./matches.js";

const cluster = new Cluster();
before(() => cluster.open());
after(() => cluster.close());

const NARROW = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const SIDEWAYS = { width: 667, height: 375 };

/** Bids `contract` whenever it may, names its longest suit, calls its own king or not, and always tries for the vole. */
const bidder = (contract, ownKing) => (room) => {
  const { legal, view } = room;
  const length = ({ trumps }) => view.hand.filter((card) => card[1] === trumps).length;
  const suits = (move) => 10 * Number(view.hand.includes(move.call) === ownKing) + length(move);
  if (view.phase === "naming") return legal.toSorted((a, b) => suits(b) - suits(a))[0];
  return legal.find((move) => contract && move.contract === contract) ?? preferring("pass", "vole")(room);
};

const MATCHES = {
  cassino: [
    [{ seats: 2, options: { target: 1 } }, preferring("capture")],
    [{ seats: 3, options: { target: 2 } }, preferring("trail")],
    [{ seats: 4, options: { target: 5 } }, preferring("capture")],
  ],
  speculation: [
    [{ seats: 9, options: { deals: 8 } }, preferring("bid", "sell")],
    [{ seats: 3, options: { deals: 1 }, seed: "ace 23" }, preferring()],
    [{ seats: 2, options: { deals: 8, variant: "austen" }, practice: true }, preferring("offer", "sell", "bid")],
  ],
  whist: [
    [{ seats: 4, options: { variant: "short" } }, preferring()],
    [{ seats: 4, options: { rubber: false } }, preferring("call")],
    [{ seats: 4, options: { variant: "tricks", deals: 2 } }, preferring()],
  ],
  cribbage: [
    [{ seats: 2 }, preferring()],
    [{ seats: 2, options: { variant: "six_card" } }, preferring()],
    [{ seats: 4 }, preferring()],
  ],
  "vingt-un": [
    [{ seats: 2, options: { deals: 30 } }, preferring("split", "stand")],
    [{ seats: 8, options: { deals: 16, ties_pay_dealer: true } }, preferring("split")],
    [{ seats: 2, options: { deals: 10 }, practice: true }, preferring("split", "draw")],
  ],
  commerce: [
    [{ seats: 12, options: { deals: 40 } }, preferring("stand")],
    [{ seats: 3, options: { deals: 6 }, practice: true }, preferring("buy", "pass")],
  ],
  quadrille: [
    [{ seats: 4, options: { deals: 5 } }, bidder("ask_leave", true)],
    [{ seats: 4, options: { deals: 4 }, seed: "friends" }, bidder("ask_leave", false)],
    [{ seats: 4, options: { deals: 9 }, practice: true }, bidder("vole")],
    [{ seats: 4, options: { deals: 1 }, seed: "vole 8" }, bidder("ask_leave", false)],
    [{ seats: 4, options: { deals: 2 } }, bidder("sans_prendre")],
  ],
  "modern-casino": [
    [{ seats: 2, options: { target: 8, sweeps: false } }, preferring("trail")],
    [{ seats: 4, options: { target: 12, variant: "royal" }, practice: true }, preferring("build", "capture")],
  ],
  piquet: [
    [{ seats: 2 }, preferring()],
    [{ seats: 2, options: { variant: "rubicon" }, practice: true }, preferring()],
  ],
  loo: [
    [{ seats: 7, options: { deals: 16 } }, preferring("stay")],
    [{ seats: 3, options: { deals: 12 }, practice: true }, preferring("pass")],
  ],
};

const paidFor = (deal, reason) => deal.paid.filter((payment) => payment.reason === reason);
const level = ({ hands, winner }) =>
  hands.filter(
    ({ worth }) => `${worth.kind}${worth.value}` === `${hands[winner].worth.kind}${hands[winner].worth.value}`,
  );

/** Words that a sheet has exactly when its deal is of that kind. The matches must hold one of each kind. */
const SAYS = {
  cassino: [[/is a lurch/, (deal) => paidFor(deal, "lurch").length]],
  speculation: [
    [/Trumps bought.*/, (deal) => paidFor(deal, "card_sale").length],
    [/An ace wins for the dealer/, (deal) => deal.turn_up[0] === "A"],
  ],
  whist: [
    [/For the rubber itself/, (deal) => paidFor(deal, "rubber").length],
    [
      /with fewer tricks at the end|Neither side has more/,
      (deal) => deal.sides.every((it) => it.trick_points === it.tricks),
    ],
    [/Honours held by/, (deal) => deal.sides.some(({ honours }) => honours.length > 2)],
  ],
  cribbage: [[/The game, paid to/, (deal) => paidFor(deal, "stake").length]],
  "vingt-un": [
    [/A natural, paid to/, (deal) => paidFor(deal, "natural").length],
    [
      /(first|second) hand’s \d+/i,
      (deal) =>
        deal.contests.some(
          ({ seat, stakes }) => stakes && deal.hands[seat].length + deal.hands[deal.dealer].length > 2,
        ),
    ],
    [/, a tie/, (deal) => paidFor(deal, "tie").length],
    [/, double/, (deal) => paidFor(deal, "vingt_un").length],
  ],
  commerce: [
    [/tie\. The pool is never divided/, (deal) => level(deal).length > 1],
    [/Cards bought/, (deal) => paidFor(deal, "purchase").length],
    [/A banker who loses/, (deal) => paidFor(deal, "forfeit").length],
  ],
  quadrille: [
    [/in the pool for the next deal/, (deal) => deal.potAfter > 0],
    [/all four share/, (deal) => paidFor(deal, "pool_share").length],
    [/The defenders take \d+/, (deal) => paidFor(deal, "codille").length],
    [/they take none of it/, (deal) => deal.outcome === "codille" && !paidFor(deal, "codille").length],
    [/a beast of/, (deal) => paidFor(deal, "beast").length],
    [/own hand, and so played alone/, (deal) => deal.call && deal.friend === null],
    [/friend/, (deal) => deal.friend !== null],
    [/sans prendre/i, (deal) => deal.contract === "sans_prendre"],
    [/miss(es)? the vole/, (deal) => deal.vole_tried && deal.side_tricks < 10],
    [/bid the vole/, (deal) => deal.contract === "vole"],
  ],
  "modern-casino": [[/is a lurch/, (deal) => paidFor(deal, "lurch").length]],
  piquet: [
    [/is lurched/, (deal) => paidFor(deal, "lurch").length],
    [/a hundred that pays/, (deal) => paidFor(deal, "partie").length],
    [/Nobody scores for/, (deal) => deal.contests.some(({ winner }) => winner === null)],
    [/A (capot|pique|repique) is/, (deal) => deal.awards.some(({ cause }) => /capot|pique/.test(cause))],
  ],
  loo: [
    [/The loo, put in the pool/, (deal) => deal.looed.length],
    [/in the pool for the next deal/, (deal) => deal.potAfter > 0],
    [/A flush wins/, (deal) => paidFor(deal, "flush").length],
    [/unopposed/, (deal) => paidFor(deal, "pool").length],
    [/each trick was worth/, (deal) => paidFor(deal, "trick").length],
  ],
};

/** Each deal, with the payments that were announced while it was played. */
function dealsOf(steps) {
  const deals = [];
  let [paid, pot] = [[], 0];
  for (const event of steps.flatMap(({ events }) => events)) {
    if (event.type === "paid") {
      paid.push(event);
      pot += event.amount * (Number(event.to === null) - Number(event.from === null));
    }
    if (event.type !== "deal_ended") continue;
    deals.push({ ...event.last_deal, paid, potAfter: pot });
    paid = [];
  }
  return deals;
}

/** Runs in the page. Draws every deal's sheet with the table's own code, and reads each back, and then the result's. */
async function readSheets({ room, deals }) {
  const [{ render }, { loadGame }, { sceneOf }, { dealExplained }] = await Promise.all(
    ["dom", "table/registry", "table/scene", "table/sheets"].map((name) => import(`/js/${name}.js`)),
  );
  const game = await loadGame(room.game);
  const all = (within, selector) => [...within.querySelectorAll(selector)];
  const number = (cell) => Number(cell.textContent.replace("−", "-").replace(/[^\d-]/g, ""));
  const figures = (row) => all(row, "td.number").map(number);
  const read = (sheet) => ({
    text: sheet.textContent,
    accounts: all(sheet, ".reckoning > li").map((account) => ({
      seat: Number(account.dataset.seat),
      total: number(account.querySelector(".total")),
      lines: all(account, ".lines li > :last-child").map(number),
    })),
    tallies: all(sheet, ".tally").map((it) => ({ rows: all(it, "tbody tr").map(figures), total: figures(it.tFoot) })),
    standings: all(sheet, ".standings tbody tr").map(figures),
  });
  const sheets = deals.map((deal) => {
    const { title, body } = dealExplained(game, deal, sceneOf(room, room.view));
    const sheet = document.createElement("div");
    render(sheet, [title, body]);
    return read(sheet);
  });
  return { sheets, result: read(document.querySelector(".result .sheet")) };
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function assertAddsUp({ text, accounts, tallies }, deal, room) {
  assert.equal(accounts.length, deal.paid.length || room.game === "vingt-un" ? room.seats : 0, text);
  for (const { seat, total, lines } of accounts) {
    const paid = (end) => sum(deal.paid.filter((payment) => payment[end] === seat).map(({ amount }) => amount));
    const [gains, losses] = [1, -1].map((sign) => sum(lines.map((line) => Math.max(0, sign * line))));
    assert.deepEqual([gains, losses, total], [paid("to"), paid("from"), paid("to") - paid("from")], text);
  }
  for (const { rows, total } of tallies) {
    assert.deepEqual(
      total.map((_, column) => sum(rows.map((row) => row[column]))),
      total,
      text,
    );
    assert.ok(rows[0].every((figure) => figure >= 0) || total.length === 1, text);
  }
  if (room.game === "whist" && room.options.variant !== "tricks" && deal.paid.length)
    assert.equal(tallies[1].total[0] * room.stake, deal.paid[0].amount);
  assert.doesNotMatch(text, /undefined|NaN|null|false|\[object|\w_\w|\b1 (point|trick|stake|deal|counter)s/);
  if (room.practice) assert.doesNotMatch(text, /fish/i);
}

for (const [game, matches] of Object.entries(MATCHES)) {
  test(`every sheet of ${game} adds up to its payments, and says only what is so`, async (t) => {
    const [met, early] = [new Set(), []];
    const page = await cluster.visitor(t, { device: NARROW, at: "/#/leaders" });
    const call = await playerAt(cluster, page);
    for (const [index, [terms, choose]] of matches.entries()) {
      await page.setViewportSize(index % 2 ? SIDEWAYS : NARROW.viewport);
      const room = await playOn(call, await againstHouse(call, { game, ...terms }), choose);
      const deals = dealsOf(await call(`/v1/rooms/${room.id}/record/steps`));
      await page.goto(`/#/rooms/${room.id}`);
      await page.locator(".result .sheet").waitFor();
      const { sheets, result } = await page.evaluate(readSheets, { room, deals });

      assert.equal(sheets.length, room.deals);
      for (const [number, sheet] of sheets.entries()) {
        assertAddsUp(sheet, deals[number], room);
        for (const [words, holds] of SAYS[game]) {
          assert.equal(words.test(sheet.text), Boolean(holds(deals[number])), `${words} in: ${sheet.text}`);
          if (holds(deals[number])) met.add(words);
        }
      }
      const totals = sheets.flatMap(({ accounts }) => accounts);
      const nets = room.net.map((_, seat) => sum(totals.filter((it) => it.seat === seat).map(({ total }) => total)));
      assert.deepEqual(nets, room.net);

      assertAddsUp(result, deals.at(-1), room);
      assert.deepEqual(
        result.standings.map((row) => row.at(-1)),
        room.net.toSorted((a, b) => b - a),
      );
      for (const row of result.standings.filter(({ length }) => length > 1)) assert.equal(row[0] + row[1], row[2]);
      early.push(room.deals < room.options.deals);
      assert.equal(/The match ends after \d+ deals? of \d+\. .* left at the table/.test(result.text), early.at(-1));
      await assertUsable(page);
      const overflow = await page.locator(".sheet > .body").evaluate((body) => body.scrollWidth - body.clientWidth);
      assert.equal(overflow, 0, "the sheet scrolls sideways");
      await page.goto("/#/leaders");
      await page.locator(".room").waitFor({ state: "detached" });
    }
    // The matches were chosen for the endings that the usual seed gives them.
    if (process.env.TEST_SEED) return;
    assert.deepEqual(
      SAYS[game].map(([words]) => words).filter((words) => !met.has(words)),
      [],
      "never met",
    );
    if (game === "quadrille") assert.ok(early.includes(true), "no match ended early");
  });
}

test("a deal of Commerce that ends before the player's turn says so", async (t) => {
  const page = await cluster.visitor(t);
  const call = await playerAt(cluster, page);
  const met = new Set();
  for (let seed = 0; met.size < 2; seed++) {
    assert.ok(seed < 30, "every deal went the same way");
    const terms = { game: "commerce", seats: 12, options: { deals: 1 }, seed: `seed ${seed}` };
    let hadTurn = false;
    const room = await playOn(call, await againstHouse(call, terms), (room) => {
      hadTurn ||= room.view.phase !== "give";
      return preferring("stand")(room);
    });
    if (met.has(hadTurn)) continue;
    met.add(hadTurn);
    await page.goto(`/#/rooms/${room.id}`);
    await page.reload();
    assert.equal(/stood before your turn came/.test(await page.locator(".result .sheet").textContent()), !hadTurn);
  }
});

test("a match that is called off says what it cost", async (t) => {
  const page = await cluster.visitor(t, { device: NARROW });
  const call = await playerAt(cluster, page);
  const opened = await againstHouse(call, { game: "quadrille", seats: 4 });
  await playOn(call, opened, (room) => room.deals === 0 && bidder("vole")(room));
  await cluster.operate("POST", `/rooms/${opened.id}/void`, { reason: "Sir Thomas is come home" });
  const { net, seat } = await call(`/v1/rooms/${opened.id}`);
  await page.goto(`/#/rooms/${opened.id}`);
  await page.getByText(`You lost ${-net[seat]} fish. The finished deal stands`).waitFor();
  const shown = await page.locator(".standings td.number").allTextContents();
  assert.deepEqual(
    shown.map((text) => Number(text.replace("−", "-"))),
    net.toSorted((a, b) => b - a),
  );
  await assertUsable(page);
});
