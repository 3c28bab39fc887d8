//! A room that the last release would misplay, expose or take for lost waits out a rollback.

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    assert_both_builds_audit_clean, change_to,
    harness::{Role, Table, command, later_forms, seats_of, shipped},
    open, released,
};

#[tokio::test]
async fn a_room_that_the_last_release_does_not_know_is_left_alone_by_it_and_finished_after_it() {
    let mut cluster = open(shipped()).await;
    let terms =
        json!({"game": "cassino", "seats": 3, "stake": 10, "private": true, "options": {"target": 1}});
    let table = Table::seat(&cluster.guests(2).await, terms).await;
    let host = &table.players[0];
    host.post(&table.path("/invitation"), json!({})).await.is(200);
    host.post(&table.path("/start"), json!({})).await.is(200);
    table.play_randomly(4).await;
    let before = table.look(host).await;

    change_to(&mut cluster, &released(), async || ()).await;
    assert!(host.get(&table.path("")).await.refused(503, "unavailable").contains("newer"));
    assert_both_builds_audit_clean(&cluster);

    change_to(&mut cluster, &shipped(), async || ()).await;
    assert_eq!(table.look(host).await["seq"], before["seq"]);
    table.assert_wallets_follow(&table.finish().await).await;
    cluster.assert_all_settled().await;
}

#[tokio::test]
async fn a_live_room_of_each_later_game_and_form_is_untouched_by_a_rollback_and_plays_on_after_it() {
    let mut cluster = open(shipped()).await;
    let tables = join_all(later_forms().into_iter().map(async |mut terms| {
        terms["turn_seconds"] = json!(1800);
        let table = Table::seat(&cluster.guests(seats_of(&terms)).await, terms).await;
        assert_eq!(table.play_randomly(3).await.len(), 3);
        let (mover, room) = table.next_turn().await.expect("a match that is still being played");
        let (mover, fish) = (mover.clone(), mover.fish().await);
        (table, mover, room, fish)
    }))
    .await;

    change_to(&mut cluster, &released(), async || ()).await;
    for (table, mover, room, _) in &tables {
        let made = json!({"turn": room["turn"], "move": room["legal"][0]});
        for answer in [mover.get(&table.path("")).await, mover.post(&table.path("/moves"), made).await] {
            assert!(answer.refused(503, "unavailable").contains("newer"), "{}", room["game"]);
        }
    }
    assert_both_builds_audit_clean(&cluster);

    change_to(&mut cluster, &shipped(), async || ()).await;
    join_all(tables.iter().map(async |(table, mover, before, fish)| {
        let after = table.look(mover).await;
        for member in ["status", "seq", "turn", "view", "legal", "scores", "net"] {
            assert_eq!(after[member], before[member], "{member} of {}", before["game"]);
        }
        assert_eq!(mover.fish().await.0, fish.0);
        table.assert_wallets_follow(&table.finish().await).await;
    }))
    .await;
    cluster.assert_all_settled().await;
}

#[tokio::test]
async fn no_stranger_takes_a_kept_seat_during_a_rollback_and_a_slow_room_plays_on() {
    let mut cluster = open(shipped()).await;
    let [host, friend, stranger] = &cluster.guests(3).await[..] else { unreachable!() };
    let seat = async |member: &str, value| {
        let terms = json!({"game": "cassino", "seats": 2, "stake": 1, "private": true, "options": {"target": 1}, member: value});
        Table::seat(std::slice::from_ref(host), terms).await
    };
    let kept = [seat("invited", json!([friend.id])).await, seat("sit", json!(true)).await];
    host.put(&kept[1].path(&format!("/invitations/{}", friend.id)), json!({})).await.is(200);
    let mut slow = seat("turn_seconds", json!(604_800)).await;

    change_to(&mut cluster, &released(), async || ()).await;
    for table in &kept {
        stranger
            .post(&table.path("/seats"), json!({"invite": table.invite}))
            .await
            .refused(503, "unavailable");
    }
    friend.post(&slow.path("/seats"), json!({"invite": slow.invite})).await.is(200);
    slow.players.push(friend.clone());
    slow.play_randomly(3).await;
    let awaited = slow.next_turn().await.unwrap().0.clone();
    assert_both_builds_audit_clean(&cluster);

    change_to(&mut cluster, &shipped(), async || ()).await;
    // Nobody has looked at it, so the engine found it by itself.
    assert_eq!(awaited.notices_of("your_turn", 1).await[0]["room"], slow.id);
    slow.finish().await;
    for mut table in kept {
        stranger.post(&table.path("/seats"), json!({"invite": table.invite})).await.refused(409, "seat_kept");
        friend.post(&table.path("/seats"), json!({})).await.is(200);
        table.players.push(friend.clone());
        table.finish().await;
    }
    cluster.assert_all_settled().await;
}

#[tokio::test]
async fn a_packed_room_is_left_alone_by_the_last_release_until_it_is_unpacked() {
    let mut cluster = open(released()).await;
    let table = Table::cassino(&cluster.guests(2).await).await;
    let record = table.finish().await;
    change_to(&mut cluster, &shipped(), async || ()).await;
    cluster.age(&table).await;

    change_to(&mut cluster, &released(), async || ()).await;
    assert!(table.players[0].get(&table.path("/record")).await.refused(503, "unavailable").contains("newer"));
    assert_both_builds_audit_clean(&cluster);

    cluster.process(Role::Engine, 0).stop().await;
    assert!(
        command(&shipped())
            .args(["migrate", "--unpack"])
            .envs(cluster.databases.clone())
            .status()
            .unwrap()
            .success()
    );
    cluster.process(Role::Engine, 0).start();
    assert_eq!(table.settled().await, record);
}
