import type { Client as Api } from "openapi-fetch";
import { MansfieldError } from "./errors.js";
import { type FollowOptions, type Frame, followPlayer, followRoom, look, type News } from "./following.js";
import type { paths } from "./generated.js";
import { type Choose, makeMove, play } from "./playing.js";
import { body, type ClientOptions, type RecordsWish, type Stoppable, Transport } from "./transport.js";
import type { Move, Room, Schemas } from "./types.js";

const GIVING_UP_MS = 3000;

type Page<Item> = { items: Item[]; next?: string | null };
type Invited = { invite?: string };
type Tournament = Schemas["Tournament"];
type TournamentQuery = NonNullable<paths["/v1/tournaments/{id}"]["get"]["parameters"]["query"]>;

const at = (id: string) => ({ params: { path: { id } } });

/**
 * One player on one server. `token` is a session's or an API key.
 *
 * While the server is away or busy, whatever is asked is sent again, and is done once.
 */
export class Client {
  /** Every route, typed, as `openapi-fetch` offers it. Whatever is not a success is thrown. */
  readonly api: Api<paths>;
  readonly #transport: Transport;

  constructor(url: string, token = "", options: ClientOptions = {}) {
    this.#transport = new Transport(url, token, options);
    this.api = this.#transport.api;
  }

  /** A new guest. Keep its `token`, which is the only way back in. */
  static guest(url: string, guest: Schemas["NewGuest"] = {}, options?: ClientOptions): Promise<Client> {
    return new Client(url, "", options).#enter((api) => api.POST("/v1/guests", { body: guest }));
  }

  /** A new account. `bot` shows everyone that a program plays it, and cannot be unsaid. */
  static register(url: string, account: Schemas["NewAccount"], options?: ClientOptions): Promise<Client> {
    return new Client(url, "", options).#enter((api) => api.POST("/v1/accounts", { body: account }));
  }

  static signIn(url: string, account: Schemas["NameAndPassword"], options?: ClientOptions): Promise<Client> {
    return new Client(url, "", options).#enter((api) => api.POST("/v1/sessions", { body: account }));
  }

  get url(): string {
    return this.#transport.url;
  }

  get token(): string {
    return this.#transport.token;
  }

  /** Each item of any list. A page is fetched when it is reached. */
  async *items<Item>(fetchPage: (after?: string) => Promise<{ data?: Page<Item> }>): AsyncGenerator<Item> {
    let after: string | undefined;
    do {
      const page: Page<Item> = await body(fetchPage(after));
      yield* page.items;
      after = page.next ?? undefined;
    } while (after !== undefined);
  }

  me(): Promise<Schemas["Me"]> {
    return body(this.api.GET("/v1/me"));
  }

  /** A token that can play, but cannot touch the account. */
  createKey(name: string): Promise<Schemas["IssuedApiKey"]> {
    return body(this.api.POST("/v1/me/keys", { body: { name, scopes: ["play"] } }));
  }

  async games(): Promise<Schemas["GameDescription"][]> {
    return (await body(this.api.GET("/v1/games"))).items;
  }

  /** The public rooms: without `status`, those that are waiting or playing. */
  rooms(only: { game?: string; status?: Schemas["RoomStatus"] } = {}): AsyncGenerator<Schemas["RoomSummary"]> {
    return this.items((after) => this.api.GET("/v1/rooms", { params: { query: { ...only, after } } }));
  }

  matches(id: string, only: { game?: string } = {}): AsyncGenerator<Schemas["RoomSummary"]> {
    return this.items((after) =>
      this.api.GET("/v1/players/{id}/matches", { params: { path: { id }, query: { ...only, after } } }),
    );
  }

  statement(): AsyncGenerator<Schemas["StatementLine"]> {
    return this.items((after) => this.api.GET("/v1/me/statement", { params: { query: { after } } }));
  }

  notices(): AsyncGenerator<Schemas["Notice"]> {
    return this.items((after) => this.api.GET("/v1/me/notices", { params: { query: { after } } }));
  }

  openRoom(terms: Schemas["NewRoom"]): Promise<Room> {
    return body(this.api.POST("/v1/rooms", { body: terms }));
  }

  room(room: string, options: Invited = {}): Promise<Room> {
    return look(this.#transport, room, options);
  }

  /** Takes a seat, which also accepts an invitation. */
  join(room: string, seat: Schemas["NewSeat"] = {}): Promise<Room> {
    return body(this.api.POST("/v1/rooms/{id}/seats", { ...at(room), body: seat }));
  }

  async decline(room: string): Promise<void> {
    await this.api.DELETE("/v1/me/invitations/{room}", { params: { path: { room } } });
  }

  /** Once play has begun, this leaves the seat to the house. */
  async leave(room: string): Promise<void> {
    await this.api.DELETE("/v1/rooms/{id}/seats/me", at(room));
  }

  move(room: string, turn: number, move: Move): Promise<Room> {
    return makeMove(this.#transport, room, { turn, move }, {});
  }

  async talk(room: string, text: string): Promise<void> {
    await this.api.POST("/v1/rooms/{id}/talk", { ...at(room), body: { text } });
  }

  /** Saved as JSON, it is what `mansfield replay` reads. */
  record(id: string, query: Invited = {}): Promise<Schemas["Record"]> {
    return body(this.api.GET("/v1/rooms/{id}/record", { params: { path: { id }, query } }));
  }

  /** Those of all finished public matches, the oldest first. `after` is the `room` of one already read. */
  records(only: RecordsWish & Stoppable = {}): AsyncGenerator<Schemas["Record"]> {
    return this.#transport.records(only);
  }

  createTicket(terms: Schemas["NewTicket"]): Promise<Schemas["Ticket"]> {
    return body(this.api.POST("/v1/tickets", { body: terms }));
  }

  ticket(ticket: string, { signal }: Stoppable = {}): Promise<Schemas["Ticket"]> {
    return body(this.api.GET("/v1/tickets/{id}", { ...at(ticket), signal }));
  }

  cancelTicket(ticket: string, { signal }: Stoppable = {}): Promise<Schemas["Ticket"]> {
    return body(this.api.DELETE("/v1/tickets/{id}", { ...at(ticket), signal }));
  }

  /** Waits for others who want the same table, and gives its room. If aborted, it leaves the queue. */
  async queue(terms: Schemas["NewTicket"], options: Stoppable = {}): Promise<Room> {
    let ticket = await this.createTicket(terms);
    try {
      for await (const { event = "" } of this.#transport.follow({}, options)) {
        // No event says that a ticket was cancelled, so a quiet spell is a reason to look too.
        if (["standing", "matched", "heartbeat"].includes(event)) ticket = await this.ticket(ticket.id, options);
        if (ticket.status !== "waiting") break;
      }
    } catch (error) {
      await this.cancelTicket(ticket.id, { signal: AbortSignal.timeout(GIVING_UP_MS) }).catch(() => {});
      throw error;
    }
    if (ticket.room === null) throw new MansfieldError(`The ticket for ${ticket.game} is ${ticket.status}.`);
    return this.room(ticket.room);
  }

  /** A snapshot, and then each change, with no gap, until the room is over. */
  follow(room: string, options: FollowOptions = {}): AsyncGenerator<Frame> {
    return followRoom(this.#transport, room, options);
  }

  /** What happens to the player's rooms, tickets and invitations. It keeps their tickets alive. */
  followMe(options: Stoppable = {}): AsyncGenerator<News> {
    return followPlayer(this.#transport, options);
  }

  /** Makes the move that `choose` gives at each turn, and gives the room once it is over. */
  play(room: string, choose: Choose, options: Stoppable = {}): Promise<Room> {
    return play(this.#transport, room, choose, options);
  }

  /** Those that are open or playing: the listed ones, a club's, or the player's own. */
  tournaments(only: { club?: string; mine?: boolean } = {}): AsyncGenerator<Schemas["TournamentSummary"]> {
    return this.items((after) => this.api.GET("/v1/tournaments", { params: { query: { ...only, after } } }));
  }

  tournament(id: string, { signal, ...query }: TournamentQuery & Stoppable = {}): Promise<Tournament> {
    // Only a request that accepts CSV is given text.
    return body(
      this.api.GET("/v1/tournaments/{id}", { params: { path: { id }, query }, signal }),
    ) as Promise<Tournament>;
  }

  createTournament(terms: Schemas["NewTournament"]): Promise<Tournament> {
    return body(this.api.POST("/v1/tournaments", { body: terms }));
  }

  startTournament(tournament: string): Promise<Tournament> {
    return body(this.api.POST("/v1/tournaments/{id}/start", at(tournament)));
  }

  async enterTournament(tournament: string, entry: Schemas["NewEntry"] = {}): Promise<void> {
    await this.api.PUT("/v1/tournaments/{id}/entries/me", { ...at(tournament), body: entry });
  }

  async withdraw(tournament: string): Promise<void> {
    await this.api.DELETE("/v1/tournaments/{id}/entries/me", at(tournament));
  }

  /** Plays each of an entrant's rooms as `play` does, and gives the tournament once it is over. */
  async playTournament(tournament: string, choose: Choose, options: Stoppable = {}): Promise<Tournament> {
    const [me, played] = [(await this.me()).id, new Set<string>()];
    let after: number | undefined;
    for (;;) {
      const { status, tables, version } = await this.tournament(tournament, { ...options, after, top: 1 });
      if (status !== "open" && status !== "playing") return this.tournament(tournament, options);
      for (const { room, players, finished } of tables) {
        if (!players.includes(me) || finished || played.has(room)) continue;
        played.add(room);
        await this.play(room, choose, options);
      }
      after = version;
    }
  }

  /** The open ones, or the player's own. */
  clubs(only: { mine?: boolean } = {}): AsyncGenerator<Schemas["Club"]> {
    return this.items((after) => this.api.GET("/v1/clubs", { params: { query: { ...only, after } } }));
  }

  createClub(club: Schemas["NewClub"]): Promise<Schemas["Club"]> {
    return body(this.api.POST("/v1/clubs", { body: club }));
  }

  async joinClub(club: string, joining: Schemas["Joining"] = {}): Promise<void> {
    await this.api.PUT("/v1/clubs/{id}/members/me", { ...at(club), body: joining });
  }

  async leaveClub(club: string): Promise<void> {
    await this.api.DELETE("/v1/clubs/{id}/members/me", at(club));
  }

  /** The room of an account's one try at today's deal, to `play`. */
  openDaily(game: string): Promise<Room> {
    return body(this.api.POST("/v1/daily/{game}", { params: { path: { game } } }));
  }

  /** The best first. Without `day`, today's. */
  dailyStandings(game: string, only: { day?: string } = {}): AsyncGenerator<Schemas["DailyPlace"]> {
    return this.items((after) =>
      this.api.GET("/v1/daily/{game}", { params: { path: { game }, query: { ...only, after } } }),
    );
  }

  async #enter(ask: (api: Api<paths>) => Promise<{ data?: Schemas["SignedIn"] }>): Promise<this> {
    this.#transport.token = (await body(ask(this.api))).token;
    return this;
  }
}
