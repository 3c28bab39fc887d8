//! Clubs.

use serde_json::{Value, json};

use crate::harness::{Cluster, Evening, Player, Table, eventually, quick, sure};

pub struct Club {
    pub id: String,
    pub invite: String,
}

impl Club {
    pub async fn found(organiser: &Player, terms: Value, members: &[&Player]) -> Self {
        let made = organiser.post("/v1/clubs", terms).await.is(201);
        let club =
            Self { id: made["id"].as_str().unwrap().into(), invite: made["invite"].as_str().unwrap().into() };
        for member in members {
            member.put(&club.path("/members/me"), json!({"invite": club.invite})).await.is(204);
        }
        club
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/v1/clubs/{}{rest}", self.id)
    }
}

async fn a_closed_club_shows_nothing_to_outsiders(cluster: &Cluster) {
    let [emma, harriet, jane, outsider] = &cluster.guests(4).await[..] else { unreachable!() };
    let club = Club::found(emma, json!({"name": "Hartfield"}), &[harriet]).await;
    let terms = sure("swiss", json!({"club": club.id, "listed": true}));
    harriet.post("/v1/tournaments", terms.clone()).await.refused(403, "not_organiser");
    let mut evening = Evening::with(emma, terms.clone(), std::slice::from_ref(harriet)).await;
    assert_eq!(harriet.notices_of("club_tournament", 1).await[0]["tournament"], evening.id);

    // One link brings a stranger into both.
    let link =
        async |player: &Player| player.get(&evening.path("/invitation")).await.is(200)["url"].to_string();
    assert!(link(emma).await.contains(&club.invite) && !link(harriet).await.contains("invite"));
    jane.get(&evening.path(&format!("?invite={}", club.invite))).await.is(200);
    jane.put(&evening.path("/entries/me"), json!({"invite": format!(" {}\n", club.invite)})).await.is(204);
    let seen = jane.get(&club.path("")).await.is(200);
    assert_eq!(
        (&seen["role"], &seen["members"], &seen["invite"]),
        (&json!("member"), &json!(3), &Value::Null)
    );
    evening.entrants.push(jane.clone());
    let room_invite = evening.start().await["room_invite"].as_str().unwrap().to_owned();
    let table = evening.live().await.remove(0);
    emma.get(&table.path(&format!("?invite={room_invite}"))).await.is(200);

    assert!(
        !emma.post(&club.path("/invitation"), json!({})).await.is(200)["url"]
            .to_string()
            .contains(&club.invite)
    );
    let old = format!("?invite={}", club.invite);
    for rest in ["", &old, "/members", "/standings", "/rooms", "/invitation"] {
        outsider.get(&club.path(rest)).await.refused(404, "club_not_found");
    }
    for rest in ["", &old, "/invitation"] {
        outsider.get(&evening.path(rest)).await.refused(404, "tournament_not_found");
    }
    outsider
        .put(&club.path("/members/me"), json!({"invite": club.invite}))
        .await
        .refused(404, "club_not_found");
    outsider.get(&format!("/v1/tournaments?club={}", club.id)).await.refused(404, "club_not_found");
    outsider.post("/v1/tournaments", terms).await.refused(404, "club_not_found");
    outsider
        .post("/v1/reports", json!({"club": club.id, "reason": "?"}))
        .await
        .refused(404, "club_not_found");
    outsider.get(&table.path("")).await.refused(404, "room_not_found");
    for list in ["/v1/clubs", "/v1/tournaments", "/v1/rooms", &format!("/v1/players/{}/matches", jane.id)] {
        let text = outsider.get(list).await.text;
        assert!([&club.id, &evening.id, &table.id].iter().all(|id| !text.contains(*id)), "{list}: {text}");
    }

    emma.delete(&club.path("")).await.refused(409, "club_busy");
    emma.post(&evening.path("/cancel"), json!({})).await.is(200);
    evening.until(|shown| shown["settlement"] == "settled").await;
    emma.delete(&club.path("")).await.is(204);
    jane.get(&evening.path("")).await.refused(404, "tournament_not_found");
}

async fn the_last_organiser_must_name_another(cluster: &Cluster) {
    let [emma, harriet, elton] = &cluster.guests(3).await[..] else { unreachable!() };
    let club = Club::found(emma, json!({"name": "Highbury", "open": true}), &[]).await;
    let (own, of) =
        (club.path("/members/me"), |player: &Player| club.path(&format!("/members/{}", player.id)));
    assert!(elton.items("/v1/clubs").await.iter().any(|listed| listed["id"] == club.id));
    for player in [harriet, harriet, elton] {
        player.put(&own, json!({})).await.is(204);
    }
    emma.delete(&own).await.refused(409, "last_organiser");
    emma.put(&of(emma), json!({"role": "member"})).await.refused(409, "last_organiser");
    harriet.put(&of(harriet), json!({"role": "organiser"})).await.refused(403, "not_organiser");
    emma.put(&of(elton), json!({"role": "removed"})).await.is(204);
    elton.delete(&own).await.is(204);
    elton.put(&own, json!({})).await.refused(403, "removed_by_organiser");

    emma.put(&of(harriet), json!({"role": "organiser"})).await.is(204);
    let (one, other) = tokio::join!(emma.delete(&own), harriet.delete(&own));
    assert_eq!((one.status.min(other.status), one.status.max(other.status)), (204, 409));
    let members = elton.items(&club.path("/members")).await;
    assert_eq!(Vec::from_iter(members.iter().map(|member| &member["role"])), ["organiser"]);
}

async fn standings_count_tables_and_tournaments_over_any_span(cluster: &Cluster) {
    let [emma, harriet, jane] = &cluster.guests(3).await[..] else { unreachable!() };
    let club = Club::found(emma, json!({"name": "Randalls"}), &[harriet, jane]).await;
    let terms =
        json!({"game": "cassino", "seats": 2, "stake": 10, "options": {"target": 1}, "club": club.id});
    let mut table = Table::seat(std::slice::from_ref(harriet), terms).await;
    harriet.post(&table.path("/invitation"), json!({})).await.is(200);
    let listed = jane.items(&club.path("/rooms")).await.remove(0);
    jane.post(&table.path("/seats"), json!({"invite": listed["invite"]})).await.is(200);
    table.players.push(jane.clone());
    let record = table.finish().await;
    let evening =
        Evening::with(emma, quick("swiss", json!({"club": club.id, "rounds": 2})), &table.players).await;
    evening.start().await;
    evening.finish().await;

    let standings = async |query: &str| jane.items(&club.path(&format!("/standings{query}"))).await;
    let total =
        |rows: &[Value], member: &str| rows.iter().map(|row| row[member].as_i64().unwrap()).sum::<i64>();
    let all = eventually("all three count", async || {
        Some(standings("").await).filter(|it| total(it, "matches") == 6)
    })
    .await;
    assert_eq!((all.len(), total(&all, "points"), total(&all, "net")), (2, 6, 0));
    let best = standings("?game=cassino").await.remove(0);
    let most = record["net"].as_array().unwrap().iter().filter_map(Value::as_i64).max();
    assert_eq!((best["net"].as_i64(), &best["matches"]), (most, &json!(1)));

    let age = "UPDATE matchmaking.club_results SET at = '2020-06-30T23:30:00Z' WHERE room = $1::uuid";
    sqlx::query(age).bind(&table.id).execute(&mut cluster.database().await).await.unwrap();
    let spans = [
        "?to=2020-06-30",
        "?to=2020-06-30&time_zone=Europe/London",
        "?from=2020-07-01",
        "?from=2020-06-30T23:00:00Z",
    ];
    for (query, matches) in spans.into_iter().zip([2, 0, 4, 6]) {
        assert_eq!(total(&standings(query).await, "matches"), matches, "{query}");
    }
    jane.get(&club.path("/standings?from=June")).await.refused(422, "bad_date");

    jane.get(&club.path("/rooms?ended=true")).await.refused(403, "not_organiser");
    let results = emma.items(&club.path("/rooms?ended=true")).await;
    assert_eq!((results.len(), &results[2]["room"]["net"]), (3, &record["net"]));
    assert_eq!(jane.items(&club.path("/rooms")).await, [Value::Null; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_club_has_its_own_members_tables_events_and_standings() {
    let cluster = Cluster::open().await;
    tokio::join!(
        a_closed_club_shows_nothing_to_outsiders(&cluster),
        the_last_organiser_must_name_another(&cluster),
        standings_count_tables_and_tournaments_over_any_span(&cluster),
    );
    cluster.assert_all_settled().await;
}
