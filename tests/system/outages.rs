//! What goes on, and what is refused, while one part of the platform is away.

use std::process::Stdio;

use futures_util::{StreamExt, stream};
use mansfield_proto::{
    common,
    engine::{Command, LinkRequest, Play, command::Kind},
};
use mansfield_runtime::clients::Engines;
use nix::sys::signal::Signal;
use serde_json::json;

use crate::harness::{Client, Cluster, Role, Socket, Table, eventually, free_port};

#[tokio::test]
async fn play_goes_on_without_the_ledger_matchmaking_and_redis() {
    let mut cluster = Cluster::plan().own_stores().open().await;
    let table = Table::cassino(&cluster.guests(2).await).await;
    let newcomer = cluster.guest("Mrs Elton").await;
    cluster.process(Role::Ledger, 0).kill();
    cluster.process(Role::Matchmaking, 0).kill();
    cluster.stores.as_mut().unwrap().redis.kill().unwrap();
    // A fresh gateway has no session in memory, either.
    let gateway = cluster.process(Role::Gateway, 0);
    gateway.kill();
    gateway.start();

    table.play_randomly(usize::MAX).await;
    let room = table.look(&table.players[0]).await;
    assert_eq!((&room["status"], &room["settlement"]), (&json!("finished"), &json!("pending")));
    let terms = json!({"game": "cassino", "seats": 2, "stake": 1});
    assert!(newcomer.post("/v1/rooms", terms.clone()).await.refused(503, "unavailable").contains("ledger"));
    newcomer.post("/v1/tickets", terms).await.refused(503, "unavailable");

    cluster.process(Role::Ledger, 0).start();
    cluster.process(Role::Matchmaking, 0).start();
    table.assert_wallets_follow(&table.settled().await).await;
    cluster.assert_all_settled().await;
}

#[tokio::test]
async fn without_postgres_requests_get_a_503_and_all_recovers_by_itself() {
    let mut cluster = Cluster::plan().own_stores().open().await;
    let table = Table::cassino(&cluster.guests(2).await).await;
    let (player, room) = table.next_turn().await.unwrap();
    let mut events = player.events(&table.path("/events"), None).await;

    cluster.stores.as_mut().unwrap().postgres.kill().unwrap();
    player
        .post(&table.path("/moves"), json!({"turn": 0, "move": room["legal"][0]}))
        .await
        .refused(503, "unavailable");
    player.get("/v1/me").await.refused(503, "unavailable");
    for process in &cluster.processes {
        eventually("it is not ready", async || {
            (process.monitor.get("/readyz").await.status == 503).then_some(())
        })
        .await;
        assert_eq!(process.monitor.get("/healthz").await.status, 200);
    }
    cluster.stores.as_mut().unwrap().postgres.start().unwrap();

    let record = table.finish().await;
    table.assert_wallets_follow(&record).await;
    let updates = events.rest().await.into_iter().filter(|event| event.name == "update");
    assert_eq!(updates.count(), record["moves"].as_array().unwrap().len());
}

#[tokio::test]
async fn an_engine_paused_past_its_lease_cannot_write_when_it_wakes() {
    let mut cluster = Cluster::plan().replicas(Role::Engine, 2).wired().open().await;
    cluster.process(Role::Engine, 1).stop().await;
    let players = cluster.guests(2).await;
    let table = Table::cassino(&players).await;
    // The statement is prepared by now, so the next one goes out whole.
    table.play_randomly(2).await;
    let (player, room) = table.next_turn().await.unwrap();
    let (_, to_postgres) = cluster.process(Role::Engine, 0).wires.clone().unwrap();

    // The move's commit is on its way to Postgres when its engine and the gateway stop.
    to_postgres.hold_requests(true);
    let body = json!({"turn": room["turn"], "move": room["legal"][0]});
    let unanswered =
        tokio::time::timeout(std::time::Duration::from_millis(500), player.post(&table.path("/moves"), body))
            .await;
    assert!(unanswered.is_err());
    cluster.process(Role::Engine, 0).signal(Signal::SIGSTOP);
    cluster.process(Role::Gateway, 0).kill();
    cluster.process(Role::Gateway, 0).start();
    cluster.process(Role::Engine, 1).start();
    assert_eq!(table.look(player).await["seq"], room["seq"]);

    to_postgres.hold_requests(false);
    cluster.process(Role::Engine, 0).signal(Signal::SIGCONT);
    let mut database = cluster.database().await;
    eventually("it has come back as a new engine", async || {
        let engines = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM engine.engines")
            .fetch_one(&mut database)
            .await;
        (engines.unwrap() == 2).then_some(())
    })
    .await;
    let last: i32 =
        sqlx::query_scalar("SELECT max(seq) FROM engine.log").fetch_one(&mut database).await.unwrap();
    assert_eq!(last, room["seq"]);
    table.make(player, &room, &room["legal"][1]).await.is(200);
}

#[tokio::test]
async fn a_flood_at_a_stalled_room_is_shed_and_not_queued() {
    let mut cluster = Cluster::plan().set("MANSFIELD_LEASE_MS", 30_000).open().await;
    let table = Table::cassino(&cluster.guests(2).await).await;
    let (player, room) = table.next_turn().await.unwrap();
    let engines = Engines::new(&cluster.process(Role::Matchmaking, 0).context()).unwrap();
    let owner =
        eventually("the room's engine is known", async || engines.owner(table.id.parse().unwrap())).await;
    let mut database = cluster.database().await;
    sqlx::raw_sql("BEGIN; LOCK engine.log IN SHARE MODE").execute(&mut database).await.unwrap();

    // On one link, since thousands of connections would take longer to open than the stall can last.
    let caller = Some(common::Player { id: player.id.clone(), ..Default::default() });
    let play = Play { turn: 0, move_json: room["legal"][0].to_string(), quiet: true };
    let command =
        Command { room: table.id.clone(), caller, kind: Some(Kind::Play(play)), ..Default::default() };
    let commands = (0..2100).map(|id| Command { id, ..command.clone() }).collect();
    let flood = stream::iter([LinkRequest { commands, ..Default::default() }]).chain(stream::pending());
    let mut answers = owner.link(flood).await.unwrap();
    let first = answers.message().await.unwrap().unwrap().replies.remove(0);
    assert_eq!(first.refusal.unwrap().code, "overloaded");

    drop((answers, database));
    assert_eq!(table.make(player, &room, &room["legal"][0]).await.is(200)["turn"], 1);
}

#[tokio::test]
async fn behind_nginx_with_gzip_events_arrive_as_they_happen_and_an_idle_stream_or_socket_stays_open() {
    let cluster = Cluster::open().await;
    let (folder, port) = (tempfile::tempdir().unwrap(), free_port());
    let temporary: String = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path .;"))
        .concat();
    let settings = format!(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
        http {{ access_log off; {temporary} gzip on; gzip_types *; gzip_proxied any; gzip_min_length 1;
            server {{ listen 127.0.0.1:{port}; proxy_read_timeout 17s;
                location / {{ proxy_pass {0}; proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for; }}
                location = /v1/socket {{ proxy_pass {0}; proxy_http_version 1.1; proxy_set_header Host $http_host;
                    proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;
                    proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for; }} }} }}",
        cluster.gateway(0).url
    );
    std::fs::write(folder.path().join("nginx.conf"), settings).unwrap();
    let mut nginx = tokio::process::Command::new("nginx");
    nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder.path()).kill_on_drop(true);
    let _nginx = nginx.spawn().expect("nginx, which ./dev test installs");
    let front = Client::new(&format!("http://127.0.0.1:{port}"));
    front.insist("GET", "/healthz", None).await.is(200);

    let table = Table::cassino(&cluster.guests(2).await).await;
    let (player, room) = table.next_turn().await.unwrap();
    let mut socket = Socket::connect(&front, Some(&front.url)).await.unwrap();
    socket.grant(json!({"op": "hello", "token": player.token})).await;
    socket.grant(json!({"op": "follow", "room": table.id})).await;
    let mut curl = tokio::process::Command::new("curl");
    curl.args([
        "--silent",
        "--no-buffer",
        "--compressed",
        "--noproxy",
        "*",
        "--oauth2-bearer",
        player.token.as_deref().unwrap(),
    ]);
    let mut curl = curl
        .arg(format!("{}{}", front.url, table.path("/events")))
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    let mut lines = tokio::io::AsyncBufReadExt::lines(tokio::io::BufReader::new(curl.stdout.take().unwrap()));
    let mut read_until = async |wanted: &str| {
        let reading = async { while lines.next_line().await.unwrap().expect("an open stream") != wanted {} };
        tokio::time::timeout(crate::harness::PATIENCE, reading).await.expect("no buffering");
    };

    read_until("event: snapshot").await;
    table.make(player, &room, &room["legal"][0]).await.is(200);
    read_until("event: update").await;
    read_until(":").await;
    socket.take(|item| item.event.as_deref() == Some("update")).await.unwrap();
    while !socket.message().await.unwrap().is_empty() {}
}

#[tokio::test]
async fn a_gateway_whose_pool_is_full_is_still_ready() {
    let cluster = Cluster::open().await;
    let (gateway, mut database) = (cluster.gateway(0), cluster.database().await);
    sqlx::raw_sql("BEGIN; LOCK gateway.players").execute(&mut database).await.unwrap();

    // These hold every connection until their locks time out, which takes longer than a check may.
    let signing_up = futures_util::future::join_all((0..12).map(|_| gateway.post("/v1/guests", json!({}))));
    let checking = async {
        loop {
            gateway.get("/readyz").await.is(200);
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
    };
    let answers = tokio::select! { answers = signing_up => answers, never = checking => never };

    assert!(answers.iter().all(|answer| answer.status == 503));
}
