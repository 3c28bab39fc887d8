//! Cribbage: peg fifteens, pairs and runs in a race round the board.

mod about;
mod count;
mod play;
mod show;
mod story;
mod wire;

use rand::Rng;

pub use count::Count;
pub use show::{combinations, show_items, show_points};
pub use wire::{Event, Item, Kind, Move, Options, Phase, Refused, Show, Sight, Summary, Variant, View};

use crate::game::table_accessors;
use crate::trick::PlayedCard;
use crate::{About, Card, Cards, Game, Names, Open, Seat, Seats, Sink, Table, Unheard};

#[derive(Clone, Copy)]
pub struct Cribbage {
    table: Table,
    variant: Variant,
    round: Round,
}

#[derive(Clone, Copy, Default)]
struct Round {
    phase: Phase,
    to_act: Seats,
    /// The cards not yet played.
    hands: [Cards; 2],
    laid_away: [Cards; 2],
    /// Hidden until both have discarded.
    starter: Card,
    played: [PlayedCard; 8],
    plays: u8,
    count: Count,
    go: Seats,
    /// What each seat has shown itself not to hold, by saying go.
    lacks: [Cards; 2],
    pegged: [u8; 2],
    back_pegs: [i16; 2],
    /// How many of the two hands and the crib have been shown.
    shown: u8,
}

impl Variant {
    /// The points that make game.
    pub const fn target(self) -> i16 {
        match self {
            Self::FiveCard => 61,
            Self::SixCard => 121,
        }
    }

    const fn cards_dealt(self) -> usize {
        match self {
            Self::FiveCard => 5,
            Self::SixCard => 6,
        }
    }
}

impl Game for Cribbage {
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

    fn new(table: Table, options: Options) -> Self {
        Self { table, variant: options.variant, round: Round::default() }
    }

    fn deal(&mut self, pack: &[Card], sink: &mut impl Sink<Event>) {
        self.table.begin_deal();
        self.lay_out(pack);
        for seat in self.table.eldest_first() {
            sink.whisper(seat, || Event::Hand { seat, cards: self.hand(seat) });
        }
        if self.variant == Variant::FiveCard && self.table.deals == 0 {
            self.peg(
                self.table.eldest(),
                Item { kind: Kind::ThreeForLast, points: 3, cards: Cards::NONE },
                sink,
            );
        }
    }

    #[inline]
    fn to_act(&self) -> Seats {
        self.round.to_act
    }

    #[inline]
    fn legal(&self, seat: Seat, moves: &mut Vec<Move>) {
        if self.round.phase == Phase::Play {
            return moves.extend(self.playable(seat).iter().map(|card| Move::Play { card }));
        }
        let mut others = self.hand(seat);
        for one in others {
            others = others.without(one);
            moves.extend(others.iter().map(|other| Move::Discard { cards: Cards::of(one).with(other) }));
        }
    }

    fn check(&self, seat: Seat, action: Move) -> Result<(), Refused> {
        let hand = self.hand(seat);
        match (self.round.phase, action) {
            (Phase::Discard, Move::Discard { cards }) => {
                require!(cards.len() == 2, Refused::NotTwo { count: cards.len() });
                require!(hand.covers(cards), Refused::NotInHand { cards: cards - hand });
            }
            (Phase::Play, Move::Play { card }) => {
                require!(hand.contains(card), Refused::NotInHand { cards: Cards::of(card) });
                let total = self.round.count.total() + card.pips();
                require!(self.playable(seat).contains(card), Refused::PastThirtyOne { card, total });
            }
            (Phase::Discard, _) => return Err(Refused::WrongPhase { wanted: "put two cards in the crib" }),
            _ => return Err(Refused::WrongPhase { wanted: "play a card" }),
        }
        Ok(())
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: Move, sink: &mut impl Sink<Event>) {
        match action {
            Move::Discard { cards } => {
                self.lay_away(seat, cards);
                sink.tell(|| Event::Discarded { seat });
                sink.whisper(seat, || Event::LaidAway { seat, cards });
                if self.round.to_act.is_empty() {
                    self.turn_starter(sink);
                }
            }
            Move::Play { card } => self.play(seat, card, sink),
        }
        if let Some(winner) = self.winner() {
            self.table.pay_for_game(Seats::of(winner), self.variant.target(), sink);
            self.end_deal(true);
        } else if self.round.shown > 0 {
            self.end_deal(false);
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let round = &self.round;
        View {
            variant: self.variant,
            target: self.variant.target(),
            phase: round.phase,
            hand: viewer.map(|seat| self.hand(seat)).unwrap_or_default(),
            hand_sizes: round.hands.map(Cards::len).to_vec(),
            laid_away: viewer.map(|seat| round.laid_away[seat.index()]).unwrap_or_default(),
            crib_size: self.crib().len(),
            starter: self.starter(),
            played: self.played().to_vec(),
            count_from: round.plays - round.count.cards().len() as u8,
            total: round.count.total(),
            go: round.go,
            back_pegs: round.back_pegs.to_vec(),
        }
    }

    #[inline]
    fn sight(&self, seat: Seat) -> Sight {
        let (hand, starter) = (self.hand(seat), self.starter());
        let seen: Cards = self.played().iter().map(|play| play.card).chain(starter).collect();
        let unseen = Cards::ALL - seen - hand - self.round.laid_away[seat.index()];
        Sight {
            variant: self.variant,
            dealing: seat == self.table.dealer,
            hand,
            starter,
            count: self.round.count,
            unseen,
        }
    }

    fn summary(&self) -> Summary {
        let winner = self.winner();
        Summary {
            starter: self.round.starter,
            played: self.played().to_vec(),
            pegged: self.round.pegged.to_vec(),
            shows: (0..self.round.shown).map(|place| self.explain_show(place)).collect(),
            winner,
            lurch: !self.table.lurched(winner.into_iter().collect(), self.variant.target()).is_empty(),
        }
    }

    fn open(&self) -> Open {
        Open::of_hands(&self.round.hands).with("crib", self.crib().to_vec())
    }

    fn narrate(event: &Event, names: &Names) -> Option<String> {
        story::narrate(event, names)
    }

    fn explain(summary: &Summary, names: &Names) -> Vec<String> {
        story::explain(summary, names)
    }

    fn witness(&mut self, me: Seat, event: &Event) {
        match *event {
            Event::Hand { cards, .. } => {
                self.lay_out(&(Cards::ALL - cards).to_vec());
                self.round.hands[me.index()] = cards;
            }
            Event::Discarded { seat } if seat != me => {
                self.lay_away(seat, self.hand(seat).iter().take(2).collect())
            }
            Event::LaidAway { cards, .. } => self.lay_away(me, cards),
            Event::Starter { card } => {
                self.round.starter = card;
                self.begin_count(self.table.eldest());
            }
            Event::Played { seat, card, .. } => {
                self.round.hands[seat.index()].prove(card);
                self.lay(seat, card);
            }
            Event::Go { seat } => self.say_go(seat),
            Event::NewCount { seat } => self.begin_count(seat),
            Event::Pegged { seat, item, .. } => self.peg(seat, item, &mut Unheard),
            Event::Discarded { .. } | Event::Counted { .. } => {}
        }
    }

    fn redraw(&mut self, me: Seat, chance: &mut impl Rng) {
        let (Sight { mut unseen, starter, .. }, rival) = (self.sight(me), other(me).index());
        let round = &mut self.round;
        let mut possible = unseen - round.lacks[rival];
        let mut hand = possible.draw_many(round.hands[rival].len(), chance);
        // A rival whose turn it is has not said go, so holds a card that can be played.
        if round.to_act.contains(other(me)) && (hand & round.count.room()).is_empty() {
            hand.draw(chance);
            hand |= (possible & round.count.room()).draw_many(1, chance);
        }
        (round.hands[rival], unseen) = (hand, unseen - hand);
        round.laid_away[rival] = unseen.draw_many(round.laid_away[rival].len(), chance);
        round.starter = starter.or_else(|| unseen.draw(chance)).unwrap_or_default();
    }
}

impl Cribbage {
    /// By seat: the points made in this deal before the show.
    pub fn pegged(&self) -> [u8; 2] {
        self.round.pegged
    }

    fn lay_out(&mut self, pack: &[Card]) {
        let size = self.variant.cards_dealt();
        let back_pegs = [self.table.scores[0], self.table.scores[1]];
        self.round = Round {
            phase: Phase::Discard,
            to_act: Seats::all(2),
            starter: pack[2 * size],
            back_pegs,
            ..Round::default()
        };
        for (seat, block) in self.table.eldest_first().zip(pack.chunks(size)) {
            self.round.hands[seat.index()] = block.into();
        }
    }

    fn lay_away(&mut self, seat: Seat, cards: Cards) {
        self.round.hands[seat.index()] -= cards;
        self.round.laid_away[seat.index()] = cards;
        self.round.to_act = self.round.to_act.without(seat);
    }

    fn end_deal(&mut self, match_over: bool) {
        (self.round.phase, self.round.to_act) = (Phase::Over, Seats::NONE);
        self.table.end_deal(match_over);
    }

    #[inline]
    fn hand(&self, seat: Seat) -> Cards {
        self.round.hands[seat.index()]
    }

    #[inline]
    fn playable(&self, seat: Seat) -> Cards {
        self.hand(seat) & self.round.count.room()
    }

    fn played(&self) -> &[PlayedCard] {
        &self.round.played[..self.round.plays.into()]
    }

    fn crib(&self) -> Cards {
        self.round.laid_away[0] | self.round.laid_away[1]
    }

    fn starter(&self) -> Option<Card> {
        self.round.laid_away.iter().all(|cards| !cards.is_empty()).then_some(self.round.starter)
    }

    #[inline]
    fn winner(&self) -> Option<Seat> {
        [Seat(0), Seat(1)].into_iter().find(|seat| self.table.scores[seat.index()] == self.variant.target())
    }
}

#[inline]
const fn other(seat: Seat) -> Seat {
    Seat(seat.0 ^ 1)
}
