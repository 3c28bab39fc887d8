//! Making, entering, starting and cancelling.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use time::{OffsetDateTime, format_description::well_known::Rfc3339};

use crate::harness::{Cluster, Evening, Role, eventually, moment, quick, row, sure};

async fn fees_are_held_once_and_come_back(cluster: &Cluster) {
    let [organiser, fanny, edmund, mary, poor] = &cluster.guests(5).await[..] else { unreachable!() };
    let terms = sure("swiss", json!({}));
    let mut evening = Evening::with(organiser, terms, &[fanny.clone(), fanny.clone(), fanny.clone()]).await;
    let own = evening.path("/entries/me");
    assert_eq!(fanny.fish().await, (4990, 10));
    organiser.post(&evening.path("/start"), json!({})).await.refused(409, "too_few_entrants");
    fanny.delete(&own).await.is(204);
    fanny.delete(&own).await.is(204);
    assert_eq!((fanny.fish().await, &evening.look().await["standings"]), ((5000, 0), &json!([])));

    cluster
        .operator()
        .post(&poor.admin_path("/grants"), json!({"amount": -4995, "reason": "A test"}))
        .await
        .is(200);
    assert!(poor.put(&own, json!({})).await.refused(402, "too_few_fish").contains("10 fish"));
    evening.enter(&[fanny.clone(), edmund.clone(), mary.clone()]).await;
    let marys = evening.path(&format!("/entries/{}", mary.id));
    fanny.delete(&marys).await.refused(403, "not_organiser");
    organiser.delete(&marys).await.is(204);
    mary.put(&own, json!({})).await.refused(403, "removed_by_organiser");
    mary.notices_of("tournament_removed", 1).await;
    assert_eq!((mary.fish().await, &evening.look().await["prize_fund"]), ((5000, 0), &json!(20)));

    evening.start().await;
    let table = evening.live().await.remove(0);
    assert_eq!(organiser.post(&evening.path("/cancel"), json!({})).await.is(200)["status"], "cancelled");
    fanny.notices_of("tournament_cancelled", 1).await;
    assert_eq!((fanny.fish().await, &table.look(fanny).await["status"]), ((5000, 0), &json!("void")));
    poor.put(&own, json!({})).await.refused(409, "tournament_over");
}

async fn an_organiser_who_plays_cannot_cancel_after_round_1(cluster: &Cluster) {
    let players = cluster.guests(2).await;
    let evening = Evening::with(&players[0], sure("swiss", json!({"break_seconds": 600})), &players).await;
    assert_eq!(evening.start().await["may_cancel"], true);
    evening.play(&evening.live().await).await;
    assert_eq!(evening.look().await["may_cancel"], false);
    players[0].post(&evening.path("/cancel"), json!({})).await.refused(403, "organiser_entered");
    let cancel = format!("/v1/admin/tournaments/{}/cancel", evening.id);
    cluster.operator().post(&cancel, json!({"reason": "A test"})).await.is(204);
}

async fn the_clock_starts_one_and_makes_the_next(cluster: &Cluster) {
    let players = cluster.guests(2).await;
    let soon = (OffsetDateTime::now_utc() + Duration::from_secs(6)).format(&Rfc3339).unwrap();
    let terms = quick(
        "swiss",
        json!({"rounds": 1, "starts_at": soon, "repeats": "weekly", "time_zone": "Asia/Tokyo"}),
    );
    let evening = Evening::with(&players[0], terms, &players).await;
    let shown = evening.finish().await;
    evening.assert_wallets_follow(&shown).await;
    let coming = players[0].items("/v1/tournaments?mine=true").await;
    assert_eq!((coming.len(), &coming[0]["id"], &coming[0]["entrants"]), (1, &shown["next"], &json!(0)));
    assert_eq!(moment(&coming[0]["starts_at"]) - moment(&shown["starts_at"]), time::Duration::WEEK);
    assert_eq!(players[1].items("/v1/tournaments?mine=true&ended=true").await[0]["id"], evening.id);
}

/// Each of them has a seat in round 1 and a fee in the fund, or neither.
async fn entries_that_race_the_start_fall_on_one_side_of_it(cluster: &Cluster) {
    let players = cluster.guests(12).await;
    let evening = Evening::with(&players[0], sure("knockout", json!({})), &players[..6]).await;
    let own = evening.path("/entries/me");
    let coming = join_all(players[6..].iter().map(|player| player.insist("PUT", &own, None)));
    let going = join_all(players[2..6].iter().map(|player| player.insist("DELETE", &own, None)));
    let (came, ..) = tokio::join!(coming, evening.start(), going);
    let shown = evening.look().await;
    for (player, answer) in players[6..].iter().zip(came) {
        assert_eq!(answer.status, if row(&shown, player).is_null() { 409 } else { 204 });
    }
    for player in &players {
        let (is_in, is_drawn) =
            (!row(&shown, player).is_null(), shown["bracket"][0].to_string().contains(&player.id));
        assert_eq!(is_in, is_drawn);
        eventually("the fee is where it belongs", async || {
            (player.fish().await.1 == 10 * i64::from(is_in)).then_some(())
        })
        .await;
    }
    players[0].post(&evening.path("/cancel"), json!({})).await.is(200);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_organiser_and_the_clock_do_what_the_rules_allow() {
    let cluster = Cluster::plan().replicas(Role::Matchmaking, 2).open().await;
    the_clock_starts_one_and_makes_the_next(&cluster).await;
    tokio::join!(
        fees_are_held_once_and_come_back(&cluster),
        an_organiser_who_plays_cannot_cancel_after_round_1(&cluster),
        entries_that_race_the_start_fall_on_one_side_of_it(&cluster),
    );
    cluster.assert_all_settled().await;

    let organiser = cluster.guest("Mrs Grant").await;
    let make = async |more| organiser.post("/v1/tournaments", quick("knockout", more)).await;
    assert!(make(json!({"seats": 3})).await.refused(422, "bad_tournament").contains("two sides"));
    make(json!({"name": " \u{200B}"})).await.refused(422, "invalid_name");
    make(json!({"entry_fee": 1_000_000_000})).await.refused(422, "stake_too_high");
    make(json!({"time_zone": "Bath"})).await.refused(422, "bad_time_zone");
    let listed = make(json!({"listed": true})).await.is(201);
    for _ in 1..50 {
        make(json!({})).await.is(201);
    }
    make(json!({})).await.refused(409, "too_many_tournaments");
    let lobby = organiser.items("/v1/tournaments").await;
    assert_eq!(Vec::from_iter(lobby.iter().map(|it| &it["id"])), [&listed["id"]]);
}
