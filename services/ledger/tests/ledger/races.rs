//! Two replicas at once, on the same few accounts.

use std::cell::RefCell;

use futures_util::future::join_all;
use mansfield_proto::ledger::Instruction;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{bank::*, model::Model};

/// Sends it to both replicas at once, as a caller that lost the first reply might.
async fn twice(bank: &Bank, instruction: &Instruction) -> bool {
    let instruction = std::slice::from_ref(instruction);
    let (first, second) = tokio::join!(bank.send(0, instruction), bank.send(1, instruction));
    assert_eq!(first, second);
    first == [APPLIED]
}

#[tokio::test]
async fn racing_holds_never_overdraw_a_wallet() {
    let (bank, [fanny], purses) = (Bank::open().await, ids(), ids::<60>());
    bank.must(&[grant(&fanny, 100)]).await;
    let holds =
        purses.iter().enumerate().map(async |(turn, purse)| bank.send(turn, &[hold(purse, &fanny, 7)]).await);
    assert_eq!(join_all(holds).await.iter().filter(|outcome| **outcome == [APPLIED]).count(), 14);
    assert_eq!(bank.wallet(&fanny).await, (2, 98));
}

#[tokio::test]
async fn a_hold_racing_its_release_leaves_nothing_held() {
    let (bank, [fanny]) = (Bank::open().await, ids());
    bank.must(&[grant(&fanny, 100)]).await;
    for purse in ids::<40>() {
        let (holding, releasing) = ([hold(&purse, &fanny, 7)], [release(&purse)]);
        tokio::join!(bank.send(0, &holding), bank.send(1, &releasing));
        assert_eq!(bank.wallet(&fanny).await, (100, 0));
    }
}

#[tokio::test]
async fn concurrent_tables_with_every_call_doubled_end_as_the_model_does() {
    let (bank, players) = (Bank::open().await, ids::<5>());
    let applied = RefCell::new(players.iter().map(|player| grant(player, 150)).collect::<Vec<_>>());
    bank.must(&applied.clone().into_inner()).await;
    let table = async |seed| {
        let mut random = StdRng::seed_from_u64(seed);
        for _ in 0..12 {
            let [first, second, room] = ids();
            let seated: Vec<_> = players.sample(&mut random, 2).collect();
            let payments =
                [(&*first, POT, 3, "ante"), (&*second, &*first, random.random_range(1..=20), "stake")];
            let ending = settle(&room, &payments, &[&first, &second]);
            for step in [
                hold(&first, seated[0], 20),
                hold(&second, seated[1], 20),
                ending,
                release(&first),
                release(&second),
            ] {
                if twice(&bank, &step).await {
                    applied.borrow_mut().push(step);
                }
            }
        }
    };
    let auditor = async {
        for _ in 0..10 {
            bank.clean_audit().await;
        }
    };
    tokio::join!(join_all((0..16).map(table)), auditor);

    // Replies come back in no set order, so the model has credit for as long as it replays them.
    let mut model = Model::default();
    let credit = |amount| players.iter().map(move |player| grant(player, amount));
    for instruction in credit(10_000).chain(applied.take()).chain(credit(-10_000)) {
        assert_eq!(model.apply(&instruction), APPLIED);
    }
    model.assert_agrees(&bank, &players).await;
    assert_eq!(bank.clean_audit().await.in_wallets, 750);
}
