/** Calls the player to what the table wants of them: by ear, by screen reader, and with the keyboard's focus. */
import { speak } from "../attention.js";
import { noteMove, noteOffer, noteWithdrawal } from "../presses.js";
import { sound } from "../sounds.js";

/** @typedef {{ kind: "turn", number: number | null, prompt: string, urgent: boolean } | { kind: "deal" | "result" | "meanwhile", number: number }} Offer */

export class Prompter {
  /** What is before the player, and not yet answered. */
  #open = "";
  #announced = "";

  /** The player has pressed something that answers the offer. */
  answered() {
    this.#open = "";
    noteMove();
  }

  /** Follows every drawing. @param {Offer | null} offer */
  offer(offer) {
    const name = offer ? `${offer.kind} ${offer.number}` : "";
    if (name !== this.#open) {
      if (this.#open) noteWithdrawal();
      if (name) noteOffer();
      this.#open = name;
    }
    const urgent = offer?.kind === "turn" && offer.urgent;
    if (!offer || `${name} ${urgent}` === this.#announced) return;
    const isNew = !this.#announced.startsWith(`${name} `);
    this.#announced = `${name} ${urgent}`;
    if (offer.kind === "result") {
      speak(document.getElementById("sheet-title")?.textContent ?? "");
      sound("result");
    }
    if (offer.kind === "meanwhile") speak(document.querySelector(".sheet .body")?.textContent ?? "");
    if (offer.kind === "turn") {
      speak(isNew || !urgent ? `Your turn. ${offer.prompt}` : "Your time is nearly up.");
      sound(isNew || !urgent ? "turn" : "hurry");
    }
    if (isNew || !urgent) bringFocus();
  }
}

/** The card or button last used is gone, and the keyboard would otherwise start again from the top of the page. */
function bringFocus() {
  if (document.activeElement?.closest("input, select, dialog, .side, .masthead, .cloth:not([inert]) .playable")) return;
  const next =
    document.querySelector(".sheet footer .primary") ??
    document.querySelector(".near .card.playable, .actions button:enabled");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
