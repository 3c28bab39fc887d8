//! Piquet: change some of twelve cards, score for the better hand, and play it out without trumps.

mod about;
mod holdings;
mod imagine;
mod play;
mod story;
mod wire;

use rand::Rng;

pub use holdings::{Holdings, cards_of, ranks_by_suit};
pub use wire::{
    Award, CarteBlanche, Cause, Combination, Contest, ContestResult, Event, Move, Options, Phase, Refused,
    Sight, Summary, Variant, View,
};

use crate::game::table_accessors;
use crate::stock::Stock;
use crate::trick::{PlayedCard, TakenTrick, TricksView};
use crate::{About, Card, Cards, DailyTerms, Game, Names, Open, Seat, Seats, Sink, Status, Table};

const PACK: Cards = Cards::ALL.less(Cards::of_ranks(2, 6));
const COURTS: Cards = Cards::of_ranks(Card::KNAVE, Card::KING);
const HAND: u8 = 12;
const TRICKS: u8 = HAND;
/// Game, and in `rubicon` the line that a loser must cross.
const GAME: i16 = 100;

#[derive(Clone, Copy)]
pub struct Piquet {
    table: Table,
    variant: Variant,
    round: Round,
}

#[derive(Clone, Copy, Default)]
struct Round {
    phase: Phase,
    turn: Seat,
    hands: [Cards; 2],
    stock: Stock,
    discards: [Cards; 2],
    drawn: [Cards; 2],
    /// What the elder left of the stock's top five.
    left: Cards,
    blanche: Option<Seat>,
    /// Empty until they are shown.
    blanche_cards: Cards,
    declared: [Declared; 3],
    /// How many have been held.
    contests: u8,
    /// By seat: the cards that its declarations have shown.
    exposed: [Cards; 2],
    /// By seat, then by cause.
    awards: [[u8; Cause::ALL.len()]; 2],
    points: [u8; 2],
    played: [Cards; 2],
    /// By seat: the suits that it has failed to follow.
    lacks: [Cards; 2],
    led: Option<Card>,
    last_trick: Option<([PlayedCard; 2], Seat)>,
    won: [u8; 2],
}

#[derive(Clone, Copy, Default)]
struct Declared {
    winner: Option<Seat>,
    /// As [`Contest::cards`] gives them; empty until they are shown.
    shown: Cards,
}

impl Game for Piquet {
    const ABOUT: &'static About = &about::ABOUT;
    const DAILY: Option<DailyTerms> = Some(about::DAILY);
    const PACK: Cards = PACK;

    type Options = Options;
    type Move = Move;
    type Refused = Refused;
    type Event = Event;
    type View = View;
    type Summary = Summary;
    type Sight = Sight;

    table_accessors!();

    fn buy_in(_seats: u8, options: Options) -> i64 {
        if options.variant == Variant::Rubicon { play::RUBICON_STAKES } else { 2 }
    }

    fn new(table: Table, options: Options) -> Self {
        Self { table, variant: options.variant, round: Round::default() }
    }

    fn deal(&mut self, pack: &[Card], sink: &mut impl Sink<Event>) {
        self.table.begin_deal();
        self.lay_out(pack);
        let hands = self.round.hands;
        for seat in self.table.eldest_first() {
            sink.whisper(seat, || Event::Hand { seat, cards: hands[seat.index()] });
        }
        self.round.blanche = self.table.each_seat().find(|seat| (hands[seat.index()] & COURTS).is_empty());
        if let Some(seat) = self.round.blanche {
            self.award(seat, Cause::CarteBlanche, 10, sink);
            self.end_if_over(sink);
        }
    }

    #[inline]
    fn to_act(&self) -> Seats {
        self.table.awaiting(self.round.turn)
    }

    /// The discards listed are the cards that are neighbours in order of rank, the lowest first.
    #[inline]
    fn legal(&self, seat: Seat, moves: &mut Vec<Move>) {
        if self.round.phase == Phase::Play {
            return moves.extend(self.playable(seat).iter().map(|card| Move::Play { card }));
        }
        let hand = self.round.hands[seat.index()];
        let in_order = (7..=Card::KING).chain([Card::ACE]).flat_map(|rank| hand.in_rank(rank));
        let mut lowest = [Cards::NONE; HAND as usize + 1];
        in_order.zip(0..).for_each(|(card, place)| lowest[place + 1] = lowest[place].with(card));
        for count in (1..=usize::from(self.most_discards())).rev() {
            moves.extend(lowest.windows(count + 1).map(|run| Move::Discard { cards: run[count] - run[0] }));
        }
    }

    fn check(&self, seat: Seat, action: Move) -> Result<(), Refused> {
        let hand = self.round.hands[seat.index()];
        match (self.round.phase, action) {
            (Phase::Exchange, Move::Discard { cards }) => {
                let (count, most) = (cards.len(), self.most_discards());
                require!((1..=most).contains(&count), Refused::BadDiscard { count, most });
                require!(hand.covers(cards), Refused::NotInHand { cards: cards - hand });
            }
            (Phase::Play, Move::Play { card }) => {
                require!(hand.contains(card), Refused::NotInHand { cards: Cards::of(card) });
                let suit = self.round.led.unwrap_or(card).suit();
                require!(self.playable(seat).contains(card), Refused::MustFollow { suit });
            }
            (Phase::Exchange, _) => return Err(Refused::WrongPhase { wanted: "discard" }),
            _ => return Err(Refused::WrongPhase { wanted: "play a card" }),
        }
        Ok(())
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: Move, sink: &mut impl Sink<Event>) {
        match action {
            Move::Discard { cards } => self.discard(seat, cards, sink),
            Move::Play { card } => self.play(seat, card, sink),
        }
        self.end_if_over(sink);
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let round = &self.round;
        let own = |cards: [Cards; 2]| viewer.map(|seat| cards[seat.index()]).unwrap_or_default();
        let twelve = own(round.hands) | own(round.played);
        View {
            tricks: TricksView {
                hand: own(round.hands),
                hand_sizes: round.hands.map(Cards::len).to_vec(),
                trick: round.led.iter().map(|&card| PlayedCard { seat: other(round.turn), card }).collect(),
                last_trick: self.last_trick(),
                tricks: round.won.to_vec(),
            },
            variant: self.variant,
            target: self.variant.target(),
            deals: self.deals_to_play(),
            phase: round.phase,
            stock: round.stock.len(),
            exchanged: round.discards.map(Cards::len).to_vec(),
            most_discards: self.most_discards(),
            discards: own(round.discards),
            drawn: own(round.drawn),
            left: viewer.map(|seat| self.left_for(seat)).unwrap_or_default(),
            combinations: Contest::ALL.iter().flat_map(|contest| contest.combinations(twelve)).collect(),
            carte_blanche: self.carte_blanche(),
            contests: self.contests(),
            awards: self.awards(),
            legal_cut: round.phase == Phase::Exchange && viewer == Some(round.turn),
        }
    }

    #[inline]
    fn sight(&self, seat: Seat) -> Sight {
        let (round, me, rival) = (&self.round, seat.index(), other(seat).index());
        Sight {
            elder: seat == self.elder(),
            hand: round.hands[me],
            most_discards: self.most_discards(),
            led: round.led,
            unseen: PACK - self.twelve(seat) - round.discards[me] - round.played[rival] - round.lacks[rival],
            known: self.known_to(seat),
            won: [round.won[me], round.won[rival]],
        }
    }

    fn summary(&self) -> Summary {
        let winner = self.leader().filter(|_| self.table.status == Status::Finished);
        let (rubicon, losers_score) =
            (self.variant == Variant::Rubicon, self.table.scores[0].min(self.table.scores[1]));
        Summary {
            carte_blanche: self.carte_blanche(),
            contests: self.contests(),
            awards: self.awards(),
            points: self.round.points.to_vec(),
            tricks: self.round.won.to_vec(),
            last_trick: self.last_trick(),
            winner,
            lurch: !rubicon && !self.table.lurched(winner.into_iter().collect(), GAME).is_empty(),
            rubiconed: rubicon && winner.is_some() && losers_score < GAME,
            value: winner.filter(|_| rubicon).map(|winner| self.value(winner)),
        }
    }

    fn open(&self) -> Open {
        let Round { hands, stock, discards, .. } = self.round;
        Open::of_hands(&hands)
            .with("stock", stock.to_vec())
            .with("discards", (discards[0] | discards[1]).to_vec())
    }

    fn narrate(event: &Event, names: &Names) -> Option<String> {
        story::narrate(event, names)
    }

    fn explain(summary: &Summary, names: &Names) -> Vec<String> {
        story::explain(summary, names)
    }

    fn witness(&mut self, me: Seat, event: &Event) {
        self.take_in(me, event);
    }

    fn redraw(&mut self, me: Seat, chance: &mut impl Rng) {
        self.deal_afresh(me, chance);
    }
}

impl Piquet {
    /// By seat: the points made in this deal, in full even where game was reached with fewer.
    pub fn points(&self) -> [u8; 2] {
        self.round.points
    }

    fn lay_out(&mut self, pack: &[Card]) {
        self.round =
            Round { phase: Phase::Exchange, turn: self.elder(), stock: Stock::new(pack), ..Round::default() };
        for seat in self.table.eldest_first() {
            self.round.hands[seat.index()] = self.round.stock.take_many(HAND);
        }
    }

    #[inline]
    fn elder(&self) -> Seat {
        other(self.table.dealer)
    }

    /// A seat's hand, with the cards that it has played.
    #[inline]
    fn twelve(&self, seat: Seat) -> Cards {
        self.round.hands[seat.index()] | self.round.played[seat.index()]
    }

    fn dealt(&self, seat: Seat) -> Cards {
        (self.twelve(seat) - self.round.drawn[seat.index()]) | self.round.discards[seat.index()]
    }

    #[inline]
    fn left_for(&self, seat: Seat) -> Cards {
        if seat == self.elder() { self.round.left } else { Cards::NONE }
    }

    /// What a seat knows its rival to hold.
    #[inline]
    fn known_to(&self, seat: Seat) -> Cards {
        let (round, rival, left) = (&self.round, other(seat).index(), self.left_for(seat));
        let all_drawn = !left.is_empty() && left.len() <= round.drawn[rival].len();
        (round.exposed[rival] | if all_drawn { left } else { Cards::NONE }) - round.played[rival]
    }

    #[inline]
    fn most_discards(&self) -> u8 {
        match self.round.phase {
            Phase::Exchange if self.round.turn == self.elder() => play::ELDERS_CARDS,
            Phase::Exchange => self.round.stock.len(),
            _ => 0,
        }
    }

    #[inline]
    fn playable(&self, seat: Seat) -> Cards {
        let hand = self.round.hands[seat.index()];
        self.round.led.map(|led| hand.in_suit(led.suit())).filter(|suit| !suit.is_empty()).unwrap_or(hand)
    }

    fn last_trick(&self) -> Option<TakenTrick> {
        self.round.last_trick.map(|(cards, winner)| TakenTrick { cards: cards.to_vec(), winner })
    }

    fn carte_blanche(&self) -> Option<CarteBlanche> {
        self.round.blanche.map(|seat| CarteBlanche { seat, cards: self.round.blanche_cards })
    }

    fn contests(&self) -> Vec<ContestResult> {
        let result = |(contest, Declared { winner, shown }): (Contest, Declared)| ContestResult {
            contest,
            winner,
            points: winner.map_or(0, |seat| self.round.awards[seat.index()][Cause::from(contest) as usize]),
            combinations: contest.combinations(shown),
        };
        Contest::ALL
            .into_iter()
            .zip(self.round.declared)
            .take(self.round.contests.into())
            .map(result)
            .collect()
    }

    fn awards(&self) -> Vec<Award> {
        let award = |cause, seat: Seat| Award {
            seat,
            cause,
            points: self.round.awards[seat.index()][cause as usize],
        };
        let all = Cause::ALL
            .into_iter()
            .flat_map(|cause| self.table.eldest_first().map(move |seat| award(cause, seat)));
        all.filter(|award| award.points > 0).collect()
    }
}

#[inline]
const fn other(seat: Seat) -> Seat {
    Seat(seat.0 ^ 1)
}
