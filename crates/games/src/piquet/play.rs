//! From the exchange to the settlement. Everything stops the moment that a player has game.

use super::{Cause, Contest, Declared, Event, GAME, Holdings, Phase, Piquet, TRICKS, Variant, other};
use crate::trick::PlayedCard;
use crate::{Card, Cards, Fish, Reason, Seat, Seats, Sink};

/// The elder may draw or look at this many of the stock's cards.
pub(super) const ELDERS_CARDS: u8 = 5;
pub(super) const RUBICON_STAKES: i64 = 10;
const RUBICON_DEALS: u32 = 6;
const MORE_DEALS_IF_LEVEL: u32 = 2;
/// To reach this before the other has scored is a repique or a pique.
const PIQUE_POINTS: u8 = 30;

impl Piquet {
    #[inline]
    pub(super) fn discard(&mut self, seat: Seat, discards: Cards, sink: &mut impl Sink<Event>) {
        let (count, elder) = (discards.len(), seat == self.elder());
        let cards = self.round.stock.take_many(count);
        self.exchange(seat, discards, cards);
        let left = if elder { self.left_by_elder() } else { Cards::NONE };
        self.round.left |= left;
        sink.tell(|| Event::Discarded { seat, count });
        sink.whisper(seat, || Event::Drew { seat, discards, cards, left });
        if elder {
            return;
        }
        if let Some(seat) = self.round.blanche {
            let cards = self.dealt(seat);
            self.round.blanche_cards = cards;
            sink.tell(|| Event::BlancheShown { seat, cards });
        }
        self.hold_contests(sink);
    }

    #[inline]
    pub(super) fn exchange(&mut self, seat: Seat, discards: Cards, drawn: Cards) {
        let (round, at) = (&mut self.round, seat.index());
        round.hands[at] = (round.hands[at] - discards) | drawn;
        (round.discards[at], round.drawn[at], round.turn) = (discards, drawn, other(seat));
        round.phase = if seat == self.table.dealer { Phase::Play } else { Phase::Exchange };
    }

    /// Until the dealer draws, these are on top of the stock.
    pub(super) fn left_by_elder(&self) -> Cards {
        let drawn = self.round.drawn[self.elder().index()].len();
        (0..ELDERS_CARDS - drawn).map(|depth| self.round.stock.at(depth)).collect()
    }

    fn hold_contests(&mut self, sink: &mut impl Sink<Event>) {
        let [first, second] = self.round.hands.map(Holdings::of);
        for contest in Contest::ALL {
            if self.game_winner().is_some() {
                return;
            }
            let points = first.against(&second, contest);
            let winner = points.iter().position(|&points| points > 0).map(|seat| Seat(seat as u8));
            self.declare(winner);
            sink.tell(|| Event::Contested { contest, winner });
            if let Some(seat) = winner {
                if seat == self.elder() {
                    self.show(contest, sink);
                }
                self.award(seat, contest.into(), points[seat.index()], sink);
            }
        }
    }

    pub(super) fn declare(&mut self, winner: Option<Seat>) {
        self.round.declared[usize::from(self.round.contests)] = Declared { winner, shown: Cards::NONE };
        self.round.contests += 1;
    }

    /// Shows what won a contest, unless nothing did or it has been shown.
    fn show(&mut self, contest: Contest, sink: &mut impl Sink<Event>) {
        let Declared { winner: Some(seat), shown: Cards::NONE } = self.round.declared[contest as usize]
        else {
            return;
        };
        let cards = contest.cards(self.twelve(seat));
        self.note_shown(seat, contest, cards);
        sink.tell(|| Event::Shown { seat, contest, combinations: contest.combinations(cards) });
    }

    pub(super) fn note_shown(&mut self, seat: Seat, contest: Contest, cards: Cards) {
        self.round.declared[contest as usize].shown = cards;
        // Of a set, only four of a rank say which cards are held.
        let is_certain = |card: &Card| contest != Contest::Set || cards.in_rank(card.rank()).len() == 4;
        self.round.exposed[seat.index()] |= cards.iter().filter(is_certain).collect();
    }

    pub(super) fn show_the_rest(&mut self, sink: &mut impl Sink<Event>) {
        Contest::ALL.into_iter().for_each(|contest| self.show(contest, sink));
    }

    #[inline]
    pub(super) fn play(&mut self, seat: Seat, card: Card, sink: &mut impl Sink<Event>) {
        sink.tell(|| Event::Played { seat, card });
        let Some(winner) = self.lay(seat, card) else {
            if self.round.last_trick.is_none() {
                self.show_the_rest(sink);
            }
            return self.award(seat, Cause::Lead, 1, sink);
        };
        sink.tell(|| Event::TrickWon { seat: winner });
        if winner == seat {
            self.award(seat, Cause::Trick, 1, sink);
        }
        if self.is_played_out() {
            self.award(winner, Cause::LastTrick, 1, sink);
            for seat in [Seat(0), Seat(1)] {
                match self.round.won[seat.index()] {
                    TRICKS => self.award(seat, Cause::Capot, 40, sink),
                    7.. => self.award(seat, Cause::Cards, 10, sink),
                    _ => {}
                }
            }
        }
    }

    /// Plays a card, and gives the winner if that ends the trick.
    #[inline]
    pub(super) fn lay(&mut self, seat: Seat, card: Card) -> Option<Seat> {
        let (round, at) = (&mut self.round, seat.index());
        round.hands[at] -= Cards::of(card);
        round.played[at] |= Cards::of(card);
        let Some(led) = round.led.take() else {
            (round.led, round.turn) = (Some(card), other(seat));
            return None;
        };
        let follows = card.suit() == led.suit();
        if !follows {
            round.lacks[at] |= Cards::of_suit(led.suit());
        }
        round.turn = if follows && card.high_rank() > led.high_rank() { seat } else { other(seat) };
        round.won[round.turn.index()] += 1;
        let cards = [PlayedCard { seat: other(seat), card: led }, PlayedCard { seat, card }];
        round.last_trick = Some((cards, round.turn));
        Some(round.turn)
    }

    /// Scores points, and the repique or pique that they may bring.
    #[inline]
    pub(super) fn award(&mut self, seat: Seat, cause: Cause, points: u8, sink: &mut impl Sink<Event>) {
        let (before, theirs) = (self.round.points[seat.index()], self.round.points[other(seat).index()]);
        self.score(seat, cause, points, sink);
        if theirs == 0 && before < PIQUE_POINTS && before + points >= PIQUE_POINTS {
            match cause {
                Cause::Point | Cause::Sequence | Cause::Set => self.score(seat, Cause::Repique, 60, sink),
                Cause::Lead | Cause::Trick | Cause::LastTrick => self.score(seat, Cause::Pique, 30, sink),
                _ => {}
            }
        }
    }

    #[inline]
    pub(super) fn score(&mut self, seat: Seat, cause: Cause, points: u8, sink: &mut impl Sink<Event>) {
        if self.game_winner().is_none() {
            self.round.awards[seat.index()][cause as usize] += points;
            self.round.points[seat.index()] += points;
            let most = self.variant.target().unwrap_or(i16::MAX);
            let score = most.min(self.table.scores[seat.index()] + i16::from(points));
            self.table.scores[seat.index()] = score;
            sink.tell(|| Event::Scored { seat, cause, points, score });
        }
    }

    #[inline]
    pub(super) fn end_if_over(&mut self, sink: &mut impl Sink<Event>) {
        if let Some(winner) = self.game_winner() {
            self.show_the_rest(sink);
            self.table.pay_for_game(Seats::of(winner), GAME, sink);
            self.end_deal(true);
        } else if self.is_played_out() {
            let deals = self.table.deals + 1;
            let decided = self.leader().filter(|_| Some(deals) == self.deals_to_play());
            if let Some(winner) = decided {
                let stake = self.table.stake;
                let amount = Fish(stake.0 * i64::from(self.value(winner)) / 100).min(stake * RUBICON_STAKES);
                self.table.pay(other(winner), winner, amount, Reason("partie"), sink);
            }
            let drawn = self.variant == Variant::Rubicon && deals == RUBICON_DEALS + MORE_DEALS_IF_LEVEL;
            self.end_deal(decided.is_some() || drawn);
        }
    }

    fn end_deal(&mut self, match_over: bool) {
        self.round.phase = Phase::Over;
        self.table.end_deal(match_over);
    }

    pub(super) fn deals_to_play(&self) -> Option<u32> {
        let ended_on_the_sixth =
            self.table.deals == RUBICON_DEALS && self.table.status == crate::Status::Finished;
        let more = self.table.deals >= RUBICON_DEALS && !ended_on_the_sixth;
        (self.variant == Variant::Rubicon)
            .then_some(RUBICON_DEALS + if more { MORE_DEALS_IF_LEVEL } else { 0 })
    }

    /// Of a rubicon match, in hundredths of a stake.
    pub(super) fn value(&self, winner: Seat) -> i16 {
        let [won, lost] = [winner, other(winner)].map(|seat| self.table.scores[seat.index()]);
        GAME + if lost < GAME { won + lost } else { won - lost }
    }

    pub(super) fn leader(&self) -> Option<Seat> {
        let scores = &self.table.scores;
        (scores[0] != scores[1]).then(|| Seat(u8::from(scores[1] > scores[0])))
    }

    #[inline]
    fn game_winner(&self) -> Option<Seat> {
        let target = self.variant.target()?;
        [Seat(0), Seat(1)].into_iter().find(|seat| self.table.scores[seat.index()] == target)
    }

    #[inline]
    fn is_played_out(&self) -> bool {
        self.round.won[0] + self.round.won[1] == TRICKS
    }
}
