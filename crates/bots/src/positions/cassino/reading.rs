//! Reading the other hands: a player who let a good capture go by probably lacks the card for it.

use mansfield_games::cassino::Event;
use mansfield_games::{Card, Cards, Seat};
use rand::RngExt;
use rand::rngs::SmallRng;

use super::reach::Reach;
use super::sketch::{POINT, gain};

pub struct Reading {
    /// By seat: each unseen card, and how likely it is to be in that hand beside any other.
    weights: [Vec<(Card, f32)>; 4],
    pub last_capturer: Option<Seat>,
}

impl Reading {
    pub fn of(events: &[&Event], reader: Seat, unseen: Cards) -> Self {
        let (mut table, mut last_capturer) = (Cards::NONE, None);
        // By seat: each play from its present hand, as the table before it and what it gained.
        let mut plays: [Vec<(Cards, i32)>; 4] = Default::default();
        for event in events {
            match **event {
                Event::Dealt { seat, .. } => plays[seat.index()].clear(),
                Event::TableLaid { cards } => table = cards,
                Event::Trailed { seat, card } => {
                    plays[seat.index()].push((table, gain(card, Cards::NONE, table)));
                    table = table.with(card);
                }
                Event::Captured { seat, card, take, .. } => {
                    plays[seat.index()].push((table, gain(card, take, table)));
                    (table, last_capturer) = (table - take, Some(seat));
                }
                Event::Hand { .. } | Event::TableCleared { .. } => {}
            }
        }
        plays[reader.index()].clear();
        let weigh = |plays: Vec<(Cards, i32)>| {
            let weight =
                |card| plays.iter().map(|&(table, gained)| likelihood(card, table, gained)).product();
            unseen.iter().map(|card| (card, weight(card))).collect()
        };
        Self { weights: plays.map(weigh), last_capturer }
    }

    /// Takes a likely hand for a seat out of `unseen`.
    pub fn draw_hand(&self, seat: usize, size: u8, unseen: &mut Cards, chance: &mut SmallRng) -> Cards {
        let mut draw = |_| {
            let left = self.weights[seat].iter().filter(|(card, _)| unseen.contains(*card));
            let mut lot = chance.random::<f32>() * left.clone().map(|(_, weight)| weight).sum::<f32>();
            let mut drawn = None;
            for &(card, weight) in left {
                (drawn, lot) = (Some(card), lot - weight);
                if lot < 0.0 {
                    break;
                }
            }
            drawn.inspect(|&card| *unseen = unseen.without(card))
        };
        (0..size).filter_map(&mut draw).collect()
    }
}

/// How likely a player was to settle for `gained` from this table, with `card` in hand.
fn likelihood(card: Card, table: Cards, gained: i32) -> f32 {
    let take = Reach::of(table).capture(card);
    match gain(card, take, table) - gained {
        ..=0 => 1.0,
        _ if take.is_empty() => 0.5,
        1..POINT => 0.1,
        _ => 0.03,
    }
}
