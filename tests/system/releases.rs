//! What each release stored opens whole in this one.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::harness::{Cluster, Evening, Player, Table, replay};

const NAMES: [&str; 4] = ["Fanny", "Edmund", "Mary", "Henry"];
const CLUB: [&str; 2] = ["Maria", "Julia"];

#[tokio::test]
async fn every_kept_database_migrates_resumes_its_live_rooms_and_audits_clean() {
    let releases = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/releases")).unwrap();
    let folders: Vec<_> = releases
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.join("database.sql").exists())
        .collect();
    assert!(!folders.is_empty());
    for folder in folders {
        reopen(&folder).await;
    }
}

async fn reopen(folder: &Path) {
    let cluster =
        Cluster::plan().restoring(fs::read_to_string(folder.join("database.sql")).unwrap()).open().await;
    if !folder.ends_with("0.1.0") {
        finish_the_clubs_evening(&cluster).await;
    }
    let players = sign_in(&cluster, &NAMES).await;
    let host = &players[0];
    let table =
        |id: &Value| Table { id: id.as_str().unwrap().to_owned(), invite: None, players: players.clone() };

    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let records: Vec<_> = files.filter(|file| file.extension().is_some_and(|it| it == "json")).collect();
    assert!(records.len() >= 7);
    for game in records {
        let kept: Value = serde_json::from_slice(&fs::read(&game).unwrap()).unwrap();
        assert_eq!(replay(&kept)["net"], kept["net"], "{game:?}");
        let served = table(&kept["room"]).settled().await;
        for member in ["packs", "moves", "net", "shuffle"] {
            assert_eq!(served[member], kept[member], "{member} of {game:?}");
        }
    }

    let me = host.get("/v1/me").await.is(200);
    assert!(me["rooms"].as_array().unwrap().len() >= 7);
    for live in me["rooms"].as_array().unwrap().iter().map(table) {
        // The waiting room has expired, unless it was kept within the half hour.
        if live.look(host).await["status"] == "waiting" {
            cluster
                .operator()
                .post(&format!("/v1/admin/rooms/{}/void", live.id), json!({"reason": "Old"}))
                .await
                .is(204);
        }
        live.finish().await;
    }
    let ticket = me["tickets"][0].as_str().expect("the kept ticket");
    host.delete(&format!("/v1/tickets/{ticket}")).await.is(200);

    cluster.assert_all_settled().await;
    let mut wallets = [5000; 4];
    for room in host.get("/v1/rooms?status=finished").await.is(200)["items"].as_array().unwrap() {
        let record = table(&room["id"]).settled().await;
        for (sitter, net) in
            record["players"].as_array().unwrap().iter().zip(replay(&record)["net"].as_array().unwrap())
        {
            wallets[players.iter().position(|player| sitter["id"] == player.id).unwrap()] +=
                net.as_i64().unwrap();
        }
    }
    for (player, wallet) in players.iter().zip(wallets) {
        assert_eq!(player.fish().await, (wallet, 0));
    }
}

async fn finish_the_clubs_evening(cluster: &Cluster) {
    let members = sign_in(cluster, &CLUB).await;
    let organiser = &members[0];
    assert_eq!(organiser.items("/v1/me/friends").await[0]["name"], CLUB[1]);
    let past = organiser.items(&format!("/v1/players/{}/matches", organiser.id)).await;
    assert_eq!(past.iter().filter(|room| room["daily"]["result"].is_i64()).count(), 1, "{past:?}");

    let kept = organiser.items("/v1/tournaments?mine=true").await.remove(0);
    assert_eq!((&kept["round"], organiser.fish().await), (&json!(2), (4990, 10)));
    let id = kept["id"].as_str().unwrap().to_owned();
    let evening = Evening { id, organiser: organiser.clone(), entrants: members.clone() };
    evening.assert_wallets_follow(&evening.finish().await).await;
    let standings = organiser.items(&format!("/v1/clubs/{}/standings", kept["club"].as_str().unwrap())).await;
    assert_eq!(Vec::from_iter(standings.iter().map(|row| &row["matches"])), [2, 2]);
}

async fn sign_in(cluster: &Cluster, names: &[&str]) -> Vec<Player> {
    let mut players = Vec::new();
    for name in names {
        let signed_in =
            cluster.gateway(0).post("/v1/sessions", json!({"name": name, "password": "the east room"})).await;
        players.push(Player::from_sign_in(&cluster.gateway(0), signed_in.is(201)));
    }
    players
}
