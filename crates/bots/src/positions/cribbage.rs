//! Cribbage: the hand and the crib are calculated, and the pegging is simulated.

use mansfield_games::cribbage::{Cribbage, Event, Move, Sight, Variant};
use mansfield_games::{Cards, Game, Knowledge, Unheard};
use rand::rngs::SmallRng;

use crate::odds::{expected_crib, expected_hand};
use crate::position::{Budget, Position, how_often, roll_out};
use crate::reasons::cribbage::{keeping, pegging};
use crate::words::{card_name, card_names, figure, prospect};
use crate::{Purse, RuleOfThumb, Unit};

/// What winning counts for, in points, in a deal that may well end the game.
const GAME: f64 = 10.0;
/// Pegging seldom makes up for more than this in the show.
const PEGGING_REACH: f64 = 1.0;

pub struct CribbagePosition {
    knowledge: Knowledge<Cribbage>,
    sight: Sight,
    /// Each discard with its expected hand and crib; none once the play has begun.
    discards: Vec<(Cards, f64, f64)>,
    /// A player is within one good deal of game, where averages mislead.
    closing: bool,
}

impl Position for CribbagePosition {
    type Game = Cribbage;
    type World = Cribbage;

    const UNIT: Unit = Unit::Points;
    const BUDGET: Budget = Budget::searched(1600);

    fn read(knowledge: Knowledge<Cribbage>, _: &[&Event]) -> Self {
        let sight = knowledge.sight();
        let weigh = |action| {
            let Move::Discard { cards } = action else { return None };
            Some((cards, expected_hand(sight.hand - cards, sight.unseen), expected_crib(cards, sight.unseen)))
        };
        let good_deal = if sight.variant == Variant::SixCard || sight.seats > 2 { 16 } else { 8 };
        let closing = knowledge.table().scores.iter().any(|score| score + good_deal >= sight.target);
        Self {
            knowledge,
            sight,
            discards: knowledge.legal().into_iter().filter_map(weigh).collect(),
            closing,
        }
    }

    fn mistake(&self) -> f64 {
        0.5
    }

    fn shortlist(&self, moves: &mut Vec<Move>) {
        moves.sort_by(|&one, &other| self.show_worth(other).total_cmp(&self.show_worth(one)));
        let best = moves.first().map_or(0.0, |&best| self.show_worth(best));
        let reach = if self.closing { 4.0 * PEGGING_REACH } else { PEGGING_REACH };
        let mut ranks_met = Cards::NONE;
        let mut place = 0;
        moves.retain(|&action| match action {
            Move::Discard { .. } => {
                place += 1;
                // The adviser wants something to compare the best with.
                place <= 3 || self.show_worth(action) > best - reach
            }
            Move::Play { card } => {
                let fresh = !ranks_met.contains(card);
                ranks_met |= Cards::of_rank(card.rank());
                fresh
            }
        });
    }

    fn imagine(&self, chance: &mut SmallRng) -> Cribbage {
        let mut world = self.knowledge.sample(chance);
        // The others' discards are the same whatever this seat lays away, so they are made once.
        for rival in world.to_act().without(self.knowledge.seat()).iter() {
            let mut legal = Vec::new();
            world.legal(rival, &mut legal);
            if let Some(action) = Cribbage::rule_of_thumb(&world.sight(rival), &legal, Purse::Own) {
                world.apply(rival, action, &mut Unheard);
            }
        }
        world
    }

    fn play_out(&self, world: &Cribbage, action: Move) -> f64 {
        let end = roll_out(*world, self.knowledge.seat(), action);
        if !self.closing {
            return self.show_worth(action) + self.lead_in_pegging(&end) - self.lead_in_pegging(world);
        }
        let lead = |game: &Cribbage| self.lead(&game.table().scores);
        let game = GAME * end.table().net[self.knowledge.seat().index()].0.signum() as f64;
        lead(&end) - lead(world) + game
    }

    fn name(&self, action: Move) -> String {
        match action {
            Move::Discard { cards } => format!("lay away {}", card_names(cards)),
            Move::Play { card } => format!("play {}", card_name(card)),
        }
    }

    fn reason(&self, action: Move, worth: f64) -> String {
        let now = match (action, self.expected_show(action)) {
            (Move::Play { card }, _) => pegging(self.sight.count, card),
            (Move::Discard { cards }, (hand, crib)) => format!(
                "{}. They average {} with the starter, and {} crib {}",
                keeping(self.sight.hand - cards),
                Self::UNIT.amount(hand),
                match (self.sight.dealing, self.sight.seats) {
                    (true, 4) => "your side's",
                    (true, _) => "your",
                    (false, 2) => "your opponent's",
                    (false, _) => "the dealer's",
                },
                figure(crib)
            ),
        };
        if self.closing {
            let seat = self.knowledge.seat();
            let fish = |world: &Cribbage| roll_out(*world, seat, action).table().net[seat.index()].0;
            let (win, lose) =
                (how_often(self, |world| fish(world) > 0), how_often(self, |world| fish(world) < 0));
            format!("{now}; this deal wins you the game {win} of the time, and loses it {lose}")
        } else if self.discards.is_empty() {
            let rivals = ["your opponent", "the average of your opponents", "the other side"];
            let rivals = rivals[usize::from(self.sight.seats.clamp(2, 4) - 2)];
            format!("{now}, and {} against {rivals} in the pegging", prospect(Self::UNIT, worth))
        } else {
            format!("{now}; with the pegging, that is worth {} to you", Self::UNIT.amount(worth))
        }
    }
}

impl CribbagePosition {
    /// The expected hand and crib after a discard, and nothing for any other move.
    fn expected_show(&self, action: Move) -> (f64, f64) {
        let found = self.discards.iter().find(|&&(cards, ..)| action == Move::Discard { cards });
        found.map_or((0.0, 0.0), |&(_, hand, crib)| (hand, crib))
    }

    fn show_worth(&self, action: Move) -> f64 {
        let (hand, crib) = self.expected_show(action);
        // Of three, the crib is only one rival's gain.
        let against = if self.sight.seats == 3 { 0.5 } else { 1.0 };
        if self.sight.dealing { hand + crib } else { hand - against * crib }
    }

    /// Partners share a score, but each pegs its own points.
    fn lead_in_pegging(&self, game: &Cribbage) -> f64 {
        self.lead(&game.pegged_by_seat()) * if self.sight.seats == 4 { 2.0 } else { 1.0 }
    }

    /// The mean of this side's seats, less that of the others.
    fn lead(&self, by_seat: &[impl Into<f64> + Copy]) -> f64 {
        let (table, side) = (self.knowledge.table(), |seat| Cribbage::side_of(self.sight.seats, seat));
        let mean = |ours: bool| {
            let seats = table.each_seat().filter(|&seat| (side(seat) == side(self.knowledge.seat())) == ours);
            seats.clone().map(|seat| by_seat[seat.index()].into()).sum::<f64>() / seats.count() as f64
        };
        mean(true) - mean(false)
    }
}
