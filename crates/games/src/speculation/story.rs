//! Speculation in words.

use super::Event;
use crate::{Cards, Names};

pub(super) fn narrate(event: &Event, names: &Names) -> Option<String> {
    Some(match *event {
        Event::TurnUp { seat, card } => {
            format!("{} turns up {card}, so {} are trumps.", names.of(seat), card.suit())
        }
        Event::Looked { seat, ref cards } => {
            format!("{} looks, and sees {}.", names.of(seat), Cards::from(&cards[..]))
        }
        Event::AuctionOpened { .. } => return None,
        Event::Bid { seat, amount } => format!("{} bids {amount}.", names.of(seat)),
        Event::Passed { seat } => format!("{} passes.", names.of(seat)),
        Event::Offered { seat, amount } => format!("{} offers {amount} for the best trump.", names.of(seat)),
        Event::Sold { seat, buyer, card, .. } => {
            format!("{} sells {card} to {}.", names.of(seat), names.of(buyer))
        }
        Event::Kept { seat, card, .. } => format!("{} keeps {card}.", names.of(seat)),
        Event::Turned { seat, card, best } => {
            format!("{} turns {card}{}.", names.of(seat), if best { ", the best trump" } else { "" })
        }
        Event::Shown { ref stacks, winner, card } => {
            let stacks = names.with(stacks.iter().map(|stack| Cards::from(&stack[..])));
            format!("All is shown. {stacks}. {} wins with {card}.", names.of(winner))
        }
    })
}
