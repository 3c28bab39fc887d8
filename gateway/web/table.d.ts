/** The contract between the card room's table and each game's table.js, in its folder of public/js/games. */
import type { AnyEvent, LastDeal, Move, Options, Payment, Room, Schemas, View } from "./api.js";
import type { Child } from "./public/js/dom.js";

/** Each game, by the name that its schemas begin with. */
type Game = Exclude<GameIn<keyof Schemas>, "">;
type GameIn<Schema> = Schema extends `${infer Name}LastDeal` ? Name : never;

/** One game's types. `Staged` is what its table adds to a view, to show what passes between one view and the next. */
export type TableOf<G extends Game, Staged = unknown> = GameTable<
  Schemas[`${G}View`] & Staged,
  Schemas[`${G}Move`],
  EventOf<G>,
  Schemas[`${G}LastDeal`]
>;
export type SceneOf<G extends Game, Staged = unknown> = Scene<Schemas[`${G}View`] & Staged, Schemas[`${G}Move`]>;
export type EventOf<G extends Game> = Schemas[`${G}Event`];

/** What a table is drawn from: a live room, or one step of a replay. */
export type Position = Pick<
  Room,
  "seats" | "stake" | "practice" | "turn" | "players" | "seat" | "to_act" | "scores" | "net" | "pot" | "view"
> &
  Pick<Room, "tournament" | "daily">;

/** What the player has picked, but not yet played. It is forgotten with each move. */
export interface Choice {
  card?: string;
  cards?: string[];
  amount?: number;
  suit?: string;
}

/** How the players are spoken of, to this viewer. */
export interface Voice {
  seat: number | null;
  /** "You", or a name. */
  name(seat: number): string;
  /** "you", or a name. */
  whom(seat: number): string;
  /** "your", or "Mary’s". */
  whose(seat: number): string;
  /** "You take", or "Mary takes". */
  does(seat: number, verb: string): string;
  /** "fish", or "counters" at a practice table. */
  unit: string;
  /** "20 fish", or "1 counter". */
  sum(amount: number): string;
}

/** All that a game's module may know and do. */
export interface Scene<GameView = View, GameMove = Move> extends Omit<Position, "view">, Voice {
  view: GameView;
  /** The seat at the foot of the table: the player's, or the one that a spectator looks over. */
  near: number;
  /** Empty while it is not the player's move. */
  legal: GameMove[];
  choice: Choice;
  /** That seat's own view, if its cards may be seen. */
  viewOf(seat: number): GameView | null;
  choose(choice: Choice): void;
  play(move: GameMove): void;
}

/** A copy of the position, which a game changes to show what passes between one view and the next. */
export interface Draft<GameView = View> {
  view: GameView;
  scores: number[];
}

export interface SeatLook {
  cards: Child;
  beside?: Child;
  score?: string;
  tags?: (string | false)[];
}

/** A table that is being set up. Every option has a value. */
export interface Setup {
  seats: number;
  options: Options;
}

/** What a payment is for. */
export interface Reason {
  /** Its line on a sheet. */
  paid: string;
  /** The line of the one who is paid, if that differs. */
  got?: string;
  /** What follows "Mary pays you 10 fish". */
  why?: string;
  /** The running account leaves it out: the game's own events tell of it, or it is routine. */
  untold?: boolean;
}

export interface GameTable<GameView = View, GameMove = Move, GameEvent = AnyEvent, Deal = LastDeal> {
  /** The addresses of its own style sheets, which come after the card room's and stay in force. */
  styles?: string[];
  /** In stakes, where the options change it. The catalogue gives it for the usual options. */
  buyIn?(setup: Setup): number | undefined;
  /** What these terms bring with them that a player would not expect. */
  caution?(setup: Setup): string | false;
  /** Its own reasons for payments. */
  payments?: Record<string, Reason>;
  /** Fish stay in the pool from one deal to the next. */
  carriesPool?: boolean;
  /** The match is won on points, and paid for only at its end. */
  keepsScore?: boolean;
  /** For a first match: the aim, the turn and the score. */
  tips(view: GameView): string[];
  /** Play goes anticlockwise. */
  toTheRight?: boolean;
  /** What the dealer is called. */
  dealer?: string;
  /** Kinds of move that a player may leave to the table, each with the words on its switch. */
  autoMoves?: Record<string, string>;
  facts(scene: Scene<GameView, GameMove>): Child[];
  seat(scene: Scene<GameView, GameMove>, seat: number): SeatLook;
  centre(scene: Scene<GameView, GameMove>): Child;
  /** What the player may do now, and the buttons for it. */
  turn(scene: Scene<GameView, GameMove>): { prompt: string; actions?: Child };
  /** A sentence for the running account, and what the seat calls out. It may rely on the event alone. */
  tell(event: GameEvent, scene: Scene<GameView, GameMove>): Told | undefined;
  /** A deal may end as it is dealt, so `stage` follows the dealing too. */
  stagesDealing?: boolean;
  /**
   * Applies an event to the draft. Returns how many milliseconds the result deserves, if it should be seen. A generator
   * makes several pictures of one event, by changing the draft before each time that it yields.
   */
  stage(draft: Draft<GameView>, event: GameEvent): number | Iterable<number> | undefined;
  summary(deal: Deal, scene: Scene<GameView, GameMove>): Summary;
}

/** A game's part of a deal's sheet. The table adds what each seat won or lost, from the payments. */
export interface Summary {
  title: string;
  body: Child;
  /** What stands beside a seat's name. */
  about?(seat: number): { note?: string; cards?: Child };
  /** What that seat paid, or was paid, for, if the usual words will not do. */
  reason?(payment: Payment, seat: number): string | undefined;
}

export interface Told {
  line?: string;
  call?: string;
}
