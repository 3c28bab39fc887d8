/** The form for a new tournament. Its defaults make a Whist drive for this evening. */
import { get, post } from "../../api/request.js";
import { CLOCKS, hasPartners } from "../../api/rooms.js";
import { gameFacts, session } from "../../api/session.js";
import { FORMATS } from "../../api/tournaments.js";
import { setTitle } from "../../attention.js";
import { button, check, choose, field, form, panel, submit } from "../../controls.js";
import { h } from "../../dom.js";
import { duration } from "../../words.js";
import { numberField, optionField } from "../new-table.js";
import { guestNameField, saveGuestName } from "../parts.js";
import { termsOf } from "../terms.js";
import { RULES } from "./words.js";

/** @import { GameDescription, Options, Schemas, Tournament } from "../../../../api.js" */
/** @typedef {ReturnType<typeof firstSetup>} Setup */
/** @typedef {(changed: Partial<Setup>) => void} Change */

const DRIVEN_GAME = "whist";
const MOST_ROUNDS = 50;
/** @type {[number, string][]} */
const BREAKS = [0, 5, 20, 60, 300, 3600, 86_400].map((seconds) => [seconds, seconds ? duration(seconds) : "None"]);

/** @param {import("../../../../screen.js").Screen} screen */
export async function open({ query, show }) {
  /** @type {Schemas["Club"] | null} */
  const club = query.get("club") ? await get(`/v1/clubs/${encodeURIComponent(query.get("club") ?? "")}`) : null;
  const setup = firstSetup();
  /** @type {Change} */
  const change = (changed) => {
    Object.assign(setup, changed);
    const { game, seats, terms } = tableOf(setup);
    const isDrive = setup.format === "whist_drive";
    const usualName = isDrive ? FORMATS.whist_drive : `${game.name} evening`;
    const tabs = Object.entries(FORMATS).map(([format, label]) =>
      button(label, () => change({ format: /** @type {Setup["format"]} */ (format) }), "", {
        "aria-pressed": format === setup.format,
      }),
    );
    const make = async (/** @type {Record<string, string>} */ values) => {
      await saveGuestName(values);
      const table = isDrive ? {} : { seats, options: terms.options };
      const asked = { name: values.title.trim() || usualName, game: game.id, ...table, club: club?.id };
      /** @type {Tournament} */
      const made = await post("/v1/tournaments", { ...asked, ...termsAsked(setup, values.starts) });
      location.hash = `#/tournaments/${made.id}`;
    };
    show(
      h(
        ".page.narrow",
        h("h1", "Hold a tournament"),
        club && h("p", "For ", h("a", { href: `#/clubs/${club.id}` }, h("bdi", club.name)), "."),
        panel(
          "Its terms",
          h(".tabs", tabs),
          h("p.muted", RULES[setup.format]),
          form(
            make,
            field("What it is called", { name: "title", maxlength: 60, placeholder: usualName, autocomplete: "off" }),
            fields(setup, change),
            !club && check("List it for everyone to see", setup.listed, (listed) => change({ listed })),
            guestNameField("Your own name"),
            submit("Make it, and get its link"),
            !isDrive && h("p.small.muted.aside", `Each round is one match. ${game.duration}.`),
          ),
        ),
      ),
    );
  };
  setTitle("Hold a tournament");
  change({});
}

function firstSetup() {
  return {
    format: /** @type {Schemas["TournamentFormat"]} */ ("whist_drive"),
    game: "cribbage",
    seats: 0,
    options: /** @type {Options} */ ({}),
    deals: 12,
    rounds: 4,
    fee: Math.min(10, session.settings.highest_stake, session.settings.welcome),
    seconds: 60,
    breakSeconds: 20,
    start: "by hand",
    listed: false,
  };
}

/** Only a Swiss takes more than two sides. @param {GameDescription} game @param {Setup["format"]} format */
function seatsFor(game, format) {
  const suits = (/** @type {number} */ seats) =>
    format === "swiss" || seats === 2 || hasPartners({ game: game.id, seats });
  return game.buy_ins.map(({ seats }) => seats).filter(suits);
}

/** What was chosen, as far as the format allows it. @param {Setup} setup */
function tableOf({ format, game: chosen, seats: wanted, options }) {
  const games = session.games.filter((game) => seatsFor(game, format).length > 0);
  const game = format === "whist_drive" ? gameFacts(DRIVEN_GAME) : (games.find(({ id }) => id === chosen) ?? games[0]);
  const sizes = seatsFor(game, format);
  const seats = [wanted, game.default_seats].find((seats) => sizes.includes(seats)) ?? sizes[0];
  return { games, game, sizes, seats, terms: termsOf(game, {}, seats, options) };
}

/** @param {Setup} setup @param {Change} change */
function fields(setup, change) {
  const { games, game, sizes, seats, terms } = tableOf(setup);
  const isDrive = setup.format === "whist_drive";
  const options = (/** @type {boolean} */ switches) =>
    terms.offered
      .filter(({ option }) => !isDrive && (option.type === "boolean") === switches)
      .map(({ option, value }) =>
        optionField(option, value, (value) => change({ options: { ...setup.options, [option.name]: value } })),
      );
  return [
    h(
      ".fields",
      !isDrive &&
        choose(
          "Game",
          games.map(({ id, name }) => [id, name]),
          game.id,
          (game) => change({ game, seats: 0, options: {} }),
        ),
      !isDrive &&
        sizes.length > 1 &&
        choose(
          "Seats at a table",
          sizes.map((size) => [size, String(size)]),
          seats,
          (seats) => change({ seats }),
        ),
      options(false),
      isDrive && numberField("Deals", setup.deals, 1, MOST_ROUNDS, (deals) => change({ deals })),
      setup.format === "swiss" && numberField("Rounds", setup.rounds, 1, MOST_ROUNDS, (rounds) => change({ rounds })),
      numberField("Entry fee, in fish", setup.fee, 0, session.settings.highest_stake, (fee) => change({ fee })),
      choose("Time for a turn", CLOCKS, setup.seconds, (seconds) => change({ seconds })),
      choose("Between rounds", BREAKS, setup.breakSeconds, (breakSeconds) => change({ breakSeconds })),
      choose(
        "It starts",
        [
          ["by hand", "When I say"],
          ["once", "At a set time"],
          ["weekly", "Every week"],
          ["monthly", "Every month"],
        ],
        setup.start,
        (start) => change({ start }),
      ),
    ),
    options(true),
    h(
      "div",
      setup.start !== "by hand" &&
        field(setup.start === "once" ? "When" : "The first time", {
          name: "starts",
          type: "datetime-local",
          required: true,
        }),
    ),
  ];
}

/** @param {Setup} setup @param {string | undefined} starts By this device's clock. */
function termsAsked({ format, deals, rounds, fee, seconds, breakSeconds, start, listed }, starts) {
  const repeats = start === "weekly" || start === "monthly" ? start : undefined;
  return {
    format,
    rounds: format === "whist_drive" ? deals : format === "swiss" ? rounds : undefined,
    entry_fee: fee,
    turn_seconds: seconds,
    break_seconds: breakSeconds,
    starts_at: starts && new Date(starts).toISOString(),
    repeats,
    time_zone: repeats && Intl.DateTimeFormat().resolvedOptions().timeZone,
    listed,
  };
}
