//! What each instruction does, and when it is refused.

use mansfield_local::Stores;
use mansfield_proto::{
    common::RefusalKind,
    ledger::{ApplyRequest, Instruction},
};

use crate::bank::*;

#[tokio::test]
async fn a_lurch_is_two_lines_and_the_purses_go_home() {
    let (bank, [fanny, mary, hers, marys, room]) = (Bank::open().await, ids());
    bank.must(&[grant(&fanny, 100), grant(&mary, 100), hold(&hers, &fanny, 20), hold(&marys, &mary, 20)])
        .await;
    assert_eq!(bank.wallet(&fanny).await, (80, 20));

    bank.must(&[settle(
        &room,
        &[(&marys, &hers, 10, "stake"), (&marys, &hers, 10, "lurch")],
        &[&hers, &marys],
    )])
    .await;
    bank.must(&[release(&hers)]).await;
    assert_eq!((bank.wallet(&fanny).await, bank.wallet(&mary).await), ((120, 0), (80, 0)));
    let lines = bank.statement(&mary, 0, false).await;
    let lines: Vec<_> = lines.iter().map(|line| (line.amount, &*line.reason, &*line.room)).collect();
    assert_eq!(lines, [(-10, "lurch", &*room), (-10, "stake", &*room), (100, "welcome", "")]);
    let audit = bank.clean_audit().await;
    assert_eq!((audit.minted, audit.in_wallets, audit.held, audit.open_purses.len()), (200, 200, 0, 0));
}

#[tokio::test]
async fn too_few_fish_says_how_many_and_stays_the_answer_for_that_id() {
    let (bank, [fanny, purse]) = (Bank::open().await, ids());
    let greedy = hold(&purse, &fanny, 31);
    let request = ApplyRequest { instructions: vec![grant(&fanny, 30), greedy.clone()] };
    let refusal =
        bank.replica(0).apply(request).await.unwrap().into_inner().outcomes.remove(1).refusal.unwrap();
    assert_eq!(refusal.kind(), RefusalKind::TooFewFish);
    assert_eq!(refusal.detail, "That needs 31 fish, and the wallet holds 30.");

    assert_eq!(bank.send(1, &[grant(&fanny, 30), greedy.clone()]).await, [APPLIED, "too_few_fish"]);
    assert_eq!(bank.one(Instruction { id: greedy.id, ..hold(&purse, &fanny, 1) }).await, "id_reused");
    assert_eq!(bank.wallet(&fanny).await, (60, 0));
}

#[tokio::test]
async fn a_release_that_overtakes_its_hold_stops_it() {
    let (bank, [fanny, purse]) = (Bank::open().await, ids());
    bank.must(&[grant(&fanny, 30), release(&purse)]).await;
    assert_eq!(bank.send(1, &[hold(&purse, &fanny, 10)]).await, ["purse_closed"]);
    assert_eq!(bank.wallet(&fanny).await, (30, 0));
}

#[tokio::test]
async fn a_pot_left_at_the_end_is_shared_with_odd_fish_to_the_first() {
    let (bank, players, purses, [room]) = (Bank::open().await, ids::<3>(), ids::<3>(), ids());
    for (player, purse) in players.iter().zip(&purses) {
        bank.must(&[grant(player, 10), hold(purse, player, 10)]).await;
    }
    bank.must(&[settle(&room, &[(&purses[2], POT, 8, "ante")], &[])]).await;
    assert_eq!(bank.clean_audit().await.held, 30);
    bank.must(&[settle(&room, &[], &[&purses[0], &purses[1], &purses[2]])]).await;
    for (player, balance) in players.iter().zip([13, 13, 4]) {
        assert_eq!(bank.wallet(player).await, (balance, 0));
    }
}

#[tokio::test]
async fn the_house_draws_on_the_mint_only_up_to_its_daily_cap() {
    let database = mansfield_local::fresh_database().await.unwrap();
    let (bank, purses) = (Bank::at(&database, &["--house-daily-cap", "25000"]).await, ids::<40>());
    let holds = purses
        .iter()
        .enumerate()
        .map(async |(turn, purse)| bank.send(turn, &[hold(purse, HOUSE, 1_000)]).await);
    let outcomes = futures_util::future::join_all(holds).await.concat();
    assert_eq!(outcomes.iter().filter(|outcome| *outcome == APPLIED).count(), 25);
    assert_eq!(outcomes.iter().filter(|outcome| *outcome == "too_few_fish").count(), 15);

    // What comes back may be staked again, whichever replica took it in.
    for (turn, purse) in purses.iter().enumerate() {
        bank.send(turn, &[release(purse)]).await;
    }
    bank.must(&[hold(&ids::<1>()[0], HOUSE, 25_000)]).await;
    let audit = bank.clean_audit().await;
    assert_eq!((audit.minted, audit.held), (25_000, 25_000));
}

#[tokio::test]
async fn a_malformed_instruction_is_refused_alone() {
    let (bank, [fanny, purse, room]) = (Bank::open().await, ids());
    bank.must(&[grant(&fanny, 30), hold(&purse, &fanny, 10)]).await;
    for malformed in [
        grant("Fanny", 1),
        grant(&fanny, i64::MAX),
        grant(&fanny, i64::MIN),
        hold(&room, &fanny, -5),
        settle(&room, &[(&purse, POT, -1, "ante")], &[]),
        settle(&room, &[(&purse, &purse, 1, "ante")], &[]),
        settle(&room, &[(&purse, POT, 1, "Ante\0")], &[]),
        settle(&room, &[], &[&purse, &purse]),
        Instruction { id: "a\0".into(), ..grant(&fanny, 1) },
        Instruction { id: "a".repeat(129), ..grant(&fanny, 1) },
        Instruction { kind: None, ..grant(&fanny, 1) },
    ] {
        assert_eq!(bank.send(0, &[malformed, grant(&fanny, 1)]).await, ["invalid_instruction", APPLIED]);
    }
    assert_eq!(bank.wallet(&fanny).await, (31, 10));
    let too_many = ApplyRequest { instructions: vec![grant(&fanny, 1); 513] };
    assert_eq!(bank.replica(0).apply(too_many).await.unwrap_err().code(), tonic::Code::InvalidArgument);
}

#[tokio::test]
async fn it_is_unavailable_while_postgres_is_down_and_recovers_by_itself() {
    let (mut stores, [fanny]) = (Stores::temporary().unwrap(), ids());
    mansfield_runtime::database::migrate(&stores.postgres.url()).await.unwrap();
    let (bank, welcome) = (Bank::at(&stores.postgres.url(), &[]).await, grant(&fanny, 30));
    bank.must(std::slice::from_ref(&welcome)).await;
    stores.postgres.restart().unwrap();
    bank.must(&[grant(&fanny, 1)]).await;

    stores.postgres.stop().unwrap();
    let failure =
        bank.replica(0).apply(ApplyRequest { instructions: vec![welcome.clone()] }).await.unwrap_err();
    assert_eq!(failure.code(), tonic::Code::Unavailable);
    stores.postgres.start().unwrap();
    bank.must(&[welcome]).await;
    assert_eq!(Bank::at(&stores.postgres.url(), &[]).await.wallet(&fanny).await, (31, 0));
}
