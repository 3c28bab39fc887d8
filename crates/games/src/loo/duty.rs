//! Which cards a seat may play, and what its choice tells the others.

use super::{Duty, Loo, PAM, Refused};
use crate::trick::Ranking;
use crate::{Card, Cards, Seat};

impl Loo {
    /// The first rule that binds a seat, and the cards that it allows.
    #[inline]
    pub(super) fn duty(&self, seat: Seat) -> (Duty, Cards) {
        let (trumps, mut hand) = (self.trumps(), self.round.hands[seat.index()]);
        let held = hand & trumps.trumps();
        let Some((led, best)) = self.round.trick.led().zip(self.round.trick.best) else {
            let highest = || held.iter().max_by_key(|&card| trumps.strength(card)).into_iter().collect();
            return match held.len() {
                _ if hand.contains(self.top_trump()) => (Duty::LeadTopTrump, Cards::of(self.top_trump())),
                2.. if self.round.stayed.len() == 2 => (Duty::LeadHighestTrump, highest()),
                2.. => (Duty::LeadTrump, held),
                1 if self.round.taken > 0 => (Duty::LeadTrump, held),
                _ => (Duty::Free, hand),
            };
        };
        if self.is_civil() && held.len() > 1 {
            hand = hand.without(PAM);
        }
        let (suit, heads) = (hand & trumps.suit_of(led), hand & trumps.above(best.card));
        let duties = [(Duty::Head, suit & heads), (Duty::Follow, suit), (Duty::Trump, heads)];
        duties.into_iter().find(|(_, cards)| !cards.is_empty()).unwrap_or((Duty::Free, hand))
    }

    pub(super) fn check_card(&self, seat: Seat, card: Card) -> Result<(), Refused> {
        require!(
            self.round.hands[seat.index()].contains(card),
            Refused::NotInHand { cards: Cards::of(card) }
        );
        let ((duty, cards), trumps) = (self.duty(seat), self.trumps());
        match self.round.trick.led() {
            _ if cards.contains(card) => Ok(()),
            None => Err(Refused::MustLead { cards }),
            Some(_) if card == PAM && self.is_civil() => Err(Refused::PamBeCivil),
            Some(led) if duty == Duty::Trump || trumps.suit_of(led).contains(card) => {
                Err(Refused::MustHead { cards })
            }
            Some(led) if trumps.trumps().contains(led) => Err(Refused::MustFollow { suit: "trumps" }),
            Some(led) => Err(Refused::MustFollow { suit: led.suit().name() }),
        }
    }

    /// The cards that the seat to act cannot hold, if it may play this one.
    #[inline]
    pub(super) fn denied_by(&self, card: Card) -> Cards {
        let (trumps, round) = (self.trumps(), &self.round);
        let Some((led, best)) = round.trick.led().zip(round.trick.best) else {
            return match trumps.trumps().contains(card) {
                _ if card == self.top_trump() => Cards::NONE,
                true if round.stayed.len() == 2 => trumps.above(card),
                false if round.taken > 0 => trumps.trumps(),
                _ => Cards::NONE,
            } | Cards::of(self.top_trump());
        };
        let (suit, heads) = (trumps.suit_of(led), trumps.above(best.card));
        match (suit.contains(card), heads.contains(card)) {
            (true, true) if self.is_civil() => suit,
            (true, false) if !self.is_civil() => suit & heads,
            (true, _) => Cards::NONE,
            (false, true) => suit,
            (false, false) => suit | heads,
        }
    }

    /// Whether the ace of trumps was led to the trick in play.
    #[inline]
    pub(super) fn is_civil(&self) -> bool {
        self.round.trick.led() == Some(self.trumps().ace())
    }

    /// The trump that must be led by whoever holds it.
    #[inline]
    fn top_trump(&self) -> Card {
        let (ace, turn_up) = (self.trumps().ace(), self.round.turn_up);
        if turn_up == ace { Card::new(Card::KING, ace.suit()) } else { ace }
    }
}
