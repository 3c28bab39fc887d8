/** What the operator's page reads from the admin API. */

export interface Page<Item> {
  items: Item[];
  next?: string | null;
}

export interface Audit {
  ok: boolean;
  minted: number;
  in_wallets: number;
  held: number;
  pending_settlements: number;
  problems: string[];
}

export interface Engines extends Page<{ id: string; url: string; shards: number; live_rooms: number }> {
  unowned_shards: number;
}

export interface Queue {
  game: string;
  seats: number;
  stake: number;
  waiting: number;
  oldest_at: string;
}

export interface Room {
  id: string;
  game: string;
  status: string;
  seats: number;
  stake: number;
  private: boolean;
  practice: boolean;
  created_at: string;
  players: { id: string | null; name: string; bot: boolean }[];
}

export interface Player {
  id: string;
  name: string;
  kind: string;
  bot_account: boolean;
  ban_reason: string | null;
  created_at: string;
  seen_at: string;
}

export interface Standing extends Player {
  balance: number;
  held: number;
}

export interface StatementLine {
  amount: number;
  reason: string;
  room: string | null;
  at: string;
  note: string | null;
}

export interface Webhook {
  id: string;
  url: string;
  type: string;
  attempts: number;
  error: string;
  next_attempt_at: string | null;
  created_at: string;
}

export interface LogEntry {
  at: string;
  address: string;
  act: string;
  target: string;
  amount: number | null;
  reason: string;
  outcome: string;
}
