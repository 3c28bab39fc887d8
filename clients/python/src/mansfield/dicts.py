"""What is sent to the server, and each game's options, moves, views and events.

Made from the OpenAPI document by `./dev types`.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

BotLevel: TypeAlias = Literal["novice", "steady", "sharp"]
"""How well the house plays; `steady` by default."""


class Cancellation(TypedDict):
    keep_repeating: NotRequired[bool | None]
    """Of one that repeats and has not started: true calls off this date only."""


Card: TypeAlias = str
"""Rank (A, 2 to 9, T, J, Q, K) then suit (S, H, D, C). Input may also use lower case, 10 and suit signs."""


Cards: TypeAlias = Sequence[Card]
"""A set of cards, whose order means nothing."""


class CassinoEventTableLaid(TypedDict):
    """The four cards that start the table."""

    cards: Cards
    type: Literal["table_laid"]


class CassinoMoveCapture(TypedDict):
    """Take cards from the table with a card from the hand."""

    card: Card
    take: Cards
    type: Literal["capture"]


class CassinoMoveTrail(TypedDict):
    """Leave a card on the table."""

    card: Card
    type: Literal["trail"]


class CassinoOptions(TypedDict):
    target: NotRequired[int]
    """The game points that win the match."""


class CassinoTally(TypedDict):
    """One side's round points, item by item."""

    aces: int
    """Worth 1 each."""
    cards: int
    great_cassino: bool
    """The ten of diamonds, worth 2."""
    little_cassino: bool
    """The two of spades, worth 1."""
    most_cards: bool
    """Worth 3."""
    most_spades: bool
    """Worth 1."""
    points: int
    spades: int
    sweeps: int
    """Worth 1 each."""


class Closure(TypedDict):
    reason: str
    """Goes in the log, and is shown to the organiser."""


class ClubChange(TypedDict):
    name: NotRequired[str | None]
    open: NotRequired[bool | None]


ClubRole: TypeAlias = Literal["organiser", "member", "removed"]


CommerceKind: TypeAlias = Literal["nothing", "point", "sequence", "tricon"]
"""Worst first."""


class CommerceMoveBarter(TypedDict):
    """Offer this card, face down, to the next seat."""

    card: Card
    type: Literal["barter"]


class CommerceMoveBuy(TypedDict):
    """Pay the banker a stake to change this card for the top of the stock."""

    card: Card
    type: Literal["buy"]


class CommerceMoveGive(TypedDict):
    """Answer a barter with this card."""

    card: Card
    type: Literal["give"]


class CommerceMovePass(TypedDict):
    """After buying or bartering, let the deal go on."""

    type: Literal["pass"]


class CommerceMoveStand(TypedDict):
    """End the deal."""

    type: Literal["stand"]


class CommerceOptions(TypedDict):
    deals: NotRequired[int]
    """By default, the number of seats."""


CommercePhase: TypeAlias = Literal["trade", "give", "decide", "over"]


class CommerceWorth(TypedDict):
    """A better hand compares greater."""

    kind: CommerceKind
    value: int
    """
    The top rank of a tricon or a sequence (an ace is 14), the sum of a point, or the value of
    the best single card.
    """


class CribbageEventStarter(TypedDict):
    card: Card
    type: Literal["starter"]


CribbageKind: TypeAlias = Literal[
    "three_for_last",
    "heels",
    "fifteen",
    "thirty_one",
    "pair",
    "pair_royal",
    "double_pair_royal",
    "run",
    "last_card",
    "flush",
    "nob",
]


class CribbageMoveDiscard(TypedDict):
    """Put two cards in the crib, or one if more than two play."""

    cards: Cards
    type: Literal["discard"]


class CribbageMovePlay(TypedDict):
    card: Card
    type: Literal["play"]


CribbagePhase: TypeAlias = Literal["discard", "play", "over"]


CribbageVariant: TypeAlias = Literal["five_card", "six_card"]


class Dismissal(TypedDict):
    reason: NotRequired[str | None]
    """Goes in the log, and is shown to the reporter."""


class EarlyStart(TypedDict):
    bots: NotRequired[bool | None]
    """True gives the empty seats to the house. Otherwise the match is played with fewer seats."""


class EmailRemoval(TypedDict):
    address: NotRequired[str | None]
    """Not needed: an account's addresses go together."""
    password: str


class Farewell(TypedDict):
    password: NotRequired[str | None]
    """Required of an account."""


Fish: TypeAlias = int
"""A whole number of fish, the counters of the period."""


GameEvent: TypeAlias = Mapping[str, Any]


GameOptions: TypeAlias = Mapping[str, Any]


class IdTokenSignIn(TypedDict):
    id_token: str
    """A signed JWT from one of the `oidc_issuers` in `GET /v1/settings`."""
    name: NotRequired[str | None]
    """For a first visit. Without it, the token's `nickname`, `preferred_username` or `name` is used."""


class Joining(TypedDict):
    invite: NotRequired[str | None]
    """Of a club that is not open."""


class LinkCode(TypedDict):
    code: str
    """What follows the link's last `/`."""


LooDuty: TypeAlias = Literal[
    "lead_top_trump", "lead_highest_trump", "lead_trump", "head", "follow", "trump", "free"
]
"""The rule that says which cards a seat may play."""


class LooEventTurnUp(TypedDict):
    """Five each are dealt, and the next card fixes trumps."""

    card: Card
    type: Literal["turn_up"]


class LooMovePass(TypedDict):
    """Sit this deal out."""

    type: Literal["pass"]


class LooMovePlay(TypedDict):
    card: Card
    type: Literal["play"]


class LooMoveStay(TypedDict):
    """Play for the pool, first changing these cards, which may be none."""

    discard: Cards
    type: Literal["stay"]


class LooOptions(TypedDict):
    deals: NotRequired[int]


LooOutcome: TypeAlias = Literal["unopposed", "flush", "tricks"]


LooPhase: TypeAlias = Literal["draw", "play", "over"]


class MailChoices(TypedDict):
    """What is left out stays as it is."""

    invitations: NotRequired[bool | None]
    turns: NotRequired[bool | None]


class MemberChange(TypedDict):
    role: ClubRole


class ModernCasinoEventTableLaid(TypedDict):
    """The four cards that start the table."""

    cards: Cards
    type: Literal["table_laid"]


ModernCasinoMoveBuild = TypedDict(
    "ModernCasinoMoveBuild", {"card": Card, "type": Literal["build"], "value": int, "with": Cards}
)


class ModernCasinoMoveCapture(TypedDict):
    """Take loose cards and builds. A build is named by all its cards."""

    card: Card
    take: Cards
    type: Literal["capture"]


class ModernCasinoMoveTrail(TypedDict):
    """Leave a card loose on the table."""

    card: Card
    type: Literal["trail"]


ModernCasinoVariant: TypeAlias = Literal["classic", "royal"]


Move: TypeAlias = Mapping[str, Any]


class NameAndCode(TypedDict):
    code: str
    """In any case, with or without its hyphens."""
    name: str


class NameAndPassword(TypedDict):
    name: str
    password: str


class NewAccount(TypedDict):
    bot: NotRequired[bool]
    """Say so if a program will play this account. It cannot be unsaid."""
    name: str
    password: str


class NewClub(TypedDict):
    name: str
    open: NotRequired[bool | None]
    """True lets anyone find it and join. Otherwise it takes its `invite`, and shows nothing without that."""


class NewEmail(TypedDict):
    address: str
    password: str


class NewEntry(TypedDict):
    invite: NotRequired[str | None]
    """The club's, for someone who is not yet a member."""
    partner: NotRequired[str | None]
    """At a table of partnerships, two who name each other are a pair."""


class NewGrant(TypedDict):
    amount: int
    """Negative to take fish away. Fish at tables cannot be taken."""
    reason: str
    """Goes in the log, and on the player's statement."""


class NewGuest(TypedDict):
    name: NotRequired[str | None]
    """Without one, a name is invented."""


class NewLink(TypedDict):
    next: NotRequired[str | None]
    """Where in the card room the link leads, such as `#/rooms/ID`."""
    recovery: NotRequired[bool | None]
    """An operator's, for an account: its session may set a password without the old one."""


class NewMove(TypedDict):
    move: Move
    turn: int
    """The room's `turn`: how many moves the seat has made."""


class NewPause(TypedDict):
    seconds: int


class NewPlayer(TypedDict):
    external_id: NotRequired[str | None]
    """What the caller's own site calls them."""
    name: str
    """It is not read when the player exists already."""


class NewRecovery(TypedDict):
    address: str


class NewRecoveryCode(TypedDict):
    password: str


class NewReport(TypedDict):
    club: NotRequired[str | None]
    invite: NotRequired[str | None]
    """The club's, for someone who is not a member."""
    player: NotRequired[str | None]
    """Give one of `player`, `club` and `tournament`. A report of a club or a tournament is of whoever named it."""
    reason: str
    """For the moderators alone."""
    room: NotRequired[str | None]
    """Its talk is attached. Without it, that of each room in which the caller has lately heard the player."""
    tournament: NotRequired[str | None]


class NewRoom(TypedDict):
    bot_level: NotRequired[BotLevel | None]
    bots: NotRequired[int | None]
    """Seats to give to the house."""
    club: NotRequired[str | None]
    """One that the caller is a member of. The room is private, the members are shown it, and it counts in the club's standings."""
    game: str
    invited: NotRequired[Sequence[str] | None]
    """Players for whom seats are kept. It makes the room private."""
    options: NotRequired[GameOptions | None]
    practice: NotRequired[bool | None]
    """For counters, not fish; unrated, and with advice."""
    private: NotRequired[bool | None]
    """Unlisted, unrated, and open only to those with its invite."""
    seat: NotRequired[int | None]
    """The creator's seat. Without it, it is cut for."""
    seats: int
    seed: NotRequired[str | None]
    """The creator's addition to the shuffle."""
    sit: NotRequired[bool | None]
    """False hosts without playing. It makes the room private."""
    stake: int
    talk: NotRequired[bool | None]
    """False turns table talk off."""
    turn_seconds: NotRequired[int | None]
    """From 5 to 604,800; 60 by default. From 3,600 the room is slow, and is played over many visits."""
    wait_seconds: NotRequired[int | None]
    """How long the room waits to fill: from 1 to 1,209,600. By default 30 minutes, or 7 days for a slow room with `invited`."""


class NewSeat(TypedDict):
    invite: NotRequired[str | None]
    """For a private room."""
    seat: NotRequired[int | None]
    """Without it, the seat is cut for at the start."""
    seed: NotRequired[str | None]
    """An addition to the shuffle."""


class NewSeatedRoom(TypedDict):
    bot_level: NotRequired[BotLevel | None]
    bots: NotRequired[int | None]
    """Seats to give to the house."""
    game: str
    options: NotRequired[GameOptions | None]
    players: Sequence[str]
    """They are seated in this order, from seat 0, and their buy-ins are held."""
    practice: NotRequired[bool | None]
    """For counters, not fish, and with advice."""
    private: NotRequired[bool | None]
    """True by default. False lists the room, so that anyone may watch or take an empty seat."""
    reference: NotRequired[str | None]
    """Comes back in the room's webhooks."""
    seats: int
    stake: int
    talk: NotRequired[bool | None]
    """False turns table talk off."""
    turn_seconds: NotRequired[int | None]
    """From 5 to 604,800; 60 by default. A full room starts at once."""
    wait_seconds: NotRequired[int | None]
    """How long a room with empty seats waits to fill."""


class NewSeed(TypedDict):
    seed: str
    """Up to 256 characters."""


class NewTalk(TypedDict):
    text: str
    """One line, of up to 280 characters."""


class NewTicket(TypedDict):
    bots_after_seconds: NotRequired[int | None]
    """After this wait the house fills the seats that are left."""
    game: str
    options: NotRequired[GameOptions | None]
    partner: NotRequired[str | None]
    """Two players whose tickets name each other are seated as partners."""
    seats: int
    stake: int


class NewWebhook(TypedDict):
    url: str


class NoticesRead(TypedDict):
    through: str
    """A notice's `id`. It and all that are older are marked as read."""


class OperatorReason(TypedDict):
    reason: str
    """Goes in the log, and is shown to the players concerned."""


class PasswordChange(TypedDict):
    current_password: NotRequired[str | None]
    """Required, except of a session that a sign-in link or a recovery code has opened."""
    password: str


PiquetCause: TypeAlias = Literal[
    "carte_blanche",
    "point",
    "sequence",
    "set",
    "repique",
    "lead",
    "trick",
    "last_trick",
    "pique",
    "cards",
    "capot",
]
"""What points are scored for."""


PiquetContest: TypeAlias = Literal["point", "sequence", "set"]


class PiquetMoveDiscard(TypedDict):
    """Put out from one card to the view's `most_discards`, and draw as many."""

    cards: Cards
    type: Literal["discard"]


class PiquetMovePlay(TypedDict):
    card: Card
    type: Literal["play"]


PiquetPhase: TypeAlias = Literal["exchange", "play", "over"]


PiquetVariant: TypeAlias = Literal["hundred", "rubicon"]


class PlayerChange(TypedDict):
    bot: NotRequired[bool | None]
    """Marks an account as played by a program, for good."""
    name: NotRequired[str | None]
    """An account signs in with its new name from then on. Rooms keep the name that they were joined under."""


class ProviderSignIn(TypedDict):
    code: str
    state: str
    verifier: str
    """The one that came with the authorization's `url`."""


QuadrilleContract: TypeAlias = Literal["ask_leave", "sans_prendre", "vole"]
"""Lowest first."""


class QuadrilleMoveBid(TypedDict):
    contract: QuadrilleContract
    type: Literal["bid"]


class QuadrilleMovePass(TypedDict):
    """Leave the auction for good."""

    type: Literal["pass"]


class QuadrilleMovePlay(TypedDict):
    card: Card
    type: Literal["play"]


class QuadrilleMoveStop(TypedDict):
    """Having taken the first six tricks, end the deal."""

    type: Literal["stop"]


class QuadrilleMoveVole(TypedDict):
    """Having taken the first six tricks, try for all ten."""

    type: Literal["vole"]


class QuadrilleOptions(TypedDict):
    deals: NotRequired[int]


QuadrilleOutcome: TypeAlias = Literal["won", "remise", "codille"]


QuadrillePhase: TypeAlias = Literal["auction", "naming", "play", "choice", "over"]


class Renaming(TypedDict):
    name: NotRequired[str | None]
    """Without one, a name is invented."""
    reason: str
    """Goes in the log, and is shown to the player."""


Repeats: TypeAlias = Literal["weekly", "monthly"]


class Retitling(TypedDict):
    """A new name for a club or a tournament."""

    name: str
    reason: str
    """Goes in the log, and is shown to whoever chose the old name."""


Role: TypeAlias = Literal["moderator", "partner", "operator"]
"""A `moderator` deals with reports, a `partner` with its own players, and an `operator` with everything."""


class RoleChange(TypedDict):
    role: Role | None


class RoomEventHouseTookSeat(TypedDict):
    seat: int
    type: Literal["house_took_seat"]


class RoomEventInvitationDeclined(TypedDict):
    name: str
    player: str
    type: Literal["invitation_declined"]


class RoomEventInvitationWithdrawn(TypedDict):
    name: str
    player: str
    type: Literal["invitation_withdrawn"]


class RoomEventInviteChanged(TypedDict):
    type: Literal["invite_changed"]


class RoomEventPlayerInvited(TypedDict):
    name: str
    player: str
    type: Literal["player_invited"]


class RoomEventPlayerLeft(TypedDict):
    name: str
    player: str
    type: Literal["player_left"]


class RoomEventPlayerRemoved(TypedDict):
    name: str
    player: str
    type: Literal["player_removed"]


class RoomEventPlayerResumed(TypedDict):
    seat: int
    type: Literal["player_resumed"]


class RoomEventPlayerSat(TypedDict):
    name: str
    player: str
    type: Literal["player_sat"]


class RoomEventPlayerSeeded(TypedDict):
    name: str
    player: str
    type: Literal["player_seeded"]


class RoomEventRoomFinished(TypedDict):
    type: Literal["room_finished"]


class RoomEventRoomOpened(TypedDict):
    type: Literal["room_opened"]


class RoomEventRoomStarted(TypedDict):
    dealer: int
    type: Literal["room_started"]


class RoomEventRoomUnpaused(TypedDict):
    type: Literal["room_unpaused"]


class RoomEventRoomVoided(TypedDict):
    reason: str
    type: Literal["room_voided"]


class RoomEventTurnTimedOut(TypedDict):
    seat: int
    type: Literal["turn_timed_out"]


Scope: TypeAlias = Literal["read", "play", "admin"]
"""
`read` may look and watch. `play` may also sit, queue, move and talk, and includes `read`. `admin` may use
its account's role under `/v1/admin`, and includes `read` too.
"""


Seat: TypeAlias = int
"""A place at the table, numbered from 0 in the order of play."""


Seats: TypeAlias = Sequence[Seat]
"""A set of seats, listed in ascending order."""


class SpeculationEventAuctionOpened(TypedDict):
    """The best trump is for sale."""

    card: Card
    holder: Seat
    type: Literal["auction_opened"]


class SpeculationEventBid(TypedDict):
    amount: Fish
    seat: Seat
    type: Literal["bid"]


class SpeculationEventKept(TypedDict):
    """`refused` is the price turned down; null if nobody bid."""

    card: Card
    refused: NotRequired[Fish | None]
    seat: Seat
    type: Literal["kept"]


class SpeculationEventLooked(TypedDict):
    """Your own stack, top first, after a court turn-up. Only you are told."""

    cards: Sequence[Card]
    seat: Seat
    type: Literal["looked"]


class SpeculationEventOffered(TypedDict):
    amount: Fish
    seat: Seat
    type: Literal["offered"]


class SpeculationEventPassed(TypedDict):
    seat: Seat
    type: Literal["passed"]


class SpeculationEventShown(TypedDict):
    """Every stack by seat, top first, and the trump that takes the pot."""

    card: Card
    stacks: Sequence[Sequence[Card]]
    type: Literal["shown"]
    winner: Seat


class SpeculationEventSold(TypedDict):
    amount: Fish
    buyer: Seat
    card: Card
    seat: Seat
    type: Literal["sold"]


class SpeculationEventTurnUp(TypedDict):
    """Each seat has three cards face down, and this card, the dealer's, fixes trumps."""

    card: Card
    seat: Seat
    type: Literal["turn_up"]


class SpeculationEventTurned(TypedDict):
    """`best` is true if the card is the new best trump."""

    best: bool
    card: Card
    seat: Seat
    type: Literal["turned"]


class SpeculationMoveBid(TypedDict):
    """Bid for the best trump. The view's `amount` gives the range."""

    amount: Fish
    type: Literal["bid"]


class SpeculationMoveKeep(TypedDict):
    """Refuse the price."""

    type: Literal["keep"]


class SpeculationMoveOffer(TypedDict):
    """In the `austen` variant, name a price for the best trump instead of turning."""

    amount: Fish
    type: Literal["offer"]


class SpeculationMovePass(TypedDict):
    """Leave this auction."""

    type: Literal["pass"]


class SpeculationMoveSell(TypedDict):
    """Take the price for the best trump."""

    type: Literal["sell"]


class SpeculationMoveTurn(TypedDict):
    """Turn up your top card."""

    type: Literal["turn"]


SpeculationPhase: TypeAlias = Literal["auction", "sale", "turning", "over"]


class SpeculationPrice(TypedDict):
    amount: Fish
    seat: Seat


class SpeculationRange(TypedDict):
    max: Fish
    min: Fish


class SpeculationStack(TypedDict):
    face_down: int
    turned: Sequence[Card]
    """The cards that this seat has turned, in order, whoever owns them now."""


SpeculationVariant: TypeAlias = Literal["standard", "austen"]


Suit: TypeAlias = Literal["S", "H", "D", "C"]
"""Spades, hearts, diamonds or clubs."""


class TableEventDealBegan(TypedDict):
    """A deal opens, with how things stood before its antes. `deal` counts from 0."""

    deal: int
    dealer: Seat
    net: Sequence[Fish]
    pot: Fish
    scores: Sequence[int]
    type: Literal["deal_began"]


class TableEventMatchEnded(TypedDict):
    """The match is over."""

    net: Sequence[Fish]
    scores: Sequence[int]
    type: Literal["match_ended"]


TableEventPaid = TypedDict(
    "TableEventPaid",
    {"amount": Fish, "from": Seat | None, "reason": str, "to": Seat | None, "type": Literal["paid"]},
)


Time: TypeAlias = str
"""An RFC 3339 time."""


TournamentFormat: TypeAlias = Literal["swiss", "knockout", "round_robin", "whist_drive"]


class VingtUnContest(TypedDict):
    dealer_hand: int
    dealer_total: int
    hand: int
    seat: Seat
    stakes: int
    """What the player won; below 0 for a loss."""
    total: int


class VingtUnEventDealt(TypedDict):
    """Two cards each are dealt face down."""

    type: Literal["dealt"]


class VingtUnEventDrew(TypedDict):
    card: Card
    hand: int
    seat: Seat
    type: Literal["drew"]


class VingtUnEventHand(TypedDict):
    """The two face-down cards of a hand of yours. Only you are told."""

    cards: Sequence[Card]
    hand: int
    seat: Seat
    type: Literal["hand"]


class VingtUnEventOverdrew(TypedDict):
    """The hand is over 21, and has just been shown."""

    hand: int
    seat: Seat
    total: int
    type: Literal["overdrew"]


class VingtUnEventShown(TypedDict):
    """A hand is turned face up."""

    cards: Sequence[Card]
    hand: int
    natural: bool
    seat: Seat
    total: int
    type: Literal["shown"]


class VingtUnEventSplit(TypedDict):
    seat: Seat
    type: Literal["split"]


class VingtUnEventStood(TypedDict):
    """`twenty_one` is true if the hand stood by itself."""

    hand: int
    seat: Seat
    twenty_one: bool
    type: Literal["stood"]


class VingtUnMoveDraw(TypedDict):
    type: Literal["draw"]


class VingtUnMoveSplit(TypedDict):
    type: Literal["split"]


class VingtUnMoveStand(TypedDict):
    type: Literal["stand"]


class VingtUnOptions(TypedDict):
    deals: NotRequired[int]
    ties_pay_dealer: NotRequired[bool]


VingtUnStanding: TypeAlias = Literal["open", "stood", "twenty_one", "overdrawn", "natural"]


class WhistEventCalled(TypedDict):
    """`honours` are those that the side shows to win the game; empty if the call failed."""

    honours: Cards
    seat: Seat
    type: Literal["called"]


class WhistEventHand(TypedDict):
    """Your cards. Only you are told."""

    cards: Cards
    seat: Seat
    type: Literal["hand"]


class WhistEventPlayed(TypedDict):
    card: Card
    seat: Seat
    type: Literal["played"]


class WhistEventTrickWon(TypedDict):
    seat: Seat
    type: Literal["trick_won"]


class WhistEventTrumpsNamed(TypedDict):
    """Thirteen each are dealt, and no card is turned: the options name trumps."""

    trumps: Suit
    type: Literal["trumps_named"]


class WhistGameWon(TypedDict):
    """Side 0 is seats 0 and 2; side 1 is seats 1 and 3."""

    side: int
    worth: int
    """1, 2 for a double or 3 for a treble."""


class WhistMoveCall(TypedDict):
    """At eight, with two honours, ask whether your partner has another."""

    type: Literal["call"]


class WhistMovePlay(TypedDict):
    card: Card
    type: Literal["play"]


class WhistSideResult(TypedDict):
    honour_points: int
    """0 if tricks made game first, or if the side began one short of game."""
    honours: Cards
    """The honours that it was dealt, as far as they have been seen."""
    score: int
    """Its points in this game, before a won game puts them back to 0."""
    seats: Seats
    trick_points: int
    """One for each trick over six, or in `tricks` for every trick."""
    tricks: int


WhistTrumpsOption: TypeAlias = Literal["S", "H", "D", "C", "turned"]


WhistVariant: TypeAlias = Literal["long", "short", "tricks"]


class CassinoEventCaptured(TypedDict):
    card: Card
    seat: Seat
    sweep: bool
    take: Cards
    type: Literal["captured"]


class CassinoEventDealt(TypedDict):
    """A seat was dealt cards face down. `last_cards` announces its final four."""

    count: int
    last_cards: bool
    seat: Seat
    type: Literal["dealt"]


class CassinoEventHand(TypedDict):
    """The cards just dealt to you. Only you are told."""

    cards: Cards
    seat: Seat
    type: Literal["hand"]


class CassinoEventTableCleared(TypedDict):
    """What was left on the table went to the seat that captured last, or to nobody."""

    cards: Cards
    seat: NotRequired[Seat | None]
    type: Literal["table_cleared"]


class CassinoEventTrailed(TypedDict):
    card: Card
    seat: Seat
    type: Literal["trailed"]


CassinoMove: TypeAlias = CassinoMoveTrail | CassinoMoveCapture


class CassinoPile(TypedDict):
    """A side's captures, face down."""

    seats: Seats
    size: int
    sweeps: int


class CassinoPlay(TypedDict):
    card: Card
    seat: Seat
    sweep: bool
    take: Cards
    """Empty for a trail."""


class CassinoSideResult(TypedDict):
    scored: int
    """Game points gained: its round points less all the others', if that is above 0."""
    seats: Seats
    tally: CassinoTally


class CassinoView(TypedDict):
    deal: int
    """The deal on the table, counting from 0."""
    dealer: Seat
    hand: Cards
    """Your cards; empty for a spectator."""
    hand_sizes: Sequence[int]
    """By seat."""
    holdings: Sequence[Fish]
    """By seat: its buy-in plus its net so far."""
    last_capturer: NotRequired[Seat | None]
    last_cards: Seats
    """The seats that have been dealt their final four."""
    last_play: NotRequired[CassinoPlay | None]
    legal_cut: bool
    """You have more captures than `legal` lists. Any legal one is accepted."""
    piles: Sequence[CassinoPile]
    """By side."""
    stock: int
    """How many cards are still to be dealt."""
    table: Sequence[Card]
    """Face up, in the order that they were laid down."""
    target: int


class CommerceEventBought(TypedDict):
    seat: Seat
    type: Literal["bought"]


class CommerceEventExchanged(TypedDict):
    """What you parted with and received, by buying or barter. Only you are told."""

    gave: Card
    got: Card
    seat: Seat
    type: Literal["exchanged"]


class CommerceEventGave(TypedDict):
    """`seat` answered a barter, and two cards changed hands."""

    seat: Seat
    to: Seat
    type: Literal["gave"]


class CommerceEventHand(TypedDict):
    """Your three cards. Only you are told."""

    cards: Cards
    seat: Seat
    type: Literal["hand"]


class CommerceEventOffered(TypedDict):
    """A card is offered face down."""

    seat: Seat
    to: Seat
    type: Literal["offered"]


class CommerceEventOfferedCard(TypedDict):
    """The card that you offered. Only you are told."""

    card: Card
    seat: Seat
    type: Literal["offered_card"]


class CommerceEventPassed(TypedDict):
    seat: Seat
    type: Literal["passed"]


class CommerceEventStood(TypedDict):
    seat: Seat
    type: Literal["stood"]


CommerceMove: TypeAlias = (
    CommerceMoveBuy | CommerceMoveBarter | CommerceMoveGive | CommerceMoveStand | CommerceMovePass
)


class CommerceShownHand(TypedDict):
    cards: Cards
    worth: CommerceWorth


class CommerceView(TypedDict):
    deal: int
    """The deal on the table, counting from 0."""
    dealer: Seat
    deals: int
    """How many deals the match has."""
    hand: Cards
    """Your cards; empty for a spectator. Every seat has three."""
    holdings: Sequence[Fish]
    """By seat: its buy-in plus its net so far."""
    offered: NotRequired[Card | None]
    phase: CommercePhase
    round: int
    """The round of turns, from 1. The banker's pass in round 10 ends the deal."""
    stock: int
    trader: Seat
    """Whose turn it is to trade, even while the next seat answers its barter."""
    worth: NotRequired[CommerceWorth | None]


class CribbageEventDiscarded(TypedDict):
    """A seat put its cards in the crib."""

    seat: Seat
    type: Literal["discarded"]


class CribbageEventGo(TypedDict):
    """A seat has cards, but none that it can play in this count."""

    seat: Seat
    type: Literal["go"]


class CribbageEventHand(TypedDict):
    """Your cards. Only you are told."""

    cards: Cards
    seat: Seat
    type: Literal["hand"]


class CribbageEventLaidAway(TypedDict):
    """What you put there. Only you are told."""

    cards: Cards
    seat: Seat
    type: Literal["laid_away"]


class CribbageEventNewCount(TypedDict):
    """The count goes back to 0, and this seat leads."""

    seat: Seat
    type: Literal["new_count"]


class CribbageEventPlayed(TypedDict):
    """`total` is the count with this card."""

    card: Card
    seat: Seat
    total: int
    type: Literal["played"]


class CribbageItem(TypedDict):
    """One thing that scores."""

    cards: Cards
    """The cards that make it."""
    kind: CribbageKind
    points: int


CribbageMove: TypeAlias = CribbageMoveDiscard | CribbageMovePlay


class CribbageOptions(TypedDict):
    variant: NotRequired[CribbageVariant]


class CribbageShow(TypedDict):
    cards: Cards
    """Without the starter."""
    crib: bool
    items: Sequence[CribbageItem]
    """In the order that they are counted aloud."""
    points: int
    seat: Seat


class LooEventDrew(TypedDict):
    """What you put out and drew, if you changed any. Only you are told."""

    cards: Cards
    discards: Cards
    seat: Seat
    type: Literal["drew"]


class LooEventFlushShown(TypedDict):
    """The `best` of the flushes takes the pool, and no trick is played."""

    best: bool
    cards: Cards
    seat: Seat
    type: Literal["flush_shown"]


class LooEventHand(TypedDict):
    """Your cards. Only you are told."""

    cards: Cards
    seat: Seat
    type: Literal["hand"]


class LooEventLooed(TypedDict):
    """These seats must pay into the next pool."""

    seats: Seats
    type: Literal["looed"]


class LooEventPamShown(TypedDict):
    """Pam saves this seat from being looed by a flush."""

    seat: Seat
    type: Literal["pam_shown"]


class LooEventPassed(TypedDict):
    seat: Seat
    type: Literal["passed"]


class LooEventPlayed(TypedDict):
    """`civil` is true of the ace of trumps when it is led: "Pam, be civil.\""""

    card: Card
    civil: bool
    seat: Seat
    type: Literal["played"]


class LooEventStayed(TypedDict):
    """A seat plays for the pool, and changed `count` cards."""

    count: int
    seat: Seat
    type: Literal["stayed"]


class LooEventTrickWon(TypedDict):
    seat: Seat
    type: Literal["trick_won"]


class LooEventUnopposed(TypedDict):
    """Everyone else passed, so this seat takes the pool."""

    seat: Seat
    type: Literal["unopposed"]


class LooFlush(TypedDict):
    cards: Cards
    seat: Seat


LooMove: TypeAlias = LooMovePass | LooMoveStay | LooMovePlay


class ModernCasinoBuild(TypedDict):
    """Cards that can be taken only together, by a card of their value."""

    cards: Cards
    multiple: bool
    """Its cards make the value more than once, so it cannot be raised."""
    owner: Seat
    """The seat that last played to it."""
    value: int


ModernCasinoEventBuilt = TypedDict(
    "ModernCasinoEventBuilt",
    {
        "build": ModernCasinoBuild,
        "card": Card,
        "seat": Seat,
        "type": Literal["built"],
        "was": NotRequired[int | None],
        "with": Cards,
    },
)


class ModernCasinoEventCaptured(TypedDict):
    """`take` includes the cards of any builds taken."""

    card: Card
    seat: Seat
    sweep: bool
    take: Cards
    type: Literal["captured"]


class ModernCasinoEventDealt(TypedDict):
    """A seat was dealt cards face down. `last_cards` announces its final four."""

    count: int
    last_cards: bool
    seat: Seat
    type: Literal["dealt"]


class ModernCasinoEventHand(TypedDict):
    """The cards just dealt to you. Only you are told."""

    cards: Cards
    seat: Seat
    type: Literal["hand"]


class ModernCasinoEventTableCleared(TypedDict):
    """What was left on the table went to the seat that captured last, or to nobody."""

    cards: Cards
    seat: NotRequired[Seat | None]
    type: Literal["table_cleared"]


class ModernCasinoEventTrailed(TypedDict):
    """A card was left loose on the table."""

    card: Card
    seat: Seat
    type: Literal["trailed"]


ModernCasinoMove: TypeAlias = ModernCasinoMoveTrail | ModernCasinoMoveCapture | ModernCasinoMoveBuild


class ModernCasinoOptions(TypedDict):
    sweeps: NotRequired[bool]
    """Whether a sweep scores a point."""
    target: NotRequired[int]
    """The points that win the match."""
    variant: NotRequired[ModernCasinoVariant]


class ModernCasinoPlay(TypedDict):
    built: NotRequired[int | None]
    """The value of the build that it was played to."""
    card: Card
    seat: Seat
    sweep: bool
    take: Cards
    """Empty unless it was a capture."""


class ModernCasinoSideResult(TypedDict):
    seats: Seats
    tally: CassinoTally
    """All its `points` go on the side's score. Its `sweeps` are 0 where they do not score."""


class ModernCasinoView(TypedDict):
    builds: Sequence[ModernCasinoBuild]
    """Oldest first. One that is added to or raised keeps its place."""
    deal: int
    """The deal on the table, counting from 0."""
    dealer: Seat
    hand: Cards
    """Your cards; empty for a spectator."""
    hand_sizes: Sequence[int]
    """By seat."""
    holdings: Sequence[Fish]
    """By seat: its buy-in plus its net so far."""
    last_capturer: NotRequired[Seat | None]
    last_cards: Seats
    """The seats that have been dealt their final four."""
    last_play: NotRequired[ModernCasinoPlay | None]
    legal_cut: bool
    """You have more moves than `legal` lists. Any legal one is accepted."""
    piles: Sequence[CassinoPile]
    """By side."""
    stock: int
    """How many cards are still to be dealt."""
    sweeps: bool
    """Whether a sweep scores a point."""
    table: Sequence[Card]
    """The loose cards, in the order that they were laid down."""
    target: int
    variant: ModernCasinoVariant


class NewApiKey(TypedDict):
    name: str
    """To tell it from the others."""
    scopes: Sequence[Scope]


class NewTournament(TypedDict):
    break_seconds: NotRequired[int | None]
    """Between rounds: from 0 to 604,800, and 20 by default."""
    club: NotRequired[str | None]
    """One that the caller is an organiser of."""
    entry_fee: NotRequired[int | None]
    """Fish, from each player. 0 by default."""
    format: TournamentFormat
    game: str
    listed: NotRequired[bool | None]
    """Shown to everyone in the lobby. Those of an open club always are, and those of any other club never."""
    name: str
    options: NotRequired[GameOptions | None]
    repeats: NotRequired[Repeats | None]
    rounds: NotRequired[int | None]
    """From 1 to 50: 4 by default in a Swiss, and 12 in a drive. In the other formats the entrants decide it."""
    seats: NotRequired[int | None]
    """At each table. By default the game's usual number, or else the fewest that suit the format."""
    starts_at: NotRequired[Time | None]
    time_zone: NotRequired[str | None]
    """Such as `Europe/London`: repeats keep to its clocks. `UTC` by default."""
    turn_seconds: NotRequired[int | None]
    """From 5 to 604,800; 60 by default."""


Payment = TypedDict("Payment", {"amount": Fish, "from": Seat | None, "reason": str, "to": Seat | None})


class PiquetAward(TypedDict):
    """All that a seat has scored for one cause in a deal."""

    cause: PiquetCause
    points: int
    """In full, even where game was reached with fewer."""
    seat: Seat


class PiquetCarteBlanche(TypedDict):
    cards: Cards
    """The twelve that were dealt; empty until the dealer has discarded."""
    seat: Seat


class PiquetCombination(TypedDict):
    """A point, a sequence or a set."""

    cards: Cards
    """Empty for a set, whose suits are not told."""
    contest: PiquetContest
    points: int
    rank: int
    """Of its highest card: 7 to 10, then 11 for a knave up to 14 for an ace."""
    size: int
    """How many cards make it."""


class PiquetContestResult(TypedDict):
    combinations: Sequence[PiquetCombination]
    """What the winner scored with; empty until it is shown."""
    contest: PiquetContest
    points: int
    winner: NotRequired[Seat | None]


class PiquetEventBlancheShown(TypedDict):
    """The twelve cards that were dealt to a carte blanche, once the dealer has discarded."""

    cards: Cards
    seat: Seat
    type: Literal["blanche_shown"]


class PiquetEventContested(TypedDict):
    """`winner` is null if the hands were equal, or neither had anything."""

    contest: PiquetContest
    type: Literal["contested"]
    winner: NotRequired[Seat | None]


class PiquetEventDiscarded(TypedDict):
    """A seat put out this many cards, and drew as many."""

    count: int
    seat: Seat
    type: Literal["discarded"]


class PiquetEventDrew(TypedDict):
    """What you put out and drew. `left` is what the elder left of the stock's top five. Only you are told."""

    cards: Cards
    discards: Cards
    left: Cards
    seat: Seat
    type: Literal["drew"]


class PiquetEventHand(TypedDict):
    """Your twelve cards. Only you are told."""

    cards: Cards
    seat: Seat
    type: Literal["hand"]


class PiquetEventPlayed(TypedDict):
    card: Card
    seat: Seat
    type: Literal["played"]


class PiquetEventScored(TypedDict):
    """`score` is the seat's afterwards, and never passes game."""

    cause: PiquetCause
    points: int
    score: int
    seat: Seat
    type: Literal["scored"]


class PiquetEventShown(TypedDict):
    """What a contest was won with: the elder's at once, and the dealer's after the first lead."""

    combinations: Sequence[PiquetCombination]
    contest: PiquetContest
    seat: Seat
    type: Literal["shown"]


class PiquetEventTrickWon(TypedDict):
    seat: Seat
    type: Literal["trick_won"]


PiquetMove: TypeAlias = PiquetMoveDiscard | PiquetMovePlay


class PiquetOptions(TypedDict):
    variant: NotRequired[PiquetVariant]


class PlayedCard(TypedDict):
    """A card in a trick or a count, and who played it."""

    card: Card
    seat: Seat


class QuadrilleBid(TypedDict):
    contract: QuadrilleContract
    seat: Seat


class QuadrilleEventBid(TypedDict):
    contract: QuadrilleContract
    seat: Seat
    type: Literal["bid"]


class QuadrilleEventFirstSix(TypedDict):
    """The ombre's side has the first six tricks, and this seat chooses whether to go on."""

    seat: Seat
    type: Literal["first_six"]


class QuadrilleEventFriendKnown(TypedDict):
    """This seat has, or had, the called card. If it is the ombre, the ombre is alone."""

    seat: Seat
    type: Literal["friend_known"]


class QuadrilleEventHand(TypedDict):
    """Your ten cards. Only you are told."""

    cards: Cards
    seat: Seat
    type: Literal["hand"]


class QuadrilleEventNamed(TypedDict):
    call: NotRequired[Card | None]
    seat: Seat
    trumps: Suit
    type: Literal["named"]


class QuadrilleEventOmbre(TypedDict):
    """The auction is over. `forced` means that all passed, and this seat holds spadille."""

    contract: QuadrilleContract
    forced: bool
    seat: Seat
    type: Literal["ombre"]


class QuadrilleEventPassed(TypedDict):
    seat: Seat
    type: Literal["passed"]


class QuadrilleEventPlayed(TypedDict):
    card: Card
    seat: Seat
    type: Literal["played"]


class QuadrilleEventStopped(TypedDict):
    seat: Seat
    type: Literal["stopped"]


class QuadrilleEventTrickWon(TypedDict):
    seat: Seat
    type: Literal["trick_won"]


class QuadrilleEventVoleTried(TypedDict):
    seat: Seat
    type: Literal["vole_tried"]


class QuadrilleMoveName(TypedDict):
    """Name trumps and, after asking leave or forced spadille, call a card."""

    call: NotRequired[Card | None]
    trumps: Suit
    type: Literal["name"]


class RoomEventRoomPaused(TypedDict):
    type: Literal["room_paused"]
    until: Time


class Sanction(TypedDict):
    """A ban or a silence."""

    reason: str
    """Goes in the log, and is shown to the player."""
    until: NotRequired[Time | None]


class SpeculationLastDeal(TypedDict):
    card: Card
    """The trump that won."""
    deal: int
    """Counting from 0."""
    dealer: Seat
    earlier_payments: Sequence[Payment]
    """What was paid before that: antes, purchases, sales and overdrawn hands. With `payments`, it adds up to `won`."""
    payments: Sequence[Payment]
    """What was paid as the deal ended."""
    pot: Fish
    scores: Sequence[int]
    """By seat: game points after the deal."""
    stacks: Sequence[Sequence[Card]]
    """By seat, top first."""
    turn_up: Card
    winner: Seat
    won: Sequence[Fish]
    """By seat: fish won or lost over the whole deal."""


SpeculationMove: TypeAlias = (
    SpeculationMoveBid
    | SpeculationMovePass
    | SpeculationMoveSell
    | SpeculationMoveKeep
    | SpeculationMoveTurn
    | SpeculationMoveOffer
)


class SpeculationOptions(TypedDict):
    deals: NotRequired[int]
    """By default, the number of seats."""
    variant: NotRequired[SpeculationVariant]


class SpeculationView(TypedDict):
    amount: NotRequired[SpeculationRange | None]
    best_trump: Card
    bids_left: Sequence[int]
    """By seat: the bids that it may still make in this auction."""
    deal: int
    """The deal on the table, counting from 0."""
    dealer: Seat
    deals: int
    """How many deals the match has."""
    hand: Sequence[Card]
    """Your own stack, top first, if a court turn-up let you look. Otherwise empty."""
    holder: Seat
    holder_skipped: bool
    """Whether the holder is skipped in turning."""
    holdings: Sequence[Fish]
    """By seat: its buy-in plus its net so far."""
    passed: Seats
    """The seats that have left this auction."""
    phase: SpeculationPhase
    price: NotRequired[SpeculationPrice | None]
    stacks: Sequence[SpeculationStack]
    """By seat."""
    trumps: Suit
    turn_up: Card
    variant: SpeculationVariant


class TakenTrick(TypedDict):
    cards: Sequence[PlayedCard]
    """In the order played."""
    winner: Seat


class VingtUnHand(TypedDict):
    cards: Sequence[Card]
    """Those that you may see, in the order dealt. They come after the hidden ones."""
    hidden: int
    """How many you may not see: 0 or 2."""
    shown: bool
    """Whether everyone can see the whole hand."""
    standing: VingtUnStanding
    total: NotRequired[int | None]
    """Null if any card is hidden from you."""


class VingtUnLastDeal(TypedDict):
    contests: Sequence[VingtUnContest]
    """Each standing hand against each of the dealer's."""
    deal: int
    """Counting from 0."""
    dealer: Seat
    earlier_payments: Sequence[Payment]
    """What was paid before that: antes, purchases, sales and overdrawn hands. With `payments`, it adds up to `won`."""
    hands: Sequence[Sequence[VingtUnHand]]
    """By seat. After a natural, only the naturals are shown."""
    naturals: Seats
    next_dealer: Seat
    payments: Sequence[Payment]
    """What was paid as the deal ended."""
    scores: Sequence[int]
    """By seat: game points after the deal."""
    won: Sequence[Fish]
    """By seat: fish won or lost over the whole deal."""


VingtUnMove: TypeAlias = VingtUnMoveDraw | VingtUnMoveStand | VingtUnMoveSplit


class VingtUnView(TypedDict):
    active_hand: int
    """Which hand of the seat to act is being played."""
    deal: int
    """The deal on the table, counting from 0."""
    dealer: Seat
    deals: int
    """How many deals the match has."""
    hands: Sequence[Sequence[VingtUnHand]]
    """By seat: its hand, or two after a split."""
    holdings: Sequence[Fish]
    """By seat: its buy-in plus its net so far."""
    stock: int
    """How many cards are left to draw."""
    ties_pay_dealer: bool


class WhistEventTurnUp(TypedDict):
    """Thirteen each are dealt, and the dealer's last fixes trumps. `games` are those won so far."""

    card: Card
    games: Sequence[WhistGameWon]
    seat: Seat
    type: Literal["turn_up"]


class WhistLastDeal(TypedDict):
    caller: NotRequired[Seat | None]
    deal: int
    """Counting from 0."""
    dealer: Seat
    earlier_payments: Sequence[Payment]
    """What was paid before that: antes, purchases, sales and overdrawn hands. With `payments`, it adds up to `won`."""
    game: NotRequired[WhistGameWon | None]
    games: Sequence[WhistGameWon]
    """Every game so far, that one included."""
    last_trick: NotRequired[TakenTrick | None]
    payments: Sequence[Payment]
    """What was paid as the deal ended."""
    scores: Sequence[int]
    """By seat: game points after the deal."""
    sides: Sequence[WhistSideResult]
    """By side."""
    stakes: NotRequired[int | None]
    """What each loser pays, in stakes, if the match was won."""
    trumps: Suit
    won: Sequence[Fish]
    """By seat: fish won or lost over the whole deal."""


WhistMove: TypeAlias = WhistMovePlay | WhistMoveCall


class WhistNamedTrumpsView(TypedDict):
    """What a viewer sees of the hands and tricks."""

    called: Seats
    """The seats that have called in this deal."""
    deal: int
    """The deal on the table, counting from 0."""
    dealer: Seat
    deals: NotRequired[int | None]
    """Only in `tricks`: the deals in the match."""
    games: Sequence[WhistGameWon]
    hand: Cards
    """Your cards; empty for a spectator."""
    hand_sizes: Sequence[int]
    """By seat."""
    holdings: Sequence[Fish]
    """By seat: its buy-in plus its net so far."""
    last_trick: NotRequired[TakenTrick | None]
    rubber: bool
    target: int
    """The points that make game. In `tricks`, more than half of all the tricks."""
    trick: Sequence[PlayedCard]
    """The trick in play, in order."""
    tricks: Sequence[int]
    """Tricks won, by seat."""
    trumps: Suit
    variant: WhistVariant


class WhistOptions(TypedDict):
    deals: NotRequired[int | None]
    """Only for `tricks`."""
    rubber: NotRequired[bool]
    """False plays one game only."""
    trumps: NotRequired[WhistTrumpsOption]
    """Only for `tricks`."""
    variant: NotRequired[WhistVariant]


class WhistView(TypedDict):
    """What a viewer sees of the hands and tricks."""

    called: Seats
    """The seats that have called in this deal."""
    deal: int
    """The deal on the table, counting from 0."""
    dealer: Seat
    deals: NotRequired[int | None]
    """Only in `tricks`: the deals in the match."""
    games: Sequence[WhistGameWon]
    hand: Cards
    """Your cards; empty for a spectator."""
    hand_sizes: Sequence[int]
    """By seat."""
    holdings: Sequence[Fish]
    """By seat: its buy-in plus its net so far."""
    last_trick: NotRequired[TakenTrick | None]
    rubber: bool
    target: int
    """The points that make game. In `tricks`, more than half of all the tricks."""
    trick: Sequence[PlayedCard]
    """The trick in play, in order."""
    tricks: Sequence[int]
    """Tricks won, by seat."""
    trumps: Suit
    turn_up: Card
    """The dealer's last card."""
    variant: WhistVariant


class CassinoLastDeal(TypedDict):
    deal: int
    """Counting from 0."""
    dealer: Seat
    earlier_payments: Sequence[Payment]
    """What was paid before that: antes, purchases, sales and overdrawn hands. With `payments`, it adds up to `won`."""
    last_capturer: NotRequired[Seat | None]
    last_play: NotRequired[CassinoPlay | None]
    leftovers: Cards
    """What then lay on the table, and went to `last_capturer`."""
    lurched: Seats
    payments: Sequence[Payment]
    """What was paid as the deal ended."""
    scores: Sequence[int]
    """By seat: game points after the deal."""
    sides: Sequence[CassinoSideResult]
    winners: Seats
    """Empty unless the match was won."""
    won: Sequence[Fish]
    """By seat: fish won or lost over the whole deal."""


class CommerceEventShown(TypedDict):
    """Every hand, by seat."""

    hands: Sequence[CommerceShownHand]
    type: Literal["shown"]
    winner: Seat


class CommerceLastDeal(TypedDict):
    deal: int
    """Counting from 0."""
    dealer: Seat
    earlier_payments: Sequence[Payment]
    """What was paid before that: antes, purchases, sales and overdrawn hands. With `payments`, it adds up to `won`."""
    hands: Sequence[CommerceShownHand]
    """By seat."""
    payments: Sequence[Payment]
    """What was paid as the deal ended."""
    pool: Fish
    scores: Sequence[int]
    """By seat: game points after the deal."""
    stood: NotRequired[Seat | None]
    winner: Seat
    won: Sequence[Fish]
    """By seat: fish won or lost over the whole deal."""


class CribbageEventCounted(TypedDict):
    """A hand or the crib is shown and counted."""

    score: int
    show: CribbageShow
    type: Literal["counted"]


class CribbageEventPegged(TypedDict):
    """Points made before the show. `score` is its side's afterwards, and never passes game."""

    item: CribbageItem
    score: int
    seat: Seat
    type: Literal["pegged"]


class CribbageLastDeal(TypedDict):
    deal: int
    """Counting from 0."""
    dealer: Seat
    earlier_payments: Sequence[Payment]
    """What was paid before that: antes, purchases, sales and overdrawn hands. With `payments`, it adds up to `won`."""
    lurch: bool
    """Whether any loser was lurched."""
    lurched: NotRequired[Seats | None]
    payments: Sequence[Payment]
    """What was paid as the deal ended."""
    pegged: Sequence[int]
    """By seat: points made before the show."""
    played: Sequence[PlayedCard]
    scores: Sequence[int]
    """By seat: game points after the deal."""
    shows: Sequence[CribbageShow]
    """In the order counted. Nothing is shown once a player is out."""
    starter: Card
    winner: NotRequired[Seat | None]
    winners: NotRequired[Seats | None]
    won: Sequence[Fish]
    """By seat: fish won or lost over the whole deal."""


class CribbageView(TypedDict):
    back_pegs: Sequence[int]
    """By seat: where its back peg stands, the score before it last scored in this deal."""
    count_from: int
    """Where in `played` the present count begins."""
    crib_size: int
    deal: int
    """The deal on the table, counting from 0."""
    dealer: Seat
    go: Seats
    """The seats that cannot play in this count."""
    hand: Cards
    """Your cards not yet played; empty for a spectator."""
    hand_sizes: Sequence[int]
    """By seat."""
    holdings: Sequence[Fish]
    """By seat: its buy-in plus its net so far."""
    laid_away: Cards
    """What you put in the crib."""
    phase: CribbagePhase
    played: Sequence[PlayedCard]
    """Every card played in this deal, in order."""
    starter: NotRequired[Card | None]
    target: int
    """The points that make game."""
    total: int
    variant: CribbageVariant


class LooLastDeal(TypedDict):
    deal: int
    """Counting from 0."""
    dealer: Seat
    earlier_payments: Sequence[Payment]
    """What was paid before that: antes, purchases, sales and overdrawn hands. With `payments`, it adds up to `won`."""
    flushes: Sequence[LooFlush]
    """From the eldest round."""
    last_trick: NotRequired[TakenTrick | None]
    looed: Seats
    outcome: LooOutcome
    pam: NotRequired[Seat | None]
    payments: Sequence[Payment]
    """What was paid as the deal ended."""
    pool: Fish
    """What was played for."""
    scores: Sequence[int]
    """By seat: game points after the deal."""
    stayed: Seats
    tricks: Sequence[int]
    """By seat."""
    trumps: Suit
    turn_up: Card
    winner: NotRequired[Seat | None]
    won: Sequence[Fish]
    """By seat: fish won or lost over the whole deal."""


class LooView(TypedDict):
    """What a viewer sees of the hands and tricks."""

    civil: bool
    """The ace of trumps was led to the trick in play."""
    deal: int
    """The deal on the table, counting from 0."""
    dealer: Seat
    deals: int
    """The deals in the match."""
    discards: Cards
    """What you put out."""
    drawn: Cards
    """What you drew."""
    duty: NotRequired[LooDuty | None]
    exchanged: Sequence[int]
    """By seat: how many cards it changed."""
    hand: Cards
    """Your cards; empty for a spectator."""
    hand_sizes: Sequence[int]
    """By seat."""
    holdings: Sequence[Fish]
    """By seat: its buy-in plus its net so far."""
    last_trick: NotRequired[TakenTrick | None]
    loo: Fish
    """What a looed seat pays."""
    passed: Seats
    """These keep their five cards, and play none."""
    phase: LooPhase
    stayed: Seats
    stock: int
    """How many cards are left to draw."""
    trick: Sequence[PlayedCard]
    """The trick in play, in order."""
    tricks: Sequence[int]
    """Tricks won, by seat."""
    trumps: Suit
    """Pam, the knave of clubs, is a trump as well, and the highest."""
    turn_up: Card


class ModernCasinoLastDeal(TypedDict):
    deal: int
    """Counting from 0."""
    dealer: Seat
    earlier_payments: Sequence[Payment]
    """What was paid before that: antes, purchases, sales and overdrawn hands. With `payments`, it adds up to `won`."""
    last_capturer: NotRequired[Seat | None]
    last_play: NotRequired[ModernCasinoPlay | None]
    leftovers: Cards
    """What then lay on the table, and went to `last_capturer`."""
    lurched: Seats
    payments: Sequence[Payment]
    """What was paid as the deal ended."""
    scores: Sequence[int]
    """By seat: game points after the deal."""
    sides: Sequence[ModernCasinoSideResult]
    winners: Seats
    """Empty unless the match was won."""
    won: Sequence[Fish]
    """By seat: fish won or lost over the whole deal."""


class PiquetLastDeal(TypedDict):
    awards: Sequence[PiquetAward]
    carte_blanche: NotRequired[PiquetCarteBlanche | None]
    contests: Sequence[PiquetContestResult]
    """Fewer than three if the game was won before they were all held."""
    deal: int
    """Counting from 0."""
    dealer: Seat
    earlier_payments: Sequence[Payment]
    """What was paid before that: antes, purchases, sales and overdrawn hands. With `payments`, it adds up to `won`."""
    last_trick: NotRequired[TakenTrick | None]
    lurch: bool
    """The loser of a game to 100 has under 50."""
    payments: Sequence[Payment]
    """What was paid as the deal ended."""
    points: Sequence[int]
    """By seat: the sum of its awards."""
    rubiconed: bool
    """The loser of a `rubicon` match has under 100."""
    scores: Sequence[int]
    """By seat: game points after the deal."""
    tricks: Sequence[int]
    """By seat."""
    value: NotRequired[int | None]
    """What a `rubicon` match was won by, in hundredths of a stake. At most 1,000 of it is paid."""
    winner: NotRequired[Seat | None]
    won: Sequence[Fish]
    """By seat: fish won or lost over the whole deal."""


class PiquetView(TypedDict):
    """What a viewer sees of the hands and tricks."""

    awards: Sequence[PiquetAward]
    """This deal's points so far."""
    carte_blanche: NotRequired[PiquetCarteBlanche | None]
    combinations: Sequence[PiquetCombination]
    """Your point, sequences and sets, whether or not they score. After the exchange they no longer change."""
    contests: Sequence[PiquetContestResult]
    """In order; empty until both have discarded."""
    deal: int
    """The deal on the table, counting from 0."""
    dealer: Seat
    deals: NotRequired[int | None]
    """In `rubicon`, the deals to be played: 6, or 8 once six have left the scores level."""
    discards: Cards
    """What you put out."""
    drawn: Cards
    """What you drew."""
    exchanged: Sequence[int]
    """By seat: how many cards it discarded, or 0 if it has yet to."""
    hand: Cards
    """Your cards; empty for a spectator."""
    hand_sizes: Sequence[int]
    """By seat."""
    holdings: Sequence[Fish]
    """By seat: its buy-in plus its net so far."""
    last_trick: NotRequired[TakenTrick | None]
    left: Cards
    """For the elder: what it left of the stock's top five."""
    legal_cut: bool
    """True whenever you are to discard, since `legal` lists only some discards. Any legal one is accepted."""
    most_discards: int
    """The most that the seat to act may discard; 0 after the exchange."""
    phase: PiquetPhase
    stock: int
    """How many cards are in the stock."""
    target: NotRequired[int | None]
    """The points that make game; null in `rubicon`."""
    trick: Sequence[PlayedCard]
    """The trick in play, in order."""
    tricks: Sequence[int]
    """Tricks won, by seat."""
    variant: PiquetVariant


class QuadrilleLastDeal(TypedDict):
    beast: Fish
    """What a losing side paid into the pool."""
    call: NotRequired[Card | None]
    contract: QuadrilleContract
    deal: int
    """Counting from 0."""
    dealer: Seat
    earlier_payments: Sequence[Payment]
    """What was paid before that: antes, purchases, sales and overdrawn hands. With `payments`, it adds up to `won`."""
    forced: bool
    friend: NotRequired[Seat | None]
    last_trick: NotRequired[TakenTrick | None]
    matadors: Cards
    """The top trumps that were paid for: none, three or four."""
    ombre: Seat
    outcome: QuadrilleOutcome
    payments: Sequence[Payment]
    """What was paid as the deal ended."""
    pool: Fish
    """The pool that was played for."""
    rate: int
    """In stakes, between each defender and the side. Below 0 after a vole tried and missed."""
    scores: Sequence[int]
    """By seat: game points after the deal."""
    side_tricks: int
    """Those of the ombre's side."""
    tricks: Sequence[int]
    """By seat."""
    trumps: Suit
    vole_tried: bool
    won: Sequence[Fish]
    """By seat: fish won or lost over the whole deal."""


QuadrilleMove: TypeAlias = (
    QuadrilleMoveBid
    | QuadrilleMovePass
    | QuadrilleMoveName
    | QuadrilleMovePlay
    | QuadrilleMoveStop
    | QuadrilleMoveVole
)


class QuadrilleView(TypedDict):
    """What a viewer sees of the hands and tricks."""

    bid: NotRequired[QuadrilleBid | None]
    call: NotRequired[Card | None]
    deal: int
    """The deal on the table, counting from 0."""
    dealer: Seat
    deals: int
    """How many deals the match has."""
    forced: bool
    friend: NotRequired[Seat | None]
    friend_known: bool
    hand: Cards
    """Your cards; empty for a spectator."""
    hand_sizes: Sequence[int]
    """By seat."""
    holdings: Sequence[Fish]
    """By seat: its buy-in plus its net so far."""
    last_trick: NotRequired[TakenTrick | None]
    ombre: NotRequired[Seat | None]
    passed: Seats
    phase: QuadrillePhase
    trick: Sequence[PlayedCard]
    """The trick in play, in order."""
    tricks: Sequence[int]
    """Tricks won, by seat."""
    trump_order: Sequence[Card]
    """Every trump, highest first; the first three are the matadors. Empty until trumps are named."""
    trumps: NotRequired[Suit | None]
    vole_tried: bool


RoomEvent: TypeAlias = (
    RoomEventRoomOpened
    | RoomEventPlayerSat
    | RoomEventPlayerLeft
    | RoomEventPlayerRemoved
    | RoomEventPlayerSeeded
    | RoomEventPlayerInvited
    | RoomEventInvitationDeclined
    | RoomEventInvitationWithdrawn
    | RoomEventInviteChanged
    | RoomEventRoomStarted
    | RoomEventTurnTimedOut
    | RoomEventHouseTookSeat
    | RoomEventPlayerResumed
    | RoomEventRoomPaused
    | RoomEventRoomUnpaused
    | RoomEventRoomFinished
    | RoomEventRoomVoided
)
"""Something that happened to the room, apart from its game."""


class SpeculationEventDealEnded(TypedDict):
    """The deal is over."""

    last_deal: SpeculationLastDeal
    type: Literal["deal_ended"]


class VingtUnEventDealEnded(TypedDict):
    """The deal is over."""

    last_deal: VingtUnLastDeal
    type: Literal["deal_ended"]


class WhistEventDealEnded(TypedDict):
    """The deal is over."""

    last_deal: WhistLastDeal
    type: Literal["deal_ended"]


class CassinoEventDealEnded(TypedDict):
    """The deal is over."""

    last_deal: CassinoLastDeal
    type: Literal["deal_ended"]


class CommerceEventDealEnded(TypedDict):
    """The deal is over."""

    last_deal: CommerceLastDeal
    type: Literal["deal_ended"]


class CribbageEventDealEnded(TypedDict):
    """The deal is over."""

    last_deal: CribbageLastDeal
    type: Literal["deal_ended"]


class LooEventDealEnded(TypedDict):
    """The deal is over."""

    last_deal: LooLastDeal
    type: Literal["deal_ended"]


class ModernCasinoEventDealEnded(TypedDict):
    """The deal is over."""

    last_deal: ModernCasinoLastDeal
    type: Literal["deal_ended"]


class PiquetEventDealEnded(TypedDict):
    """The deal is over."""

    last_deal: PiquetLastDeal
    type: Literal["deal_ended"]


class QuadrilleEventDealEnded(TypedDict):
    """The deal is over."""

    last_deal: QuadrilleLastDeal
    type: Literal["deal_ended"]


SpeculationEvent: TypeAlias = (
    SpeculationEventTurnUp
    | SpeculationEventLooked
    | SpeculationEventAuctionOpened
    | SpeculationEventBid
    | SpeculationEventPassed
    | SpeculationEventOffered
    | SpeculationEventSold
    | SpeculationEventKept
    | SpeculationEventTurned
    | SpeculationEventShown
    | TableEventDealBegan
    | TableEventPaid
    | TableEventMatchEnded
    | SpeculationEventDealEnded
)


VingtUnEvent: TypeAlias = (
    VingtUnEventDealt
    | VingtUnEventHand
    | VingtUnEventSplit
    | VingtUnEventDrew
    | VingtUnEventStood
    | VingtUnEventOverdrew
    | VingtUnEventShown
    | TableEventDealBegan
    | TableEventPaid
    | TableEventMatchEnded
    | VingtUnEventDealEnded
)


WhistEvent: TypeAlias = (
    WhistEventTurnUp
    | WhistEventTrumpsNamed
    | WhistEventHand
    | WhistEventCalled
    | WhistEventPlayed
    | WhistEventTrickWon
    | TableEventDealBegan
    | TableEventPaid
    | TableEventMatchEnded
    | WhistEventDealEnded
)


CassinoEvent: TypeAlias = (
    CassinoEventDealt
    | CassinoEventHand
    | CassinoEventTableLaid
    | CassinoEventTrailed
    | CassinoEventCaptured
    | CassinoEventTableCleared
    | TableEventDealBegan
    | TableEventPaid
    | TableEventMatchEnded
    | CassinoEventDealEnded
)


CommerceEvent: TypeAlias = (
    CommerceEventHand
    | CommerceEventBought
    | CommerceEventOffered
    | CommerceEventOfferedCard
    | CommerceEventGave
    | CommerceEventExchanged
    | CommerceEventPassed
    | CommerceEventStood
    | CommerceEventShown
    | TableEventDealBegan
    | TableEventPaid
    | TableEventMatchEnded
    | CommerceEventDealEnded
)


CribbageEvent: TypeAlias = (
    CribbageEventHand
    | CribbageEventDiscarded
    | CribbageEventLaidAway
    | CribbageEventStarter
    | CribbageEventPlayed
    | CribbageEventGo
    | CribbageEventNewCount
    | CribbageEventPegged
    | CribbageEventCounted
    | TableEventDealBegan
    | TableEventPaid
    | TableEventMatchEnded
    | CribbageEventDealEnded
)


LooEvent: TypeAlias = (
    LooEventTurnUp
    | LooEventHand
    | LooEventPassed
    | LooEventStayed
    | LooEventDrew
    | LooEventUnopposed
    | LooEventFlushShown
    | LooEventPamShown
    | LooEventPlayed
    | LooEventTrickWon
    | LooEventLooed
    | TableEventDealBegan
    | TableEventPaid
    | TableEventMatchEnded
    | LooEventDealEnded
)


ModernCasinoEvent: TypeAlias = (
    ModernCasinoEventDealt
    | ModernCasinoEventHand
    | ModernCasinoEventTableLaid
    | ModernCasinoEventTrailed
    | ModernCasinoEventCaptured
    | ModernCasinoEventBuilt
    | ModernCasinoEventTableCleared
    | TableEventDealBegan
    | TableEventPaid
    | TableEventMatchEnded
    | ModernCasinoEventDealEnded
)


PiquetEvent: TypeAlias = (
    PiquetEventHand
    | PiquetEventDiscarded
    | PiquetEventDrew
    | PiquetEventBlancheShown
    | PiquetEventContested
    | PiquetEventShown
    | PiquetEventScored
    | PiquetEventPlayed
    | PiquetEventTrickWon
    | TableEventDealBegan
    | TableEventPaid
    | TableEventMatchEnded
    | PiquetEventDealEnded
)


QuadrilleEvent: TypeAlias = (
    QuadrilleEventHand
    | QuadrilleEventBid
    | QuadrilleEventPassed
    | QuadrilleEventOmbre
    | QuadrilleEventNamed
    | QuadrilleEventPlayed
    | QuadrilleEventFriendKnown
    | QuadrilleEventTrickWon
    | QuadrilleEventFirstSix
    | QuadrilleEventStopped
    | QuadrilleEventVoleTried
    | TableEventDealBegan
    | TableEventPaid
    | TableEventMatchEnded
    | QuadrilleEventDealEnded
)
