//! What the cards that are kept would declare, and what a card does in a trick.

use mansfield_games::piquet::{Combination, Contest, Sight};
use mansfield_games::{Card, Cards};

use crate::thumb::piquet::{best_above, is_guard};
use crate::words::{card_name, counted, listed, rank_name};

pub fn keeping(kept: Cards, drawn: u8) -> String {
    let held = Contest::ALL.into_iter().flat_map(|contest| contest.combinations(kept));
    let held: Vec<_> = held.filter_map(|combination| phrase(kept, combination)).collect();
    format!("you keep {}, and draw {}", listed(&held), counted(drawn, "card"))
}

fn phrase(hand: Cards, Combination { contest, size, rank, cards, .. }: Combination) -> Option<String> {
    let among = if contest == Contest::Set { hand } else { cards };
    let top = among.iter().find(|card| card.high_rank() == rank)?;
    Some(match contest {
        Contest::Point => format!("a point of {size} in {}", top.suit()),
        Contest::Sequence => format!("a sequence of {size} to {}", card_name(top)),
        Contest::Set => format!("{size} {}s", rank_name(top)),
    })
}

pub fn playing(sight: &Sight, card: Card) -> String {
    let suit = card.suit();
    let Some(led) = sight.led else {
        return match best_above(sight, card) {
            None => format!("your opponent can have no higher {suit}, so it must win"),
            Some(above) => format!(
                "it {} {}, and you hold {} in {suit}",
                if sight.known.contains(above) { "is led against" } else { "may bring out" },
                card_name(above),
                sight.hand.in_suit(suit).len()
            ),
        };
    };
    let beats = |card: &Card| card.suit() == led.suit() && card.high_rank() > led.high_rank();
    match sight.hand.iter().filter(beats).min_by_key(|card| card.high_rank()) {
        _ if beats(&card) => format!("it beats {}, which scores 1 and gives you the lead", card_name(led)),
        Some(saved) => format!("it lets {} pass, and saves {} for later", card_name(led), card_name(saved)),
        None if suit == led.suit() => format!("you have nothing that beats {}", card_name(led)),
        None if is_guard(sight, card) => {
            format!("you have no {}, though this unguards your {suit}", led.suit())
        }
        None => format!("you have no {}, so the trick is lost whatever you play", led.suit()),
    }
}
