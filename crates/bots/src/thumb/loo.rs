//! Stay when the share of the pool outweighs the risk of a loo, keep trumps and aces, and win cheaply.

use arrayvec::ArrayVec;
use mansfield_games::loo::{HAND, LOO_STAKES, Loo, Move, PAM, Sight};
use mansfield_games::trick::Ranking;
use mansfield_games::{Card, Cards, Suit};

use super::{Purse, RuleOfThumb};

/// Strengths are in tricks, roughly. This is that of a card yet to be drawn.
const FRESH_CARD: f64 = 0.1;
/// The strength of a hand that stays.
const RIVAL: f64 = 1.1;

impl RuleOfThumb for Loo {
    fn rule_of_thumb(sight: &Sight, legal: &[Move], purse: Purse) -> Option<Move> {
        if *legal.first()? == Move::Pass {
            return Some(pass_or_stay(sight, purse));
        }
        let card_of = |action: &Move| if let Move::Play { card } = *action { Some(card) } else { None };
        play(sight, legal.iter().filter_map(card_of).collect()).map(|card| Move::Play { card })
    }
}

pub fn pass_or_stay(sight: &Sight, purse: Purse) -> Move {
    let discard = discards(sight);
    let is_safe = sight.hand.contains(PAM) || sight.trumps.flush(sight.hand).is_some();
    if is_safe || purse == Purse::Own && is_worth_staying(sight, discard) {
        Move::Stay { discard }
    } else {
        Move::Pass
    }
}

/// What to change, if the seat stays.
pub fn discards(sight: &Sight) -> Cards {
    let (hand, trumps) = (sight.hand, sight.hand & sight.trumps.trumps());
    let kept = match nearest_flush(hand) {
        flush if flush == hand => hand,
        flush if flush.len() == HAND - 1 && flush.covers(trumps) => flush,
        _ => trumps | hand.in_rank(Card::ACE),
    };
    poorest_first(sight, hand - kept).into_iter().take(sight.stock.into()).collect()
}

/// The most cards of a hand that are of one suit, with Pam.
pub fn nearest_flush(hand: Cards) -> Cards {
    let suits = Suit::ALL.map(|suit| hand & Cards::of_suit(suit).with(PAM));
    suits.into_iter().max_by_key(|cards| cards.len()).unwrap_or_default()
}

pub fn poorest_first(sight: &Sight, cards: Cards) -> ArrayVec<Card, { HAND as usize }> {
    let mut order: ArrayVec<_, _> = cards.iter().take(HAND.into()).collect();
    order.sort_by_key(|&card| rank(sight, card));
    order
}

fn is_worth_staying(sight: &Sight, discard: Cards) -> bool {
    let strength = |card| match rank(sight, card) {
        (true, rank) => (0.15 * f64::from(rank) - 1.2).max(0.35),
        (false, Card::HIGH_ACE) => 0.15,
        _ => 0.0,
    };
    let own =
        (sight.hand - discard).iter().map(strength).sum::<f64>() + FRESH_CARD * f64::from(discard.len());
    let rivals = f64::from(sight.stayed.len()) + 0.5 * f64::from(sight.to_come);
    let share = own / (own + RIVAL * rivals);
    share * sight.pool as f64 > LOO_STAKES as f64 * (1.0 - share).powi(HAND.into())
}

fn play(sight: &Sight, playable: Cards) -> Option<Card> {
    let cheapest = |cards: Cards| cards.iter().min_by_key(|&card| rank(sight, card));
    let is_master =
        |&card: &Card| (sight.unseen & sight.trumps.above(card) & sight.trumps.suit_of(card)).is_empty();
    match sight.best {
        None => playable.iter().max_by_key(|&card| (is_master(&card), sight.trumps.strength(card))),
        Some(_) if sight.to_come == 0 => cheapest(playable),
        Some(best) => {
            let heads = playable & sight.trumps.above(best.card);
            cheapest(heads.iter().filter(is_master).collect()).or_else(|| cheapest(playable))
        }
    }
}

fn rank(sight: &Sight, card: Card) -> (bool, u8) {
    (sight.trumps.trumps().contains(card), sight.trumps.strength(card))
}
