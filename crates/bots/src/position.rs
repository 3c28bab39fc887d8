//! What the search, the adviser and the review need to know of a game.

use mansfield_games::{Game, Knowledge, Refusal, Seat, Seen, Told, Unheard};
use rand::rngs::SmallRng;

use crate::{Purse, RuleOfThumb, Unit};

pub type Move<P> = <<P as Position>::Game as Game>::Move;

/// The most play-outs that one decision may take.
pub struct Budget {
    pub steady: usize,
    pub sharp: usize,
}

/// One seat's decision, read from nothing but what that seat has seen.
pub trait Position: Sized {
    type Game: RuleOfThumb;
    /// One way that the hidden cards might lie.
    type World;

    const UNIT: Unit;
    const BUDGET: Budget;

    fn read(knowledge: Knowledge<Self::Game>, events: &[&<Self::Game as Game>::Event]) -> Self;

    /// The least loss that is worth telling a player of.
    fn mistake(&self) -> f64;

    /// Narrows the legal moves to those worth weighing, or adds other amounts. The habit comes first.
    fn shortlist(&self, _moves: &mut Vec<Move<Self>>) {}

    /// A move's worth, where it can be calculated.
    fn exact(&self, _action: Move<Self>) -> Option<f64> {
        None
    }

    fn imagine(&self, chance: &mut SmallRng) -> Self::World;

    /// What a move brings in one world.
    fn play_out(&self, world: &Self::World, action: Move<Self>) -> f64;

    /// Whether a novice might make this move by mistake. Ruinous ones spoil the table for everyone.
    fn is_slip(&self, _action: Move<Self>) -> bool {
        true
    }

    /// A move as an order, such as "play the queen of hearts".
    fn name(&self, action: Move<Self>) -> String;

    /// What a beginner should notice about a move of this worth, as a clause.
    fn reason(&self, action: Move<Self>, worth: f64) -> String;
}

/// A seat that is to act.
pub struct Turn<'a, G: Game> {
    knowledge: Knowledge<G>,
    events: &'a [Told<G::Event>],
    pub legal: Vec<G::Move>,
    /// What the rule of thumb would do.
    pub habit: G::Move,
}

impl<'a, G: RuleOfThumb> Turn<'a, G> {
    pub fn of(seen: &'a Seen, purse: Purse) -> Result<Self, Refusal> {
        let turn = seen.knowledge::<G>().zip(seen.events::<G>()).and_then(|(knowledge, events)| {
            let legal = knowledge.legal();
            let habit = G::rule_of_thumb(&knowledge.sight(), &legal, purse)?;
            Some(Self { knowledge, events, legal, habit })
        });
        turn.ok_or_else(|| Refusal::new("not_your_turn", format!("{} has no move to make", seen.seat)))
    }

    /// The position, and its moves that are worth weighing.
    pub fn study<P: Position<Game = G>>(&self) -> (P, Vec<G::Move>) {
        let of_game =
            |told: &'a Told<G::Event>| if let Told::Game(event) = told { Some(event) } else { None };
        let position = P::read(self.knowledge, &self.events.iter().filter_map(of_game).collect::<Vec<_>>());
        let mut moves = vec![self.habit];
        moves.extend(self.legal.iter().filter(|&&action| action != self.habit));
        position.shortlist(&mut moves);
        (position, moves)
    }
}

/// Makes a move, then has every seat follow the rule of thumb, each on its own sight, until the deal ends.
pub fn roll_out<G: RuleOfThumb>(mut world: G, seat: Seat, action: G::Move) -> G {
    let mut legal = Vec::with_capacity(16);
    world.apply(seat, action, &mut Unheard);
    while let Some(seat) = world.to_act().first() {
        legal.clear();
        world.legal(seat, &mut legal);
        let action = match legal[..] {
            [only] => Some(only),
            _ => G::rule_of_thumb(&world.sight(seat), &legal, Purse::Own),
        };
        let Some(action) = action else { break };
        world.apply(seat, action, &mut Unheard);
    }
    world
}
