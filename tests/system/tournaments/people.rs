//! Bans, new names, reports, export and erasure reach tournaments and clubs.

use serde_json::json;

use super::clubs::Club;
use crate::{
    harness::{Cluster, Evening, eventually, quick, row, sure},
    staff::erasure::{tables_holding, until_erased},
};

async fn a_ban_repays_an_entrant_and_calls_off_what_they_organise(cluster: &Cluster) {
    let [organiser, cheat, honest] = &cluster.guests(3).await[..] else { unreachable!() };
    let club = Club::found(organiser, json!({"name": "Sotherton"}), &[cheat]).await;
    let terms = sure("swiss", json!({"rounds": 1}));
    let own = Evening::with(cheat, terms.clone(), std::slice::from_ref(honest)).await;
    let mut evening = Evening::with(organiser, terms, &[cheat.clone(), honest.clone()]).await;
    evening.start().await;
    cluster.operator().put(&cheat.admin_path("/ban"), json!({"reason": "Cheating"})).await.is(204);
    assert_eq!(honest.notices_of("tournament_cancelled", 1).await[0]["tournament"], own.id);
    evening.until(|shown| row(shown, cheat).is_null()).await;
    assert_eq!(organiser.items(&club.path("/members")).await.len(), 1);
    evening.entrants.remove(0);
    evening.assert_wallets_follow(&evening.finish().await).await;

    cluster.operator().delete(&cheat.admin_path("/ban")).await.is(204);
    eventually("he is a member again", async || {
        (organiser.items(&club.path("/members")).await.len() == 2).then_some(())
    })
    .await;
    assert_eq!(cheat.fish().await, (5000, 0));
}

async fn a_reported_name_is_changed_by_a_moderator(cluster: &Cluster) {
    let ([rude, reporter], moderator) =
        (&cluster.guests(2).await[..], cluster.staff("Sir Thomas", "moderator").await)
    else {
        unreachable!()
    };
    let club = Club::found(rude, json!({"name": "An insult"}), &[]).await;
    let evening =
        Evening::make(rude, quick("swiss", json!({"name": "Another insult", "club": club.id}))).await;
    for (kind, id, name) in [("club", &club.id, "An insult"), ("tournament", &evening.id, "Another insult")] {
        reporter
            .post("/v1/reports", json!({kind: id, "invite": club.invite, "reason": "Rude"}))
            .await
            .is(201);
        let report =
            moderator.items(&format!("/v1/admin/reports?status=open&player={}", rude.id)).await.remove(0);
        assert_eq!((&report[kind], &report["named"]), (&json!(id), &json!(name)));
        moderator
            .put(&format!("/v1/admin/{kind}s/{id}/name"), json!({"name": "Cards", "reason": "Be civil"}))
            .await
            .is(204);
    }
    let shown = evening.look().await;
    assert_eq!((&shown["name"], &shown["club_name"]), (&json!("Cards"), &json!("Cards")));
    assert_eq!(reporter.notices_of("report_closed", 2).await[0]["outcome"], "renamed");
    assert_eq!(rude.notices_of("event_moderated", 2).await[0]["reason"], "Be civil");

    moderator.put(&rude.admin_path("/silence"), json!({"reason": "Again"})).await.is(204);
    rude.try_send("PATCH", &club.path(""), Some(&json!({"name": "An insult"})))
        .await
        .unwrap()
        .refused(403, "silenced");
    rude.post("/v1/clubs", json!({"name": "An insult"})).await.refused(403, "silenced");
    rude.post("/v1/tournaments", quick("swiss", json!({}))).await.refused(403, "silenced");

    rude.put(&evening.path("/entries/me"), json!({})).await.is(204);
    moderator.put(&rude.admin_path("/name"), json!({"name": "Mr Yates", "reason": "Rude"})).await.is(200);
    evening
        .until(|shown| {
            shown["organiser"]["name"] == "Mr Yates" && row(shown, rude)["player"]["name"] == "Mr Yates"
        })
        .await;
    let close = format!("/v1/admin/clubs/{}/close", club.id);
    eventually("it is closed", async || {
        (moderator.post(&close, json!({"reason": "Enough"})).await.status == 204).then_some(())
    })
    .await;
    assert_eq!(rude.fish().await, (5000, 0));
}

async fn an_erased_organiser_leaves_no_name_and_no_words(cluster: &Cluster) {
    let (founder, heir) = (cluster.guest("Miss Bates 42").await, cluster.guest("Jane").await);
    let club = Club::found(&founder, json!({"name": "Willoughby's circle"}), &[&heir]).await;
    let terms = quick("swiss", json!({"name": "Combe Magna", "club": club.id, "rounds": 1}));
    let mut evening = Evening::with(&founder, terms, &[founder.clone(), heir.clone()]).await;
    founder.try_send("PATCH", "/v1/me", Some(&json!({"name": "Willoughby"}))).await.unwrap().is(200);
    evening.until(|shown| row(shown, &founder)["player"]["name"] == "Willoughby").await;
    assert!(founder.delete("/v1/me").await.refused(409, "still_playing").contains("tournament"));
    evening.start().await;
    let before = evening.finish().await;
    let kept = founder.get("/v1/me/export").await.is(200)["events"].clone();
    assert_eq!((&kept["clubs"][0]["role"], &kept["clubs"][0]["matches"]), (&json!("organiser"), &json!(1)));
    assert_eq!(
        (&kept["tournaments"][0]["name"], &kept["tournaments"][0]["entry"]["player"]),
        (&json!("Combe Magna"), &json!(founder.id))
    );

    let words = ["Willoughby", "Combe Magna"];
    assert!(tables_holding(cluster, &words).await.contains(&"matchmaking.tournaments".to_owned()));
    founder.delete("/v1/me").await.is(204);
    until_erased(cluster).await;
    assert_eq!(tables_holding(cluster, &words).await, [""; 0]);
    evening.organiser = heir.clone();
    let after = evening.look().await;
    assert_eq!(
        (row(&after, &heir), &row(&after, &founder)["player"]["name"]),
        (row(&before, &heir), &json!("Former player"))
    );
    assert_eq!(heir.get(&club.path("")).await.is(200)["role"], "organiser");
}

#[tokio::test(flavor = "multi_thread")]
async fn what_is_done_about_a_person_reaches_their_tournaments_and_clubs() {
    let cluster = Cluster::open().await;
    tokio::join!(
        a_ban_repays_an_entrant_and_calls_off_what_they_organise(&cluster),
        a_reported_name_is_changed_by_a_moderator(&cluster),
        an_erased_organiser_leaves_no_name_and_no_words(&cluster),
    );
    cluster.assert_all_settled().await;
}
