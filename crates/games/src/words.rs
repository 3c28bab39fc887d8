//! What the games' stories share.

use std::fmt::Display;

use crate::{Party, Payment, Seat, Seats, TableEvent};

/// What a story calls each seat.
#[derive(Clone, Debug)]
pub struct Names(Vec<String>);

impl Names {
    /// A seat with no name, or with one that another shares, goes by its number.
    pub fn new(seats: u8, name_of: impl Fn(Seat) -> Option<String>) -> Self {
        let given: Vec<_> = (0..seats).map(Seat).map(name_of).collect();
        let distinct = |(seat, name): (usize, &Option<String>)| match name {
            Some(only) if given.iter().filter(|other| *other == name).count() == 1 => only.clone(),
            Some(shared) => format!("{shared} (seat {seat})"),
            None => format!("Seat {seat}"),
        };
        Self(given.iter().enumerate().map(distinct).collect())
    }

    pub fn of(&self, seat: Seat) -> &str {
        self.0.get(seat.index()).map_or("Nobody", String::as_str)
    }

    pub fn of_all(&self, seats: Seats) -> String {
        list(seats.iter().map(|seat| self.of(seat)))
    }

    /// Each name with its figure.
    pub(crate) fn with<T: Display>(&self, figures: impl IntoIterator<Item = T>) -> String {
        self.0
            .iter()
            .zip(figures)
            .map(|(name, figure)| format!("{name}: {figure}"))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `1 trick`, or `2 tricks`.
pub(crate) fn count(number: impl Into<i64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// Who won a game to a score, and who was lurched; nothing while it is undecided.
pub(crate) fn game_won(winners: Seats, lurched: Seats, names: &Names) -> impl Iterator<Item = String> {
    let said =
        [("Game to", winners), ("Lurched:", lurched)].into_iter().filter(|(_, seats)| !seats.is_empty());
    said.map(|(words, seats)| format!("{words} {}.", names.of_all(seats)))
}

pub(crate) fn narrate_table(event: &TableEvent, names: &Names) -> Option<String> {
    match *event {
        TableEvent::DealBegan { deal, dealer, .. } => {
            Some(format!("\nDeal {}. {} deals.", deal + 1, names.of(dealer)))
        }
        TableEvent::Paid(Payment { from, to, amount, reason }) => {
            let reason = reason.as_str().replace('_', " ");
            match (from, to) {
                (Party::Seat(from), Party::Seat(to)) => {
                    Some(format!("{} pays {amount} to {} ({reason}).", names.of(from), names.of(to)))
                }
                (Party::Seat(from), Party::Pot) => {
                    Some(format!("{} puts in {amount} ({reason}).", names.of(from)))
                }
                (Party::Pot, Party::Seat(to)) => Some(format!("{} takes {amount} ({reason}).", names.of(to))),
                (Party::Pot, Party::Pot) => None,
            }
        }
        TableEvent::MatchEnded { .. } => None,
    }
}
