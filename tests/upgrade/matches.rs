//! Matches of every game and kind, and what their host saw of them before the change.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::{
    harness::{Cluster, Event, Player, Table, first_forms, replay_by, seats_of},
    released, tickets,
};

pub struct Match {
    table: Table,
    /// Those who sit down only after the change.
    latecomers: Vec<Player>,
    /// The host's stream, from the room's opening.
    heard: Vec<Event>,
    record: Value,
}

impl Match {
    pub async fn begin_all(cluster: &Cluster) -> Vec<Self> {
        let mut tables = Vec::new();
        for among_people in first_forms() {
            let (seats, mut with_bots) = (seats_of(&among_people), among_people.clone());
            with_bots["bots"] = json!(seats - 1);
            tables.extend([(among_people, seats, 0), (with_bots, 1, 0)]);
        }
        let short = json!({"target": 1});
        tables.extend([
            (json!({"game": "cassino", "seats": 2, "options": short, "private": true}), 2, 0),
            (json!({"game": "cassino", "seats": 3, "options": short, "practice": true, "bots": 1}), 2, 0),
            (json!({"game": "cassino", "seats": 3, "options": short}), 2, 1),
            (json!({"game": "cassino", "seats": 2, "options": short, "private": true}), 1, 1),
        ]);
        let begin = async |(terms, people, late)| Self::begin(cluster, terms, people, late).await;
        let mut matches = join_all(tables.into_iter().map(begin)).await;
        matches.push(Self::watch(tickets::meet(cluster).await, Vec::new()).await);
        matches
    }

    pub async fn cassino(cluster: &Cluster) -> Self {
        Self::begin(cluster, json!({"game": "cassino", "seats": 2, "options": {"target": 1}}), 2, 0).await
    }

    async fn begin(cluster: &Cluster, mut terms: Value, people: usize, late: usize) -> Self {
        (terms["stake"], terms["turn_seconds"]) = (json!(3), json!(3600));
        (terms["bot_level"], terms["seed"]) = (json!("novice"), json!("a seed"));
        Self::watch(Table::seat(&cluster.guests(people).await, terms).await, cluster.guests(late).await).await
    }

    async fn watch(table: Table, latecomers: Vec<Player>) -> Self {
        if latecomers.is_empty() {
            table.play_randomly(2).await;
            table.next_turn().await.expect("a match that is still being played");
        }
        let host = &table.players[0];
        let seq = table.look(host).await["seq"].as_u64();
        let (mut stream, mut heard) = (host.events(&table.path("/events"), Some(0)).await, Vec::new());
        while heard.last().is_none_or(|update: &Event| update.id < seq) {
            heard.push(stream.named("update").await);
        }
        Self { table, latecomers, heard, record: Value::Null }
    }

    pub async fn make_a_move(&self) {
        assert_eq!(self.table.play_randomly(1).await.len(), 1);
    }

    pub async fn finish(&mut self) {
        let (host, table) = (self.table.players[0].clone(), &mut self.table);
        let status = if self.latecomers.is_empty() { "playing" } else { "waiting" };
        assert_eq!(table.look(&host).await["status"], status, "{}", table.id);
        let mut resumed = host.events(&table.path("/events"), self.heard.last().unwrap().id).await;
        for player in self.latecomers.drain(..) {
            player
                .insist("POST", &table.path("/seats"), Some(&json!({"invite": table.invite})))
                .await
                .is(200);
            table.players.push(player);
        }

        let (record, rest) = tokio::join!(table.finish(), resumed.rest());

        self.heard.extend(rest.into_iter().filter(|event| event.name == "update"));
        let room = table.look(&host).await;
        assert!(self.heard.iter().map(|update| update.id.unwrap()).eq(1..=room["seq"].as_u64().unwrap()));
        assert_eq!(replay_by(&released(), &record)["net"], record["net"]);
        if room["practice"] == true {
            assert_eq!(host.fish().await, (5000, 0));
        } else {
            table.assert_wallets_follow(&record).await;
        }
        self.record = record;
        self.assert_still_reads_the_same().await;
    }

    /// The record and the stream, whichever build tells them.
    pub async fn assert_still_reads_the_same(&self) {
        assert_agree(&self.table.settled().await, &self.record);
        let replayed = self.table.players[0].events(&self.table.path("/events"), Some(0)).await.rest().await;
        assert_eq!(replayed.len(), self.heard.len());
        for (again, first) in replayed.iter().zip(&self.heard) {
            assert_agree(&again.data, &first.data);
        }
    }
}

/// A later build may say more, but one of two answers must hold all that the other does.
#[track_caller]
fn assert_agree(one: &Value, other: &Value) {
    fn holds(whole: &Value, part: &Value) -> bool {
        match (whole, part) {
            (Value::Object(whole), Value::Object(part)) => {
                part.iter().all(|(name, member)| whole.get(name).is_some_and(|it| holds(it, member)))
            }
            (Value::Array(whole), Value::Array(part)) => {
                whole.len() == part.len() && whole.iter().zip(part).all(|(it, item)| holds(it, item))
            }
            _ => whole == part,
        }
    }
    assert!(holds(one, other) || holds(other, one), "{one}\nis not\n{other}");
}
