//! Card play for Whist and Quadrille: cash winners, second hand low, third hand high, and never
//! overtake a friend.

use mansfield_games::trick::{Ranking, TricksSight};
use mansfield_games::{Card, Cards, Seats};

/// Chooses among `playable`. `friends` are the seats known to be on this one's side.
pub fn choose_card(
    sight: &TricksSight,
    ranking: impl Ranking,
    playable: Cards,
    friends: Seats,
    draw_trumps: bool,
) -> Option<Card> {
    let player = Player { sight, ranking };
    match sight.trick.winning(ranking) {
        None => player.lead(playable, draw_trumps),
        Some(best) => player.follow(playable, best.card, friends.contains(best.seat)),
    }
}

/// Whether no card in another hand is higher in this card's suit.
pub fn is_master(sight: &TricksSight, ranking: impl Ranking, card: Card) -> bool {
    (sight.unseen & ranking.suit_of(card))
        .iter()
        .all(|other| ranking.strength(other) < ranking.strength(card))
}

struct Player<'a, R> {
    sight: &'a TricksSight,
    ranking: R,
}

impl<R: Ranking> Player<'_, R> {
    fn lead(&self, hand: Cards, draw_trumps: bool) -> Option<Card> {
        let trumps = self.ranking.trumps();
        if draw_trumps && !(self.sight.unseen & trumps).is_empty() && !(hand & trumps).is_empty() {
            return self.master(hand & trumps).or_else(|| self.cheapest(hand & trumps));
        }
        let plain = hand - trumps;
        let longest = plain.iter().map(|card| plain.in_suit(card.suit())).max_by_key(|suit| suit.len());
        self.master(plain)
            .or_else(|| self.cheapest(longest?))
            .or_else(|| self.master(hand))
            .or_else(|| self.cheapest(hand))
    }

    fn follow(&self, playable: Cards, best: Card, friend_winning: bool) -> Option<Card> {
        let place = self.sight.trick.cards().len();
        let winners: Cards = playable.iter().filter(|&card| self.ranking.beats(card, best)).collect();
        let following = winners & self.ranking.suit_of(self.sight.trick.led()?);
        let attempt = match place {
            _ if friend_winning
                && (place == 3 || following.is_empty() || is_master(self.sight, self.ranking, best)) =>
            {
                None
            }
            _ if place == 3 || following.is_empty() => self.cheapest(winners),
            1 => self.master(following),
            _ => self
                .master(following)
                .or_else(|| following.iter().max_by_key(|&card| self.ranking.strength(card))),
        };
        attempt.or_else(|| self.cheapest(playable))
    }

    fn master(&self, cards: Cards) -> Option<Card> {
        self.cheapest(cards.iter().filter(|&card| is_master(self.sight, self.ranking, card)).collect())
    }

    fn cheapest(&self, cards: Cards) -> Option<Card> {
        cards.iter().min_by_key(|&card| (self.ranking.trumps().contains(card), self.ranking.strength(card)))
    }
}
