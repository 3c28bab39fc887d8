/** A match in play: what the player sees of it, and may do. */

import { playAgain, rematchOffer } from "../api/rematch.js";
import { post, request } from "../api/request.js";
import { isHosting, isOver, termsInWords } from "../api/rooms.js";
import { gameFacts, isSlow, refresh, session } from "../api/session.js";
import { closeDialog, confirmThen, flagTurn, showDialog } from "../attention.js";
import { action, button, check } from "../controls.js";
import { h } from "../dom.js";
import { showPreferences } from "../preferences.js";
import { showRules } from "../rules.js";
import { list, minutes } from "../words.js";
import { clock, secondsUntil, URGENT_SECONDS } from "./clock.js";
import { othersAt, showCompany } from "./company.js";
import { felt } from "./felt.js";
import { endGuidance, guidance } from "./guidance.js";
import { dropStaleHint, showHint } from "./hint.js";
import { Mover } from "./mover.js";
import { wayOnward } from "./onward.js";
import { Prompter } from "./prompter.js";
import { sceneOf } from "./scene.js";
import { dailySheet, dealExplained, meanwhileSheet, resultSheet, sheet } from "./sheets.js";
import { account } from "./side.js";
import { standingsLink } from "./tournament.js";

/** @import { View } from "../../../api.js" */
/** @import { Choice, Scene } from "../../../table.js" */
/** @import { Child } from "../dom.js" */

const PAUSE_SECONDS = 300;
const WAIT_HERE = "If you have another round, you will be taken to it.";

export class LiveTable {
  /** @type {Choice} */
  #choice = {};
  /** @type {number | null} */
  #turn = -1;
  #prompter = new Prompter();
  #mover;

  /** @param {import("./playback.js").Playback} playback */
  constructor(playback) {
    this.playback = playback;
    this.#mover = new Mover(playback);
    this.game = playback.game;
    this.path = `/v1/rooms/${playback.latest.id}`;
  }

  /** @param {View} view @param {Child} talk */
  picture(view, talk) {
    const room = this.playback.shown;
    if (room.turn !== this.#turn) [this.#turn, this.#choice] = [room.turn, {}];
    const scene = this.#scene(view);
    const { deadline, paused_until, turn_seconds } = this.playback.latest;
    const ticking = deadline && !paused_until && !room.daily && !this.playback.busy;
    return h(
      `.room.at-${room.game}`,
      { "data-seq": room.seq },
      felt(this.game, scene, {
        live: !isOver(room),
        slow: isSlow(room),
        calls: this.playback.calls,
        clock: ticking && clock(deadline, turn_seconds),
        foot: this.#foot(scene),
        sheet: this.#sheet(scene),
      }),
      h(
        ".side",
        h(
          "header",
          h("h1", gameFacts(room.game).name),
          h(
            "p.muted.small",
            termsInWords(room),
            othersAt(room).length > 0 && [" · ", button("The company", () => showCompany(room), ".link")],
          ),
          h(".row", this.#tools(scene)),
        ),
        this.#guidance(this.playback.draw),
        account(this.playback.lines),
        talk,
      ),
    );
  }

  /** What follows a drawing: telling the player that it is their turn, or taking it for them. @param {View} view */
  afterDraw(view) {
    const { latest, shown } = this.playback;
    const scene = this.#scene(view);
    dropStaleHint(this.path, scene);
    if (shown.status === "finished" && shown.seat !== null) endGuidance(shown.game);
    const automatic = this.#mover.leftToTheTable(scene.legal);
    const awaited = latest.seat !== null && latest.to_act.includes(latest.seat) && !this.#absent;
    flagTurn(awaited && this.#mover.sent !== latest.turn && !this.#mover.leftToTheTable(latest.legal));
    this.#prompter.offer(automatic ? null : this.#offer(scene));
    if (automatic) this.#mover.send(shown.turn, automatic, () => Boolean(this.#mover.leftToTheTable(shown.legal)));
  }

  /** @param {Scene} scene @returns {import("./prompter.js").Offer | null} */
  #offer(scene) {
    const { latest, shown, reading, returning, busy } = this.playback;
    if (returning) return { kind: "meanwhile", number: 0 };
    if (reading) return { kind: "deal", number: reading.deal.deal };
    if (isOver(shown) && !busy) return { kind: "result", number: 0 };
    if (!scene.legal.length) return null;
    const urgent = latest.deadline ? secondsUntil(latest.deadline) <= URGENT_SECONDS : false;
    return { kind: "turn", number: shown.turn, prompt: this.game.turn(scene).prompt, urgent };
  }

  get #absent() {
    const { players, seat } = this.playback.latest;
    return players.some((player) => player.seat === seat && player.played_by_house);
  }

  /** @param {View} view */
  #scene(view) {
    const { shown, busy, draw } = this.playback;
    const free =
      !busy && shown.status === "playing" && this.#mover.sent !== shown.turn && !shown.paused_until && !this.#absent;
    return sceneOf(shown, view, {
      legal: free ? shown.legal : [],
      choice: this.#choice,
      choose: (choice) => {
        this.#choice = choice;
        draw();
      },
      play: (move) => {
        this.#prompter.answered();
        this.#mover.send(shown.turn, move);
      },
    });
  }

  /** Each part keeps its place, whatever the others hold. @param {Scene} scene */
  #foot(scene) {
    const { latest, lines, draw } = this.playback;
    const { automatic } = this.#mover;
    const { prompt, actions } = this.#situation(scene);
    const yours = scene.legal.length > 0;
    const seated = latest.seat !== null;
    const switches = Object.entries(seated ? (this.game.autoMoves ?? {}) : {}).map(([type, label]) =>
      check(label, automatic.has(type), (on) => {
        automatic[on ? "add" : "delete"](type);
        draw();
      }),
    );
    const hint = yours ? action("Hint", () => showHint(this.path, scene), ".hint") : button("Hint", null, ".hint");
    return [
      h("p.latest", { "aria-hidden": true }, lines.at(-1)?.text),
      h("p.prompt", { is: { yours } }, prompt),
      // A press that began in one turn cannot end on the buttons of the next.
      h(".actions", { key: yours && scene.turn }, actions),
      h(
        ".aids",
        { key: "aids" },
        this.#guidance(draw) && button("Tips", () => this.#showTips(), ".tips-button", { key: "tips" }),
        latest.practice && !latest.tournament && !latest.daily && seated && hint,
      ),
      switches.length > 0 && h(".auto-moves", { key: "switches" }, switches),
    ];
  }

  /** @param {() => void} redraw */
  #guidance(redraw) {
    const { seat, status, game, view } = this.playback.shown;
    return seat !== null && view && status === "playing" ? guidance(game, this.game.tips(view), redraw) : null;
  }

  /** A narrow screen has no room for them beside the table. */
  #showTips() {
    const tips = this.#guidance(() => this.#showTips());
    if (tips) showDialog("Your first game", tips);
    else closeDialog();
    this.playback.draw();
  }

  /** @param {Scene} scene @returns {{ prompt: string, actions?: Child }} */
  #situation(scene) {
    const { paused_until, host, status, seat } = this.playback.latest;
    if (paused_until && status === "playing") {
      const hosted = this.playback.shown.players.some((it) => it.id === host && it.connected && !it.played_by_house);
      const mayEnd = host === session.me?.id || (seat !== null && !hosted);
      const prompt = `The host has paused the match. It goes on in ${minutes(secondsUntil(paused_until))}.`;
      return {
        prompt,
        actions: mayEnd && action("Play on", () => request("DELETE", `${this.path}/pause`), ".gilt"),
      };
    }
    if (this.#absent && status === "playing") {
      return {
        prompt: "The house is playing your cards.",
        actions: action("Take my seat back", () => post(`${this.path}/seats/me/resume`), ".gilt"),
      };
    }
    if (scene.legal.length) return this.game.turn(scene);
    if (this.#mover.delayed && this.#mover.sent === scene.turn)
      return { prompt: "Your move has not reached the table yet. Trying again…" };
    const awaited = scene.to_act.filter((seat) => seat !== scene.seat).map(scene.name);
    if (!awaited.length) return { prompt: "" };
    return { prompt: `Waiting for ${list(awaited)}…`, actions: !this.playback.busy && wayOnward(this.playback.latest) };
  }

  /** @param {Scene} scene */
  #sheet(scene) {
    const { reading, returning, shown, busy } = this.playback;
    /** @param {string} label @param {{ close(): void }} sheet */
    const putAway = (label, { close }) => {
      const answer = () => {
        this.#prompter.answered();
        close();
      };
      return button(label, answer, ".primary");
    };
    if (returning) return meanwhileSheet(this.game, returning, scene, putAway("To the table", returning));
    if (reading) {
      const { title, body } = dealExplained(this.game, reading.deal, scene);
      const fuse = h(".fuse", { vars: { time: `${reading.ms}ms` } });
      return sheet(`deal ${reading.deal.deal}`, title, body, [fuse, putAway("Next deal", reading)]);
    }
    if (busy || !isOver(shown)) return null;
    if (shown.daily) return dailySheet(this.game, shown, shown.daily, scene);
    return resultSheet(this.game, shown, scene, [
      // Above the buttons, whose place must not change when it comes.
      shown.seat !== null &&
        h("p.offer", { key: "offer", role: "status" }, shown.tournament ? WAIT_HERE : rematchOffer(shown)),
      standingsLink(shown) ??
        (shown.seat !== null && action("Play again", () => playAgain(shown), ".primary", { key: "again" })),
      h("a.button", { href: location.hash.replace("#/rooms/", "#/replays/") }, "Replay and review"),
      h("a.button", { href: "#/" }, "Lobby"),
      wayOnward(shown),
    ]);
  }

  /** @param {Scene} scene */
  #tools(scene) {
    const { shown: room, draw } = this.playback;
    const playing = room.status === "playing" && room.seat !== null;
    const lastDeal = room.last_deal && dealExplained(this.game, room.last_deal, scene);
    const leave = () =>
      confirmThen(
        "Leave the table?",
        `The house plays your cards to the end${room.tournament ? "" : `, with your ${scene.unit}`}. You may come back and take your seat again.`,
        "Leave",
        async () => {
          await request("DELETE", `${this.path}/seats/me`);
          location.hash = "#/";
          await refresh();
        },
      );
    return [
      action("Rules", () => showRules(room.game), ".small"),
      standingsLink(room, ".small"),
      lastDeal && button("Last deal", () => showDialog(lastDeal.title, lastDeal.body), ".small"),
      button("Preferences", () => showPreferences(draw), ".small"),
      playing &&
        isHosting(room) &&
        !isSlow(room) &&
        !room.paused_until &&
        action("Pause", () => request("PUT", `${this.path}/pause`, { seconds: PAUSE_SECONDS }), ".small"),
      playing && !this.#absent && !room.daily && button("Leave", leave, ".small"),
      playing && room.daily && h("a.button.small", { href: "#/" }, "Finish later"),
    ];
  }
}
