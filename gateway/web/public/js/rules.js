/** A game's rules, from the Markdown that the server keeps. Only what those pages use is understood. */
import { get } from "./api/request.js";
import { gameFacts } from "./api/session.js";
import { grid } from "./controls.js";
import { h } from "./dom.js";
import { showDialog } from "./notices.js";

/** @import { Child } from "./dom.js" */

/** @param {string} game */
export async function rulesOf(game) {
  /** @type {string} */
  const page = await get(`/v1/games/${game}/rules`);
  return h(
    ".rules",
    page
      .replace(/^```[\s\S]*?^```$/gm, (code) => code.replace(/\n{2,}/g, "\n"))
      .trim()
      .split(/\n{2,}/)
      .map(block),
  );
}

/** @param {string} game */
export async function showRules(game) {
  showDialog(`How to play ${gameFacts(game).name}`, await rulesOf(game));
}

/** @param {string} text @returns {Child} */
function block(text) {
  if (text.startsWith("# ")) return null;
  if (text.startsWith("#")) return h("h3", inline(text.replace(/^#+ /, "")));
  if (text.startsWith("```")) return h("pre", { tabindex: 0 }, text.split("\n").slice(1, -1).join("\n"));
  if (text.startsWith(">")) return h("blockquote", inline(text.replace(/^> ?/gm, "")));
  if (text.startsWith("|")) {
    const [headings, , ...rows] = text.split("\n").map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => inline(cell.trim())),
    );
    return grid(headings, rows, headings.length);
  }
  const marker = /^(?:-|(\d+)\.) /.exec(text);
  if (!marker) return h("p", inline(text));
  const items = text
    .split(/^(?:-|\d+\.) /m)
    .slice(1)
    .map((item) => {
      const [words, ...nested] = item.split(/\n\s+- /);
      return h(
        "li",
        inline(words),
        nested.length > 0 &&
          h(
            "ul",
            nested.map((line) => h("li", inline(line))),
          ),
      );
    });
  return h(marker[1] ? "ol" : "ul", { start: marker[1] }, items);
}

/** Links become their words, since they lead to pages of the repository. @param {string} text @returns {Child[]} */
function inline(text) {
  return text
    .replace(/\[([^\]]+)\]\([^)]+\)/g, "$1")
    .split(/(\*\*[^*]+\*\*|\*[^*]+\*|`[^`]+`)/)
    .map((part, index) => {
      if (index % 2 === 0) return part;
      return part.startsWith("**") ? h("b", part.slice(2, -2)) : h(part[0] === "*" ? "i" : "code", part.slice(1, -1));
    });
}
