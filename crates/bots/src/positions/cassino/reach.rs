//! Finding one good capture, quickly.

use arrayvec::ArrayVec;
use mansfield_games::cassino::LITTLE_CASSINO;
use mansfield_games::{Card, Cards};

/// A table, and the sums that two or more of its cards make.
pub struct Reach {
    table: Cards,
    sums: u16,
}

impl Reach {
    #[inline]
    pub fn of(table: Cards) -> Self {
        let (mut any, mut sums) = (0_u16, 0_u16);
        for card in table {
            sums |= any << card.rank();
            any |= sums | 1 << card.rank();
        }
        Self { table, sums }
    }

    /// A good capture for this card, if not always the best; empty if it has none.
    pub fn capture(&self, card: Card) -> Cards {
        if card.is_court() { self.table.in_rank(card.rank()) } else { self.making(card.rank()) }
    }

    /// Whether one card or more add up to this value.
    #[inline]
    pub fn makes(&self, value: u8) -> bool {
        (self.sums | self.table.rank_bits()) >> value & 1 == 1
    }

    /// Cards that split into groups of this value, as many as are quickly found.
    #[inline]
    pub fn making(&self, value: u8) -> Cards {
        let mut take = self.table.in_rank(value);
        if self.sums >> value & 1 == 1 {
            let lower = self.table & Cards::of_ranks(1, value);
            while let Some(group) = group(lower - take, value) {
                take |= group;
            }
        }
        take
    }
}

/// Cards that add up to `wanted`, with a liking for those that score and then for spades.
pub fn group(among: Cards, mut wanted: u8) -> Option<Cards> {
    let scoring = among & Cards::of_rank(Card::ACE).with(LITTLE_CASSINO);
    let mut sums = 1_u16;
    let mut steps = ArrayVec::<(Card, u16), 52>::new();
    for card in scoring.iter().chain(among - scoring) {
        steps.push((card, sums));
        sums |= sums << card.rank();
    }
    (sums >> wanted & 1 == 1).then(|| {
        let mut group = Cards::NONE;
        for &(card, before) in steps.iter().rev() {
            if before >> wanted & 1 == 0 {
                (group, wanted) = (group.with(card), wanted - card.rank());
            }
        }
        group
    })
}
