//! Sharing out the fees.

/// With fewer, the winner takes all.
const ENTRANTS_FOR_THREE_PRIZES: usize = 4;

/// `places` has each entrant's, best first, and those who are level in the order of the draw. The prizes add up to `fund`.
pub fn share(fund: i64, places: &[u32]) -> Vec<i64> {
    let (second, third) =
        if places.len() < ENTRANTS_FOR_THREE_PRIZES { (0, 0) } else { (fund * 30 / 100, fund * 20 / 100) };
    let mut unclaimed = [fund - second - third, second, third].into_iter();
    let level = |tied: &[u32]| split(unclaimed.by_ref().take(tied.len()).sum(), tied.len());
    places.chunk_by(PartialEq::eq).flat_map(level).collect()
}

/// Equally, and the odd fish one each from the first on.
pub fn split(fish: i64, among: usize) -> impl Iterator<Item = i64> {
    let among = among as i64;
    (0..among).map(move |place| fish / among + i64::from(place < fish % among))
}
