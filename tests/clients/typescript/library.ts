// The installed library against a real server. test_installed.py compiles and runs it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Client, type Move, Refused, type Schemas, type Turn, Unreachable } from "mansfield";

const { URL = "", BAD_LINE = "", COUNTED_LINE = "" } = process.env;
const SHORT = { game: "cassino", seats: 2, stake: 1, options: { target: 1 } };
const AGAINST_HOUSE = { ...SHORT, bots: 1, bot_level: "novice" } as const;
const first = (room: Turn) => room.legal[0];
// The first move at Cassino is a trail, so two who both made it would be level for 200 deals.
const taken = (move: Move) => (move.type === "capture" ? move.take.length : 0);
const greedy = async (room: Turn) => room.legal.reduce((best, move) => (taken(move) > taken(best) ? move : best));

// @ts-expect-error The types are real ones: a trail needs its card.
export const incomplete: Schemas["CassinoMove"] = { type: "trail" };

async function all<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

async function eventually(what: string, holds: () => Promise<unknown>): Promise<void> {
  for (const giveUp = Date.now() + 60_000; !(await holds()); await setTimeout(25))
    assert.ok(Date.now() < giveUp, `gave up waiting until ${what}`);
}

test("on a bad line each request is done once, and each event is heard once", async () => {
  const client = await Client.guest(BAD_LINE);
  const room = await client.openRoom(AGAINST_HOUSE);
  assert.deepEqual((await client.me()).rooms, [room.id]);
  const turns: Turn[] = [];
  const ended = await client.play(room.id, (room) => {
    turns.push(room);
    return first(room);
  });
  assert.deepEqual(
    turns.map(({ turn }) => turn),
    [...Array(ended.turn).keys()],
  );
  const told = await all(new Client(URL, client.token).follow(room.id, { after: 0 }));
  const lastAsked = turns.at(-1)?.seq ?? 0;
  assert.deepEqual(
    turns.flatMap(({ events }) => events),
    told.flatMap(({ event, data }) => (event === "update" && data.seq <= lastAsked ? data.events : [])),
  );
});

test("it waits for as long as Retry-After says, unless that is beyond its patience", async () => {
  const client = await Client.guest(COUNTED_LINE);
  const { id } = await client.openRoom(SHORT);
  await client.talk(id, "Once.");
  await client.talk(id, "Twice.");
  const impatient = new Client(URL, client.token, { patienceMs: 0 });
  const chatter = Promise.all([impatient.talk(id, "Again."), impatient.talk(id, "And again.")]);
  await assert.rejects(chatter, { code: "rate_limited", status: 429 });
});

test("two meet in a queue and play, while a third follows", async () => {
  const [watcher, one, other] = await Promise.all([Client.guest(URL), Client.guest(URL), Client.guest(URL)]);
  const [room, same] = await Promise.all([one.queue({ ...SHORT, stake: 3 }), other.queue({ ...SHORT, stake: 3 })]);
  assert.equal(room.id, same.id);
  const [frames, ended] = await Promise.all([
    all(watcher.follow(room.id)),
    one.play(room.id, greedy),
    other.play(room.id, first),
  ]);
  assert.equal(frames[0]?.event, "snapshot");
  assert.deepEqual([frames.at(-1)?.room.status, frames.at(-1)?.room.net], ["finished", ended.net]);
  assert.equal((await watcher.record(room.id)).room, room.id);
});

test("two enter a knock-out, and play it to the end", async () => {
  const [organiser, one, other] = await Promise.all([Client.guest(URL), Client.guest(URL), Client.guest(URL)]);
  const terms = { name: "Sotherton", game: "cassino", options: SHORT.options, break_seconds: 0 };
  const { id } = await organiser.createTournament({ ...terms, format: "knockout" });
  for (const client of [organiser, one, other]) await client.enterTournament(id);
  await organiser.withdraw(id);
  assert.equal((await all(one.tournaments({ mine: true })))[0]?.id, id);
  const playing = [one.playTournament(id, greedy), other.playTournament(id, first)] as const;
  const [ended] = await Promise.all([...playing, organiser.startTournament(id)]);
  assert.deepEqual([ended.status, ended.standings.map(({ place }) => place)], ["finished", [1, 2]]);
});

test("an account's key hears of invitations, and pages through its notices", async () => {
  const account = { name: "Pug of Mansfield", password: "on the sofa all day" };
  await Client.register(URL, { ...account, bot: true });
  const bot = new Client(` ${URL}/v1/`, `${(await (await Client.signIn(URL, account)).createKey("mine")).token}\n`);
  const [host, me] = [await Client.guest(URL), await bot.me()];
  const invite = async () => (await host.openRoom({ ...SHORT, invited: [me.id] })).id;
  const rooms: string[] = [];
  for await (const { event, data } of bot.followMe()) {
    if (event === "standing") rooms.push(await invite(), await invite(), await invite());
    if (event === "notice" && data.room === rooms[2]) break;
  }
  const inTwos = bot.items((after) => bot.api.GET("/v1/me/notices", { params: { query: { after, limit: 2 } } }));
  assert.deepEqual((await all(inTwos)).map(({ room }) => room).sort(), [...rooms].sort());
  await bot.decline(rooms[0] ?? "");
  assert.equal((await bot.join(rooms[1] ?? "")).status, "playing");
  assert.deepEqual((await bot.me()).invitations, [rooms[2]]);
});

test("on a bad line each record is read once", async () => {
  const client = await Client.guest(URL);
  const played: Schemas["Record"][] = [];
  while (played.length < 3) {
    const { id } = await client.openRoom(AGAINST_HOUSE);
    await client.play(id, first);
    played.push(await client.record(id));
  }
  const [since, after] = [played[0]?.ended_at, played[0]?.room];
  const ours = async (records: AsyncIterable<Schemas["Record"]>) =>
    (await all(records)).filter(({ room }) => played.some((it) => it.room === room));
  await eventually("the records are listed", async () => (await ours(client.records({ since }))).length >= 3);
  assert.deepEqual(await ours(new Client(BAD_LINE, client.token).records({ game: "cassino", since })), played);
  assert.deepEqual(await ours(client.records({ after })), played.slice(1));
  await assert.rejects(all(client.records({ since: "Tuesday" })), { code: "invalid_query" });
  await assert.rejects(all(client.records({ signal: AbortSignal.abort() })), { name: "AbortError" });
});

test("an account joins a club, and is placed in the daily deal", async () => {
  const client = await Client.register(URL, { name: "Pug of Sotherton", password: "on the sofa all day" });
  const { id, invite } = await (await Client.guest(URL)).createClub({ name: "The sofa" });
  await client.joinClub(id, { invite });
  assert.equal((await all(client.clubs({ mine: true })))[0]?.members, 2);
  await client.leaveClub(id);
  assert.deepEqual(await all(client.clubs({ mine: true })), []);
  const { daily } = await client.play((await client.openDaily("cassino")).id, first);
  const place = async () =>
    (await all(client.dailyStandings("cassino", { day: daily?.day }))).find(
      ({ player }) => player.name === "Pug of Sotherton",
    );
  await eventually("the try is placed", place);
  assert.equal((await place())?.result, daily?.result);
});

test("a turn that was taken meanwhile is passed over, but a wrong move is an error", async () => {
  const client = await Client.guest(URL);
  const { id } = await client.openRoom(AGAINST_HOUSE);
  const late = async (room: Turn): Promise<Move> => {
    if (room.turn === 0) await client.move(id, 0, first(room));
    return room.turn === 1 ? first(room) : { type: "trail", card: "no card" };
  };
  await assert.rejects(client.play(id, late), { name: "Refused", status: 422 });
  assert.equal((await client.room(id)).turn, 2);
  await assert.rejects((await Client.guest(URL)).play(id, first), { code: "not_seated" });
});

test("a signal ends a stream, and gives up a ticket", async () => {
  const client = await Client.guest(URL);
  const stop = new AbortController();
  const queueing = client.queue({ ...SHORT, stake: 4 }, stop);
  await eventually("the ticket waits", async () => (await client.me()).tickets.length);
  stop.abort();
  await assert.rejects(queueing, { name: "AbortError" });
  assert.deepEqual((await client.me()).tickets, []);
  await assert.rejects(all(client.followMe({ signal: AbortSignal.timeout(100) })), { name: "TimeoutError" });
});

test("errors name their cause", async () => {
  const stranger = new Client(URL, "no token at all");
  await assert.rejects(stranger.me(), (error) => error instanceof Refused && error.code === "invalid_token");
  await assert.rejects(all(stranger.followMe()), { code: "invalid_token" });
  assert.throws(() => new Client("localhost:8080"), /not a server's address/);
  const mute = createServer((socket) => socket.resume().end()).listen(0, "127.0.0.1");
  await once(mute, "listening");
  const away = new Client(`http://127.0.0.1:${(mute.address() as AddressInfo).port}`, "", { patienceMs: 200 });
  await assert.rejects(away.me(), Unreachable);
  await assert.rejects(all(away.followMe()), Unreachable);
  mute.close();
});
