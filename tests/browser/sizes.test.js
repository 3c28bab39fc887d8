// Each game's most crowded table, live and replayed, at every size of screen.
// PICTURES names a folder for screenshots, and PICTURED is a pattern for the sizes that are wanted.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Cluster } from "./cluster.js";
import { faultsOfLayout } from "./geometry.js";
import { Party, whistCall } from "./party.js";
import { CORNER } from "./player.js";

const cluster = new Cluster();
before(() => cluster.open());
after(() => cluster.close());

const SIZES = [
  [320, 568],
  [568, 320],
  [375, 667],
  [667, 375],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [820, 1180],
  [1180, 820],
  [1280, 950],
  [1366, 625],
  [1920, 1080],
];

const PICTURED = new RegExp(process.env.PICTURED ?? "");

const may = (type) => (room) => room.legal.some((move) => move.type === type);
/** The first of these kinds of move that is legal, or else any. */
const prefer =
  (...types) =>
  ({ legal }) =>
    types.map((type) => legal.find((move) => move.type === type)).find(Boolean) ?? legal[0];
const pickCard = (page) => page.locator(".near .card.playable").first().click({ position: CORNER });
const trySuit = (page) => page.getByRole("button", { name: "Hearts", exact: true }).click();
const fullTrick = ({ view }) => view.trick.length === 3 && view.last_trick;
const turned = ({ view }) => view.stacks.flatMap((stack) => stack.turned).length;

/** Each table's terms, how it is played, and the moments to look at: when each has come, and what is done first. */
const TABLES = [
  [{ game: "cassino", seats: 2, options: { target: 1 } }, prefer("capture"), { opening: [() => true, pickCard] }],
  [
    { game: "cassino", seats: 4, options: { target: 1 } },
    (room) => prefer(room.view.deal === 0 && room.view.table.length < 40 ? "trail" : "capture")(room),
    {
      dozen: [({ view }) => view.table.length === 12, pickCard],
      heap: [({ view }) => view.table.length === 40, pickCard],
    },
  ],
  [
    { game: "speculation", seats: 9, options: { deals: 4, variant: "austen" } },
    prefer("pass", "turn", "keep"),
    { auction: [may("bid")], late: [(room) => turned(room) > 18 && may("offer")(room)] },
  ],
  [{ game: "whist", seats: 4, options: { variant: "short" } }, prefer("play"), { trick: [fullTrick] }],
  [
    { game: "cribbage", seats: 2, options: { variant: "six_card" } },
    prefer("play"),
    { crib: [may("discard"), pickCard], count: [({ view }) => view.played.length - view.count_from > 3] },
  ],
  [
    { game: "vingt-un", seats: 8, options: { deals: 4 } },
    prefer("split", "draw"),
    {
      split: [may("split")],
      last: [({ view, seat }) => view.hands.some((hands) => hands.length > 1) && (seat + 1) % 8 === view.dealer],
    },
  ],
  [
    { game: "commerce", seats: 12, options: { deals: 1 } },
    (room) => prefer(room.view.round < 2 ? "barter" : "stand", "pass")(room),
    { trade: [may("buy"), pickCard], give: [may("give"), pickCard] },
  ],
  [
    { game: "quadrille", seats: 4, options: { deals: 1 } },
    prefer("bid", "pass"),
    { auction: [may("bid")], naming: [may("name"), trySuit], trick: [fullTrick] },
  ],
  [{ game: "quadrille", seats: 4, options: { deals: 1 } }, prefer("pass"), { calling: [may("name"), trySuit] }],
  [
    { game: "modern-casino", seats: 4, options: { target: 1, variant: "royal" } },
    (room) => prefer("build", "trail")(room),
    {
      builds: [({ view }) => view.builds.length > 1, pickCard],
      heap: [({ view }) => view.builds.length > 0 && view.table.length > 7, pickCard],
    },
  ],
  [
    { game: "piquet", seats: 2 },
    prefer("play"),
    { exchange: [may("discard"), pickCard], trick: [({ view }) => view.trick.length && view.last_trick] },
  ],
  [{ game: "cribbage", seats: 3 }, prefer("play"), { count: [({ view }) => view.played.length - view.count_from > 3] }],
  [{ game: "cribbage", seats: 4 }, prefer("play"), { count: [({ view }) => view.played.length - view.count_from > 4] }],
  [
    { game: "loo", seats: 7, options: { deals: 1 } },
    prefer("stay"),
    { draw: [({ view }) => view.stayed.length === 4, pickCard], trick: [({ view }) => view.trick.length === 6] },
  ],
];

/** Tries the page at every size, and gives what is wrong. */
async function faultsOf(page, name) {
  const faults = [];
  await page.evaluate("document.fonts.ready");
  await page.mouse.move(0, 0);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const found = await page.evaluate(faultsOfLayout);
    if (found.length)
      faults.push(`${name}, ${width}x${height}: ${found.slice(0, 3).join("; ")} (${found.length} in all)`);
    if (process.env.PICTURES && PICTURED.test(`${width}x${height}`))
      await page.screenshot({ path: `${process.env.PICTURES}/${name}-${width}x${height}.png` });
  }
  return faults;
}

/** Runs in a replay, and gives its positions with the most cards and the most words, among the first deals. */
function fullestPlaces() {
  const slider = document.querySelector(".transport input");
  const [cards, words] = [[], []];
  for (let place = 0; place <= Math.min(Number(slider.max), 70); place++) {
    slider.value = place;
    slider.dispatchEvent(new Event("input"));
    cards.push(document.querySelectorAll(".felt .card").length);
    words.push([...document.querySelectorAll(".prompt, .mark, .printed")].map((it) => it.textContent).join().length);
  }
  return [cards, words].map((sizes) => sizes.lastIndexOf(Math.max(...sizes)));
}

for (const [terms, choose, moments] of TABLES) {
  const name = `${terms.game}-${terms.seats}`;
  test(`${terms.game} for ${terms.seats} (${Object.keys(moments).join(", ")}) fits every screen`, async (t) => {
    const page = await cluster.visitor(t, { at: "about:blank" });
    const faults = [];
    const ahead = new Map(Object.entries(moments));
    const come = (room) => [...ahead].find(([, [when]]) => when(room));
    let party;
    // A practice table has the most controls. Another is dealt if a moment has not come.
    for (let seed = 0; ahead.size; seed++) {
      assert.ok(seed < 20, `never came: ${[...ahead.keys()]}`);
      party = await Party.sitDown(cluster, { ...terms, practice: true, seed: `${seed}` });
      for (let room = await party.playUntil(come, choose); room; room = await party.playUntil(come, choose)) {
        const [moment, [, prepare]] = come(room);
        ahead.delete(moment);
        await party.show(page, room.seat);
        await prepare?.(page);
        faults.push(...(await faultsOf(page, `${name}-${moment}`)));
        await page.goto("about:blank");
      }
    }
    await party.show(page, 0);
    faults.push(...(await faultsOf(page, `${name}-result`)));

    await party.show(page, 0, "replays");
    for (const [index, place] of [...new Set(await page.evaluate(fullestPlaces))].entries()) {
      await page.getByLabel("Place in the match").fill(String(place));
      faults.push(...(await faultsOf(page, `${name}-replay${index}`)));
    }
    assert.ok(!faults.length, faults.join("\n"));
  });
}

test("the call at Whist fits every screen", async (t) => {
  const page = await cluster.visitor(t, { at: "about:blank" });
  const { party, room } = await whistCall(cluster, { practice: true });
  await party.show(page, room.seat);
  assert.deepEqual(await faultsOf(page, "whist-4-call"), []);
});
