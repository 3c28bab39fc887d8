//! Loo: play for fish, against hands that are as good as their staying and drawing suggest.

use mansfield_games::loo::{Event, HAND, Loo, Move, Sight};
use mansfield_games::{Cards, Game, Knowledge, Seat, Seats};
use rand::rngs::SmallRng;

use crate::position::{Budget, Position, on_average, roll_out};
use crate::reasons::loo::{holding, name, playing};
use crate::thumb::loo::{discards, nearest_flush, pass_or_stay, poorest_first};
use crate::words::{card_names, counted, percent};
use crate::{Purse, Unit};

/// How many hands are tried for a seat. People do not keep to the rule of thumb, so the last will do.
const TRIES: usize = 12;

pub struct LooPosition {
    knowledge: Knowledge<Loo>,
    sight: Sight,
    /// While this seat has yet to stay: each seat that has, with how many cards it changed.
    stayers: Vec<(Seat, u8)>,
    drawing: bool,
}

impl Position for LooPosition {
    type Game = Loo;
    type World = Loo;

    const UNIT: Unit = Unit::Fish;
    const BUDGET: Budget = Budget::searched(1600);

    fn read(knowledge: Knowledge<Loo>, events: &[&Event]) -> Self {
        let sight = knowledge.sight();
        let drawing = !sight.stayed.contains(sight.seat);
        let stayer = |event: &&Event| match **event {
            Event::Stayed { seat, count } if drawing => Some((seat, count)),
            _ => None,
        };
        Self { knowledge, sight, stayers: events.iter().filter_map(stayer).collect(), drawing }
    }

    fn mistake(&self) -> f64 {
        0.4 * self.knowledge.table().stake.0 as f64
    }

    fn shortlist(&self, moves: &mut Vec<Move>) {
        let (sight, order) = (&self.sight, poorest_first(&self.sight, self.sight.hand));
        let poorest = (0..=order.len()).map(|count| Cards::from(&order[..count]));
        let likely: Vec<_> =
            poorest.chain([discards(sight), sight.hand - nearest_flush(sight.hand)]).collect();
        moves.retain(
            |action| if let Move::Stay { discard } = action { likely.contains(discard) } else { true },
        );
    }

    fn imagine(&self, chance: &mut SmallRng) -> Loo {
        let (mut world, mut loose, mut stayed) =
            (self.knowledge.sample(chance), self.sight.unseen, Seats::NONE);
        for &(seat, changed) in &self.stayers {
            let table = self.knowledge.table();
            let to_come = table.eldest_first().skip_while(|&other| other != seat).count() as u8 - 1;
            let then = Sight { seat, stayed, to_come, stock: HAND, ..self.sight };
            let (dealt, likely) = (world.sight(seat).hand, likely_hand(then, changed, &mut loose, chance));
            (dealt - likely)
                .iter()
                .zip(likely - dealt)
                .for_each(|(one, other)| world.interchange(one, other));
            stayed.insert(seat);
        }
        world
    }

    /// What is left in the pool is worth an equal share to each seat.
    fn play_out(&self, world: &Loo, action: Move) -> f64 {
        let (seat, end) = (self.sight.seat, roll_out(*world, self.sight.seat, action));
        let (before, after) = (world.table(), end.table());
        (after.holding(seat) - before.holding(seat)).0 as f64 + after.pot.0 as f64 / f64::from(after.seats)
    }

    fn is_slip(&self, action: Move) -> bool {
        !self.drawing || action == Move::Pass || action == Move::Stay { discard: discards(&self.sight) }
    }

    fn name(&self, action: Move) -> String {
        match action {
            Move::Pass => "pass".into(),
            Move::Stay { discard: Cards::NONE } => "stay, and change nothing".into(),
            Move::Stay { discard } if discard == self.sight.hand => "stay, and change all five".into(),
            Move::Stay { discard } => format!("stay, and change {}", card_names(discard)),
            Move::Play { card } if self.sight.best.is_none() => format!("lead {}", name(card)),
            Move::Play { card } => format!("play {}", name(card)),
        }
    }

    fn reason(&self, action: Move, worth: f64) -> String {
        let (sight, seat) = (&self.sight, self.sight.seat);
        let cards = match action {
            Move::Pass => {
                let (held, stayed) = (holding(sight, sight.hand), counted(sight.stayed.len(), "player"));
                let against = if sight.stayed.is_empty() {
                    String::new()
                } else {
                    format!(", against {stayed} so far")
                };
                let later = Self::UNIT.amount(worth);
                return format!(
                    "you hold {held}{against}. You cannot be looed, and your share of what others pay is worth {later}"
                );
            }
            Move::Stay { discard } if discard == sight.hand => {
                format!("you hold {}", holding(sight, sight.hand))
            }
            Move::Stay { discard } => format!("you keep {}", holding(sight, sight.hand - discard)),
            Move::Play { card } => playing(sight, card),
        };
        let [share, looed] = on_average(self, |world| {
            let end = roll_out(*world, seat, action).summary();
            let fifths = if end.winner == Some(seat) { HAND } else { end.tricks[seat.index()] };
            [end.pool.0 as f64 * f64::from(fifths) / f64::from(HAND), f64::from(end.looed.contains(seat))]
        });
        let (share, looed) = (Self::UNIT.amount(share), percent(looed));
        format!("{cards}. You can expect {share} from the pool, and are looed {looed} of the time")
    }
}

/// Takes from `loose` a hand that would have stayed and changed so many, as it is after its draw.
fn likely_hand(then: Sight, changed: u8, loose: &mut Cards, chance: &mut SmallRng) -> Cards {
    let mut kept = Cards::NONE;
    for _ in 0..TRIES {
        let sight = Sight { hand: { *loose }.draw_many(HAND, chance), ..then };
        kept = sight.hand - poorest_first(&sight, sight.hand).into_iter().take(changed.into()).collect();
        if let Move::Stay { discard } = pass_or_stay(&sight, Purse::Own)
            && discard.len() == changed
        {
            kept = sight.hand - discard;
            break;
        }
    }
    *loose -= kept;
    kept | loose.draw_many(changed, chance)
}
