//! Thousands of tournaments, in a world that loses, delays and repeats every call and every result.

use std::collections::{BTreeMap, HashMap, HashSet};

use mansfield_api::tournaments::{Format, RoundOutcome, TournamentStatus};
use mansfield_tournament::{Answer, Opening, SeatResult, Step, Tournament};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;
use uuid::Uuid;

use crate::support::{ORGANISER, check, player, show};

const EVENTS: u64 = 3000;
const WELCOME: i64 = 100;
const MOST_TICKS: usize = 20_000;

struct Room {
    opening: Opening,
    /// `Some(None)` once it is void.
    ended: Option<Option<Vec<SeatResult>>>,
}

/// A ledger and an engine, each of which does a thing once however often it is asked.
#[derive(Default)]
struct Services {
    wallets: Vec<i64>,
    /// Each purse's owner and fish, or `None` once it is closed.
    purses: HashMap<Uuid, Option<(usize, i64)>>,
    holds: HashMap<Uuid, Answer>,
    paid: Option<Step>,
    rooms: BTreeMap<Uuid, Room>,
}

impl Services {
    fn take(&mut self, step: &Step, fee: i64) -> Answer {
        match step {
            Step::Hold { player, purse } if !self.holds.contains_key(purse) => {
                let owner = player.as_u128() as usize - 1;
                let can_pay = self.wallets[owner] >= fee && !self.purses.contains_key(purse);
                if can_pay {
                    self.wallets[owner] -= fee;
                    self.purses.insert(*purse, Some((owner, fee)));
                }
                return self
                    .holds
                    .entry(*purse)
                    .or_insert(if can_pay { Answer::Done } else { Answer::Refused })
                    .clone();
            }
            Step::Hold { purse, .. } => return self.holds[purse].clone(),
            Step::Release { purse, .. } => {
                if let Some(Some((owner, fish))) = self.purses.insert(*purse, None) {
                    self.wallets[owner] += fish;
                }
            }
            Step::Pay { .. } if self.paid.is_some() => {
                assert_eq!(self.paid.as_ref(), Some(step), "the prizes changed")
            }
            Step::Pay { purses, prizes } => {
                assert_eq!(prizes.iter().map(|(_, fish)| fish).sum::<i64>(), fee * purses.len() as i64);
                for (purse, change) in purses.iter().map(|purse| (*purse, -fee)).chain(prizes.iter().copied())
                {
                    self.purses.get_mut(&purse).unwrap().as_mut().unwrap().1 += change;
                }
                self.paid = Some(step.clone());
            }
            Step::Void { room } => _ = self.rooms.get_mut(room).unwrap().ended.get_or_insert(None),
            Step::Open(opening) => return self.open(opening),
        }
        Answer::Done
    }

    fn open(&mut self, opening: &Opening) -> Answer {
        if !self.rooms.contains_key(&opening.room) {
            let people = Vec::from_iter(opening.players.iter().flatten());
            assert!(!people.is_empty() && people.iter().collect::<HashSet<_>>().len() == people.len());
            for Room { opening: other, ended } in self.rooms.values() {
                assert!(
                    ended.is_some() || other.fixture.round == opening.fixture.round,
                    "a round closed on a live room"
                );
                let shares = other.players.iter().flatten().any(|it| people.contains(&it));
                if shares && other.fixture.round == opening.fixture.round {
                    assert!(
                        other.fixture == opening.fixture && ended.is_some(),
                        "someone sits twice in a round"
                    );
                }
            }
        }
        let room = self.rooms.entry(opening.room).or_insert(Room { opening: opening.clone(), ended: None });
        assert_eq!(&room.opening, opening);
        room.ended.clone().map_or(Answer::Done, Answer::Ended)
    }
}

fn make(random: &mut StdRng) -> Tournament {
    let tables = [("cassino", 2), ("cribbage", 2), ("whist", 4), ("cassino", 4)];
    let (format, (game, seats)) = match random.random_range(0..5) {
        0 => ("swiss", *tables.choose(random).unwrap()),
        1 => ("swiss", ("speculation", random.random_range(3..=6))),
        2 => ("knockout", *tables.choose(random).unwrap()),
        3 => ("round_robin", *tables.choose(random).unwrap()),
        _ => ("whist_drive", ("whist", 4)),
    };
    let asked = json!({
        "game": game, "seats": seats, "format": format, "starts_at": "1970-01-01T00:05:00Z",
        "rounds": matches!(format, "swiss" | "whist_drive").then(|| random.random_range(1..=6)),
        "entry_fee": ([0, 1, 7, 10].choose(random)), "break_seconds": ([0, 20].choose(random)),
    });
    Tournament::new(
        Uuid::from_u128(1 << 100),
        ORGANISER,
        None,
        check(asked).unwrap(),
        Uuid::from_u128(random.random()),
        0,
    )
}

fn result(sides: &[u8], random: &mut StdRng) -> Option<Vec<SeatResult>> {
    let tricks = random.random_range(0..=13);
    let by_side =
        Vec::from_iter((0..6).map(|side| (random.random_range(-1..=1), [tricks, 13 - tricks][side % 2])));
    let seats = Vec::from_iter(sides.iter().map(|side| {
        let ((net, score), no_show) = (by_side[usize::from(*side)], random.random_bool(0.04));
        SeatResult { net, score, no_show, away: no_show && random.random_bool(0.8) }
    }));
    random.random_bool(0.9).then_some(seats)
}

/// As another replica would find it.
fn reloaded(tournament: &Tournament) -> Tournament {
    fn stored<Part: Serialize + DeserializeOwned>(part: &Part) -> Part {
        serde_json::from_str(&serde_json::to_string(part).unwrap()).unwrap()
    }
    let (entries, tables) =
        (tournament.entries().values().map(stored), tournament.tables().iter().rev().map(stored));
    Tournament::of(stored(tournament.heading()), entries.collect(), tables.collect())
}

fn run(seed: u64) -> (Tournament, Vec<i64>, Services) {
    let random = &mut StdRng::seed_from_u64(seed);
    let (mut tournament, people) = (make(random), random.random_range(2..=18));
    let terms = tournament.heading().terms.clone();
    let wallets = Vec::from_iter((0..people).map(|_| if random.random_bool(0.05) { 5 } else { WELCOME }));
    let mut services = Services { wallets: wallets.clone(), ..Services::default() };
    let (mut calls, mut results, mut told, mut now) = (Vec::new(), Vec::new(), HashSet::new(), 0);
    for tick in 0.. {
        assert!(tick < MOST_TICKS, "it does not end");
        let (someone, other) =
            (player(random.random_range(0..people)), player(random.random_range(0..people)));
        let (partner, purse) = (Some(other).filter(|_| terms.has_pairs()), Uuid::from_u128(random.random()));
        let entering = if tournament.heading().progress.round == 0 { 600 } else { 100 };
        let _ = match random.random_range(0..1000) {
            0 if random.random_bool(0.3) => tournament.cancel(None, "", false, now),
            1..=2 => tournament.remove(None, someone),
            3 => tournament.start(now),
            4 => {
                tournament.expel(someone, now);
                Ok(())
            }
            5..=20 => tournament.withdraw(someone),
            chance if chance < entering => {
                tournament.enter(someone, partner, random.random_range(0..3), purse, now)
            }
            _ => Ok(()),
        };
        tournament.advance(now);

        // A call may be lost, may wait behind later ones, may be made again, and may lose its answer.
        calls.extend(tournament.steps().into_iter().filter(|_| random.random_bool(0.6)));
        for step in Vec::from_iter(calls.extract_if(.., |_| random.random_bool(0.7))) {
            let answer = services.take(&step, terms.entry_fee);
            if random.random_bool(0.8) {
                tournament.hear(&step, answer, now);
                tournament.advance(now);
            }
        }
        for (id, room) in services.rooms.iter_mut().filter(|(_, room)| room.ended.is_none()) {
            if random.random_bool(0.5) {
                let seats = room.ended.insert(result(&terms.sides, random));
                let copies = *[0, 1, 1, 1, 1, 1, 1, 1, 2, 3].choose(random).unwrap();
                results.extend(std::iter::repeat_n((*id, seats.clone()), copies));
            }
        }
        for (room, seats) in Vec::from_iter(results.extract_if(.., |_| random.random_bool(0.5))) {
            tournament.report(room, seats, now);
        }
        now += if tournament.heading().progress.round == 0 {
            8_000
        } else {
            *[1_000, 15_000, 400_000].choose(random).unwrap()
        };
        tournament.advance(now);

        let news = tournament.take_news();
        let notices = news.notices.iter().map(|it| (it.kind.to_owned(), it.player, it.cause.as_u128()));
        let webhooks = news.webhooks.iter().map(|it| (it.r#type.clone(), Uuid::nil(), it.data.round.into()));
        assert!(notices.chain(webhooks).all(|it| told.insert(it)), "something was told twice");
        if tournament.heading().is_settled() {
            break;
        }
        if random.random_bool(0.03) {
            tournament = reloaded(&tournament);
        }
    }
    calls.iter().for_each(|late| _ = services.take(late, terms.entry_fee));
    (tournament, wallets, services)
}

#[test]
fn every_event_ends_with_nobody_seated_twice_in_a_round_and_the_prizes_equal_to_the_fees() {
    let mut seen = BTreeMap::<String, u32>::new();
    for seed in 0..EVENTS {
        let (tournament, mut wallets, services) =
            std::panic::catch_unwind(|| run(seed)).unwrap_or_else(|_| panic!("seed {seed}"));
        let shown = show(&tournament);
        let (summary, is_finished) = (&shown.summary, shown.summary.status == TournamentStatus::Finished);
        assert!(services.purses.values().all(Option::is_none), "seed {seed}: a fee stays held");
        assert!(services.rooms.values().all(|room| room.ended.is_some()), "seed {seed}: a room stays live");
        let prizes = shown.standings.iter().map(|row| row.prize).sum::<i64>();
        assert_eq!(
            prizes,
            if is_finished { summary.entry_fee * shown.standings.len() as i64 } else { 0 },
            "seed {seed}"
        );
        for row in shown.standings.iter().filter(|_| is_finished) {
            wallets[row.player.id.as_u128() as usize - 1] += row.prize - summary.entry_fee;
            assert_eq!(row.results.len() as u32, summary.rounds, "seed {seed}");
        }
        assert_eq!(services.wallets, wallets, "seed {seed}");
        if summary.format == Format::WhistDrive {
            assert_drive_moves_rightly(&tournament, seed);
        }
        let outcomes: HashSet<_> = shown
            .standings
            .iter()
            .flat_map(|row| &row.results)
            .map(|it| format!("{:?}", it.outcome))
            .collect();
        for word in outcomes.into_iter().chain([format!("{:?} {:?}", summary.format, summary.status)]) {
            *seen.entry(word).or_default() += 1;
        }
    }
    println!("events with each outcome: {seen:#?}");
    let outcomes = [
        RoundOutcome::Bye,
        RoundOutcome::Late,
        RoundOutcome::NoShow,
        RoundOutcome::Void,
        RoundOutcome::Walkover,
    ];
    let formats = [Format::Swiss, Format::Knockout, Format::RoundRobin, Format::WhistDrive];
    let wanted =
        formats.iter().flat_map(|format| ["Finished", "Cancelled"].map(|end| format!("{format:?} {end}")));
    for word in wanted.chain(outcomes.map(|outcome| format!("{outcome:?}"))) {
        assert!(seen.get(&word).is_some_and(|count| *count >= 10), "too few with {word}: {seen:?}");
    }
}

/// Each keeps their direction, and nobody has one partner twice running.
fn assert_drive_moves_rightly(tournament: &Tournament, seed: u64) {
    let mut last = HashMap::new();
    for table in tournament.tables() {
        for (seat, person) in table.players.iter().enumerate().filter_map(|(seat, it)| Some((seat, (*it)?))) {
            let partner = table.players[seat ^ 2];
            if let Some((round, moved_up, old_partner)) =
                last.insert(person, (table.round, seat < 2, partner))
            {
                assert_eq!(moved_up, seat < 2, "seed {seed}");
                assert!(
                    partner.is_none() || partner != old_partner || round + 1 < table.round,
                    "seed {seed}"
                );
            }
        }
    }
}
