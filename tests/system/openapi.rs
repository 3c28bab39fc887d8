//! The served document, and the gateway's other plain answers.

use std::{fs, path::Path};

use serde_json::json;

use crate::harness::{Answer, Cluster};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

#[tokio::test]
async fn the_document_does_not_change_unnoticed_and_has_every_schema_that_it_names() {
    let served = Cluster::open().await.gateway(0).get("/openapi.json").await;
    let snapshot = Path::new(ROOT).join("docs/openapi.json");
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        fs::write(&snapshot, &served.text).unwrap();
    }
    assert!(
        fs::read_to_string(snapshot).unwrap() == served.text,
        "the document has changed: run `UPDATE_OPENAPI=1 cargo test --test system openapi` and `./dev types`, and \
         check that the difference breaks no client"
    );

    let schemas = &served.json["components"]["schemas"];
    for reference in served.text.split("\"#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(schemas[name].is_object(), "there is no schema {name}");
    }
}

#[tokio::test]
async fn the_frameworks_own_errors_are_problems_too() {
    let cluster = Cluster::open().await;
    let (gateway, player) = (cluster.gateway(0), cluster.guest("Fanny").await);
    let send = async |media_type: &str, body: &str| {
        Answer::to(
            gateway.request("POST", "/v1/guests").header("content-type", media_type).body(body.to_owned()),
        )
        .await
    };
    gateway.get("/v1/nothing").await.refused(404, "not_found");
    gateway.delete("/").await.refused(405, "method_not_allowed");
    let wrong_method = gateway.get("/v1/guests").await;
    assert_eq!(wrong_method.headers["allow"], "POST");
    wrong_method.refused(405, "method_not_allowed");
    send("application/xml", "<guest/>").await.refused(415, "unsupported_media_type");
    send("application/json", r#"["Fanny"]"#).await.refused(422, "invalid_member");
    send("application/json", "{} {}").await.refused(400, "malformed_json");
    send("application/json", r#"{"name": "\ud800"}"#).await.refused(400, "malformed_json");
    send("application/json", &" ".repeat(5 << 20)).await.refused(413, "body_too_large");
    send("application/x-www-form-urlencoded", r#"{"name": "Miss \"Fanny\""}"#).await.is(201);
    send("application/json", "").await.is(201);

    for name in ["", "   ", "\u{200D}", "a\nb", "Fanny\u{202E}", &"x".repeat(41)] {
        assert!(
            gateway
                .post("/v1/guests", json!({"name": name}))
                .await
                .refused(422, "invalid_name")
                .contains("name")
        );
    }
    for name in
        ["<script>alert('x')</script>", "'; DROP TABLE players; --", "می\u{200C}خواهم", &"李".repeat(40)]
    {
        assert_eq!(gateway.post("/v1/guests", json!({"name": name})).await.is(201)["player"]["name"], name);
    }
    let ticket = json!({"game": "cassino", "seats": 2, "stake": 1, "options": {"target": ["\0"]}});
    assert!(
        player.post("/v1/tickets", ticket).await.refused(422, "invalid_member").contains("options.target[0]")
    );
    assert!(player.get("/v1/players?name=a%00").await.refused(400, "invalid_query").contains("name"));
    assert!(player.get("/v1/me/statement?limit=many").await.refused(400, "invalid_query").contains("limit"));
    assert!(player.get("/v1/me/statement?limt=5").await.refused(400, "invalid_query").contains("limt"));
    player.get("/v1/players/Fanny").await.refused(404, "not_found");
    gateway.get("/v1/games/snap/rules").await.refused(404, "unknown_game");
}

#[tokio::test]
async fn pages_are_guarded_and_cached_and_only_listed_origins_may_call() {
    let cluster = Cluster::plan().set("MANSFIELD_CORS_ORIGINS", "https://partner.example/").open().await;
    let gateway = cluster.gateway(0);
    let with = async |method, path, name, value: &str| {
        Answer::to(gateway.request(method, path).header(name, value)).await
    };
    for path in ["/", "/admin", "/docs"] {
        let page = gateway.get(path).await;
        assert!(page.text.starts_with("<!doctype html>"));
        assert!(page.headers["content-security-policy"].to_str().unwrap().starts_with("default-src 'self'"));
        with("GET", path, "if-none-match", page.headers["etag"].to_str().unwrap()).await.is(304);
        assert_eq!(with("GET", path, "accept-encoding", "gzip").await.headers["content-encoding"], "gzip");
    }

    let asking = gateway.request("OPTIONS", "/v1/rooms").header("origin", "https://partner.example");
    let preflight = Answer::to(asking.header("access-control-request-method", "POST")).await;
    assert!(preflight.headers["access-control-allow-headers"].to_str().unwrap().contains("idempotency-key"));
    preflight.is(200);
    let refusal = with("GET", "/v1/me", "origin", "https://partner.example").await;
    assert_eq!(refusal.headers["access-control-allow-origin"], "https://partner.example");
    let stranger = with("GET", "/v1/games", "origin", "https://stranger.example").await;
    assert!(!stranger.headers.contains_key("access-control-allow-origin"));
}

#[tokio::test]
async fn a_web_folder_is_served_as_it_changes_but_for_its_hidden_files() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text| fs::write(folder.path().join(name), text).unwrap();
    let cluster = Cluster::plan().set("MANSFIELD_WEB_FOLDER", folder.path().display()).open().await;
    let gateway = cluster.gateway(0);
    write(".hidden", "");
    gateway.get("/.hidden").await.refused(404, "not_found");

    write("table.js", "let before;");
    let before = gateway.get("/table.js").await;
    assert_eq!(before.headers["content-type"], "text/javascript; charset=utf-8");
    write("table.js", "let after;");
    let asking = gateway.request("GET", "/table.js").header("if-none-match", &before.headers["etag"]);
    assert_eq!(Answer::to(asking).await.text, "let after;");
}
