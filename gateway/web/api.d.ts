/** The parts of the public API that the card room reads. Each game's own types stand beside its table. */

export interface Player {
  id: string;
  name: string;
  kind: "guest" | "account" | "partner";
  bot_account: boolean;
}

export interface Me extends Player {
  balance: number;
  held: number;
  rooms: string[];
  tickets: string[];
  can_top_up: boolean;
  next_top_up_at: string | null;
}

export interface Profile extends Player {
  created_at: string;
  ratings: { game: string; rating: number; matches: number; wins: number }[];
}

export interface Settings {
  version: string;
  welcome: number;
  highest_stake: number;
  registration: "open" | "accounts" | "closed";
  table_talk: boolean;
  top_up: number;
  top_up_below: number;
}

export type Options = Record<string, string | number | boolean>;

export type GameOption = { name: string; label: string } & (
  | { type: "integer"; min: number; max: number; default: number | null }
  | { type: "choice"; choices: { value: string; label: string }[]; default: string }
  | { type: "boolean"; default: boolean }
);

export interface GameFacts {
  id: string;
  name: string;
  summary: string;
  min_seats: number;
  max_seats: number;
  default_seats: number;
  options: GameOption[];
  buy_in: string;
  buy_ins: { seats: number; stakes: number }[];
  partners_at: number[];
  duration: string;
  austen: { line: string; source: string } | null;
}

export interface Sitter {
  seat: number;
  id: string;
  name: string;
  bot: boolean;
  level?: string | null;
  bot_account?: boolean;
  chose_seat?: boolean;
  seeded?: boolean;
  played_by_house?: boolean;
  connected?: boolean;
}

export interface Terms {
  game: string;
  seats: number;
  stake: number;
  options: Options;
}

export interface RoomSummary extends Terms {
  id: string;
  status: "waiting" | "playing" | "finished" | "void";
  buy_in: number;
  turn_seconds: number;
  private: boolean;
  practice: boolean;
  created_at: string;
  ended_at?: string | null;
  players: Sitter[];
  scores: number[];
  net: number[];
}

export interface Move {
  type: string;
  card?: string;
  cards?: string[];
  take?: string[];
  amount?: number;
  contract?: string;
  trumps?: string;
  call?: string | null;
}

export interface CommonView {
  deal: number;
  dealer: number;
  holdings: number[];
}

/** A null party is the pot. */
export interface Payment {
  from: number | null;
  to: number | null;
  amount: number;
  reason: string;
}

export interface CommonSummary {
  deal: number;
  dealer: number;
  won: number[];
  scores: number[];
  payments: Payment[];
}

/** The members that room and table events use; each has only some of them. A game reads its own events by its own type. */
export interface RoomEvent extends Payment {
  type: string;
  seat: number;
  name: string;
  deal: number;
  dealer: number;
  last_deal: CommonSummary;
}

export interface Room extends RoomSummary {
  seq: number;
  seat: number | null;
  turn: number;
  to_act: number[];
  deadline: string | null;
  server_time: string;
  legal: Move[];
  pot: number;
  view: CommonView | null;
  last_deal: CommonSummary | null;
  commitment: string;
  talk: boolean;
  host: string | null;
  invite: string | null;
  expires_at: string | null;
  paused_until: string | null;
  void_reason: string | null;
}

export type Update = Partial<Room> & { seq: number; events: RoomEvent[] };

export interface Remark {
  seat: number;
  player: string;
  name: string;
  text: string;
  at: string;
}

export interface Ticket extends Terms {
  id: string;
  status: "waiting" | "matched" | "cancelled" | "expired";
  room: string | null;
  buy_in: number;
  partner: string | null;
  bots_after_seconds: number | null;
  created_at: string;
}

export interface Queue extends Terms {
  waiting: number;
}

export interface StatementLine {
  amount: number;
  reason: string;
  room: string | null;
  at: string;
  note: string | null;
}

export interface Key {
  id: string;
  name: string;
  scopes: string[];
  created_at: string;
  used_at: string | null;
  token?: string;
}

export interface Proof {
  version: number;
  room: string;
  secret: string;
  commitment: string;
  seeds: string[];
}

export interface MatchRecord extends Terms {
  dealer: number;
  packs: string[][];
  moves: (Move & { seat: number })[];
  shuffle?: Proof;
}

export interface Step extends Pick<Room, "to_act" | "scores" | "net" | "pot" | "view" | "last_deal"> {
  move: (Move & { seat: number }) | null;
  events: RoomEvent[];
  open: { hands: string[][]; crib?: string[] };
}

export interface Page<Item> {
  items: Item[];
  next?: string | null;
}
