//! Piquet: play for the lead in the deal's points, with both seats following the rule of thumb afterwards.

use mansfield_games::piquet::{Event, Move, Piquet, Sight};
use mansfield_games::{Card, Cards, Game, Knowledge, Suit};
use rand::rngs::SmallRng;

use crate::position::{Budget, Position, Turn, on_average, roll_out};
use crate::reasons::piquet::{keeping, playing};
use crate::thumb::piquet::poorest_first;
use crate::words::{card_name, card_names, figure, percent};
use crate::{Level, Unit, search, sharp};

/// What winning the match counts for, in points.
const GAME: f64 = 30.0;
/// No shorter suit is worth keeping for the point.
const SHORTEST_POINT: u8 = 3;
/// `sharp` takes these play-outs for a second opinion.
const WORLDS_FOR_SHARP: usize = 60;

pub struct PiquetPosition {
    knowledge: Knowledge<Piquet>,
    sight: Sight,
}

impl Position for PiquetPosition {
    type Game = Piquet;
    type World = Piquet;

    const UNIT: Unit = Unit::Points;
    const BUDGET: Budget = Budget::searched(1600);
    const LEVELS: &'static [Level] = &Level::ALL;

    fn read(knowledge: Knowledge<Piquet>, _: &[&Event]) -> Self {
        Self { knowledge, sight: knowledge.sight() }
    }

    fn mistake(&self) -> f64 {
        2.0
    }

    fn shortlist(&self, moves: &mut Vec<Move>) {
        if self.sight.most_discards > 0 {
            moves.truncate(1);
            moves.extend(self.likely_discards().map(|cards| Move::Discard { cards }));
        }
        let mut met = Vec::new();
        moves.retain(|&action| {
            let kind = match action {
                Move::Discard { cards } => cards,
                Move::Play { card } => self.equals(card),
            };
            let fresh = !met.contains(&kind);
            met.push(kind);
            fresh
        });
    }

    fn imagine(&self, chance: &mut SmallRng) -> Piquet {
        self.knowledge.sample(chance)
    }

    fn play_out(&self, world: &Piquet, action: Move) -> f64 {
        let (seat, end) = (self.knowledge.seat(), roll_out(*world, self.knowledge.seat(), action));
        let [own, other] = self.points(&end);
        own - other + GAME * end.table().net[seat.index()].0.signum() as f64
    }

    fn sharp(turn: &Turn<Piquet>, effort_percent: usize, chance: &mut SmallRng) -> Option<Move> {
        let (position, moves) = turn.study::<Self>();
        if position.sight.most_discards > 0 {
            return sharp::piquet::discard(turn, effort_percent, chance);
        }
        if let [only] = moves[..] {
            return Some(only);
        }
        let worths = search::worths(&position, &moves, WORLDS_FOR_SHARP * effort_percent / 100, chance);
        sharp::piquet::play(turn, &moves, &worths, effort_percent, chance)
    }

    fn is_slip(&self, action: Move) -> bool {
        let Move::Discard { cards } = action else { return true };
        cards.in_rank(Card::ACE).is_empty() && cards.len() + 2 >= self.sight.most_discards
    }

    fn name(&self, action: Move) -> String {
        match action {
            Move::Discard { cards } => format!("put out {}", card_names(cards)),
            Move::Play { card } if self.sight.led.is_none() => format!("lead {}", card_name(card)),
            Move::Play { card } => format!("play {}", card_name(card)),
        }
    }

    fn reason(&self, action: Move, _: f64) -> String {
        let seat = self.knowledge.seat();
        let [own, other, wins, loses] = on_average(self, |world| {
            let end = roll_out(*world, seat, action);
            let ([own, other], fish) = (self.points(&end), end.table().net[seat.index()].0);
            [own, other, f64::from(fish > 0), f64::from(fish < 0)]
        });
        let cards = match action {
            Move::Discard { cards } => keeping(self.sight.hand - cards, cards.len()),
            Move::Play { card } => playing(&self.sight, card),
        };
        if wins + loses > 0.25 {
            let (wins, loses) = (percent(wins), percent(loses));
            return format!("{cards}. This deal wins you the match {wins} of the time, and loses it {loses}");
        }
        let (own, other) = (Self::UNIT.amount(own), figure(other));
        format!("{cards}. Over the whole deal you can expect {own} to your opponent's {other}")
    }
}

impl PiquetPosition {
    /// This seat's in the deal, then its rival's.
    fn points(&self, game: &Piquet) -> [f64; 2] {
        let seat = self.knowledge.seat().index();
        [seat, 1 - seat].map(|seat| game.points()[seat].into())
    }

    /// For each suit that might make the point: its poorest cards, fewer of them, and each spared in turn.
    fn likely_discards(&self) -> impl Iterator<Item = Cards> {
        let (hand, most) = (self.sight.hand, usize::from(self.sight.most_discards));
        let longest = Suit::ALL.map(|suit| hand.in_suit(suit).len()).into_iter().max().unwrap_or(0);
        let is_long = move |&suit: &Suit| hand.in_suit(suit).len() >= SHORTEST_POINT.max(longest - 1);
        Suit::ALL.into_iter().filter(is_long).flat_map(move |suit| {
            let order = poorest_first(hand, suit);
            let poorest = |count: usize| Cards::from(&order[..count]);
            let mut discards: Vec<_> = (most.saturating_sub(2).max(1)..=most).rev().map(poorest).collect();
            discards.extend(order[..most].iter().map(|&spared| poorest(most + 1).without(spared)));
            discards
        })
    }

    /// The cards in hand that are as good as this one, because no card still in play ranks between them.
    fn equals(&self, card: Card) -> Cards {
        let in_play = (self.sight.unseen | self.sight.led.into_iter().collect()).in_suit(card.suit());
        let above = |card: Card| in_play.iter().filter(|other| other.high_rank() > card.high_rank()).count();
        self.sight.hand.in_suit(card.suit()).iter().filter(|&other| above(other) == above(card)).collect()
    }
}
