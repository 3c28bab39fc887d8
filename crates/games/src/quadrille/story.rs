//! Quadrille in words.

use super::{Contract, Event, Outcome, Summary};
use crate::words::count;
use crate::{Names, Seats};

pub(super) fn narrate(event: &Event, names: &Names) -> Option<String> {
    let (seat, deed) = match *event {
        Event::Hand { seat, cards } => (seat, format!("holds {cards}")),
        Event::Bid { seat, contract: Contract::AskLeave } => (seat, "asks leave".into()),
        Event::Bid { seat, contract: Contract::SansPrendre } => (seat, "bids sans prendre".into()),
        Event::Bid { seat, contract: Contract::Vole } => (seat, "bids the vole".into()),
        Event::Passed { seat } => (seat, "passes".into()),
        Event::Ombre { seat, forced: true, .. } => {
            (seat, "holds spadille, and is forced to be the ombre".into())
        }
        Event::Ombre { seat, .. } => (seat, "is the ombre".into()),
        Event::Named { seat, trumps, call: Some(call) } => {
            (seat, format!("makes {trumps} trumps, and calls {call}"))
        }
        Event::Named { seat, trumps, call: None } => (seat, format!("makes {trumps} trumps")),
        Event::Played { seat, card } => (seat, format!("plays {card}")),
        Event::FriendKnown { seat } => (seat, "proves to have the called card".into()),
        Event::TrickWon { seat } => (seat, "wins the trick".into()),
        Event::FirstSix { .. } => return Some("The ombre's side has the first six tricks.".into()),
        Event::Stopped { seat } => (seat, "stops".into()),
        Event::VoleTried { seat } => (seat, "tries for the vole".into()),
    };
    Some(format!("{} {deed}.", names.of(seat)))
}

pub(super) fn explain(summary: &Summary, names: &Names) -> Vec<String> {
    let side = names.of_all(Seats::of(summary.ombre).with(summary.friend.unwrap_or(summary.ombre)));
    let outcome = match summary.outcome {
        Outcome::Won
            if summary.side_tricks == 10 && (summary.vole_tried || summary.contract == Contract::Vole) =>
        {
            "the vole"
        }
        Outcome::Won if summary.vole_tried => "won, but the vole is missed",
        Outcome::Won => "won",
        Outcome::Remise => "remise",
        Outcome::Codille => "codille",
    };
    let mut lines = vec![format!("{side} took {}: {outcome}.", count(summary.side_tricks, "trick"))];
    if !summary.matadors.is_empty() {
        lines.push(format!("The side was dealt {}.", summary.matadors));
    }
    lines
}
