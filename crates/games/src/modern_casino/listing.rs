//! The list of a seat's moves. A crowded table has billions, so every walk here stops at a cap.

use arrayvec::ArrayVec;

use super::build::MOST_BUILDS;
use super::{Move, Sight};
use crate::cassino::capture::groups;
use crate::{Card, Cards, MAX_LEGAL};

/// Room for the empty set, and for one more than a list may hold, which proves that it must be cut.
type Sets = ArrayVec<Cards, { MAX_LEGAL + 2 }>;

/// Four cards have at most eight ways to capture and sixteen values to build, beside their trails.
const SHARE_WHEN_CUT: usize = (MAX_LEGAL - 4) / 24;

impl Sight {
    /// Appends the seat's moves, and says whether they are all there. If they cannot be, each card has
    /// its trail, and some captures and builds for each value that allows any, a large one first.
    #[inline]
    pub fn list(&self, moves: &mut Vec<Move>) -> bool {
        let start = moves.len();
        let whole = Listing::new(self, moves, false).run().is_some();
        if !whole {
            moves.truncate(start);
            Listing::new(self, moves, true).run();
        }
        whole
    }
}

struct Listing<'a> {
    sight: &'a Sight,
    moves: &'a mut Vec<Move>,
    /// The length that `moves` may not pass.
    limit: usize,
    cut: bool,
    /// The loose cards that have a number.
    numbers: Cards,
    /// Bit n is set if some of them add up to n.
    sums: u32,
}

impl<'a> Listing<'a> {
    #[inline]
    fn new(sight: &'a Sight, moves: &'a mut Vec<Move>, cut: bool) -> Self {
        let numbers = sight.loose & sight.options.variant.numbers();
        let sums = numbers.iter().fold(1, |sums, card| sums | sums << card.rank());
        Self { sight, limit: moves.len() + MAX_LEGAL, moves, cut, numbers, sums }
    }

    /// `None` if the moves are too many.
    fn run(&mut self) -> Option<()> {
        let Sight { hand, loose, seat, ref builds, options, .. } = *self.sight;
        let variant = options.variant;
        if builds.owned(seat, Cards::NONE).is_empty() {
            self.moves.extend(hand.iter().map(|card| Move::Trail { card }));
        }
        for card in hand - variant.numbers() {
            let pair = |other| Move::Capture { card, take: Cards::of(other) };
            self.moves.extend(loose.in_rank(card.rank()).iter().map(pair));
        }
        let mut sets = Sets::new();
        for value in variant.values(hand).iter() {
            self.find_sets(value, &mut sets);
            for card in hand.in_rank(if value == Card::HIGH_ACE { Card::ACE } else { value }) {
                self.with_its_share(|listing| listing.captures(card, value, &sets))?;
            }
            for card in hand & Cards::of_ranks(1, value) {
                if variant.values(hand.without(card)).contains(value) {
                    self.with_its_share(|listing| listing.builds(card, value, &sets))?;
                }
            }
        }
        Some(())
    }

    /// Lists one kind of move. In a cut list it stops at its share, and leaves room for the rest.
    #[inline]
    fn with_its_share(&mut self, list: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        if self.cut {
            self.limit = self.moves.len() + SHARE_WHEN_CUT;
        }
        list(self).or(self.cut.then_some(()))
    }

    #[inline]
    fn push(&mut self, action: Move) -> Option<()> {
        (self.moves.len() < self.limit).then(|| self.moves.push(action))
    }

    #[inline]
    fn captures(&mut self, card: Card, value: u8, sets: &[Cards]) -> Option<()> {
        let Sight { hand, seat, ref builds, options, .. } = *self.sight;
        let owned = builds.owned(seat, Cards::NONE);
        let may_keep = |owned| options.variant.unanswered(hand.without(card), owned).is_none();
        if !may_keep(owned.without(value)) {
            return Some(());
        }
        let (mut needed, mut optional) = (Cards::NONE, ArrayVec::<Cards, MOST_BUILDS>::new());
        for build in builds.iter().filter(|build| build.value == value) {
            match build.owner == seat && !may_keep(owned) {
                true => needed |= build.cards,
                false => optional.push(build.cards),
            }
        }
        for choice in (0..1u32 << optional.len()).rev() {
            let chosen = optional.iter().zip(0..).filter(|(_, place)| choice >> place & 1 == 1);
            let built = chosen.fold(needed, |built, (&cards, _)| built | cards);
            for take in sets.iter().map(|&set| set | built).filter(|take| !take.is_empty()) {
                self.push(Move::Capture { card, take })?;
            }
        }
        Some(())
    }

    #[inline]
    fn builds(&mut self, card: Card, value: u8, sets: &[Cards]) -> Option<()> {
        let Sight { hand, seat, ref builds, options, .. } = *self.sight;
        let may_build =
            |on| options.variant.unanswered(hand.without(card), builds.owned(seat, on).with(value)).is_none();
        let mut partners = Sets::new();
        self.find_partners(value - card.rank(), sets, &mut partners);
        let raised = builds.iter().filter(|build| !build.multiple && build.value + card.rank() == value);
        let added_to = builds.iter().filter(|build| build.value == value);
        let ways = (raised.map(|build| (build.cards, sets)))
            .chain(added_to.map(|build| (build.cards, &partners[..])))
            .chain([(Cards::NONE, &partners[..])]);
        for (on, loose) in ways.filter(|&(on, loose)| !loose.is_empty() && may_build(on)) {
            for with in loose.iter().map(|&set| set | on).filter(|with| !with.is_empty()) {
                self.push(Move::Build { card, value, with })?;
            }
        }
        Some(())
    }

    /// The sets of loose cards that make `value`, the empty one among them.
    #[inline]
    fn find_sets(&self, value: u8, sets: &mut Sets) {
        sets.clear();
        sets.push(Cards::NONE);
        if self.sums >> value & 1 == 0 {
            return;
        }
        groups(self.numbers, value, Cards::NONE, sets);
        let groups_end = sets.len();
        if self.cut {
            let large = large_set(self.numbers, value);
            sets.truncate(SHARE_WHEN_CUT);
            sets.retain(|set| *set != large);
            return sets.insert(0, large);
        }
        // Any other is a smaller one, and a group that was found before it.
        let mut next = 2;
        while next < sets.len() && !sets.is_full() {
            for group in 1..groups_end.min(next) {
                add_union(sets[next], sets[group], sets);
            }
            next += 1;
        }
    }

    /// The sets of loose cards that make a value together with a card that is `short` of it.
    #[inline]
    fn find_partners(&self, short: u8, sets: &[Cards], partners: &mut Sets) {
        if short == 0 {
            return partners.extend(sets.iter().copied());
        }
        if self.sums >> short & 1 == 1 {
            groups(self.numbers, short, Cards::NONE, partners);
        }
        for group in 0..partners.len() {
            for &set in sets.iter().filter(|set| !set.is_empty()) {
                add_union(partners[group], set, partners);
            }
        }
    }
}

#[inline]
fn add_union(one: Cards, other: Cards, sets: &mut Sets) {
    if (one & other).is_empty() && !sets.is_full() && !sets.contains(&(one | other)) {
        sets.push(one | other);
    }
}

/// Takes groups that make `value`, the longest in sight first, until none is left.
fn large_set(among: Cards, value: u8) -> Cards {
    let mut found = Sets::new();
    groups(among, value, Cards::NONE, &mut found);
    let longest = found.iter().copied().max_by_key(|group| group.len());
    longest.map_or(Cards::NONE, |group| group | large_set(among - group, value))
}
