//! Cribbage in words.

use super::{Event, Item, Kind, Show, Summary};
use crate::Names;
use crate::words::{game_won, list};

pub(super) fn narrate(event: &Event, names: &Names) -> Option<String> {
    Some(match *event {
        Event::Hand { seat, cards } => format!("{} is dealt {cards}.", names.of(seat)),
        Event::Discarded { .. } => return None,
        Event::LaidAway { seat, cards } => format!("{} puts {cards} in the crib.", names.of(seat)),
        Event::Starter { card } => format!("The starter is {card}."),
        Event::Played { seat, card, total } => format!("{} plays {card}: {total}.", names.of(seat)),
        Event::Go { seat } => format!("{} says go.", names.of(seat)),
        Event::NewCount { .. } => "The count begins again.".to_owned(),
        Event::Pegged { seat, item, score } => {
            format!("{} pegs {}, and has {score}.", names.of(seat), phrase(&item))
        }
        Event::Counted { show: Show { seat, crib, cards, ref items, points }, score } => {
            let counted =
                if items.is_empty() { "nothing".to_owned() } else { list(items.iter().map(phrase)) };
            let what = if crib { "crib" } else { "hand" };
            format!(
                "{} shows the {what}, {cards}: {counted}. That is {points}, and makes {score}.",
                names.of(seat)
            )
        }
    })
}

pub(super) fn explain(summary: &Summary, names: &Names) -> Vec<String> {
    if let Some((winners, lurched)) = summary.winners.zip(summary.lurched) {
        return game_won(winners, lurched, names).collect();
    }
    let lurch = if summary.lurch { ", with a lurch" } else { "" };
    summary.winner.iter().map(|&winner| format!("Game to {}{lurch}.", names.of(winner))).collect()
}

fn phrase(item: &Item) -> String {
    let what = match item.kind {
        Kind::ThreeForLast => "last",
        Kind::Heels => "his heels",
        Kind::Fifteen => "fifteen",
        Kind::ThirtyOne => "thirty-one",
        Kind::Pair => "a pair",
        Kind::PairRoyal => "a pair royal",
        Kind::DoublePairRoyal => "a double pair royal",
        Kind::Run => "a run",
        Kind::LastCard => "the last card",
        Kind::Flush => "a flush",
        Kind::Nob => "his nob",
    };
    format!("{} for {what}", item.points)
}
