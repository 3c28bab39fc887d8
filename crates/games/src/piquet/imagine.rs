//! A deal as one seat can imagine it, which the declarations narrow a great deal.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::play::ELDERS_CARDS;
use super::{COURTS, Cause, Contest, Event, HAND, Holdings, PACK, Phase, Piquet, other};
use crate::stock::Stock;
use crate::{Cards, Seat, Unheard};

/// Guesses at the rival's hand, before it is quicker to list all that it can be.
const GUESSES: usize = 300;

/// What one seat knows of the twelve cards that its rival took into the play.
struct Clues<'a> {
    game: &'a Piquet,
    me: Seat,
    mine: Holdings,
    certain: Cards,
    possible: Cards,
    left: Cards,
}

impl Piquet {
    /// After the exchange: every twelve cards that the rival may have begun the play with, by what `me` has seen.
    pub fn rival_hands(&self, me: Seat) -> Vec<Cards> {
        let (clues, mut hands) = (Clues::new(self, me), Vec::new());
        clues.complete(clues.certain, clues.possible, &mut hands);
        hands
    }

    pub(super) fn take_in(&mut self, me: Seat, event: &Event) {
        match *event {
            Event::Hand { cards, .. } => {
                self.lay_out(&PACK.to_vec());
                self.round.hands[me.index()] = cards;
            }
            Event::Discarded { seat, count } if seat != me => {
                let stand_ins = self.round.hands[seat.index()].iter().take(count.into()).collect();
                self.round.stock.take_many(count);
                self.exchange(seat, stand_ins, stand_ins);
            }
            Event::Drew { discards, cards, left, .. } => {
                self.round.stock.take_many(cards.len());
                self.round.left = left;
                self.exchange(me, discards, cards);
            }
            Event::BlancheShown { cards, .. } => self.round.blanche_cards = cards,
            Event::Contested { winner, .. } => self.declare(winner),
            Event::Shown { seat, contest, ref combinations } => {
                let cards = combinations.iter().fold(Cards::NONE, |cards, shown| cards | shown.stand_ins());
                self.note_shown(seat, contest, cards);
            }
            Event::Scored { seat, cause, points, .. } => {
                self.round.blanche = self.round.blanche.or((cause == Cause::CarteBlanche).then_some(seat));
                self.score(seat, cause, points, &mut Unheard);
            }
            Event::Played { seat, card } => {
                self.round.hands[seat.index()].prove(card);
                self.lay(seat, card);
            }
            Event::Discarded { .. } | Event::TrickWon { .. } => {}
        }
    }

    pub(super) fn deal_afresh(&mut self, me: Seat, chance: &mut impl Rng) {
        let (rival, elder) = (other(me), self.elder());
        let (count, left) = (self.round.discards[rival.index()].len(), self.left_for(me));
        let mut rest = self.never_held_by(me) - left;
        let (twelve, discards, drawn);
        if self.round.phase == Phase::Exchange {
            let dealt = self.guess_dealt(rival, rest, chance);
            rest -= dealt;
            (discards, drawn) = ({ dealt }.draw_many(count, chance), rest.draw_many(count, chance));
            twelve = (dealt - discards) | drawn;
        } else {
            twelve = Clues::new(self, me).guess(chance);
            rest -= twelve;
            (discards, drawn) = if self.round.blanche == Some(rival) {
                (self.round.blanche_cards - twelve, twelve - self.round.blanche_cards)
            } else {
                let seen = twelve & left;
                (rest.draw_many(count, chance), seen | (twelve - seen).draw_many(count - seen.len(), chance))
            };
        }
        let round = &mut self.round;
        round.hands[rival.index()] = twelve - round.played[rival.index()];
        (round.discards[rival.index()], round.drawn[rival.index()]) = (discards, drawn);
        round.stock = Stock::shuffled(left - twelve, chance);
        let mut under = Stock::shuffled(rest - discards, chance);
        (0..under.len()).for_each(|_| round.stock.put_under(under.take()));
        if rival == elder && count > 0 {
            // The dealer draws first what the elder left.
            let taken = { round.drawn[me.index()] }.draw_many(ELDERS_CARDS - count, chance);
            round.left = taken | { round.stock }.take_many(ELDERS_CARDS - count - taken.len());
        }
    }

    /// A carte blanche is announced, so its absence is known too.
    fn guess_dealt(&self, rival: Seat, among: Cards, chance: &mut impl Rng) -> Cards {
        if self.round.blanche == Some(rival) {
            return (among - COURTS).draw_many(HAND, chance);
        }
        let guesses = (0..GUESSES).map(|_| Stock::shuffled(among, chance).take_many(HAND));
        { guesses }
            .find(|dealt| !(*dealt & COURTS).is_empty())
            .unwrap_or_else(|| among.iter().take(HAND.into()).collect())
    }

    fn never_held_by(&self, me: Seat) -> Cards {
        PACK - self.twelve(me) - self.round.discards[me.index()]
    }
}

impl<'a> Clues<'a> {
    fn new(game: &'a Piquet, me: Seat) -> Self {
        let (round, rival) = (&game.round, other(me).index());
        let certain = game.known_to(me) | round.played[rival];
        let possible = game.never_held_by(me) - certain - round.lacks[rival];
        Self { game, me, mine: Holdings::of(game.twelve(me)), certain, possible, left: game.left_for(me) }
    }

    fn guess(&self, chance: &mut impl Rng) -> Cards {
        let wanted = HAND - self.certain.len();
        let mut guesses = (0..GUESSES).map(|_| self.certain | { self.possible }.draw_many(wanted, chance));
        let found = guesses.find(|&hand| self.fit(hand));
        found.or_else(|| self.game.rival_hands(self.me).choose(chance).copied()).unwrap_or(self.certain)
    }

    fn complete(&self, hand: Cards, mut among: Cards, hands: &mut Vec<Cards>) {
        if hand.len() == HAND {
            return hands.extend(self.fit(hand).then_some(hand));
        }
        for card in among.iter().take(usize::from((among.len() + hand.len() + 1).saturating_sub(HAND))) {
            among = among.without(card);
            self.complete(hand.with(card), among, hands);
        }
    }

    fn fit(&self, hand: Cards) -> bool {
        let (round, rival) = (&self.game.round, other(self.me));
        let (theirs, drew) = (Holdings::of(hand), round.discards[rival.index()].len());
        let scored =
            |contest| [self.me, rival].map(|seat| round.awards[seat.index()][Cause::from(contest) as usize]);
        let was_shown = |contest: Contest| {
            let declared = round.declared[contest as usize];
            declared.winner != Some(rival)
                || declared.shown.is_empty()
                || declared.shown == contest.cards(hand)
        };
        Contest::ALL.into_iter().all(|contest| self.mine.against(&theirs, contest) == scored(contest))
            && Contest::ALL.into_iter().all(was_shown)
            && (hand & self.left).len() == drew.min(self.left.len())
            && (round.blanche != Some(rival) || (hand - round.blanche_cards).len() == drew)
    }
}
