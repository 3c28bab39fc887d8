//! Piquet in words.

use super::{Cause, Combination, Contest, Event, Summary};
use crate::words::{count, list};
use crate::{Cards, Names};

pub(super) fn narrate(event: &Event, names: &Names) -> Option<String> {
    Some(match *event {
        Event::Hand { seat, cards } => format!("{} is dealt {cards}.", names.of(seat)),
        Event::Discarded { .. } => return None,
        Event::Drew { seat, discards, cards, left } => {
            let left = if left == Cards::NONE { String::new() } else { format!(", leaving {left}") };
            format!("{} puts out {discards}, and draws {cards}{left}.", names.of(seat))
        }
        Event::BlancheShown { seat, cards } => {
            format!("{} shows the carte blanche: {cards}.", names.of(seat))
        }
        Event::Contested { contest, winner: Some(seat) } => {
            format!("{} has the better {}.", names.of(seat), contest.name())
        }
        Event::Contested { contest, winner: None } => format!("Nobody scores for a {}.", contest.name()),
        Event::Shown { seat, ref combinations, .. } => {
            format!("{} declares {}.", names.of(seat), list(combinations.iter().map(phrase)))
        }
        Event::Scored { seat, cause, points, score } => {
            format!("{} scores {points} for {}, and has {score}.", names.of(seat), what_for(cause))
        }
        Event::Played { seat, card } => format!("{} plays {card}.", names.of(seat)),
        Event::TrickWon { seat } => format!("{} wins the trick.", names.of(seat)),
    })
}

pub(super) fn explain(summary: &Summary, names: &Names) -> Vec<String> {
    let points = summary.points.iter().map(|&points| count(points, "point"));
    let ending = match summary.value {
        Some(value) if summary.rubiconed => format!(", by {value}: the loser is rubiconed"),
        Some(value) => format!(", by {value}"),
        None if summary.lurch => ", with a lurch".to_owned(),
        None => String::new(),
    };
    let won = summary.winner.map(|winner| format!("Game to {}{ending}.", names.of(winner)));
    [format!("In this deal, {}.", names.with(points))].into_iter().chain(won).collect()
}

fn phrase(&Combination { contest, size, rank, cards, .. }: &Combination) -> String {
    match contest {
        Contest::Set => {
            format!("{size} {}", ["tens", "knaves", "queens", "kings", "aces"][usize::from(rank - 10)])
        }
        _ => format!("a {} of {size} ({cards})", contest.name()),
    }
}

fn what_for(cause: Cause) -> &'static str {
    match cause {
        Cause::CarteBlanche => "carte blanche",
        Cause::Point => "the point",
        Cause::Sequence => "sequences",
        Cause::Set => "sets",
        Cause::Repique => "a repique",
        Cause::Lead => "the lead",
        Cause::Trick => "the trick",
        Cause::LastTrick => "the last trick",
        Cause::Pique => "a pique",
        Cause::Cards => "the cards",
        Cause::Capot => "a capot",
    }
}
