//! Quadrille: bid to name trumps, then take six tricks alone or with a secret friend.

mod about;
mod auction;
mod order;
mod play;
mod reckoning;
mod story;
mod wire;

use rand::Rng;

pub use order::{BASTO, SPADILLE, Trumps};
pub use reckoning::Reckoning;
pub use wire::{Bid, Contract, Event, Move, Options, Outcome, Phase, Refused, Sight, Summary, View};

use crate::game::table_accessors;
use crate::trick::{Ranking, Tricks};
use crate::{About, Card, Cards, Fish, Game, Names, Open, Seat, Seats, Sink, Suit, Table, Unheard};
use auction::Auction;

#[derive(Clone, Copy)]
pub struct Quadrille {
    table: Table,
    deals: u32,
    round: Round,
}

#[derive(Clone, Copy, Default)]
struct Round {
    phase: Phase,
    /// Who speaks in the auction; after it, the ombre.
    speaker: Seat,
    auction: Auction,
    forced: bool,
    trumps: Option<Trumps>,
    call: Option<Card>,
    /// Who has the called card, once everyone knows.
    known_friend: Option<Seat>,
    /// A seat that shared the first six tricks with the ombre and was not made known, so is no friend.
    stranger: Option<Seat>,
    vole_tried: bool,
    tricks: Tricks,
    /// The pool that the deal is played for; set as it ends.
    pool: Fish,
}

impl Game for Quadrille {
    const ABOUT: &'static About = &about::ABOUT;
    const PACK: Cards = order::PACK;

    type Options = Options;
    type Move = Move;
    type Refused = Refused;
    type Event = Event;
    type View = View;
    type Summary = Summary;
    type Sight = Sight;

    table_accessors!();

    fn buy_in(_seats: u8, _options: Options) -> i64 {
        100
    }

    fn new(table: Table, options: Options) -> Self {
        Self { table, deals: options.deals, round: Round::default() }
    }

    fn deal(&mut self, pack: &[Card], sink: &mut impl Sink<Event>) {
        self.table.begin_deal();
        self.table.collect_antes(sink);
        self.lay_out(pack);
        for seat in self.table.eldest_first() {
            sink.whisper(seat, || Event::Hand { seat, cards: self.hand(seat) });
        }
    }

    #[inline]
    fn to_act(&self) -> Seats {
        let speaking = matches!(self.round.phase, Phase::Auction | Phase::Naming);
        self.table.awaiting(if speaking { self.round.speaker } else { self.round.tricks.turn() })
    }

    #[inline]
    fn legal(&self, seat: Seat, moves: &mut Vec<Move>) {
        match self.round.phase {
            Phase::Play => moves.extend(self.playable(seat).iter().map(|card| Move::Play { card })),
            Phase::Auction => {
                let contracts = [Contract::AskLeave, Contract::SansPrendre, Contract::Vole].into_iter();
                let allowed = contracts
                    .filter(|&contract| self.round.auction.allows(seat, contract, self.table.eldest()));
                moves.push(Move::Pass);
                moves.extend(allowed.map(|contract| Move::Bid { contract }));
            }
            Phase::Naming if self.contract() == Contract::AskLeave => {
                for trumps in Suit::ALL {
                    moves.extend(
                        self.callable(trumps).iter().map(|card| Move::Name { trumps, call: Some(card) }),
                    );
                }
            }
            Phase::Naming => moves.extend(Suit::ALL.map(|trumps| Move::Name { trumps, call: None })),
            Phase::Choice => moves.extend([Move::Stop, Move::Vole]),
            Phase::Over => {}
        }
    }

    fn check(&self, seat: Seat, action: Move) -> Result<(), Refused> {
        match (self.round.phase, action) {
            (Phase::Auction, Move::Pass) | (Phase::Choice, Move::Stop | Move::Vole) => {}
            (Phase::Auction, Move::Bid { contract }) => {
                require!(self.round.auction.allows(seat, contract, self.table.eldest()), Refused::BidTooLow);
            }
            (Phase::Naming, Move::Name { call: None, .. }) => {
                require!(self.contract() != Contract::AskLeave, Refused::CallNeeded);
            }
            (Phase::Naming, Move::Name { trumps, call: Some(card) }) => {
                require!(self.contract() == Contract::AskLeave, Refused::NoCall);
                require!(self.callable(trumps).contains(card), Refused::BadCall { card });
            }
            (Phase::Play, Move::Play { card }) => {
                require!(self.hand(seat).contains(card), Refused::NotInHand { card });
                let led = self.round.tricks.current.led().unwrap_or(card);
                let suit = if self.trumps().trumps().contains(led) { "trumps" } else { led.suit().name() };
                require!(self.playable(seat).contains(card), Refused::MustFollow { suit });
            }
            (Phase::Auction, _) => return Err(Refused::WrongPhase { wanted: "bid or pass" }),
            (Phase::Naming, _) => return Err(Refused::WrongPhase { wanted: "name trumps" }),
            (Phase::Choice, _) => return Err(Refused::WrongPhase { wanted: "stop, or try for the vole" }),
            (Phase::Play | Phase::Over, _) => return Err(Refused::WrongPhase { wanted: "play a card" }),
        }
        Ok(())
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: Move, sink: &mut impl Sink<Event>) {
        match action {
            Move::Play { card } => {
                if let Some(winner) = self.play_card(seat, card, sink) {
                    self.after_trick(winner, sink);
                }
            }
            Move::Bid { contract } => {
                self.round.auction.bid = Some(Bid { seat, contract });
                sink.tell(|| Event::Bid { seat, contract });
                self.call_next_bidder(seat, sink);
            }
            Move::Pass => {
                self.round.auction.passed.insert(seat);
                sink.tell(|| Event::Passed { seat });
                self.call_next_bidder(seat, sink);
            }
            Move::Name { trumps, call } => {
                (self.round.phase, self.round.trumps, self.round.call) =
                    (Phase::Play, Some(Trumps(trumps)), call);
                if call.is_some_and(|card| card.rank() == Card::QUEEN) {
                    self.round.tricks.expose(seat, Trumps(trumps).plain(Card::KING));
                }
                sink.tell(|| Event::Named { seat, trumps, call });
            }
            Move::Vole => {
                (self.round.phase, self.round.vole_tried) = (Phase::Play, true);
                sink.tell(|| Event::VoleTried { seat });
            }
            Move::Stop => {
                sink.tell(|| Event::Stopped { seat });
                self.end_deal(sink);
            }
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let round = &self.round;
        View {
            tricks: round.tricks.view(viewer),
            deals: self.deals,
            phase: round.phase,
            bid: round.auction.bid,
            passed: round.auction.passed,
            ombre: round.auction.bid.filter(|_| round.phase != Phase::Auction).map(|bid| bid.seat),
            forced: round.forced,
            trumps: round.trumps.map(|trumps| trumps.0),
            trump_order: round.trumps.map(Trumps::in_order).unwrap_or_default(),
            call: round.call,
            friend: self.friend_known_to(viewer),
            friend_known: round.known_friend.is_some(),
            vole_tried: round.vole_tried,
        }
    }

    #[inline]
    fn sight(&self, seat: Seat) -> Sight {
        let Round { phase, call, auction: Auction { bid, .. }, .. } = self.round;
        let (tricks, friend) = (self.round.tricks.sight(seat, Self::PACK), self.friend_known_to(Some(seat)));
        Sight { tricks, phase, bid, trumps: self.trumps(), call, friend }
    }

    fn summary(&self) -> Summary {
        let (reckoning, round) = (self.reckoning(), &self.round);
        let Reckoning { ombre, friend, contract, forced, side_tricks, vole_tried, .. } = reckoning;
        Summary {
            ombre,
            friend,
            contract,
            forced,
            trumps: self.trumps().0,
            call: round.call,
            last_trick: round.tricks.last_trick(),
            tricks: round.tricks.won.to_vec(),
            side_tricks,
            vole_tried,
            outcome: reckoning.outcome(),
            matadors: self.paid_matadors(),
            rate: reckoning.rate(),
            pool: round.pool,
            beast: reckoning.beast(round.pool, self.table.stake),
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
        let sink = &mut Unheard;
        match *event {
            Event::Hand { cards, .. } => {
                self.lay_out(&Self::PACK.to_vec());
                self.round.tricks.hands[me.index()] = cards;
            }
            Event::Bid { seat, contract } => self.apply(seat, Move::Bid { contract }, sink),
            // A fourth pass would look for spadille among the stand-ins; `Ombre` says who has it.
            Event::Passed { seat } if self.round.auction.passed.len() == 3 => {
                self.round.auction.passed.insert(seat)
            }
            Event::Passed { seat } => self.apply(seat, Move::Pass, sink),
            Event::Ombre { seat, forced: true, .. } => self.force(seat, sink),
            Event::Named { seat, trumps, call } => self.apply(seat, Move::Name { trumps, call }, sink),
            Event::Played { seat, card } => {
                self.round.tricks.hands[seat.index()].prove(card);
                self.play_card(seat, card, sink);
            }
            Event::FriendKnown { seat } => self.make_known(seat, sink),
            Event::FirstSix { .. } => self.round.phase = Phase::Choice,
            Event::VoleTried { seat } => self.apply(seat, Move::Vole, sink),
            Event::Ombre { .. } | Event::TrickWon { .. } | Event::Stopped { .. } => {}
        }
    }

    fn redraw(&mut self, me: Seat, chance: &mut impl Rng) {
        let mut tricks = self.round.tricks;
        if let (Some(stranger), Some(call)) = (self.round.stranger, self.round.call) {
            tricks.deny(stranger, Cards::of(call));
        }
        tricks.redraw(me, Self::PACK, chance);
        self.round.tricks.hands = tricks.hands;
    }
}

impl Quadrille {
    fn lay_out(&mut self, pack: &[Card]) {
        let tricks = Tricks::deal(&self.table, pack);
        self.round =
            Round { phase: Phase::Auction, speaker: self.table.eldest(), tricks, ..Round::default() };
    }

    fn call_next_bidder(&mut self, after: Seat, sink: &mut impl Sink<Event>) {
        match (self.round.auction.next_bidder(after), self.round.auction.bid) {
            (Some(bidder), _) => self.round.speaker = bidder,
            (None, Some(bid)) => self.appoint(bid, sink),
            (None, None) => self.force(self.dealt_to(SPADILLE), sink),
        }
    }

    fn force(&mut self, seat: Seat, sink: &mut impl Sink<Event>) {
        self.round.forced = true;
        self.round.tricks.expose(seat, Cards::of(SPADILLE));
        self.appoint(Bid { seat, contract: Contract::AskLeave }, sink);
    }

    fn appoint(&mut self, bid: Bid, sink: &mut impl Sink<Event>) {
        (self.round.phase, self.round.speaker, self.round.auction.bid) = (Phase::Naming, bid.seat, Some(bid));
        sink.tell(|| Event::Ombre { seat: bid.seat, contract: bid.contract, forced: self.round.forced });
    }

    fn callable(&self, trumps: Suit) -> Cards {
        let kings = Trumps(trumps).plain(Card::KING);
        if self.hand(self.ombre()).covers(kings) { kings | Trumps(trumps).plain(Card::QUEEN) } else { kings }
    }

    #[inline]
    fn hand(&self, seat: Seat) -> Cards {
        self.round.tricks.hands[seat.index()]
    }

    fn dealt_to(&self, card: Card) -> Seat {
        self.table.each_seat().find(|&seat| self.round.tricks.dealt(seat).contains(card)).unwrap_or_default()
    }

    fn ombre(&self) -> Seat {
        self.round.speaker
    }

    fn contract(&self) -> Contract {
        self.round.auction.bid.map(|bid| bid.contract).unwrap_or_default()
    }

    #[inline]
    fn trumps(&self) -> Trumps {
        self.round.trumps.unwrap_or_default()
    }

    #[inline]
    fn friend_known_to(&self, viewer: Option<Seat>) -> Option<Seat> {
        let holds_call = |&seat: &Seat| self.round.call.is_some_and(|card| self.hand(seat).contains(card));
        self.round.known_friend.or(viewer.filter(holds_call))
    }
}
