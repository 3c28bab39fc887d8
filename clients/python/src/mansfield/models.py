"""What the server answers.

Made from the OpenAPI document by `./dev types`.
"""

from __future__ import annotations

from typing import Any, Literal, Union

from pydantic import AwareDatetime
from typing_extensions import TypeAliasType

from mansfield._model import Model


class Allowance(Model):
    """The fish that a partner's welcomes and grants may come to in a day, by UTC."""

    daily: int
    left_today: int


AnyEvent = TypeAliasType("AnyEvent", dict[str, Any])


class Audit(Model):
    held: int
    """Pots included."""
    in_wallets: int
    """The house's included."""
    minted: int
    """When the books are right, `in_wallets` plus `held`."""
    ok: bool
    pending_settlements: int
    """Settlements that the engines have still to deliver."""
    problems: list[str]


class BooleanGameOption(Model):
    default: bool
    label: str
    name: str
    """The member of `options`."""
    type: Literal["boolean"]


BotLevel = TypeAliasType("BotLevel", Literal["novice", "steady", "sharp"] | str)


class BuyIn(Model):
    """The buy-in with the default options."""

    seats: int
    stakes: int
    """Multiply by the stake for fish."""


Card = TypeAliasType("Card", str)
"""Rank (A, 2 to 9, T, J, Q, K) then suit (S, H, D, C). Input may also use lower case, 10 and suit signs."""


ClubRole = TypeAliasType("ClubRole", Literal["organiser", "member", "removed"] | str)


DailyRanking = TypeAliasType("DailyRanking", Literal["margin", "score"] | str)


class DailyTerms(Model):
    """The short match that everyone plays against the house, and how their results are ranked."""

    ranked_by: DailyRanking
    seats: int
    summary: str
    """The match in a few words."""
    unit: str
    """What a result counts, in the singular."""


class DriveSeat(Model):
    from_table: int | None
    """The table at which they played the round before, if they did."""
    moves_up: bool
    """Whether they go to the next table on losing, and not to the one before."""
    partner: str | None
    """Null for a house player."""
    round: int
    table: int


class Email(Model):
    address: str | None
    """The confirmed address."""
    invitations: bool
    """Whether an invitation is mailed to a player who is away."""
    pending: str | None
    """An address that waits to be confirmed, and will then take the other's place."""
    turns: bool
    """The same for a turn in a slow room."""


class Engine(Model):
    id: str
    live_rooms: int
    shards: int
    url: str


class Engines(Model):
    items: list[Engine]
    unowned_shards: int
    """Shards that no engine has just now, whose rooms are waiting."""


EntrantStatus = TypeAliasType("EntrantStatus", Literal["present", "absent", "withdrawn", "knocked_out"] | str)


ExportedTournamentEntry = TypeAliasType("ExportedTournamentEntry", dict[str, Any])
"""As it is stored: the fee, the partner named, the rating at entry and the place in the draw."""


Fish = TypeAliasType("Fish", int)
"""A whole number of fish, the counters of the period."""


class Fixture(Model):
    """A room's place in its tournament."""

    id: str
    round: int
    table: int


FriendStatus = TypeAliasType("FriendStatus", Literal["asked", "asking", "friend"] | str)


GameEvent = TypeAliasType("GameEvent", dict[str, Any])


class GameOptionChoice(Model):
    label: str
    value: str


GameOptions = TypeAliasType("GameOptions", dict[str, Any])


class Granted(Model):
    balance: int


class Health(Model):
    status: str


class IntegerGameOption(Model):
    default: int | None = None
    label: str
    max: int
    min: int
    name: str
    """The member of `options`."""
    type: Literal["integer"]


class Invitation(Model):
    qr_svg: str
    """The same as a QR code."""
    url: str
    """Opens the room in the card room."""


class KnockoutTie(Model):
    """Two sides of a knock-out, the higher seed first. One that is empty has given the other a bye."""

    room: str | None
    sides: list[list[str]]
    winner: int | None
    """Which of the `sides` goes on."""


LastDeal = TypeAliasType("LastDeal", dict[str, Any])


class MatchResult(Model):
    """How a finished match came out, in any game. Sides rank by their `net`, and partners share a place."""

    places: list[int]
    """By seat, from 1. Level sides share the higher place."""
    winners: list[int]
    """The seats in first place. None, if all sides are level."""


Move = TypeAliasType("Move", dict[str, Any])


Mover = TypeAliasType("Mover", Literal["player", "clock", "house"] | str)


class MyEventMatched(Model):
    room: str
    ticket: str
    type: Literal["matched"]


class MyEventRoomLeft(Model):
    """The player has given up a seat before the start, or was removed from it."""

    room: str
    type: Literal["room_left"]


class MyEventRoomStarted(Model):
    room: str
    type: Literal["room_started"]


class MyEventSettled(Model):
    balance: int
    net: int
    room: str
    type: Literal["settled"]


class MyEventStanding(Model):
    """Always first."""

    balance: int
    """Fish to spend."""
    held: int
    """Fish at tables or in queues."""
    hosting: list[str]
    """Unfinished rooms that the player hosts without playing."""
    invitations: list[str]
    """Rooms that keep a seat for the player."""
    rooms: list[str]
    """Unfinished rooms."""
    tickets: list[str]
    """Waiting tickets."""
    type: Literal["standing"]


class MyEventTurnTaken(Model):
    """A slow room no longer waits for the player."""

    room: str
    type: Literal["turn_taken"]


class MyEventUnseated(Model):
    """One of the two lists has changed."""

    hosting: list[str]
    invitations: list[str]
    type: Literal["unseated"]


class NoticeSender(Model):
    id: str
    name: str


class OpenCards(Model):
    """The cards that were face down at the time."""

    crib: list[Card] | None = None
    hands: list[list[Card]]
    """By seat."""
    stock: list[Card] | None = None


class PartnerWebhook(Model):
    error: str | None
    """What went wrong with the newest that has not arrived."""
    url: str


PlayerKind = TypeAliasType("PlayerKind", Literal["guest", "account", "partner"] | str)


class Provider(Model):
    id: str
    name: str


class ProviderAuthorization(Model):
    url: str
    """Send the browser here. It comes back to `/sign-in/{provider}` with `code` and `state`, or with `error`."""
    verifier: str
    """Keep it in that browser until then, and put it in no URL."""


class Quotation(Model):
    """A line of Jane Austen's."""

    line: str
    source: str


class Rating(Model):
    game: str
    matches: int
    rating: int
    uncertainty: float
    """Weng-Lin's sigma, which falls as matches are played."""
    wins: int


class RecordedMove(Model):
    """A move, with its `seat` beside its own members."""

    seat: int
    type: str


class Recovery(Model):
    has_code: bool
    """Whether the account has a recovery code that is not yet used."""
    may_set_password: bool
    """Whether this session may set a password without the old one."""


class RecoveryAccepted(Model):
    """The same whether or not anything is sent."""

    link_seconds: int
    """How long a link works, from when it is sent."""


class RecoveryCode(Model):
    code: str
    """It is shown only this once."""


Registration = TypeAliasType("Registration", Literal["open", "accounts", "closed"] | str)


Repeats = TypeAliasType("Repeats", Literal["weekly", "monthly"] | str)


class ReportMade(Model):
    id: str


Role = TypeAliasType("Role", Literal["moderator", "partner", "operator"] | str)


class RoomPresence(Model):
    """The people who are at the table now."""

    connected: list[str]


RoomStatus = TypeAliasType("RoomStatus", Literal["waiting", "playing", "finished", "void"] | str)


RoundOutcome = TypeAliasType(
    "RoundOutcome",
    Literal["playing", "won", "drawn", "lost", "bye", "walkover", "no_show", "void", "missed", "late"] | str,
)


class RoundResult(Model):
    against: int | None = None
    """The best of the other sides' scores. The spread is `score` less this."""
    opponents_points: int | None = None
    """Where it is a tie-break: all that this round's opponents have scored so far."""
    outcome: RoundOutcome
    points: int
    round: int
    score: int | None = None
    """The side's score in the match."""


RulesTag = TypeAliasType(
    "RulesTag",
    Literal[
        "h1",
        "h2",
        "h3",
        "p",
        "blockquote",
        "pre",
        "hr",
        "ul",
        "ol",
        "li",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
        "strong",
        "em",
        "code",
        "br",
    ]
    | str,
)


Scope = TypeAliasType("Scope", Literal["read", "play", "admin"] | str)


Seat = TypeAliasType("Seat", int)
"""A place at the table, numbered from 0 in the order of play."""


Seats = TypeAliasType("Seats", list[Seat])
"""A set of seats, listed in ascending order."""


Settlement = TypeAliasType("Settlement", Literal["pending", "settled"] | str)


class ShuffleProof(Model):
    """What is shown when a match ends, so that anyone can check its packs."""

    commitment: str
    """The SHA-256 of the secret's bytes, published when the room was made, or before the day."""
    day: str | None = None
    """Only in version 2, where it and the game take the place of the room and the seeds."""
    room: str
    secret: str
    """32 bytes, in hexadecimal."""
    seeds: list[str]
    """One for each player in the order that they sat down; empty if they gave none."""
    version: int
    """1, or 2 for a daily deal."""


SitterKind = TypeAliasType("SitterKind", Literal["guest", "account", "partner", "house"] | str)


class Standing(Model):
    balance: int
    """Fish to spend."""
    held: int
    """Fish at tables or in queues."""
    hosting: list[str]
    """Unfinished rooms that the player hosts without playing."""
    invitations: list[str]
    """Rooms that keep a seat for the player."""
    rooms: list[str]
    """Unfinished rooms."""
    tickets: list[str]
    """Waiting tickets."""


class Suggestion(Model):
    move: Move
    """Ready to post."""
    sentence: str
    worth: float
    """What the move is expected to bring, in the advice's `unit`. More is better."""


TicketStatus = TypeAliasType("TicketStatus", Literal["waiting", "matched", "cancelled", "expired"] | str)


TieBreak = TypeAliasType(
    "TieBreak", Literal["wins", "net_spread", "winning_spreads", "opponents_points"] | str
)


Time = TypeAliasType("Time", AwareDatetime)
"""An RFC 3339 time."""


class TopUp(Model):
    amount: int
    balance: int


TournamentFormat = TypeAliasType(
    "TournamentFormat", Literal["swiss", "knockout", "round_robin", "whist_drive"] | str
)


TournamentStatus = TypeAliasType(
    "TournamentStatus", Literal["open", "playing", "finished", "cancelled"] | str
)


class TournamentTable(Model):
    finished: bool
    number: int
    """From 1, in each round."""
    players: list[str | None]
    """By seat. A house player is null."""
    room: str
    """The last, if the table has had to play again."""
    round: int


class UnsentSettlement(Model):
    """The first instruction that a room owes the ledger."""

    instructions: int
    """This one, and those that wait behind it."""
    refusal: str | None
    """The ledger's last refusal. Null if it has given none."""
    room: str
    since: Time


class Unsubscribed(Model):
    kind: str
    """What is no longer sent: `invitations`, `turns` or `confirmations`."""


View = TypeAliasType("View", dict[str, Any])


class WebhookPlayer(Model):
    bot: bool
    bot_account: bool
    external_id: str | None = None
    """In a partner's room, what that partner calls the player."""
    id: str | None
    """Null for a house bot."""
    name: str
    net: int
    """Fish won or lost."""
    score: int
    seat: int
    side: int
    """Partners share a side."""


class WebhookRoom(Model):
    club: str | None = None
    deadline: Time | None = None
    """In `room.turn`, when the house will play for them."""
    game: str
    players: list[WebhookPlayer]
    practice: bool
    private: bool
    reference: str | None = None
    """What a partner gave when it opened the room."""
    result: MatchResult | None
    room: str
    stake: int
    status: str
    """`playing`, `finished` or `void`."""
    to_act: list[int] | None = None
    """In `room.turn`, the seats whose players are awaited."""
    tournament: Fixture | None = None


class WebhookSecret(Model):
    secret: str
    """It signs from now on, and is shown only this once."""


WorthUnit = TypeAliasType("WorthUnit", Literal["fish", "points", "tricks"] | str)


class Actor(Model):
    """A member of staff, with the role that they acted in."""

    id: str
    name: str
    role: Role


class AdminLogEntry(Model):
    act: str
    """
    `grant`, `ban`, `unban`, `silence`, `unsilence`, `rename`, `dismiss_report`, `set_role`, `erase`, `make_player`,
    `make_link`, `make_recovery_link`, `open_room`, `set_webhook`, `void_room`, `resend_settlement`,
    `release_purse` or `retry_webhook`.
    """
    actor: Actor | None
    address: str
    """Where the request came from."""
    amount: int | None
    at: Time
    id: str
    outcome: str
    """`done`, the code of the refusal, or `pending` when the outcome is not known."""
    reason: str
    """Of `set_role`, the role given."""
    target: str
    """The id of the player, room, purse or webhook."""
    until: Time | None


class Advice(Model):
    """The best few moves for the seat that is to act, judged on what it can see."""

    moves: list[Suggestion]
    """One to three, best first."""
    unit: WorthUnit


class ApiKey(Model):
    created_at: Time
    id: str
    last_used_at: Time | None
    name: str
    scopes: list[Scope]
    used_at: Time
    """`last_used_at`, or `created_at` while that is null."""


class ApiKeys(Model):
    items: list[ApiKey]


class ChoiceGameOption(Model):
    choices: list[GameOptionChoice]
    default: str
    label: str
    name: str
    """The member of `options`."""
    type: Literal["choice"]


class Club(Model):
    created_at: Time
    id: str
    invite: str | None
    """For its organisers."""
    members: int
    name: str
    open: bool
    role: ClubRole | None


class Clubs(Model):
    items: list[Club]
    next: str | None


class DailyTry(Model):
    """A player's one try at a day's deal of a game."""

    day: str
    ended_at: Time | None
    game: str
    place: int | None
    """Null with no result, and in an export."""
    result: int | None
    """Null unless the match was finished."""
    room: str


class ExportedAct(Model):
    act: str
    amount: int | None
    at: Time
    reason: str


class ExportedClub(Model):
    id: str
    joined_at: Time | None
    matches: int
    """These two are from its standings."""
    name: str
    points: int
    role: ClubRole | None


class ExportedReport(Model):
    closed_at: Time | None
    created_at: Time | None
    player: str
    """Whom it is about."""
    reason: str | None
    status: str


class ExportedSession(Model):
    created_at: Time
    used_at: Time


class ExportedTournament(Model):
    entry: ExportedTournamentEntry | None
    id: str
    name: str
    organiser: bool


class FailedWebhook(Model):
    attempts: int
    created_at: Time
    error: str
    """What went wrong last."""
    id: str
    message: str
    """Its `webhook-id` header."""
    next_attempt_at: Time | None
    type: str
    url: str


class FailedWebhooks(Model):
    items: list[FailedWebhook]
    next: str | None


class Friend(Model):
    bot_account: bool
    """Its owner says that a program plays it."""
    id: str
    kind: PlayerKind
    name: str
    """Only accounts' names are unique."""
    online: bool
    """They have their own stream open, or had it within half a minute. Only ever true of a `friend`."""
    status: FriendStatus


class Friends(Model):
    items: list[Friend]


GameOption = TypeAliasType("GameOption", IntegerGameOption | ChoiceGameOption | BooleanGameOption)


class GameVariantTerms(Model):
    """What holds for one choice of `variant` alone."""

    ignores: list[str]
    """Those of the game's options that mean nothing in it."""
    max_seats: int | None = None
    """Null if it seats as many as the game does."""
    options: list[GameOption]
    """Options of its own, which the other variants refuse."""
    variant: str


class History(Model):
    acts: list[AdminLogEntry]
    """The newest 200 things that moderators have done about the player, with no `address`."""
    reported: int
    """Of the reports that are kept."""
    reports_dismissed: int
    """Of those that they made."""
    reports_made: int


class HouseSettings(Model):
    highest_stake: int
    logo_url: str | None
    """This and the next two are paths on this site, and null unless the operator has given the file."""
    mail: bool
    """Whether the operator has set up mail."""
    oidc_issuers: list[str]
    """Whose ID tokens sign a player in."""
    privacy_url: str | None
    providers: list[Provider]
    """Those of the issuers that a player can be sent to, to sign in."""
    public_url: str | None
    registration: Registration
    site_name: str
    table_talk: bool
    terms_url: str | None
    top_up: int
    """The fish in a daily top-up; 0 when there is none."""
    top_up_below: int
    """A top-up is for a player with fewer fish than this."""
    version: str
    welcome: int
    """The fish that a new player is given."""


class Invitee(Model):
    id: str
    kind: SitterKind | None = None
    name: str


class IssuedApiKey(Model):
    created_at: Time
    id: str
    last_used_at: Time | None
    name: str
    scopes: list[Scope]
    token: str
    """Shown only this once."""
    used_at: Time
    """`last_used_at`, or `created_at` while that is null."""


class KeptTalk(Model):
    at: Time
    name: str
    """As it was then."""
    player: str
    room: str
    text: str


class LatestAudit(Model):
    """What the audit that runs by itself last found."""

    books_checked_at: Time | None
    ok: bool
    """No problem is known."""
    problems: list[str]
    purses_checked_at: Time | None


class Mistake(Model):
    better: Move
    cost: float
    """What the move gave up on average, in the review's `unit`."""
    deal: int
    """Counting from 0."""
    index: int
    """Of the move in the record's `moves`, from 0."""
    made: Move
    sentence: str


class MyEventRoomFinished(Model):
    net: int
    room: str
    status: RoomStatus
    type: Literal["room_finished"]


class MyEventYourTurn(Model):
    deadline: Time | None
    room: str
    turn: int
    type: Literal["your_turn"]


class Notice(Model):
    amount: int | None = None
    """Fish granted or taken; or won or lost in a room; or a prize."""
    at: Time
    by: NoticeSender | None = None
    club: str | None = None
    deadline: Time | None = None
    from_table: int | None = None
    """In a drive, the table that the player was at in the round before."""
    game: str | None = None
    id: str
    options: GameOptions | None = None
    outcome: str | None = None
    """
    Of `report_closed`, the report's `status`; of `renamed`, the new name; of `role_changed`, the new role; of
    `event_moderated`, `renamed` or `closed`.
    """
    partner: str | None = None
    """Of `tournament_round`, unless there is none or it is a house player."""
    place: int | None = None
    """Of `tournament_finished`, to an entrant."""
    previous_room: str | None = None
    """Of a rematch: the room that has ended. Posting to its `/rematch` accepts."""
    read: bool
    reason: str | None = None
    """The operator's words, or why a room was voided."""
    report: str | None = None
    """Of `report_closed`."""
    room: str | None = None
    """The room that it tells of. Of a rematch, the one that is on offer."""
    round: int | None = None
    seats: int | None = None
    """With `game`, `stake` and `options`, the queue in which a partner waits."""
    stake: int | None = None
    table: int | None = None
    """Of `tournament_round`."""
    tournament: str | None = None
    type: str
    """
    `room_voided`, `play_began`, `rematch`, `grant`, `partner_named`, `ticket_cancelled`, `friend_request`,
    `friend_accepted`, `invited`, `invitation_declined`, `your_turn`, `match_finished`, `report_closed`,
    `report_dismissed`, `silenced`, `unsilenced`, `banned`, `renamed`, `role_changed`, `club_tournament`,
    `tournament_round`, `tournament_bye`, `tournament_missed`, `tournament_removed`, `tournament_finished`,
    `tournament_cancelled` or `event_moderated`. Later releases add more.
    """
    until: Time | None = None


class Notices(Model):
    items: list[Notice]
    next: str | None


class OverduePurse(Model):
    """A purse that is open, though at no table and in no queue."""

    fish: int | None
    id: str
    player: str | None
    """Null for the house's. This and the next two are also null while the ledger is away."""
    room: str | None
    since: Time
    """When the audit first saw it so."""
    waits_for: str
    """Its room's `settlement`, its `ticket`'s next step, or the `operator`, since nothing else has it."""


class Participant(Model):
    """Someone in a tournament or a club, by their present name."""

    id: str
    kind: SitterKind | None = None
    name: str


class Player(Model):
    """What anyone may know of a player."""

    bot_account: bool
    """Its owner says that a program plays it."""
    id: str
    kind: PlayerKind
    name: str
    """Only accounts' names are unique."""


class Players(Model):
    items: list[Player]


class Post(Model):
    """The caller, as the admin routes know them."""

    actor: Actor | None
    allowance: Allowance | None
    role: Role
    webhook: PartnerWebhook | None


class Problem(Model):
    """What went wrong, and what to change."""

    code: str
    """Stable, for programs. Later releases may add codes."""
    detail: str
    """For people."""
    policy: str | None = None
    """The limit that a 429 ran into."""
    retry_after: int | None = None
    """Seconds to wait, as in the `Retry-After` header."""
    status: int
    title: str
    type: str
    """Where the reference page explains the code."""
    until: Time | None = None


class Profile(Model):
    bot_account: bool
    """Its owner says that a program plays it."""
    created_at: Time
    id: str
    kind: PlayerKind
    name: str
    """Only accounts' names are unique."""
    ratings: list[Rating]
    """One for each game in which the player has finished a rated match."""


class Queue(Model):
    game: str
    oldest_at: Time
    options: GameOptions
    seats: int
    stake: int
    waiting: int


class Queues(Model):
    items: list[Queue]


class Report(Model):
    by: NoticeSender | None
    closed_at: Time | None
    club: str | None
    created_at: Time
    id: str
    named: str | None
    """What that club or tournament was called."""
    player: NoticeSender
    reason: str
    room: str | None
    """As the reporter gave it."""
    status: str
    """`open`, `dismissed`, `silenced`, `renamed`, `banned` or `closed`."""
    talk: list[KeptTalk]
    """What the reporter could hear, oldest first."""
    tournament: str | None


class Reports(Model):
    items: list[Report]
    next: str | None


class Review(Model):
    """The decisions that cost one seat most, judged on what it could see at the time."""

    examined: int
    """How many of them were examined: all, or an even spread of a very long match."""
    mistakes: list[Mistake]
    """At most five, costliest first. Empty if no move was clearly wrong."""
    moves: int
    """How many moves the seat made."""
    seat: Seat
    unit: WorthUnit


class RoomDaily(Model):
    """What makes a room a try at a daily deal."""

    day: str
    ends_at: Time
    """Until then it can be played, and its record is withheld."""
    result: int | None
    """Null unless the match is finished."""


class RoomDeadline(Model):
    """The turn's clock, which is put back after an outage of the server."""

    deadline: Time | None
    server_time: Time


class RoomPlayer(Model):
    bot: bool
    """One of the house's players."""
    bot_account: bool
    """An account that a program plays."""
    chose_seat: bool
    connected: bool | None = None
    """Only in the room itself; on a stream, `presence` keeps it up to date."""
    id: str
    kind: SitterKind | None = None
    """As they were on sitting down. A person who sat down under release 0.1.0 has none."""
    level: BotLevel | None
    name: str
    no_show: bool | None = None
    """In a tournament: the house made the seat's first move."""
    played_by_house: bool
    seat: int
    seeded: bool


class RoomSummary(Model):
    """A room in a list. `scores` and `net` are filled in when it ends."""

    buy_in: int
    club: str | None = None
    created_at: Time
    daily: RoomDaily | None = None
    """Only in a try at the daily deal."""
    deadline: Time | None = None
    """In a slow room. Time that an outage gives back shows once the room has been looked at."""
    ended_at: Time | None
    expires_at: Time | None = None
    """When a waiting room gives up."""
    game: str
    host: str | None = None
    """Of a private room."""
    id: str
    invited: list[Invitee] | None = None
    """Those for whom a seat is still kept."""
    net: list[int]
    options: GameOptions
    players: list[RoomPlayer]
    practice: bool
    private: bool
    result: MatchResult | None = None
    scores: list[int]
    seats: int
    stake: int
    status: RoomStatus
    to_act: list[int] | None = None
    """In a slow room, the seats whose players are awaited."""
    tournament: Fixture | None = None
    turn_seconds: int


class RoomTalk(Model):
    """A line of table talk."""

    at: Time
    kind: SitterKind | None = None
    name: str
    player: str
    seat: int
    text: str


class RoomUpdate(Model):
    """
    What one `seq` changed. Copying its members over the room, but for `events`, gives the new room.
    The fish are paid after the last, so `settlement` is not among them.
    """

    buy_in: int | None = None
    daily: RoomDaily | None = None
    deadline: Time | None
    deals: int
    ended_at: Time | None = None
    events: list[AnyEvent]
    expires_at: Time | None = None
    host: str | None = None
    invite: str | None = None
    invited: list[Invitee] | None = None
    last_deal: LastDeal | None = None
    legal: list[Move]
    moved_seq: int | None = None
    net: list[int]
    paused_until: Time | None
    players: list[RoomPlayer] | None = None
    """This and the rest come only when they may have changed."""
    pot: int
    result: MatchResult | None = None
    scores: list[int]
    seat: int | None
    seats: int | None = None
    seq: int
    status: RoomStatus
    to_act: list[int]
    turn: int | None
    view: View | None
    void_reason: str | None = None


class Sanction(Model):
    """A ban or a silence."""

    reason: str
    """Goes in the log, and is shown to the player."""
    until: Time | None = None


class SignInLink(Model):
    code: str
    """For `POST /v1/sessions/link`."""
    expires_at: Time
    url: str
    """It works once."""


class SignedIn(Model):
    player: Player
    token: str
    """Send it as `Authorization: Bearer TOKEN`. It is shown only this once."""


class StatementLine(Model):
    amount: int
    """Won or lost. A whole statement adds up to `balance` plus `held`."""
    at: Time
    held: int
    """On a buy-in's line: the fish set aside, negative when they return."""
    note: str | None
    """The reason that was given for a grant."""
    reason: str
    """`welcome`, `top_up`, `operator`, `partner`, `entry_fee`, `prize`, or a game's own word, such as `ante`, `pot`, `stake` or `lurch`."""
    room: str | None
    """For an `entry_fee` or a `prize`, and for that fee's being held, it is the tournament."""


class Step(Model):
    """The table after one move of a record. The events and the view are a spectator's, and `open` has the rest."""

    events: list[GameEvent]
    last_deal: LastDeal | None
    move: RecordedMove | None
    net: list[Fish]
    open: OpenCards
    pot: Fish
    scores: list[int]
    status: str
    """`playing`, `finished` or `needs_pack`."""
    to_act: Seats
    view: View


class Stuck(Model):
    erasures: list[str]
    """Players whose erasure, or whose new name, has not reached every room in five minutes. At most 200."""
    purses: list[OverduePurse]
    """At most 500."""
    settlements: list[UnsentSettlement]
    """At most 200."""


class Ticket(Model):
    bots_after_seconds: int | None
    buy_in: int
    created_at: Time
    game: str
    id: str
    options: GameOptions
    partner: str | None
    room: str | None
    """Once it is matched."""
    seats: int
    stake: int
    status: TicketStatus


class Tickets(Model):
    items: list[Ticket]


class TournamentStanding(Model):
    """One person's. The two of a pair have the same place, points and results."""

    partner: str | None
    """The other of a pair. Until pairs are drawn, whoever this player has named."""
    place: int
    """Those who are level share the higher."""
    player: Participant
    points: int
    """The sum of those in `results`. In a drive, tricks."""
    prize: int
    """In fish, once it has finished."""
    results: list[RoundResult]
    """One for each round so far."""
    seat: DriveSeat | None = None
    """In a drive: where the player sits now or, between rounds, will sit next."""
    status: EntrantStatus
    tie_breaks: list[int]
    """As the tournament's `tie_breaks` names them."""


class TournamentSummary(Model):
    break_seconds: int
    club: str | None
    club_name: str | None
    created_at: Time
    ended_at: Time | None
    entrants: int
    """People, and not pairs."""
    entry_fee: int
    entry_open: bool
    """Whether anyone new may enter."""
    format: TournamentFormat
    game: str
    id: str
    name: str
    options: GameOptions
    """Of a drive, the first round's."""
    organiser: Participant
    pairs: bool
    """Whether players enter as pairs."""
    repeats: Repeats | None
    round: int
    """The last that has begun, or 0."""
    rounds: int
    """In a knock-out or a round robin it follows the entries, until the start."""
    seats: int
    starts_at: Time | None
    status: TournamentStatus
    time_zone: str | None
    turn_seconds: int


class Tournaments(Model):
    items: list[TournamentSummary]
    next: str | None


class WebhookMessage(Model):
    """A webhook's body."""

    data: WebhookRoom
    timestamp: Time
    """When it happened."""
    type: str
    """`room.started`, `room.turn`, `room.finished` or `room.settled`. Later releases may add types."""


class WebhookStanding(Model):
    place: int
    player: Participant
    points: int
    prize: int


class WebhookTournament(Model):
    club: str | None
    entry_fee: int
    format: TournamentFormat
    game: str
    round: int
    """The last that has begun."""
    rounds: int
    standings: list[WebhookStanding]
    """Only in `tournament.finished`."""
    status: TournamentStatus
    tournament: str


class AdminLog(Model):
    items: list[AdminLogEntry]
    next: str | None


class AdminPlayer(Model):
    ban_reason: str | None
    """Null unless the player is banned."""
    banned_until: Time | None
    bot_account: bool
    """Its owner says that a program plays it."""
    created_at: Time
    external_id: str | None
    """What that one calls them."""
    id: str
    issuer: str | None
    """Who vouches for the player: an OpenID Connect issuer, or `partner:` and a partner's id."""
    kind: PlayerKind
    name: str
    """Only accounts' names are unique."""
    role: Role | None
    seen_at: Time
    """To within about an hour."""
    silence: Sanction | None


class AdminPlayerStanding(Model):
    balance: int
    """Fish to spend."""
    ban_reason: str | None
    """Null unless the player is banned."""
    banned_until: Time | None
    bot_account: bool
    """Its owner says that a program plays it."""
    created_at: Time
    external_id: str | None
    """What that one calls them."""
    held: int
    """Fish at tables or in queues."""
    hosting: list[str]
    """Unfinished rooms that the player hosts without playing."""
    id: str
    invitations: list[str]
    """Rooms that keep a seat for the player."""
    issuer: str | None
    """Who vouches for the player: an OpenID Connect issuer, or `partner:` and a partner's id."""
    kind: PlayerKind
    name: str
    """Only accounts' names are unique."""
    role: Role | None
    rooms: list[str]
    """Unfinished rooms."""
    seen_at: Time
    """To within about an hour."""
    silence: Sanction | None
    tickets: list[str]
    """Waiting tickets."""


class AdminPlayers(Model):
    items: list[AdminPlayer]


class ClubMember(Model):
    joined_at: Time
    player: Participant
    role: ClubRole


class ClubMembers(Model):
    items: list[ClubMember]
    """Organisers first, and then by name. Only organisers are shown the removed."""


class ClubRoom(Model):
    invite: str | None
    """With which to sit down or watch. A tournament's rooms have theirs in the tournament."""
    room: RoomSummary


class ClubRooms(Model):
    items: list[ClubRoom]
    """Newest first."""
    next: str | None


class ClubStanding(Model):
    matches: int
    net: int
    """Fish won less fish lost, at the club's tables."""
    place: int
    player: Participant
    points: int
    """In each match, 2 for each side beaten and 1 for each that was level."""
    wins: int


class ClubStandings(Model):
    items: list[ClubStanding]
    """By points, and then by wins."""


class DailyPlace(Model):
    finished_at: Time
    place: int
    """From 1. Equal results share a place."""
    player: Player
    result: int
    """As the game's `daily.ranked_by` has it."""
    room: str | None
    """For its record. Null until the day is over."""


class DailyStandings(Model):
    commitment: str | None
    """The SHA-256 of the secret. It can be read from the day before."""
    day: str
    ends_at: Time | None
    finishers: int
    """On all the pages."""
    game: str
    items: list[DailyPlace]
    """The best first; of equals, whoever finished first."""
    next: str | None
    previous_day: str | None
    """The last day before this one that had a deal."""
    secret: str | None
    """Null until the day is over."""
    today: str
    """The day that is being played. An earlier one is over."""


class DailyTries(Model):
    items: list[DailyTry]


class ExportedEvents(Model):
    clubs: list[ExportedClub]
    tournaments: list[ExportedTournament]
    """The newest 10,000 that the player has entered or made. Each has its results at `/v1/tournaments/{id}`."""


class GameDescription(Model):
    """A game's facts, its buy-in at each number of seats, and the house players that are worth offering."""

    austen: Quotation | None = None
    buy_in: str
    """The buy-in, in words."""
    buy_ins: list[BuyIn]
    daily: DailyTerms | None
    default_seats: int
    """A good number to offer first."""
    duration: str
    """How long a match takes, in words."""
    id: str
    """What rooms, tickets and records call it."""
    levels: list[BotLevel]
    """Weakest first. A room accepts any level, but one that is not listed plays no better than the last that is."""
    max_seats: int
    min_seats: int
    name: str
    options: list[GameOption]
    partners_at: list[int]
    """The numbers of seats at which opposite players are partners for the whole match."""
    rules_version: int
    summary: str
    """The game in a sentence."""
    variants: list[GameVariantTerms]
    """The variants that are not offered on the same terms as the rest."""


class Games(Model):
    items: list[GameDescription]


class Leader(Model):
    matches: int
    player: Player
    rank: int
    rating: int
    wins: int


class Leaderboard(Model):
    items: list[Leader]


class LinkFollowed(Model):
    next: str | None
    """Where in the card room the link leads. It begins with `#/`."""
    player: Player
    recovery: bool
    """Whether the session may set a password without the old one."""
    token: str
    """Send it as `Authorization: Bearer TOKEN`. It is shown only this once."""


class Me(Model):
    balance: int
    """Fish to spend."""
    bot_account: bool
    """Its owner says that a program plays it."""
    can_top_up: bool
    created_at: Time
    held: int
    """Fish at tables or in queues."""
    hosting: list[str]
    """Unfinished rooms that the player hosts without playing."""
    id: str
    invitations: list[str]
    """Rooms that keep a seat for the player."""
    kind: PlayerKind
    name: str
    """Only accounts' names are unique."""
    next_top_up_at: Time | None
    role: Role | None
    rooms: list[str]
    """Unfinished rooms."""
    silence: Sanction | None
    tickets: list[str]
    """Waiting tickets."""


MyEvent = TypeAliasType(
    "MyEvent",
    MyEventStanding
    | MyEventMatched
    | MyEventRoomLeft
    | MyEventRoomStarted
    | MyEventYourTurn
    | MyEventTurnTaken
    | MyEventUnseated
    | MyEventRoomFinished
    | MyEventSettled,
)
"""The `data` of the event of the same name."""


class Record(Model):
    """The whole of a match."""

    dealer: int
    ended_at: Time
    format: int
    game: str
    made_by: list[Mover]
    """Who made each move."""
    moves: list[RecordedMove]
    net: list[int]
    options: GameOptions
    packs: list[list[Card]]
    """One for each deal, top card first."""
    players: list[RoomPlayer]
    practice: bool
    room: str
    rules_version: int
    seats: int
    shuffle: ShuffleProof
    stake: int
    status: RoomStatus


class Room(Model):
    """A room, as the caller may see it."""

    buy_in: int
    club: str | None = None
    commitment: str
    """The SHA-256 of the shuffle's secret."""
    created_at: Time
    daily: RoomDaily | None = None
    """Only in a try at the daily deal."""
    deadline: Time | None
    deals: int
    """Deals completed."""
    ended_at: Time | None
    expires_at: Time | None
    game: str
    host: str | None
    """Null in a room that matchmaking made. A host need not be among the `players`."""
    id: str
    invite: str | None
    """Of a private room, for its host and those seated."""
    invited: list[Invitee] | None = None
    """Those for whom a seat is still kept."""
    last_deal: LastDeal | None
    legal: list[Move]
    """The caller's moves, each ready to post."""
    moved_seq: int | None = None
    """In a slow room, the `seq` of the caller's own last move, or 0. Resume the stream from it for what happened meanwhile."""
    net: list[int]
    """Fish received less fish paid, by seat."""
    options: GameOptions
    paused_until: Time | None
    players: list[RoomPlayer]
    pot: int
    practice: bool
    private: bool
    result: MatchResult | None
    scores: list[int]
    seat: int | None
    """Null for a spectator. A seat that was not chosen is cut for at the start, and may change then."""
    seats: int
    seq: int
    """The number of the room's last update."""
    server_time: Time
    settlement: Settlement
    stake: int
    status: RoomStatus
    talk: bool
    to_act: list[int]
    tournament: Fixture | None = None
    """A tournament's room is played for points: `practice` is true, but there is no advice."""
    turn: int | None
    """How many moves the caller's seat has made. A move quotes it."""
    turn_seconds: int
    view: View | None
    void_reason: str | None


RoomFrame = TypeAliasType("RoomFrame", Room | RoomUpdate | RoomPresence | RoomDeadline | RoomTalk)
"""The `data` of a `snapshot`, `update`, `presence`, `deadline` or `talk` event."""


class RoomList(Model):
    items: list[RoomSummary]
    next: str | None


class Statement(Model):
    items: list[StatementLine]
    next: str | None


class Tournament(Model):
    bracket: list[list[KnockoutTie]]
    """Of a knock-out: each round so far, from the top of the draw down."""
    break_seconds: int
    cancel_reason: str | None
    club: str | None
    club_name: str | None
    created_at: Time
    ended_at: Time | None
    entrants: int
    """People, and not pairs."""
    entry_fee: int
    entry_open: bool
    """Whether anyone new may enter."""
    format: TournamentFormat
    game: str
    id: str
    may_cancel: bool
    """Whether the caller may cancel it, or remove an entrant."""
    name: str
    next: str | None
    """Of one that repeats, the next date's. It is made when this one starts."""
    next_round_at: Time | None
    options: GameOptions
    """Of a drive, the first round's."""
    organiser: Participant
    organising: bool
    """Whether the caller made it, or is an organiser of its club."""
    others: list[Participant]
    """Those who are mentioned here but are not in `standings`."""
    pairs: bool
    """Whether players enter as pairs."""
    prize_fund: int
    """The fees of all who have entered."""
    repeats: Repeats | None
    room_invite: str | None
    """Of a club's tournament: the `invite` with which to watch its rooms."""
    round: int
    """The last that has begun, or 0."""
    rounds: int
    """In a knock-out or a round robin it follows the entries, until the start."""
    seats: int
    settlement: Settlement
    """`settled` once it is over, and its fish are in the wallets."""
    standings: list[TournamentStanding]
    """Best first. Until the start, those who have entered, in the order that they came."""
    starts_at: Time | None
    status: TournamentStatus
    tables: list[TournamentTable]
    """Every round's so far, once their rooms are open."""
    tables_playing: int
    """Of the present round, those that have not finished."""
    tie_breaks: list[TieBreak]
    """What each of a standing's `tie_breaks` is, in the order that they count."""
    time_zone: str | None
    turn_seconds: int
    version: int
    """Rises with each change."""


class TournamentMessage(Model):
    """The body of a webhook about a tournament."""

    data: WebhookTournament
    timestamp: Time
    """When it happened."""
    type: str
    """
    `tournament.started`, `tournament.round`, `tournament.finished` or `tournament.cancelled`. The last two come
    once the fish are in the wallets.
    """


class DailyDeal(Model):
    finishers: int
    """How many have finished it."""
    game: str
    leader: DailyPlace | None


class DailyDeals(Model):
    commitment: str | None
    """The SHA-256 of the secret. It can be read from the day before."""
    day: str
    ends_at: Time | None
    items: list[DailyDeal]
    """One for each game that offers a daily deal."""
    previous_day: str | None
    """The last day before this one that had a deal."""
    secret: str | None
    """Null until the day is over."""
    today: str
    """The day that is being played. An earlier one is over."""


class Export(Model):
    acts: list[ExportedAct]
    """What staff have done about the player."""
    blocks: list[Player]
    daily: list[DailyTry]
    email: Email
    events: ExportedEvents
    exported_at: Time
    friends: list[Friend]
    keys: list[ApiKey]
    matches: RoomList
    """Past 10,000, `next` goes on at `/v1/players/{id}/matches`. Each room's `/record` has its moves and seeds."""
    mutes: list[Player]
    notices: list[Notice]
    player: AdminPlayer
    ratings: list[Rating]
    recovery: Recovery
    reported: list[ExportedReport]
    """Those about the player, without what could name the reporter."""
    reports: list[ExportedReport]
    """Those that the player made."""
    sessions: list[ExportedSession]
    standing: Standing
    statement: Statement
    """Past 50,000 lines, `next` goes on at `/v1/me/statement?holds=true`."""
    talk: list[KeptTalk]
    """The player's own lines: the last day's, and those that are attached to reports."""


RulesNode = TypeAliasType("RulesNode", Union[str, "RulesNodeTag"])
"""Plain text, or an element. Text is never markup: HTML in the Markdown arrives as text, and a link as its words."""


class RulesNodeTag(Model):
    children: list[RulesNode]
    start: int | None = None
    """The number of an `ol`'s first item."""
    tag: RulesTag


class RulesPage(Model):
    """A game's rules, as the tree of their Markdown."""

    children: list[RulesNode]
