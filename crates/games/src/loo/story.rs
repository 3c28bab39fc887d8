//! Loo in words.

use super::Event;
use crate::Names;

pub(super) fn narrate(event: &Event, names: &Names) -> Option<String> {
    Some(match *event {
        Event::TurnUp { card } => format!("{card} is turned up, so {} are trumps.", card.suit()),
        Event::Hand { seat, cards } => format!("{} is dealt {cards}.", names.of(seat)),
        Event::Passed { seat } => format!("{} passes.", names.of(seat)),
        Event::Stayed { seat, count: 0 } => format!("{} stays, and changes nothing.", names.of(seat)),
        Event::Stayed { .. } => return None,
        Event::Drew { seat, discards, cards } => {
            format!("{} stays, puts out {discards}, and draws {cards}.", names.of(seat))
        }
        Event::Unopposed { seat } => format!("Nobody opposes {}.", names.of(seat)),
        Event::FlushShown { seat, cards, best } => {
            format!(
                "{} shows a flush, {cards}, which {}.",
                names.of(seat),
                if best { "wins" } else { "is beaten" }
            )
        }
        Event::PamShown { seat } => format!("{} shows Pam, and is safe.", names.of(seat)),
        Event::Played { seat, card, civil: true } => {
            format!("{} leads {card}: \"Pam, be civil.\"", names.of(seat))
        }
        Event::Played { seat, card, .. } => format!("{} plays {card}.", names.of(seat)),
        Event::TrickWon { seat } => format!("{} wins the trick.", names.of(seat)),
        Event::Looed { seats } => {
            format!("{} {} looed.", names.of_all(seats), if seats.len() == 1 { "is" } else { "are" })
        }
    })
}
