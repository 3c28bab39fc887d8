//! Standings: each entrant's results, the tie-breaks, the places and the prizes.

use std::{cmp::Reverse, collections::HashMap};

use mansfield_api::tournaments::{Format, RoundOutcome, RoundResult, TieBreak, TournamentStatus};
use uuid::Uuid;

use super::{Entrant, Tournament};
use crate::{drive::TRICKS_FOR_NO_DEAL, entry::Entry, heading::Payout, prizes, scoring::unplayed};

/// One entrant's score card.
pub(super) struct Card {
    /// By round.
    pub results: Vec<RoundResult>,
    /// Each with the round of the meeting, by their place in the list of entrants.
    pub opponents: Vec<(u32, usize)>,
}

/// One person's.
pub(super) struct Place<'a> {
    pub entry: &'a Entry,
    pub partner: Option<Uuid>,
    pub place: u32,
    pub points: i64,
    pub tie_breaks: Vec<i64>,
    pub results: Vec<RoundResult>,
    pub prize: i64,
}

impl Card {
    pub fn points(&self) -> i64 {
        self.results.iter().map(|result| result.points).sum()
    }

    fn tie_break(&self, kind: TieBreak) -> i64 {
        let part = |result: &RoundResult| {
            let spread = i64::from(result.score.unwrap_or(0) - result.against.unwrap_or(0));
            let is_win =
                matches!(result.outcome, RoundOutcome::Won | RoundOutcome::Bye | RoundOutcome::Walkover);
            match kind {
                TieBreak::Wins => is_win.into(),
                TieBreak::NetSpread => spread,
                TieBreak::WinningSpreads => spread * i64::from(is_win),
                TieBreak::OpponentsPoints => result.opponents_points.unwrap_or(0),
            }
        };
        self.results.iter().map(part).sum()
    }
}

impl Tournament {
    /// Best first, and those who are level in the order of the draw.
    pub(super) fn places(&self) -> Vec<Place<'_>> {
        let entrants = self.entrants();
        let ranked = self.cards(&entrants).into_iter().zip(entrants).filter(|(_, it)| !it.people.is_empty());
        let mut ranked = Vec::from_iter(ranked.map(|(card, entrant)| {
            let tie_breaks =
                Vec::from_iter(self.terms().tie_breaks().iter().map(|kind| card.tie_break(*kind)));
            (Reverse((card.points(), tie_breaks)), card.results, entrant.people)
        }));
        ranked.sort_by(|one, other| one.0.cmp(&other.0));
        let places =
            Vec::from_iter(ranked.iter().map(|own| 1 + ranked.partition_point(|it| it.0 < own.0) as u32));

        let progress = &self.heading.progress;
        let has_prizes = progress.status == TournamentStatus::Finished && progress.payout != Payout::Refused;
        let prizes = prizes::share(if has_prizes { self.prize_fund() } else { 0 }, &places);
        let mut all = Vec::new();
        for (((Reverse((points, tie_breaks)), results, people), place), prize) in
            ranked.into_iter().zip(places).zip(prizes)
        {
            for (entry, prize) in people.iter().zip(prizes::split(prize, people.len())) {
                let other = people.iter().map(|it| it.player).find(|player| *player != entry.player);
                let partner = if entry.drawn.is_some() { other } else { entry.partner };
                let (tie_breaks, results) = (tie_breaks.clone(), results.clone());
                all.push(Place { entry, partner, place, points, tie_breaks, results, prize });
            }
        }
        all
    }

    pub(super) fn prize_fund(&self) -> i64 {
        self.terms().entry_fee * self.count_people() as i64
    }

    /// One for each of `entrants`.
    pub(super) fn cards(&self, entrants: &[Entrant<'_>]) -> Vec<Card> {
        let terms = self.terms();
        let numbers: HashMap<_, _> =
            entrants.iter().enumerate().map(|(number, it)| (it.id, number)).collect();
        let mut cards = Vec::from_iter(entrants.iter().map(|entrant| self.blank_card(entrant)));
        for table in &self.tables {
            let seats = table.entrants.iter().zip(table.results(terms));
            let mut met =
                Vec::from_iter(seats.filter_map(|(it, result)| Some((*numbers.get(it.as_ref()?)?, result))));
            met.sort_by_key(|(number, _)| *number);
            met.dedup_by_key(|(number, _)| *number);
            for (own, result) in &met {
                cards[*own].results[table.round as usize - 1] = *result;
                let others =
                    met.iter().filter(|(other, _)| other != own).map(|(other, _)| (table.round, *other));
                cards[*own].opponents.extend(others);
            }
        }
        if terms.tie_breaks().contains(&TieBreak::OpponentsPoints) {
            let points = Vec::from_iter(cards.iter().map(Card::points));
            for Card { results, opponents } in &mut cards {
                for (round, opponent) in opponents {
                    let result = &mut results[*round as usize - 1];
                    if result.outcome != RoundOutcome::Playing {
                        *result.opponents_points.get_or_insert(0) += points[*opponent];
                    }
                }
            }
        }
        cards
    }

    fn blank_card(&self, entrant: &Entrant<'_>) -> Card {
        let first_round =
            entrant.people.first().and_then(|entry| entry.drawn).map_or(u32::MAX, |it| it.round);
        let allowance = if self.terms().format == Format::WhistDrive { TRICKS_FOR_NO_DEAL } else { 0 };
        let result = |round| match round < first_round {
            true => RoundResult { round, ..unplayed(RoundOutcome::Late, allowance) },
            false => RoundResult { round, ..unplayed(RoundOutcome::Missed, 0) },
        };
        Card { results: (1..=self.heading.progress.round).map(result).collect(), opponents: Vec::new() }
    }
}
