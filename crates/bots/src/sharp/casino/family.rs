//! Cassino and modern Casino, each put into the words of the one sketch.

use std::sync::LazyLock;

use mansfield_games::cassino::{self, Cassino};
use mansfield_games::modern_casino::{self, ModernCasino, Variant};
use mansfield_games::{Cards, Game, Seat};

use super::layout::{Form, Play};
use crate::RuleOfThumb;
use crate::sharp::Network;
use crate::sharp::score::Pace;

pub enum Happening {
    Laid(Cards),
    Dealt(Seat),
    Played(Play),
}

pub trait Family: RuleOfThumb {
    const PACE: Pace;

    fn policy() -> &'static Network;

    fn form(sight: &Self::Sight) -> Form;

    fn hand(sight: &Self::Sight) -> Cards;

    /// A bit for each rank that a seat's builds have shown it to hold.
    fn promised_ranks(&self, seat: Seat) -> u16;

    fn target(&self) -> i16;

    /// What two sides add to their scores for these round points.
    fn scored(points: [i16; 2]) -> [i16; 2];

    fn play_of(action: Self::Move) -> Play;

    fn happening(event: &Self::Event) -> Option<Happening>;
}

impl Family for Cassino {
    const PACE: Pace = Pace { points: 2.5, spread: 6.0 };

    fn policy() -> &'static Network {
        static POLICY: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_str!("../../../weights/cassino.txt")));
        &POLICY
    }

    fn form(sight: &cassino::Sight) -> Form {
        Form { seats: sight.seats, building: false, royal: false, sweeps: true }
    }

    fn hand(sight: &cassino::Sight) -> Cards {
        sight.hand
    }

    fn promised_ranks(&self, _: Seat) -> u16 {
        0
    }

    fn target(&self) -> i16 {
        self.view(None).target.into()
    }

    fn scored([ours, theirs]: [i16; 2]) -> [i16; 2] {
        [(ours - theirs).max(0), (theirs - ours).max(0)]
    }

    fn play_of(action: cassino::Move) -> Play {
        match action {
            cassino::Move::Trail { card } => Play { card, with: Cards::NONE, value: 0 },
            cassino::Move::Capture { card, take } => Play { card, with: take, value: 0 },
        }
    }

    fn happening(event: &cassino::Event) -> Option<Happening> {
        use cassino::{Event, Move};
        Some(match *event {
            Event::TableLaid { cards } => Happening::Laid(cards),
            Event::Dealt { seat, .. } => Happening::Dealt(seat),
            Event::Trailed { card, .. } => Happening::Played(Self::play_of(Move::Trail { card })),
            Event::Captured { card, take, .. } => {
                Happening::Played(Self::play_of(Move::Capture { card, take }))
            }
            Event::Hand { .. } | Event::TableCleared { .. } => return None,
        })
    }
}

impl Family for ModernCasino {
    const PACE: Pace = Pace { points: 6.0, spread: 5.5 };

    fn policy() -> &'static Network {
        static POLICY: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_str!("../../../weights/modern-casino.txt")));
        &POLICY
    }

    fn form(sight: &modern_casino::Sight) -> Form {
        let modern_casino::Options { variant, sweeps, .. } = sight.options;
        Form { seats: sight.seats, building: true, royal: variant == Variant::Royal, sweeps }
    }

    fn hand(sight: &modern_casino::Sight) -> Cards {
        sight.hand
    }

    fn promised_ranks(&self, seat: Seat) -> u16 {
        self.promised(seat).rank_bits()
    }

    fn target(&self) -> i16 {
        self.view(None).target.into()
    }

    fn scored(points: [i16; 2]) -> [i16; 2] {
        points
    }

    fn play_of(action: modern_casino::Move) -> Play {
        match action {
            modern_casino::Move::Trail { card } => Play { card, with: Cards::NONE, value: 0 },
            modern_casino::Move::Capture { card, take } => Play { card, with: take, value: 0 },
            modern_casino::Move::Build { card, value, with } => Play { card, with, value },
        }
    }

    fn happening(event: &modern_casino::Event) -> Option<Happening> {
        match *event {
            modern_casino::Event::TableLaid { cards } => Some(Happening::Laid(cards)),
            modern_casino::Event::Dealt { seat, .. } => Some(Happening::Dealt(seat)),
            _ => event.as_move().map(|(_, action)| Happening::Played(Self::play_of(action))),
        }
    }
}
