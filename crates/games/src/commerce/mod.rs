//! Commerce: buy and barter for the best three cards.

mod about;
mod memory;
mod story;
mod wire;
mod worth;

use rand::Rng;

pub use wire::{Event, Move, Options, Phase, Refused, ShownHand, Sight, Summary, View};
pub use worth::{Kind, Worth, value};

use crate::game::table_accessors;
use crate::stock::Stock;
use crate::{About, Card, Cards, Game, MAX_SEATS, Names, Open, Party, Reason, Seat, Seats, Sink, Table};
use memory::Memory;

const HAND: u8 = 3;
const ROUNDS: u8 = 10;
/// The most that one deal can cost, in stakes.
const RESERVE: i64 = 12;
const PURCHASE: Reason = Reason("purchase");
const FORFEIT: Reason = Reason("forfeit");

#[derive(Clone, Copy)]
pub struct Commerce {
    table: Table,
    deals: u32,
    round: Round,
}

#[derive(Clone, Copy, Default)]
struct Round {
    phase: Phase,
    trader: Seat,
    /// The round of turns, from 1.
    number: u8,
    hands: [Cards; MAX_SEATS],
    stock: Stock,
    /// How many cards at the top of the stock have lain there since the deal.
    untouched: u8,
    /// In a barter; it stays in the trader's hand until the answer.
    offered: Card,
    stood: Option<Seat>,
    memories: [Memory; MAX_SEATS],
}

impl Game for Commerce {
    const ABOUT: &'static About = &about::ABOUT;

    type Options = Options;
    type Move = Move;
    type Refused = Refused;
    type Event = Event;
    type View = View;
    type Summary = Summary;
    type Sight = Sight;

    table_accessors!();

    fn buy_in(_seats: u8, options: Options) -> i64 {
        RESERVE + 4 * i64::from(options.deals)
    }

    fn new(table: Table, options: Options) -> Self {
        Self { table, deals: options.deals, round: Round::default() }
    }

    fn deal(&mut self, pack: &[Card], sink: &mut impl Sink<Event>) {
        self.table.begin_deal();
        self.table.collect_antes(sink);
        self.lay_out(Stock::new(pack));
        for seat in self.table.eldest_first() {
            sink.whisper(seat, || Event::Hand { seat, cards: self.hand(seat) });
        }
    }

    #[inline]
    fn to_act(&self) -> Seats {
        let trader = self.round.trader;
        self.table.awaiting(if self.round.phase == Phase::Give { self.table.after(trader) } else { trader })
    }

    fn legal(&self, seat: Seat, moves: &mut Vec<Move>) {
        let hand = self.hand(seat);
        match self.round.phase {
            Phase::Trade => {
                moves.push(Move::Stand);
                moves.extend(hand.iter().map(|card| Move::Barter { card }));
                moves.extend(hand.iter().map(|card| Move::Buy { card }));
            }
            Phase::Give => moves.extend(hand.iter().map(|card| Move::Give { card })),
            Phase::Decide => moves.extend([Move::Stand, Move::Pass]),
            Phase::Over => {}
        }
    }

    fn check(&self, seat: Seat, action: Move) -> Result<(), Refused> {
        match (self.round.phase, action) {
            (Phase::Trade | Phase::Decide, Move::Stand) | (Phase::Decide, Move::Pass) => Ok(()),
            (Phase::Trade, Move::Buy { card } | Move::Barter { card })
            | (Phase::Give, Move::Give { card }) => {
                require!(self.hand(seat).contains(card), Refused::NotInHand { card });
                Ok(())
            }
            (Phase::Give, _) => Err(Refused::WrongPhase { wanted: "give a card for the one offered" }),
            (Phase::Decide, _) => Err(Refused::WrongPhase { wanted: "stand or pass" }),
            _ => Err(Refused::WrongPhase { wanted: "buy, barter or stand" }),
        }
    }

    fn apply(&mut self, seat: Seat, action: Move, sink: &mut impl Sink<Event>) {
        let banker = self.table.dealer;
        match action {
            Move::Buy { card } => {
                self.lose_track(Seats::of(seat));
                self.round.stock.put_under(card);
                self.round.untouched = self.round.untouched.saturating_sub(1);
                let bought = self.round.stock.take();
                sink.tell(|| Event::Bought { seat });
                self.exchange(seat, card, bought, sink);
                if seat != banker {
                    self.table.pay(seat, banker, self.table.stake, PURCHASE, sink);
                }
            }
            Move::Barter { card } => {
                (self.round.phase, self.round.offered) = (Phase::Give, card);
                sink.tell(|| Event::Offered { seat, to: self.table.after(seat) });
                sink.whisper(seat, || Event::OfferedCard { seat, card });
            }
            Move::Give { card } => {
                let Round { trader, offered, .. } = self.round;
                self.lose_track(Seats::of(seat).with(trader));
                sink.tell(|| Event::Gave { seat, to: trader });
                self.exchange(trader, offered, card, sink);
                self.exchange(seat, card, offered, sink);
            }
            Move::Stand => {
                self.round.stood = Some(seat);
                sink.tell(|| Event::Stood { seat });
                self.show(sink);
            }
            Move::Pass => {
                sink.tell(|| Event::Passed { seat });
                if seat == banker && self.round.number == ROUNDS {
                    return self.show(sink);
                }
                self.round.number += u8::from(seat == banker);
                (self.round.phase, self.round.trader) = (Phase::Trade, self.table.after(seat));
            }
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let Round { phase, trader, number: round, offered, .. } = self.round;
        let hand = viewer.map(|seat| self.hand(seat)).unwrap_or_default();
        View {
            deals: self.deals,
            phase,
            trader,
            round,
            hand,
            worth: (!hand.is_empty()).then(|| Worth::of(hand)),
            offered: (phase == Phase::Give && viewer == Some(trader)).then_some(offered),
            stock: self.round.stock.len(),
        }
    }

    #[inline]
    fn sight(&self, seat: Seat) -> Sight {
        Sight {
            seats: self.table.seats,
            banking: seat == self.table.dealer,
            phase: self.round.phase,
            round: self.round.number,
            hand: self.hand(seat),
            unseen: Cards::ALL - self.round.memories[seat.index()].held,
        }
    }

    fn summary(&self) -> Summary {
        let pool = self.table.stake * self.table.seats.into();
        Summary { hands: self.shown_hands(), winner: self.winner(), stood: self.round.stood, pool }
    }

    fn open(&self) -> Open {
        Open::of_hands(&self.round.hands[..self.table.seats.into()]).with("stock", self.round.stock.to_vec())
    }

    fn narrate(event: &Event, names: &Names) -> Option<String> {
        story::narrate(event, names)
    }

    fn witness(&mut self, me: Seat, event: &Event) {
        self.follow(me, event);
    }

    fn redraw(&mut self, me: Seat, chance: &mut impl Rng) {
        self.imagine(me, chance);
        for seat in self.table.each_seat().filter(|&seat| seat != me) {
            let hand = self.hand(seat);
            self.round.memories[seat.index()] = Memory { held: hand, placed: hand };
        }
    }
}

impl Commerce {
    fn lay_out(&mut self, mut stock: Stock) {
        self.round =
            Round { phase: Phase::Trade, trader: self.table.eldest(), number: 1, ..Round::default() };
        for seat in self.table.eldest_first() {
            let cards = stock.take_many(HAND);
            self.round.hands[seat.index()] = cards;
            self.round.memories[seat.index()].learn(cards);
        }
        (self.round.stock, self.round.untouched) = (stock, stock.len());
    }

    fn exchange(&mut self, seat: Seat, gave: Card, got: Card, sink: &mut impl Sink<Event>) {
        self.round.hands[seat.index()] = self.hand(seat).without(gave).with(got);
        self.round.memories[seat.index()].learn(Cards::of(got));
        self.round.phase = Phase::Decide;
        sink.whisper(seat, || Event::Exchanged { seat, gave, got });
    }

    fn show(&mut self, sink: &mut impl Sink<Event>) {
        let (winner, banker) = (self.winner(), self.table.dealer);
        self.round.phase = Phase::Over;
        sink.tell(|| Event::Shown { hands: self.shown_hands(), winner });
        self.table.pay(Party::Pot, winner, self.table.pot, Reason::POOL, sink);
        if winner != banker {
            let pays_all = Worth::of(self.hand(banker)).kind > Kind::Nothing;
            for seat in
                self.table.eldest_first().filter(|&seat| seat == winner || (pays_all && seat != banker))
            {
                self.table.pay(banker, seat, self.table.stake, FORFEIT, sink);
            }
        }
        self.table.end_deal(self.table.is_last_deal(self.deals, RESERVE));
    }

    /// Of equal hands the eldest wins, except that the banker wins equal points and equal nothings.
    fn winner(&self) -> Seat {
        let claim = |seat| {
            let worth = Worth::of(self.hand(seat));
            (seat, (worth, seat == self.table.dealer && worth.kind <= Kind::Point))
        };
        let best = self
            .table
            .eldest_first()
            .map(claim)
            .reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map_or(self.table.dealer, |(seat, _)| seat)
    }

    fn shown_hands(&self) -> Vec<ShownHand> {
        self.table
            .each_seat()
            .map(|seat| ShownHand { cards: self.hand(seat), worth: Worth::of(self.hand(seat)) })
            .collect()
    }

    #[inline]
    fn hand(&self, seat: Seat) -> Cards {
        self.round.hands[seat.index()]
    }
}
