//! Quadrille: play for fish, in worlds where the hands suit the bidding.

use mansfield_games::quadrille::{Contract, Event, Move, Outcome, Quadrille, Sight, Trumps};
use mansfield_games::{Cards, Game, Knowledge, Seat, Suit};
use rand::RngExt;
use rand::rngs::SmallRng;

use super::tricks;
use crate::position::{Budget, Position, on_average, roll_out};
use crate::thumb::quadrille::{TO_ASK_LEAVE, TO_PLAY_ALONE, promise};
use crate::words::{card_name, percent, prospect};
use crate::{Unit, reasons};

/// How many worlds are drawn in search of a likely one, before one of them is kept by lot.
const TRIES: usize = 12;
/// How loosely players keep to the usual bids, in tenths of a trick.
const LATITUDE: f64 = 4.0;
/// How likely an ombre is to name any suit but its best, or to call its own card.
const ECCENTRIC: f64 = 0.1;

pub struct QuadrillePosition {
    knowledge: Knowledge<Quadrille>,
    sight: Sight,
    /// By seat.
    clues: [Clues; 4],
}

/// What a seat has let slip about the hand that it was dealt.
#[derive(Clone, Copy, Default)]
struct Clues {
    played: Cards,
    bid: Option<Contract>,
    /// It passed when it could have asked leave.
    weak: bool,
    named: bool,
}

impl Position for QuadrillePosition {
    type Game = Quadrille;
    type World = Quadrille;

    const UNIT: Unit = Unit::Fish;
    const BUDGET: Budget = Budget::searched(800);

    fn read(knowledge: Knowledge<Quadrille>, events: &[&Event]) -> Self {
        let mut clues = [Clues::default(); 4];
        for event in events {
            match **event {
                Event::Bid { seat, contract } => clues[seat.index()].bid = Some(contract),
                Event::Passed { seat } => clues[seat.index()].weak = clues.iter().all(|of| of.bid.is_none()),
                Event::Named { seat, .. } => clues[seat.index()].named = true,
                Event::Played { seat, card } => clues[seat.index()].played |= Cards::of(card),
                _ => {}
            }
        }
        Self { knowledge, sight: knowledge.sight(), clues }
    }

    fn mistake(&self) -> f64 {
        0.3 * self.knowledge.table().stake.0 as f64
    }

    fn shortlist(&self, moves: &mut Vec<Move>) {
        // The called card makes its holder known, so it is like no other.
        let card_of = |action| match action {
            Move::Play { card } if Some(card) != self.sight.call => Some(card),
            _ => None,
        };
        tricks::shortlist(moves, &self.sight.tricks, self.sight.trumps, card_of);
    }

    fn imagine(&self, chance: &mut SmallRng) -> Quadrille {
        let (mut total, mut kept) = (0.0, None);
        for _ in 0..TRIES {
            let world = self.knowledge.sample(chance);
            let others = self.knowledge.seat().round(4).skip(1);
            let likelihood: f64 = others.map(|seat| self.likelihood(&world, seat)).product();
            if chance.random::<f64>() < likelihood {
                return world;
            }
            total += likelihood;
            if chance.random::<f64>() * total < likelihood {
                kept = Some(world);
            }
        }
        kept.unwrap_or_else(|| self.knowledge.sample(chance))
    }

    fn play_out(&self, world: &Quadrille, action: Move) -> f64 {
        let seat = self.knowledge.seat();
        // A pool that is carried over is a quarter each player's.
        let wealth =
            |game: &Quadrille| game.table().net[seat.index()].0 as f64 + game.table().pot.0 as f64 / 4.0;
        wealth(&roll_out(*world, seat, action)) - wealth(world)
    }

    fn is_slip(&self, action: Move) -> bool {
        matches!(action, Move::Play { .. } | Move::Pass)
    }

    fn name(&self, action: Move) -> String {
        match action {
            Move::Bid { contract: Contract::AskLeave } => "ask leave".into(),
            Move::Bid { contract: Contract::SansPrendre } => "bid sans prendre".into(),
            Move::Bid { contract: Contract::Vole } => "bid the vole".into(),
            Move::Pass => "pass".into(),
            Move::Name { trumps, call: None } => format!("name {trumps}"),
            Move::Name { trumps, call: Some(card) } => format!("name {trumps} and call {}", card_name(card)),
            Move::Play { card } => format!("play {}", card_name(card)),
            Move::Stop => "stop at six tricks".into(),
            Move::Vole => "try for the vole".into(),
        }
    }

    /// Its figure is what the deal's score will show, and not the worth, which counts a share of the pool.
    fn reason(&self, action: Move, _: f64) -> String {
        let (seat, table) = (self.knowledge.seat(), self.knowledge.table());
        let before_ante = table.net[seat.index()] + table.stake;
        let [wins, won] = on_average(self, |world| {
            let end = roll_out(*world, seat, action);
            let summary = end.summary();
            let attacking = summary.ombre == seat || summary.friend == Some(seat);
            let won = end.table().net[seat.index()] - before_ante;
            [f64::from(attacking == (summary.outcome == Outcome::Won)), won.0 as f64]
        });
        format!(
            "{}. Your side wins {} of the time, and over the whole deal {}",
            reasons::quadrille::reason(&self.sight, &self.knowledge.legal(), action),
            percent(wins),
            prospect(Self::UNIT, won),
        )
    }
}

impl QuadrillePosition {
    /// The chance that a seat would have spoken as it did, with its hand in this world.
    fn likelihood(&self, world: &Quadrille, seat: Seat) -> f64 {
        let Clues { played, bid, weak, named } = self.clues[seat.index()];
        if bid.is_none() && !weak && !named {
            return 1.0;
        }
        let hand = world.sight(seat).tricks.hand | played;
        let best = Suit::ALL.map(|suit| promise(hand, Trumps(suit))).into_iter().max().unwrap_or(0);
        let reaches = |needed: u32| 1.0 / (1.0 + ((f64::from(needed) - f64::from(best)) / LATITUDE).exp());
        let spoke = match bid {
            Some(Contract::AskLeave) => reaches(TO_ASK_LEAVE),
            Some(_) => reaches(TO_PLAY_ALONE),
            None if weak => 1.0 - reaches(TO_ASK_LEAVE),
            None => 1.0,
        };
        let eccentric = promise(hand, self.sight.trumps) < best
            || self.sight.call.is_some_and(|card| hand.contains(card));
        spoke * if named && eccentric { ECCENTRIC } else { 1.0 }
    }
}
