//! Commerce in words.

use super::{Event, Kind, ShownHand};
use crate::Names;

pub(super) fn narrate(event: &Event, names: &Names) -> Option<String> {
    Some(match *event {
        Event::Hand { seat, cards } => format!("{} is dealt {cards}.", names.of(seat)),
        Event::Bought { seat } => format!("{} buys.", names.of(seat)),
        Event::Offered { seat, to } => format!("{} barters with {}.", names.of(seat), names.of(to)),
        Event::OfferedCard { .. } | Event::Gave { .. } => return None,
        Event::Exchanged { seat, gave, got } => {
            format!("{} parts with {gave} and gets {got}.", names.of(seat))
        }
        Event::Passed { seat } => format!("{} passes.", names.of(seat)),
        Event::Stood { seat } => format!("{} stands.", names.of(seat)),
        Event::Shown { ref hands, winner } => {
            format!("All show. {}. {} wins.", names.with(hands.iter().map(phrase)), names.of(winner))
        }
    })
}

fn phrase(&ShownHand { cards, worth }: &ShownHand) -> String {
    match worth.kind {
        Kind::Tricon => format!("{cards} (a tricon)"),
        Kind::Sequence => format!("{cards} (a sequence)"),
        Kind::Point => format!("{cards} (a point of {})", worth.value),
        Kind::Nothing => format!("{cards} (nothing)"),
    }
}
