//! Price the best trump by the chance that no higher one is hidden; buy below that and sell above.

use mansfield_games::speculation::{Move, Phase, Sight, Speculation};
use mansfield_games::{Card, Fish};

use super::{Purse, RuleOfThumb};

/// A buyer wants a bargain, and pays at most this share of the card's worth.
const BARGAIN: f64 = 0.8;

impl RuleOfThumb for Speculation {
    fn rule_of_thumb(sight: &Sight, legal: &[Move], purse: Purse) -> Option<Move> {
        legal.first()?;
        let worth = worth(sight);
        let ceiling = Fish((worth * BARGAIN) as i64);
        let range = sight.amount.filter(|range| purse == Purse::Own && range.min <= ceiling);
        Some(match (sight.phase, range) {
            (Phase::Sale, _) if sight.price.is_some_and(|price| price.amount.0 as f64 > worth) => Move::Sell,
            (Phase::Sale, _) => Move::Keep,
            // A lone bid is the last that the holder hears, so even the first is near the ceiling.
            (Phase::Auction, Some(range)) => {
                let step = (ceiling - range.min).0 * 2 / (1 + i64::from(sight.bids_left.max(1)));
                Move::Bid { amount: (range.min + Fish(step)).min(range.max) }
            }
            (Phase::Auction, None) => Move::Pass,
            _ => Move::Turn,
        })
    }
}

/// What owning the best trump adds to the seat's hope of the pot, in fish. It matters only when no
/// higher trump was dealt to anyone.
fn worth(sight: &Sight) -> f64 {
    let best = sight.best_trump;
    let beats = |card: &Card| card.high_rank() > best.high_rank();
    if sight.hand.in_suit(best.suit()).iter().any(|card| beats(&card)) {
        return 0.0;
    }
    let higher = sight.unseen.in_suit(best.suit()).iter().filter(beats).count();
    let unseen = f64::from(sight.unseen.len());
    let hidden = f64::from(sight.face_down.iter().sum::<u8>() - sight.hand.len());
    let holds: f64 = (0..higher).map(|placed| (1.0 - hidden / (unseen - placed as f64)).max(0.0)).product();
    holds * sight.pot.0 as f64
}
