//! From the starter to the show. Everything stops the moment that a player is out.

use super::{Count, Cribbage, Event, Item, Kind, Phase, Show, Variant, other, show_items, show_points};
use crate::trick::PlayedCard;
use crate::{Card, Cards, Seat, Seats, Sink};

impl Cribbage {
    pub(super) fn turn_starter(&mut self, sink: &mut impl Sink<Event>) {
        let card = self.round.starter;
        sink.tell(|| Event::Starter { card });
        if card.rank() == Card::KNAVE {
            self.peg(self.table.dealer, Item { kind: Kind::Heels, points: 2, cards: Cards::of(card) }, sink);
        }
        self.begin_count(self.table.eldest());
    }

    #[inline]
    pub(super) fn play(&mut self, seat: Seat, card: Card, sink: &mut impl Sink<Event>) {
        self.lay(seat, card);
        let count = self.round.count;
        sink.tell(|| Event::Played { seat, card, total: count.total() });
        count.items().into_iter().flatten().for_each(|item| self.peg(seat, item, sink));
        if self.winner().is_some() {
            return;
        }
        if !count.is_full() {
            if self.someone_can_play(seat, sink) {
                return;
            }
            self.peg(seat, Item { kind: Kind::LastCard, points: 1, cards: Cards::of(card) }, sink);
        }
        let leader = [other(seat), seat].into_iter().find(|&seat| !self.hand(seat).is_empty());
        match leader.filter(|_| self.variant == Variant::SixCard && self.winner().is_none()) {
            Some(seat) => {
                self.begin_count(seat);
                sink.tell(|| Event::NewCount { seat });
            }
            None => self.show(sink),
        }
    }

    /// Adds a card to the count, and passes the turn unless the other is known to be unable to play.
    #[inline]
    pub(super) fn lay(&mut self, seat: Seat, card: Card) {
        let round = &mut self.round;
        round.hands[seat.index()] -= Cards::of(card);
        round.played[usize::from(round.plays)] = PlayedCard { seat, card };
        round.plays += 1;
        round.count = round.count.with(card);
        let skipped = round.go.contains(other(seat)) || round.hands[other(seat).index()].is_empty();
        round.to_act = Seats::of(if skipped { seat } else { other(seat) });
    }

    pub(super) fn say_go(&mut self, seat: Seat) {
        self.round.go.insert(seat);
        self.round.lacks[seat.index()] |= self.round.count.room();
        self.round.to_act = Seats::of(other(seat));
    }

    pub(super) fn begin_count(&mut self, leader: Seat) {
        let round = &mut self.round;
        (round.phase, round.to_act, round.count, round.go) =
            (Phase::Play, Seats::of(leader), Count::default(), Seats::NONE);
    }

    pub(super) fn peg(&mut self, seat: Seat, item: Item, sink: &mut impl Sink<Event>) {
        if self.winner().is_none() {
            self.round.pegged[seat.index()] += item.points;
            let score = self.advance(seat, item.points);
            sink.tell(|| Event::Pegged { seat, item, score });
        }
    }

    pub(super) fn explain_show(&self, place: u8) -> Show {
        let (seat, cards, crib) = self.shown_at(place);
        let items = show_items(cards, self.round.starter, crib);
        Show { seat, crib, cards, points: items.iter().map(|item| item.points).sum(), items }
    }

    /// Has each seat that cannot follow `last` say go, as its turn comes.
    #[inline]
    fn someone_can_play(&mut self, last: Seat, sink: &mut impl Sink<Event>) -> bool {
        [other(last), last].into_iter().any(|seat| {
            let able = !self.playable(seat).is_empty();
            if !able && !self.hand(seat).is_empty() && !self.round.go.contains(seat) {
                self.say_go(seat);
                sink.tell(|| Event::Go { seat });
            }
            able
        })
    }

    fn show(&mut self, sink: &mut impl Sink<Event>) {
        while self.round.shown < 3 && self.winner().is_none() {
            let place = self.round.shown;
            let (seat, cards, crib) = self.shown_at(place);
            let score = self.advance(seat, show_points(cards, self.round.starter, crib));
            sink.tell(|| Event::Counted { show: self.explain_show(place), score });
            self.round.shown += 1;
        }
    }

    /// The non-dealer's hand, the dealer's, then the crib: whose it is, its cards, and whether it is the crib.
    fn shown_at(&self, place: u8) -> (Seat, Cards, bool) {
        let seat = if place == 0 { self.table.eldest() } else { self.table.dealer };
        if place == 2 {
            return (seat, self.crib(), true);
        }
        let played: Cards =
            self.played().iter().filter(|play| play.seat == seat).map(|play| play.card).collect();
        (seat, played | self.hand(seat), false)
    }

    fn advance(&mut self, seat: Seat, points: u8) -> i16 {
        let score = &mut self.table.scores[seat.index()];
        if points > 0 {
            self.round.back_pegs[seat.index()] = *score;
            *score = self.variant.target().min(*score + i16::from(points));
        }
        *score
    }
}
