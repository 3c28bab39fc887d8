//! Tickets: a pair that has met, and one that waits across the change.

use serde_json::json;

use crate::{
    harness::{Cluster, Player, Role, Table, eventually, shipped},
    open, released, run,
};

pub struct WaitingTicket {
    player: Player,
    path: String,
}

impl WaitingTicket {
    pub async fn begin(cluster: &Cluster) -> Self {
        let player = cluster.guest("Miss Steele").await;
        let terms = json!({"game": "cassino", "seats": 2, "stake": 3, "options": {"target": 1}});
        let ticket = player.insist("POST", "/v1/tickets", Some(&terms)).await.is(201);
        Self { player, path: format!("/v1/tickets/{}", ticket["id"].as_str().unwrap()) }
    }

    pub async fn finish(self, cluster: &Cluster) {
        assert_eq!(self.player.insist("GET", &self.path, None).await.is(200)["status"], "waiting");
        let table = self.find_company(cluster).await;
        table.assert_wallets_follow(&table.finish().await).await;
    }

    async fn find_company(self, cluster: &Cluster) -> Table {
        let other = Self::begin(cluster).await;
        let room = async || Some(self.player.get(&self.path).await.json["room"].as_str()?.to_owned());
        let id = eventually("the tickets are matched", room).await;
        Table { id, invite: None, players: vec![self.player, other.player] }
    }
}

pub async fn meet(cluster: &Cluster) -> Table {
    WaitingTicket::begin(cluster).await.find_company(cluster).await
}

#[tokio::test]
async fn a_gateway_that_is_upgraded_first_still_tells_a_player_of_their_table() {
    let mut cluster = open(released()).await;
    run(&shipped(), "migrate", &cluster);
    let gateway = cluster.process(Role::Gateway, 0);
    gateway.stop().await;
    gateway.program = shipped();
    gateway.start();
    gateway.ready().await;

    let waiting = WaitingTicket::begin(&cluster).await;
    let mut events = waiting.player.events("/v1/me/events", None).await;
    let table = waiting.find_company(&cluster).await;
    // In either order, since that matchmaking does not say which rooms it is opening.
    let mut awaited = vec!["matched", "room_started"];
    while !awaited.is_empty() {
        let event = events.next().await.unwrap();
        awaited.retain(|name| event.name != *name || event.data["room"] != table.id);
    }
}
