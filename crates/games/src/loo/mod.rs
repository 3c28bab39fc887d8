//! Loo: pass, or stay for a share of the pool at the risk of having to fill the next.

mod about;
mod duty;
mod imagine;
mod play;
mod story;
mod trumps;
mod wire;

use rand::Rng;

pub use trumps::{PAM, Trumps};
pub use wire::{Duty, Event, Flush, Move, Options, Outcome, Phase, Refused, Sight, Summary, View};

use crate::game::table_accessors;
use crate::stock::Stock;
use crate::trick::{TakenTrick, TricksView};
use crate::{About, Card, Cards, Fish, Game, Names, Open, Party, Reason, Seat, Seats, Sink, Table};
use play::Trick;

/// The cards in a hand, and the tricks in a deal.
pub const HAND: u8 = 5;
/// What a looed seat pays, and the dealer too.
pub const LOO_STAKES: i64 = 5;
const MOST_SEATS: usize = 7;

#[derive(Clone, Copy)]
pub struct Loo {
    table: Table,
    deals: u32,
    round: Round,
}

#[derive(Clone, Copy, Default)]
struct Round {
    phase: Phase,
    turn: Seat,
    turn_up: Card,
    stock: Stock,
    passed: Seats,
    stayed: Seats,
    hands: [Cards; MOST_SEATS],
    discards: [Cards; MOST_SEATS],
    drawn: [Cards; MOST_SEATS],
    played: [Cards; MOST_SEATS],
    /// By seat: the cards that its play has shown it not to hold.
    lacks: [Cards; MOST_SEATS],
    /// The first leader, if it led a plain card, and so had one trump at most.
    short_of_trumps: Option<Seat>,
    trick: Trick,
    last_trick: Trick,
    won: [u8; MOST_SEATS],
    taken: u8,
    /// This and the rest are filled in as the deal ends.
    outcome: Outcome,
    pool: Fish,
    winner: Option<Seat>,
    saved: Option<Seat>,
    looed: Seats,
}

impl Game for Loo {
    const ABOUT: &'static About = &about::ABOUT;

    type Options = Options;
    type Move = Move;
    type Refused = Refused;
    type Event = Event;
    type View = View;
    type Summary = Summary;
    type Sight = Sight;

    table_accessors!();

    fn buy_in(seats: u8, Options { deals }: Options) -> i64 {
        LOO_STAKES * i64::from(deals + deals.div_ceil(seats.into()))
    }

    fn new(table: Table, Options { deals }: Options) -> Self {
        Self { table, deals, round: Round::default() }
    }

    fn deal(&mut self, pack: &[Card], sink: &mut impl Sink<Event>) {
        self.table.begin_deal();
        self.table.pay(self.table.dealer, Party::Pot, self.table.stake * LOO_STAKES, Reason::ANTE, sink);
        self.lay_out(pack);
        sink.tell(|| Event::TurnUp { card: self.round.turn_up });
        for seat in self.table.eldest_first() {
            sink.whisper(seat, || Event::Hand { seat, cards: self.round.hands[seat.index()] });
        }
    }

    #[inline]
    fn to_act(&self) -> Seats {
        self.table.awaiting(self.round.turn)
    }

    #[inline]
    fn legal(&self, seat: Seat, moves: &mut Vec<Move>) {
        if self.round.phase == Phase::Play {
            return moves.extend(self.duty(seat).1.iter().map(|card| Move::Play { card }));
        }
        let (mut discards, mut count) = ([Cards::NONE; 1 << HAND], 1);
        for card in self.round.hands[seat.index()] {
            (0..count).for_each(|at| discards[count + at] = discards[at].with(card));
            count *= 2;
        }
        let stock = self.round.stock.len();
        let allowed = discards.into_iter().filter(|cards| stock >= HAND || cards.len() <= stock);
        moves.push(Move::Pass);
        moves.extend(allowed.map(|discard| Move::Stay { discard }));
    }

    fn check(&self, seat: Seat, action: Move) -> Result<(), Refused> {
        match (self.round.phase, action) {
            (Phase::Draw, Move::Pass) => Ok(()),
            (Phase::Draw, Move::Stay { discard }) => {
                let (hand, count, stock) =
                    (self.round.hands[seat.index()], discard.len(), self.round.stock.len());
                require!(hand.covers(discard), Refused::NotInHand { cards: discard - hand });
                require!(count <= stock, Refused::BadDiscard { count, stock });
                Ok(())
            }
            (Phase::Play, Move::Play { card }) => self.check_card(seat, card),
            (Phase::Draw, _) => Err(Refused::WrongPhase { wanted: "pass or stay" }),
            _ => Err(Refused::WrongPhase { wanted: "play a card" }),
        }
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: Move, sink: &mut impl Sink<Event>) {
        match action {
            Move::Play { card } => return self.play(seat, card, sink),
            Move::Stay { discard } => self.stay(seat, discard, sink),
            Move::Pass => {
                self.round.passed.insert(seat);
                sink.tell(|| Event::Passed { seat });
            }
        }
        self.pass_turn(seat);
        self.review_draw(sink);
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let (round, seats) = (&self.round, usize::from(self.table.seats));
        let own = |cards: &[Cards]| viewer.map(|seat| cards[seat.index()]).unwrap_or_default();
        View {
            tricks: TricksView {
                hand: own(&round.hands),
                hand_sizes: round.hands.map(Cards::len)[..seats].to_vec(),
                trick: round.trick.plays().to_vec(),
                last_trick: self.last_trick(),
                tricks: round.won[..seats].to_vec(),
            },
            phase: round.phase,
            deals: self.deals,
            turn_up: round.turn_up,
            trumps: self.trumps().0,
            stock: round.stock.len(),
            passed: round.passed,
            stayed: round.stayed,
            exchanged: round.discards.map(Cards::len)[..seats].to_vec(),
            discards: own(&round.discards),
            drawn: own(&round.drawn),
            loo: self.table.stake * LOO_STAKES,
            civil: self.is_civil(),
            duty: viewer
                .filter(|&seat| round.phase == Phase::Play && seat == round.turn)
                .map(|seat| self.duty(seat).0),
        }
    }

    #[inline]
    fn sight(&self, seat: Seat) -> Sight {
        let round = &self.round;
        let to_come = match round.phase {
            Phase::Draw => self.table.seats - round.passed.len() - round.stayed.len(),
            _ => round.stayed.len() - round.trick.plays().len() as u8,
        };
        Sight {
            seat,
            trumps: self.trumps(),
            hand: round.hands[seat.index()],
            unseen: self.unseen_by(seat),
            stock: round.stock.len(),
            pool: self.table.pot.0 / self.table.stake.0,
            stayed: round.stayed,
            to_come: to_come.saturating_sub(1),
            best: round.trick.best,
            won: round.won[seat.index()],
        }
    }

    fn summary(&self) -> Summary {
        let Round { outcome, pool, turn_up, stayed, winner, saved, won, looed, .. } = self.round;
        Summary {
            outcome,
            pool,
            turn_up,
            trumps: self.trumps().0,
            stayed,
            winner,
            flushes: self.flushes().filter(|_| outcome == Outcome::Flush).collect(),
            pam: saved,
            tricks: won[..self.table.seats.into()].to_vec(),
            last_trick: self.last_trick(),
            looed,
        }
    }

    fn open(&self) -> Open {
        let discards = self.round.discards.into_iter().flatten().collect();
        let hands = Open::of_hands(&self.round.hands[..self.table.seats.into()]);
        hands.with("stock", self.round.stock.to_vec()).with("discards", discards)
    }

    fn narrate(event: &Event, names: &Names) -> Option<String> {
        story::narrate(event, names)
    }

    fn witness(&mut self, me: Seat, event: &Event) {
        self.take_in(me, event);
    }

    fn redraw(&mut self, me: Seat, chance: &mut impl Rng) {
        self.deal_afresh(me, chance);
    }
}

impl Loo {
    fn lay_out(&mut self, pack: &[Card]) {
        let turn = self.table.eldest();
        self.round = Round { phase: Phase::Draw, turn, stock: Stock::new(pack), ..Round::default() };
        for seat in self.table.eldest_first() {
            self.round.hands[seat.index()] = self.round.stock.take_many(HAND);
        }
        self.round.turn_up = self.round.stock.take();
    }

    #[inline]
    fn trumps(&self) -> Trumps {
        Trumps(self.round.turn_up.suit())
    }

    #[inline]
    fn unseen_by(&self, seat: Seat) -> Cards {
        let own = self.round.hands[seat.index()] | self.round.discards[seat.index()];
        self.round
            .played
            .iter()
            .fold(Cards::ALL.without(self.round.turn_up) - own, |unseen, &played| unseen - played)
    }

    fn last_trick(&self) -> Option<TakenTrick> {
        let trick = &self.round.last_trick;
        trick.best.map(|best| TakenTrick { cards: trick.plays().to_vec(), winner: best.seat })
    }
}
