//! The cards on the table, and the plays worth making to them.

use mansfield_games::{Card, Cards};

use crate::positions::cassino::reach::{Reach, group};

/// Which of the family is being played.
#[derive(Clone, Copy, Default)]
pub struct Form {
    pub seats: u8,
    /// Modern Casino, where a court card without a number also takes only one card.
    pub building: bool,
    pub royal: bool,
    pub sweeps: bool,
}

/// A trail has nothing `with` it, and only a build has a `value`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Play {
    pub card: Card,
    pub with: Cards,
    pub value: u8,
}

/// Sets of values have bit n for the value n. Two builds of one value, which are rare, count as one.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub loose: Cards,
    /// By value.
    pub builds: [Cards; 16],
    pub built: u16,
    pub single: u16,
    /// By seat: the values of its builds.
    pub owes: [u16; 4],
}

impl Form {
    pub fn sides(self) -> usize {
        if self.seats == 3 { 3 } else { 2 }
    }

    pub fn side_of(self, seat: usize) -> usize {
        if self.seats == 4 { seat & 1 } else { seat }
    }

    /// The highest value that cards can add up to.
    pub fn top(self) -> u8 {
        if self.royal { Card::HIGH_ACE } else { 10 }
    }

    /// The values that these cards capture as.
    pub fn values(self, cards: Cards) -> u16 {
        let ranks = cards.rank_bits();
        if self.royal { ranks | (ranks & 2) << 13 } else { ranks }
    }
}

impl Play {
    pub fn is_capture(self) -> bool {
        self.value == 0 && !self.with.is_empty()
    }
}

impl Layout {
    #[inline]
    pub fn cards(&self) -> Cards {
        each_value(self.built).fold(self.loose, |cards, value| cards | self.builds[value])
    }

    pub fn is_empty(&self) -> bool {
        self.loose.is_empty() && self.built == 0
    }

    #[inline]
    pub fn play(&mut self, seat: usize, Play { card, with, value }: Play) {
        self.loose = if with.is_empty() { self.loose.with(card) } else { self.loose - with };
        for was in each_value(self.built) {
            self.builds[was] -= with;
            if self.builds[was].is_empty() {
                let kept = !(1 << was);
                (self.built, self.single) = (self.built & kept, self.single & kept);
                self.owes = self.owes.map(|owed| owed & kept);
            }
        }
        if value > 0 {
            let (build, bit) = (&mut self.builds[usize::from(value & 15)], 1 << value);
            *build |= with.with(card);
            let single = build.iter().map(|card| u32::from(card.rank())).sum::<u32>() == u32::from(value);
            self.single = if single { self.single | bit } else { self.single & !bit };
            self.built |= bit;
            self.owes[seat] |= bit;
        }
    }

    /// For each card: its trail, a large capture, and a large build of each value that the hand can take.
    #[inline]
    pub fn plays(&self, form: Form, seat: usize, hand: Cards, mut each: impl FnMut(Play)) {
        let (reach, owed) = (Reach::of(self.loose), self.owes[seat]);
        let numbers = (2 << form.top()) - 1;
        let mut offered = false;
        for card in hand {
            let kept = form.values(hand.without(card));
            // A build that the play uses is owed no longer.
            let mut offer = |with: Cards, value: usize, used: usize| {
                if owed & !(1 << used) & !kept == 0 {
                    offered = true;
                    each(Play { card, with, value: value as u8 });
                }
            };
            if owed == 0 {
                offer(Cards::NONE, 0, 0);
            }
            for value in each_value(form.values(Cards::of(card))) {
                let take = match self.loose.in_rank(card.rank()) {
                    _ if numbers >> value & 1 == 1 => reach.making(value as u8) | self.builds[value],
                    courts if form.building => courts.first().map_or(Cards::NONE, Cards::of),
                    courts => courts,
                };
                if !take.is_empty() {
                    offer(take, 0, value);
                }
            }
            let aims = if form.building { kept & numbers & u16::MAX << card.rank() } else { 0 };
            for value in each_value(aims) {
                if let Some((with, used)) = self.build(&reach, card, value) {
                    offer(with, value, used);
                }
            }
        }
        // Taking two builds for one can leave a seat owing what it does not hold.
        if let Some(card) = hand.first().filter(|_| !offered) {
            each(Play { card, with: Cards::NONE, value: 0 });
        }
    }

    /// What a card would be built with to make `value`, and the value of any build among them.
    #[inline]
    fn build(&self, reach: &Reach, card: Card, value: usize) -> Option<(Cards, usize)> {
        let wanted = value - usize::from(card.rank());
        let (first, used) = match wanted {
            0 => (Cards::NONE, value),
            _ if self.single >> wanted & 1 == 1 => (Cards::NONE, wanted),
            _ if reach.makes(wanted as u8) => {
                (group(self.loose & Cards::of_ranks(1, wanted as u8), wanted as u8)?, value)
            }
            _ => return None,
        };
        let rest = if reach.makes(value as u8) {
            Reach::of(self.loose - first).making(value as u8)
        } else {
            Cards::NONE
        };
        Some((first | rest | self.builds[used], used)).filter(|(with, _)| !with.is_empty())
    }
}

#[inline]
pub fn each_value(mut values: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let value = (values != 0).then(|| values.trailing_zeros() as usize & 15);
        values &= values.wrapping_sub(1);
        value
    })
}
