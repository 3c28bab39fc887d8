/** Ways to get the player's attention: toasts, the screen reader, the tab, and a dialog. */
import { byId, h, render } from "./dom.js";
import { inPlainWords } from "./refusals.js";
import { SITE_ICON, SITE_NAME } from "./site.js";
import { capital } from "./words.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = 6000;
let [pageTitle, awaited] = [SITE_NAME, false];

/** Shows a few words for a few seconds. @param {Child} content @param {"plain" | "trouble"} [kind] */
export function notify(content, kind = "plain") {
  const toast = document.createElement("p");
  toast.className = kind;
  render(toast, content);
  byId("toasts").replaceChildren(toast);
  setTimeout(() => toast.remove(), TOAST_MS);
}

/** An error as a sentence. @param {unknown} error */
export function sentenceOf(error) {
  if (error instanceof Error && "status" in error)
    return inPlainWords(/** @type {Parameters<typeof inPlainWords>[0]} */ (/** @type {unknown} */ (error)));
  return capital(error instanceof Error ? error.message : String(error)).replace(/([^.])$/, "$1.");
}

/** Wraps what a button does: it is deaf to a second click meanwhile, and a failure is told.
 * @param {() => Promise<unknown>} work */
export function attempt(work) {
  return async (/** @type {Event | undefined} */ event = undefined) => {
    const button = event?.currentTarget instanceof HTMLElement ? event.currentTarget : null;
    if (button?.hasAttribute("aria-busy")) return;
    button?.setAttribute("aria-busy", "true");
    await work().catch((error) => notify(sentenceOf(error), "trouble"));
    button?.removeAttribute("aria-busy");
  };
}

/** Says something to a screen reader alone. @param {string} text */
export function speak(text) {
  const log = byId("spoken");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > 20) log.firstElementChild?.remove();
}

/** @param {string} title */
export function setTitle(title) {
  pageTitle = title ? `${title} · ${SITE_NAME}` : SITE_NAME;
  flagTurn(awaited);
}

/** Marks the tab, so that a player who is elsewhere sees that the table waits. @param {boolean} yours */
export function flagTurn(yours) {
  if (yours !== awaited) byId("icon").setAttribute("href", yours ? "/art/icon-turn.svg" : SITE_ICON);
  awaited = yours;
  const title = yours ? `● Your turn · ${pageTitle}` : pageTitle;
  if (document.title !== title) document.title = title;
}

const dialog = () => /** @type {HTMLDialogElement} */ (byId("dialog"));

/** Opens the page's one dialog, or redraws it. @param {string} title @param {Child} content */
export function showDialog(title, content) {
  const close = h("button.small", { type: "button", onclick: closeDialog }, "Close");
  render(dialog(), [
    h("header.row.apart", h("h2", { id: "dialog-title" }, title), close),
    h(".body", { key: title, tabindex: 0 }, content),
  ]);
  dialog().onclick = (event) => {
    if (event.target === dialog()) closeDialog();
  };
  // A closed dialog keeps nothing, since it may have shown a key.
  dialog().onclose = () => dialog().open || dialog().replaceChildren();
  if (!dialog().open) dialog().showModal();
}

export function closeDialog() {
  dialog().close();
}

/** Asks before doing something that cannot be undone.
 * @param {string} title @param {string} warning @param {string} label @param {() => Promise<unknown>} work */
export function confirmThen(title, warning, label, work) {
  const onclick = attempt(() => {
    closeDialog();
    return work();
  });
  showDialog(title, [h("p", warning), h("button.danger", { type: "button", onclick }, label)]);
}
