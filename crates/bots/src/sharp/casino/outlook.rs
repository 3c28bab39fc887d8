//! What a player would notice about a play at Casino: what it wins, what it leaves to the rivals, and what
//! it leaves for the rest of the hand. Worths are in round points.

use arrayvec::ArrayVec;
use mansfield_games::cassino::{GREAT_CASSINO, LITTLE_CASSINO};
use mansfield_games::{Card, Cards, Suit};

use super::deal::{Deal, HAND, Passed, SCORING};
use super::layout::{Form, Layout, Play, each_value};
use crate::sharp::{Features, Sketch};

/// A figure for each value that a card can capture as.
type ByValue<T = f32> = [T; 16];

/// How likely a rival is to hold a rank beside any other: if it has passed nothing that the rank would have
/// taken, if it has passed cards, if points, and if both.
const LIKENESS: [f32; 4] = [1.0, 0.35, 0.15, 0.1];

/// The network's inputs: the amounts, then cells for the ranks kept, the ranks left loose and the row.
const AMOUNTS: usize = 48;
const KEPT: usize = AMOUNTS;
const LOOSE: usize = KEPT + 14;
const ROW: usize = LOOSE + 14;
pub const INPUTS: usize = ROW + 48;

/// The subset sums are found in whole hundredths of a point, which is several times quicker.
const POINT: f32 = 100.0;
const UNREACHED: i16 = i16::MIN;

/// One seat's view of its turn. It holds no other hand.
pub struct Outlook<'a> {
    /// The policy's row: by seats, round, dealer and the cards in hand.
    row: usize,
    form: Form,
    seat: usize,
    hand: Cards,
    unseen: Cards,
    captured_last: bool,
    layout: &'a Layout,
    prices: [f32; 2],
    /// The chance that a rival holds a card of each value.
    held: ByValue,
    /// The chance that any one card of a rival is of that value.
    shares: ByValue,
    /// What such a card is worth in itself.
    captors: ByValue,
}

/// What each value could take from a table.
#[derive(Default)]
struct Survey {
    equals: ByValue,
    /// The best one group of two or more cards.
    sums: ByValue,
    builds: ByValue,
    whole: f32,
    cards: f32,
}

impl<'a> Outlook<'a> {
    #[inline]
    pub fn of(deal: &'a Deal) -> Self {
        let (form, seat, last) = (deal.form, deal.turn(), deal.is_last_round());
        let (hand, dealing) = (deal.hands[seat], deal.turn == deal.dealer);
        let (size, unseen) = (hand.len().clamp(1, HAND), deal.unplayed - hand);
        let next_size = match size - u8::from(dealing) {
            0 if !last => HAND,
            size => size,
        };
        let theirs = f32::from(next_size * form.seats.div_ceil(2));
        let mut counts = deal.unplayed_ranks;
        hand.iter().for_each(|card| counts[usize::from(card.rank())] -= 1);
        let rivals =
            [1, form.seats - 1].map(|place| deal.passed[usize::from((deal.turn + place) % form.seats)]);
        let likeness: ByValue = std::array::from_fn(|rank| {
            let of = |passed: Passed| {
                LIKENESS[usize::from(passed.cards >> rank & 1 | (passed.points >> rank & 1) << 1)]
            };
            (of(rivals[0]) + of(rivals[1])) / 2.0
        });
        let mut shares: ByValue = std::array::from_fn(|rank| likeness[rank] * f32::from(counts[rank]));
        let among = shares.iter().sum::<f32>().max(0.1);
        shares = shares.map(|share| share / among);
        let all_held = f32::from(f32::from(unseen.len()) <= theirs);
        let mut held: ByValue = std::array::from_fn(|rank| {
            let absent = (1.0 - all_held - theirs * likeness[rank] / among).max(0.0);
            1.0 - (1..=4).map(|count| if counts[rank] >= count { absent } else { 1.0 }).product::<f32>()
        });
        let mut captors = [deal.prices[0] + deal.prices[1] / 4.0; 16];
        captors[1] += 1.0;
        for (card, points) in [(GREAT_CASSINO, 2.0), (LITTLE_CASSINO, 1.0)] {
            let rank = usize::from(card.rank());
            captors[rank] += if unseen.contains(card) { points / f32::from(counts[rank]) } else { 0.0 };
        }
        if form.royal {
            (held[14], captors[14], shares[14]) = (held[1], captors[1], shares[1]);
        }
        let row =
            usize::from(((form.seats - 2) * 4 + 2 * u8::from(last) + u8::from(dealing)) * HAND + size - 1);
        let captured_last = deal.last_capturer == Some(form.side_of(seat) as u8);
        Self {
            row,
            form,
            seat,
            hand,
            unseen,
            captured_last,
            layout: &deal.layout,
            prices: deal.prices,
            held,
            shares,
            captors,
        }
    }

    /// Shows `judge` the features of a play. Any change to them needs the weights learnt again.
    #[inline]
    pub fn notice<T>(&self, play: Play, judge: impl FnOnce(Features) -> T) -> T {
        let mut after = *self.layout;
        after.play(self.seat, play);
        let mut cells = ArrayVec::<usize, 18>::new();
        cells.push(ROW + self.row);
        cells.extend(self.hand.without(play.card).iter().map(|card| KEPT + usize::from(card.rank())));
        cells.extend(each_value(after.loose.rank_bits()).map(|rank| LOOSE + rank));
        judge(Features { row: self.row, amounts: &self.amounts(play, &after), cells: &cells })
    }

    #[inline]
    fn amounts(&self, play: Play, after: &Layout) -> [f32; AMOUNTS] {
        let Self { form, seat, .. } = *self;
        let survey = self.survey(after);
        let prey: ByValue =
            std::array::from_fn(|value| survey.equals[value] + survey.sums[value] + survey.builds[value]);
        let sweeps = |value: usize| f32::from(form.sweeps && prey[value] >= survey.whole - 0.001);

        let partners = if form.seats == 4 { after.owes[seat ^ 2] } else { 0 };
        let rivals = after.built & !after.owes[seat] & !partners;
        let mut held = self.held;
        each_value(rivals).for_each(|value| held[value] = 1.0);
        let (mut threat, mut worst, mut severity, mut calm, mut swept) = (0.0, 0.0_f32, 0.0, 1.0, 0.0);
        let (open, mut armed) =
            ((1..15).fold(0, |open, value| open | u16::from(prey[value] > 0.0) << value), 0.0);
        for value in each_value(open) {
            armed += self.shares[value];
            let (chance, loss) = (held[value], prey[value] + self.captors[value]);
            (threat, worst) = (threat + chance * loss, worst.max(chance * loss));
            severity += chance * loss * loss.min(4.0) / 2.0;
            (calm, swept) = (calm * (1.0 - chance), swept + chance * sweeps(value));
        }

        let kept = self.hand.without(play.card);
        let mut own = Prospects::default();
        for card in kept {
            let (rank, worth) = (usize::from(card.rank()), self.worth(card));
            let value = if form.royal && rank == 1 && prey[14] > prey[1] { 14 } else { rank };
            let (safe, court) = (1.0 - held[value], value > form.top().into());
            if court {
                own.courts += 1.0
            } else {
                own.pips += rank as f32 / 10.0
            }
            if kept.without(card).rank_bits() >> rank & 1 == 1 {
                own.pairs += worth;
                // The higher of a pair has the same prey as the lower.
                if kept.in_rank(card.rank()).first() != Some(card) {
                    continue;
                }
            }
            // Trailed next, it would make a sum with the table for another card that is kept.
            let sets_up = open << rank & form.values(kept.without(card)) & ((2 << form.top()) - 1) != 0;
            own.setups += f32::from(sets_up) * (worth + 0.3);
            if prey[value] == 0.0 {
                own.cheap_trails += f32::from(!SCORING.contains(card));
                own.idle_points += f32::from(SCORING.contains(card)) * held[value];
                (own.idle, own.hopes) = (own.idle + worth, own.hopes + held[value]);
                continue;
            }
            let prize = |part: f32| if part > 0.0 { part + worth } else { 0.0 };
            own.chances += 1.0;
            own.second = own.second.max(own.best.min(prey[value] + worth));
            own.best = own.best.max(prey[value] + worth);
            own.contested += (prey[value] + worth) * held[value];
            own.sweep = own.sweep.max(sweeps(value));
            own.safe_builds += prize(survey.builds[value]) * safe;
            own.unsafe_builds += prize(survey.builds[value]) * held[value];
            *(if court { &mut own.court_matches } else { &mut own.matches }) +=
                prize(survey.equals[value]) * safe;
            own.sums += prize(survey.sums[value]) * safe;
            own.surety = own.surety.max(if court || survey.builds[value] > 0.0 { safe } else { safe * calm });
        }

        let builds = |values| each_value(values).map(|value| survey.builds[value]).sum();
        let raisable = each_value(after.single & after.owes[seat])
            .map(|value| survey.builds[value] * (f32::from(form.top()) - value as f32) / 5.0);
        let (capture, trail) = (f32::from(play.is_capture()), f32::from(play.with.is_empty()));
        let single = f32::from(play.value > 0 && after.single >> play.value & 1 == 1);
        let won = if play.is_capture() { self.worth_of(play.with.with(play.card)) } else { 0.0 };
        [
            capture,
            single,
            f32::from(play.value > 0) - single,
            won,
            f32::from(form.sweeps && after.is_empty()),
            trail * self.worth(play.card),
            trail * f32::from(play.card.rank().min(form.top() + 1)) / 10.0,
            threat,
            worst,
            severity,
            calm,
            swept,
            own.best,
            own.best * calm,
            own.safe_builds,
            own.unsafe_builds,
            own.court_matches,
            own.matches,
            own.sums,
            own.chances,
            own.idle,
            own.hopes,
            own.pairs,
            own.sweep * calm,
            own.surety,
            own.surety * survey.whole,
            own.pips,
            own.courts,
            own.idle * calm,
            raisable.sum(),
            builds(partners),
            builds(rivals),
            survey.whole,
            survey.cards / 4.0,
            capture * survey.whole,
            f32::from(after.owes[seat] != 0),
            armed,
            own.setups,
            own.cheap_trails,
            own.idle_points,
            own.second,
            own.contested,
            f32::from((after.loose & SCORING).len()),
            f32::from(play.is_capture() || self.captured_last),
            3.0 * self.prices[0],
            3.0 * self.prices[1],
            f32::from(self.unseen.len()) / 24.0,
            f32::from(form.sweeps),
        ]
    }

    #[inline]
    fn survey(&self, layout: &Layout) -> Survey {
        let (mut survey, top) = (Survey::default(), self.form.top());
        // The most that a group adding up to n is worth stands at 16 + n, so that adding a card is a shift.
        let (mut groups, mut sums) = ([UNREACHED; 32], [UNREACHED; 16]);
        for card in layout.loose {
            let (rank, worth) = (usize::from(card.rank()), self.worth(card));
            let only_one = self.form.building && card.rank() > top;
            survey.equals[rank] =
                if only_one { survey.equals[rank].max(worth) } else { survey.equals[rank] + worth };
            (survey.whole, survey.cards) = (survey.whole + worth, survey.cards + 1.0);
            if card.rank() < top {
                let worth = (worth * POINT + 0.5) as i16;
                sums = std::array::from_fn(|value| sums[value].max(groups[16 + value - rank] + worth));
                (0..16).for_each(|value| groups[16 + value] = groups[16 + value].max(sums[value]));
                groups[16 + rank] = groups[16 + rank].max(worth);
            }
        }
        survey.sums = std::array::from_fn(|value| {
            if value <= top.into() { f32::from(sums[value].max(0)) / POINT } else { 0.0 }
        });
        for value in each_value(layout.built) {
            survey.builds[value] = self.worth_of(layout.builds[value]);
            survey.whole += survey.builds[value];
        }
        survey
    }

    #[inline]
    fn worth(&self, card: Card) -> f32 {
        let points = u8::from(card.rank() == Card::ACE || card == LITTLE_CASSINO)
            + 2 * u8::from(card == GREAT_CASSINO);
        f32::from(points) + self.prices[0] + if card.suit() == Suit::Spades { self.prices[1] } else { 0.0 }
    }

    #[inline]
    fn worth_of(&self, cards: Cards) -> f32 {
        cards.iter().map(|card| self.worth(card)).sum()
    }
}

/// What the cards that are kept can hope for.
#[derive(Default)]
struct Prospects {
    /// The largest capture, and how many cards have one.
    best: f32,
    chances: f32,
    second: f32,
    /// The captures, each weighed by the chance that a rival can make it first.
    contested: f32,
    setups: f32,
    /// What they could take, each part weighed by the chance that a rival holds that value or does not.
    safe_builds: f32,
    unsafe_builds: f32,
    court_matches: f32,
    matches: f32,
    sums: f32,
    sweep: f32,
    /// The chance of the surest capture, which may be the last of the deal.
    surety: f32,
    /// The worth of the cards that could take nothing, and the chance that a rival holds their fellows.
    idle: f32,
    hopes: f32,
    cheap_trails: f32,
    idle_points: f32,
    pairs: f32,
    pips: f32,
    courts: f32,
}
