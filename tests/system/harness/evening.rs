//! Runs tournaments through the API.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{Answer, Player, Table, eventually};

pub struct Evening {
    pub id: String,
    pub organiser: Player,
    pub entrants: Vec<Player>,
}

/// One deal of Vingt-un for two, which takes a move or two, for a fee of 10 and with no break.
pub fn quick(format: &str, more: Value) -> Value {
    let mut terms = json!({"name": "An evening", "game": "vingt-un", "seats": 2, "options": {"deals": 1},
        "format": format, "entry_fee": 10, "break_seconds": 0, "turn_seconds": 600});
    terms.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    terms
}

/// The same at Cassino, whose rooms never end before anyone has moved.
pub fn sure(format: &str, more: Value) -> Value {
    let mut terms = quick(format, more);
    (terms["game"], terms["options"]) = (json!("cassino"), json!({"target": 1}));
    terms
}

impl Evening {
    /// Under one key, so that it may be sent again.
    pub async fn make(organiser: &Player, terms: Value) -> Self {
        let key = uuid::Uuid::new_v4().to_string();
        let made = eventually("the tournament is made", async || {
            let request = organiser.request("POST", "/v1/tournaments").header("idempotency-key", &key);
            let answer = Answer::try_to(request.json(&terms)).await.ok();
            answer.filter(|answer| answer.status != 503 && answer.json["code"] != "request_in_progress")
        });
        let id = made.await.is(201)["id"].as_str().unwrap().to_owned();
        Self { id, organiser: organiser.clone(), entrants: Vec::new() }
    }

    pub async fn with(organiser: &Player, terms: Value, entrants: &[Player]) -> Self {
        let mut evening = Self::make(organiser, terms).await;
        evening.enter(entrants).await;
        evening
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/v1/tournaments/{}{rest}", self.id)
    }

    pub async fn enter(&mut self, players: &[Player]) {
        let path = self.path("/entries/me");
        for answer in join_all(players.iter().map(|player| player.insist("PUT", &path, None))).await {
            answer.is(204);
        }
        self.entrants.extend_from_slice(players);
    }

    pub async fn start(&self) -> Value {
        self.organiser.insist("POST", &self.path("/start"), None).await.is(200)
    }

    /// It waits for each change as a client would.
    pub async fn until(&self, holds: impl Fn(&Value) -> bool) -> Value {
        let mut after = json!(0);
        super::within(3 * super::PATIENCE, "the tournament is as it should be", async || {
            let shown = self
                .organiser
                .insist("GET", &self.path(&format!("?after={after}&wait=5")), None)
                .await
                .is(200);
            after = shown["version"].clone();
            holds(&shown).then_some(shown)
        })
        .await
    }

    pub async fn look(&self) -> Value {
        self.until(|_| true).await
    }

    /// The rooms that are still to be played, once all are open; or none, once it is settled.
    pub async fn live(&self) -> Vec<Table> {
        let live = |shown: &Value| {
            Vec::from_iter(
                shown["tables"].as_array().unwrap().iter().filter(|it| it["finished"] == false).cloned(),
            )
        };
        let is_ready =
            |shown: &Value| shown["tables_playing"] != 0 && shown["tables_playing"] == live(shown).len();
        let shown = self.until(|shown| is_ready(shown) || shown["settlement"] == "settled").await;
        let table = |table: Value| {
            let sits = |player: &&Player| table["players"].as_array().unwrap().contains(&json!(player.id));
            let players = self.entrants.iter().filter(sits).cloned().collect();
            Table { id: table["room"].as_str().unwrap().to_owned(), invite: None, players }
        };
        live(&shown).into_iter().map(table).collect()
    }

    /// Plays these rooms out, and waits until the tournament has heard.
    pub async fn play(&self, tables: &[Table]) {
        join_all(tables.iter().map(|table| table.play_randomly(usize::MAX))).await;
        let is_live = |shown: &Value| {
            shown["finished"] == false && tables.iter().any(|table| shown["room"] == table.id)
        };
        self.until(|shown| !shown["tables"].as_array().unwrap().iter().any(is_live)).await;
    }

    pub async fn finish(&self) -> Value {
        loop {
            match &self.live().await[..] {
                [] => return self.look().await,
                tables => self.play(tables).await,
            }
        }
    }

    /// What each entrant has gained by a tournament that has finished, whose prizes must equal its fees.
    pub fn gains(&self, shown: &Value) -> Vec<i64> {
        assert_eq!(shown["status"], "finished");
        let gain = |player: &Player| {
            row(shown, player)["prize"].as_i64().unwrap() - shown["entry_fee"].as_i64().unwrap()
        };
        let gains = Vec::from_iter(self.entrants.iter().map(gain));
        assert_eq!(gains.iter().sum::<i64>(), 0, "{shown}");
        gains
    }

    /// Checks that each entrant has their welcome, less the fee, plus their prize.
    pub async fn assert_wallets_follow(&self, shown: &Value) {
        for (player, gain) in self.entrants.iter().zip(self.gains(shown)) {
            assert_eq!(player.fish().await, (5000 + gain, 0));
        }
    }
}

/// The player's standing, or null.
pub fn row<'a>(shown: &'a Value, player: &Player) -> &'a Value {
    shown["standings"]
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["player"]["id"] == player.id)
        .unwrap_or(&Value::Null)
}
