//! Whether one move is legal, however crowded the table.

use super::{Move, Refused, Sight};
use crate::cassino::capture::splits;
use crate::{Card, Cards};

/// Whether number cards split into groups that each add up to `value`.
pub fn makes(cards: Cards, value: u8) -> bool {
    (1..=Card::HIGH_ACE).contains(&value) && splits(cards, value)
}

impl Sight {
    pub fn check(&self, action: Move) -> Result<(), Refused> {
        let card = action.card();
        require!(self.hand.contains(card), Refused::NotInHand { card });
        let owned = match action {
            Move::Trail { .. } => {
                require!(self.builds.owned(self.seat, Cards::NONE).is_empty(), Refused::OwnsBuild);
                return Ok(());
            }
            Move::Capture { take, .. } => {
                self.check_capture(card, take)?;
                self.builds.owned(self.seat, take)
            }
            Move::Build { value, with, .. } => {
                self.check_build(card, value, with)?;
                self.builds.owned(self.seat, with).with(value)
            }
        };
        let unanswered = self.options.variant.unanswered(self.hand.without(card), owned);
        unanswered.map_or(Ok(()), |value| Err(Refused::NoCardForBuild { value }))
    }

    fn check_named(&self, cards: Cards) -> Result<(), Refused> {
        let absent = cards - self.loose - self.builds.cards();
        require!(!cards.is_empty(), Refused::NothingTaken);
        require!(absent.is_empty(), Refused::NotOnTable { cards: absent });
        let split = self.builds.among(cards).find(|build| !cards.covers(build.cards));
        split.map_or(Ok(()), |build| Err(Refused::BuildSplit { cards: build.cards }))
    }

    fn check_capture(&self, card: Card, take: Cards) -> Result<(), Refused> {
        self.check_named(take)?;
        let variant = self.options.variant;
        if !variant.numbers().covers(take.with(card)) {
            require!(take.len() == 1 && take.in_rank(card.rank()) == take, Refused::CourtMismatch);
            return Ok(());
        }
        // Four aces cannot make 14, so an ace that can be high is low only when it takes aces alone.
        let high =
            variant.values(Cards::of(card)).contains(Card::HIGH_ACE) && take.in_rank(Card::ACE) != take;
        let value = if high { Card::HIGH_ACE } else { card.rank() };
        if let Some(build) = self.builds.among(take).find(|build| build.value != value) {
            return Err(Refused::WrongBuild { build: build.value, value });
        }
        check_sum(take & self.loose, value)
    }

    fn check_build(&self, card: Card, value: u8, with: Cards) -> Result<(), Refused> {
        self.check_named(with)?;
        let (variant, loose) = (self.options.variant, with & self.loose);
        require!(variant.numbers().covers(with.with(card)), Refused::CourtMismatch);
        let most = variant.highest_value();
        require!((1..=most).contains(&value), Refused::BadValue { value, most });
        let mut named = self.builds.among(with);
        match (named.next(), named.next()) {
            (_, Some(_)) => Err(Refused::TwoBuilds),
            (Some(build), _) if build.value != value => {
                let raises = build.value + card.rank() == value;
                require!(raises, Refused::WrongBuild { build: build.value, value });
                require!(!build.multiple, Refused::CannotRaise { build: build.value });
                check_sum(loose, value)
            }
            _ => check_sum(loose.with(card), value),
        }
    }
}

fn check_sum(cards: Cards, value: u8) -> Result<(), Refused> {
    if makes(cards, value) { Ok(()) } else { Err(Refused::BadSum { cards, value }) }
}
