/** One game's page: every way to sit down to it, beside its rules. */
import { get, post, query } from "../api/request.js";
import { HOUSE_TURN_SECONDS, hasPartners, openRoom, usualStake } from "../api/rooms.js";
import { gameFacts, house } from "../api/session.js";
import { button, check, choose, field, form, panel, submit } from "../controls.js";
import { fieldOf, h } from "../dom.js";
import { setTitle } from "../notices.js";
import { rulesOf } from "../rules.js";
import { count, figure } from "../words.js";
import { emblem, quotation, seatsInWords } from "./parts.js";

/** @import { GameFacts, GameOption, Options, Page, Player, Ticket } from "../../../api.js" */
/** @typedef {ReturnType<typeof firstWishes>} Wishes */

/** Each way to sit down: its tab, what it means, and its button. @type {Record<string, [string, string, string]>} */
const WAYS = {
  house: ["The house", "The house fills the other seats, and play begins at once.", "Deal"],
  friends: ["Friends", "A private table. You are given a link and a QR code to share.", "Open a private table"],
  quick: ["Quick match", "Be seated with players of your own strength who want the same terms.", "Find a match"],
  open: ["Open table", "A table in the lobby, where anyone may sit down or watch.", "Open a table"],
};

/** @param {import("../main.js").Screen} screen */
export async function open({ id, query, show }) {
  const game = gameFacts(id);
  const rules = await rulesOf(id);
  const wishes = firstWishes(game, query.get("with") ?? "");
  const change = (/** @type {Partial<Wishes>} */ changed) => {
    Object.assign(wishes, changed);
    const tabs = Object.entries(WAYS).map(([way, [label]]) =>
      button(label, () => change({ way }), "", { "aria-pressed": way === wishes.way }),
    );
    show([
      h(
        "section.hero.baize.slim",
        h(
          ".page",
          h("div", h("h1", game.name), h("p", game.summary), h("p.small", `${seatsInWords(game)} · ${game.duration}`)),
          emblem(id),
        ),
      ),
      h(
        ".page.columns",
        h(
          "div",
          panel(
            "Sit down with",
            h(".tabs", tabs),
            h("p.muted", WAYS[wishes.way][1]),
            form(
              (values) => sitDown(game, wishes, values.partner),
              fields(game, wishes, change),
              h("p.small", buyIn(game, wishes)),
              submit(WAYS[wishes.way][2]),
            ),
          ),
          quotation(game),
        ),
        panel("How to play", rules),
      ),
    ]);
  };
  setTitle(game.name);
  change({});
}

/** @param {GameFacts} game @param {string} way */
function firstWishes(game, way) {
  return {
    way: Object.hasOwn(WAYS, way) ? way : "house",
    seats: game.default_seats,
    stake: usualStake(game),
    options: /** @type {Options} */ ({}),
    bots: 0,
    level: "steady",
    practice: false,
    seconds: 60,
    talk: true,
    botsAfter: 0,
  };
}

/** @param {GameFacts} game @param {Wishes} wishes @param {(changed: Partial<Wishes>) => void} change */
function fields(game, wishes, change) {
  const { way, seats } = wishes;
  const hosting = way === "friends" || way === "open";
  /** @param {number} from @param {number} to @returns {[number, string][]} */
  const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => [from + index, String(from + index)]);
  const setOption = (/** @type {string} */ name) => (/** @type {Options[string]} */ value) =>
    change({ options: { ...wishes.options, [name]: value } });
  const partners = hasPartners({ game: game.id, seats });
  return [
    h(
      ".fields",
      game.min_seats < game.max_seats &&
        choose("Seats", range(game.min_seats, game.max_seats), seats, (value) =>
          change({ seats: Number(value), bots: Math.min(wishes.bots, Number(value) - 2) }),
        ),
      numberField("Stake, in fish", wishes.stake, 1, house.settings.highest_stake, (stake) => change({ stake })),
      game.options
        .filter(({ type }) => type !== "boolean")
        .map((option) => optionField(option, wishes, setOption(option.name))),
      hosting &&
        seats > 2 &&
        choose("Seats for the house", range(0, seats - 2), wishes.bots, (value) => change({ bots: Number(value) })),
      way !== "quick" &&
        (way !== "open" || wishes.bots > 0) &&
        choose(
          "The house plays",
          [
            ["novice", "Novice"],
            ["steady", "Steady"],
            ["sharp", "Sharp"],
          ],
          wishes.level,
          (level) => change({ level }),
        ),
      hosting &&
        choose(
          "Time for a turn",
          [
            [15, "15 seconds"],
            [30, "30 seconds"],
            [60, "1 minute"],
            [120, "2 minutes"],
            [300, "5 minutes"],
          ],
          wishes.seconds,
          (value) => change({ seconds: Number(value) }),
        ),
      way === "quick" &&
        choose(
          "If nobody comes",
          [
            [0, "Keep waiting"],
            [20, "The house, after 20 s"],
            [60, "The house, after 1 min"],
          ],
          wishes.botsAfter,
          (value) => change({ botsAfter: Number(value) }),
        ),
      way === "quick" && partners && field("Partner’s account, if any", { name: "partner", maxlength: 40 }),
    ),
    game.options
      .filter(({ type }) => type === "boolean")
      .map((option) => optionField(option, wishes, setOption(option.name))),
    canPractise(wishes) &&
      check("Practice: hints, and no fish at stake", wishes.practice, (practice) => change({ practice })),
    hosting && house.settings.table_talk && check("Allow table talk", wishes.talk, (talk) => change({ talk })),
  ];
}

/** @param {Wishes} wishes */
const canPractise = ({ way }) => way === "house" || way === "friends";

/** @param {string} label @param {number} value @param {number} min @param {number} max @param {(value: number) => void} change */
function numberField(label, value, min, max, change) {
  const oninput = (/** @type {Event} */ event) => fieldOf(event).validity.valid && change(Number(fieldOf(event).value));
  return field(label, { type: "number", inputmode: "numeric", required: true, min, max, value, oninput });
}

/** @param {GameOption} option @param {Wishes} wishes @param {(value: Options[string]) => void} set */
function optionField(option, wishes, set) {
  const value = wishes.options[option.name] ?? option.default ?? wishes.seats;
  if (option.type === "boolean") return check(option.label, Boolean(value), set);
  if (option.type === "integer") return numberField(option.label, Number(value), option.min, option.max, set);
  return choose(
    option.label,
    option.choices.map(({ value, label }) => [value, label]),
    String(value),
    set,
  );
}

/** The catalogue gives a figure only for the default options. @param {GameFacts} game @param {Wishes} wishes */
function buyIn(game, wishes) {
  if (wishes.practice && canPractise(wishes)) return "You play for counters, and your fish stay in your purse.";
  const stakes = game.buy_ins.find(({ seats }) => seats === wishes.seats)?.stakes;
  const usual = game.options.every((option) => (wishes.options[option.name] ?? option.default) === option.default);
  const amount = stakes && usual ? `${figure(stakes * wishes.stake)} fish (${count(stakes, "stake")})` : game.buy_in;
  return `You bring ${amount}. That is the most you can lose; what is left comes home with your winnings.`;
}

/** @param {GameFacts} game @param {Wishes} wishes @param {string | undefined} partner */
async function sitDown(game, wishes, partner) {
  const { way, seats, stake, options, level, talk } = wishes;
  const terms = { game: game.id, seats, stake, options };
  if (way === "quick") {
    /** @type {Ticket} */
    const ticket = await post("/v1/tickets", {
      ...terms,
      partner: await findPartner(partner),
      bots_after_seconds: wishes.botsAfter || undefined,
    });
    location.hash = `#/tickets/${ticket.id}`;
    return;
  }
  const company =
    way === "house"
      ? { bots: seats - 1, turn_seconds: HOUSE_TURN_SECONDS, private: wishes.practice }
      : { bots: wishes.bots, turn_seconds: wishes.seconds, private: way === "friends", talk };
  // With the host in a known seat, friends can choose their partners.
  const seat = way === "friends" && hasPartners(terms) ? 0 : undefined;
  await openRoom({ ...terms, seat, ...company, bot_level: level, practice: wishes.practice && canPractise(wishes) });
}

/** @param {string | undefined} name */
async function findPartner(name) {
  if (!name?.trim()) return undefined;
  /** @type {Page<Player>} */
  const { items } = await get(`/v1/players${query({ name: name.trim() })}`);
  if (!items.length) throw new Error(`no account is named ${name}; a guest must make an account to be found`);
  return items[0].id;
}
