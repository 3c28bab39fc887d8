/** The options and the buy-in of a table that is being set up: the catalogue's, as the game's own module narrows them. */

/** @import { GameDescription, Options, Schemas } from "../../../api.js" */
/** @import { GameTable } from "../../../table.js" */

/** @param {Schemas["GameOption"]} option @param {number} seats */
const usualOf = (option, seats) => option.default ?? seats;

/**
 * What is withheld at these terms is kept in `chosen`, and comes back when it is offered again.
 * @param {GameDescription} game @param {GameTable} table @param {number} seats @param {Options} chosen
 */
export function termsOf(game, table, seats, chosen) {
  const usual = Object.fromEntries(game.options.map((option) => [option.name, usualOf(option, seats)]));
  const withheld = table.withholds?.({ seats, options: { ...usual, ...chosen } }) ?? [];
  const offered = game.options
    .map((option) =>
      option.type === "choice"
        ? { ...option, choices: option.choices.filter(({ value }) => !withheld.includes(`${option.name}=${value}`)) }
        : option,
    )
    .filter((option) => !withheld.includes(option.name) && (option.type !== "choice" || option.choices.length > 1));
  const options = Object.fromEntries(
    Object.entries(chosen).filter(
      ([name, value]) => offered.some((option) => option.name === name) && !withheld.includes(`${name}=${value}`),
    ),
  );
  const filled = { seats, options: { ...usual, ...options } };
  const usualStakes = game.buy_ins.find((buyIn) => buyIn.seats === seats)?.stakes ?? 0;
  return {
    offered: offered.map((option) => ({ option, value: filled.options[option.name] })),
    options,
    stakes: table.buyIn?.(filled) ?? usualStakes,
    caution: table.caution?.(filled),
  };
}
