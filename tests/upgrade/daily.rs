//! A rollback tells nothing of a daily deal, and loses nothing of it.

use serde_json::json;

use crate::{
    assert_both_builds_audit_clean, change_to,
    harness::{Table, shipped},
    open, released,
};

#[tokio::test]
async fn the_last_release_shows_no_daily_deal_to_anyone_and_it_is_played_on_afterwards() {
    let mut cluster = open(shipped()).await;
    let secret = cluster.hold_the_day().await;
    let (fanny, maria) = (cluster.member("Fanny").await, cluster.member("Maria").await);
    let (stranger, operator) = (cluster.guest("Henry").await, cluster.operator());
    let finished = Table::daily(&fanny, "cassino").await;
    finished.play_randomly(usize::MAX).await;
    let (begun, to_be_voided) =
        (Table::daily(&maria, "cassino").await, Table::daily(&maria, "cribbage").await);
    begun.play_randomly(2).await;
    let before = begun.next_turn().await.unwrap().1;

    // Also while the roles are of both releases.
    let records_are_withheld = async || {
        for table in [&finished, &begun, &to_be_voided] {
            for door in ["/record", "/record/steps", "/review?seat=0", "/advice"] {
                for caller in [&table.players[0], &stranger] {
                    let answer = caller.get(&table.path(door)).await;
                    assert!(answer.status >= 400, "{door}: {}", answer.text);
                }
            }
        }
    };
    change_to(&mut cluster, &released(), records_are_withheld).await;
    for table in [&finished, &begun] {
        for door in ["", "/events", "/record"] {
            for caller in [&table.players[0], &stranger] {
                assert!(caller.get(&table.path(door)).await.refused(503, "unavailable").contains("newer"));
            }
        }
    }
    // A release that can void a room without knowing it must not then give its record.
    let void = format!("/v1/admin/rooms/{}/void", to_be_voided.id);
    assert!(matches!(operator.post(&void, json!({"reason": "Stuck"})).await.status, 204 | 503));
    records_are_withheld().await;
    let history = format!("/v1/players/{}/matches", fanny.id);
    for list in [operator.get("/v1/admin/rooms").await, fanny.get(&history).await] {
        assert!(list.text.contains("cassino") && !list.text.contains(&secret) && !list.text.contains("hand"));
    }
    assert!(stranger.items("/v1/rooms").await.is_empty() && stranger.items(&history).await.is_empty());
    assert_both_builds_audit_clean(&cluster);

    change_to(&mut cluster, &shipped(), records_are_withheld).await;
    let again = Table::daily(&maria, "cassino").await;
    assert_eq!((&again.id, &again.look(&maria).await["view"]), (&begun.id, &before["view"]));
    begun.play_randomly(usize::MAX).await;
    stranger.daily_standings("cassino", 2).await;
}
