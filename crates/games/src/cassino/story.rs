//! Cassino in words.

use super::{Event, Summary, Tally};
use crate::words::{count, game_won, list};
use crate::{Names, Seats};

pub(crate) fn narrate(event: &Event, names: &Names) -> Option<String> {
    Some(match *event {
        Event::Dealt { seat, last_cards: true, .. } => format!("Last cards for {}.", names.of(seat)),
        Event::Dealt { .. } => return None,
        Event::Hand { seat, cards } => format!("{} is dealt {cards}.", names.of(seat)),
        Event::TableLaid { cards } => format!("On the table: {cards}."),
        Event::Trailed { seat, card } => format!("{} trails {card}.", names.of(seat)),
        Event::Captured { seat, card, take, sweep } => {
            format!("{} takes {take} with {card}{}.", names.of(seat), if sweep { ": a sweep" } else { "" })
        }
        Event::TableCleared { seat, cards } => {
            format!("{} gets what is left: {cards}.", seat.map_or("Nobody", |seat| names.of(seat)))
        }
    })
}

pub(super) fn explain(summary: &Summary, names: &Names) -> Vec<String> {
    let mut lines: Vec<_> =
        summary.sides.iter().map(|side| explain_side(side.seats, side.tally, names)).collect();
    lines.push(match summary.sides.iter().find(|side| side.scored > 0) {
        Some(side) => {
            format!("That is {} to {}.", count(side.scored, "game point"), names.of_all(side.seats))
        }
        None => "Nobody scores.".to_owned(),
    });
    lines.extend(game_won(summary.winners, summary.lurched, names));
    lines
}

pub(crate) fn explain_side(seats: Seats, tally: Tally, names: &Names) -> String {
    let items = [
        ("most cards", 3 * u8::from(tally.most_cards)),
        ("most spades", tally.most_spades.into()),
        ("great cassino", 2 * u8::from(tally.great_cassino)),
        ("little cassino", tally.little_cassino.into()),
        ("aces", tally.aces),
        ("sweeps", tally.sweeps),
    ];
    let items =
        list(items.iter().filter(|(_, points)| *points > 0).map(|(name, points)| format!("{name} {points}")));
    let (cards, spades) = (count(tally.cards, "card"), count(tally.spades, "spade"));
    let reasons = if items.is_empty() { items } else { format!(" ({items})") };
    format!("{}: {cards}, {spades}, {}{reasons}.", names.of_all(seats), count(tally.points, "point"))
}
