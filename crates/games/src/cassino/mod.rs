//! Cassino: capture cards from the table by matching them or adding them up.

mod about;
pub(crate) mod capture;
pub(crate) mod round;
pub(crate) mod story;
mod tally;
mod wire;

use rand::Rng;

pub use capture::largest_capture;
pub use tally::{GREAT_CASSINO, LITTLE_CASSINO, Tally, card_points};
pub use wire::{Event, Move, Options, Pile, Play, Refused, SideResult, Sight, Summary, View};

use crate::game::table_accessors;
use crate::stock::Stock;
use crate::table::side_at_four;
use crate::{
    About, Card, Cards, DailyTerms, Game, MAX_LEGAL, Names, Open, Seat, Seats, Sink, Table, Unheard,
};
use capture::Captures;
use round::Round;

/// Up to this many cards on the table, four cards in hand have no more moves than a list holds.
const UNCROWDED: u8 = 6;

#[derive(Clone, Copy)]
pub struct Cassino {
    table: Table,
    target: u8,
    round: Round,
}

impl Game for Cassino {
    const ABOUT: &'static About = &about::ABOUT;
    const DAILY: Option<DailyTerms> = Some(about::DAILY);

    type Options = Options;
    type Move = Move;
    type Refused = Refused;
    type Event = Event;
    type View = View;
    type Summary = Summary;
    type Sight = Sight;

    table_accessors!();

    fn buy_in(_seats: u8, _options: Options) -> i64 {
        2
    }

    fn side_of(seats: u8, seat: Seat) -> u8 {
        side_at_four(seats, seat)
    }

    fn new(table: Table, options: Options) -> Self {
        Self { table, target: options.target, round: Round::empty(&table) }
    }

    fn deal(&mut self, pack: &[Card], sink: &mut impl Sink<Event>) {
        self.table.begin_deal();
        self.round = Round::deal(&self.table, pack, sink);
    }

    #[inline]
    fn to_act(&self) -> Seats {
        self.table.awaiting(self.round.turn)
    }

    fn legal(&self, seat: Seat, moves: &mut Vec<Move>) {
        let start = moves.len();
        if !self.list_every_move(seat, moves) {
            moves.truncate(start);
            self.list_a_choice(seat, moves);
        }
    }

    fn check(&self, seat: Seat, action: Move) -> Result<(), Refused> {
        let (Move::Trail { card } | Move::Capture { card, .. }) = action;
        require!(self.round.hands[seat.index()].contains(card), Refused::NotInHand { card });
        let Move::Capture { take, .. } = action else { return Ok(()) };
        require!(!take.is_empty(), Refused::NothingTaken);
        require!(self.round.layout.covers(take), Refused::NotOnTable { cards: take - self.round.layout });
        if take.with(card).iter().any(Card::is_court) {
            require!(Cards::of_rank(card.rank()).covers(take), Refused::CourtMismatch { card });
        } else {
            require!(capture::splits(take, card.rank()), Refused::BadSum { take, value: card.rank() });
        }
        Ok(())
    }

    fn apply(&mut self, seat: Seat, action: Move, sink: &mut impl Sink<Event>) {
        self.round.play(seat, action, sink);
        if self.round.is_played_out() {
            self.end_deal(sink);
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let round = &self.round;
        let chooser = viewer.filter(|&seat| self.to_act().contains(seat) && round.layout.len() > UNCROWDED);
        View {
            hand: viewer.map(|seat| round.hands[seat.index()]).unwrap_or_default(),
            hand_sizes: round.hand_sizes(),
            table: round.in_order(round.layout),
            stock: round.stock.len(),
            piles: round.face_down_piles(),
            last_play: round.last_play,
            last_capturer: round.last_capturer,
            last_cards: round.last_cards,
            target: self.target,
            legal_cut: chooser.is_some_and(|seat| !self.list_every_move(seat, &mut Vec::new())),
        }
    }

    #[inline]
    fn sight(&self, seat: Seat) -> Sight {
        let Round { layout, piles, .. } = self.round;
        let hand = self.round.hands[seat.index()];
        let unseen = self.round.unseen_by(seat);
        let (seats, side) = (self.table.seats, self.round.side(seat) as u8);
        Sight { seats, side, hand, table: layout, piles, unseen, stock: self.round.stock.len() }
    }

    fn summary(&self) -> Summary {
        let (tallies, Round { last_play, leftovers, last_capturer, .. }) = (self.tallies(), self.round);
        let result =
            |(side, seats)| SideResult { seats, scored: scored(&tallies, side), tally: tallies[side] };
        let winners = self.winners();
        let lurched = self.table.lurched(winners, self.target.into());
        let sides = self.round.sides().map(result).collect();
        Summary { sides, last_play, leftovers, last_capturer, winners, lurched }
    }

    fn open(&self) -> Open {
        self.round.open()
    }

    fn narrate(event: &Event, names: &Names) -> Option<String> {
        story::narrate(event, names)
    }

    fn explain(summary: &Summary, names: &Names) -> Vec<String> {
        story::explain(summary, names)
    }

    fn witness(&mut self, me: Seat, event: &Event) {
        let (seat, card, action) = match *event {
            Event::Hand { cards, .. } => return self.round.hands[me.index()] = cards,
            Event::TableLaid { cards } => return self.round.imagine(&self.table, me, cards),
            Event::Trailed { seat, card } => (seat, card, Move::Trail { card }),
            Event::Captured { seat, card, take, .. } => (seat, card, Move::Capture { card, take }),
            Event::Dealt { .. } | Event::TableCleared { .. } => return,
        };
        self.round.hands[seat.index()].prove(card);
        self.apply(seat, action, &mut Unheard);
    }

    fn redraw(&mut self, me: Seat, chance: &mut impl Rng) {
        let mut stock = Stock::shuffled(self.sight(me).unseen, chance);
        for seat in self.table.each_seat().filter(|&seat| seat != me) {
            let hand = &mut self.round.hands[seat.index()];
            *hand = stock.take_many(hand.len());
        }
        self.round.stock = stock;
    }
}

impl Cassino {
    /// Each side's round points, were the deal to end with the piles as they are.
    pub fn tallies(&self) -> [Tally; 3] {
        self.round.tallies(true)
    }

    fn end_deal(&mut self, sink: &mut impl Sink<Event>) {
        self.round.clear_table(sink);
        let tallies = self.tallies();
        for seat in self.table.each_seat() {
            self.table.scores[seat.index()] += i16::from(scored(&tallies, self.round.side(seat)));
        }
        let winners = self.winners();
        self.table.pay_for_game(winners, self.target.into(), sink);
        self.table.end_deal(!winners.is_empty());
    }

    /// Appends all of a seat's moves, or gives up if they are more than a list may hold.
    fn list_every_move(&self, seat: Seat, moves: &mut Vec<Move>) -> bool {
        let (hand, limit) = (self.round.hands[seat.index()], moves.len() + MAX_LEGAL);
        moves.extend(hand.iter().map(|card| Move::Trail { card }));
        let mut found = Captures::new();
        hand.iter().all(|card| {
            capture::list(card, self.round.layout, &mut found);
            moves.extend(found.iter().map(|&take| Move::Capture { card, take }));
            moves.len() <= limit
        })
    }

    /// Every trail, and for each card a largest capture and a fair share of its others.
    fn list_a_choice(&self, seat: Seat, moves: &mut Vec<Move>) {
        let hand = self.round.hands[seat.index()];
        moves.extend(hand.iter().map(|card| Move::Trail { card }));
        let share = MAX_LEGAL / usize::from(hand.len()) - 1;
        let mut found = Captures::new();
        // Cards of one rank take the same cards, so the search is made once for them all.
        for alike in (Card::ACE..=Card::KING).map(|rank| hand.in_rank(rank)) {
            let Some(first) = alike.first() else { continue };
            let largest = largest_capture(first, self.round.layout);
            capture::list(first, self.round.layout, &mut found);
            let others = found.iter().copied().filter(|&take| take != largest);
            let choice = [largest].into_iter().filter(|take| !take.is_empty()).chain(others).take(share);
            moves.extend(choice.flat_map(|take| alike.iter().map(move |card| Move::Capture { card, take })));
        }
    }

    fn winners(&self) -> Seats {
        self.table.each_seat().filter(|seat| self.table.scores[seat.index()] >= self.target.into()).collect()
    }
}

/// A side's round points less those of all the others, if that is above 0.
fn scored(tallies: &[Tally; 3], side: usize) -> u8 {
    let all: u8 = tallies.iter().map(|tally| tally.points).sum();
    tallies[side].points.saturating_sub(all - tallies[side].points)
}
