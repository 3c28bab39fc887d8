//! What a hand has to stay on, and what a card does in a trick.

use mansfield_games::loo::{HAND, PAM, Sight};
use mansfield_games::trick::Ranking;
use mansfield_games::{Card, Cards};

use crate::thumb::loo::nearest_flush;
use crate::words::{card_name, counted};

pub fn name(card: Card) -> String {
    if card == PAM { "Pam".into() } else { card_name(card) }
}

/// Such as `2 trumps, headed by Pam`.
pub fn holding(sight: &Sight, cards: Cards) -> String {
    let trumps = cards & sight.trumps.trumps();
    let held = match trumps.iter().max_by_key(|&card| sight.trumps.strength(card)) {
        None => "no trump".into(),
        Some(only) if trumps.len() == 1 => format!("one trump, {}", name(only)),
        Some(best) => format!("{}, headed by {}", counted(trumps.len(), "trump"), name(best)),
    };
    match HAND - nearest_flush(cards).len() {
        0 => "a flush".into(),
        1 => format!("four cards of a flush, with {held}"),
        _ => held,
    }
}

pub fn playing(sight: &Sight, card: Card) -> String {
    let trumps = sight.trumps;
    let higher = sight.unseen & trumps.above(card) & trumps.suit_of(card);
    let danger = match higher.iter().max_by_key(|&other| trumps.strength(other)) {
        Some(above) => format!("{} may be out against it", name(above)),
        None if trumps.trumps().contains(card) => "no higher trump is out".into(),
        None => "only a trump can beat it".into(),
    };
    match sight.best {
        None => danger,
        Some(best) if !trumps.beats(card, best.card) => {
            format!("nothing that you may play beats {}", name(best.card))
        }
        Some(best) if sight.to_come == 0 => {
            format!("it beats {}, and nobody plays after you", name(best.card))
        }
        Some(best) => format!("it beats {}, and {danger}", name(best.card)),
    }
}
