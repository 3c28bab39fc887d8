//! Modern Casino: Cassino with building, in which every side scores what it takes.

mod about;
mod build;
mod judging;
mod listing;
mod story;
mod wire;

use rand::Rng;

pub use build::{Builds, Values};
pub use judging::makes;
pub use wire::{Build, Event, Move, Options, Play, Refused, SideResult, Sight, Summary, Variant, View};

use crate::cassino::round::Round;
use crate::cassino::{self, Tally};
use crate::game::table_accessors;
use crate::stock::Stock;
use crate::table::side_at_four;
use crate::{About, Card, Cards, DailyTerms, Game, Names, Open, Seat, Seats, Sink, Table, Unheard};

#[derive(Clone, Copy)]
pub struct ModernCasino {
    table: Table,
    options: Options,
    /// Its layout includes the cards in builds.
    round: Round,
    builds: Builds,
    /// By seat: the ranks that its builds have shown it to hold, as cards whose suits mean nothing.
    promised: [Cards; 4],
}

impl Game for ModernCasino {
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
        let (round, builds) = (Round::empty(&table), Builds::default());
        Self { table, options, round, builds, promised: [Cards::NONE; 4] }
    }

    /// No build or promise outlasts a deal, since a seat that has played its last card owns none.
    fn deal(&mut self, pack: &[Card], sink: &mut impl Sink<Event>) {
        self.table.begin_deal();
        self.round = Round::deal(&self.table, pack, sink);
    }

    #[inline]
    fn to_act(&self) -> Seats {
        self.table.awaiting(self.round.turn)
    }

    #[inline]
    fn legal(&self, seat: Seat, moves: &mut Vec<Move>) {
        self.sight(seat).list(moves);
    }

    fn check(&self, seat: Seat, action: Move) -> Result<(), Refused> {
        self.sight(seat).check(action)
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: Move, sink: &mut impl Sink<Event>) {
        match action {
            Move::Trail { card } => self.round.play(seat, cassino::Move::Trail { card }, sink),
            Move::Capture { card, take } => {
                self.builds.remove(take);
                self.round.play(seat, cassino::Move::Capture { card, take }, sink);
            }
            Move::Build { card, value, with } => {
                let build = Build::new(with.with(card), value, seat);
                let was = self.builds.place(build);
                sink.tell(|| Event::Built { seat, card, with, build, was });
                self.round.leave(seat, card, sink);
            }
        }
        let promised = &mut self.promised[seat.index()];
        // Two promised aces are a spade and a heart, and one is a spade.
        *promised -= promised.in_rank(action.card().rank()).iter().last().into_iter().collect();
        *promised |= self.builds.owned(seat, Cards::NONE).answers();
        if self.round.is_played_out() {
            self.end_deal(sink);
        }
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let (round, Options { variant, sweeps, target }) = (&self.round, self.options);
        let chooser = viewer.filter(|&seat| self.to_act().contains(seat));
        View {
            variant,
            sweeps,
            target,
            hand: viewer.map(|seat| round.hands[seat.index()]).unwrap_or_default(),
            hand_sizes: round.hand_sizes(),
            table: round.in_order(self.loose()),
            builds: self.builds.to_vec(),
            stock: round.stock.len(),
            piles: round.face_down_piles(),
            last_play: self.last_play(),
            last_capturer: round.last_capturer,
            last_cards: round.last_cards,
            legal_cut: chooser.is_some_and(|seat| !self.sight(seat).list(&mut Vec::new())),
        }
    }

    #[inline]
    fn sight(&self, seat: Seat) -> Sight {
        Sight {
            options: self.options,
            seats: self.table.seats,
            seat,
            side: side_at_four(self.table.seats, seat),
            hand: self.round.hands[seat.index()],
            loose: self.loose(),
            builds: self.builds,
            piles: self.round.piles,
            unseen: self.round.unseen_by(seat),
            stock: self.round.stock.len(),
        }
    }

    fn summary(&self) -> Summary {
        let (tallies, winners) = (self.tallies(), self.winners());
        Summary {
            sides: self
                .round
                .sides()
                .map(|(side, seats)| SideResult { seats, tally: tallies[side] })
                .collect(),
            last_play: self.last_play(),
            leftovers: self.round.leftovers,
            last_capturer: self.round.last_capturer,
            winners,
            lurched: self.table.lurched(winners, self.options.target.into()),
        }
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
        match (event, event.as_move()) {
            (_, Some((seat, action))) => {
                self.round.hands[seat.index()].prove(action.card());
                self.apply(seat, action, &mut Unheard);
            }
            (&Event::Hand { cards, .. }, _) => self.round.hands[me.index()] = cards,
            (&Event::TableLaid { cards }, _) => self.round.imagine(&self.table, me, cards),
            _ => {}
        }
    }

    fn redraw(&mut self, me: Seat, chance: &mut impl Rng) {
        let others = self.table.each_seat().filter(|&seat| seat != me);
        let (mut unseen, mut kept) = (self.round.unseen_by(me), [Cards::NONE; 4]);
        for seat in others.clone() {
            for promise in self.promised[seat.index()] {
                kept[seat.index()] |= unseen.in_rank(promise.rank()).draw_many(1, chance);
                unseen -= kept[seat.index()];
            }
        }
        let mut stock = Stock::shuffled(unseen, chance);
        for seat in others {
            let (hand, kept) = (&mut self.round.hands[seat.index()], kept[seat.index()]);
            *hand = kept | stock.take_many(hand.len() - kept.len());
        }
        self.round.stock = stock;
    }
}

impl ModernCasino {
    /// Each side's round points, were the deal to end with the piles as they are.
    pub fn tallies(&self) -> [Tally; 3] {
        self.round.tallies(self.options.sweeps)
    }

    /// The ranks that a seat's builds have shown it to hold, as cards whose suits mean nothing.
    pub fn promised(&self, seat: Seat) -> Cards {
        self.promised[seat.index()]
    }

    #[inline]
    fn loose(&self) -> Cards {
        self.round.layout - self.builds.cards()
    }

    fn last_play(&self) -> Option<Play> {
        self.round.last_play.map(|cassino::Play { seat, card, take, sweep }| {
            let built = self.builds.among(Cards::of(card)).next().map(|build| build.value);
            Play { seat, card, take, sweep, built }
        })
    }

    fn end_deal(&mut self, sink: &mut impl Sink<Event>) {
        self.round.clear_table(sink);
        let tallies = self.tallies();
        for seat in self.table.each_seat() {
            self.table.scores[seat.index()] += i16::from(tallies[self.round.side(seat)].points);
        }
        let winners = self.winners();
        self.table.pay_for_game(winners, self.options.target.into(), sink);
        self.table.end_deal(!winners.is_empty());
    }

    /// The side that has reached the target, and leads every other.
    fn winners(&self) -> Seats {
        // Side n always includes seat n.
        let scores = &self.table.scores;
        let leads =
            |side: usize| self.round.sides().all(|(other, _)| other == side || scores[other] < scores[side]);
        let won =
            self.round.sides().find(|&(side, _)| scores[side] >= self.options.target.into() && leads(side));
        won.map_or(Seats::NONE, |(_, seats)| seats)
    }
}

impl Move {
    /// The card that is played from the hand.
    #[inline]
    pub const fn card(self) -> Card {
        let (Self::Trail { card } | Self::Capture { card, .. } | Self::Build { card, .. }) = self;
        card
    }
}

impl Event {
    /// The move that this tells of, and who made it.
    pub const fn as_move(&self) -> Option<(Seat, Move)> {
        match *self {
            Self::Trailed { seat, card } => Some((seat, Move::Trail { card })),
            Self::Captured { seat, card, take, .. } => Some((seat, Move::Capture { card, take })),
            Self::Built { seat, card, with, build, .. } => {
                Some((seat, Move::Build { card, value: build.value, with }))
            }
            _ => None,
        }
    }
}

impl From<cassino::Event> for Event {
    fn from(event: cassino::Event) -> Self {
        match event {
            cassino::Event::Dealt { seat, count, last_cards } => Self::Dealt { seat, count, last_cards },
            cassino::Event::Hand { seat, cards } => Self::Hand { seat, cards },
            cassino::Event::TableLaid { cards } => Self::TableLaid { cards },
            cassino::Event::Trailed { seat, card } => Self::Trailed { seat, card },
            cassino::Event::Captured { seat, card, take, sweep } => {
                Self::Captured { seat, card, take, sweep }
            }
            cassino::Event::TableCleared { seat, cards } => Self::TableCleared { seat, cards },
        }
    }
}
