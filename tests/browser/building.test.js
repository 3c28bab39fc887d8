// Building at modern Casino: the page offers just what the rules allow, and says why when they allow nothing.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { waysWith } from "../../gateway/web/public/js/games/modern-casino/moves.js";
import { assertUsable, Cluster, eventually, PHONE } from "./cluster.js";
import { preferring } from "./matches.js";
import { Party } from "./party.js";
import { CORNER, pickOnTable, press, takeStock } from "./player.js";

const cluster = new Cluster();
before(() => cluster.open());
after(() => cluster.close());

const sitDown = (seats, variant, seed) =>
  Party.sitDown(cluster, { game: "modern-casino", seats, options: { variant, target: 1 }, seed: `${seed}` });
const used = (move) => move.with ?? move.take ?? [];
const spelt = (move) => `${move.type} ${move.card} ${move.value ?? ""} ${used(move).toSorted()}`;
const openWays = ({ view, seat }, card, cards) => waysWith(view, seat, card, cards).filter(({ lacks }) => !lacks);
const things = ({ table, builds }) => [...table.map((card) => [card]), ...builds.map(({ cards }) => cards)];
const picksOf = (things) =>
  Array.from({ length: 2 ** things.length }, (_, bits) => things.filter((_, place) => (bits >> place) & 1).flat());
const pickInHand = (page, card) => page.locator(`.near [data-card="${card}"]`).click({ position: CORNER });
const offers = (page) => page.locator(".actions .gilt").allTextContents();

/** The first position that is `wanted`, at any of several tables. */
async function reach(wanted, choose, variant = "classic") {
  for (let seed = 0; seed < 20; seed++) {
    const party = await sitDown(2, variant, seed);
    const room = await party.playUntil(wanted, choose);
    if (room) return { party, room };
  }
  assert.fail("no table came to it");
}

test("over every pick of cards, the moves that are offered are exactly the server's", async () => {
  const kinds = new Set();
  for (let seed = 0; seed < 4 || kinds.size < 12; seed++) {
    assert.ok(seed < 20, `only these came: ${[...kinds]}`);
    const variant = seed % 2 ? "royal" : "classic";
    const party = await sitDown(2 + (seed % 3), variant, seed);
    const compare = (room) => {
      if (room.view.legal_cut || things(room.view).length > 10) return;
      const ways = room.view.hand.flatMap((card) =>
        picksOf(things(room.view)).flatMap((cards) => openWays(room, card, cards)),
      );
      assert.deepEqual(ways.map(({ move }) => spelt(move)).sort(), room.legal.map(spelt).sort());
      for (const { kind } of ways) kinds.add(`${variant} ${kind}`);
    };
    await party.playUntil(compare, (room) => preferring("build", room.turn % 3 ? "trail" : "capture")(room));
  }
});

test("each kind of pick is offered in its players' words, or refused with its reason", async (t) => {
  const page = await cluster.visitor(t, { at: "/#/leaders" });
  const build = (cards, value, owner = 1) => ({ cards, value, owner, multiple: cards.length > 2 });
  const [six, sixes, ownSix] = [build(["4S", "2H"], 6), build(["6S", "4S", "2H"], 6), build(["4S", "2H"], 6, 0)];
  const aces = [build(["AS", "AH"], 1, 0)];
  // The hand, of which the first is played; the loose cards and the builds, all picked but `left`; and what is said.
  const examples = [
    [["4H", "4D", "8C"], ["4C"], [], ["Sweep the table", "Build 4s", "Build 8"]],
    [["3H", "9D"], ["6C", "5C", "4C", "9C"], [], ["Build 9s"]],
    [["3H", "9D"], ["9C"], [six], ["Raise to 9"]],
    [["6H", "6D"], [], [six], ["Sweep the table", "Add to the 6s"]],
    [["2D", "8C", "6D"], [], [ownSix], ["Raise to 8"]],
    [["3H", "8D"], ["6C"], [], /^That would build 9, but you would not have a nine left/],
    [["3H", "TD"], ["AC"], [six], /raise it with your card alone/],
    [["3H", "9D"], [], [sixes], /^This build cannot be raised/],
    [["KH", "9D"], ["KC", "KS"], [], /^A court card has no number/],
    [["6D", "9D"], ["5C", "AC"], [], /^You must keep a six in hand for your build of 6/, { left: [ownSix] }],
    [["AD", "9D"], ["KC", "AC"], [], ["Sweep the table"], { variant: "royal" }],
    [["8D", "AD"], ["6C"], [], /would not have an ace|keep an ace/, { left: aces, variant: "royal" }],
    [["8D", "AD", "AC"], ["6C"], [], ["Build 14"], { left: aces, variant: "royal" }],
  ];
  const turns = await page.evaluate(
    async (positions) => {
      const { turn } = await import("/js/games/modern-casino/turn.js");
      return positions.map((position) => {
        const { prompt, actions } = turn({ near: 0, ...position });
        const offered = [actions].flat().filter(({ props }) => props.class === "gilt");
        return { prompt, labels: offered.map(({ children }) => children.join("")) };
      });
    },
    examples.map(([hand, table, builds, , { left = [], variant = "classic" } = {}]) => ({
      view: { variant, hand, table, builds: [...builds, ...left] },
      choice: { card: hand[0], cards: things({ table, builds }).flat() },
    })),
  );
  for (const [index, [hand, , , said]] of examples.entries()) {
    assert.deepEqual(turns[index].labels, Array.isArray(said) ? said : [], `${hand}`);
    if (!Array.isArray(said)) assert.match(turns[index].prompt, said);
  }
});

test("a build is picked whole, by touch or by keys, before or after the card in hand; its owner may not trail", async (t) => {
  const page = await cluster.visitor(t, { at: "about:blank", device: PHONE });
  const onOwn = ({ legal, view, seat }) =>
    legal.find((move) => move.with && view.builds.some((it) => it.owner === seat && move.with.includes(it.cards[0])));
  const { party, room } = await reach(onOwn, preferring("build", "trail"));
  const move = onOwn(room);
  await party.show(page, room.seat);
  await pickInHand(page, move.card);
  assert.match(await page.locator(".prompt").textContent(), /build .*\d.* you may not trail/);
  assert.equal(await page.getByRole("button", { name: "Trail it" }).count(), 0);
  await pickInHand(page, move.card);

  await pickOnTable(page, room.view, move.with, async (control) => {
    await takeStock(page);
    await control.press("Enter");
  });
  assert.deepEqual(await offers(page), []);
  assert.equal(
    await page.getByRole("button", { name: /yours ?, a (multiple )?build: \w+ of/, pressed: true }).count(),
    1,
  );
  await pickInHand(page, move.card);
  const listed = room.legal.filter(
    (it) => it.card === move.card && `${used(it).toSorted()}` === `${move.with.toSorted()}`,
  );
  assert.equal((await offers(page)).length, listed.length);
  await assertUsable(page);
  await press(
    page,
    (await offers(page)).find((label) => /^(Raise|Add)/.test(label)),
  );
  await page
    .locator("#spoken")
    .getByText(/^You (raise|add) .* It is now/)
    .waitFor({ state: "attached" });
});

test("on a table too crowded to list, a build that the list leaves out is offered, and accepted", async (t) => {
  const page = await cluster.visitor(t, { at: "about:blank" });
  const unlisted = (room) =>
    room.view.legal_cut &&
    picksOf(things(room.view).slice(-8))
      .flatMap((cards) => room.view.hand.flatMap((card) => openWays(room, card, cards)))
      .findLast(({ move, kind }) => kind === "multiple" && !room.legal.map(spelt).includes(spelt(move)))?.move;
  const { party, room } = await reach(
    (room) => room.view.table.length > 24 && unlisted(room),
    preferring("trail"),
    "royal",
  );
  for (const move of room.legal)
    assert.ok(
      openWays(room, move.card, used(move)).some((way) => spelt(way.move) === spelt(move)),
      spelt(move),
    );

  const move = unlisted(room);
  await party.show(page, room.seat);
  await pickInHand(page, move.card);
  await pickOnTable(page, room.view, move.with);
  await press(page, `Build ${move.value}s`);
  const [made] = await eventually("the build is made", async () => {
    const { builds } = (await party.seenBy(room.seat)).view;
    return builds.length > 0 && builds;
  });
  assert.deepEqual(made.cards.toSorted(), [move.card, ...move.with].sort());
});
