/** What each player won or lost in a deal, line by line. Every figure is a sum of payments that were made. */
import { gain } from "../controls.js";
import { h } from "../dom.js";
import { capital } from "../words.js";
import { reasonAt } from "./reasons.js";

/** @import { LastDeal, Payment } from "../../../api.js" */
/** @import { GameTable, Scene, Summary } from "../../../table.js" */

/** The player's own account comes first, and then the rest from the best down.
 * @param {GameTable} game @param {LastDeal} deal @param {Summary} summary @param {Scene} scene */
export function reckoning(game, deal, summary, scene) {
  // An engine of the release before gives no `earlier_payments`.
  const payments = [...(deal.earlier_payments ?? []), ...deal.payments];
  if (!payments.length && !summary.about) return null;
  const order = [...deal.won.keys()].sort(
    (a, b) => Number(b === scene.seat) - Number(a === scene.seat) || deal.won[b] - deal.won[a],
  );
  const accounts = order.map((seat) => {
    const { note, cards } = summary.about?.(seat) ?? {};
    const lines = linesOf(game, seat, payments, summary, scene).map(({ words, amount }) =>
      h("li", h("span", words), " ", gain(amount)),
    );
    return h(
      "li",
      { "data-seat": seat, is: { own: seat === scene.seat } },
      h(
        ".whose",
        h(".who", h("b", scene.name(seat)), note && [" ", h("span.muted", note)]),
        cards,
        h("b.total", gain(deal.won[seat])),
      ),
      lines.length > 0 && h("ul.lines", lines),
    );
  });
  return h("ol.reckoning", { "aria-label": `${capital(scene.unit)} won and lost in the deal` }, accounts);
}

/** Payments for the same thing, in the same direction, make one line.
 * @param {GameTable} game @param {number} seat @param {Payment[]} payments @param {Summary} summary @param {Scene} scene */
function linesOf(game, seat, payments, summary, scene) {
  /** @type {{ what: string, paying: boolean, amount: number, others: Set<number> }[]} */
  const lines = [];
  for (const payment of payments.filter(({ from, to }) => from === seat || to === seat)) {
    const paying = payment.from === seat;
    const { paid, got = paid } = reasonAt(game, payment.reason);
    const what = summary.reason?.(payment, seat) ?? (paying ? paid : got);
    let line = lines.find((line) => line.what === what && line.paying === paying);
    if (!line) {
      line = { what, paying, amount: 0, others: new Set() };
      lines.push(line);
    }
    line.amount += paying ? -payment.amount : payment.amount;
    const other = paying ? payment.to : payment.from;
    if (other !== null) line.others.add(other);
  }
  return lines.map(({ what, paying, amount, others }) => {
    const whom = others.size === 1 ? scene.whom([...others][0]) : `${others.size} players`;
    return { words: others.size ? `${what}, paid ${paying ? "to" : "by"} ${whom}` : what, amount };
  });
}
