//! Bid on the tricks that the hand promises, call a king that it lacks, and take no risk for the vole.

use mansfield_games::quadrille::{Contract, Move, Phase, Quadrille, Sight, Trumps};
use mansfield_games::trick::Ranking;
use mansfield_games::{Card, Cards, Seats, Suit};

use super::tricks::{choose_card, is_master};
use super::{Purse, RuleOfThumb};

/// The promise, in tenths of a trick, that justifies each contract.
pub const TO_ASK_LEAVE: u32 = 42;
pub const TO_PLAY_ALONE: u32 = 68;

impl RuleOfThumb for Quadrille {
    fn rule_of_thumb(sight: &Sight, legal: &[Move], purse: Purse) -> Option<Move> {
        legal.first()?;
        let hand = sight.tricks.hand;
        match sight.phase {
            Phase::Auction => {
                let best = Suit::ALL.into_iter().map(|suit| promise(hand, Trumps(suit))).max()?;
                let mut bids = [(Contract::SansPrendre, TO_PLAY_ALONE), (Contract::AskLeave, TO_ASK_LEAVE)]
                    .into_iter()
                    .filter(|&(_, needed)| purse == Purse::Own && best >= needed)
                    .map(|(contract, _)| Move::Bid { contract });
                Some(bids.find(|bid| legal.contains(bid)).unwrap_or(Move::Pass))
            }
            Phase::Naming => legal.iter().copied().max_by_key(|action| match *action {
                Move::Name { trumps, call } => {
                    (promise(hand, Trumps(trumps)), call.map(|card| call_merit(hand, card)))
                }
                _ => (0, None),
            }),
            Phase::Choice => {
                let trumps_out = (sight.tricks.unseen & sight.trumps.trumps()).len();
                let certain = trumps_out <= (hand & sight.trumps.trumps()).len()
                    && hand.iter().all(|card| is_master(&sight.tricks, sight.trumps, card));
                Some(if certain && purse == Purse::Own { Move::Vole } else { Move::Stop })
            }
            Phase::Play | Phase::Over => play(sight, legal),
        }
    }
}

fn play(sight: &Sight, legal: &[Move]) -> Option<Move> {
    let playable =
        legal.iter().filter_map(|action| if let Move::Play { card } = *action { Some(card) } else { None });
    let ombre = sight.bid?.seat;
    let side = Seats::of(ombre).with(sight.friend.unwrap_or(ombre));
    let attacking = side.contains(sight.tricks.seat);
    // Until the friend is known, a defender takes both the others for allies; one of them is.
    let friends = if attacking { side } else { Seats::all(4).less(side) };
    choose_card(&sight.tricks, sight.trumps, playable.collect(), friends, attacking)
        .map(|card| Move::Play { card })
}

/// The tricks that a hand may expect with these trumps, in tenths.
pub fn promise(hand: Cards, trumps: Trumps) -> u32 {
    let held = hand & trumps.trumps();
    let count = |cards: Cards| u32::from(cards.len());
    let high = held & (Cards::of_ranks(Card::QUEEN, Card::KING).with(trumps.fourth()));
    let length = 4 * count(held) + 5 * count(held).saturating_sub(3);
    length
        + 6 * count(held & trumps.matadors())
        + 2 * count(high)
        + 8 * count(hand & trumps.plain(Card::KING))
}

/// The best card to call is one that the hand lacks, in a short suit that it can still lead.
fn call_merit(hand: Cards, call: Card) -> (bool, bool, i32) {
    let length = hand.in_suit(call.suit()).len();
    (!hand.contains(call), length > 0, -i32::from(length))
}
