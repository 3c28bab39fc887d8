// Plays the games as a person would: by clicking cards and buttons.
import { roomOf } from "./cluster.js";

/**
 * A test presses faster than a person can see, and the page would take that for a double click. Any other key between
 * two presses tells it that the second is meant, at no cost in time.
 */
export const takeStock = (page) => page.keyboard.press("Shift");

/** `within` is a page, or a part of one. */
async function use(within, role, name) {
  const control = within.getByRole(role, { name, exact: true });
  await control.waitFor();
  await takeStock(control.page());
  await control.click();
}

export const press = (within, name) => use(within, "button", name);
export const follow = (within, name) => use(within, "link", name);

const action = (page, name) => page.locator(".actions").getByRole("button", { name });
const offered = (page, name) => action(page, name).isVisible();
const ownCard = (page, place = 0) => page.locator(".near .card.playable").nth(place);

/** Cards overlap, so only the corner of each is sure to show. */
export const CORNER = { x: 8, y: 20 };
const plainly = (control) => control.click({ position: CORNER });

async function playCard(page, click) {
  const touch = await page.evaluate("matchMedia('(pointer: coarse)').matches");
  await click(ownCard(page));
  if (touch) await click(ownCard(page));
}

/** Picks loose cards and builds, by any of their cards. */
export async function pickOnTable(page, { builds }, cards, click = plainly) {
  for (const code of cards) {
    const build = builds.find((build) => build.cards.includes(code));
    if (!build) await click(page.locator(`.layout [data-card="${code}"]`));
    else if (build.cards[0] === code) await click(page.locator(`.build:has([data-card="${code}"])`));
  }
}

const TURNS = {
  async cassino(page, click) {
    await click(ownCard(page));
    await click(page.locator(".actions .gilt"));
  },
  async speculation(page, click) {
    await page.locator(".actions button").first().waitFor();
    await click(action(page, (await offered(page, /^Bid /)) ? /^Bid / : /^(Pass|Turn|Sell for \d+)$/));
  },
  whist: playCard,
  async cribbage(page, click) {
    if (!(await offered(page, /^Lay/))) return playCard(page, click);
    await click(ownCard(page, 0));
    if (await offered(page, "Lay them away")) await click(ownCard(page, 1));
    await click(action(page, /^Lay/));
  },
  async "vingt-un"(page, click) {
    const total = Number(/(\d+)\./.exec(await page.locator(".prompt").textContent())[1]);
    await click(action(page, (await offered(page, "Split")) ? "Split" : total < 16 ? "Draw" : "Stand"));
  },
  async commerce(page, click) {
    if (await offered(page, "Pass")) return click(action(page, "Stand"));
    await click(ownCard(page));
    await click(action(page, /^(Barter|Give)/));
  },
  async quadrille(page, click) {
    if (await offered(page, "Ask leave")) return click(action(page, "Ask leave"));
    if (await offered(page, /^(Pass|Stop)$/)) return click(action(page, /^(Pass|Stop)$/));
    if (!(await offered(page, "Hearts"))) return playCard(page, click);
    await click(action(page, "Hearts"));
    await click(page.locator(".centre .card.playable").first());
  },
  async "modern-casino"(page, click) {
    const { legal, view } = await roomOf(page);
    const move = legal.find(({ type }) => type === "build") ?? legal.find(({ type }) => type === "capture") ?? legal[0];
    await click(page.locator(`.near [data-card="${move.card}"]`));
    await pickOnTable(page, view, move.with ?? move.take ?? [], click);
    const labels = { trail: "Trail it", capture: /^(Take|Sweep)/, build: new RegExp(`^[BRA].* ${move.value}s?$`) };
    await click(action(page, labels[move.type]));
  },
  async piquet(page, click) {
    if (!(await offered(page, /^Change/))) return playCard(page, click);
    for (const place of [11, 10, 7]) await click(ownCard(page, place));
    await click(action(page, "Change 3 cards"));
  },
  async loo(page, click) {
    if (!(await offered(page, "Pass"))) return playCard(page, click);
    if (await ownCard(page, 4).count()) await click(ownCard(page, 4));
    await click(action(page, /^Stay/));
  },
};

/** Waits until the table wants something of this player, and says what: "turn", "deal", "meanwhile" or "result". */
export async function wanted(page) {
  const found = await page.waitForFunction(() => {
    if (document.querySelector(".meanwhile")) return "meanwhile";
    if (document.querySelector(".sheet")) return document.querySelector(".fuse") ? "deal" : "result";
    return document.querySelector(".prompt.yours") && "turn";
  });
  return found.jsonValue();
}

/** The same, for a player who has had a good look. */
export async function whatNext(page) {
  const next = await wanted(page);
  await takeStock(page);
  return next;
}

export const takeTurn = (page, game, click = plainly) => TURNS[game](page, click);

/** Plays until the result is up, or until `watch`, which hears of each moment first, returns "stop". */
export async function play(page, game, watch = () => {}) {
  for (;;) {
    const next = await whatNext(page);
    if ((await watch(next)) === "stop" || next === "result") return;
    // On a busy machine the sheet may have gone by itself, and a locator would then wait for it in vain.
    if (next === "deal") await page.evaluate(() => document.querySelector(".fuse + button")?.click());
    else await takeTurn(page, game);
  }
}

/** Fills in a game's "sit down" form, by the fields' labels, and sends it. */
export async function sitDown(page, game, way, fields = {}) {
  await page.goto(`/#/games/${game}?with=${way}`);
  await page.locator(".tabs").waitFor();
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByLabel(label).first();
    if (typeof value === "boolean") await field.setChecked(value);
    else if (await field.evaluate((element) => element.tagName === "SELECT")) await field.selectOption(value);
    else await field.fill(String(value));
  }
  await page.locator("form .primary").click();
  await page.waitForURL(/#\/(rooms|tickets)\//);
}

/** The cards that the page shows in the player's hand, and those that the server says are there. */
export async function hands(page) {
  const shown = await page
    .locator(".near .holding .card")
    .evaluateAll((cards) => cards.map((card) => card.dataset.card));
  return [shown.sort(), (await roomOf(page)).view.hand.sort()];
}
