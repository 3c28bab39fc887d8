//! From the starter to the show. Everything stops the moment that a player is out.

use super::{Count, Cribbage, Event, Item, Kind, Phase, Show, Variant, show_items, show_points};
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
        let plays_out = self.variant == Variant::SixCard || self.table.seats > 2;
        let leader = self.round_after(seat).find(|&seat| !self.hand(seat).is_empty());
        match leader.filter(|_| plays_out && self.winner().is_none()) {
            Some(seat) => {
                self.begin_count(seat);
                sink.tell(|| Event::NewCount { seat });
            }
            None => self.show(sink),
        }
    }

    /// Adds a card to the count, and passes the turn to the next seat that may be able to play.
    #[inline]
    pub(super) fn lay(&mut self, seat: Seat, card: Card) {
        let round = &mut self.round;
        round.hands[seat.index()] -= Cards::of(card);
        round.played[usize::from(round.plays)] = PlayedCard { seat, card };
        round.plays += 1;
        round.count = round.count.with(card);
        self.pass_turn(seat);
    }

    pub(super) fn say_go(&mut self, seat: Seat) {
        self.round.go.insert(seat);
        self.round.lacks[seat.index()] |= self.round.count.room();
        self.pass_turn(seat);
    }

    #[inline]
    fn pass_turn(&mut self, from: Seat) {
        let may_play = |&seat: &Seat| !self.round.go.contains(seat) && !self.hand(seat).is_empty();
        self.round.to_act = Seats::of(self.round_after(from).find(may_play).unwrap_or(from));
    }

    /// Every seat once, ending with this one.
    #[inline]
    fn round_after(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        self.table.after(seat).round(self.table.seats)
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
        self.round_after(last).any(|seat| {
            let able = !self.playable(seat).is_empty();
            if !able && !self.hand(seat).is_empty() && !self.round.go.contains(seat) {
                self.say_go(seat);
                sink.tell(|| Event::Go { seat });
            }
            able
        })
    }

    fn show(&mut self, sink: &mut impl Sink<Event>) {
        while self.round.shown <= self.table.seats && self.winner().is_none() {
            let place = self.round.shown;
            let (seat, cards, crib) = self.shown_at(place);
            let score = self.advance(seat, show_points(cards, self.round.starter, crib));
            sink.tell(|| Event::Counted { show: self.explain_show(place), score });
            self.round.shown += 1;
        }
    }

    /// The hands from the eldest's on, then the crib: whose it is, its cards, and whether it is the crib.
    fn shown_at(&self, place: u8) -> (Seat, Cards, bool) {
        let Some(seat) = self.table.eldest_first().nth(place.into()) else {
            return (self.table.dealer, self.crib(), true);
        };
        let played: Cards =
            self.played().iter().filter(|play| play.seat == seat).map(|play| play.card).collect();
        (seat, played | self.hand(seat), false)
    }

    fn advance(&mut self, seat: Seat, points: u8) -> i16 {
        let before = self.table.scores[seat.index()];
        let score = self.target().min(before + i16::from(points));
        for member in self.side(seat).iter().filter(|_| points > 0) {
            (self.round.back_pegs[member.index()], self.table.scores[member.index()]) = (before, score);
        }
        score
    }
}
