/** Checks a record's packs against its shuffle proof, as docs/shuffle.md specifies. */
import { hex } from "../api/request.js";
import { ACE_LOW } from "../cards/names.js";
import { bigEndian, hmac, sha256 } from "./sha256.js";

/** @import { Schemas } from "../../../api.js" */
/** @typedef {Schemas["ShuffleProof"] & { game: string }} Proof */

/**
 * What is wrong with the record's shuffle, or null if nothing is.
 * @param {Schemas["Record"]} record
 * @param {{ id: string, commitment: string, day?: string }} room As it was published before play.
 * @param {string} [ownSeed] What this browser added to the shuffle.
 */
export function faultIn({ shuffle, game, packs, dealer, seats }, room, ownSeed) {
  const proof = { ...shuffle, game };
  if (proof.version !== (room.day ? 2 : 1)) return "The record has no proof of the kind that this table needs.";
  if (proof.day !== room.day) return "The proof is of another day.";
  if (proof.room !== room.id) return "The proof is of another table.";
  if (hex(sha256(secretOf(proof))) !== room.commitment)
    return "The secret is not the one that the server committed to.";
  if (ownSeed && !proof.seeds.includes(ownSeed)) return "Your seed was left out of the shuffle.";
  if (draws(proof, "dealer", 0)(seats) !== dealer) return "The cut for dealer does not follow from the secret.";
  const wrong = packs.findIndex((pack, deal) => shuffled(proof, deal, pack).join() !== pack.join());
  return wrong < 0 ? null : `The pack of deal ${wrong + 1} does not follow from the secret.`;
}

/** @param {Proof} proof */
const secretOf = (proof) => Uint8Array.from(proof.secret.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

/** @param {Proof} proof @param {number} deal @param {string[]} cards In any order. */
function shuffled(proof, deal, cards) {
  const place = (/** @type {string} */ card) => "SHDC".indexOf(card[1]) * 13 + ACE_LOW.indexOf(card[0]);
  const pack = cards.toSorted((a, b) => place(a) - place(b));
  const below = draws(proof, "pack", deal);
  for (let last = pack.length - 1; last > 0; last--) {
    const other = below(last + 1);
    [pack[last], pack[other]] = [pack[other], pack[last]];
  }
  return pack;
}

/** A source of unbiased numbers below a bound. @param {Proof} proof @param {string} label @param {number} number */
function draws(proof, label, number) {
  const text = (/** @type {string} */ field) => {
    const bytes = new TextEncoder().encode(field);
    return [...bigEndian(bytes.length), ...bytes];
  };
  const message = proof.day
    ? [...["mansfield-shuffle-2", proof.day, proof.game, label].flatMap(text), ...bigEndian(number)]
    : [
        ...["mansfield-shuffle-1", proof.room, label].flatMap(text),
        ...bigEndian(number),
        ...bigEndian(proof.seeds.length),
        ...proof.seeds.flatMap(text),
      ];
  const key = hmac(secretOf(proof), message);
  let wordsRead = 0;
  return (/** @type {number} */ bound) => {
    for (;;) {
      const block = sha256([...key, ...bigEndian(Math.floor(wordsRead / 8))]);
      const word = new DataView(block.buffer).getUint32((wordsRead++ % 8) * 4);
      if (word < Math.floor(2 ** 32 / bound) * bound) return word % bound;
    }
  };
}
