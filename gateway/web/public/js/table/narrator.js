/** Events and payments in words. */
import { capital } from "../words.js";
import { reasonAt } from "./reasons.js";
import { isolated, sceneOf, showsPayments, voiceOf } from "./scene.js";

/** @import { Payment, AnyEvent } from "../../../api.js" */
/** @import { GameTable, Position, Told, Voice } from "../../../table.js" */

/** @param {GameTable} game @param {AnyEvent} event @param {Position} position @returns {Told | undefined} */
export function narrate(game, event, position) {
  const voice = voiceOf(position);
  const { does, whose, whom } = voice;
  const scene = position.view ? sceneOf(position, position.view) : undefined;
  switch (event.type) {
    case "deal_began":
      return { line: `Deal ${event.deal + 1}. ${does(event.dealer, "deal")}.` };
    case "deal_ended":
      return scene && { line: `${game.summary(event.last_deal, scene).title}.` };
    case "paid":
      return showsPayments(game, position) ? { line: paymentInWords(game, event, voice) } : undefined;
    case "player_left":
      return { line: `${isolated(event.name)} left the table.` };
    case "turn_timed_out":
      return { line: `${capital(whose(event.seat))} time ran out, and the house moved.` };
    case "house_took_seat":
      return { line: `The house now plays for ${whom(event.seat)}.` };
    case "player_resumed":
      return { line: `${does(event.seat, "are")} back.` };
    case "room_paused":
      return { line: "The host has paused the match." };
    case "room_unpaused":
      return { line: "Play goes on." };
    case "room_finished":
      return { line: "The match is over." };
    case "room_voided":
      return { line: "The match was called off." };
    default:
      return scene && game.tell(event, scene);
  }
}

/** @param {GameTable} game @param {Payment} payment @param {Voice} voice */
function paymentInWords(game, { from, to, amount, reason }, { does, whom, sum }) {
  const words = reasonAt(game, reason);
  if (words.untold) return;
  const why = words.why ? `${reason === "stake" ? "," : ""} ${words.why}` : "";
  if (from === null)
    return `${does(to ?? 0, "take")} ${sum(amount)} from the ${reason === "pot" ? "pot" : "pool"}${why}.`;
  return `${does(from, "pay")} ${to === null ? "the pool" : whom(to)} ${sum(amount)}${why}.`;
}
