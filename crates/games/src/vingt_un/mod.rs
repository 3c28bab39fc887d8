//! Vingt-un: draw towards twenty-one against a dealer who is one of the company.

mod about;
mod hand;
mod imagine;
mod story;
mod wire;

use rand::Rng;

pub use hand::{VINGT_UN, stakes_won, total};
pub use wire::{Contest, Event, HandView, Move, Options, Refused, Sight, Standing, Summary, View};

use crate::game::table_accessors;
use crate::stock::Stock;
use crate::{About, Card, Cards, Game, Names, Open, Reason, Seat, Seats, Sink, Table, Unheard};
use hand::Hand;

const NATURAL: Reason = Reason("natural");
const OVERDRAWN: Reason = Reason("overdrawn");
const TIE: Reason = Reason("tie");
/// The second stake that 21 wins.
const DOUBLE: Reason = Reason("vingt_un");
/// The most that one deal can cost the dealer, in stakes for each other seat.
const RESERVE: i64 = 8;

#[derive(Clone, Copy)]
pub struct VingtUn {
    table: Table,
    options: Options,
    round: Round,
}

#[derive(Clone, Copy, Default)]
struct Round {
    turn: Place,
    hands: [[Hand; 2]; 8],
    stock: Stock,
}

/// A seat, and which of its hands.
type Place = (Seat, u8);

impl Game for VingtUn {
    const ABOUT: &'static About = &about::ABOUT;

    type Options = Options;
    type Move = Move;
    type Refused = Refused;
    type Event = Event;
    type View = View;
    type Summary = Summary;
    type Sight = Sight;

    table_accessors!();

    fn buy_in(seats: u8, options: Options) -> i64 {
        2 * RESERVE * i64::from(seats - 1) + 2 * i64::from(options.deals)
    }

    fn new(table: Table, options: Options) -> Self {
        Self { table, options, round: Round::default() }
    }

    fn deal(&mut self, pack: &[Card], sink: &mut impl Sink<Event>) {
        self.table.begin_deal();
        self.table.next_dealer = self.table.dealer;
        self.lay_out(Stock::new(pack));
        sink.tell(|| Event::Dealt);
        let mut collector = None;
        for seat in self.table.eldest_first() {
            self.tell_hand((seat, 0), sink);
            if self.hand((seat, 0)).total() == VINGT_UN {
                self.hand_mut((seat, 0)).standing = Standing::Natural;
                collector = collector.or(Some(seat));
            }
        }
        if let Some(collector) = collector {
            self.pay_natural(collector, sink);
        }
    }

    #[inline]
    fn to_act(&self) -> Seats {
        self.table.awaiting(self.round.turn.0)
    }

    #[inline]
    fn legal(&self, seat: Seat, moves: &mut Vec<Move>) {
        moves.extend(
            [Move::Stand, Move::Draw, Move::Split]
                .into_iter()
                .filter(|&action| self.check(seat, action).is_ok()),
        );
    }

    #[inline]
    fn check(&self, seat: Seat, action: Move) -> Result<(), Refused> {
        match action {
            Move::Stand => {}
            Move::Draw => require!(self.round.stock.len() >= 1, Refused::PackSpent),
            Move::Split => {
                let [first, second] = &self.round.hands[seat.index()];
                let pair = matches!(first.cards(), [one, other] if one.rank() == other.rank());
                require!(pair && !second.exists(), Refused::CannotSplit);
                require!(self.round.stock.len() >= 2, Refused::PackSpent);
            }
        }
        Ok(())
    }

    fn apply(&mut self, seat: Seat, action: Move, sink: &mut impl Sink<Event>) {
        let place = self.round.turn;
        match action {
            Move::Stand => self.stand(place, Standing::Stood, sink),
            Move::Draw => self.draw(place, sink),
            Move::Split => {
                self.split(seat);
                sink.tell(|| Event::Split { seat });
                for place in [(seat, 0), (seat, 1)] {
                    if seat == self.table.dealer {
                        self.show(place, sink)
                    } else {
                        self.tell_hand(place, sink)
                    }
                }
            }
        }
        self.go_on(sink);
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View {
            deals: self.options.deals,
            ties_pay_dealer: self.options.ties_pay_dealer,
            hands: self.hand_views(viewer),
            active_hand: self.round.turn.1,
            stock: self.round.stock.len(),
        }
    }

    fn sight(&self, seat: Seat) -> Sight {
        let visible = |place: Place| Cards::from(self.hand(place).visible(place.0 == seat));
        let playing = if self.round.turn.0 == seat { self.round.turn } else { (seat, 0) };
        Sight {
            dealing: seat == self.table.dealer,
            ties_pay_dealer: self.options.ties_pay_dealer,
            hand: self.hand(playing).cards().into(),
            unseen: self.places().fold(Cards::ALL, |unseen, place| unseen - visible(place)),
        }
    }

    fn summary(&self) -> Summary {
        let (hands, next_dealer) = (self.hand_views(None), self.table.next_dealer);
        Summary { hands, naturals: self.naturals(), contests: self.contests().collect(), next_dealer }
    }

    fn open(&self) -> Open {
        let cards = |seat| self.places_of(seat).flat_map(|place| self.hand(place).cards().to_vec()).collect();
        Open { hands: self.table.each_seat().map(cards).collect(), ..Open::default() }
            .with("stock", self.round.stock.to_vec())
    }

    fn narrate(event: &Event, names: &Names) -> Option<String> {
        story::narrate(event, names)
    }

    fn explain(summary: &Summary, names: &Names) -> Vec<String> {
        story::explain(summary, names)
    }

    fn witness(&mut self, _me: Seat, event: &Event) {
        match *event {
            Event::Dealt => {
                self.table.next_dealer = self.table.dealer;
                self.lay_out(Stock::stand_in(Self::PACK.len()));
            }
            Event::Hand { seat, hand, ref cards } | Event::Shown { seat, hand, ref cards, .. } => {
                let hand = self.hand_mut((seat, hand));
                *hand = hand.with_down([cards[0], cards[1]]);
                hand.shown = matches!(event, Event::Shown { .. });
            }
            Event::Split { seat } => self.split(seat),
            Event::Drew { seat, hand, card } => {
                self.round.stock.take();
                self.hand_mut((seat, hand)).push(card);
            }
            Event::Stood { seat, hand, twenty_one } => {
                self.stand(
                    (seat, hand),
                    if twenty_one { Standing::TwentyOne } else { Standing::Stood },
                    &mut Unheard,
                );
            }
            Event::Overdrew { seat, hand, .. } => self.hand_mut((seat, hand)).standing = Standing::Overdrawn,
        }
        self.round.turn = self.next_open().unwrap_or(self.round.turn);
    }

    fn redraw(&mut self, me: Seat, chance: &mut impl Rng) {
        self.imagine(me, chance);
    }
}

impl VingtUn {
    fn lay_out(&mut self, mut stock: Stock) {
        let mut hands = [[Hand::default(); 2]; 8];
        self.table
            .eldest_first()
            .for_each(|seat| hands[seat.index()][0] = Hand::new([stock.take(), stock.take()]));
        self.round = Round { turn: (self.table.eldest(), 0), hands, stock };
    }

    fn tell_hand(&self, place @ (seat, hand): Place, sink: &mut impl Sink<Event>) {
        sink.whisper(seat, || Event::Hand { seat, hand, cards: self.hand(place).cards().to_vec() });
    }

    fn pay_natural(&mut self, collector: Seat, sink: &mut impl Sink<Event>) {
        let naturals = self.naturals();
        naturals.iter().for_each(|seat| self.show((seat, 0), sink));
        for seat in self.table.eldest_first().filter(|&seat| !naturals.contains(seat)) {
            self.table.pay(seat, collector, self.table.stake * 2, NATURAL, sink);
        }
        self.table.next_dealer = collector;
        self.end_deal();
    }

    fn split(&mut self, seat: Seat) {
        let pair = *self.hand((seat, 0));
        self.round.hands[seat.index()] =
            [0, 1].map(|index| Hand::new([pair.cards()[index], self.round.stock.take()]));
    }

    fn draw(&mut self, place @ (seat, hand): Place, sink: &mut impl Sink<Event>) {
        let card = self.round.stock.take();
        self.hand_mut(place).push(card);
        sink.tell(|| Event::Drew { seat, hand, card });
        let total = self.hand(place).total();
        if total > VINGT_UN {
            self.hand_mut(place).standing = Standing::Overdrawn;
            self.show(place, sink);
            sink.tell(|| Event::Overdrew { seat, hand, total });
            if seat != self.table.dealer {
                self.table.pay(seat, self.table.dealer, self.table.stake, OVERDRAWN, sink);
            }
        }
    }

    fn stand(&mut self, place @ (seat, hand): Place, standing: Standing, sink: &mut impl Sink<Event>) {
        self.hand_mut(place).standing = standing;
        sink.tell(|| Event::Stood { seat, hand, twenty_one: standing == Standing::TwentyOne });
    }

    fn show(&mut self, place @ (seat, hand): Place, sink: &mut impl Sink<Event>) {
        if !std::mem::replace(&mut self.hand_mut(place).shown, true) {
            let shown = self.hand(place);
            let natural = shown.standing == Standing::Natural;
            sink.tell(|| Event::Shown {
                seat,
                hand,
                cards: shown.cards().to_vec(),
                total: shown.total(),
                natural,
            });
        }
    }

    /// Passes to the next hand that has a choice to make, or settles the deal.
    fn go_on(&mut self, sink: &mut impl Sink<Event>) {
        while let Some(place) = self.next_open() {
            if place.0 == self.table.dealer {
                if self.standing_players().next().is_none() {
                    break;
                }
                self.show(place, sink);
            }
            self.round.turn = place;
            if self.hand(place).total() < VINGT_UN {
                return;
            }
            self.stand(place, Standing::TwentyOne, sink);
        }
        self.settle(sink);
    }

    fn settle(&mut self, sink: &mut impl Sink<Event>) {
        let (played, dealer, stake) = (*self, self.table.dealer, self.table.stake);
        played.places().for_each(|place| self.show(place, sink));
        for Contest { seat, total, dealer_total, stakes, .. } in played.contests() {
            let reason = if total == dealer_total { TIE } else { Reason::STAKE };
            self.table.pay(dealer, seat, stake * stakes.signum(), reason, sink);
            self.table.pay(dealer, seat, stake * (stakes - stakes.signum()), DOUBLE, sink);
        }
        self.end_deal();
    }

    fn end_deal(&mut self) {
        let reserve = RESERVE * i64::from(self.table.seats - 1);
        self.table.end_deal(self.table.is_last_deal(self.options.deals, reserve));
    }

    fn contests(&self) -> impl Iterator<Item = Contest> {
        self.standing_players().flat_map(move |place @ (seat, hand)| {
            self.places_of(self.table.dealer).map(move |against| {
                let (total, dealer_total) = (self.hand(place).total(), self.hand(against).total());
                let stakes = stakes_won(total, dealer_total, self.options.ties_pay_dealer);
                Contest { seat, hand, total, dealer_hand: against.1, dealer_total, stakes }
            })
        })
    }

    fn standing_players(&self) -> impl Iterator<Item = Place> {
        self.places().filter(|&place| place.0 != self.table.dealer && self.hand(place).is_standing())
    }

    fn naturals(&self) -> Seats {
        self.table.each_seat().filter(|&seat| self.hand((seat, 0)).standing == Standing::Natural).collect()
    }

    fn next_open(&self) -> Option<Place> {
        self.places().find(|&place| self.hand(place).standing == Standing::Open)
    }

    fn hand_views(&self, viewer: Option<Seat>) -> Vec<Vec<HandView>> {
        let views =
            |seat| self.places_of(seat).map(|place| self.hand(place).view(viewer == Some(seat))).collect();
        self.table.each_seat().map(views).collect()
    }

    /// Every hand, in the order of play.
    fn places(&self) -> impl Iterator<Item = Place> {
        self.table.eldest_first().flat_map(|seat| self.places_of(seat))
    }

    fn places_of(&self, seat: Seat) -> impl Iterator<Item = Place> {
        (0..2).map(move |hand| (seat, hand)).filter(|&place| self.hand(place).exists())
    }

    #[inline]
    fn hand(&self, (seat, hand): Place) -> &Hand {
        &self.round.hands[seat.index()][usize::from(hand)]
    }

    fn hand_mut(&mut self, (seat, hand): Place) -> &mut Hand {
        &mut self.round.hands[seat.index()][usize::from(hand)]
    }
}
