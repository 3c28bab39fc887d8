//! Cribbage: peg fifteens, pairs and runs in a race round the board.

mod about;
mod count;
mod play;
mod show;
mod story;
mod wire;

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use rand::Rng;

pub use count::Count;
pub use show::{combinations, show_items, show_points};
pub use wire::{Event, Item, Kind, Move, Options, Phase, Refused, Show, Sight, Summary, Variant, View};

use crate::game::table_accessors;
use crate::table::side_at_four;
use crate::trick::PlayedCard;
use crate::{
    About, Card, Cards, DailyTerms, Game, Names, Open, Seat, Seats, Sink, Table, Unheard, VariantTerms,
};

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
    hands: [Cards; 4],
    laid_away: [Cards; 4],
    /// With three players, the card that is dealt to the crib.
    dealt_to_crib: Cards,
    /// Hidden until all have discarded.
    starter: Card,
    played: [PlayedCard; 16],
    plays: u8,
    count: Count,
    go: Seats,
    /// What each seat has shown itself not to hold, by saying go.
    lacks: [Cards; 4],
    pegged: [u8; 4],
    back_pegs: [i16; 4],
    /// How many of the hands and the crib have been shown.
    shown: u8,
}

impl Variant {
    /// The points that make game for two players.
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
    const DAILY: Option<DailyTerms> = Some(about::DAILY);
    const VARIANTS: &'static [VariantTerms] = &[about::SIX_CARD];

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

    /// As the American Cribbage Congress has it.
    fn margins(seats: u8, options: Options) -> Option<crate::Margins> {
        Some(crate::Margins { skunk: (seats == 2 && options.variant == Variant::SixCard).then_some(31) })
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
        if self.variant == Variant::FiveCard && self.table.seats == 2 && self.table.deals == 0 {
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
        if self.discards() == 1 {
            return moves.extend(others.iter().map(|card| Move::Discard { cards: Cards::of(card) }));
        }
        for one in others {
            others = others.without(one);
            moves.extend(others.iter().map(|other| Move::Discard { cards: Cards::of(one).with(other) }));
        }
    }

    fn check(&self, seat: Seat, action: Move) -> Result<(), Refused> {
        let hand = self.hand(seat);
        match (self.round.phase, action) {
            (Phase::Discard, Move::Discard { cards }) => {
                let (count, wanted) = (cards.len(), self.discards());
                require!(
                    count == wanted,
                    if wanted == 1 { Refused::NotOne { count } } else { Refused::NotTwo { count } }
                );
                require!(hand.covers(cards), Refused::NotInHand { cards: cards - hand });
            }
            (Phase::Play, Move::Play { card }) => {
                require!(hand.contains(card), Refused::NotInHand { cards: Cards::of(card) });
                let total = self.round.count.total() + card.pips();
                require!(self.playable(seat).contains(card), Refused::PastThirtyOne { card, total });
            }
            (Phase::Discard, _) if self.discards() == 1 => {
                return Err(Refused::WrongPhase { wanted: "put a card in the crib" });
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
            self.table.pay_for_game(self.side(winner), self.target(), sink);
            self.end_deal(true);
        } else if self.round.shown > 0 {
            self.end_deal(false);
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let (round, seats) = (&self.round, usize::from(self.table.seats));
        View {
            variant: self.variant,
            target: self.target(),
            phase: round.phase,
            hand: viewer.map(|seat| self.hand(seat)).unwrap_or_default(),
            hand_sizes: round.hands.map(Cards::len)[..seats].to_vec(),
            laid_away: viewer.map(|seat| round.laid_away[seat.index()]).unwrap_or_default(),
            crib_size: self.crib().len(),
            starter: self.starter(),
            played: self.played().to_vec(),
            count_from: round.plays - round.count.cards().len() as u8,
            total: round.count.total(),
            go: round.go,
            back_pegs: round.back_pegs[..seats].to_vec(),
        }
    }

    #[inline]
    fn sight(&self, seat: Seat) -> Sight {
        let (hand, starter) = (self.hand(seat), self.starter());
        let seen: Cards = self.played().iter().map(|play| play.card).chain(starter).collect();
        let unseen = Cards::ALL - seen - hand - self.round.laid_away[seat.index()];
        Sight {
            variant: self.variant,
            seats: self.table.seats,
            target: self.target(),
            dealing: self.side(seat).contains(self.table.dealer),
            hand,
            starter,
            count: self.round.count,
            unseen,
        }
    }

    fn summary(&self) -> Summary {
        let (winner, seats) = (self.winner(), usize::from(self.table.seats));
        let winners = winner.map_or(Seats::NONE, |winner| self.side(winner));
        let lurched = self.table.lurched(winners, self.target());
        Summary {
            starter: self.round.starter,
            played: self.played().to_vec(),
            pegged: self.round.pegged[..seats].to_vec(),
            shows: (0..self.round.shown).map(|place| self.explain_show(place)).collect(),
            winner,
            lurch: !lurched.is_empty(),
            winners: (seats > 2).then_some(winners),
            lurched: (seats > 2).then_some(lurched),
        }
    }

    fn open(&self) -> Open {
        Open::of_hands(&self.round.hands[..self.table.seats.into()]).with("crib", self.crib().to_vec())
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
                self.lay_away(seat, self.hand(seat).iter().take(self.discards().into()).collect())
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
        let Sight { mut unseen, starter, .. } = self.sight(me);
        let (room, round) = (self.round.count.room(), &mut self.round);
        let mut others = ArrayVec::<Seat, 3>::from_iter(self.table.each_seat().filter(|&seat| seat != me));
        // A go denies the lowest ranks, so dealing first to those who lack most never meets a dead end.
        others.sort_by_key(|seat| Reverse(round.lacks[seat.index()].len()));
        // Another whose turn it is has not said go, so one card that it could play is kept for it.
        let mover = round.to_act.without(me).first().filter(|_| round.phase == Phase::Play);
        let mut kept = mover
            .map_or(Cards::NONE, |seat| ((unseen & room) - round.lacks[seat.index()]).draw_many(1, chance));
        for &seat in &others {
            let own = if mover == Some(seat) { std::mem::take(&mut kept) } else { Cards::NONE };
            let size = round.hands[seat.index()].len();
            let mut hand = (unseen - kept - round.lacks[seat.index()]).draw_many(size, chance);
            if !own.is_empty() && (hand & room).is_empty() {
                hand.draw(chance);
                hand |= own;
            }
            (round.hands[seat.index()], unseen) = (hand, unseen - hand);
        }
        for seat in others {
            round.laid_away[seat.index()] = unseen.draw_many(round.laid_away[seat.index()].len(), chance);
        }
        round.dealt_to_crib = unseen.draw_many(round.dealt_to_crib.len(), chance);
        round.starter = starter.or_else(|| unseen.draw(chance)).unwrap_or_default();
    }
}

impl Cribbage {
    /// For seats 0 and 1: the points made in this deal before the show.
    pub fn pegged(&self) -> [u8; 2] {
        [self.round.pegged[0], self.round.pegged[1]]
    }

    /// By seat: the points made in this deal before the show.
    pub fn pegged_by_seat(&self) -> [u8; 4] {
        self.round.pegged
    }

    /// The points that make game.
    #[inline]
    pub fn target(&self) -> i16 {
        if self.table.seats > 2 { Variant::SixCard.target() } else { self.variant.target() }
    }

    #[inline]
    fn discards(&self) -> u8 {
        if self.table.seats > 2 { 1 } else { 2 }
    }

    /// A seat, with its partner if it has one.
    #[inline]
    fn side(&self, seat: Seat) -> Seats {
        Seats::of(seat).with(if self.table.seats == 4 { Seat(seat.0 ^ 2) } else { seat })
    }

    fn lay_out(&mut self, pack: &[Card]) {
        let (size, seats) = (self.variant.cards_dealt(), self.table.seats);
        let (dealt_to_crib, rest) = pack[size * usize::from(seats)..].split_at(usize::from(seats == 3));
        self.round = Round {
            phase: Phase::Discard,
            to_act: Seats::all(seats),
            dealt_to_crib: dealt_to_crib.into(),
            starter: rest[0],
            back_pegs: std::array::from_fn(|seat| self.table.scores[seat]),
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
        self.round.laid_away.iter().fold(self.round.dealt_to_crib, |crib, &cards| crib | cards)
    }

    fn starter(&self) -> Option<Card> {
        self.round.laid_away[..self.table.seats.into()]
            .iter()
            .all(|cards| !cards.is_empty())
            .then_some(self.round.starter)
    }

    #[inline]
    fn winner(&self) -> Option<Seat> {
        let target = self.target();
        // Every side has one of the first three seats.
        self.table.scores[..3].iter().position(|&score| score == target).map(|seat| Seat(seat as u8))
    }
}
