// What the table teaches: hints, tips for a first game, reviews, and scores shown on their cards.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertUsable, Cluster, eventually, PHONE } from "./cluster.js";
import { againstHouse, playerAt, playOn, preferring, stranger } from "./matches.js";
import { play, press, takeStock, whatNext } from "./player.js";

const cluster = new Cluster();
before(() => cluster.open());
after(() => cluster.close());

const A_CARD = /(ace|two|three|four|five|six|seven|eight|nine|ten|knave|queen|king) of (spades|hearts|clubs|diamonds)/;

/** A visitor at a table of the house's, after `choose` has played as far as it will. */
async function seated(t, terms, choose = () => null, visit = {}) {
  const page = await cluster.visitor(t, visit);
  const call = await playerAt(cluster, page);
  const room = await playOn(call, await againstHouse(call, terms), choose);
  await page.goto(`/#/rooms/${room.id}`);
  while ((await whatNext(page)) === "deal") await press(page, "Next deal");
  return { page, call, room, path: `/v1/rooms/${room.id}` };
}

async function replayOf(t, terms, choose) {
  const { page, call, room, path } = await seated(t, terms, choose);
  const events = (await call(`${path}/record/steps`)).flatMap((step) => step.events);
  await page.goto(`/#/replays/${room.id}`);
  await page.locator(".transport").waitFor();
  return { page, room, events };
}

/** Runs in the page: what is ringed, and what is said, at each place of a replay. */
function everyPicture() {
  const slider = document.querySelector(".transport input");
  return Array.from({ length: Number(slider.max) + 1 }, (_, place) => {
    slider.value = place;
    slider.dispatchEvent(new Event("input"));
    const lit = [...document.querySelectorAll(".felt .card.lit")].map((card) => card.dataset.card).sort();
    return {
      lit: lit.join(" "),
      facts: document.querySelector(".facts").textContent,
      aloud: document.querySelector(".aloud")?.textContent,
    };
  });
}

/** Runs in the page. */
function standsAside() {
  const hint = document.querySelector("dialog[open]").getBoundingClientRect();
  const cards = [...document.querySelectorAll(".cloth .card")].map((card) => card.getBoundingClientRect());
  const apart = (card) =>
    card.bottom <= hint.top || card.top >= hint.bottom || card.right <= hint.left || card.left >= hint.right;
  return cards.every(apart) && hint.height > 100 && hint.bottom <= innerHeight && hint.right <= innerWidth;
}

test("a hint at Quadrille gives its reason in cards, leaves the cards in sight, and can be followed", async (t) => {
  const { page, call, room, path } = await seated(
    t,
    { game: "quadrille", seats: 4, practice: true, options: { deals: 1 } },
    undefined,
    {
      device: PHONE,
    },
  );
  assert.doesNotMatch(await page.locator(".felt").textContent(), /fish/i);
  await press(page, "Hint");
  const advice = await page.locator("dialog[open] .advice").textContent();
  assert.match(advice, /your best suit is \w+, which gives you \d+ trumps?, with (no matador|spadille|manille|basto)/);
  assert.match(advice, /\d counters?/);
  assert.doesNotMatch(advice, /fish/);
  for (const [width, height] of [
    [320, 568],
    [667, 375],
    [820, 1180],
    [1280, 800],
    [375, 667],
  ]) {
    await page.setViewportSize({ width, height });
    await eventually(`the hint is whole, and covers no card, at ${width} by ${height}`, () =>
      page.evaluate(standsAside),
    );
  }
  await assertUsable(page);

  const { moves } = await call(`${path}/advice`);
  await takeStock(page);
  await page.getByRole("button", { name: "Do it" }).first().click();
  await eventually("the move is made", async () => (await call(path)).turn === 1);
  const { seat } = await playOn(call, room, (room) => room.view.phase !== "play" && preferring("pass")(room));
  assert.match(
    (await call(`${path}/advice`)).moves[0].sentence.split(": ")[1],
    new RegExp(`${A_CARD.source}|trump|higher|last of`),
  );
  await playOn(call, room, preferring("pass"));
  const record = await call(`${path}/record`);
  assert.deepEqual(
    record.moves.find((move) => move.seat === seat),
    { seat, ...moves[0].move },
  );
});

test("a hint goes when its turn has been played elsewhere, and cannot be played on the next", async (t) => {
  const { page, call, room, path } = await seated(t, { game: "vingt-un", seats: 2, practice: true });
  await press(page, "Hint");
  const stale = await page.getByRole("button", { name: "Do it" }).first().elementHandle();
  await playOn(call, room, ({ turn }) => turn === room.turn && { type: "stand" });
  await page.locator("dialog[open]").waitFor({ state: "detached" });
  while ((await whatNext(page)) === "deal") await press(page, "Next deal");

  // A move that is sent takes the turn from the page at once.
  const stillMine = await stale.evaluate((button) => {
    button.click();
    return Boolean(document.querySelector(".prompt.yours"));
  });
  assert.deepEqual([stillMine, (await call(path)).turn], [true, room.turn + 1]);
});

test("a first game has tips, which stay away once put away, for that game alone", async (t) => {
  const { page, call } = await seated(t, { game: "whist", seats: 4 });
  const tip = () => page.locator(".guidance .tips").innerText();
  assert.match(await tip(), /^You and the player opposite are partners[^\n]*$/);
  await press(page, "Next tip");
  assert.match(await tip(), /^The highest trump takes the trick[^\n]*$/);
  await assertUsable(page);
  await press(page, "Put away");
  await page.locator(".guidance").waitFor({ state: "detached" });
  await page.reload();
  await whatNext(page);
  assert.equal(await page.locator(".guidance").count(), 0);

  const games = (await call("/v1/games")).items.map(({ id }) => id);
  const guided = await page.evaluate(async (games) => {
    const { guidance } = await import("/js/table/guidance.js");
    return games.filter((game) => guidance(game, ["A tip"], () => {}));
  }, games);
  assert.deepEqual(
    guided,
    games.filter((game) => game !== "whist"),
  );
});

test("Cribbage's show rings the cards of each fifteen, pair and run, and its sheet pictures them", async (t) => {
  const { page, room, events } = await replayOf(t, { game: "cribbage", seats: 2 }, preferring());
  const items = events.flatMap((event) => (event.type === "counted" ? event.show.items : []));
  assert.ok(items.some(({ kind }) => kind === "fifteen"));
  const counted = (await page.evaluate(everyPicture)).filter(({ aloud }) => aloud).map(({ lit }) => lit);
  let place = 0;
  for (const { cards } of items) {
    place = counted.indexOf(cards.toSorted().join(" "), place) + 1;
    assert.ok(place, `${cards} were never ringed by themselves`);
  }

  await page.getByLabel("Place in the match").evaluate((slider) => {
    slider.value = Math.floor(slider.max / 2);
    slider.dispatchEvent(new Event("input"));
  });
  const shown = Number(/Deal (\d+)/.exec(await page.locator(".facts li").first().textContent())[1]);
  await press(page, "Last deal");
  const pictured = await page
    .locator("dialog .items li")
    .evaluateAll((all) => all.map((it) => it.querySelectorAll(".card").length));
  const deals = events.filter(({ type }) => type === "deal_ended").map(({ last_deal }) => last_deal);
  const sizes = deals
    .slice(shown - 2, shown)
    .map(({ shows }) => `${shows.flatMap((show) => show.items.map(({ cards }) => cards.length))}`);
  assert.ok(pictured.length && sizes.includes(`${pictured}`), `${pictured} in deal ${shown} of ${room.deals}`);
  await assertUsable(page);
});

test("a deal that a natural ends is shown in the replay", async (t) => {
  const { page, events } = await replayOf(
    t,
    { game: "vingt-un", seats: 8, options: { deals: 8 } },
    preferring("stand"),
  );
  const naturals = events.filter((event) => event.last_deal?.naturals.length).map((event) => event.last_deal);
  assert.ok(naturals.length);
  const pictures = await page.evaluate(everyPicture);
  for (const { deal, hands, naturals: seats } of naturals) {
    const cards = seats.flatMap((seat) => hands[seat][0].cards).sort();
    assert.ok(pictures.some(({ facts, lit }) => facts.startsWith(`Deal ${deal + 1} of`) && lit === cards.join(" ")));
  }
});

test("a deal that a natural ends is shown at the table, with the player's own cards", async (t) => {
  const { page } = await seated(t, { game: "vingt-un", seats: 8, options: { deals: 40 } });
  const unplayed = page.locator(".sheet", { hasText: "has a natural" });
  await play(page, "vingt-un", async () => (await unplayed.count()) > 0 && "stop");
  assert.equal(await unplayed.locator(".own .card").count(), 2);
  const named = (cards) => cards.map((card) => card.getAttribute("aria-label"));
  const ringed = await unplayed.locator(".card.lit").evaluateAll(named);
  assert.ok(ringed.some((name) => name.startsWith("ace")));
  assert.deepEqual((await page.locator(".cloth .card.lit").evaluateAll(named)).sort(), ringed.sort());
});

test("calling one's own king is asked about first", async (t) => {
  const holdsKing = ({ view, legal }) => legal.find(({ call }) => view.hand.includes(call));
  const toNaming = (room) =>
    !holdsKing(room) && (room.legal.find((move) => move.contract === "ask_leave") ?? preferring("pass")(room));
  const { page, call, room, path } = await seated(t, { game: "quadrille", seats: 4, options: { deals: 20 } }, toNaming);
  await press(page, { S: "Spades", H: "Hearts", C: "Clubs", D: "Diamonds" }[holdsKing(room).trumps]);
  await takeStock(page);
  await page.locator(".centre .card", { hasText: "yours" }).last().click();
  await page.locator(".prompt", { hasText: /You hold the king of \w+ yourself/ }).waitFor();
  assert.equal((await call(path)).turn, room.turn);
  await press(page, "Call it, and play alone");
  const { view } = await eventually("the king is called", async () => {
    const now = await call(path);
    return now.view.call && now;
  });
  assert.ok(room.view.hand.includes(view.call));
});

test("Enter names the price at Speculation", async (t) => {
  const toBid = (room) => !room.legal.some(({ type }) => type === "bid") && preferring()(room);
  const { page, room } = await seated(t, { game: "speculation", seats: 4 }, toBid);
  const amount = room.view.amount.min + 1;
  const price = page.getByLabel(/^Price, from/);
  for (const typed of [room.view.amount.max + 1, amount]) {
    await price.fill(String(typed));
    await takeStock(page);
    await price.press("Enter");
  }
  await page.locator(".side").getByText(`You bid ${amount}.`).waitFor();
});

test("a crowded Cassino table offers just the captures that the server accepts", async (t) => {
  const page = await cluster.visitor(t);
  const [call, other] = [await playerAt(cluster, page), await stranger(cluster, "Mary")];
  const { id } = await call("/v1/rooms", { game: "cassino", seats: 2, stake: 1, turn_seconds: 300 });
  const path = `/v1/rooms/${id}`;
  await other(`${path}/seats`, {});
  const room = await eventually("the table is crowded", async () => {
    for (const player of [other, call]) {
      const now = await player(path);
      if (player === call && now.view?.legal_cut) return now;
      const trail = now.legal.findLast(({ type }) => type === "trail");
      if (trail) await player(`${path}/moves`, { turn: now.turn, move: trail });
    }
  });
  await page.goto(`/#/rooms/${id}`);
  await whatNext(page);
  const captures = room.legal.filter(({ take }) => take);
  const { card } = captures.toSorted((a, b) => b.take.length - a.take.length)[0];
  const pips = (code) => "A23456789TJQK".indexOf(code[0]) + 1;
  const lower = room.view.table.filter((code) => pips(code) < pips(card));
  const picks = Array.from({ length: 2 ** Math.min(lower.length, 12) }, (_, bits) =>
    lower.filter((_, place) => (bits >> place) & 1),
  );
  const judged = (moves) =>
    page.evaluate(async (moves) => {
      const { canTake } = await import("/js/games/cassino/captures.js");
      return moves.map(({ card, take }) => canTake(card, take));
    }, moves);
  assert.ok((await judged(captures)).every(Boolean), "a capture that the server lists is not offered");

  // Only picks with the right sum are hard to judge.
  const hard = picks.filter(
    (take) => take.length && take.reduce((sum, code) => sum + pips(code), 0) % pips(card) === 0,
  );
  const verdicts = await judged(hard.map((take) => ({ card, take })));
  const unsound = hard.filter((_, index) => !verdicts[index]).slice(-20);
  for (const take of unsound) {
    const { code } = await call(`${path}/moves`, { turn: room.turn, move: { type: "capture", card, take } });
    assert.equal(code, "bad_sum");
  }

  const touch = (code) => page.locator(`[data-card="${code}"]`).dispatchEvent("click");
  const pickOnly = async (take) => {
    const picked = await page.locator(".layout .picked").evaluateAll((cards) => cards.map((it) => it.dataset.card));
    for (const code of [...picked, ...take]) await touch(code);
  };
  await touch(card);
  await pickOnly(unsound[0]);
  assert.ok(await page.locator(".actions .gilt").isDisabled());
  const listed = captures.filter((move) => move.card === card).map(({ take }) => `${take.toSorted()}`);
  await pickOnly(hard.findLast((take, index) => verdicts[index] && !listed.includes(`${take.toSorted()}`)));
  await takeStock(page);
  await page.locator(".actions .gilt").click();
  await eventually("the capture is accepted", async () => (await call(path)).turn > room.turn);
});

test("a review says whose move each was", async (t) => {
  const page = await cluster.visitor(t);
  const call = await playerAt(cluster, page);
  const opened = await againstHouse(call, { game: "vingt-un", seats: 3, options: { deals: 30 }, practice: true });
  const room = await playOn(call, opened, preferring("draw"));
  await page.goto(`/#/replays/${room.id}`);
  const review = async () => {
    await press(page, "Review");
    await page.locator(".review li").first().waitFor();
    return page.locator(".review li p").allTextContents();
  };
  for (const line of await review())
    assert.match(line, /^Your move\. Choosing to draw on \d+ gave up [\d.]+ counters? on average/);
  const other = room.players.find(({ bot }) => bot);
  await page.getByLabel("Whose play").selectOption(String(other.seat));
  for (const line of await review()) {
    assert.ok(line.startsWith(`${other.name}’s move.`), line);
    assert.doesNotMatch(line.replace(/“.*”/, ""), /\byour?\b/i);
  }
});

test("a review does not lay the house's moves at the player's door", async (t) => {
  const page = await cluster.visitor(t);
  const call = await playerAt(cluster, page);
  const { id } = await againstHouse(call, { game: "speculation", seats: 4, options: { deals: 12 } });
  await call(`/v1/rooms/${id}/seats/me`, undefined, "DELETE");
  await eventually("the match is over", async () => (await call(`/v1/rooms/${id}`)).status === "finished");
  await page.goto(`/#/replays/${id}`);
  await press(page, "Review");
  await page.locator(".review li").first().waitFor();
  for (const line of await page.locator(".review li p").allTextContents())
    assert.match(line, /^The house was playing for you\. Choosing to/);
});
