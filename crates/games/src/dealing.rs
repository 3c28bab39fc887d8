//! Dealing imagined hands that respect what each seat is known to lack.

use rand::{Rng, RngExt};

use crate::Cards;
use crate::stock::Stock;

const HANDS: usize = 4;
/// Every subset of the hands, as a bit mask.
const GROUPS: usize = 1 << HANDS;

/// Shares out all of `cards`: `needs[hand]` to each hand, and none that it `lacks`. It never meets a
/// dead end, because no card goes where it would leave a group of hands less room than there are
/// cards that only they may hold (Hall's condition).
pub(crate) fn share_out(
    cards: Cards,
    mut needs: [u8; HANDS],
    lacks: [Cards; HANDS],
    chance: &mut impl Rng,
) -> [Cards; HANDS] {
    let members = |group: usize| (0..HANDS).filter(move |hand| group >> hand & 1 == 1);
    let allowed: [Cards; HANDS] =
        std::array::from_fn(|hand| if needs[hand] > 0 { cards - lacks[hand] } else { Cards::NONE });
    let free = (0..HANDS).filter(|&hand| needs[hand] > 0).fold(cards, |free, hand| free & allowed[hand]);
    let mut spare: [i32; GROUPS] = std::array::from_fn(|group| {
        let confined = members(!group).fold(cards, |confined, outsider| confined - allowed[outsider]);
        members(group).map(|hand| i32::from(needs[hand])).sum::<i32>() - i32::from(confined.len())
    });

    let mut hands = [Cards::NONE; HANDS];
    let mut bound = Stock::shuffled(cards - free, chance);
    while bound.len() > 0 {
        let card = bound.take();
        let takers =
            (0..HANDS).filter(|&hand| allowed[hand].contains(card)).fold(0, |group, hand| group | 1 << hand);
        let squeezed =
            |hand: usize| (0..GROUPS).filter(move |group| group >> hand & 1 == 1 && takers & !group != 0);
        let fits = |hand| takers >> hand & 1 == 1 && squeezed(hand).all(|group| spare[group] > 0);
        let weights: [u8; HANDS] = std::array::from_fn(|hand| if fits(hand) { needs[hand] } else { 0 });
        let Some(hand) = weighted(weights, chance) else { continue };
        squeezed(hand).for_each(|group| spare[group] -= 1);
        needs[hand] -= 1;
        hands[hand] = hands[hand].with(card);
    }
    let mut rest = Stock::shuffled(free, chance);
    std::array::from_fn(|hand| hands[hand] | rest.take_many(needs[hand].min(rest.len())))
}

fn weighted(weights: [u8; HANDS], chance: &mut impl Rng) -> Option<usize> {
    let mut lot = i32::from(chance.random_range(0..weights.iter().sum::<u8>().max(1)));
    weights.iter().position(|&weight| {
        lot -= i32::from(weight);
        lot < 0
    })
}
