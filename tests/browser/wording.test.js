// Refusals, terms and times, in the players' words.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Cluster } from "./cluster.js";
import { againstHouse, caller, playerAt, playOn, stranger } from "./matches.js";

const cluster = new Cluster();
before(() => cluster.open({ MANSFIELD_RATE_LIMITS: "on", MANSFIELD_RATE_LIMIT: "advice=1/600" }));
after(() => cluster.close());

const JARGON =
  /`|\/v1|\w_\w|\b[2-9TJQKA][SHCD]\b|\b(token|policy|member|JSON|Authorization|Idempotency|undefined|NaN)\b/;

const inPlainWords = (page, problems) =>
  page.evaluate(async (problems) => {
    const { inPlainWords } = await import("/js/refusals.js");
    return problems.map(({ status, code, detail }) => inPlainWords({ status, code, message: detail }));
  }, problems);

test("no refusal that the API documents reaches a player in the API's words", async (t) => {
  const codes = [];
  JSON.parse(JSON.stringify(await caller(cluster)("/openapi.json")), (name, value) => {
    if (name === "x-codes") codes.push(...value.map((it) => ({ ...it, detail: it.meaning })));
    return value;
  });
  assert.ok(codes.length > 80);
  for (const sentence of await inPlainWords(await cluster.visitor(t), codes)) {
    assert.match(sentence, /^[A-Z].*\.$/);
    assert.doesNotMatch(sentence, JARGON);
  }
});

test("real refusals keep their figures and name their cards", async (t) => {
  const [nobody, call] = [caller(cluster), await stranger(cluster, "Mary")];
  const room = await playOn(call, await againstHouse(call, { game: "whist", seats: 4, practice: true }), () => null);
  const path = `/v1/rooms/${room.id}`;
  const absent = ["9H", "9S", "9C", "9D"].find((card) => !room.view.hand.includes(card));
  await call(`${path}/advice`);
  const refusals = [
    [await nobody("/v1/me"), /^You are no longer signed in/],
    [await call(`${path}/advice`), /^That is too many tries in a short time\. Try again in \d+ minutes\.$/],
    [
      await call(`${path}/moves`, { turn: 0, move: { type: "play", card: absent } }),
      /^The nine of \w+ is not in your hand\.$/,
    ],
    [await call(`${path}/moves`, { turn: 9, move: room.legal[0] }), /^The table has moved on/],
    [
      await call("/v1/rooms", { game: "quadrille", seats: 4, stake: 60 }),
      /^You need 6,000 fish to sit down, and have 5,000\./,
    ],
    [
      await call("/v1/rooms", { game: "cribbage", seats: 2, stake: 1, seat: 2 }),
      /^That seat is no longer at the table\.$/,
    ],
    [
      await call("/v1/me/account", { name: "Mary", password: "x" }),
      /^Make your password \d+ to \d+ characters long\.$/,
    ],
    [await nobody("/v1/guests", { name: "The House" }), /^Choose another name: "The House" is reserved\.$/],
    [await call("/v1/me/top-up", {}), /^A top-up is for a player with fewer than \d+ fish/],
  ];
  const sentences = await inPlainWords(
    await cluster.visitor(t),
    refusals.map(([problem]) => problem),
  );
  for (const [index, [, words]] of refusals.entries()) assert.match(sentences[index], words);
});

test("a game's page gives the buy-in that the server then takes, whatever the options, and its refusal plainly", async (t) => {
  const page = await cluster.visitor(t);
  const call = await playerAt(cluster, page);
  for (const game of (await call("/v1/games")).items) {
    await page.goto(`/#/games/${game.id}?with=friends`);
    await page.getByRole("heading", { level: 1, name: game.name }).waitFor();
    await page.getByLabel("Stake").first().fill("2");
    const variants = game.options.find(({ name }) => name === "variant")?.choices.map(({ value }) => value);
    for (const variant of variants ?? [undefined]) {
      const own = game.variants.find((it) => it.variant === variant);
      const [seats, options] = [own?.max_seats ?? game.max_seats, { variant }];
      if (game.max_seats > game.min_seats) await page.getByLabel("Seats", { exact: true }).selectOption(String(seats));
      // A variant that is the only one at these seats is not asked for.
      if (await page.getByLabel("Variant").count()) await page.getByLabel("Variant").selectOption(variant);
      for (const { name, label, type, choices, default: usual } of [...game.options, ...(own?.options ?? [])]) {
        if (name === "variant" || own?.ignores.includes(name)) continue;
        options[name] = type === "integer" ? 8 : type === "choice" ? choices[1].value : !usual;
        const field = page.getByLabel(label);
        await {
          integer: () => field.fill("8"),
          choice: () => field.selectOption(options[name]),
          boolean: () => field.setChecked(!usual),
        }[type]();
      }
      const room = await call("/v1/rooms", { game: game.id, seats, stake: 2, options });
      assert.match(await page.locator("form").textContent(), new RegExp(`You bring ${room.buy_in} fish \\(`), game.id);
      await call(`/v1/rooms/${room.id}/seats/me`, undefined, "DELETE");
    }
    assert.equal(/before your turn comes/.test(await page.locator("form").textContent()), game.id === "commerce");
  }

  page.excused = /402/;
  await page.goto("/#/games/quadrille?with=friends");
  await page.getByRole("heading", { level: 1, name: "Quadrille" }).waitFor();
  await page.getByLabel("Stake").first().fill("60");
  await page.locator("form .primary").click();
  await page.getByText("You need 6,000 fish to sit down, and have 5,000. Try a lower stake.").waitFor();
});

test("terms and times read as a person would say them", async (t) => {
  const page = await cluster.visitor(t, { at: "/#/games/whist" });
  await page.locator(".tabs").waitFor();
  const said = await page.evaluate(async () => {
    const [{ termsInWords }, { minutes }] = await Promise.all([import("/js/api/rooms.js"), import("/js/words.js")]);
    const terms = (game, options) => termsInWords({ game, seats: 4, stake: 10, options });
    return [
      terms("whist", { variant: "short", rubber: false }),
      terms("cassino", { target: 1 }),
      terms("vingt-un", { deals: 1, ties_pay_dealer: true }),
      terms("whist", { variant: "tricks", rubber: true, deals: 3, trumps: "H" }),
      terms("modern-casino", { sweeps: false }),
      ...[65, 3600, 28_790, 86_329, 108_000, 172_799, 250_000, 604_799].map(minutes),
    ];
  });
  assert.deepEqual(said, [
    "4 seats · stake 10 · Short whist, to 5 · a single game",
    "4 seats · stake 10 · to 1 point",
    "4 seats · stake 10 · 1 deal · ties pay the dealer",
    "4 seats · stake 10 · Tricks only · 3 deals · Hearts are trumps",
    "4 seats · stake 10 · no sweeps",
    ...["1:05", "1 hour", "8 hours", "1 day", "30 hours", "2 days", "2 days", "7 days"],
  ]);
});
