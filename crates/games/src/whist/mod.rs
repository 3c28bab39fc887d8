//! Whist: two partnerships, thirteen tricks, and trumps from the dealer's last card.

mod about;
mod options;
mod scoring;
mod story;
mod wire;

use rand::Rng;

pub use options::{Options, Variant};
pub use scoring::match_worth;
pub use wire::{Event, GameWon, Move, Refused, SideResult, Sight, Summary, View};

use crate::game::table_accessors;
use crate::trick::{Ranking, Tricks};
use crate::{
    About, Card, Cards, DailyTerms, Game, Names, Open, Reason, Seat, Seats, Sink, Suit, Table, Unheard,
    VariantTerms,
};

const TRICKS: u8 = 13;
const CALLING_SCORE: i16 = 8;
const RUBBER: Reason = Reason("rubber");
const GAME: Reason = Reason("game");
/// A redraw is repeated until each caller has its two honours, which about one in three does.
const REDRAWS: usize = 500;

#[derive(Clone, Copy)]
pub struct Whist {
    table: Table,
    options: Options,
    games: [GameWon; 3],
    games_won: u8,
    round: Round,
}

#[derive(Clone, Copy, Default)]
struct Round {
    tricks: Tricks,
    trumps: Suit,
    turn_up: Option<Card>,
    called: Seats,
    /// Filled in as the deal ends.
    sides: [SideResult; 2],
    caller: Option<Seat>,
    game: Option<GameWon>,
}

/// The order of the cards when this suit is trumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trumps(pub Suit);

impl Ranking for Trumps {
    #[inline]
    fn trumps(self) -> Cards {
        Cards::of_suit(self.0)
    }

    #[inline]
    fn strength(self, card: Card) -> u8 {
        card.high_rank()
    }
}

impl Trumps {
    pub fn honours(self) -> Cards {
        self.trumps() - Cards::of_ranks(2, 10)
    }
}

impl Game for Whist {
    const ABOUT: &'static About = &about::ABOUT;
    const DAILY: Option<DailyTerms> = Some(about::DAILY);
    const VARIANTS: &'static [VariantTerms] = &[about::TRICKS_ONLY];
    const VIEWS_WITHOUT: &'static [(&'static str, &'static str)] = &[("WhistNamedTrumpsView", "turn_up")];
    const DRIVE: &'static [&'static str] = &[
        r#"{"variant": "tricks", "deals": 1, "trumps": "H"}"#,
        r#"{"variant": "tricks", "deals": 1, "trumps": "C"}"#,
        r#"{"variant": "tricks", "deals": 1, "trumps": "D"}"#,
        r#"{"variant": "tricks", "deals": 1, "trumps": "S"}"#,
    ];

    type Options = Options;
    type Move = Move;
    type Refused = Refused;
    type Event = Event;
    type View = View;
    type Summary = Summary;
    type Sight = Sight;

    table_accessors!();

    fn buy_in(_seats: u8, options: Options) -> i64 {
        match options.variant {
            Variant::Long => 5,
            Variant::Short => 8,
            Variant::Tricks { .. } => 1,
        }
    }

    fn side_of(_seats: u8, seat: Seat) -> u8 {
        seat.0 % 2
    }

    fn new(table: Table, options: Options) -> Self {
        Self {
            table,
            options,
            games: [GameWon { side: 0, worth: 0 }; 3],
            games_won: 0,
            round: Round::default(),
        }
    }

    fn deal(&mut self, pack: &[Card], sink: &mut impl Sink<Event>) {
        self.table.begin_deal();
        let card = pack[pack.len() - 1];
        self.lay_out(pack, card);
        sink.tell(|| match self.options.variant.named_trumps() {
            Some(trumps) => Event::TrumpsNamed { trumps },
            None => Event::TurnUp { seat: self.table.dealer, card, games: self.games().to_vec() },
        });
        for seat in self.table.eldest_first() {
            sink.whisper(seat, || Event::Hand { seat, cards: self.round.tricks.hands[seat.index()] });
        }
    }

    #[inline]
    fn to_act(&self) -> Seats {
        self.table.awaiting(self.round.tricks.turn())
    }

    #[inline]
    fn legal(&self, seat: Seat, moves: &mut Vec<Move>) {
        moves.extend(self.playable(seat).iter().map(|card| Move::Play { card }));
        if self.may_call(seat) {
            moves.push(Move::Call);
        }
    }

    fn check(&self, seat: Seat, action: Move) -> Result<(), Refused> {
        match action {
            Move::Call => require!(self.may_call(seat), Refused::CannotCall),
            Move::Play { card } => {
                require!(self.round.tricks.hands[seat.index()].contains(card), Refused::NotInHand { card });
                let suit = self.round.tricks.current.led().unwrap_or(card).suit();
                require!(self.playable(seat).contains(card), Refused::MustFollow { suit });
            }
        }
        Ok(())
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: Move, sink: &mut impl Sink<Event>) {
        let Move::Play { card } = action else { return self.call(seat, sink) };
        sink.tell(|| Event::Played { seat, card });
        if let Some(seat) = self.round.tricks.play(card, self.trumps(), Cards::NONE) {
            sink.tell(|| Event::TrickWon { seat });
            if let Some(deals) = self.options.variant.deals() {
                self.count_trick(seat, deals, sink);
            } else if self.round.tricks.taken == TRICKS {
                self.round.sides = [0, 1].map(|side| self.side_result(side));
                let winners = scoring::score(&mut self.round.sides, self.options.variant.target());
                self.end_deal(winners, sink);
            }
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View {
            tricks: self.round.tricks.view(viewer),
            variant: self.options.variant,
            rubber: self.options.is_rubber(),
            target: self.options.variant.target(),
            trumps: self.trumps().0,
            turn_up: self.round.turn_up.unwrap_or_default(),
            turned: self.round.turn_up,
            games: self.games().to_vec(),
            called: self.round.called,
            deals: self.options.variant.deals(),
        }
    }

    #[inline]
    fn sight(&self, seat: Seat) -> Sight {
        Sight { tricks: self.round.tricks.sight(seat, Self::PACK), trumps: self.trumps() }
    }

    fn summary(&self) -> Summary {
        Summary {
            trumps: self.trumps().0,
            last_trick: self.round.tricks.last_trick(),
            sides: self.round.sides.to_vec(),
            caller: self.round.caller,
            game: self.round.game,
            games: self.games().to_vec(),
            stakes: match_worth(self.options, self.games()),
        }
    }

    fn open(&self) -> Open {
        Open::of_hands(&self.round.tricks.hands)
    }

    fn narrate(event: &Event, names: &Names) -> Option<String> {
        story::narrate(event, names)
    }

    fn explain(summary: &Summary, names: &Names) -> Vec<String> {
        story::explain(summary, names)
    }

    fn witness(&mut self, me: Seat, event: &Event) {
        match *event {
            Event::TurnUp { card, ref games, .. } => {
                self.lay_out(&Self::PACK.to_vec(), card);
                games.iter().for_each(|&game| self.record_game(game));
            }
            Event::TrumpsNamed { .. } => self.lay_out(&Self::PACK.to_vec(), Card::default()),
            Event::Hand { cards, .. } => self.round.tricks.hands[me.index()] = cards,
            Event::Called { seat, .. } => self.fail_call(seat),
            Event::Played { seat, card } => {
                self.round.tricks.hands[seat.index()].prove(card);
                self.apply(seat, Move::Play { card }, &mut Unheard);
            }
            Event::TrickWon { .. } => {}
        }
    }

    fn redraw(&mut self, me: Seat, chance: &mut impl Rng) {
        for _ in 0..REDRAWS {
            self.round.tricks.redraw(me, Self::PACK, chance);
            if self.round.called.iter().all(|caller| self.honours(caller).len() == 2) {
                return;
            }
        }
    }
}

impl Whist {
    /// The games won so far.
    pub fn games(&self) -> &[GameWon] {
        &self.games[..self.games_won.into()]
    }

    /// How each side did in the deal that has just ended.
    pub fn results(&self) -> [SideResult; 2] {
        self.round.sides
    }

    fn lay_out(&mut self, pack: &[Card], last_card: Card) {
        let named = self.options.variant.named_trumps();
        let (trumps, turn_up) = (named.unwrap_or(last_card.suit()), named.is_none().then_some(last_card));
        self.round = Round { tricks: Tricks::deal(&self.table, pack), trumps, turn_up, ..Round::default() };
        self.round.tricks.expose(self.table.dealer, turn_up.into_iter().collect());
    }

    #[inline]
    fn trumps(&self) -> Trumps {
        Trumps(self.round.trumps)
    }

    #[inline]
    fn playable(&self, seat: Seat) -> Cards {
        self.round.tricks.playable(seat, self.trumps(), Cards::NONE)
    }

    fn honours(&self, seat: Seat) -> Cards {
        self.round.tricks.dealt(seat) & self.trumps().honours()
    }

    #[inline]
    fn may_call(&self, seat: Seat) -> bool {
        self.round.tricks.taken == 0
            && self.options.variant == Variant::Long
            && self.table.scores[seat.index()] == CALLING_SCORE
            && !self.round.called.contains(seat)
            && self.honours(seat).len() >= 2
    }

    fn call(&mut self, seat: Seat, sink: &mut impl Sink<Event>) {
        let side = seat.index() % 2;
        let honours = self.side_result(side).honours;
        if honours.len() < 3 {
            sink.tell(|| Event::Called { seat, honours: Cards::NONE });
            return self.fail_call(seat);
        }
        sink.tell(|| Event::Called { seat, honours });
        self.round.called.insert(seat);
        self.round.caller = Some(seat);
        self.round.sides = [0, 1].map(|side| self.side_result(side));
        self.round.sides[1 - side].honours = Cards::NONE;
        let winners = &mut self.round.sides[side];
        winners.honour_points = 2 * (honours.len() - 2);
        winners.score += i16::from(winners.honour_points);
        self.end_deal(Some(side), sink);
    }

    fn fail_call(&mut self, seat: Seat) {
        self.round.called.insert(seat);
        self.round.tricks.deny(partner(seat), self.trumps().honours());
    }

    /// A side's tricks and honours, not yet scored.
    fn side_result(&self, side: usize) -> SideResult {
        let (one, other) = (Seat(side as u8), partner(Seat(side as u8)));
        SideResult {
            seats: Seats::of(one).with(other),
            tricks: self.round.tricks.won[one.index()] + self.round.tricks.won[other.index()],
            honours: self.honours(one) | self.honours(other),
            score: self.table.scores[side],
            ..SideResult::default()
        }
    }

    fn record_game(&mut self, game: GameWon) {
        self.games[usize::from(self.games_won)] = game;
        self.games_won += 1;
    }

    fn end_deal(&mut self, winners: Option<usize>, sink: &mut impl Sink<Event>) {
        let sides = self.round.sides;
        for seat in self.table.each_seat() {
            self.table.scores[seat.index()] =
                if winners.is_some() { 0 } else { sides[seat.index() % 2].score };
        }
        let decided = winners.is_some_and(|side| self.win_game(side, sink));
        self.table.end_deal(decided);
    }

    /// In `tricks` each one scores as it is taken, and nothing else does.
    fn count_trick(&mut self, winner: Seat, deals: u8, sink: &mut impl Sink<Event>) {
        [winner, partner(winner)].iter().for_each(|seat| self.table.scores[seat.index()] += 1);
        if self.round.tricks.taken < TRICKS {
            return;
        }
        let results = [0, 1].map(|side| self.side_result(side));
        self.round.sides =
            results.map(|it| SideResult { trick_points: it.tricks, honours: Cards::NONE, ..it });
        let (last, target) = (self.table.is_last_deal(deals.into(), 0), self.options.variant.target());
        if let Some(side) = results.iter().position(|side| last && side.score >= target) {
            self.win_game(side, sink);
        }
        self.table.end_deal(last);
    }

    /// Says whether the game decides the match, which is then paid for.
    fn win_game(&mut self, side: usize, sink: &mut impl Sink<Event>) -> bool {
        let losers = self.round.sides[1 - side];
        let game = GameWon { side: side as u8, worth: self.options.variant.game_worth(losers.score) };
        self.round.game = Some(game);
        self.record_game(game);
        let Some(stakes) = match_worth(self.options, self.games()) else { return false };
        let reason = if self.options.is_rubber() { RUBBER } else { GAME };
        for loser in losers.seats.iter() {
            self.table.pay(loser, self.table.after(loser), self.table.stake * stakes.into(), reason, sink);
        }
        true
    }
}

pub const fn partner(seat: Seat) -> Seat {
    Seat(seat.0 ^ 2)
}
