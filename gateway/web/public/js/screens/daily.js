/** One game's daily deal: the way to today's match, and the standings of any day. */
import { dailyLink, dayInWords, resultInBrief, resultInWords } from "../api/daily.js";
import { get, Problem, post, query } from "../api/request.js";
import { goTo } from "../api/rooms.js";
import { gameFacts, onNews, session } from "../api/session.js";
import { setTitle } from "../attention.js";
import { action, grid, playerLink } from "../controls.js";
import { h } from "../dom.js";
import { keepCommitment } from "../proof/seeds.js";
import { showRules } from "../rules.js";
import { capital, figure, moment, ordinal } from "../words.js";
import { emblem, pages } from "./parts.js";

/** @import { GameDescription, Schemas } from "../../../api.js" */
/** @typedef {Schemas["DailyStandings"]} Standings */
/** @typedef {Schemas["DailyTry"] | undefined} Try */

/** A result reaches the standings a moment after its match has ended. */
const RESULT_MS = 700;
const MOST_LOOKS = 15;

/** @param {import("../../../screen.js").Screen} screen */
export async function open({ id, query: asked, show, signal }) {
  const games = session.games.filter(({ daily }) => daily);
  const [game, day] = [gameFacts(id || games[0].id), asked.get("day")];
  const { daily } = game;
  if (!daily) throw new Problem(404, "no_daily_deal", "that game has no daily deal");
  let looks = 0;

  const read = async () => {
    if (signal.aborted) return;
    // The player's own first, so that the standings are never behind it.
    /** @type {Schemas["DailyTries"]} */
    const tries = await get(`/v1/me/daily${query({ day })}`);
    const { first, items, more } = await readPages();
    const [standings, own] = [/** @type {Standings} */ (first), tries.items.find((it) => it.game === game.id)];
    keepCommitment(standings);
    if (own && !own.ended_at && !isOpen(own) && looks++ < MOST_LOOKS) setTimeout(readAgain, RESULT_MS);
    const tabs = games.map((each) =>
      h("a.button", { href: dailyLink(each.id, day), "aria-current": each === game ? "page" : null }, each.name),
    );
    show(
      h(
        ".page.narrow.daily",
        h("h1", "The daily deal"),
        h("nav.tabs", { "aria-label": "Games" }, tabs),
        h(
          "section.panel",
          h(
            ".titled",
            emblem(game.id),
            h("div", h("h2", `${game.name}, `, h("time", dayInWords(standings.day))), h("p.muted.small", terms(daily))),
          ),
          ownPart(game, standings, own),
        ),
        h("section.panel", h("h2", "Standings"), table(daily, { ...standings, items }, own), more),
        h(
          "nav.row.apart",
          { "aria-label": "Days" },
          standings.previous_day && h("a", { href: dailyLink(game.id, standings.previous_day) }, "The day before"),
          standings.day !== standings.today && h("a", { href: dailyLink(game.id) }, "Today’s deal"),
        ),
        promise(standings),
      ),
    );
  };
  // What is on show stays while a service is away.
  const readAgain = () => read().catch(() => {});
  const path = `/v1/daily/${game.id}${query({ day, limit: 50 })}`;
  const readPages = /** @type {typeof pages<Schemas["DailyPlace"]>} */ (pages)(path, read, "Show more");

  setTitle("The daily deal");
  await read();
  onNews(({ type }) => type === "me" && readAgain(), signal);
}

/** @param {Try} own */
const isOpen = (own) => Boolean(own && session.me?.rooms.includes(own.room));

/** @param {Schemas["DailyTerms"]} daily */
function terms({ summary, ranked_by, unit }) {
  return `${summary}. ${ranked_by === "score" ? `Most ${unit}s` : "The widest lead"} wins.`;
}

/** @param {GameDescription} game @param {Standings} standings @param {Try} own */
function ownPart(game, { day, today, ends_at, finishers }, own) {
  const isToday = day === today;
  if (own?.place && own.result !== null) {
    const place = `${ordinal(own.place)} of ${figure(finishers)}`;
    return h(
      "p",
      { role: "status" },
      `You finished ${resultInWords(game.id, own.result)}: `,
      h("b", place),
      isToday ? " so far." : ".",
    );
  }
  if (own?.ended_at) return h("p", "Your match was not finished, so it has no place.");
  if (!isToday) return h("p", day > today ? "That day is still to come." : "That day is over.");
  const play = async () => goTo(await post(`/v1/daily/${game.id}`));
  const mayPlay = session.me?.kind !== "guest";
  return [
    h(
      "p",
      "Everyone has the same cards, and the house answers the same moves in the same way. You have one try, with no hints and no fish, ",
      `and may leave it and come back until ${moment(ends_at ?? "")}.`,
    ),
    !mayPlay && h("p", "It is for those with an account. Yours would keep your fish."),
    h(
      ".row",
      mayPlay
        ? action(own ? "Go on playing" : "Play today’s deal", play, ".primary")
        : h("a.button.primary", { href: "#/account" }, "Make an account"),
      action("Rules", () => showRules(game.id)),
    ),
  ];
}

/** @param {Schemas["DailyTerms"]} daily @param {Standings} standings @param {Try} own */
function table({ ranked_by, unit }, { game, items, secret }, own) {
  if (!items.length) return h("p.muted", secret ? "Nobody finished this deal." : "Nobody has finished this deal yet.");
  /** A replay opens beside the player's own, or else beside the best of the others. @param {string} room */
  const replay = (room) => {
    const others = [own?.place ? own.room : null, ...items.map((it) => it.room)];
    return `#/replays/${room}${query({ with: others.find((other) => other && other !== room) })}`;
  };
  const rows = items.map(({ place, player, result, room }) => [
    place,
    [
      playerLink(player),
      " ",
      player.bot_account && h("span.tag", "bot"),
      player.id === session.me?.id && h("span.tag", "you"),
    ],
    h("b", resultInBrief(game, result)),
    ...(room ? [h("a.button.small", { href: replay(room), "aria-label": `Replay: ${player.name}` }, "Replay")] : []),
  ]);
  const headings = ["Place", "Player", ranked_by === "score" ? capital(`${unit}s`) : "Lead"];
  return [
    grid(secret ? [...headings, ""] : headings, rows, 2),
    !secret &&
      h("p.muted.small", "When the day is over, anyone’s play can be replayed here and compared with your own."),
  ];
}

/** @param {Standings} standings */
function promise({ commitment, secret }) {
  return (
    commitment &&
    h(
      "details.proof",
      h("summary", "How the cards were fixed"),
      h("p", "They follow from a secret that was drawn beforehand. Each replay checks its packs against it."),
      h("p", "Commitment: ", h("code", commitment)),
      h("p", "Secret: ", secret ? h("code", secret) : "shown when the day is over."),
    )
  );
}
