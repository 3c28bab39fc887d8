//! From the draw to the paying of the pool.

use std::cmp::Reverse;

use super::{Event, Flush, HAND, LOO_STAKES, Loo, MOST_SEATS, Outcome, PAM, Phase, Trumps};
use crate::trick::{PlayedCard, Ranking};
use crate::{Card, Cards, Fish, Party, Reason, Seat, Seats, Sink};

/// A trick, which only those who stayed play to.
#[derive(Clone, Copy, Default)]
pub(super) struct Trick {
    plays: [PlayedCard; MOST_SEATS],
    count: u8,
    pub best: Option<PlayedCard>,
}

impl Trick {
    #[inline]
    pub fn plays(&self) -> &[PlayedCard] {
        &self.plays[..self.count.into()]
    }

    #[inline]
    pub fn led(&self) -> Option<Card> {
        self.plays().first().map(|play| play.card)
    }

    #[inline]
    fn add(&mut self, play: PlayedCard, trumps: Trumps) {
        self.plays[usize::from(self.count)] = play;
        self.count += 1;
        self.best = self.best.filter(|best| !trumps.beats(play.card, best.card)).or(Some(play));
    }
}

impl Loo {
    #[inline]
    pub(super) fn stay(&mut self, seat: Seat, discards: Cards, sink: &mut impl Sink<Event>) {
        let (count, cards) = (discards.len(), self.round.stock.take_many(discards.len()));
        self.round.stayed.insert(seat);
        self.exchange(seat, discards, cards);
        sink.tell(|| Event::Stayed { seat, count });
        if count > 0 {
            sink.whisper(seat, || Event::Drew { seat, discards, cards });
        }
    }

    #[inline]
    pub(super) fn exchange(&mut self, seat: Seat, discards: Cards, drawn: Cards) {
        let (round, at) = (&mut self.round, seat.index());
        round.hands[at] = (round.hands[at] - discards) | drawn;
        (round.discards[at], round.drawn[at]) = (discards, drawn);
    }

    /// Moves on from a seat that has passed or stayed.
    #[inline]
    pub(super) fn pass_turn(&mut self, seat: Seat) {
        self.round.turn = self.table.after(seat);
        if seat == self.table.dealer {
            (self.round.phase, self.round.turn) = (Phase::Play, self.next_to_play(seat));
        }
    }

    /// Ends the deal if the draw leaves nothing to play for.
    #[inline]
    pub(super) fn review_draw(&mut self, sink: &mut impl Sink<Event>) {
        let (stayed, turn) = (self.round.stayed, self.round.turn);
        let unopposed = match self.round.phase {
            Phase::Draw => stayed.is_empty() && turn == self.table.dealer,
            _ => stayed.len() == 1,
        };
        if unopposed {
            sink.tell(|| Event::Unopposed { seat: turn });
            self.give_pool(turn, Outcome::Unopposed, Reason::POOL, sink);
            self.end_deal(Seats::NONE, sink);
        } else if self.round.phase == Phase::Play {
            self.show_flushes(sink);
        }
    }

    fn show_flushes(&mut self, sink: &mut impl Sink<Event>) {
        let best = self.flushes().min_by_key(|flush| Reverse(self.trumps().flush(flush.cards)));
        let Some(Flush { seat: winner, .. }) = best else { return };
        let mut looed = self.round.stayed;
        for Flush { seat, cards } in self.flushes() {
            looed = looed.without(seat);
            sink.tell(|| Event::FlushShown { seat, cards, best: seat == winner });
        }
        self.round.saved = looed.iter().find(|seat| self.round.hands[seat.index()].contains(PAM));
        if let Some(seat) = self.round.saved {
            looed = looed.without(seat);
            sink.tell(|| Event::PamShown { seat });
        }
        self.give_pool(winner, Outcome::Flush, Reason("flush"), sink);
        self.end_deal(looed, sink);
    }

    /// Among those who stayed, from the eldest round.
    pub(super) fn flushes(&self) -> impl Iterator<Item = Flush> {
        let stayed = self.table.eldest_first().filter(|&seat| self.round.stayed.contains(seat));
        let hands = stayed.map(|seat| Flush { seat, cards: self.round.hands[seat.index()] });
        hands.filter(|hand| self.trumps().flush(hand.cards).is_some())
    }

    #[inline]
    pub(super) fn play(&mut self, seat: Seat, card: Card, sink: &mut impl Sink<Event>) {
        sink.tell(|| Event::Played {
            seat,
            card,
            civil: self.round.trick.led().is_none() && card == self.trumps().ace(),
        });
        let Some(winner) = self.lay(seat, card) else { return };
        sink.tell(|| Event::TrickWon { seat: winner });
        if self.round.taken == HAND {
            let (won, fifth) = (self.round.won, Fish(self.table.pot.0 / i64::from(HAND)));
            self.round.pool = self.table.pot;
            for seat in self.table.eldest_first() {
                self.table.pay(Party::Pot, seat, fifth * won[seat.index()].into(), Reason("trick"), sink);
            }
            self.end_deal(self.round.stayed.iter().filter(|seat| won[seat.index()] == 0).collect(), sink);
        }
    }

    /// Plays a card, and gives the winner if that ends the trick.
    #[inline]
    pub(super) fn lay(&mut self, seat: Seat, card: Card) -> Option<Seat> {
        let (denied, trumps, next) = (self.denied_by(card), self.trumps(), self.next_to_play(seat));
        let (round, at) = (&mut self.round, seat.index());
        if round.taken == 0 && round.trick.led().is_none() && !trumps.trumps().contains(card) {
            round.short_of_trumps = Some(seat);
        }
        round.lacks[at] |= denied;
        round.hands[at] -= Cards::of(card);
        round.played[at] |= Cards::of(card);
        round.trick.add(PlayedCard { seat, card }, trumps);
        round.turn = next;
        let winner = round.trick.best.filter(|_| round.trick.count == round.stayed.len())?.seat;
        round.last_trick = std::mem::take(&mut round.trick);
        round.won[winner.index()] += 1;
        (round.turn, round.taken) = (winner, round.taken + 1);
        Some(winner)
    }

    #[inline]
    fn next_to_play(&self, seat: Seat) -> Seat {
        let mut round = self.table.after(seat).round(self.table.seats);
        round.find(|&next| self.round.stayed.contains(next)).unwrap_or(seat)
    }

    fn give_pool(&mut self, seat: Seat, outcome: Outcome, reason: Reason, sink: &mut impl Sink<Event>) {
        (self.round.pool, self.round.outcome, self.round.winner) = (self.table.pot, outcome, Some(seat));
        self.table.pay(Party::Pot, seat, self.table.pot, reason, sink);
    }

    fn end_deal(&mut self, looed: Seats, sink: &mut impl Sink<Event>) {
        (self.round.phase, self.round.looed) = (Phase::Over, looed);
        if !looed.is_empty() {
            sink.tell(|| Event::Looed { seats: looed });
        }
        for seat in self.table.eldest_first().filter(|&seat| looed.contains(seat)) {
            self.table.pay(seat, Party::Pot, self.table.stake * LOO_STAKES, Reason("loo"), sink);
        }
        let last = self.table.is_last_deal(self.deals, 0);
        if last {
            self.table.share_pot(sink);
        }
        self.table.end_deal(last);
    }
}
