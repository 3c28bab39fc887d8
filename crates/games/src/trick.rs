//! Trick-taking for four, shared by Whist and Quadrille.

use rand::Rng;
use serde::Serialize;
use utoipa::ToSchema;

use crate::dealing::share_out;
use crate::{Card, Cards, Seat, Table};

const SEATS: u8 = 4;

/// How a game orders its cards once trumps are known.
pub trait Ranking: Copy {
    fn trumps(self) -> Cards;

    /// Higher is better, among cards of one suit.
    fn strength(self, card: Card) -> u8;

    /// The cards that follow suit to this one.
    #[inline]
    fn suit_of(self, card: Card) -> Cards {
        let trumps = self.trumps();
        if trumps.contains(card) { trumps } else { Cards::of_suit(card.suit()) - trumps }
    }

    /// Whether `card` takes a trick that `best` is winning.
    #[inline]
    fn beats(self, card: Card, best: Card) -> bool {
        if self.suit_of(best).contains(card) {
            self.strength(card) > self.strength(best)
        } else {
            self.trumps().contains(card)
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trick {
    pub leader: Seat,
    cards: [Card; SEATS as usize],
    count: u8,
}

/// A card in a trick or a count, and who played it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct PlayedCard {
    pub seat: Seat,
    pub card: Card,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TakenTrick {
    /// In the order played.
    pub cards: Vec<PlayedCard>,
    pub winner: Seat,
}

/// What a viewer sees of the hands and tricks.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TricksView {
    /// Your cards; empty for a spectator.
    pub hand: Cards,
    /// By seat.
    pub hand_sizes: Vec<u8>,
    /// The trick in play, in order.
    pub trick: Vec<PlayedCard>,
    pub last_trick: Option<TakenTrick>,
    /// Tricks won, by seat.
    pub tricks: Vec<u8>,
}

/// What a seat knows of the hands and tricks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TricksSight {
    pub seat: Seat,
    pub hand: Cards,
    pub trick: Trick,
    /// In other hands.
    pub unseen: Cards,
    /// By seat: the cards that it has shown itself not to hold.
    pub lacks: [Cards; 4],
    pub won: [u8; 4],
}

impl Trick {
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.count.into()]
    }

    #[inline]
    pub fn led(&self) -> Option<Card> {
        self.cards().first().copied()
    }

    #[inline]
    pub fn plays(&self) -> impl Iterator<Item = PlayedCard> {
        self.leader.round(SEATS).zip(self.cards()).map(|(seat, &card)| PlayedCard { seat, card })
    }

    #[inline]
    pub fn winning(&self, ranking: impl Ranking) -> Option<PlayedCard> {
        self.plays().reduce(|best, play| if ranking.beats(play.card, best.card) { play } else { best })
    }
}

/// The four hands, and the tricks that they are played to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tricks {
    pub hands: [Cards; 4],
    pub current: Trick,
    pub won: [u8; 4],
    pub taken: u8,
    played: [Cards; 4],
    lacks: [Cards; 4],
    last: Option<Trick>,
}

impl Tricks {
    /// Deals the whole pack in blocks. The eldest leads.
    pub fn deal(table: &Table, pack: &[Card]) -> Self {
        let mut tricks = Self::default();
        for (seat, block) in table.eldest_first().zip(pack.chunks(pack.len() / 4)) {
            tricks.hands[seat.index()] = block.into();
        }
        tricks.current.leader = table.eldest();
        tricks
    }

    #[inline]
    pub fn turn(&self) -> Seat {
        Seat((self.current.leader.0 + self.current.count) % SEATS)
    }

    pub fn dealt(&self, seat: Seat) -> Cards {
        self.hands[seat.index()] | self.played[seat.index()]
    }

    /// The cards that a seat may play. It must follow suit unless it could only do so with `exempt` cards.
    #[inline]
    pub fn playable(&self, seat: Seat, ranking: impl Ranking, exempt: Cards) -> Cards {
        let hand = self.hands[seat.index()];
        let following = self.current.led().map_or(hand, |led| hand & ranking.suit_of(led));
        if (following - exempt).is_empty() { hand } else { following }
    }

    /// Plays a card for the seat whose turn it is, and gives the winner if that ends the trick.
    #[inline]
    pub fn play(&mut self, card: Card, ranking: impl Ranking, exempt: Cards) -> Option<Seat> {
        let seat = self.turn().index();
        if let Some(suit) =
            self.current.led().map(|led| ranking.suit_of(led)).filter(|suit| !suit.contains(card))
        {
            self.lacks[seat] |= suit - exempt;
        }
        self.hands[seat] -= Cards::of(card);
        self.played[seat] |= Cards::of(card);
        self.current.cards[usize::from(self.current.count)] = card;
        self.current.count += 1;
        if self.current.count < SEATS {
            return None;
        }
        let winner = self.current.winning(ranking)?.seat;
        self.won[winner.index()] += 1;
        self.taken += 1;
        self.last = Some(self.current);
        self.current = Trick { leader: winner, ..Trick::default() };
        Some(winner)
    }

    /// Notes that everyone knows `holder` to have these cards.
    pub fn expose(&mut self, holder: Seat, cards: Cards) {
        holder.round(SEATS).skip(1).for_each(|other| self.deny(other, cards));
    }

    /// Notes that everyone knows `seat` not to have these cards.
    pub fn deny(&mut self, seat: Seat, cards: Cards) {
        self.lacks[seat.index()] |= cards;
    }

    pub fn last_trick(&self) -> Option<TakenTrick> {
        self.last.map(|trick| TakenTrick { cards: trick.plays().collect(), winner: self.current.leader })
    }

    pub fn view(&self, viewer: Option<Seat>) -> TricksView {
        TricksView {
            hand: viewer.map(|seat| self.hands[seat.index()]).unwrap_or_default(),
            hand_sizes: self.hands.map(Cards::len).to_vec(),
            trick: self.current.plays().collect(),
            last_trick: self.last_trick(),
            tricks: self.won.to_vec(),
        }
    }

    #[inline]
    pub fn sight(&self, seat: Seat, pack: Cards) -> TricksSight {
        let hand = self.hands[seat.index()];
        let unseen = self.played.iter().fold(pack - hand, |unseen, &played| unseen - played);
        TricksSight { seat, hand, trick: self.current, unseen, lacks: self.lacks, won: self.won }
    }

    pub fn redraw(&mut self, me: Seat, pack: Cards, chance: &mut impl Rng) {
        let TricksSight { hand, unseen, lacks, .. } = self.sight(me, pack);
        let mut needs = self.hands.map(Cards::len);
        needs[me.index()] = 0;
        self.hands = share_out(unseen, needs, lacks, chance);
        self.hands[me.index()] = hand;
    }
}
