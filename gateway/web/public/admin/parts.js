/**
 * The pieces that the console's screens are made of.
 * @import { Child } from "../js/dom.js"
 * @import { Page, Schemas } from "../../api.js"
 */
import { h } from "../js/dom.js";
import { call, newKey, Refused } from "./api.js";

/** @type {Child} */
let news = null;

/** Says what an act has done, above the next screen that is drawn and no other. @param {Child} words */
export function tell(words) {
  news = words;
}

export function takeNews() {
  const taken = news;
  news = null;
  return taken;
}

/** @param {Child} words @param {string} text */
export function secret(words, text) {
  return [h("p", words, " Copy it now: it is not shown again."), h("pre", text)];
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** The query of the address after its #. */
export function query() {
  return new URLSearchParams(location.hash.split("?")[1]);
}

/** Draws the screen again from fresh data. */
export function refresh() {
  dispatchEvent(new Event("hashchange"));
}

/**
 * The page of a list that the address asks for.
 * @template Answer
 * @param {string} path
 * @param {Record<string, string>} [more]
 * @returns {Promise<Answer>}
 */
export function fetchPage(path, more = {}) {
  const after = query().get("after");
  return call("GET", `${path}?${new URLSearchParams(after ? { ...more, after } : more)}`);
}

/**
 * @template Item
 * @param {Page<Item>} page
 * @param {string} whenEmpty
 * @param {Record<string, (item: Item) => Child>} columns By heading. A column of numbers is set to the right.
 */
export function table({ items, next }, whenEmpty, columns) {
  if (!items.length) return h("p.muted", whenEmpty);
  const cells = Object.entries(columns).map(([heading, cell]) => {
    return { heading, cell, is: { number: items.some((item) => typeof cell(item) === "number") } };
  });
  const headings = cells.map(({ heading, is }) => h("th", { is }, heading));
  const row = (/** @type {Item} */ item) => cells.map(({ cell, is }) => h("td", { is }, counted(cell(item))));
  const rows = items.map((item) => h("tr", row(item)));
  return [
    h(".sideways", { tabindex: 0 }, h("table", h("thead", h("tr", headings)), h("tbody", rows))),
    older({ next }),
  ];
}

/** @param {{ next?: string | null }} page */
export function older({ next }) {
  const onward = query();
  onward.set("after", next ?? "");
  return next && h("p", h("a", { href: `${location.hash.split("?")[0]}?${onward}` }, "Older"));
}

/** @param {Record<string, Child>} named */
export function figures(named) {
  const items = Object.entries(named).map(([name, value]) => h("div", h("dt", name), h("dd", counted(value))));
  return h("dl.figures", items);
}

/** @param {Child} value */
function counted(value) {
  return typeof value === "number" ? value.toLocaleString("en-GB") : value;
}

/** @param {string} at */
export function time(at) {
  return h("time", { datetime: at }, new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }));
}

/** @param {string} id @param {Child} name */
export function playerLink(id, name) {
  return h("a", { href: `#/players/${id}` }, h("bdi", name));
}

/** @param {Schemas["AdminLogEntry"]} entry */
export const actorOf = ({ actor }) => (actor ? playerLink(actor.id, actor.name) : "the admin token");

/** @param {string} label @param {string} name @param {string[][]} choices Values and their words. @param {string} value */
export function choice(label, name, choices, value) {
  const options = choices.map(([value, words]) => h("option", { value }, words));
  return h("label.field", label, h("select", { name, value, "aria-label": label }, options));
}

/** @param {string} label @param {string} name @param {Record<string, unknown>} [attributes] */
export function field(label, name, attributes) {
  return h("label.field", label, h("input", { name, required: true, autocomplete: "off", ...attributes }));
}

/**
 * A form that says why it was refused. Sent again when the outcome is not known, it keeps its key, and so acts once.
 * @param {Child} fields
 * @param {string} button A selector, for its look.
 * @param {string} label
 * @param {(values: Record<string, string>, key: string) => unknown} act
 */
export function form(fields, button, label, act) {
  let key = newKey();
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    const values = Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)]));
    const complaint = /** @type {HTMLElement} */ (element.lastElementChild);
    try {
      await act(values, key);
      refresh();
    } catch (error) {
      if (error instanceof Refused && error.status < 500 && error.code !== "request_in_progress") key = newKey();
      complaint.textContent = messageOf(error);
      element.removeAttribute("aria-busy");
    }
  };
  return h("form", { key, onsubmit }, h(".row", fields, h(button, label)), h("p.error", { role: "alert" }));
}

/** @param {Child} title @param {...Child} content */
export function panel(title, ...content) {
  return h("section.panel", h("h2", title), content);
}
