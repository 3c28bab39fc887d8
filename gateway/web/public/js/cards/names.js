/** Cards in words, and in order. A card is the API's two letters: rank, then suit. */
import { list } from "../words.js";

/** @type {Record<string, string>} */
export const SUITS = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };

/** @type {Record<string, string>} */
const RANKS = {
  A: "ace",
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  T: "ten",
  J: "knave",
  Q: "queen",
  K: "king",
};

export const ACE_LOW = "A23456789TJQK";
export const ACE_HIGH = "23456789TJQKA";

/** @param {string} text */
export const isCard = (text) => /^[2-9TJQKA][SHCD]$/.test(text);

/** "ten of diamonds". @param {string} card */
export const cardName = (card) => `${RANKS[card[0]]} of ${SUITS[card[1]]}`;

/** "the ten of clubs and the ace of hearts". @param {string[]} cards */
export const theCards = (cards) => list(cards.map((card) => `the ${cardName(card)}`));

/** @param {string} card */
export const rankName = (card) => RANKS[card[0]];

/** "sixes". @param {string} card */
export const ranksName = (card) => `${rankName(card)}${card[0] === "6" ? "es" : "s"}`;

/** The rank as a card's corner shows it. @param {string} card */
export const rankIndex = (card) => (card[0] === "T" ? "10" : card[0]);

/** Pips, with an ace as 1 and a court card as 10. @param {string} card */
export const pips = (card) => Math.min(10, ACE_LOW.indexOf(card[0]) + 1);

/** @param {string[]} cards @param {string} [order] */
export function byRank(cards, order = ACE_LOW) {
  return cards.toSorted((a, b) => order.indexOf(a[0]) - order.indexOf(b[0]) || a.localeCompare(b));
}

/** Suits in alternate colours from `first`, each from its ace down. @param {string[]} cards @param {string} [first] */
export function bySuit(cards, first = "S") {
  const suits = "SHCDSHCD".slice("SHCD".indexOf(first));
  return byRank(cards, ACE_HIGH)
    .reverse()
    .sort((a, b) => suits.indexOf(a[1]) - suits.indexOf(b[1]));
}

/** Whether two lists hold the same cards. @param {string[]} a @param {string[]} b */
export const sameCards = (a, b) => a.length === b.length && a.every((card) => b.includes(card));
