//! Plays matches through the API, from `legal` alone.

use std::{io::Write, path::Path, process::Stdio};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use super::{Answer, Player, command, eventually, shipped};

pub struct Table {
    pub id: String,
    pub invite: Option<String>,
    pub players: Vec<Player>,
}

impl Table {
    /// The first player opens the room on these terms, and the others sit down.
    pub async fn seat(players: &[Player], terms: Value) -> Self {
        let room = players[0].post("/v1/rooms", terms).await.is(201);
        let (id, invite) =
            (room["id"].as_str().unwrap().to_owned(), room["invite"].as_str().map(str::to_owned));
        let table = Self { id, invite, players: players.to_vec() };
        for player in &players[1..] {
            player.post(&table.path("/seats"), json!({"invite": table.invite})).await.is(200);
        }
        table
    }

    /// Two at Cassino, to the first point, for a stake of 10.
    pub async fn cassino(players: &[Player]) -> Self {
        Self::seat(players, json!({"game": "cassino", "seats": 2, "stake": 10, "options": {"target": 1}}))
            .await
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/v1/rooms/{}{rest}", self.id)
    }

    pub async fn look(&self, player: &Player) -> Value {
        player.insist("GET", &self.path(""), None).await.is(200)
    }

    /// A player who may move, and the room as they see it. None once the room is over.
    pub async fn next_turn(&self) -> Option<(&Player, Value)> {
        eventually("it is someone's turn", async || {
            let alone = if self.players.len() == 1 { "?wait=20" } else { "" };
            let room = self.players[0].insist("GET", &self.path(alone), None).await.is(200);
            if room["ended_at"].is_string() {
                return Some(None);
            }
            let to_act = room["to_act"]
                .as_array()
                .unwrap()
                .iter()
                .map(|seat| &room["players"][seat.as_u64().unwrap() as usize]);
            let player = to_act
                .filter_map(|sitter| self.players.iter().find(|player| sitter["id"] == player.id))
                .next()?;
            let room = if player.id == self.players[0].id { room } else { self.look(player).await };
            room["legal"][0].is_object().then_some(Some((player, room)))
        })
        .await
    }

    pub async fn make(&self, player: &Player, room: &Value, made: &Value) -> Answer {
        player.insist("POST", &self.path("/moves"), Some(&json!({"turn": room["turn"], "move": made}))).await
    }

    /// Makes up to `most` moves, and gives each that was acknowledged, with its `seat`.
    pub async fn play(&self, most: usize, mut choose: impl FnMut(&Value) -> Value) -> Vec<Value> {
        let mut acknowledged = Vec::new();
        while acknowledged.len() < most
            && let Some((player, room)) = self.next_turn().await
        {
            let mut made = choose(&room);
            self.make(player, &room, &made).await.is(200);
            made["seat"] = room["seat"].clone();
            acknowledged.push(made);
        }
        acknowledged
    }

    pub async fn play_randomly(&self, most: usize) -> Vec<Value> {
        let mut random = StdRng::seed_from_u64(mansfield_tests::seed());
        self.play(most, |room| {
            let legal = room["legal"].as_array().unwrap();
            legal[random.random_range(0..legal.len())].clone()
        })
        .await
    }

    /// Plays to the end, waits for the fish, and gives the record.
    pub async fn finish(&self) -> Value {
        self.play_randomly(usize::MAX).await;
        self.settled().await
    }

    /// Waits for the fish, and gives the record.
    pub async fn settled(&self) -> Value {
        let host = &self.players[0];
        eventually("the room is settled", async || {
            (self.look(host).await["settlement"] == "settled").then_some(())
        })
        .await;
        host.insist("GET", &self.path("/record"), None).await.is(200)
    }

    /// The reason and the amount of each line that this room put on a player's statement.
    pub async fn lines_of(&self, player: &Player) -> Vec<(String, i64)> {
        let lines = player.statement().await.into_iter().filter(|line| line["room"] == self.id);
        lines
            .map(|line| (line["reason"].as_str().unwrap().to_owned(), line["amount"].as_i64().unwrap()))
            .collect()
    }

    /// Checks that each player has their welcome, plus what the rules make of this record.
    pub async fn assert_wallets_follow(&self, record: &Value) {
        let verdict = replay(record);
        assert_eq!((&verdict["status"], &verdict["net"]), (&json!("finished"), &record["net"]));
        for player in &self.players {
            let seat = record["players"]
                .as_array()
                .unwrap()
                .iter()
                .position(|sitter| sitter["id"] == player.id)
                .unwrap();
            assert_eq!(
                player.fish().await,
                (5000 + verdict["net"][seat].as_i64().unwrap(), 0),
                "seat {seat}"
            );
        }
    }
}

/// What `mansfield replay --json` makes of a record, whose shuffle proof must hold.
pub fn replay(record: &Value) -> Value {
    replay_by(&shipped(), record)
}

pub fn replay_by(program: &Path, record: &Value) -> Value {
    let mut child = command(program)
        .args(["replay", "-", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(record.to_string().as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    serde_json::from_slice(&output.stdout).unwrap()
}
