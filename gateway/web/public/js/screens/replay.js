/** A finished match, step by step with every card face up; its shuffle checked, and its decisions reviewed. */
import { dailyLink, dayInWords } from "../api/daily.js";
import { get, query } from "../api/request.js";
import { termsInWords } from "../api/rooms.js";
import { gameFacts } from "../api/session.js";
import { setTitle, showDialog, speak } from "../attention.js";
import { pictures } from "../cards/card.js";
import { action, button } from "../controls.js";
import { fieldOf, h } from "../dom.js";
import { keptCommitment, keptSeed } from "../proof/seeds.js";
import { faultIn } from "../proof/shuffle.js";
import { showRules } from "../rules.js";
import { felt } from "../table/felt.js";
import { glide } from "../table/glide.js";
import { narrate } from "../table/narrator.js";
import { loadGame } from "../table/registry.js";
import { sceneOf } from "../table/scene.js";
import { dealExplained } from "../table/sheets.js";
import { account } from "../table/side.js";
import { Staging } from "../table/staging.js";
import { capital, count } from "../words.js";
import { comparer } from "./comparison.js";
import { reviewer } from "./review.js";

/** @import { Room, Schemas } from "../../../api.js" */
/** @import { GameTable } from "../../../table.js" */
/** @import { Line } from "../table/playback.js" */
/** @typedef {Schemas["Step"]} Step */
/** @typedef {Step & { moves: number, told: number }} Frame A position, and how many moves and lines lead to it. */

const PLAYING_MS = 1100;

/** @param {import("../../../screen.js").Screen} screen */
export async function open({ id, query: asked, show, signal }) {
  const [path, invite] = [`/v1/rooms/${id}`, asked.get("invite")];
  /** @type {[Room, Schemas["Record"], Step[]]} */
  const [room, record, steps] = await Promise.all([
    get(path + query({ invite })),
    get(`${path}/record${query({ invite })}`),
    get(`${path}/record/steps${query({ invite })}`),
  ]);
  const game = await loadGame(room.game);
  const { frames, lines } = framesOf(game, room, steps);
  /** @type {Schemas["DailyStandings"] | undefined} */
  const day = room.daily && (await get(`/v1/daily/${room.game}?day=${room.daily.day}`));
  const proof = proofPanel(room, record, day);
  const after = (/** @type {number} */ moves) => frames.findLastIndex((frame) => frame.moves === moves);
  let [place, near, playing] = [Math.max(0, after(Number(asked.get("move") ?? -1))), room.seat ?? 0, false];

  const go = (/** @type {number} */ to, play = false) => {
    const [from, last] = [frames[place].told, frames.length - 1];
    place = Math.max(0, Math.min(last, to));
    playing = play && place < last;
    if (!play)
      speak(
        lines
          .slice(Math.max(from, frames[place].told - 4), frames[place].told)
          .map(({ text }) => text)
          .join(" "),
      );
    glide(draw);
  };
  const review = reviewer(
    room,
    record.made_by,
    invite,
    () => draw(),
    (moves, seat) => {
      near = seat;
      go(after(moves));
    },
  );
  const compare =
    day &&
    comparer(
      game,
      { room, steps },
      day.items,
      asked.get("with"),
      () => draw(),
      (moves) => go(after(moves)),
    );

  const draw = () => {
    const frame = frames[place];
    const scene = sceneOf({ ...room, ...frame, seat: null }, frame.view, {
      near,
      viewOf: (seat) => (frame.open.hands[seat] ? { ...frame.view, hand: frame.open.hands[seat] } : null),
    });
    const scored = frames.slice(0, place + 1).findLast((each) => each.last_deal)?.last_deal;
    const lastDeal = scored && dealExplained(game, scored, scene);
    const foot = [
      h("p.prompt", lines[frame.told - 1]?.text),
      h(
        ".transport",
        button("Back", () => go(place - 1)),
        button(playing ? "Stop" : "Play", () => go(place, !playing), ".gilt"),
        button("Next", () => go(place + 1)),
        h("input", {
          type: "range",
          min: 0,
          max: frames.length - 1,
          value: place,
          "aria-label": "Place in the match",
          oninput: (/** @type {Event} */ event) => go(Number(fieldOf(event).value)),
        }),
        h("span.caption", `Move ${frame.moves} of ${steps.length - 1}`),
      ),
      frame.open.crib?.length ? h(".row.small", "In the crib", pictures(frame.open.crib)) : null,
    ];
    show(
      h(
        `.room.replay.at-${room.game}`,
        felt(game, scene, { foot }),
        h(
          ".side",
          h(
            "header",
            h("h1", `${gameFacts(room.game).name}, replayed`),
            h("p.muted.small", termsInWords(room)),
            h(
              ".row",
              action("Rules", () => showRules(room.game), ".small"),
              day && h("a.button.small", { href: dailyLink(room.game, day.day) }, "Standings"),
              lastDeal && button("Last deal", () => showDialog(lastDeal.title, lastDeal.body), ".small"),
              button("Save the record", () => save(id, record), ".small"),
            ),
            proof,
          ),
          compare?.(),
          review(),
          account(lines.slice(Math.max(0, frame.told - 200), frame.told)),
        ),
      ),
    );
  };

  if (signal.aborted) return;
  const ticking = setInterval(() => playing && go(place + 1, true), PLAYING_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  addEventListener(
    "keydown",
    (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step && !(event.target instanceof Element && event.target.closest("input, select, dialog"))) go(place + step);
    },
    { signal },
  );
  setTitle("Replay");
  draw();
}

/** One frame for each step, and before it those that the live table would linger on.
 * @param {GameTable} game @param {Room} room @param {Step[]} steps */
function framesOf(game, room, steps) {
  /** @type {[Frame[], Line[]]} */
  const [frames, lines] = [[], []];
  steps.forEach((step, moves) => {
    const before = steps[moves - 1];
    const played = step.move && "card" in step.move && step.move.card;
    // Once several cards have been put out, what follows is seen with the hands as they then are.
    const held = step.move && "cards" in step.move ? step : before;
    const staging = new Staging(game, before ?? { view: null, scores: step.scores }, step.view);
    // One step ends several deals when some end as they are dealt.
    const ended = step.events.flatMap((event) => (event.type === "deal_ended" ? [event.last_deal] : []));
    for (const event of step.events) {
      const line = narrate(game, event, { ...room, ...step, seat: null })?.line;
      if (line) lines.push({ key: lines.length, text: capital(line), heading: event.type === "deal_began" });
      const hands = step.last_deal ? [] : held?.open.hands.map((hand) => hand.filter((card) => card !== played));
      for (const { draft } of staging.pictures(event)) {
        const last_deal = ended.find(({ deal }) => deal === draft.view.deal) ?? null;
        const open = { hands: hands ?? [] };
        frames.push({ ...(before ?? step), ...draft, open, to_act: [], last_deal, moves, told: lines.length });
      }
    }
    frames.push({ ...step, moves, told: lines.length });
  });
  return { frames, lines };
}

/** @param {Room} room @param {Schemas["Record"]} record @param {Schemas["DailyDay"]} [day] */
function proofPanel(room, record, day) {
  const kept = keptSeed(room.id);
  const promised = day ? (keptCommitment(day.day) ?? day.commitment) : kept?.commitment;
  const fault = faultIn(record, { id: room.id, commitment: promised ?? room.commitment, day: day?.day }, kept?.seed);
  const seeded = kept
    ? "Your own seed went into them, so the server did not choose them."
    : "This browser gave no seed, so it cannot show that the server did not choose them.";
  const witnessed = day && keptCommitment(day.day) ? ", by the commitment that this browser saw that day" : "";
  const shared = day && `They are everyone’s packs of ${dayInWords(day.day)}${witnessed}.`;
  return h(
    "details.proof",
    { open: Boolean(fault) },
    h(
      "summary",
      { is: { gain: !fault, loss: fault } },
      fault ? "The shuffle does not check out" : "✓ The shuffle checks out",
    ),
    h(
      "p",
      fault ??
        `This browser has shuffled the ${count(record.packs.length, "pack")} again from the revealed secret, and got the same cards: they were fixed before play. ${shared ?? seeded}`,
    ),
    h("p", "Commitment: ", h("code", room.commitment)),
  );
}

/** @param {string} id @param {Schemas["Record"]} record */
function save(id, record) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${record.game}-${id}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
