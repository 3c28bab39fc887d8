//! All play all, by the circle method. Entrants are known by their places in the draw.

pub fn rounds(entrants: usize) -> u32 {
    entrants.next_multiple_of(2).saturating_sub(1) as u32
}

/// The pairs of a round, counted from 1. With an odd number, one has no opponent.
pub fn pairs(entrants: usize, round: u32) -> Vec<(usize, Option<usize>)> {
    // The last stays where they are, while the others go round.
    let circle = rounds(entrants) as usize;
    if circle == 0 {
        return Vec::new();
    }
    let first = (round as usize - 1) % circle;
    let across =
        (1..=circle / 2).map(|step| ((first + step) % circle, Some((first + circle - step) % circle)));
    across.chain([(first, Some(circle).filter(|last| *last < entrants))]).collect()
}
