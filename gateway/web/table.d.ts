/** The contract between the card room's table and each game's module in public/js/games. */
import type { CommonSummary, CommonView, Move, Room } from "./api.js";
import type { Child } from "./public/js/dom.js";

/** What a table is drawn from: a live room, or one step of a replay. */
export type Position = Pick<
  Room,
  "seats" | "stake" | "players" | "seat" | "to_act" | "scores" | "net" | "pot" | "view"
>;

/** What the player has picked, but not yet played. It is forgotten with each move. */
export interface Choice {
  card?: string;
  cards?: string[];
  amount?: number;
  suit?: string;
}

/** All that a game's module may know and do. */
export interface Scene<View = unknown> extends Omit<Position, "view"> {
  view: View & CommonView;
  /** The seat at the foot of the table: the player's, or the one that a spectator looks over. */
  near: number;
  /** Empty while it is not the player's move. */
  legal: Move[];
  choice: Choice;
  /** That seat's own view, if its cards may be seen. */
  viewOf(seat: number): View | null;
  /** "You", or a name. */
  name(seat: number): string;
  /** "you", or a name. */
  whom(seat: number): string;
  /** "your", or "Mary’s". */
  whose(seat: number): string;
  /** "You take", or "Mary takes". */
  does(seat: number, verb: string): string;
  choose(choice: Choice): void;
  play(move: Move): void;
}

/** A copy of the position, which a game changes to show what passes between one view and the next. */
export interface Draft<View> {
  view: View & CommonView;
  scores: number[];
}

export interface SeatLook {
  cards: Child;
  beside?: Child;
  score?: string;
  tags?: (string | false)[];
}

export interface GameTable<View = unknown, Event = unknown, Summary = unknown> {
  /** Play goes anticlockwise. */
  toTheRight?: boolean;
  /** What the dealer is called. */
  dealer?: string;
  /** Kinds of move that a player may leave to the table, each with the words on its switch. */
  chores?: Record<string, string>;
  facts(scene: Scene<View>): Child[];
  seat(scene: Scene<View>, seat: number): SeatLook;
  centre(scene: Scene<View>): Child;
  /** What the player may do now, and the buttons for it. */
  turn(scene: Scene<View>): { prompt: string; actions?: Child };
  /** A sentence for the running account, and what the seat calls out. It may rely on the event alone. */
  tell(event: Event, scene: Scene<View>): Told | undefined;
  /** Applies an event to the draft. Returns how many milliseconds the result deserves, if it should be seen. */
  stage(draft: Draft<View>, event: Event): number | undefined;
  summary(deal: Summary & CommonSummary, scene: Scene<View>): { title: string; body: Child };
}

export interface Told {
  line?: string;
  call?: string;
}
