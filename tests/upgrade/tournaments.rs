//! Tournaments wait out a rollback, with their fees.

use serde_json::json;

use crate::{
    assert_both_builds_audit_clean, change_to,
    harness::{Evening, Table, command, shipped, sure},
    open, released, run,
};

#[tokio::test]
async fn no_fee_is_lost_in_a_rollback_and_a_clubs_table_plays_on() {
    let mut cluster = open(shipped()).await;
    let (players, others, members) =
        (cluster.guests(4).await, cluster.guests(1).await, cluster.guests(2).await);
    let terms = sure("swiss", json!({"rounds": 2}));
    let playing = Evening::with(&players[0], terms.clone(), &players).await;
    let waiting = Evening::with(&others[0], terms, &others).await;
    playing.start().await;
    let tables = playing.live().await;
    playing.play(&tables[..1]).await;
    tables[1].play_randomly(4).await;
    let club = members[0].post("/v1/clubs", json!({"name": "Longbourn"})).await.is(201)["id"].clone();
    let terms = json!({"game": "cassino", "seats": 2, "stake": 10, "options": {"target": 1}, "club": club});
    let clubs_table = Table::seat(&members, terms).await;

    change_to(&mut cluster, &released(), async || ()).await;
    assert!(players[0].get(&tables[1].path("")).await.refused(503, "unavailable").contains("newer"));
    clubs_table.assert_wallets_follow(&clubs_table.finish().await).await;
    assert_eq!(players[0].fish().await, (4990, 10));
    // That release knows of no tournament, so it names the five fees and nothing else.
    let audit =
        command(&released()).args(["audit", "--json"]).envs(cluster.databases.clone()).output().unwrap();
    let problems = serde_json::from_slice::<serde_json::Value>(&audit.stdout).unwrap()["problems"].clone();
    let is_a_fee =
        |problem: &&serde_json::Value| problem.as_str().unwrap().ends_with("no room or ticket has it");
    let problems = problems.as_array().unwrap();
    assert_eq!((problems.len(), problems.iter().filter(is_a_fee).count()), (5, 5), "{problems:?}");
    run(&shipped(), "audit", &cluster);

    change_to(&mut cluster, &shipped(), async || ()).await;
    playing.assert_wallets_follow(&playing.finish().await).await;
    others[0].delete(&waiting.path("/entries/me")).await.is(204);
    assert_eq!(others[0].fish().await, (5000, 0));
    cluster.assert_all_settled().await;
    assert_both_builds_audit_clean(&cluster);
}
