//! Which cards a card can take. A crowded table has billions of captures, so nothing here walks
//! them all: checks work on how many cards there are of each rank, and lists stop at a cap.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use crate::{Card, Cards, MAX_LEGAL};

pub(super) type Captures = ArrayVec<Cards, MAX_LEGAL>;

/// How many cards there are of each rank from 1 to 13.
type Counts = [u8; 14];

/// Lists what `card` can take from `table`, until the list is full.
pub(super) fn list(card: Card, table: Cards, found: &mut Captures) {
    found.clear();
    if card.is_court() {
        found.extend(table.in_rank(card.rank()).iter().map(Cards::of));
    } else {
        groups(table, card.rank(), Cards::NONE, found);
    }
    // A capture is a union of disjoint groups.
    let group_count = found.len();
    let mut next = 0;
    while next < found.len() {
        for group in 0..group_count.min(next) {
            let union = found[next] | found[group];
            let fresh = (found[next] & found[group]).is_empty() && !found.contains(&union);
            if fresh && found.try_push(union).is_err() {
                return;
            }
        }
        next += 1;
    }
}

/// Lists `chosen` with each subset of `among` that adds up to `wanted`.
pub(crate) fn groups<const MOST: usize>(
    among: Cards,
    wanted: u8,
    chosen: Cards,
    found: &mut ArrayVec<Cards, MOST>,
) {
    let mut left = among & Cards::of_ranks(1, wanted);
    for card in left {
        if found.is_full() {
            return;
        }
        left = left.without(card);
        match wanted - card.rank() {
            0 => found.push(chosen.with(card)),
            rest => groups(left, rest, chosen.with(card), found),
        }
    }
}

/// Whether number cards split into groups that each add up to `value`, which is 1 to 14.
pub(crate) fn splits(take: Cards, value: u8) -> bool {
    let total: u32 = take.iter().map(|card| u32::from(card.rank())).sum();
    Cards::of_ranks(1, value).covers(take)
        && total.is_multiple_of(value.into())
        && counts_split(count(take, value), value.into(), &mut BTreeSet::new())
}

fn counts_split(mut counts: Counts, value: usize, dead_ends: &mut BTreeSet<Counts>) -> bool {
    // Two cards that make the value can always be a group: in any split, one of them could change
    // places with the rest of the other's group. Pairing them off leaves very little to search.
    for low in 1..=value / 2 {
        let high = value - low;
        let pairs = if low == high { counts[low] / 2 } else { counts[low].min(counts[high]) };
        counts[low] -= pairs;
        counts[high] -= pairs;
    }
    let Some(top) = highest(&counts) else { return true };
    if dead_ends.contains(&counts) {
        return false;
    }
    let mut others = counts;
    others[top] -= 1;
    let mut rest_splits = |rest| match counts_split(rest, value, dead_ends) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    };
    let splits = complete(others, value - top, top, &mut rest_splits).is_break();
    if !splits {
        dead_ends.insert(counts);
    }
    splits
}

/// A capture of as many cards as `card` can take; empty if it can take none.
pub fn largest_capture(card: Card, table: Cards) -> Cards {
    let equals = table.in_rank(card.rank());
    if card.is_court() {
        return equals;
    }
    let mut search = Largest { value: card.rank().into(), known: vec![UNKNOWN; POSITIONS] };
    let mut counts = count(table, card.rank());
    let mut taken = counts;
    while let Some(top) = highest(&counts) {
        let (_, rest) = search.best_step(counts, top);
        if size(&counts) - size(&rest) == 1 {
            taken[top] -= 1;
        }
        counts = rest;
    }
    (1..card.rank())
        .flat_map(|rank| table.in_rank(rank).iter().take(taken[usize::from(rank)].into()))
        .collect::<Cards>()
        | equals
}

/// Cards above 5 cannot share a group, so they leave from the top down and their number says which
/// remain. With the counts of the five low ranks, that names a position.
const POSITIONS: usize = 17 * 5usize.pow(5);
const UNKNOWN: u8 = u8::MAX;

struct Largest {
    value: usize,
    known: Vec<u8>,
}

impl Largest {
    fn most(&mut self, counts: Counts) -> u8 {
        let Some(top) = highest(&counts) else { return 0 };
        let high: u8 = counts[6..].iter().sum();
        let position =
            counts[1..6].iter().fold(usize::from(high), |position, &count| position * 5 + usize::from(count));
        if self.known[position] == UNKNOWN {
            self.known[position] = self.best_step(counts, top).0;
        }
        self.known[position]
    }

    /// Leaves the highest card behind or groups it: the most cards to be had, and what remains.
    fn best_step(&mut self, mut counts: Counts, top: usize) -> (u8, Counts) {
        let before = size(&counts);
        counts[top] -= 1;
        let mut best = (self.most(counts), counts);
        let _ = complete(counts, self.value - top, top, &mut |rest| {
            let most = before - size(&rest) + self.most(rest);
            if most > best.0 {
                best = (most, rest);
            }
            ControlFlow::Continue(())
        });
        best
    }
}

/// Visits what remains after each way of making `wanted` from ranks no higher than `ceiling`.
fn complete(
    counts: Counts,
    wanted: usize,
    ceiling: usize,
    visit: &mut impl FnMut(Counts) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if wanted == 0 {
        return visit(counts);
    }
    for rank in (1..=ceiling.min(wanted)).rev().filter(|&rank| counts[rank] > 0) {
        let mut rest = counts;
        rest[rank] -= 1;
        complete(rest, wanted - rank, rank, visit)?;
    }
    ControlFlow::Continue(())
}

/// Counts the cards under `value`; one that equals it is a group by itself.
fn count(cards: Cards, value: u8) -> Counts {
    let mut counts = Counts::default();
    cards.iter().filter(|card| card.rank() < value).for_each(|card| counts[usize::from(card.rank())] += 1);
    counts
}

fn highest(counts: &Counts) -> Option<usize> {
    counts.iter().rposition(|&count| count > 0)
}

fn size(counts: &Counts) -> u8 {
    counts.iter().sum()
}
