/** The options and the buy-in of a table that is being set up. */
import { optionsOf } from "../api/rooms.js";

/** @import { GameDescription, Options } from "../../../api.js" */
/** @import { GameTable } from "../../../table.js" */

/**
 * What these seats or this variant rule out stays in `chosen`, and comes back when it is offered again.
 * @param {GameDescription} game @param {Pick<GameTable, "buyIn" | "caution">} table @param {number} seats @param {Options} chosen
 */
export function termsOf(game, table, seats, chosen) {
  const tooSmall = game.variants
    .filter(({ max_seats }) => max_seats && max_seats < seats)
    .map(({ variant }) => variant);
  const offered = optionsOf(game, chosen.variant)
    .map((option) =>
      option.type === "choice" && option.name === "variant"
        ? { ...option, choices: option.choices.filter(({ value }) => !tooSmall.includes(value)) }
        : option,
    )
    .filter((option) => option.type !== "choice" || option.choices.length > 1);
  const options = Object.fromEntries(
    offered.flatMap((option) => {
      const value = chosen[option.name];
      const stands = option.type === "choice" ? option.choices.some((it) => it.value === value) : value !== undefined;
      return stands ? [[option.name, value]] : [];
    }),
  );
  const usual = Object.fromEntries(offered.map((option) => [option.name, option.default ?? seats]));
  const filled = { seats, options: { ...usual, ...options } };
  return {
    offered: offered.map((option) => ({ option, value: filled.options[option.name] })),
    options,
    stakes: table.buyIn?.(filled) ?? game.buy_ins.find((buyIn) => buyIn.seats === seats)?.stakes ?? 0,
    caution: table.caution?.(filled),
  };
}
