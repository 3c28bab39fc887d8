/** The lobby's panel of today's deals: who leads at each, and how the player stands. */
import { dailyLink, resultInBrief } from "../api/daily.js";
import { get } from "../api/request.js";
import { session } from "../api/session.js";
import { h } from "../dom.js";
import { keepCommitment } from "../proof/seeds.js";
import { figure, ordinal } from "../words.js";

/** @import { GameDescription, Schemas } from "../../../api.js" */

/** It has its full size before anything is read, so that the lobby does not move under a finger.
 * @param {() => void} redraw */
export function dailyStrip(redraw) {
  /** @type {[Schemas["DailyDeal"][] | null, Schemas["DailyTry"][]]} */
  let [deals, tries] = [null, []];
  const read = async () => {
    /** @type {[Schemas["DailyDeals"], Schemas["DailyTries"] | false]} */
    const [today, own] = await Promise.all([get("/v1/daily"), session.me?.kind !== "guest" && get("/v1/me/daily")]);
    keepCommitment(today);
    [deals, tries] = [today.items, own ? own.items : []];
    redraw();
  };
  // The links work without the figures.
  read().catch(() => {});

  /** @param {GameDescription} game */
  const tile = ({ id, name }) => {
    const { leader, finishers = 0 } = deals?.find(({ game }) => game === id) ?? {};
    const own = tries.find(({ game }) => game === id);
    const isOpen = Boolean(own && session.me?.rooms.includes(own.room));
    const standing = own?.place ? `You are ${ordinal(own.place)} of ${figure(finishers)}` : "";
    return h(
      "a.button",
      { key: id, href: dailyLink(id), is: { gilt: isOpen } },
      h("b", h("span.unseen", "Today’s "), name),
      h(
        "span.leader",
        leader ? [h("bdi", leader.player.name), ` ${resultInBrief(id, leader.result)}`] : deals && "Be the first",
      ),
      h("span", isOpen ? "Go on playing" : standing || (finishers > 0 && `${figure(finishers)} finished`)),
    );
  };
  return () =>
    h(
      "section.panel.daily-strip",
      { key: "daily" },
      h("h2", "The daily deal"),
      h("p.muted.small", "The same cards for everyone, against the house. One try a day."),
      h(".deals", session.games.filter(({ daily }) => daily).map(tile)),
    );
}
