//! The review: the decisions that cost a seat most, judged on what it could see at the time.

use mansfield_games::{Record, Refusal, Seat, Seen, Status, code};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::position::{Move, Position, Turn};
use crate::positions::in_game;
use crate::words::rounded;
use crate::{Purse, Unit, search, to_json};

/// Of a match with more moves than this by one seat, an even spread is examined.
const MOST_EXAMINED: usize = 400;
/// How many of the worst-looking decisions are weighed again, in fresh worlds.
const SUSPECTS: usize = 10;
const MISTAKES: usize = 5;
/// A loss is reported only if it is this many standard errors from none.
const CERTAINTY: f64 = 3.5;

/// The decisions that cost one seat most, judged on what it could see at the time.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Review {
    pub seat: Seat,
    pub unit: Unit,
    /// How many moves the seat made.
    pub moves: usize,
    /// How many of them were examined: all, or an even spread of a very long match.
    pub examined: usize,
    /// At most five, costliest first. Empty if no move was clearly wrong.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Mistake {
    /// Of the move in the record's `moves`, from 0.
    pub index: usize,
    /// Counting from 0.
    pub deal: u32,
    #[schema(value_type = mansfield_games::json::Move)]
    pub made: Box<RawValue>,
    #[schema(value_type = mansfield_games::json::Move)]
    pub better: Box<RawValue>,
    /// What the move gave up on average, in the review's `unit`.
    pub cost: f64,
    pub sentence: String,
}

/// Reviews one seat's play. The same arguments give the same review.
pub fn review(record: &Record, seat: Seat, seed: u64) -> Result<Review, Refusal> {
    if seat.0 >= record.terms.seats {
        return Err(Refusal::new(code::BAD_SEATS, format!("this match has no {seat}")));
    }
    in_game!(record.rules.name(), review_in(record, seat, seed))
}

struct Decision {
    index: usize,
    deal: u32,
    seen: Seen,
    made: String,
}

struct Suspect<'a, P: Position> {
    decision: &'a Decision,
    position: P,
    made: Move<P>,
    better: Move<P>,
    cost: f64,
}

fn review_in<P: Position>(record: &Record, seat: Seat, seed: u64) -> Result<Review, Refusal> {
    let chance = &mut SmallRng::seed_from_u64(seed);
    let moves = record.moves.iter().filter(|made| made.seat == seat).count();
    let decisions = decisions(record, seat, moves.div_ceil(MOST_EXAMINED))?;
    let mut suspects = Vec::new();
    for decision in &decisions {
        suspects.extend(Suspect::<P>::find(decision, chance)?);
    }
    suspects.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    let mut mistakes = Vec::new();
    for suspect in suspects.iter().take(SUSPECTS) {
        mistakes.extend(suspect.confirm(chance)?);
    }
    mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    mistakes.truncate(MISTAKES);
    Ok(Review { seat, unit: P::UNIT, moves, examined: decisions.len(), mistakes })
}

/// Replays the record, and keeps one in every `stride` of the seat's moves.
fn decisions(record: &Record, seat: Seat, stride: usize) -> Result<Vec<Decision>, Refusal> {
    let mut game = record.rules.start(&record.terms, record.dealer)?;
    let (mut decisions, mut own_moves) = (Vec::new(), 0_usize);
    for (index, recorded) in record.moves.iter().enumerate() {
        game.begin_step();
        while let (Status::NeedsPack, Some(pack)) = (game.status(), record.packs.get(game.deals() as usize)) {
            game.deal(pack)?;
        }
        let before = (recorded.seat == seat && own_moves.is_multiple_of(stride))
            .then(|| (game.deals(), game.seen_by(seat)));
        own_moves += usize::from(recorded.seat == seat);
        let made = game.play(recorded.seat, &recorded.json)?;
        decisions.extend(before.map(|(deal, seen)| Decision { index, deal, seen, made }));
    }
    Ok(decisions)
}

impl<'a, P: Position> Suspect<'a, P> {
    fn find(decision: &'a Decision, chance: &mut SmallRng) -> Result<Option<Self>, Refusal> {
        let made: Move<P> =
            serde_json::from_str(&decision.made).map_err(|error| Refusal::new(code::BAD_MOVE, error))?;
        let (position, mut moves) = Turn::of(&decision.seen, Purse::Own)?.study::<P>();
        moves.retain(|&action| action != made);
        if moves.is_empty() {
            return Ok(None);
        }
        moves.insert(0, made);
        let raced = search::race(&position, &moves, P::BUDGET.steady, chance);
        let (best, own) = (raced.first(), raced.iter().find(|weighed| weighed.action == made));
        let found = best.zip(own).map(|(best, own)| (best.action, best.worth - own.worth - own.doubt));
        let found = found.filter(|&(_, cost)| cost > position.mistake() / 2.0);
        Ok(found.map(|(better, cost)| Self { decision, position, made, better, cost }))
    }

    fn confirm(&self, chance: &mut SmallRng) -> Result<Option<Mistake>, Refusal> {
        let Self { decision, position, .. } = self;
        let weighed = search::measure(position, &[self.better, self.made], P::BUDGET.counsel, chance);
        let [better, made] = weighed[..] else { return Ok(None) };
        let cost = better.worth - made.worth;
        if cost < position.mistake().max(CERTAINTY * made.doubt) {
            return Ok(None);
        }
        // It names nobody, since the house or the clock may have made the move.
        let sentence = format!(
            "Choosing to {} gave up {} on average. It was better to {}: {}.",
            position.name(made.action),
            P::UNIT.amount(cost),
            position.name(better.action),
            position.reason(better.action, better.worth),
        );
        Ok(Some(Mistake {
            index: decision.index,
            deal: decision.deal,
            made: to_json(&made.action)?,
            better: to_json(&better.action)?,
            cost: rounded(cost),
            sentence,
        }))
    }
}
