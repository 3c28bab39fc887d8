//! How quick the rules are: `cargo bench -p mansfield-benches`.
//!
//! Every figure is the thread's CPU time, so it holds on a machine that is doing other work.
#![expect(clippy::unwrap_used, reason = "a benchmark that cannot be set up should stop")]

mod cpu_time;

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use mansfield_games::{Game, Match, Record, Seat, Status, Table, Unheard, find};
use mansfield_games::{cassino, commerce, cribbage, quadrille, speculation, vingt_un, whist};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};

use cpu_time::CpuTime;

type Bench = Criterion<CpuTime>;

const MOVES: u64 = 10_000;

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
    random_play::<cribbage::Cribbage>(bench, "cribbage_five_card", 2, "{}");
    random_play::<cribbage::Cribbage>(bench, "cribbage_six_card", 2, r#"{"variant":"six_card"}"#);
    random_play::<vingt_un::VingtUn>(bench, "vingt_un", 4, "{}");
    random_play::<commerce::Commerce>(bench, "commerce", 4, "{}");
    random_play::<quadrille::Quadrille>(bench, "quadrille", 4, "{}");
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
    targets = every_game, crowded_table, hosted_frame
}
criterion_main!(benches);
