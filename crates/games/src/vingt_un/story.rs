//! Vingt-un in words.

use super::{Contest, Event, Summary};
use crate::Names;
use crate::words::{count, list};

pub(super) fn narrate(event: &Event, names: &Names) -> Option<String> {
    let who =
        |seat, hand| format!("{}{}", names.of(seat), if hand == 0 { "" } else { ", on the second hand," });
    Some(match *event {
        Event::Dealt => return None,
        Event::Hand { seat, hand, ref cards } => {
            format!("{} has {} face down.", who(seat, hand), list(cards))
        }
        Event::Split { seat } => format!("{} splits.", names.of(seat)),
        Event::Drew { seat, hand, card } => format!("{} draws {card}.", who(seat, hand)),
        Event::Stood { seat, hand, twenty_one } => {
            format!("{} stands{}.", who(seat, hand), if twenty_one { " at 21" } else { "" })
        }
        Event::Overdrew { seat, hand, .. } => format!("{} has overdrawn.", who(seat, hand)),
        Event::Shown { seat, hand, ref cards, total, natural } => {
            let worth = if natural { "a natural".to_owned() } else { total.to_string() };
            format!("{} shows {}: {worth}.", who(seat, hand), list(cards))
        }
    })
}

pub(super) fn explain(summary: &Summary, names: &Names) -> Vec<String> {
    let contest = |&Contest { seat, total, dealer_total, stakes, .. }| {
        let result = match stakes {
            0 => "ties".to_owned(),
            1.. => format!("wins {}", count(stakes, "stake")),
            _ => format!("loses {}", count(-stakes, "stake")),
        };
        format!("{} {result} with {total} against the dealer's {dealer_total}.", names.of(seat))
    };
    let natural = (!summary.naturals.is_empty())
        .then(|| format!("{} collects, and has the deal.", names.of(summary.next_dealer)));
    summary.contests.iter().map(contest).chain(natural).collect()
}
