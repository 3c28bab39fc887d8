import { once } from "node:events";

/** Says which room is being played, and waits for a line. */
export async function midway(room) {
  console.log(room);
  await once(process.stdin, "data");
  process.stdin.destroy();
}
