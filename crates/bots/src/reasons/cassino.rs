//! What a play wins or risks at Cassino and modern Casino.

use mansfield_games::cassino::card_points;
use mansfield_games::{Card, Cards};

use crate::Unit;
use crate::words::card_names;

pub fn capturing(card: Card, take: Cards, sweeps: bool) -> String {
    format!("that wins {}{}", haul(take.with(card)), if sweeps { ", and sweeps the table" } else { "" })
}

pub fn trailing(card: Card) -> String {
    match card_points(Cards::of(card)) {
        0 => "the card scores nothing by itself".into(),
        points => format!("the card is worth {}", Unit::Points.amount(points.into())),
    }
}

/// Such as `3 cards, with 1 point for the ace of clubs`.
pub fn haul(cards: Cards) -> String {
    let prizes: Cards = cards.iter().filter(|&card| card_points(Cards::of(card)) > 0).collect();
    if prizes.is_empty() {
        return format!("{} cards", cards.len());
    }
    let points = Unit::Points.amount(card_points(prizes).into());
    format!("{} cards, with {points} for {}", cards.len(), card_names(prizes))
}

pub fn with_best_play(lead: f64) -> String {
    format!("Every card is known now, and with best play you end this deal {}", standing(lead))
}

pub fn expectation(lead: f64) -> String {
    format!("You can expect to stand {} in this deal", standing(lead))
}

fn standing(lead: f64) -> String {
    match Unit::Points.amount(lead.abs()) {
        amount if amount.starts_with("0 ") => "level".into(),
        amount => format!("{amount} {}", if lead > 0.0 { "ahead" } else { "behind" }),
    }
}
