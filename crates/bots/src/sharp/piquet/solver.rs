//! The play of a deal of Piquet with both hands known.
//!
//! The points of the play follow from the tricks, but for one that goes with the last, so tricks are all
//! that is solved for. Only the order of a suit's cards matters, and not which suit it is, so that one
//! table of positions serves every pair of hands.

/// A byte for each suit, with a bit for each rank from the seven up.
pub type Hand = [u8; 4];

/// A suit's cards from the highest down, after a leading 1: each is 1 if it is the leader's.
type Order = u16;

const TABLE_BITS: u32 = 14;

pub struct Solver {
    table: Vec<Entry>,
    /// The positions searched so far.
    pub work: usize,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// Bounds on the leader's tricks.
    least: i8,
    most: i8,
}

impl Solver {
    pub fn new() -> Self {
        Self { table: vec![Entry::default(); 1 << TABLE_BITS], work: 0 }
    }

    /// The tricks that the leader takes.
    pub fn tricks(&mut self, leader: Hand, follower: Hand) -> i8 {
        let (suits, left) = (orders(leader, follower), size(leader));
        let (mut least, mut most) = (0, left);
        while least < most {
            let wanted = (least + most + 1) / 2;
            if self.makes(suits, left, wanted) { least = wanted } else { most = wanted - 1 }
        }
        least
    }

    /// The tricks that the leader takes if it begins with this card.
    pub fn tricks_after_lead(&mut self, leader: Hand, follower: Hand, led: (usize, u8)) -> i8 {
        let replies = (0..4).filter(|&suit| suit == led.0 || follower[led.0] == 0).flat_map(|suit| {
            let winners = if suit == led.0 { follower[suit] & !(led.1 - 1) } else { 0 };
            [follower[suit], winners].map(|ranks| (suit, ranks & ranks.wrapping_neg()))
        });
        let tricks =
            replies.filter(|reply| reply.1 != 0).map(|reply| self.tricks_after(leader, follower, led, reply));
        tricks.min().unwrap_or(0)
    }

    /// The tricks that the leader takes if these two cards, each a suit and a rank's bit, make the first.
    pub fn tricks_after(
        &mut self,
        mut leader: Hand,
        mut follower: Hand,
        led: (usize, u8),
        reply: (usize, u8),
    ) -> i8 {
        leader[led.0] &= !led.1;
        follower[reply.0] &= !reply.1;
        if reply.0 == led.0 && reply.1 > led.1 {
            size(leader) - self.tricks(follower, leader)
        } else {
            1 + self.tricks(leader, follower)
        }
    }

    /// Whether the leader takes `wanted` of the tricks that are `left`.
    fn makes(&mut self, mut suits: [Order; 4], left: i8, wanted: i8) -> bool {
        if wanted > left || wanted <= 0 {
            return wanted <= 0;
        }
        if suits.into_iter().map(top_tricks).sum::<i8>() >= wanted {
            return true;
        }
        // The suit in which the leader is longest comes first, since it is most often the one to lead.
        suits = suits.map(|suit| (u16::BITS - suit.count_ones()) as u16 * 512 + suit);
        suits.sort_unstable();
        suits = suits.map(|suit| suit % 512);
        let key = suits.iter().fold(0, |key, &suit| key << 9 | u64::from(suit));
        let place = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as usize;
        let mut entry = Some(self.table[place]).filter(|entry| entry.key == key).unwrap_or(Entry {
            key,
            least: 0,
            most: left,
        });
        if wanted <= entry.least || wanted > entry.most {
            return wanted <= entry.least;
        }
        self.work += 1;
        let makes = (0..4).any(|suit| {
            // Of the leader's cards with none of the other's between them, one stands for all.
            let own = cards(suits[suit]);
            let mut leads = own & !(own << 1);
            std::iter::from_fn(|| {
                let lead = leads.checked_ilog2()?;
                leads ^= 1 << lead;
                Some(lead)
            })
            .any(|lead| self.lead_makes(suits, suit, lead, left, wanted))
        });
        if makes {
            entry.least = wanted
        } else {
            entry.most = wanted - 1
        }
        self.table[place] = entry;
        makes
    }

    /// The follower need only try its cheapest winner, and its lowest card of a suit.
    fn lead_makes(&mut self, mut suits: [Order; 4], suit: usize, lead: u32, left: i8, wanted: i8) -> bool {
        suits[suit] = without(suits[suit], lead);
        let theirs = cards(turned(suits[suit]));
        let after = |suit: usize, place: u32| {
            let mut suits = suits;
            suits[suit] = without(suits[suit], place);
            suits
        };
        if theirs == 0 {
            return (0..4).all(|other| match cards(turned(suits[other])) {
                0 => true,
                theirs => self.makes(after(other, theirs.trailing_zeros()), left - 1, wanted - 1),
            });
        }
        let (winners, lowest) = (theirs >> lead << lead, theirs.trailing_zeros());
        (winners == 0
            || !self.makes(after(suit, winners.trailing_zeros()).map(turned), left - 1, left - wanted))
            && (lowest >= lead || self.makes(after(suit, lowest), left - 1, wanted - 1))
    }
}

/// The tricks that the leader can take before it gives up the lead.
pub fn quick_tricks(leader: Hand, follower: Hand) -> i8 {
    orders(leader, follower).into_iter().map(top_tricks).sum()
}

#[inline]
pub fn orders(leader: Hand, follower: Hand) -> [Order; 4] {
    std::array::from_fn(|suit| {
        let (own, both) = (leader[suit], leader[suit] | follower[suit]);
        (0..8).rev().fold(1, |order, rank| order << (both >> rank & 1) | Order::from(own >> rank & 1))
    })
}

pub fn size(hand: Hand) -> i8 {
    u32::from_le_bytes(hand).count_ones() as i8
}

/// The leader's cards above all the other's, or its whole suit if those exhaust the other.
#[inline]
fn top_tricks(suit: Order) -> i8 {
    let (own, tops) = (suit.count_ones() - 1, (suit << suit.leading_zeros()).leading_ones() - 1);
    (if tops >= suit.ilog2() - own { own } else { tops }) as i8
}

/// The leader's, without the leading 1.
#[inline]
fn cards(suit: Order) -> Order {
    suit ^ 1 << suit.ilog2()
}

/// As it is once the lead has passed.
#[inline]
fn turned(suit: Order) -> Order {
    suit ^ ((1 << suit.ilog2()) - 1)
}

#[inline]
fn without(suit: Order, place: u32) -> Order {
    suit >> (place + 1) << place | suit & ((1 << place) - 1)
}
