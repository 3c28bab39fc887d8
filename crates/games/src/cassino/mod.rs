//! Cassino: capture cards from the table by matching them or adding them up.

mod about;
mod capture;
mod story;
mod tally;
mod wire;

use rand::Rng;

pub use capture::largest_capture;
pub use tally::{GREAT_CASSINO, LITTLE_CASSINO, Tally, card_points};
pub use wire::{Event, Move, Options, Pile, Play, Refused, SideResult, Sight, Summary, View};

use crate::game::table_accessors;
use crate::stock::Stock;
use crate::{About, Card, Cards, Game, MAX_LEGAL, Names, Open, Seat, Seats, Sink, Table, Unheard};
use capture::Captures;

const HAND: u8 = 4;
/// Up to this many cards on the table, four cards in hand have no more moves than a list holds.
const UNCROWDED: u8 = 6;

#[derive(Clone, Copy)]
pub struct Cassino {
    table: Table,
    target: u8,
    round: Round,
}

#[derive(Clone, Copy, Default)]
struct Round {
    turn: Seat,
    hands: [Cards; 4],
    stock: Stock,
    /// The cards face up on the table.
    layout: Cards,
    /// Every card ever laid on the table, in order, so that a view can keep them in their places.
    laid: Stock,
    piles: [Cards; 3],
    sweeps: [u8; 3],
    last_play: Option<Play>,
    last_capturer: Option<Seat>,
    last_cards: Seats,
    leftovers: Cards,
}

impl Game for Cassino {
    const ABOUT: &'static About = &about::ABOUT;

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
        if seats == 4 { seat.0 % 2 } else { seat.0 }
    }

    fn new(table: Table, options: Options) -> Self {
        Self { table, target: options.target, round: Round::default() }
    }

    fn deal(&mut self, pack: &[Card], sink: &mut impl Sink<Event>) {
        self.table.begin_deal();
        self.deal_hands(Stock::new(pack), sink);
        let cards = self.round.stock.take_many(HAND);
        cards.iter().for_each(|card| self.lay(card));
        sink.tell(|| Event::TableLaid { cards });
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
        let play = match action {
            Move::Trail { card } => {
                self.lay(card);
                sink.tell(|| Event::Trailed { seat, card });
                Play { seat, card, take: Cards::NONE, sweep: false }
            }
            Move::Capture { card, take } => {
                let (side, sweep) = (self.side(seat), take == self.round.layout);
                self.round.layout -= take;
                self.round.piles[side] |= take.with(card);
                self.round.sweeps[side] += u8::from(sweep);
                self.round.last_capturer = Some(seat);
                sink.tell(|| Event::Captured { seat, card, take, sweep });
                Play { seat, card, take, sweep }
            }
        };
        self.round.last_play = Some(play);
        self.round.hands[seat.index()] -= Cards::of(play.card);
        if self.round.hands[seat.index()].is_empty() && self.round.stock.len() > 0 {
            self.deal_to(seat, sink);
        }
        self.round.turn = self.table.after(seat);
        if self.round.hands[self.round.turn.index()].is_empty() {
            self.end_deal(sink);
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let round = &self.round;
        let pile = |side| Pile {
            seats: self.seats_of(side),
            size: round.piles[side].len(),
            sweeps: round.sweeps[side],
        };
        let mut table = round.laid.to_vec();
        table.retain(|&card| round.layout.contains(card));
        let chooser = viewer.filter(|&seat| self.to_act().contains(seat) && round.layout.len() > UNCROWDED);
        View {
            hand: viewer.map(|seat| round.hands[seat.index()]).unwrap_or_default(),
            hand_sizes: self.hands().iter().map(|hand| hand.len()).collect(),
            table,
            stock: round.stock.len(),
            piles: self.sides().map(pile).collect(),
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
        let unseen = Cards::ALL - hand - layout - piles[0] - piles[1] - piles[2];
        let (seats, side) = (self.table.seats, self.side(seat) as u8);
        Sight { seats, side, hand, table: layout, piles, unseen, stock: self.round.stock.len() }
    }

    fn summary(&self) -> Summary {
        let (tallies, Round { last_play, leftovers, last_capturer, .. }) = (self.tallies(), self.round);
        let result = |side| SideResult {
            seats: self.seats_of(side),
            tally: tallies[side],
            scored: scored(&tallies, side),
        };
        let winners = self.winners();
        let is_lurched =
            |&seat: &Seat| !winners.is_empty() && self.table.is_lurched(seat, self.target.into());
        let lurched = self.table.each_seat().filter(is_lurched).collect();
        Summary {
            sides: self.sides().map(result).collect(),
            last_play,
            leftovers,
            last_capturer,
            winners,
            lurched,
        }
    }

    fn open(&self) -> Open {
        Open::of_hands(self.hands()).with("stock", self.round.stock.to_vec())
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
            Event::TableLaid { cards } => {
                let hand = self.round.hands[me.index()];
                self.deal_hands(Stock::stand_in(Self::PACK.len()), &mut Unheard);
                self.round.stock.take_many(HAND);
                self.round.hands[me.index()] = hand;
                return cards.iter().for_each(|card| self.lay(card));
            }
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
        std::array::from_fn(|side| Tally::of(side, &self.round.piles, self.round.sweeps[side]))
    }

    fn deal_hands(&mut self, stock: Stock, sink: &mut impl Sink<Event>) {
        self.round = Round { turn: self.table.eldest(), stock, ..Round::default() };
        self.table.eldest_first().for_each(|seat| self.deal_to(seat, sink));
    }

    fn deal_to(&mut self, seat: Seat, sink: &mut impl Sink<Event>) {
        let cards = self.round.stock.take_many(HAND);
        self.round.hands[seat.index()] = cards;
        let last_cards = self.round.stock.len() < HAND * self.table.seats;
        if last_cards {
            self.round.last_cards.insert(seat);
        }
        sink.tell(|| Event::Dealt { seat, count: HAND, last_cards });
        sink.whisper(seat, || Event::Hand { seat, cards });
    }

    fn lay(&mut self, card: Card) {
        self.round.layout |= Cards::of(card);
        self.round.laid.put_under(card);
    }

    fn end_deal(&mut self, sink: &mut impl Sink<Event>) {
        let (cards, seat) = (std::mem::take(&mut self.round.layout), self.round.last_capturer);
        self.round.leftovers = cards;
        if let Some(seat) = seat {
            self.round.piles[self.side(seat)] |= cards;
        }
        if !cards.is_empty() {
            sink.tell(|| Event::TableCleared { seat, cards });
        }
        let tallies = self.tallies();
        for seat in self.table.each_seat() {
            self.table.scores[seat.index()] += i16::from(scored(&tallies, self.side(seat)));
        }
        let winners = self.winners();
        for loser in Seats::all(self.table.seats).less(winners).iter() {
            if let Some(winner) = loser.round(self.table.seats).find(|&seat| winners.contains(seat)) {
                self.table.pay_for_game(loser, winner, self.target.into(), sink);
            }
        }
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

    fn hands(&self) -> &[Cards] {
        &self.round.hands[..self.table.seats.into()]
    }

    fn side(&self, seat: Seat) -> usize {
        Self::side_of(self.table.seats, seat).into()
    }

    fn sides(&self) -> std::ops::Range<usize> {
        0..if self.table.seats == 3 { 3 } else { 2 }
    }

    fn seats_of(&self, side: usize) -> Seats {
        self.table.each_seat().filter(|&seat| self.side(seat) == side).collect()
    }
}

/// A side's round points less those of all the others, if that is above 0.
fn scored(tallies: &[Tally; 3], side: usize) -> u8 {
    let all: u8 = tallies.iter().map(|tally| tally.points).sum();
    tallies[side].points.saturating_sub(all - tallies[side].points)
}
