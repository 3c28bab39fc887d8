//! One try each, the standings, and what becomes of them.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Cluster, DAY, PASSWORD, Player, Role, Table, eventually};

async fn finish(player: &Player) -> i64 {
    let table = Table::daily(player, "cassino").await;
    table.play_randomly(usize::MAX).await;
    table.look(player).await["daily"]["result"].as_i64().unwrap()
}

fn places(standings: &Value) -> String {
    let rows = standings["items"].as_array().unwrap().iter();
    Vec::from_iter(rows.map(|row| format!("{} {}", row["place"], row["player"]["name"].as_str().unwrap())))
        .join(", ")
}

#[tokio::test]
async fn an_account_has_one_try_a_day_and_the_standings_follow_results_bans_and_erasures() {
    let mut cluster = Cluster::plan().replicas(Role::Gateway, 2).open().await;
    cluster.hold_the_day().await;
    let (anyone, operator, guest) =
        (cluster.gateway(0), cluster.operator(), cluster.guest("Miss Bates").await);
    let members =
        join_all(["Fanny", "Edmund", "Tom", "Maria", "Julia"].map(|name| cluster.member(name))).await;
    let [fanny, edmund, tom, maria, julia] = &members[..] else { unreachable!() };

    guest.post("/v1/daily/cassino", json!({})).await.refused(409, "account_required");
    fanny.post("/v1/daily/commerce", json!({})).await.refused(404, "no_daily_deal");
    anyone.get("/v1/daily/snap").await.refused(404, "unknown_game");
    anyone.get("/v1/daily/cassino?after=x").await.refused(422, "bad_cursor");
    for day in ["", "yesterday", "2026-02-30", "9/5/1814", "-2026-01-01"] {
        assert!(
            anyone
                .get(&format!("/v1/daily?day={day}"))
                .await
                .refused(400, "invalid_query")
                .contains("2026-05-09")
        );
    }

    let both_ways = [fanny.clone(), fanny.through(&cluster.gateway(1))];
    let tries = join_all(both_ways.iter().cycle().take(6).map(|it| Table::daily(it, " Cassino"))).await;
    assert!(tries.iter().all(|table| table.id == tries[0].id));
    // No way of playing is sure to do worse than another, so the first to finish is docked a point.
    let worst = finish(tom).await - 1;
    anyone.daily_standings("cassino", 1).await;
    cluster.gateway_rows("UPDATE daily_tries SET result = result - 1").await;
    let best = finish(fanny).await;
    assert_eq!(finish(edmund).await, best);
    assert_eq!(Table::daily(fanny, "cassino").await.id, tries[0].id);

    // Leaving gives the house no seat.
    let unfinished = Table::daily(maria, "cassino").await;
    unfinished.play_randomly(2).await;
    let before = unfinished.next_turn().await.unwrap().1;
    maria.delete(&unfinished.path("/seats/me")).await.is(204);
    let room = unfinished.look(maria).await;
    assert_eq!((&room["seq"], &room["deadline"]), (&before["seq"], &room["daily"]["ends_at"]));

    assert_eq!(places(&anyone.daily_standings("cassino", 3).await), "1 Fanny, 1 Edmund, 3 Tom");
    let (mut pages, mut after) = (Vec::new(), Some("0".to_owned()));
    while let Some(next) = after {
        let page = anyone.get(&format!("/v1/daily/cassino?limit=1&after={next}")).await.is(200);
        after = page["next"].as_str().map(str::to_owned);
        pages.push(places(&page));
    }
    assert_eq!(pages, ["1 Fanny", "1 Edmund", "3 Tom"]);
    let deal = &anyone.items("/v1/daily").await[0];
    assert_eq!(
        json!([deal["finishers"], deal["leader"]["player"]["id"], deal["leader"]["result"]]),
        json!([3, fanny.id, best])
    );
    let own = async |player: &Player| {
        let own = player.items(&format!("/v1/me/daily?day={DAY}")).await.remove(0);
        json!([own["place"], own["result"], own["ended_at"].is_string()])
    };
    assert_eq!([own(tom).await, own(maria).await], [json!([3, worst, true]), json!([null, null, false])]);
    let exported = &tom.get("/v1/me/export").await.is(200)["daily"][0];
    assert_eq!(
        json!([exported["day"], exported["game"], exported["result"]]),
        json!([DAY, "cassino", worst])
    );

    operator.put(&fanny.admin_path("/ban"), json!({"reason": "Two accounts"})).await.is(204);
    assert_eq!(places(&anyone.daily_standings("cassino", 2).await), "1 Edmund, 2 Tom");
    assert_eq!(own(tom).await[0], 2);
    operator.delete(&fanny.admin_path("/ban")).await.is(204);
    // A try that is under way holds up no erasure.
    Table::daily(edmund, "whist").await;
    edmund.try_send("DELETE", "/v1/me", Some(&json!({"password": PASSWORD}))).await.unwrap().is(204);
    assert_eq!(places(&anyone.daily_standings("cassino", 2).await), "1 Fanny, 2 Tom");

    // The first day on the calendar stands for tomorrow.
    let drawn = sqlx::query_scalar("SELECT min(day) FROM engine.days WHERE day > $1").bind(DAY);
    let tomorrow: String = drawn.fetch_one(&mut cluster.database().await).await.unwrap();
    let promised = anyone.get(&format!("/v1/daily?day={tomorrow}")).await.is(200);
    assert!(promised["commitment"].is_string() && promised["secret"].is_null());
    let undrawn = anyone.get("/v1/daily/cassino?day=1814-05-08").await.is(200);
    assert_eq!(json!([undrawn["commitment"], undrawn["items"], undrawn["today"]]), json!([null, [], DAY]));

    cluster.end_the_day().await;
    // Nobody has looked at it, so the engine found it by itself.
    assert_eq!(maria.notices_of("room_voided", 1).await[0]["reason"], "The day ended before the match did.");
    unfinished.make(maria, &before, &before["legal"][0]).await.refused(409, "room_over");
    eventually("her try has ended", async || (own(maria).await == json!([null, null, true])).then_some(()))
        .await;
    assert_eq!(maria.items("/v1/me/notices").await.len(), 1);
    assert!(tom.items("/v1/me/notices").await.is_empty());
    let past = anyone.daily_standings("cassino", 2).await;
    assert_eq!(json!([places(&past), past["items"][0]["room"]]), json!(["1 Fanny, 2 Tom", tries[0].id]));

    let fresh = Table::daily(tom, "cassino").await.look(tom).await;
    let published =
        anyone.get(&format!("/v1/daily?day={}", fresh["daily"]["day"].as_str().unwrap())).await.is(200);
    assert!(fresh["status"] == "playing" && fresh["commitment"] == published["commitment"]);
    let turned = anyone.get(&format!("/v1/daily?day={tomorrow}")).await.is(200);
    assert_eq!(json!([turned["commitment"], turned["previous_day"]]), json!([promised["commitment"], DAY]));

    Table::daily(julia, "whist").await;
    let age = "UPDATE engine.days SET ends_at = now() - interval '401 days' WHERE day < '1900';
        UPDATE gateway.daily_tries SET begun_at = now() - interval '403 days' WHERE day < '1900'";
    sqlx::raw_sql(age).execute(&mut cluster.database().await).await.unwrap();
    cluster.kill_and_restart_everything().await;
    anyone.daily_standings("cassino", 0).await;
    eventually("the secret is pruned", async || {
        anyone.daily_standings("whist", 0).await["secret"].is_null().then_some(())
    })
    .await;
    assert_eq!(cluster.gateway_rows("SELECT FROM daily_tries").await, 2);
}
