//! Speculation: the highest trump takes the pot, and every new best trump is for sale.

mod about;
mod auction;
mod story;
mod wire;

use rand::Rng;

pub use wire::{Event, Move, Options, Phase, Price, Range, Refused, Sight, Stack, Summary, Variant, View};

use crate::game::table_accessors;
use crate::{About, Card, Cards, Fish, Game, Names, Open, Party, Reason, Seat, Seats, Sink, Table, Unheard};
use auction::Auction;

const MOST_SEATS: usize = 9;
const STACK: usize = 3;
const CARD_SALE: Reason = Reason("card_sale");
const POT: Reason = Reason("pot");

#[derive(Clone, Copy)]
pub struct Speculation {
    table: Table,
    options: Options,
    round: Round,
}

#[derive(Clone, Copy, Default)]
struct Round {
    phase: Phase,
    turn: Seat,
    stacks: [[Card; STACK]; MOST_SEATS],
    turned: [u8; MOST_SEATS],
    turn_up: Card,
    /// Every card that is face up.
    showing: Cards,
    best_trump: Card,
    holder: Seat,
    bought: bool,
    /// Where turning goes on from, once the best trump is sold or kept.
    next_turner: Seat,
    /// An offer has been made since a card was last turned.
    offered: bool,
    auction: Auction,
}

impl Game for Speculation {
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
        i64::from(options.deals) + 3 * i64::from(seats)
    }

    fn new(table: Table, options: Options) -> Self {
        Self { table, options, round: Round::default() }
    }

    fn deal(&mut self, pack: &[Card], sink: &mut impl Sink<Event>) {
        self.table.begin_deal();
        self.table.collect_antes(sink);
        self.round = Round::default();
        for (seat, stack) in self.table.eldest_first().zip(pack.as_chunks().0) {
            self.round.stacks[seat.index()] = *stack;
        }
        self.turn_up(pack[STACK * usize::from(self.table.seats)], sink);
    }

    #[inline]
    fn to_act(&self) -> Seats {
        self.table.awaiting(self.round.turn)
    }

    fn legal(&self, seat: Seat, moves: &mut Vec<Move>) {
        let least = self.range(seat).map(|range| range.min);
        match self.round.phase {
            Phase::Auction => {
                moves.push(Move::Pass);
                moves.extend(least.map(|amount| Move::Bid { amount }));
            }
            Phase::Sale => moves.extend([Move::Keep, Move::Sell]),
            Phase::Turning => {
                moves.push(Move::Turn);
                moves.extend(least.map(|amount| Move::Offer { amount }));
            }
            Phase::Over => {}
        }
    }

    fn check(&self, seat: Seat, action: Move) -> Result<(), Refused> {
        let amount = match (self.round.phase, action) {
            (Phase::Auction, Move::Pass)
            | (Phase::Sale, Move::Sell | Move::Keep)
            | (Phase::Turning, Move::Turn) => {
                return Ok(());
            }
            (Phase::Auction, Move::Bid { amount }) => {
                require!(self.round.auction.bids_left(seat) > 0, Refused::NoBidsLeft);
                amount
            }
            (Phase::Turning, Move::Offer { amount }) => {
                require!(self.options.variant == Variant::Austen, Refused::NoOffers);
                require!(!self.round.offered, Refused::OfferMade);
                amount
            }
            (Phase::Auction, _) => return Err(Refused::WrongPhase { wanted: "bid or pass" }),
            (Phase::Sale, _) => return Err(Refused::WrongPhase { wanted: "sell or keep" }),
            _ => return Err(Refused::WrongPhase { wanted: "turn a card" }),
        };
        let (least, most) = (self.round.auction.least_bid(), self.limit(seat));
        require!(amount >= least, Refused::TooLow { least });
        require!(amount <= most, Refused::TooHigh { most });
        Ok(())
    }

    fn apply(&mut self, seat: Seat, action: Move, sink: &mut impl Sink<Event>) {
        match action {
            Move::Bid { amount } => {
                self.round.auction.bid(seat, amount);
                sink.tell(|| Event::Bid { seat, amount });
                self.call_next_bidder(seat, sink);
            }
            Move::Pass => {
                self.round.auction.passed.insert(seat);
                sink.tell(|| Event::Passed { seat });
                self.call_next_bidder(seat, sink);
            }
            Move::Offer { amount } => {
                self.round.auction.price = Some(Price { seat, amount });
                (self.round.offered, self.round.next_turner) = (true, seat);
                sink.tell(|| Event::Offered { seat, amount });
                (self.round.phase, self.round.turn) = (Phase::Sale, self.round.holder);
            }
            Move::Sell => self.sell(sink),
            Move::Keep => self.keep(sink),
            Move::Turn => self.turn_card(seat, sink),
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let round = &self.round;
        let stack = |seat: Seat| {
            let turned = round.stacks[seat.index()][..round.turned[seat.index()].into()].to_vec();
            Stack { face_down: self.face_down(seat), turned }
        };
        let looker = viewer.filter(|_| self.have_looked());
        View {
            variant: self.options.variant,
            deals: self.options.deals,
            phase: round.phase,
            turn_up: round.turn_up,
            trumps: round.turn_up.suit(),
            best_trump: round.best_trump,
            holder: round.holder,
            holder_skipped: self.holder_is_skipped(),
            stacks: self.table.each_seat().map(stack).collect(),
            hand: looker.map(|seat| round.stacks[seat.index()].to_vec()).unwrap_or_default(),
            price: round.auction.price,
            passed: round.auction.passed,
            bids_left: self.table.each_seat().map(|seat| round.auction.bids_left(seat)).collect(),
            amount: viewer.and_then(|seat| self.range(seat)),
        }
    }

    fn sight(&self, seat: Seat) -> Sight {
        let round = &self.round;
        let hand = if self.have_looked() { round.stacks[seat.index()][..].into() } else { Cards::NONE };
        let mut face_down = [0; MOST_SEATS];
        self.table.each_seat().for_each(|seat| face_down[seat.index()] = self.face_down(seat));
        Sight {
            seat,
            variant: self.options.variant,
            phase: round.phase,
            best_trump: round.best_trump,
            holder: round.holder,
            pot: self.table.pot,
            price: round.auction.price,
            amount: self.range(seat),
            bids_left: round.auction.bids_left(seat),
            hand,
            unseen: Cards::ALL - round.showing - hand,
            face_down,
        }
    }

    fn summary(&self) -> Summary {
        let Round { turn_up, holder: winner, best_trump: card, .. } = self.round;
        Summary {
            turn_up,
            stacks: self.stacks(),
            winner,
            card,
            pot: self.table.stake * self.table.seats.into(),
        }
    }

    fn open(&self) -> Open {
        let face_down =
            |seat: Seat| self.round.stacks[seat.index()][self.round.turned[seat.index()].into()..].to_vec();
        Open { hands: self.table.each_seat().map(face_down).collect(), ..Open::default() }
    }

    fn narrate(event: &Event, names: &Names) -> Option<String> {
        story::narrate(event, names)
    }

    fn witness(&mut self, me: Seat, event: &Event) {
        let (seat, action) = match *event {
            Event::TurnUp { card, .. } => return self.turn_up(card, &mut Unheard),
            Event::Looked { ref cards, .. } => return self.round.stacks[me.index()].copy_from_slice(cards),
            Event::Bid { seat, amount } => (seat, Move::Bid { amount }),
            Event::Passed { seat } => (seat, Move::Pass),
            Event::Offered { seat, amount } => (seat, Move::Offer { amount }),
            Event::Sold { seat, .. } => (seat, Move::Sell),
            Event::Kept { seat, refused: Some(_), .. } => (seat, Move::Keep),
            Event::Turned { seat, card, .. } => {
                self.round.stacks[seat.index()][usize::from(self.round.turned[seat.index()])] = card;
                (seat, Move::Turn)
            }
            Event::Kept { .. } | Event::AuctionOpened { .. } | Event::Shown { .. } => return,
        };
        self.apply(seat, action, &mut Unheard);
    }

    fn redraw(&mut self, me: Seat, chance: &mut impl Rng) {
        let Sight { mut unseen, hand, .. } = self.sight(me);
        for seat in self.table.each_seat().filter(|&seat| seat != me || hand.is_empty()) {
            for card in &mut self.round.stacks[seat.index()][self.round.turned[seat.index()].into()..] {
                *card = unseen.draw(chance).unwrap_or_default();
            }
        }
    }
}

impl Speculation {
    fn turn_up(&mut self, card: Card, sink: &mut impl Sink<Event>) {
        let dealer = self.table.dealer;
        self.round =
            Round { turn_up: card, showing: Cards::of(card), next_turner: self.table.eldest(), ..self.round };
        (self.round.best_trump, self.round.holder) = (card, dealer);
        sink.tell(|| Event::TurnUp { seat: dealer, card });
        if self.have_looked() {
            for seat in self.table.eldest_first() {
                sink.whisper(seat, || Event::Looked {
                    seat,
                    cards: self.round.stacks[seat.index()].to_vec(),
                });
            }
        }
        if self.is_decided() { self.show(sink) } else { self.open_auction(sink) }
    }

    fn turn_card(&mut self, seat: Seat, sink: &mut impl Sink<Event>) {
        let card = self.round.stacks[seat.index()][usize::from(self.round.turned[seat.index()])];
        self.round.turned[seat.index()] += 1;
        self.round.showing |= Cards::of(card);
        (self.round.offered, self.round.next_turner) = (false, self.table.after(seat));
        let best = self.claim(seat, card);
        sink.tell(|| Event::Turned { seat, card, best });
        if best && !self.is_decided() { self.open_auction(sink) } else { self.go_on(sink) }
    }

    /// Makes a seat the holder if its card beats the best trump.
    fn claim(&mut self, seat: Seat, card: Card) -> bool {
        let best = self.round.best_trump;
        let beats = card.suit() == best.suit() && card.high_rank() > best.high_rank();
        if beats {
            (self.round.best_trump, self.round.holder, self.round.bought) = (card, seat, false);
        }
        beats
    }

    fn open_auction(&mut self, sink: &mut impl Sink<Event>) {
        let Round { holder, best_trump: card, .. } = self.round;
        (self.round.phase, self.round.turn) = (Phase::Auction, self.table.after(holder));
        sink.tell(|| Event::AuctionOpened { holder, card });
    }

    fn call_next_bidder(&mut self, after: Seat, sink: &mut impl Sink<Event>) {
        match self.round.auction.next_bidder(after, self.round.holder, self.table.seats) {
            Some(bidder) => self.round.turn = bidder,
            None if self.round.auction.price.is_none() => self.keep(sink),
            None => (self.round.phase, self.round.turn) = (Phase::Sale, self.round.holder),
        }
    }

    fn sell(&mut self, sink: &mut impl Sink<Event>) {
        if let Some(Price { seat: buyer, amount }) = self.round.auction.price {
            let Round { holder: seat, best_trump: card, .. } = self.round;
            sink.tell(|| Event::Sold { seat, buyer, card, amount });
            self.table.pay(buyer, seat, amount, CARD_SALE, sink);
            (self.round.holder, self.round.bought) = (buyer, true);
        }
        self.go_on(sink);
    }

    fn keep(&mut self, sink: &mut impl Sink<Event>) {
        let Round { holder: seat, best_trump: card, auction, .. } = self.round;
        sink.tell(|| Event::Kept { seat, card, refused: auction.price.map(|price| price.amount) });
        self.go_on(sink);
    }

    /// Passes to the next seat that turns, unless there is nothing left to turn for.
    fn go_on(&mut self, sink: &mut impl Sink<Event>) {
        self.round.auction = Auction::default();
        let skipped = self.holder_is_skipped().then_some(self.round.holder);
        let turns = |&seat: &Seat| self.face_down(seat) > 0 && Some(seat) != skipped;
        match self.round.next_turner.round(self.table.seats).find(turns) {
            Some(seat) if !self.have_looked() && !self.is_decided() => {
                (self.round.phase, self.round.turn) = (Phase::Turning, seat);
            }
            _ => self.show(sink),
        }
    }

    fn show(&mut self, sink: &mut impl Sink<Event>) {
        for seat in self.table.each_seat() {
            for card in self.round.stacks[seat.index()] {
                self.claim(seat, card);
            }
            self.round.turned[seat.index()] = STACK as u8;
        }
        self.round.phase = Phase::Over;
        let Round { holder: winner, best_trump: card, .. } = self.round;
        sink.tell(|| Event::Shown { stacks: self.stacks(), winner, card });
        self.table.pay(Party::Pot, winner, self.table.pot, POT, sink);
        self.table.end_deal(self.table.is_last_deal(self.options.deals, 0));
    }

    /// Whether nobody could still beat the holder.
    fn is_decided(&self) -> bool {
        self.round.best_trump.rank() == Card::ACE
            || self.table.each_seat().all(|seat| seat == self.round.holder || self.face_down(seat) == 0)
    }

    fn have_looked(&self) -> bool {
        self.options.variant == Variant::Standard && self.round.turn_up.is_court()
    }

    fn holder_is_skipped(&self) -> bool {
        self.round.bought || self.options.variant == Variant::Austen
    }

    fn face_down(&self, seat: Seat) -> u8 {
        STACK as u8 - self.round.turned[seat.index()]
    }

    /// What a seat holds, less its antes for the deals not yet begun.
    fn limit(&self, seat: Seat) -> Fish {
        self.table.holding(seat) - self.table.stake * (self.options.deals - self.table.deals - 1).into()
    }

    /// What a seat may bid or offer now.
    fn range(&self, seat: Seat) -> Option<Range> {
        let may_name = match self.round.phase {
            Phase::Auction => self.round.auction.bids_left(seat) > 0,
            Phase::Turning => self.options.variant == Variant::Austen && !self.round.offered,
            Phase::Sale | Phase::Over => false,
        };
        let range = (may_name && seat == self.round.turn)
            .then(|| Range { min: self.round.auction.least_bid(), max: self.limit(seat) });
        range.filter(|range| range.min <= range.max)
    }

    fn stacks(&self) -> Vec<Vec<Card>> {
        self.table.each_seat().map(|seat| self.round.stacks[seat.index()].to_vec()).collect()
    }
}
