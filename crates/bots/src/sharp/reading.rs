//! Reading the other hands. A Metropolis walk exchanges two hidden cards at a time, and so dwells on each
//! way that they might lie in proportion to how well it explains the plays that were made.

use mansfield_games::{Card, Cards};
use rand::RngExt;
use rand::rngs::SmallRng;

use super::{Network, Sketch, policy};

/// Voids can wall a walk in, so after this many worlds it starts afresh.
const WORLDS_A_WALK: usize = 100;
/// A fresh walk passes over this many worlds, which still owe too much to where it began.
const WORLDS_TO_SETTLE: usize = 6;
const STEPS_A_WORLD: usize = 5;

/// The plays that each seat has made from the hand that it still holds.
pub struct Clues<S: Sketch>([Vec<Clue<S>>; 4]);

struct Clue<S: Sketch> {
    before: S,
    made: S::Play,
    /// The cards that the seat has played from then on.
    since: Cards,
}

impl<S: Sketch> Clues<S> {
    pub fn new() -> Self {
        Self(Default::default())
    }

    pub fn note(&mut self, before: &S, made: S::Play, card: Card) {
        let clues = &mut self.0[before.turn()];
        clues.push(Clue { before: *before, made, since: Cards::NONE });
        clues.iter_mut().for_each(|clue| clue.since |= Cards::of(card));
    }

    /// The seat has been dealt a new hand.
    pub fn forget(&mut self, seat: usize) {
        self.0[seat].clear();
    }
}

/// What the rules alone say of the hidden cards.
pub trait Possible {
    /// Every hand, in one way that they might lie.
    fn hands(&self, chance: &mut SmallRng) -> [Cards; 4];

    fn may_hold(&self, seat: usize, hand: Cards) -> bool;
}

pub struct Reading<'a, S: Sketch> {
    pub network: &'a Network,
    possible: &'a dyn Possible,
    clues: Clues<S>,
    unseen: Cards,
    hands: [Cards; 4],
    /// By seat: the chance of its plays, given its hand.
    likelihoods: [f64; 4],
    worlds: usize,
}

impl<'a, S: Sketch> Reading<'a, S> {
    pub fn new(
        network: &'a Network,
        possible: &'a dyn Possible,
        mut clues: Clues<S>,
        reader: usize,
        unseen: Cards,
    ) -> Self {
        clues.forget(reader);
        Self { network, possible, clues, unseen, hands: Default::default(), likelihoods: [1.0; 4], worlds: 0 }
    }

    pub fn next_hands(&mut self, chance: &mut SmallRng) -> [Cards; 4] {
        if self.clues.0.iter().all(Vec::is_empty) {
            return self.possible.hands(chance);
        }
        let mut steps = STEPS_A_WORLD;
        if self.worlds.is_multiple_of(WORLDS_A_WALK) {
            self.hands = self.possible.hands(chance);
            self.likelihoods = std::array::from_fn(|seat| self.likelihood(seat, self.hands[seat]));
            steps *= WORLDS_TO_SETTLE;
        }
        self.worlds += 1;
        for _ in 0..steps {
            self.step(chance);
        }
        self.hands
    }

    /// Offers a card of one hand for a card of another, or of the stock. `None` if nothing changes.
    fn step(&mut self, chance: &mut SmallRng) -> Option<()> {
        let holder = |card| self.hands.iter().position(|hand| hand.contains(card));
        let held = self.hands.iter().fold(Cards::NONE, |held, &hand| held | hand);
        let one = (held & self.unseen).draw(chance)?;
        let giver = holder(one)?;
        let other = (self.unseen - self.hands[giver]).draw(chance)?;
        let taker = holder(other);

        let (mut hands, mut likelihoods) = (self.hands, self.likelihoods);
        for (seat, out, into) in [(Some(giver), one, other), (taker, other, one)] {
            let Some(seat) = seat else { continue };
            hands[seat] = hands[seat].without(out).with(into);
            self.possible.may_hold(seat, hands[seat]).then_some(())?;
        }
        for seat in [giver].into_iter().chain(taker) {
            likelihoods[seat] = self.likelihood(seat, hands[seat]);
        }
        let [before, after] = [self.likelihoods, likelihoods].map(|each| each.iter().product::<f64>());
        (chance.random::<f64>() * before < after)
            .then(|| (self.hands, self.likelihoods) = (hands, likelihoods))
    }

    fn likelihood(&self, seat: usize, hand: Cards) -> f64 {
        let of_clue = |clue: &Clue<S>| {
            let mut before = clue.before;
            before.hands()[seat] = hand | clue.since;
            f64::from(policy::likelihood(self.network, &before, clue.made))
        };
        self.clues.0[seat].iter().map(of_clue).product()
    }
}
