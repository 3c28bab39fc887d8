//! The bracket of a knock-out. Entrants are known by their seeds, from 0.

pub fn rounds(entrants: usize) -> u32 {
    entrants.next_power_of_two().ilog2()
}

/// From the top of the draw down: the winners of each two ties meet. The best two can meet only in the final, and the
/// highest have the byes.
pub fn first_round(entrants: usize) -> Vec<(usize, Option<usize>)> {
    let (size, mut seeds) = (entrants.next_power_of_two(), vec![0]);
    while 2 * seeds.len() < size {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds.into_iter().map(|seed| (seed, Some(size - 1 - seed).filter(|other| *other < entrants))).collect()
}
