// Plays one match of any game against the house, picking from `legal` at random.
// Copy it to a project that has the library: docs/clients.md says how to install that.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Client, MansfieldError } from "mansfield";

const text = (usual) => ({ type: "string", default: usual });
const options = { seats: text("2"), stake: text("10"), level: text("steady"), url: text("http://127.0.0.1:8080") };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [game, seats, stake] = [positionals[0] ?? "cassino", Number(values.seats), Number(values.stake)];

try {
  const client = await Client.guest(values.url);
  const room = await client.openRoom({ game, seats, stake, bots: seats - 1, bot_level: values.level });
  const ended = await client.play(room.id, ({ legal }) => {
    const move = legal[Math.floor(Math.random() * legal.length)];
    console.log(JSON.stringify(move));
    return move;
  });

  // The fish reach the wallet a moment after the last move.
  while ((await client.room(room.id)).settlement === "pending") await sleep(100);
  console.log(`Result ${ended.net[ended.seat]} fish, leaving ${(await client.me()).balance}`);
} catch (error) {
  console.error(error instanceof MansfieldError ? error.message : error);
  process.exitCode = 1;
}
