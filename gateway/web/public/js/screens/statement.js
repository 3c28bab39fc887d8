/** Every fish won or lost, and a chart of the balance. */
import { get } from "../api/request.js";
import { refresh, session } from "../api/session.js";
import { gain, grid, panel } from "../controls.js";
import { h } from "../dom.js";
import { capital, figure, moment, plain } from "../words.js";
import { pages } from "./parts.js";

/** @import { Me, Page, RoomSummary, Schemas } from "../../../api.js" */
/** @import { Child } from "../dom.js" */
/** @typedef {Schemas["StatementLine"]} Line */

const [WIDTH, HEIGHT] = [600, 150];
/** Their `room` is a tournament. */
const OF_TOURNAMENTS = ["entry_fee", "prize"];
/** Reasons that read differently to the one who is paid, and to the one who pays. @type {Record<string, [string, string]>} */
const REASONS = {
  welcome: ["Welcome", "Welcome"],
  top_up: ["Top-up", "Top-up"],
  operator: ["Given by the operator", "Taken back by the operator"],
  partner: ["Given by the site that you play through", "Taken back by the site that you play through"],
  card_sale: ["Card sold", "Card bought"],
  purchase: ["Card sold", "Card bought"],
  stake: ["Stake won", "Stake lost"],
  pot: ["Pot won", "Paid to the pot"],
  pool: ["Pool won", "Paid to the pool"],
  pool_share: ["Share of the pool", "Share of the pool"],
  vingt_un: ["Vingt-un", "Vingt-un"],
};

/** `read` brings it up to date, and `picture` draws it. @param {() => void} redraw */
export function statement(redraw) {
  /** @type {Child} */
  let body = h("p.muted", "Your statement is being fetched.");
  /** The game of each room that has been met. @type {Map<string, string>} */
  const games = new Map();
  let readings = 0;
  const read = async () => {
    const reading = ++readings;
    // Fish at a table are still the player's, so the balances are worked back from both.
    const total = (/** @type {Me | null} */ me) => (me?.balance ?? 0) + (me?.held ?? 0);
    const [before, { items, more }] = [total(session.me), await readPages()];
    const after = total(await get("/v1/me"));
    await findGames(items, games);
    if (reading !== readings) return;
    // Fish moved meanwhile, so these lines and that total may not belong together. The store brings another reading.
    if (before !== after) return refresh();
    body = lines(items, after, games, more);
    redraw();
  };
  const readPages = /** @type {typeof pages<Line>} */ (pages)("/v1/me/statement?limit=100", read);
  return { read, picture: () => panel("Statement", body) };
}

/** A line names only its room, which is among the player's tables or their past matches.
 * @param {Line[]} items @param {Map<string, string>} games */
async function findGames(items, games) {
  const note = (/** @type {{ id: string, game: string }[]} */ rooms) => {
    for (const { id, game } of rooms) games.set(id, game);
  };
  const unknown = () =>
    items.flatMap(({ room, reason }) => (room && !games.has(room) && !OF_TOURNAMENTS.includes(reason) ? room : []));
  note(session.rooms);
  for (let after = ""; unknown().length; ) {
    /** @type {Page<RoomSummary>} */
    const page = await get(`/v1/players/${session.me?.id}/matches?limit=200${after}`);
    note(page.items);
    if (!page.next) return;
    after = `&after=${page.next}`;
  }
}

/** @param {Line[]} items @param {number} total @param {Map<string, string>} games @param {Child} more */
function lines(items, total, games, more) {
  let running = total;
  const balances = items.map(({ amount }) => {
    running -= amount;
    return running + amount;
  });
  const rows = items.map(({ amount, reason, room, at, note }, index) => {
    const why = REASONS[reason]?.[amount > 0 ? 0 : 1] ?? capital(plain(reason));
    const game = session.games.find(({ id }) => id === games.get(room ?? ""))?.name;
    return [
      h("span.muted.small", moment(at)),
      [
        room
          ? h(
              "a",
              { href: `#/${OF_TOURNAMENTS.includes(reason) ? "tournaments" : "rooms"}/${room}` },
              why,
              game && game !== why && ` at ${game}`,
            )
          : why,
        note && [": ", h("bdi", note)],
      ],
      gain(amount),
      figure(balances[index]),
    ];
  });
  return [
    balances.length > 1 && chart(balances.toReversed()),
    h(
      ".scroll",
      { key: "lines", tabindex: 0, role: "group", "aria-label": "Lines of the statement" },
      grid(["When", "Why", "Fish", "Balance"], rows, 2),
      more,
    ),
  ];
}

/** @param {number[]} balances Oldest first. */
function chart(balances) {
  const [low, high] = [Math.min(...balances), Math.max(...balances)];
  const points = balances
    .map(
      (balance, index) =>
        `${(index / (balances.length - 1)) * WIDTH},${6 + (1 - (balance - low) / (high - low || 1)) * (HEIGHT - 12)}`,
    )
    .join(" ");
  const label = `Your fish went from ${figure(balances[0])} to ${figure(balances.at(-1) ?? 0)}, between ${figure(low)} and ${figure(high)}.`;
  return h(
    "figure.chart",
    h(".scale.muted.small", { "aria-hidden": true }, h("span", figure(high)), h("span", figure(low))),
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", role: "img", "aria-label": label },
      h("polygon", { points: `0,${HEIGHT} ${points} ${WIDTH},${HEIGHT}` }),
      h("polyline", { points }),
    ),
  );
}
