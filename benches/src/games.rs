//! How quick the rules are: `cargo bench -p mansfield-benches`.
//!
//! Every figure is the thread's CPU time, so it holds on a machine that is doing other work.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot be set up should stop")]

mod cpu_time;

use std::hint::black_box;

use criterion::measurement::Measurement;
use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use mansfield_games::modern_casino::{Builds, ModernCasino, Move, Options, Sight, Variant};
use mansfield_games::{Cards, Game, Match, Record, Seat, Status, Table, Unheard, find};
use mansfield_games::{cassino, commerce, cribbage, loo, piquet, quadrille, speculation, vingt_un, whist};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};

use cpu_time::CpuTime;

type Bench = Criterion<CpuTime>;

const MOVES: u64 = 10_000;
const FULLEST: u8 = 48;
const CROWDED_TABLES: usize = 9_600;

/// Whole matches of uniformly random moves, with the shuffling and dealing counted in.
fn random_play<G: Game>(bench: &mut Bench, name: &str, seats: u8, options: &str) {
    let terms = find(G::ABOUT.id).unwrap().terms(seats, 10, Some(options)).unwrap();
    let fresh = G::new(Table::new(&terms, Seat(0)), serde_json::from_str(&terms.options).unwrap());
    let (mut game, mut pack, mut legal) = (fresh, G::PACK.to_vec(), Vec::new());
    let mut chance = SmallRng::seed_from_u64(1);
    let mut play = || {
        let seat = loop {
            match game.to_act().first() {
                Some(seat) => break seat,
                None if game.table().status == Status::Finished => game = fresh,
                None => {
                    pack.shuffle(&mut chance);
                    game.deal(&pack, &mut Unheard);
                }
            }
        };
        legal.clear();
        game.legal(seat, &mut legal);
        game.apply(seat, *legal.choose(&mut chance).unwrap(), &mut Unheard);
        black_box(&game);
    };
    let mut group = bench.benchmark_group("random_play");
    group.throughput(Throughput::Elements(MOVES));
    group.bench_function(name, |timer| timer.iter(|| (0..MOVES).for_each(|_| play())));
}

fn every_game(bench: &mut Bench) {
    random_play::<cassino::Cassino>(bench, "cassino", 2, "{}");
    random_play::<speculation::Speculation>(bench, "speculation", 4, "{}");
    random_play::<whist::Whist>(bench, "whist", 4, "{}");
    random_play::<whist::Whist>(bench, "whist_tricks", 4, r#"{"variant":"tricks"}"#);
    random_play::<cribbage::Cribbage>(bench, "cribbage_five_card", 2, "{}");
    random_play::<cribbage::Cribbage>(bench, "cribbage_six_card", 2, r#"{"variant":"six_card"}"#);
    random_play::<cribbage::Cribbage>(bench, "cribbage_three", 3, "{}");
    random_play::<cribbage::Cribbage>(bench, "cribbage_four", 4, "{}");
    random_play::<vingt_un::VingtUn>(bench, "vingt_un", 4, "{}");
    random_play::<commerce::Commerce>(bench, "commerce", 4, "{}");
    random_play::<quadrille::Quadrille>(bench, "quadrille", 4, "{}");
    random_play::<ModernCasino>(bench, "modern_casino_classic", 2, "{}");
    random_play::<ModernCasino>(bench, "modern_casino_royal", 2, r#"{"variant":"royal"}"#);
    random_play::<piquet::Piquet>(bench, "piquet_hundred", 2, "{}");
    random_play::<piquet::Piquet>(bench, "piquet_rubicon", 2, r#"{"variant":"rubicon"}"#);
    random_play::<loo::Loo>(bench, "loo_three", 3, "{}");
    random_play::<loo::Loo>(bench, "loo_seven", 7, "{}");
}

/// The match of a record after its first `moves`.
fn position(record: &Record, moves: usize) -> Box<dyn Match> {
    let mut game = record.rules.start(&record.terms, record.dealer).unwrap();
    game.deal(&record.packs[0]).unwrap();
    for made in &record.moves[..moves] {
        game.begin_step();
        game.play(made.seat, &made.json).unwrap();
    }
    game
}

/// All 36 cards from ace to nine are on the table, and a ten takes 29 of them.
fn crowded_table(bench: &mut Bench) {
    let record = Record::read(include_bytes!("../../tests/records/cassino-crowded-table.json")).unwrap();
    let (capture, trails) = record.moves.split_last().unwrap();
    let check_and_list = |mut game: Box<dyn Match>| {
        let mut out = Vec::new();
        game.write_legal(capture.seat, &mut out);
        game.write_view(Some(capture.seat), &mut out);
        (game.play(capture.seat, &capture.json).unwrap(), out)
    };
    bench.bench_function("crowded_table/listed_and_checked", |timer| {
        timer.iter_batched(|| position(&record, trails.len()), check_and_list, BatchSize::SmallInput);
    });
}

/// The fullest table of modern Casino has every card but a hand. One with fewer may be slower, so it is sought too.
fn crowded_modern_table(bench: &mut Bench) {
    let chance = &mut SmallRng::seed_from_u64(1);
    let mut table = |(variant, size)| {
        let mut pack = Cards::ALL;
        Sight {
            options: Options { variant, sweeps: true, target: 21 },
            seats: 2,
            seat: Seat(0),
            side: 0,
            hand: pack.draw_many(4, chance),
            loose: pack.draw_many(size, chance),
            builds: Builds::default(),
            piles: [Cards::NONE; 3],
            unseen: Cards::NONE,
            stock: 0,
        }
    };
    let kinds = (1..=FULLEST).flat_map(|size| [(Variant::Classic, size), (Variant::Royal, size)]);
    let tables: Vec<_> = kinds.cycle().take(CROWDED_TABLES).map(&mut table).collect();
    let timed = |sight| {
        let start = CpuTime.start();
        black_box(list_and_check(sight));
        (CpuTime.end(start) as u64, sight)
    };
    let timed: Vec<_> = tables.iter().map(|sight| [timed(sight), timed(sight)]).collect();
    for (name, fewest) in [("fullest", FULLEST), ("slowest", 1)] {
        let among = timed.iter().filter(|[(_, sight), _]| sight.loose.len() >= fewest);
        let [(_, sight), _] = among.max_by_key(|[(once, _), (again, _)]| once.min(again)).unwrap();
        bench.bench_function(&format!("crowded_modern_table/{name}"), |timer| {
            timer.iter(|| list_and_check(sight))
        });
    }
}

/// Lists the moves, then judges every one of them, and each card's claim to all the cards that are no higher.
fn list_and_check(sight: &Sight) -> usize {
    let mut moves = Vec::new();
    sight.list(&mut moves);
    for card in sight.hand {
        moves.push(Move::Capture { card, take: sight.loose & Cards::of_ranks(1, card.rank()) });
    }
    moves.into_iter().filter(|&action| sight.check(action).is_ok()).count()
}

/// What an engine writes for the seat to act after a move.
fn hosted_frame(bench: &mut Bench) {
    let record = Record::read(include_bytes!("../../tests/records/cassino-sweep.json")).unwrap();
    let (game, seat, mut out) = (position(&record, 10), record.moves[10].seat, Vec::new());
    let mut write = || {
        out.clear();
        game.write_fresh_events(Some(seat), &mut out);
        game.write_view(Some(seat), &mut out);
        game.write_legal(seat, &mut out);
        game.write_last_deal(Some(seat), &mut out);
        out.len()
    };
    bench.bench_function("hosted/cassino_frame", |timer| timer.iter(&mut write));
}

criterion_group! {
    name = benches;
    config = Criterion::default().with_measurement(CpuTime);
    targets = every_game, crowded_table, crowded_modern_table, hosted_frame
}
criterion_main!(benches);
