//! Whist in words.

use super::{Event, SideResult, Summary};
use crate::Names;
use crate::words::count;

pub(super) fn narrate(event: &Event, names: &Names) -> Option<String> {
    Some(match *event {
        Event::TurnUp { card, .. } => format!("The last card is {card}, so {} are trumps.", card.suit()),
        Event::TrumpsNamed { trumps } => format!("No card is turned: {trumps} are trumps."),
        Event::Hand { seat, cards } => format!("{} holds {cards}.", names.of(seat)),
        Event::Called { seat, honours } if honours.is_empty() => {
            format!("{} calls, in vain.", names.of(seat))
        }
        Event::Called { seat, honours } => format!("{} calls, and the side shows {honours}.", names.of(seat)),
        Event::Played { seat, card } => format!("{} plays {card}.", names.of(seat)),
        Event::TrickWon { seat } => format!("{} wins the trick.", names.of(seat)),
    })
}

pub(super) fn explain(summary: &Summary, names: &Names) -> Vec<String> {
    let tricks_only =
        summary.sides.iter().all(|side| side.trick_points == side.tricks && side.honour_points == 0);
    let side = |&SideResult { seats, tricks, trick_points, honours, honour_points, score }| {
        let (tricks, honours) = (count(tricks, "trick"), count(honours.len(), "honour"));
        if tricks_only {
            return format!("{}: {tricks}, which makes {score}.", names.of_all(seats));
        }
        format!(
            "{}: {trick_points} for {tricks} and {honour_points} for {honours}, which makes {score}.",
            names.of_all(seats)
        )
    };
    let mut lines: Vec<_> = summary.sides.iter().filter(|_| summary.caller.is_none()).map(side).collect();
    if let Some(game) = summary.game {
        lines.push(format!(
            "Game to {}, worth {}.",
            names.of_all(summary.sides[usize::from(game.side)].seats),
            game.worth
        ));
    }
    lines.extend(summary.stakes.map(|stakes| format!("The match is worth {}.", count(stakes, "stake"))));
    lines
}
