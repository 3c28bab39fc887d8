//! A matchmaker dies at each step of a tournament, both before the step is taken and before it is written down.

use std::time::Duration;

use mansfield_proto::{
    common::Player,
    engine::{Play, command},
    matchmaking::{act_on_tournament_request::Kind, *},
};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::cluster::*;

/// Postgres refuses a tournament's write past `version`; and, unless `acts`, any instruction or new room. A sequence
/// counts the refusals, since it is not rolled back.
const GATE: [&str; 7] = [
    "CREATE TABLE public.gate AS SELECT 1::bigint AS version, true AS acts",
    "CREATE SEQUENCE public.refusals",
    "CREATE FUNCTION public.pass() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
         IF EXISTS (SELECT FROM public.gate WHERE CASE TG_TABLE_NAME
             WHEN 'tournaments' THEN (to_jsonb(NEW) ->> 'version')::bigint > version ELSE NOT acts END) THEN
             PERFORM nextval('public.refusals');
             RAISE 'the gate is shut';
         END IF;
         RETURN NEW;
     END $$",
    "CREATE TRIGGER gate BEFORE UPDATE OF version ON tournaments FOR EACH ROW EXECUTE FUNCTION public.pass()",
    "CREATE TRIGGER gate BEFORE INSERT ON ledger.instructions FOR EACH ROW EXECUTE FUNCTION public.pass()",
    "CREATE TRIGGER gate BEFORE INSERT ON engine.log FOR EACH ROW WHEN (NEW.seq = 1) EXECUTE FUNCTION public.pass()",
    "SELECT setval('public.refusals', 1, false)",
];

async fn ask(matchmaker: &Matchmaker, id: Uuid, caller: &Player, kind: Kind) -> Value {
    let request = ActOnTournamentRequest {
        id: id.into(),
        caller: Some(caller.clone()),
        kind: Some(kind),
        ..Default::default()
    };
    let answer = eventually("it is answered", async || {
        matchmaker.client().act_on_tournament(request.clone()).await.ok()
    });
    let answer = answer.await.into_inner();
    assert_eq!(answer.refusal, None);
    serde_json::from_slice(&answer.json).unwrap_or_default()
}

/// What the people do, from wherever the tournament has got to.
async fn spend_evening(cluster: &Cluster, matchmaker: &Matchmaker, id: Uuid, players: &[Player]) -> Value {
    // The shuffle is not seeded, so the game must be one that cannot end as it is dealt, which would skip a step.
    let terms = json!({"name": "An evening", "game": "cassino", "seats": 2, "options": {"target": 1}, "format": "swiss",
        "rounds": 2, "entry_fee": 10, "break_seconds": 0});
    ask(matchmaker, id, &players[0], Kind::Create(terms.to_string().into())).await;
    loop {
        let shown = ask(matchmaker, id, &players[0], Kind::Look(0)).await;
        if shown["settlement"] == "settled" {
            return shown;
        }
        if shown["status"] == "open" {
            for player in players {
                ask(matchmaker, id, player, Kind::Enter(Enter::default())).await;
            }
            ask(matchmaker, id, &players[0], Kind::Start(Nothing {})).await;
        }
        for table in shown["tables"].as_array().unwrap().iter().filter(|table| table["finished"] == false) {
            for player in players {
                let room = table["room"].as_str().unwrap();
                let seen = cluster.look(room, player).await;
                let legal = seen["legal"].as_array().unwrap();
                let made = legal.iter().find(|made| made["type"] == "capture").or(legal.first());
                if let (Some(turn), Some(made)) = (seen["turn"].as_u64(), made) {
                    let play = Play { turn: turn as u32, move_json: made.to_string(), quiet: false };
                    cluster.act(room, player, command::Kind::Play(play)).await;
                }
            }
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn killed_at_every_step_it_opens_each_round_once_and_pays_the_prizes_once() {
    let (cluster, id) = (Cluster::start().await, Uuid::now_v7());
    let players: [_; 3] = cluster.players().await;
    for statement in GATE {
        cluster.execute(statement).await;
    }
    let mut kills = 0;
    let (shown, survivor) = loop {
        let matchmaker = cluster.matchmaker(&[]).await;
        cluster.assert_books_are_right(&matchmaker).await;
        let refused = cluster.until("SELECT is_called FROM public.refusals");
        let finished = tokio::select! {
            shown = spend_evening(&cluster, &matchmaker, id, &players) => Some(shown),
            () = refused => None,
        };
        if let Some(shown) = finished {
            break (shown, matchmaker);
        }
        drop(matchmaker);
        kills += 1;
        cluster.execute("UPDATE public.gate SET version = version + acts::int, acts = NOT acts").await;
        cluster.execute(GATE[6]).await;
        // Saves waiting for the leases of the dead.
        cluster.execute("UPDATE tournaments SET due_at = now() WHERE due_at IS NOT NULL").await;
        cluster.execute("UPDATE engine.facts SET due_at = now()").await;
    };
    // It is made and started; each entry and each round takes two writes; and the prizes and the purses' release, one each.
    let writes = shown["version"].as_i64().unwrap();
    assert!(writes >= 14 && kills >= 2 * (writes - 1) - 1, "{kills} kills, {shown}");

    let rounds =
        Vec::from_iter(shown["tables"].as_array().unwrap().iter().map(|table| table["round"].clone()));
    assert_eq!((&shown["status"], rounds), (&json!("finished"), vec![json!(1), json!(2)]));
    cluster.until("SELECT count(*) = 2 FROM engine.rooms").await;
    cluster.until("SELECT sum(amount) = 30 FROM ledger.transfers WHERE reason = 'prize'").await;
    for row in shown["standings"].as_array().unwrap() {
        let wallet = cluster.wallet(row["player"]["id"].as_str().unwrap()).await;
        assert_eq!(wallet, (WELCOME - 10 + row["prize"].as_i64().unwrap(), 0));
    }
    cluster.assert_books_are_right(&survivor).await;

    let bulletins = survivor.client().claim_bulletins(ClaimBulletinsRequest { limit: 100 }).await.unwrap();
    let bulletins = bulletins.into_inner().bulletins;
    let webhooks = bulletins
        .iter()
        .flat_map(|it| &it.webhooks)
        .map(|json| serde_json::from_slice::<Value>(json).unwrap());
    let types =
        Vec::from_iter(webhooks.map(|message| message["type"].as_str().unwrap().replace("tournament.", "")));
    assert_eq!(types, ["started", "round", "round", "finished"]);
    let told =
        |kind: &str| bulletins.iter().flat_map(|it| &it.notices).filter(|it| it.r#type == kind).count();
    assert_eq!([told("tournament_round"), told("tournament_bye"), told("tournament_finished")], [4, 2, 3]);
}
