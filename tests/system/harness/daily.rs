//! A day of the daily deal that ends when the test says.

use serde_json::{Value, json};

use super::{Client, Cluster, Player, Role, Table, eventually};

pub const DAY: &str = "1814-05-09";

impl Cluster {
    /// Gives its secret.
    pub async fn hold_the_day(&self) -> String {
        let mut database = self.database().await;
        sqlx::raw_sql(include_str!("../../days/hold.sql")).execute(&mut database).await.unwrap();
        let secret = sqlx::query_scalar("SELECT encode(secret, 'hex') FROM engine.days WHERE day = $1");
        secret.bind(DAY).fetch_one(&mut database).await.unwrap()
    }

    pub async fn end_the_day(&mut self) {
        self.process(Role::Engine, 0).stop().await;
        sqlx::raw_sql(include_str!("../../days/end.sql")).execute(&mut self.database().await).await.unwrap();
        self.process(Role::Engine, 0).start();
        self.process(Role::Engine, 0).ready().await;
    }
}

impl Table {
    pub async fn daily(player: &Player, game: &str) -> Self {
        let room = player.insist("POST", &format!("/v1/daily/{game}"), Some(&json!({}))).await.is(200);
        Self { id: room["id"].as_str().unwrap().to_owned(), invite: None, players: vec![player.clone()] }
    }
}

impl Client {
    /// Of the tests' day, once that many have finished.
    pub async fn daily_standings(&self, game: &str, finishers: u64) -> Value {
        eventually(&format!("{finishers} have finished at {game}"), async || {
            let standings = self.insist("GET", &format!("/v1/daily/{game}?day={DAY}"), None).await.is(200);
            (standings["finishers"] == finishers).then_some(standings)
        })
        .await
    }
}
