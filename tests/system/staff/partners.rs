//! A site with users of its own.

use axum::{Router, extract::Path, http::HeaderMap, routing::post};
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Answer, Cluster, PATIENCE, Table, eventually};

#[tokio::test]
async fn a_partner_seats_its_users_and_only_it_hears_the_result_in_its_own_words() {
    let (sender, mut webhooks) = tokio::sync::mpsc::unbounded_channel();
    let receive = async move |Path(whose): Path<String>, headers: HeaderMap, body: String| {
        drop(sender.send((whose, headers, body)));
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let receiver = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, Router::new().route("/{whose}", post(receive))).into_future());
    let cluster = Cluster::plan().set("MANSFIELD_WEBHOOK_PRIVATE_ADDRESSES", "on").open().await;
    let (partner, rival) =
        (cluster.staff("Sotherton", "partner").await, cluster.staff("Thornton", "partner").await);
    rival.put("/v1/admin/webhook", json!({"url": format!("{receiver}/rival")})).await.is(200);
    let secret = partner.put("/v1/admin/webhook", json!({"url": format!("{receiver}/own")})).await.is(200);

    let players =
        vec![partner.users_player("Maria", "user 1").await, partner.users_player("Julia", "user 2").await];
    let again = partner
        .post("/v1/admin/players", json!({"name": "Mrs Rushworth", "external_id": "user 1"}))
        .await
        .is(200);
    assert_eq!((&again["id"], &again["name"]), (&json!(players[0].id), &json!("Maria")));
    let rivals = rival.users_player("Maria", "user 1").await;
    assert_ne!(rivals.id, players[0].id);

    let terms = |second: &str, stake: i64| {
        json!({"game": "cassino", "seats": 2, "stake": stake, "options": {"target": 1},
            "players": [players[0].id, second], "reference": "league \"7\""})
    };
    partner.post("/v1/admin/rooms", terms(&rivals.id, 10)).await.refused(403, "not_your_player");
    partner.post("/v1/admin/rooms", terms(&players[0].id, 10)).await.refused(422, "bad_seat");
    partner.post("/v1/admin/rooms", terms(&players[1].id, 5000)).await.refused(402, "too_few_fish");
    let open = async || {
        let request = partner.request("POST", "/v1/admin/rooms").header("idempotency-key", "once");
        Answer::to(request.json(&terms(&players[1].id, 10))).await.is(201)
    };
    let room = open().await;
    assert_eq!(
        (open().await["id"].clone(), &room["legal"], &room["private"]),
        (room["id"].clone(), &json!([]), &json!(true))
    );
    Table::cassino(&cluster.guests(2).await).await;
    let table = Table { id: room["id"].as_str().unwrap().to_owned(), invite: None, players };
    rivals.get(&table.path("")).await.refused(404, "room_not_found");
    table.assert_wallets_follow(&table.finish().await).await;

    let mut types = Vec::new();
    while types.len() < 3 {
        let (whose, headers, body) = tokio::time::timeout(PATIENCE, webhooks.recv()).await.unwrap().unwrap();
        let header = |name: &str| headers[name].to_str().unwrap();
        let key = secret["secret"].as_str().unwrap().strip_prefix("whsec_").unwrap();
        let signed = format!("{}.{}.{body}", header("webhook-id"), header("webhook-timestamp"));
        assert_eq!(header("webhook-signature"), signature(key, &signed));
        let Value::Object(mut message) = serde_json::from_str(&body).unwrap() else { panic!("{body}") };
        let data = &message["data"];
        assert_eq!(
            (&whose[..], &data["room"], &data["reference"]),
            ("own", &room["id"], &json!("league \"7\""))
        );
        assert_eq!([0, 1].map(|seat| &data["players"][seat]["external_id"]), ["user 1", "user 2"]);
        types.push(message.remove("type").unwrap());
    }
    assert!(
        ["room.started", "room.finished", "room.settled"].iter().all(|kind| types.contains(&json!(kind)))
    );

    let nowhere = format!("http://127.0.0.1:{}/", crate::harness::free_port());
    partner.put("/v1/admin/webhook", json!({"url": nowhere})).await.is(200);
    let with_house =
        json!({"game": "cassino", "seats": 2, "stake": 1, "bots": 1, "players": [table.players[0].id]});
    partner.post("/v1/admin/rooms", with_house).await.is(201);
    let failed =
        async || partner.get("/v1/admin/me").await.is(200)["webhook"]["error"].is_string().then_some(());
    eventually("the partner is shown the failure", failed).await;
    partner.put("/v1/admin/webhook", json!({"url": format!("{receiver}/moved")})).await.is(200);
    assert_eq!(tokio::time::timeout(PATIENCE, webhooks.recv()).await.unwrap().unwrap().0, "moved");
}

fn signature(key: &str, signed: &str) -> String {
    use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
    let key = jsonwebtoken::EncodingKey::from_secret(&BASE64_STANDARD.decode(key).unwrap()).unwrap();
    let mac = jsonwebtoken::crypto::sign(signed.as_bytes(), &key, jsonwebtoken::Algorithm::HS256).unwrap();
    format!("v1,{}", BASE64_STANDARD.encode(BASE64_URL_SAFE_NO_PAD.decode(mac).unwrap()))
}

#[tokio::test]
async fn welcomes_and_grants_stop_at_the_cap_however_they_race_and_closed_doors_do_not_stop_a_partner() {
    let plan =
        Cluster::plan().set("MANSFIELD_REGISTRATION", "closed").set("MANSFIELD_PARTNER_DAILY_FISH", 10_500);
    let cluster = plan.open().await;
    let partner = cluster.operator().users_player("Sotherton", "sotherton").await;
    cluster.operator().put(&partner.admin_path("/role"), json!({"role": "partner"})).await.is(204);
    let make =
        async |id: &str| partner.post("/v1/admin/players", json!({"name": "Maria", "external_id": id})).await;
    let same = join_all((0..6).map(|_| make("same"))).await;
    assert!(
        same.iter().all(|answer| answer.json["id"].is_string() && answer.json["id"] == same[0].json["id"])
    );
    let user = partner.users_player("Julia", "julia").await;
    assert!(make("third").await.refused(409, "cap_reached").contains("500 of your 10500"));

    let grant = async |amount| {
        partner.post(&user.admin_path("/grants"), json!({"amount": amount, "reason": "A prize"})).await
    };
    assert_eq!(
        join_all((0..8).map(|_| grant(100))).await.iter().filter(|answer| answer.status == 200).count(),
        5
    );
    assert_eq!(grant(-100).await.is(200)["balance"], 5400);
    grant(1).await.refused(409, "cap_reached");
    assert_eq!(
        partner.get("/v1/admin/me").await.is(200)["allowance"],
        json!({"daily": 10_500, "left_today": 0})
    );
    let line = user.statement().await.pop().unwrap();
    assert_eq!((&line["reason"], &line["note"]), (&json!("partner"), &json!("A prize")));

    cluster.gateway_rows("UPDATE partner_fish SET day = day - 1").await;
    make("third").await.is(201);
    for url in ["http://127.0.0.1/", "http://localhost/", "http://[::1]/", "ftp://127.0.0.1/"] {
        partner.put("/v1/admin/webhook", json!({"url": url})).await.refused(422, "invalid_member");
    }
    assert_eq!(cluster.assert_all_settled().await["minted"], 4 * 5000 + 400);
}
