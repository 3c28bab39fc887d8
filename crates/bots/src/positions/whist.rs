//! Whist: play for the most tricks, with every seat following the rule of thumb afterwards.

use mansfield_games::whist::{Event, Move, Sight, Whist, partner};
use mansfield_games::{Game, Knowledge, Seats};
use rand::rngs::SmallRng;

use super::tricks;
use crate::position::{Budget, Position, Turn, how_often, roll_out, roll_out_until};
use crate::reasons::tricks::Hand;
use crate::words::{card_name, figure};
use crate::{Level, Unit, sharp};

const TRICKS: u8 = 13;

pub struct WhistPosition {
    knowledge: Knowledge<Whist>,
    sight: Sight,
}

impl Position for WhistPosition {
    type Game = Whist;
    type World = Whist;

    const UNIT: Unit = Unit::Tricks;
    const BUDGET: Budget = Budget::searched(800);
    const LEVELS: &'static [Level] = &Level::ALL;

    fn read(knowledge: Knowledge<Whist>, _: &[&Event]) -> Self {
        Self { knowledge, sight: knowledge.sight() }
    }

    fn mistake(&self) -> f64 {
        0.25
    }

    fn shortlist(&self, moves: &mut Vec<Move>) {
        if moves.contains(&Move::Call) {
            // A call may win the game, and costs no turn.
            return *moves = vec![Move::Call];
        }
        let card_of = |action| if let Move::Play { card } = action { Some(card) } else { None };
        tricks::shortlist(moves, &self.sight.tricks, self.sight.trumps, card_of);
    }

    fn imagine(&self, chance: &mut SmallRng) -> Whist {
        self.knowledge.sample(chance)
    }

    fn play_out(&self, world: &Whist, action: Move) -> f64 {
        let (seat, end) = (self.knowledge.seat(), roll_out(*world, self.knowledge.seat(), action));
        let [ours, theirs] = [seat.index() % 2, 1 - seat.index() % 2].map(|side| end.results()[side]);
        match ours.tricks + theirs.tricks {
            TRICKS => ours.tricks.into(),
            // A call ended the deal, which is as good for its side as every trick.
            _ if ours.honour_points > 0 => TRICKS.into(),
            _ => 0.0,
        }
    }

    fn sharp(turn: &Turn<Whist>, effort_percent: usize, chance: &mut SmallRng) -> Option<Move> {
        sharp::whist::choose(turn, &turn.study::<Self>().1, effort_percent, chance)
    }

    fn name(&self, action: Move) -> String {
        match action {
            Move::Play { card } if self.sight.tricks.trick.led().is_none() => {
                format!("lead {}", card_name(card))
            }
            Move::Play { card } => format!("play {}", card_name(card)),
            Move::Call => "call".into(),
        }
    }

    fn reason(&self, action: Move, worth: f64) -> String {
        let seat = self.knowledge.seat();
        let Move::Play { card } = action else {
            let honours = self.sight.trumps.honours();
            let held = |world: &Whist, seat| (world.sight(seat).tricks.hand & honours).len();
            let wins = how_often(self, |world| held(world, seat) + held(world, partner(seat)) > 2);
            return format!("your side holds a third honour {wins} of the time, which wins the game at once");
        };
        let ours = |won: [u8; 4]| won[seat.index()] + won[partner(seat).index()];
        let (before, won) = (self.sight.tricks.won, |world: &Whist| world.sight(seat).tricks.won);
        let takes = how_often(self, |world| {
            ours(won(&roll_out_until(*world, seat, action, |world| won(world) != before))) > ours(before)
        });
        let card_of = |action| if let Move::Play { card } = action { Some(card) } else { None };
        let playable = self.knowledge.legal().into_iter().filter_map(card_of).collect();
        let hand = Hand {
            sight: &self.sight.tricks,
            ranking: self.sight.trumps,
            playable,
            allies: Seats::of(partner(seat)),
        };
        format!(
            "{}. Your side takes this trick {takes} of the time, and can expect {} of the 13",
            hand.reason(card),
            figure(worth)
        )
    }
}
