//! Modern Casino: play out the hands that are held, and solve the last cards outright. `steady` expects
//! greedy play of everyone; advice and reviews expect `sharp`'s.

use mansfield_games::modern_casino::{Event, ModernCasino, Move, Sight};
use mansfield_games::{Card, Cards, Knowledge};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::cassino::endgame;
use crate::position::{Budget, Position, Turn, how_often};
use crate::reasons::cassino::{capturing, expectation, haul, trailing, with_best_play};
use crate::sharp::casino::{self, Deal, Family};
use crate::sharp::{Sketch, policy};
use crate::words::{card_name, card_names, listed};
use crate::{Level, Unit, search};

/// A crowded table has hundreds of moves, and only this many are weighed.
const WEIGHED: usize = 8;
/// `sharp` takes greedy play-outs for a second opinion.
const WORLDS_FOR_SHARP: usize = 300;

pub struct ModernCasinoPosition {
    knowledge: Knowledge<ModernCasino>,
    sight: Sight,
    /// The deal as it stands, with no hand but this seat's.
    now: Deal,
    /// Every move's worth, once nothing is hidden.
    solved: Option<Vec<(Move, f64)>>,
}

impl Position for ModernCasinoPosition {
    type Game = ModernCasino;
    type World = Deal;

    const UNIT: Unit = Unit::Points;
    const BUDGET: Budget = Budget::searched(600);
    const LEVELS: &'static [Level] = &Level::ALL;

    fn read(knowledge: Knowledge<ModernCasino>, events: &[&Event]) -> Self {
        Self {
            knowledge,
            sight: knowledge.sight(),
            now: casino::follow(knowledge, events).0,
            solved: solve(knowledge),
        }
    }

    fn mistake(&self) -> f64 {
        0.4
    }

    fn shortlist(&self, moves: &mut Vec<Move>) {
        if self.solved.is_none() && moves.len() > WEIGHED {
            let mut others: Vec<_> = casino::opinions::<ModernCasino>(&self.now, &moves[1..]).collect();
            others.sort_by(|one, other| other.1.total_cmp(&one.1));
            moves.splice(1.., others.iter().take(WEIGHED - 1).map(|&(action, _)| action));
        }
    }

    fn imagine(&self, chance: &mut SmallRng) -> Deal {
        let mut world = self.now;
        world.hands = casino::hands_in(&self.knowledge.sample(chance));
        world.shuffle_stock(chance);
        world
    }

    fn play_out(&self, world: &Deal, action: Move) -> f64 {
        let solved = self.solved.iter().flatten().find(|&&(solved, _)| solved == action);
        let played = || policy::play_out(ModernCasino::policy(), *world, ModernCasino::play_of(action));
        solved.map_or_else(|| played().lead(self.now.turn()).into(), |&(_, lead)| lead)
    }

    fn steady(turn: &Turn<ModernCasino>, effort_percent: usize, chance: &mut SmallRng) -> Option<Move> {
        let (position, moves) = turn.study::<Self>();
        if let Some(solved) = &position.solved {
            return endgame::best(solved);
        }
        let simulations = search::enough(Self::BUDGET.steady * effort_percent / 100, &moves)?;
        let (trifle, imagine) = (search::trifle(&position), || position.imagine(chance));
        search::race_by(&moves, simulations, trifle, imagine, play_greedily).first().map(|best| best.action)
    }

    fn sharp(turn: &Turn<ModernCasino>, effort_percent: usize, chance: &mut SmallRng) -> Option<Move> {
        let position = Self::read(turn.knowledge, &turn.events());
        if let Some(solved) = &position.solved {
            return endgame::best(solved);
        }
        casino::choose(turn, effort_percent, chance, |moves, chance| {
            search::worths_by(
                moves,
                WORLDS_FOR_SHARP * effort_percent / 100,
                || position.imagine(chance),
                play_greedily,
            )
        })
    }

    fn name(&self, action: Move) -> String {
        match action {
            Move::Trail { card } => format!("trail {}", card_name(card)),
            Move::Capture { card, take } => {
                format!("take {} with {}", self.table_names(take), card_name(card))
            }
            Move::Build { card, value, with } => {
                let (played, loose) = (card_name(card), with & self.sight.loose);
                let also =
                    if loose.is_empty() { String::new() } else { format!(", adding {}", card_names(loose)) };
                match self.sight.builds.among(with).next() {
                    None => format!("build {value} with {played} on {}", card_names(with)),
                    Some(build) if build.value != value => {
                        format!("raise the build of {} to {value} with {played}{also}", build.value)
                    }
                    Some(_) => format!("add {} to the build of {value}", card_names(loose.with(card))),
                }
            }
        }
    }

    fn reason(&self, action: Move, worth: f64) -> String {
        let Sight { hand, loose, builds, options, .. } = self.sight;
        let now = match action {
            Move::Trail { card } => trailing(card),
            Move::Capture { card, take } => {
                capturing(card, take, options.sweeps && take == loose | builds.cards())
            }
            Move::Build { card, value, with } => {
                let captor =
                    hand.without(card).in_rank(if value == Card::HIGH_ACE { Card::ACE } else { value });
                let captor = captor.first().unwrap_or(card);
                format!(
                    "you keep {} to take it, which would win {}",
                    card_name(captor),
                    haul(with.with(card).with(captor))
                )
            }
        };
        if self.solved.is_some() {
            return format!("{now}. {}", with_best_play(worth));
        }
        let lost = || how_often(self, |world| self.is_lost(*world, action));
        let risk = match action {
            Move::Trail { .. } => format!(", and is taken before your next turn {} of the time", lost()),
            Move::Capture { .. } => String::new(),
            Move::Build { .. } => {
                format!(". An opponent takes it or builds on it first {} of the time", lost())
            }
        };
        format!("{now}{risk}. {}", expectation(worth))
    }
}

impl ModernCasinoPosition {
    /// Whether, before this seat's next turn, anyone takes the card that it trails, or a rival plays to its build.
    fn is_lost(&self, mut world: Deal, action: Move) -> bool {
        let (seat, form) = (world.turn(), world.form);
        world.play(ModernCasino::play_of(action));
        while world.turn() != seat && !world.is_over() {
            let Some(play) = policy::favourite(ModernCasino::policy(), &world) else { break };
            let counts = match action {
                Move::Build { .. } => form.side_of(world.turn()) != form.side_of(seat),
                _ => play.is_capture(),
            };
            if counts && play.with.contains(action.card()) {
                return true;
            }
            world.play(play);
        }
        false
    }

    /// Builds go by their numbers, and loose cards by their names.
    fn table_names(&self, cards: Cards) -> String {
        let builds = self.sight.builds.among(cards).map(|build| format!("the build of {}", build.value));
        listed(&builds.chain((cards & self.sight.loose).iter().map(card_name)).collect::<Vec<_>>())
    }
}

fn play_greedily(world: &Deal, action: Move) -> f64 {
    world.play_out(ModernCasino::play_of(action), Deal::greediest).lead(world.turn()).into()
}

fn solve(knowledge: Knowledge<ModernCasino>) -> Option<Vec<(Move, f64)>> {
    let Sight { seats: 2, stock: 0, seat, .. } = knowledge.sight() else { return None };
    let world = knowledge.sample(&mut SmallRng::seed_from_u64(0));
    endgame::solve(&world, seat, &knowledge.legal(), ModernCasino::tallies)
}
