//! The arena: one contestant against a field of another, on duplicate packs with the seats rotated.

mod contestant;
mod entrant;
mod interval;

use std::time::Duration;

use mansfield_games::{RecordedMove, Refusal, Rules, Seat, Seats, Status, Terms};
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

pub use contestant::{Contestant, UnknownContestant};
pub use entrant::{Entrant, Played};
pub use interval::Interval;

/// A contest, played a set at a time. In a set the challenger takes each side in turn, against the
/// same packs, so that the luck of the cards largely cancels.
pub struct Arena {
    rules: &'static dyn Rules,
    terms: Terms,
    challenger: Box<dyn Entrant>,
    field: Box<dyn Entrant>,
    chance: SmallRng,
    /// By set: the challenger's mean over its matches.
    fish: Vec<f64>,
    wins: Vec<f64>,
    moves: u32,
    thought: Duration,
    longest_thought: Duration,
}

/// How the challenger has done.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Report {
    pub matches: usize,
    /// For each of its seats.
    pub fish_a_match: Interval,
    /// The side with most fish wins a match, and sides that tie share it.
    pub share_of_wins: Interval,
    /// The share that an equal would have.
    pub even_share: f64,
    pub mean_thought_ms: f64,
    pub longest_thought_ms: f64,
}

impl Arena {
    pub fn new(
        rules: &'static dyn Rules,
        terms: Terms,
        challenger: Contestant,
        field: Contestant,
        seed: u64,
    ) -> Self {
        Self::between(rules, terms, Box::new(challenger), Box::new(field), seed)
    }

    pub fn between(
        rules: &'static dyn Rules,
        terms: Terms,
        challenger: Box<dyn Entrant>,
        field: Box<dyn Entrant>,
        seed: u64,
    ) -> Self {
        Self {
            rules,
            terms,
            challenger,
            field,
            chance: SmallRng::seed_from_u64(seed),
            fish: Vec::new(),
            wins: Vec::new(),
            moves: 0,
            thought: Duration::ZERO,
            longest_thought: Duration::ZERO,
        }
    }

    /// The matches in a set.
    pub fn sides(&self) -> u8 {
        (0..self.terms.seats).map(|seat| self.side_of(Seat(seat)) + 1).max().unwrap_or(1)
    }

    /// `clock` times the challenger's moves, and affects nothing else.
    pub fn play_set(&mut self, clock: impl Fn() -> Duration) -> Result<(), Refusal> {
        self.play_set_keeping(clock, |_| Ok(()))
    }

    /// The same, showing `keep` each match as it ends or is broken off.
    pub fn play_set_keeping<Error: From<Refusal>>(
        &mut self,
        clock: impl Fn() -> Duration,
        mut keep: impl FnMut(&Played) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (packs, choices, sides) = (self.chance.random(), self.chance.random(), self.sides());
        let (mut fish, mut wins) = (0.0, 0.0);
        for side in 0..sides {
            let seats = (0..self.terms.seats).map(Seat).filter(|&seat| self.side_of(seat) == side).collect();
            let mut played =
                Played { seats, dealer: Seat(0), packs: Vec::new(), moves: Vec::new(), net: None };
            let net = self.play_match(&mut played, packs, choices, &clock);
            self.challenger.rise();
            self.field.rise();
            played.net = net.clone().ok();
            keep(&played)?;
            let net = net?;
            // Side n always includes seat n, and partners win alike.
            let (own, by_side) = (net[usize::from(side)], &net[..sides.into()]);
            fish += own as f64;
            if by_side.iter().all(|&other| other <= own) {
                wins += 1.0 / by_side.iter().filter(|&&other| other == own).count() as f64;
            }
        }
        self.fish.push(fish / f64::from(sides));
        self.wins.push(wins / f64::from(sides));
        Ok(())
    }

    /// `None` until two sets have been played, the fewest that give an interval.
    pub fn report(&self) -> Option<Report> {
        Some(Report {
            matches: self.fish.len() * usize::from(self.sides()),
            fish_a_match: Interval::of_mean(&self.fish)?,
            share_of_wins: Interval::of_share(&self.wins)?,
            even_share: 1.0 / f64::from(self.sides()),
            mean_thought_ms: 1e3 * self.thought.as_secs_f64() / f64::from(self.moves.max(1)),
            longest_thought_ms: 1e3 * self.longest_thought.as_secs_f64(),
        })
    }

    fn play_match(
        &mut self,
        played: &mut Played,
        packs_seed: u64,
        choices_seed: u64,
        clock: impl Fn() -> Duration,
    ) -> Result<Vec<i64>, Refusal> {
        let (mut packs, mut choices) =
            (SmallRng::seed_from_u64(packs_seed), SmallRng::seed_from_u64(choices_seed));
        let mut game = self.rules.start(&self.terms, played.dealer)?;
        self.challenger.sit_down(played.seats)?;
        self.field.sit_down(Seats::all(self.terms.seats).less(played.seats))?;
        while game.status() != Status::Finished {
            game.begin_step();
            if let Some(seat) = game.to_act().first() {
                let json = if played.seats.contains(seat) {
                    let began = clock();
                    let json = self.challenger.play(&mut *game, seat, choices.random())?;
                    let thought = clock().saturating_sub(began);
                    self.moves += 1;
                    self.thought += thought;
                    self.longest_thought = self.longest_thought.max(thought);
                    json
                } else {
                    self.field.play(&mut *game, seat, choices.random())?
                };
                played.moves.push(RecordedMove { seat, json });
            } else {
                let mut pack = self.rules.sorted_pack();
                pack.shuffle(&mut packs);
                game.deal(&pack)?;
                played.packs.push(pack);
            }
            self.challenger.watch(&*game);
            self.field.watch(&*game);
        }
        Ok(game.net().iter().map(|fish| fish.0).collect())
    }

    fn side_of(&self, seat: Seat) -> u8 {
        self.rules.side_of(self.terms.seats, seat)
    }
}
