//! One table of one round. It is stored, so members are only ever added, with defaults.

use mansfield_api::tournaments::{Format, RoundOutcome, RoundResult};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    drive::TRICKS_FOR_NO_DEAL,
    scoring::{self, DRAW, SeatResult, WIN, unplayed},
    terms::Terms,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub round: u32,
    /// From 1.
    pub number: u32,
    /// By seat: the entrant whose it is, or none for the house or a bye.
    pub(crate) entrants: Vec<Option<Uuid>>,
    /// By seat: who sits in it, or none for a house player.
    pub players: Vec<Option<Uuid>>,
    /// The last is the one that counts. A bye or a walkover has none.
    pub rooms: Vec<Uuid>,
    pub(crate) voids: u8,
    pub(crate) stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    /// Its room is named, but is not known to be open.
    Opening,
    Playing,
    /// Its room has been silent for long, and is to be asked.
    Silent,
    Played(Vec<SeatResult>),
    /// A side had nobody to sit down.
    Unplayed,
    /// Twice; or once, when the tournament was cancelled.
    Void,
}

impl Table {
    pub fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Opening | Stage::Playing | Stage::Silent)
    }

    pub fn room(&self) -> Option<Uuid> {
        self.rooms.last().copied()
    }

    pub(crate) fn open_room(&self) -> Option<Uuid> {
        self.room().filter(|_| self.stage != Stage::Opening)
    }

    pub(crate) fn seat_of(&self, player: Uuid) -> Option<usize> {
        self.players.iter().position(|sitter| *sitter == Some(player))
    }

    pub(crate) fn partner_of(&self, seat: usize, terms: &Terms) -> Option<Uuid> {
        let mut seats = terms.sides.iter().zip(&self.players).enumerate();
        seats.find(|(other, (side, _))| *other != seat && **side == terms.sides[seat]).and_then(|it| *it.1.1)
    }

    pub(crate) fn entrant_on(&self, side: u8, terms: &Terms) -> Option<Uuid> {
        terms.sides.iter().zip(&self.entrants).find(|(own, _)| **own == side).and_then(|seat| *seat.1)
    }

    pub(crate) fn has_people_on(&self, side: u8, terms: &Terms) -> bool {
        terms.sides.iter().zip(&self.players).any(|(own, player)| *own == side && player.is_some())
    }

    /// Of two sides, once it is over. If neither has won it is the first, which in a knock-out is the higher seed.
    pub(crate) fn winning_side(&self, terms: &Terms) -> Option<u8> {
        let second_wins = match &self.stage {
            Stage::Played(seats) if terms.format == Format::WhistDrive => seats[1].score > seats[0].score,
            _ => {
                let results = self.plain_results(terms);
                let points =
                    |side| terms.sides.iter().position(|own| *own == side).map(|seat| results[seat].points);
                points(1) > points(0)
            }
        };
        (!self.is_live()).then_some(second_wins.into())
    }

    pub(crate) fn is_level(&self, terms: &Terms) -> bool {
        self.plain_results(terms)
            .iter()
            .all(|it| matches!(it.outcome, RoundOutcome::Drawn | RoundOutcome::Void))
    }

    /// By seat.
    pub(crate) fn results(&self, terms: &Terms) -> Vec<RoundResult> {
        let mut results = match (&self.stage, terms.format) {
            (Stage::Played(seats), Format::WhistDrive) => {
                (0..seats.len()).map(|it| tricks(seats, it)).collect()
            }
            (Stage::Void, Format::WhistDrive) => vec![unplayed(RoundOutcome::Void, TRICKS_FOR_NO_DEAL); 4],
            _ => self.plain_results(terms),
        };
        // A knock-out's points count the rounds survived, however that was done.
        let survivor = (terms.format == Format::Knockout).then(|| self.winning_side(terms));
        for (result, side) in results.iter_mut().zip(&terms.sides) {
            result.round = self.round;
            result.points = survivor.map_or(result.points, |it| if it == Some(*side) { WIN } else { 0 });
        }
        results
    }

    fn plain_results(&self, terms: &Terms) -> Vec<RoundResult> {
        if let Stage::Played(seats) = &self.stage {
            return scoring::by_seat(&terms.sides, seats, terms.skunk);
        }
        let result = |side: &u8| match self.stage {
            Stage::Void => unplayed(RoundOutcome::Void, DRAW * (terms.side_count() as i64 - 1)),
            Stage::Unplayed if !self.has_people_on(*side, terms) => unplayed(RoundOutcome::Missed, 0),
            Stage::Unplayed if self.entrants.contains(&None) => unplayed(RoundOutcome::Bye, WIN),
            Stage::Unplayed => unplayed(RoundOutcome::Walkover, WIN),
            _ => unplayed(RoundOutcome::Playing, 0),
        };
        terms.sides.iter().map(result).collect()
    }
}

/// In a drive a no-show takes nothing, but costs their partner nothing either.
fn tricks(seats: &[SeatResult], seat: usize) -> RoundResult {
    let (score, against) = (seats[seat].score, seats[seat ^ 1].score);
    if seats[seat].no_show {
        return unplayed(RoundOutcome::NoShow, 0);
    }
    let outcome = if score > against { RoundOutcome::Won } else { RoundOutcome::Lost };
    RoundResult { score: Some(score), against: Some(against), ..unplayed(outcome, score.into()) }
}
