//! Cassino: plan the rest of the hand against likely replies, and solve the last cards outright.

pub mod endgame;
pub mod reach;
mod reading;
mod sketch;

use mansfield_games::cassino::{Cassino, Event, Move, Sight};
use mansfield_games::{Card, Cards, Game, Knowledge};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::position::{Budget, Position, Turn, how_often};
use crate::reasons::cassino::{capturing, expectation, trailing, with_best_play};
use crate::words::{card_name, card_names};
use crate::{Level, Unit, search, sharp};
use reach::Reach;
use reading::Reading;
use sketch::{Sketch, gain};

const HAND: u8 = 4;
/// How many of one card's captures are weighed.
const CAPTURES_A_CARD: usize = 3;
/// `sharp` takes these plans for a second opinion.
const WORLDS_FOR_SHARP: usize = 200;

pub struct CassinoPosition {
    sight: Sight,
    /// The deal as it stands, with no cards but this seat's.
    sketch: Sketch,
    reading: Reading,
    hand_sizes: Vec<u8>,
    /// Every move's worth, once nothing is hidden.
    solved: Option<Vec<(Move, f64)>>,
}

impl Position for CassinoPosition {
    type Game = Cassino;
    type World = Sketch;

    const UNIT: Unit = Unit::Points;
    const BUDGET: Budget = Budget::searched(800);
    const LEVELS: &'static [Level] = &Level::ALL;

    fn read(knowledge: Knowledge<Cassino>, events: &[&Event]) -> Self {
        let (sight, seat) = (knowledge.sight(), knowledge.seat());
        let world = knowledge.sample(&mut SmallRng::seed_from_u64(0));
        let reading = Reading::of(events, seat, sight.unseen);
        let side_of = |seat| usize::from(Cassino::side_of(sight.seats, seat));
        let mut sketch = Sketch {
            seats: sight.seats.into(),
            sides: if sight.seats == 3 { 3 } else { 2 },
            turn: seat.index(),
            table: sight.table,
            piles: sight.piles,
            sweeps: world.tallies().map(|tally| tally.sweeps),
            last_capturer: reading.last_capturer.map(side_of),
            ..Sketch::default()
        };
        sketch.hands[seat.index()] = sight.hand;
        let hand_sizes = world.table().each_seat().map(|seat| world.sight(seat).hand.len()).collect();
        let all_known = sight.seats == 2 && sight.stock == 0;
        let solved =
            all_known.then(|| endgame::solve(&world, seat, &knowledge.legal(), Cassino::tallies)).flatten();
        Self { sight, sketch, reading, hand_sizes, solved }
    }

    fn mistake(&self) -> f64 {
        0.4
    }

    fn shortlist(&self, moves: &mut Vec<Move>) {
        if self.solved.is_some() {
            return;
        }
        let gain = |&action: &Move| gain(parts(action).0, parts(action).1, self.sight.table);
        moves[1..].sort_by_key(|action| -gain(action));
        let mut captors = Vec::new();
        moves.retain(|&action| {
            let Move::Capture { card, .. } = action else { return true };
            captors.push(card);
            captors.iter().filter(|&&captor| captor == card).count() <= CAPTURES_A_CARD
        });
    }

    fn imagine(&self, chance: &mut SmallRng) -> Sketch {
        let (mut world, mut unseen) = (self.sketch, self.sight.unseen);
        let in_turn = (0..world.seats).map(|place| (self.sketch.turn + place) % self.sketch.seats);
        for seat in in_turn.clone().skip(1) {
            world.hands[seat] = self.reading.draw_hand(seat, self.hand_sizes[seat], &mut unseen, chance);
        }
        // The stock goes to the seats in the order that they run out.
        let mut waiting: arrayvec::ArrayVec<usize, 4> = in_turn.collect();
        waiting.sort_by_key(|&seat| self.hand_sizes[seat]);
        for seat in waiting {
            world.next_hands[seat] = unseen.draw_many(HAND, chance);
        }
        world
    }

    fn play_out(&self, world: &Sketch, action: Move) -> f64 {
        let solved = self.solved.iter().flatten().find(|&&(solved, _)| solved == action);
        solved.map_or_else(|| self.plan(*world, parts(action), self.sight.hand), |&(_, lead)| lead)
    }

    fn sharp(turn: &Turn<Cassino>, effort_percent: usize, chance: &mut SmallRng) -> Option<Move> {
        let position = Self::read(turn.knowledge, &turn.events());
        if let Some(solved) = &position.solved {
            return endgame::best(solved);
        }
        sharp::casino::choose(turn, effort_percent, chance, |moves, chance| {
            search::worths(&position, moves, WORLDS_FOR_SHARP * effort_percent / 100, chance)
        })
    }

    fn name(&self, action: Move) -> String {
        match action {
            Move::Trail { card } => format!("trail {}", card_name(card)),
            Move::Capture { card, take } => format!("take {} with {}", card_names(take), card_name(card)),
        }
    }

    fn reason(&self, action: Move, worth: f64) -> String {
        let (card, take) = parts(action);
        let now =
            if take.is_empty() { trailing(card) } else { capturing(card, take, take == self.sight.table) };
        if self.solved.is_some() {
            return format!("{now}. {}", with_best_play(worth));
        }
        let risk = take.is_empty().then(|| {
            let taken = how_often(self, |world| {
                let mut world = *world;
                world.play(card, take);
                self.await_turn(&mut world);
                !world.table.contains(card)
            });
            format!(", and is taken before your next turn {taken} of the time")
        });
        format!("{now}{}. {}", risk.unwrap_or_default(), expectation(worth))
    }
}

impl CassinoPosition {
    /// The lead after this play and the best order of the rest of `hand`, against greedy replies.
    fn plan(&self, mut world: Sketch, (card, take): (Card, Cards), hand: Cards) -> f64 {
        world.play(card, take);
        self.await_turn(&mut world);
        let hand = hand.without(card);
        let reach = Reach::of(world.table);
        let leads = hand.iter().map(|card| self.plan(world, (card, reach.capture(card)), hand));
        leads.reduce(f64::max).unwrap_or_else(|| {
            world.play_greedily();
            world.lead(self.sight.side.into())
        })
    }

    fn await_turn(&self, world: &mut Sketch) {
        while world.turn != self.sketch.turn && !world.is_over() {
            world.play_greedily();
        }
    }
}

/// The card played and what it takes, which for a trail is nothing.
fn parts(action: Move) -> (Card, Cards) {
    match action {
        Move::Trail { card } => (card, Cards::NONE),
        Move::Capture { card, take } => (card, take),
    }
}
