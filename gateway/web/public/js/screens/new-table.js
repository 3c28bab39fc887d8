/** One game's page: every way to sit down to it, beside its rules. */
import { findAccount } from "../api/company.js";
import { post } from "../api/request.js";
import { CLOCKS, HOUSE_TURN_SECONDS, hasPartners, openRoom, usualStake } from "../api/rooms.js";
import { gameFacts, isSlow, onNews, session, watchCompany } from "../api/session.js";
import { setTitle } from "../attention.js";
import { button, check, choose, field, form, panel, submit } from "../controls.js";
import { fieldOf, h } from "../dom.js";
import { rulesOf } from "../rules.js";
import { loadGame } from "../table/registry.js";
import { capital, count, figure, unitOf } from "../words.js";
import { guestList } from "./guest-list.js";
import { emblem, guestNameField, quotation, saveGuestName, seatsInWords } from "./parts.js";
import { termsOf } from "./terms.js";

/** @import { GameDescription, Options, Schemas, Ticket } from "../../../api.js" */
/** @typedef {ReturnType<typeof firstSetup>} Setup */
/** @typedef {ReturnType<typeof termsOf>} Terms */

/** Each way to sit down: its tab, what it means, and its button. @type {Record<string, [string, string, string]>} */
const WAYS = {
  house: ["The house", "The house fills the other seats, and play begins at once.", "Deal"],
  friends: [
    "Friends",
    "A private table. Keep seats for people, or share its link and QR code.",
    "Open a private table",
  ],
  quick: ["Quick match", "Be seated with players of your own strength who want the same terms.", "Find a match"],
  open: ["Open table", "A table in the lobby, where anyone may sit down or watch.", "Open a table"],
};

/** @param {import("../../../screen.js").Screen} screen */
export async function open({ id, query, show, signal }) {
  const game = gameFacts(id);
  // A table can be opened without the rules.
  const [table, rules] = await Promise.all([loadGame(id), rulesOf(id).catch(() => null)]);
  const setup = firstSetup(game, query.get("with") ?? "", query.get("club"));
  const change = (/** @type {Partial<Setup>} */ changed) => {
    Object.assign(setup, changed);
    setup.invited = setup.invited.slice(0, places(setup));
    const terms = termsOf(game, table, setup.seats, setup.options);
    const tabs = Object.entries(WAYS).map(([way, [label]]) =>
      button(label, () => change({ way }), "", { "aria-pressed": way === setup.way }),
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
            h(
              "p.muted",
              WAYS[setup.way][1],
              setup.club && setup.way === "friends" && " Your club’s members are shown it too.",
            ),
            form(
              (values) => saveGuestName(values).then(() => sitDown(game, { ...setup, options: terms.options }, values)),
              setup.way !== "house" && guestNameField(),
              fields(game, setup, terms, change),
              h("p.small", buyIn(setup, terms)),
              submit(WAYS[setup.way][2]),
              h("p.small.muted.caution", { role: "status" }, terms.caution || caution(game, setup)),
            ),
          ),
          quotation(game),
        ),
        panel(
          "How to play",
          rules,
          h("p.small", h("a", { href: `/games/${id}` }, "These rules on a page of their own")),
        ),
      ),
    ]);
  };
  setTitle(game.name);
  onNews(({ type }) => type === "me" && change({}), signal);
  watchCompany(signal);
  change({});
}

/** @param {GameDescription} game @param {string} way @param {string | null} club Whose private table it is to be. */
function firstSetup(game, way, club) {
  return {
    club: club ?? undefined,
    way: Object.hasOwn(WAYS, way) ? way : "house",
    seats: game.default_seats,
    stake: usualStake(game),
    options: /** @type {Options} */ ({}),
    bots: 0,
    level: /** @type {Schemas["BotLevel"]} */ ("steady"),
    practice: false,
    seconds: 60,
    talk: true,
    botsAfter: 0,
    invited: /** @type {string[]} */ ([]),
    sit: true,
  };
}

/** @param {GameDescription} game @param {Setup} setup @param {Terms} terms @param {(changed: Partial<Setup>) => void} change */
function fields(game, setup, terms, change) {
  const { way, seats } = setup;
  const hosting = way === "friends" || way === "open";
  /** @param {number} from @param {number} to @returns {[number, string][]} */
  const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => [from + index, String(from + index)]);
  const optionFields = (/** @type {boolean} */ switches) =>
    terms.offered
      .filter(({ option }) => (option.type === "boolean") === switches)
      .map(({ option, value }) =>
        optionField(option, value, (value) => change({ options: { ...setup.options, [option.name]: value } })),
      );
  const partners = hasPartners({ game: game.id, seats });
  return [
    h(
      ".fields",
      game.min_seats < game.max_seats &&
        choose("Seats", range(game.min_seats, game.max_seats), seats, (seats) =>
          change({ seats, bots: Math.min(setup.bots, seats - 2) }),
        ),
      numberField(
        `Stake, in ${unitOf({ practice: practising(setup) })}`,
        setup.stake,
        1,
        session.settings.highest_stake,
        (stake) => change({ stake }),
      ),
      optionFields(false),
      hosting &&
        seats > 2 &&
        choose("Seats for the house", range(0, seats - 2), setup.bots, (bots) => change({ bots })),
      way !== "quick" &&
        (way !== "open" || setup.bots > 0) &&
        choose(
          "The house plays",
          game.levels.map((level) => [level, capital(level)]),
          setup.level,
          (level) => change({ level }),
        ),
      hosting && choose("Time for a turn", CLOCKS, setup.seconds, (seconds) => change({ seconds })),
      way === "quick" &&
        choose(
          "If nobody comes",
          [
            [0, "Keep waiting"],
            [20, "The house, after 20 s"],
            [60, "The house, after 1 min"],
          ],
          setup.botsAfter,
          (botsAfter) => change({ botsAfter }),
        ),
      way === "quick" && partners && field("Partner’s account, if any", { name: "partner", maxlength: 40 }),
    ),
    optionFields(true),
    canPractise(setup) &&
      check("Practice: hints, and no fish at stake", setup.practice, (practice) => change({ practice })),
    hosting && session.settings.table_talk && check("Allow table talk", setup.talk, (talk) => change({ talk })),
    way === "friends" && [
      check("Host without playing", !setup.sit, (watches) => change({ sit: !watches })),
      guestList(setup.invited, places(setup), (invited) => change({ invited })),
    ],
  ];
}

/** How many seats can be kept. @param {Setup} setup */
const places = ({ seats, bots, sit }) => seats - bots - Number(sit);

/** @param {Setup} setup */
const onlyHosts = ({ way, sit }) => way === "friends" && !sit;

/** @param {Setup} setup */
const canPractise = ({ way }) => way === "house" || way === "friends";

/** @param {Setup} setup */
const practising = (setup) => setup.practice && canPractise(setup);

/** @param {string} label @param {number} value @param {number} min @param {number} max @param {(value: number) => void} change */
export function numberField(label, value, min, max, change) {
  const oninput = (/** @type {Event} */ event) => fieldOf(event).validity.valid && change(Number(fieldOf(event).value));
  return field(label, { type: "number", inputmode: "numeric", required: true, min, max, value, oninput });
}

/** @param {Schemas["GameOption"]} option @param {Options[string]} value @param {(value: Options[string]) => void} set */
export function optionField(option, value, set) {
  if (option.type === "boolean") return check(option.label, Boolean(value), set);
  if (option.type === "integer") return numberField(option.label, Number(value), option.min, option.max, set);
  /** @type {[string, string][]} */
  const choices = option.choices.map(({ value, label }) => [value, label]);
  return h(".phrase", { key: option.name }, choose(option.label, choices, String(value), set));
}

/** @param {Setup} setup @param {Terms} terms */
function buyIn(setup, { stakes }) {
  if (practising(setup)) return "You play for counters, and your fish stay in your purse.";
  const amount = `${figure(stakes * setup.stake)} fish (${count(stakes, "stake")})`;
  if (onlyHosts(setup)) return `Each player brings ${amount}. You bring none, and see only what a spectator sees.`;
  return `You bring ${amount}. That is the most you can lose; what is left comes home with your winnings.`;
}

/** What these terms bring with them that a player would not expect. @param {GameDescription} game @param {Setup} setup */
function caution(game, { way, seats, botsAfter, seconds }) {
  if (way === "quick" && botsAfter && hasPartners({ game: game.id, seats }))
    return "If you name a partner, the house waits until your partner has asked for this match too.";
  if ((way === "friends" || way === "open") && isSlow({ turn_seconds: seconds }))
    return "Nobody need stay at the table: each player is told when their turn comes. The fish are held until the match ends.";
}

/** @param {GameDescription} game @param {Setup} setup @param {{ partner?: string, account?: string }} typed */
async function sitDown(game, setup, typed) {
  const { way, seats, stake, options, level, talk } = setup;
  const terms = { game: game.id, seats, stake, options };
  if (way === "quick") {
    /** @type {Ticket} */
    const ticket = await post("/v1/tickets", {
      ...terms,
      partner: await idOf(typed.partner),
      bots_after_seconds: setup.botsAfter || undefined,
    });
    location.hash = `#/tickets/${ticket.id}`;
    return;
  }
  const company =
    way === "house"
      ? { bots: seats - 1, turn_seconds: HOUSE_TURN_SECONDS, private: setup.practice }
      : { bots: setup.bots, turn_seconds: setup.seconds, private: way === "friends", talk };
  const guests = way === "friends" ? await keptSeats(game, setup, typed.account) : {};
  await openRoom({ ...terms, ...company, ...guests, bot_level: level, practice: practising(setup) });
}

/** @param {GameDescription} game @param {Setup} setup @param {string | undefined} account */
async function keptSeats(game, { invited, sit, seats, club }, account) {
  const named = await idOf(account);
  // With the host in a known seat, friends can choose their partners.
  const seat = sit && hasPartners({ game: game.id, seats }) ? 0 : undefined;
  return { invited: named && !invited.includes(named) ? [...invited, named] : invited, sit, seat, club };
}

/** @param {string | undefined} name Of an account, if one was typed. */
const idOf = async (name) => (name?.trim() ? (await findAccount(name)).id : undefined);
