//! Counting a hand or the crib.

use super::{Item, Kind};
use crate::{Card, Cards};

/// What a hand or the crib scores with the starter.
pub fn show_points(hand: Cards, starter: Card, crib: bool) -> u8 {
    combinations(hand.with(starter)) + flush(hand, starter, crib).len() + nob(hand, starter).len()
}

/// The points for fifteens, pairs and runs among up to five cards, without listing them.
pub fn combinations(cards: Cards) -> u8 {
    // Byte n of `sums` counts the subsets that add up to n.
    let mut sums = 1u128;
    let mut of_rank = [0u8; 16];
    let (mut ranks, mut pairs) = (0u16, 0);
    for card in cards {
        sums += sums << (8 * card.pips());
        pairs += of_rank[usize::from(card.rank())];
        of_rank[usize::from(card.rank())] += 1;
        ranks |= 1 << card.rank();
    }
    let starts = ranks & ranks >> 1 & ranks >> 2;
    let runs = if starts == 0 {
        0
    } else {
        let lowest = starts.trailing_zeros() as usize;
        let length = (ranks >> lowest).trailing_ones() as usize;
        length as u8 * of_rank[lowest..lowest + length].iter().product::<u8>()
    };
    2 * (sums >> (8 * 15)) as u8 + 2 * pairs + runs
}

/// The same points as [`show_points`], item by item in the order that they are counted aloud.
pub fn show_items(hand: Cards, starter: Card, crib: bool) -> Vec<Item> {
    let cards = hand.with(starter);
    let subset = |mask: u32| {
        cards.iter().zip(0..).filter(|(_, place)| mask >> place & 1 == 1).map(|(card, _)| card).collect()
    };
    let subsets: Vec<Cards> = (1..1 << cards.len()).map(subset).collect();
    let those = |test: fn(Cards) -> bool| subsets.iter().copied().filter(move |&cards| test(cards));
    let item = |kind, points, cards| Item { kind, points, cards };

    let fifteens = those(|cards| cards.iter().map(Card::pips).sum::<u8>() == 15);
    let pairs = those(|cards| cards.len() == 2 && ranks(cards).count_ones() == 1);
    let longest = those(is_run).map(Cards::len).max();
    let runs = those(is_run).filter(|run| Some(run.len()) == longest);
    let extras = [(Kind::Flush, flush(hand, starter, crib)), (Kind::Nob, nob(hand, starter))];
    (fifteens.map(|cards| item(Kind::Fifteen, 2, cards)))
        .chain(pairs.map(|cards| item(Kind::Pair, 2, cards)))
        .chain(runs.map(|cards| item(Kind::Run, cards.len(), cards)))
        .chain(
            extras
                .into_iter()
                .filter(|(_, cards)| !cards.is_empty())
                .map(|(kind, cards)| item(kind, cards.len(), cards)),
        )
        .collect()
}

/// Three or more cards of consecutive ranks, none repeated.
#[inline]
pub(super) fn is_run(cards: Cards) -> bool {
    let ranks = ranks(cards);
    cards.len() >= 3 && (ranks >> ranks.trailing_zeros()).trailing_ones() == u32::from(cards.len())
}

#[inline]
fn ranks(cards: Cards) -> u32 {
    cards.rank_bits().into()
}

fn flush(hand: Cards, starter: Card, crib: bool) -> Cards {
    match hand.first() {
        Some(card) if hand.in_suit(card.suit()) != hand => Cards::NONE,
        Some(card) if card.suit() == starter.suit() => hand.with(starter),
        _ if crib => Cards::NONE,
        _ => hand,
    }
}

fn nob(hand: Cards, starter: Card) -> Cards {
    hand & Cards::of(Card::new(Card::KNAVE, starter.suit()))
}
