//! From rude talk to its outcome.

use serde_json::{Value, json};
use time::{Duration, OffsetDateTime, format_description::well_known::Rfc3339};

use crate::harness::{Cluster, PASSWORD, Player, Table, eventually, moment};

const RUDE: &str = "<b>\"Fool\"</b>'); DROP TABLE talk; -- %s \\n";

async fn say(table: &Table, speaker: &Player, text: &str) {
    speaker.post(&table.path("/talk"), json!({"text": text})).await.is(204);
}

fn texts(report: &Value) -> Vec<&str> {
    report["talk"].as_array().unwrap().iter().map(|line| line["text"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn a_report_carries_what_its_maker_could_hear_and_a_ban_for_a_day_answers_it_and_ends() {
    let mut cluster = Cluster::open().await;
    let moderator = cluster.staff("Sir Thomas", "moderator").await;
    let (rude, fanny) = (cluster.member("Mrs Norris").await, cluster.guest("Fanny").await);
    let stranger = cluster.guest("Mr Yates").await;
    let table = Table::cassino(&[rude.clone(), fanny.clone()]).await;
    say(&table, &rude, RUDE).await;
    say(&table, &fanny, "I beg your pardon").await;
    fanny.put(&format!("/v1/me/mutes/{}", rude.id), json!({})).await.is(204);
    say(&table, &rude, "Unheard").await;
    table.finish().await;
    cluster.kill_and_restart_everything().await;

    let report = async |by: &Player, room: Option<&str>| {
        let body = json!({"player": rude.id, "room": room, "reason": format!("She said\r\n{RUDE}")});
        by.insist("POST", "/v1/reports", Some(&body)).await.is(201)["id"].clone()
    };
    let forged = json!({"player": rude.id, "reason": "Rude", "talk": [{"text": "Never said"}]});
    fanny.insist("POST", "/v1/reports", Some(&forged)).await.refused(422, "unknown_member");
    let at_table = report(&fanny, Some(&table.id)).await;
    assert_eq!(report(&fanny, Some(&table.id)).await, at_table);
    report(&fanny, None).await;
    report(&stranger, Some(&table.id)).await;
    assert_eq!(cluster.gateway_rows("DELETE FROM talk").await, 3);

    let queue = moderator.items("/v1/admin/reports?status=open").await;
    let heard = vec![RUDE, "I beg your pardon"];
    assert_eq!(Vec::from_iter(queue.iter().map(texts)), [vec![], heard.clone(), heard]);
    assert_eq!(
        (&queue[2]["by"]["id"], &queue[2]["reason"]),
        (&json!(fanny.id), &json!(format!("She said\n{RUDE}")))
    );

    let dismiss = format!("/v1/admin/reports/{}/dismiss", queue[0]["id"].as_str().unwrap());
    moderator.post(&dismiss, json!({"reason": "You were not there"})).await.is(204);
    assert_eq!(stranger.notices_of("report_closed", 1).await[0]["reason"], "You were not there");
    assert_eq!(rude.notices_of("report_dismissed", 1).await[0].as_object().unwrap().len(), 4);

    let ban = |days| {
        let until = OffsetDateTime::now_utc().replace_millisecond(0).unwrap() + Duration::days(days);
        json!({"reason": RUDE, "until": until.format(&Rfc3339).unwrap()})
    };
    moderator.put(&rude.admin_path("/ban"), ban(-1)).await.refused(422, "invalid_member");
    let for_a_day = ban(1);
    moderator.put(&rude.admin_path("/ban"), for_a_day.clone()).await.is(204);
    let refusal = rude.get("/v1/me").await;
    assert_eq!(moment(&refusal.json["until"]), moment(&for_a_day["until"]));
    assert!(refusal.refused(403, "banned").ends_with(RUDE));
    assert!(fanny.notices_of("report_closed", 2).await.iter().all(|notice| notice["outcome"] == "banned"));
    assert!(moderator.items("/v1/admin/reports?status=open").await.is_empty());
    let history = moderator.get(&rude.admin_path("/history")).await.is(200);
    assert_eq!((&history["reported"], &history["acts"][0]["act"]), (&json!(3), &json!("ban")));
    assert_eq!(history["acts"][0]["address"], "");

    cluster.gateway_rows("UPDATE sanctions SET until = until - interval '1 day'").await;
    eventually("the ban has ended", async || (rude.get("/v1/me").await.status == 200).then_some(())).await;
    assert_eq!(rude.notices_of("banned", 1).await[0]["reason"], RUDE);
    for path in ["/v1/me/notices", "/v1/me/export"] {
        let told = rude.get(path).await;
        assert!(
            told.status == 200 && !told.text.contains("She said") && !told.text.contains(&stranger.id),
            "{path}"
        );
    }
    assert!(!rude.get("/v1/me/notices").await.text.contains(&fanny.id));
    assert!(!cluster.logs().contains("Fool"));
}

#[tokio::test]
async fn a_silence_stops_talk_a_new_name_reaches_old_rooms_and_reports_have_limits() {
    let cluster = Cluster::open().await;
    let moderator = cluster.staff("Sir Thomas", "moderator").await;
    let (rude, fanny) = (cluster.member("An Insult").await, cluster.guest("Fanny").await);
    let table = Table::cassino(&[fanny.clone(), rude.clone()]).await;
    moderator.put(&rude.admin_path("/silence"), json!({"reason": "Too loud"})).await.is(204);
    assert!(
        rude.post(&table.path("/talk"), json!({"text": "But"}))
            .await
            .refused(403, "silenced")
            .ends_with("Too loud")
    );
    assert_eq!(rude.get("/v1/me").await.is(200)["silence"], json!({"reason": "Too loud", "until": null}));
    table.play_randomly(2).await;
    moderator.delete(&rude.admin_path("/silence")).await.is(204);
    say(&table, &rude, "Thank you").await;
    rude.notices_of("unsilenced", 1).await;

    let name =
        moderator.put(&rude.admin_path("/name"), json!({"reason": "Unkind"})).await.is(200)["name"].clone();
    assert_eq!(rude.notices_of("renamed", 1).await[0]["outcome"], name);
    let shown = async || !fanny.get(&table.path("")).await.text.contains("An Insult");
    eventually("the room shows the new name", async || shown().await.then_some(())).await;
    assert!(table.finish().await["players"].as_array().unwrap().iter().any(|player| player["name"] == name));
    rude.try_send("PATCH", "/v1/me", Some(&json!({"name": "an  INSULT"})))
        .await
        .unwrap()
        .refused(422, "invalid_name");
    for name in [name, json!("An Insult")] {
        cluster.gateway(0).post("/v1/sessions", json!({"name": name, "password": PASSWORD})).await.is(201);
    }

    let report = async |player: &str, reason: String| {
        let room = uuid::Uuid::new_v4();
        fanny.post("/v1/reports", json!({"player": player, "room": room, "reason": reason})).await
    };
    report(&fanny.id, "Myself".into()).await.refused(422, "bad_report");
    report(&table.id, "Nobody".into()).await.refused(404, "player_not_found");
    report(&rude.id, "x".repeat(1001)).await.refused(422, "invalid_member");
    for _ in 0..20 {
        report(&moderator.id, "Unjust".into()).await.is(201);
    }
    report(&rude.id, "One more".into()).await.refused(409, "too_many_reports");
    assert!(moderator.items("/v1/admin/reports").await.is_empty());
    let theirs = cluster.operator().items("/v1/admin/reports").await;
    let dismiss = format!("/v1/admin/reports/{}/dismiss", theirs[0]["id"].as_str().unwrap());
    moderator.post(&dismiss, json!({})).await.refused(403, "outranked");
}
