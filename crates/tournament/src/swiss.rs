//! Pairing a Swiss at a table of two sides.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;

/// The matching's time is cubic and its memory square, so a larger field is matched in blocks.
const LARGEST_BLOCK: usize = 200;
/// Over twice the most rounds. So any block can be paired with no rematch, and the last has someone without a bye.
const SMALLEST_BLOCK: usize = 102;

/// An entrant, who is known by their place in the order.
#[derive(Clone, Debug, Default)]
pub struct Contender {
    pub points: i64,
    pub byes: u32,
    /// Once for each meeting.
    pub met: Vec<usize>,
}

/// Each pair has its higher entrant first, and they are in order of those.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    pub pairs: Vec<(usize, usize)>,
    pub bye: Option<usize>,
}

/// `field` is in order of points and then of the draw.
pub fn pair(field: &[Contender]) -> Pairing {
    let (mut pairing, mut start) = (Pairing::default(), 0);
    while start < field.len() {
        let end = start + block_size(&field[start..]);
        pair_block(field, start, end, &mut pairing);
        start = end;
    }
    pairing
}

/// A cut costs nothing where many on each side of it are level. A rest that cannot be cut is taken whole.
fn block_size(rest: &[Contender]) -> usize {
    let depth = |cut: usize| {
        let is_level = |other: &&Contender| other.points == rest[cut].points;
        let above = rest[..cut].iter().rev().take_while(is_level).count();
        above.min(rest[cut..].iter().take_while(is_level).count()).min(SMALLEST_BLOCK / 2)
    };
    let last_cut = LARGEST_BLOCK.min(rest.len().saturating_sub(SMALLEST_BLOCK));
    (SMALLEST_BLOCK..=last_cut).step_by(2).min_by_key(|cut| Reverse(depth(*cut))).unwrap_or(rest.len())
}

/// With an odd number, the bye is one more to be matched with.
fn pair_block(field: &[Contender], start: usize, end: usize, pairing: &mut Pairing) {
    let size = (end - start).next_multiple_of(2);
    let costs = Vec::from_iter((0..size * size).map(|cell| {
        let (high, low) = (start + cell / size, start + cell % size);
        if high < low { cost(field, high, Some(low).filter(|low| *low < end)) } else { [0; 6] }
    }));
    // Each measure weighs more than the most that all the lesser ones can come to.
    let most = |measure: usize| costs.iter().map(|cost| cost[measure]).max().unwrap_or(0);
    let bases: [i128; 6] = std::array::from_fn(|measure| i128::from(most(measure)) * size as i128 / 2 + 1);
    let weigh =
        |cost: &[i64; 6]| cost.iter().zip(bases).fold(0, |sum, (part, base)| sum * base + i128::from(*part));
    let mates = min_weight_perfect_matching(&Vec::from_iter(costs.iter().map(weigh)), size);
    for (high, low) in mates.into_iter().enumerate().filter(|(high, low)| high < low) {
        match start + low < end {
            true => pairing.pairs.push((start + high, start + low)),
            false => pairing.bye = Some(start + high),
        }
    }
}

/// In order: second byes, rematches, the bye's points, the squared gap in points and the gap in the order.
/// If all else is equal, the bye goes to the lowest.
fn cost(field: &[Contender], high: usize, low: Option<usize>) -> [i64; 6] {
    let Contender { points, byes, met } = &field[high];
    let Some(low) = low else { return [(*byes).into(), 0, *points, 0, 0, (field.len() - high) as i64] };
    let rematches = met.iter().filter(|other| **other == low).count() as i64;
    [0, rematches, 0, (points - field[low].points).pow(2), (low - high) as i64, 0]
}
