// The browser's own SHA-256 and shuffle check, which need neither a browser nor a server.
import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { hmac, sha256 } from "../../gateway/web/public/js/proof/sha256.js";
import { faultIn } from "../../gateway/web/public/js/proof/shuffle.js";

const SPECIFICATION = readFileSync(new URL("../../docs/shuffle.md", import.meta.url), "utf8");
const PACKS = SPECIFICATION.match(/^(\w\w ){39,}\w\w$/gm).map((line) => line.split(" "));

test("SHA-256 and HMAC agree with Node's at every length around a block's end", () => {
  for (let length = 0; length < 200; length++) {
    const bytes = Uint8Array.from({ length }, (_, index) => index * 151 + length);
    assert.deepEqual(Buffer.from(sha256(bytes)), createHash("sha256").update(bytes).digest());
    assert.deepEqual(
      Buffer.from(hmac(bytes, [1, 2, 3])),
      createHmac("sha256", bytes)
        .update(Uint8Array.of(1, 2, 3))
        .digest(),
    );
  }
});

test("the specification's vectors check out, and each way of tampering with them is found", () => {
  const packs = PACKS.slice(0, 2);
  const shuffle = {
    version: 1,
    room: "mansfield-park",
    secret: Buffer.from(Array.from({ length: 32 }, (_, index) => index)).toString("hex"),
    commitment: "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
    seeds: ["Fanny", "", "Edmund ♠"],
  };
  const record = { seats: 9, dealer: 1, packs, shuffle };
  const room = { id: shuffle.room, commitment: shuffle.commitment };
  assert.equal(faultIn(record, room, "Fanny"), null);
  assert.match(faultIn(record, room, "another seed"), /seed was left out/);
  assert.match(faultIn(record, { ...room, id: "another" }), /another table/);
  assert.match(faultIn({ ...record, shuffle: { ...shuffle, secret: "00".repeat(32) } }, room), /committed to/);
  assert.match(faultIn({ ...record, dealer: (record.dealer + 1) % record.seats }, room), /dealer/);
  assert.match(faultIn({ ...record, packs: [packs[0], packs[1].toReversed()] }, room), /deal 2/);
  assert.match(faultIn({ ...record, shuffle: undefined }, room), /no proof/);

  const day = "1814-05-09";
  const daily = {
    game: "cassino",
    seats: 2,
    dealer: 0,
    packs: PACKS.slice(-1),
    shuffle: { ...shuffle, version: 2, day, seeds: [] },
  };
  assert.equal(faultIn(daily, { ...room, day }), null);
  assert.match(faultIn(daily, { ...room, day: "1814-05-10" }), /another day/);
  assert.match(faultIn({ ...daily, game: "whist" }, { ...room, day }), /does not follow/);
  assert.match(faultIn(record, { ...room, day }), /no proof/);
  assert.match(faultIn(daily, room), /no proof/);
});
