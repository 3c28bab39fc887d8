//! Face-down cards that agree with how each hand was played.

use rand::Rng;

use super::hand::Hand;
use super::{Standing, VingtUn};
use crate::stock::Stock;
use crate::{Card, Cards, Game, Seat};

/// A try fails when earlier seats took the only cards that suit a later one, which needs a nearly
/// spent pack to be at all likely.
const TRIES: usize = 2_000;
const TRIES_A_SEAT: usize = 16;

impl VingtUn {
    pub(super) fn imagine(&mut self, me: Seat, chance: &mut impl Rng) {
        let all_unseen = self.sight(me).unseen;
        for _ in 0..TRIES {
            let mut unseen = all_unseen;
            let mut redraw = |seat: Seat| {
                let hands = &mut self.round.hands[seat.index()];
                let found = (0..TRIES_A_SEAT).find_map(|_| redraw_seat(*hands, unseen, chance));
                found.map(|found| (*hands, unseen) = found).is_some()
            };
            if self.table.each_seat().filter(|&seat| seat != me).all(&mut redraw) {
                self.round.stock = Stock::shuffled(unseen, chance);
                return;
            }
        }
    }
}

/// A seat's hands with new face-down cards, and what is then still unseen.
fn redraw_seat(mut hands: [Hand; 2], mut unseen: Cards, chance: &mut impl Rng) -> Option<([Hand; 2], Cards)> {
    // The hands of a split begin with cards of one rank.
    let rank_of = |card: Card| Cards::of_rank(card.rank());
    let mut openers =
        hands.iter().find(|hand| hand.shown).map_or(Cards::ALL, |hand| rank_of(hand.cards()[0]));
    let first_is_open = hands[0].standing == Standing::Open;
    for (index, hand) in hands.iter_mut().enumerate().filter(|(_, hand)| hand.exists() && !hand.shown) {
        let first = (unseen & openers).draw(chance)?;
        (openers, unseen) = (rank_of(first), unseen.without(first));
        let suits = |&rank: &u8| {
            let second = unseen.in_rank(rank).first();
            second.is_some_and(|second| {
                hand.with_down([first, second]).is_possible(index == 1 && first_is_open)
            })
        };
        let seconds = (Card::ACE..=Card::KING)
            .filter(suits)
            .fold(Cards::NONE, |cards, rank| cards | unseen.in_rank(rank));
        let second = { seconds }.draw(chance)?;
        (*hand, unseen) = (hand.with_down([first, second]), unseen.without(second));
    }
    Some((hands, unseen))
}
