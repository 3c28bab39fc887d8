//! Tournaments, one after another, for as long as a storm lasts.

use std::{
    collections::HashSet,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::{
    runtime::Handle,
    task::{JoinHandle, spawn_blocking},
    time::sleep,
};

use crate::harness::{Client, Cluster, Evening, Player, Table, quick};

const THINKING_TIME: Duration = Duration::from_millis(100);

pub struct Season {
    closing: Arc<AtomicBool>,
    /// Each circle's tournaments, as they finished.
    circles: JoinHandle<Vec<Vec<(Evening, Value)>>>,
}

impl Season {
    pub async fn open(cluster: &Cluster) -> Self {
        let drive = json!({"game": "whist", "seats": 4, "options": {}, "rounds": 2, "break_seconds": 1});
        let formats = [
            ("swiss", json!({"rounds": 3}), 5),
            ("knockout", json!({}), 5),
            ("round_robin", json!({}), 3),
            ("whist_drive", drive, 4),
        ];
        let mut circles = Vec::new();
        for (number, (format, more, count)) in formats.into_iter().enumerate() {
            let players =
                cluster.guests(count).await.into_iter().map(|it| it.through(&cluster.gateway(number % 2)));
            circles.push((quick(format, more), Vec::from_iter(players)));
        }
        let (closing, operator) = (Arc::new(AtomicBool::new(false)), cluster.operator());
        let shared = closing.clone();
        // On a thread of their own, so that they play on while a test is busy stopping Postgres.
        let circles = spawn_blocking(move || {
            Handle::current().block_on(join_all(
                circles.iter().map(|(terms, players)| meet(terms, players, &operator, &shared)),
            ))
        });
        Self { closing, circles }
    }

    /// Each circle finishes its tournament. Says how many there have been.
    pub async fn close(self, cluster: &Cluster) -> usize {
        self.closing.store(true, Relaxed);
        let circles = self.circles.await.unwrap();
        for finished in &circles {
            let (players, mut wallets) = (&finished[0].0.entrants, vec![5000; finished[0].0.entrants.len()]);
            for (evening, shown) in finished {
                wallets.iter_mut().zip(evening.gains(shown)).for_each(|(wallet, gain)| *wallet += gain);
                assert_each_round_opened_once(cluster, shown).await;
            }
            for (player, wallet) in players.iter().zip(wallets) {
                assert_eq!(player.fish().await, (wallet, 0), "the wallet of {}", player.id);
            }
        }
        circles.iter().map(Vec::len).sum()
    }
}

async fn meet(
    terms: &Value,
    players: &[Player],
    operator: &Client,
    closing: &AtomicBool,
) -> Vec<(Evening, Value)> {
    let mut finished = Vec::new();
    while finished.is_empty() || !closing.load(Relaxed) {
        let evening = Evening::with(&players[0], terms.clone(), players).await;
        // A repeat may find it over, if every match ended on its deal.
        let started = players[0].insist("POST", &evening.path("/start"), None).await;
        assert!(started.status == 200 || started.json["code"] == "tournament_over", "{}", started.text);
        let audit = operator.insist("GET", "/v1/admin/audit", None).await.is(200);
        assert_eq!(audit["ok"], true, "{audit}");
        while let tables @ [_, ..] = &evening.live().await[..] {
            let play = async |table: &Table| {
                while !table.play_randomly(1).await.is_empty() {
                    sleep(THINKING_TIME).await;
                }
            };
            join_all(tables.iter().map(play)).await;
            evening.play(tables).await;
        }
        let shown = evening.look().await;
        finished.push((evening, shown));
    }
    finished
}

/// The engine has one room for each table. Only a knock-out's drawn matches come before it.
async fn assert_each_round_opened_once(cluster: &Cluster, shown: &Value) {
    let select = sqlx::query_scalar(
        "SELECT id::text FROM engine.rooms WHERE summary::jsonb #>> '{tournament,id}' = $1
         AND NOT ($2 AND summary::jsonb #> '{result,winners}' = '[]')",
    );
    let select = select.bind(shown["id"].as_str()).bind(shown["format"] == "knockout");
    let rooms: Vec<String> = select.fetch_all(&mut cluster.database().await).await.unwrap();
    let tables = shown["tables"].as_array().unwrap();
    assert!(
        !rooms.is_empty() && rooms.iter().all(|room| tables.iter().any(|table| table["room"] == *room)),
        "{shown}"
    );
    let seats = tables
        .iter()
        .flat_map(|table| table["players"].as_array().unwrap().iter().map(|it| (&table["round"], it)));
    assert_eq!(seats.clone().collect::<HashSet<_>>().len(), seats.count(), "{shown}");
}
