//! Modern Casino in words.

use super::{Event, Summary};
use crate::Names;
use crate::cassino::{self, story};
use crate::words::game_won;

pub(super) fn narrate(event: &Event, names: &Names) -> Option<String> {
    let shared = match *event {
        Event::Built { seat, card, with, build, was } => {
            let (name, value) = (names.of(seat), build.value);
            return Some(match was {
                None => format!("{name} builds {value}, with {card} on {with}."),
                Some(was) if was == value => {
                    format!("{name} adds to a build of {value}, with {card} on {with}.")
                }
                Some(was) => format!("{name} raises {was} to {value}, with {card} on {with}."),
            });
        }
        Event::Dealt { seat, count, last_cards } => cassino::Event::Dealt { seat, count, last_cards },
        Event::Hand { seat, cards } => cassino::Event::Hand { seat, cards },
        Event::TableLaid { cards } => cassino::Event::TableLaid { cards },
        Event::Trailed { seat, card } => cassino::Event::Trailed { seat, card },
        Event::Captured { seat, card, take, sweep } => cassino::Event::Captured { seat, card, take, sweep },
        Event::TableCleared { seat, cards } => cassino::Event::TableCleared { seat, cards },
    };
    story::narrate(&shared, names)
}

pub(super) fn explain(summary: &Summary, names: &Names) -> Vec<String> {
    let sides = summary.sides.iter().map(|side| story::explain_side(side.seats, side.tally, names));
    sides.chain(game_won(summary.winners, summary.lurched, names)).collect()
}
