//! The tricks, the friend's secret, and the end of a deal.

use super::{Contract, Event, Phase, Quadrille, Reckoning};
use crate::{Card, Cards, Seat, Seats, Sink};

const TRICKS: u8 = 10;
const TRICKS_TO_WIN: u8 = 6;
/// The most that one deal can cost, in stakes.
const RESERVE: i64 = 53;

impl Quadrille {
    #[inline]
    pub(super) fn playable(&self, seat: Seat) -> Cards {
        self.round.tricks.playable(seat, self.trumps(), self.trumps().exempt(self.round.tricks.current.led()))
    }

    /// Gives the winner if the card ends a trick. Nothing here depends on a hidden card.
    #[inline]
    pub(super) fn play_card(&mut self, seat: Seat, card: Card, sink: &mut impl Sink<Event>) -> Option<Seat> {
        sink.tell(|| Event::Played { seat, card });
        if self.round.call == Some(card) {
            self.make_known(seat, sink);
        }
        let exempt = self.trumps().exempt(self.round.tricks.current.led());
        let winner = self.round.tricks.play(card, self.trumps(), exempt)?;
        sink.tell(|| Event::TrickWon { seat: winner });
        if self.may_stop() {
            let sharers = self.trick_winners().without(self.ombre());
            self.round.stranger =
                sharers.first().filter(|_| sharers.len() == 1 && self.round.known_friend.is_none());
        }
        Some(winner)
    }

    pub(super) fn after_trick(&mut self, winner: Seat, sink: &mut impl Sink<Event>) {
        if self.round.tricks.taken == TRICKS {
            self.end_deal(sink);
        } else if self.may_stop() && self.trick_winners().less(self.side()).is_empty() {
            if let Some(call) = self.round.call {
                self.make_known(self.dealt_to(call), sink);
            }
            self.round.phase = Phase::Choice;
            sink.tell(|| Event::FirstSix { seat: winner });
        }
    }

    pub(super) fn make_known(&mut self, friend: Seat, sink: &mut impl Sink<Event>) {
        if let (None, Some(call)) = (self.round.known_friend, self.round.call) {
            (self.round.known_friend, self.round.stranger) = (Some(friend), None);
            self.round.tricks.expose(friend, Cards::of(call));
            sink.tell(|| Event::FriendKnown { seat: friend });
        }
    }

    pub(super) fn end_deal(&mut self, sink: &mut impl Sink<Event>) {
        (self.round.phase, self.round.pool) = (Phase::Over, self.table.pot);
        self.reckoning().settle(&mut self.table, sink);
        let match_over = self.table.is_last_deal(self.deals, RESERVE);
        if match_over {
            self.table.share_pot(sink);
        }
        self.table.end_deal(match_over);
    }

    pub(super) fn reckoning(&self) -> Reckoning {
        let (ombre, won) = (self.ombre(), self.round.tricks.won);
        Reckoning {
            ombre,
            friend: self.side().without(ombre).first(),
            contract: self.contract(),
            forced: self.round.forced,
            side_tricks: self.side().iter().map(|seat| won[seat.index()]).sum(),
            ombre_tricks: won[ombre.index()],
            matadors: self.paid_matadors().len(),
            vole_tried: self.round.vole_tried,
        }
    }

    /// The three matadors if the side was dealt them all, with the fourth trump if it had that too.
    pub(super) fn paid_matadors(&self) -> Cards {
        let dealt = self.side().iter().fold(Cards::NONE, |dealt, seat| dealt | self.round.tricks.dealt(seat));
        let matadors = self.trumps().matadors();
        if dealt.covers(matadors) { dealt & matadors.with(self.trumps().fourth()) } else { Cards::NONE }
    }

    fn side(&self) -> Seats {
        Seats::of(self.ombre()).with(self.round.call.map_or(self.ombre(), |call| self.dealt_to(call)))
    }

    /// Whether a side that had taken every trick would now be asked to stop or go on.
    #[inline]
    fn may_stop(&self) -> bool {
        self.round.tricks.taken == TRICKS_TO_WIN && !self.round.forced && self.contract() != Contract::Vole
    }

    fn trick_winners(&self) -> Seats {
        self.table.each_seat().filter(|seat| self.round.tricks.won[seat.index()] > 0).collect()
    }
}
