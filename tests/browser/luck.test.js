// The page's check of the shuffle, on the shipped build, and the tests' own repeatable luck.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { ask, Cluster, eventually, roomOf, SHIPPED } from "./cluster.js";
import { sitDown } from "./player.js";

const [shipped, seeded] = [new Cluster(SHIPPED), new Cluster()];
before(() => Promise.all([shipped.open(), seeded.open()]));
after(() => Promise.all([shipped.close(), seeded.close()]));

const MATCHES = {
  cassino: { "Points to win": 1 },
  speculation: { Deals: 3 },
  whist: { Variant: "short", rubber: false },
  cribbage: {},
  "vingt-un": { Deals: 3 },
  commerce: { Deals: 3 },
  quadrille: { Deals: 1 },
  piquet: {},
};

/** Sits down, gives a seed and leaves the match to the house, so that no pack can fail the test. Gives its record. */
async function leftToTheHouse(page, game) {
  await sitDown(page, game, "friends", MATCHES[game]);
  const path = `/v1/rooms/${(await roomOf(page)).id}`;
  await eventually("the page has given a seed", async () => (await ask(page, path)).players[0].seeded);
  await ask(page, `${path}/start`, { bots: true });
  await page.evaluate(async (path) => {
    const headers = { authorization: `Bearer ${localStorage.getItem("mansfield.token")}` };
    await fetch(`${path}/seats/me`, { method: "DELETE", headers });
  }, path);
  await eventually("the match is over", async () => (await ask(page, path)).status === "finished");
  return ask(page, `${path}/record`);
}

for (const game of Object.keys(MATCHES)) {
  test(`the replay of ${game} checks the shuffle, with the player's own seed`, async (t) => {
    const page = await shipped.visitor(t);
    await leftToTheHouse(page, game);
    await page.reload();
    await page.getByRole("link", { name: "Replay and review" }).click();
    await page.locator(".proof", { hasText: /The shuffle checks out.*Your own seed/ }).waitFor();
    assert.equal(await page.evaluate("isSecureContext"), false);
  });
}

test("on the seeded build, a test that is run again is dealt the same packs", async (t) => {
  const packsOf = async (name) => {
    const page = await seeded.visitor({ name, after: (step) => t.after(step) });
    return (await leftToTheHouse(page, "cassino")).packs[0];
  };
  const first = await packsOf("a test");
  assert.deepEqual(await packsOf("a test"), first);
  assert.notDeepEqual(await packsOf("another"), first);
});
