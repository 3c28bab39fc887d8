/** Time left, by the server's clock rather than this device's. */
import { h } from "../dom.js";
import { minutes } from "../words.js";

export const URGENT_SECONDS = 10;
let aheadMs = 0;

/** @param {string} serverTime */
export function setClock(serverTime) {
  aheadMs = Date.parse(serverTime) - Date.now();
}

/** @param {string} time */
export const secondsUntil = (time) => Math.max(0, Math.ceil((Date.parse(time) - Date.now() - aheadMs) / 1000));

/** The clock on a seat's plate. @param {string} deadline @param {number} allowed */
export function clock(deadline, allowed) {
  const left = secondsUntil(deadline);
  return h(
    ".clock",
    { is: { urgent: left <= URGENT_SECONDS }, vars: { left: Math.min(1, left / allowed) } },
    h("span", { role: "timer" }, minutes(left)),
  );
}
