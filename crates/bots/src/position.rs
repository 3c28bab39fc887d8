//! What the search, the adviser and the review need to know of a game.

use mansfield_games::{Game, Knowledge, Refusal, Seat, Seen, Told, Unheard, code};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::words::percent;
use crate::{Level, Purse, RuleOfThumb, Unit};

/// Enough to put a frequency within three points in a hundred.
const WORLDS_FOR_A_FIGURE: u32 = 1000;

pub type Move<P> = <<P as Position>::Game as Game>::Move;

/// The most play-outs that one decision may take.
pub struct Budget {
    pub steady: usize,
    pub sharp: usize,
    /// For each pass of advice or of a review, which somebody is waiting for.
    pub counsel: usize,
}

impl Budget {
    /// For a game whose worths are all calculated, so that more thought would change nothing.
    pub const CALCULATED: Self = Self { steady: 256, sharp: 256, counsel: 128 };

    pub const fn searched(steady: usize) -> Self {
        Self { steady, sharp: 16 * steady, counsel: 2 * steady }
    }
}

/// One seat's decision, read from nothing but what that seat has seen.
pub trait Position: Sized {
    type Game: RuleOfThumb;
    /// One way that the hidden cards might lie.
    type World;

    const UNIT: Unit;
    const BUDGET: Budget;
    /// The levels that are worth offering: each has beaten the one before it in the arena.
    const LEVELS: &'static [Level] = &[Level::Novice, Level::Steady];

    fn read(knowledge: Knowledge<Self::Game>, events: &[&<Self::Game as Game>::Event]) -> Self;

    /// The least loss that is worth telling a player of.
    fn mistake(&self) -> f64;

    /// Narrows the legal moves to those worth weighing, or adds other amounts. The habit comes first.
    fn shortlist(&self, _moves: &mut Vec<Move<Self>>) {}

    fn imagine(&self, chance: &mut SmallRng) -> Self::World;

    /// What a move brings in one world. A worth that can be calculated is the same in all of them,
    /// which ends the search at its first look.
    fn play_out(&self, world: &Self::World, action: Move<Self>) -> f64;

    /// The move of `steady`, if the game has a method of its own for it. Otherwise the shared search plays.
    fn steady(_turn: &Turn<Self::Game>, _effort_percent: usize, _: &mut SmallRng) -> Option<Move<Self>> {
        None
    }

    /// The same for `sharp`.
    fn sharp(_turn: &Turn<Self::Game>, _effort_percent: usize, _: &mut SmallRng) -> Option<Move<Self>> {
        None
    }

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
    pub knowledge: Knowledge<G>,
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
        turn.ok_or_else(|| Refusal::new(code::NOT_YOUR_TURN, format!("{} has no move to make", seen.seat)))
    }

    /// The game's own events in this deal, as the seat saw them.
    pub fn events(&self) -> Vec<&'a G::Event> {
        let of_game =
            |told: &'a Told<G::Event>| if let Told::Game(event) = told { Some(event) } else { None };
        self.events.iter().filter_map(of_game).collect()
    }

    /// The position, and its moves that are worth weighing.
    pub fn study<P: Position<Game = G>>(&self) -> (P, Vec<G::Move>) {
        let position = P::read(self.knowledge, &self.events());
        let mut moves = vec![self.habit];
        moves.extend(self.legal.iter().filter(|&&action| action != self.habit));
        position.shortlist(&mut moves);
        (position, moves)
    }
}

/// Makes a move, then has every seat follow the rule of thumb, each on its own sight, until the deal ends.
pub fn roll_out<G: RuleOfThumb>(world: G, seat: Seat, action: G::Move) -> G {
    roll_out_until(world, seat, action, |_| false)
}

pub fn roll_out_until<G: RuleOfThumb>(
    mut world: G,
    seat: Seat,
    action: G::Move,
    done: impl Fn(&G) -> bool,
) -> G {
    let mut legal = Vec::with_capacity(16);
    world.apply(seat, action, &mut Unheard);
    while let Some(seat) = world.to_act().first().filter(|_| !done(&world)) {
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

/// In what share of the imagined worlds something happens, as a percentage.
pub fn how_often<P: Position>(position: &P, happens: impl Fn(&P::World) -> bool) -> String {
    let [share] = on_average(position, |world| [f64::from(happens(world))]);
    percent(share)
}

/// The mean of each figure over the imagined worlds.
pub fn on_average<P: Position, const N: usize>(
    position: &P,
    figures: impl Fn(&P::World) -> [f64; N],
) -> [f64; N] {
    let chance = &mut SmallRng::seed_from_u64(0);
    let mut sums = [0.0; N];
    for _ in 0..WORLDS_FOR_A_FIGURE {
        sums.iter_mut().zip(figures(&position.imagine(chance))).for_each(|(sum, figure)| *sum += figure);
    }
    sums.map(|sum| sum / f64::from(WORLDS_FOR_A_FIGURE))
}
