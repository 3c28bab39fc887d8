//! Every admin route against every kind of caller.

use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::{
    access::assert_lists_every_route,
    harness::{Client, Cluster, Evening, Player, Table, quick},
};

/// `{player}` is the partner's own, and sits in `{room}`. Each role has a session and an `admin` key, which must fare
/// alike. Everyone in [`OUTSIDERS`] must be refused every route.
const TABLE: &str = r#"
                                          moderator partner other-partner operator token
GET    /v1/admin/me                          200 200 200 200 200
GET    /v1/admin/audit                       403 403 403 200 200
GET    /v1/admin/audit/latest                403 403 403 200 200
GET    /v1/admin/stuck                       403 403 403 200 200
POST   /v1/admin/rooms/{room}/resend         403 403 403 204 204
POST   /v1/admin/purses/{player}/release     403 403 403 409 409
GET    /v1/admin/engines                     403 403 403 200 200
GET    /v1/admin/queues                      403 403 403 200 200
GET    /v1/admin/log                         403 403 403 200 200
GET    /v1/admin/webhooks                    403 403 403 200 200
POST   /v1/admin/webhooks/{player}/retry     403 403 403 404 404
PUT    /v1/admin/players/{player}/role       403 403 403 204 204 {"role":null}
DELETE /v1/admin/players/{player}            403 403 403 204 204
GET    /v1/admin/rooms                       200 403 403 200 200
POST   /v1/admin/rooms/{room}/void           204 403 403 204 204 {"reason":"A test"}
GET    /v1/admin/players                     200 403 403 200 200
GET    /v1/admin/players/{player}            200 403 403 200 200
GET    /v1/admin/players/{player}/statement  200 403 403 200 200
GET    /v1/admin/players/{player}/history    200 403 403 200 200
PUT    /v1/admin/players/{player}/ban        204 403 403 204 204 {"reason":"A test"}
DELETE /v1/admin/players/{player}/ban        204 403 403 204 204
PUT    /v1/admin/players/{player}/silence    204 403 403 204 204 {"reason":"A test"}
DELETE /v1/admin/players/{player}/silence    204 403 403 204 204
PUT    /v1/admin/players/{player}/name       200 403 403 200 200 {"reason":"A test"}
PUT    /v1/admin/tournaments/{event}/name    204 403 403 204 204 {"name":"Cards","reason":"A test"}
POST   /v1/admin/tournaments/{event}/cancel  204 403 403 204 204 {"reason":"A test"}
PUT    /v1/admin/clubs/{club}/name           204 403 403 204 204 {"name":"Cards","reason":"A test"}
POST   /v1/admin/clubs/{club}/close          204 403 403 204 204 {"reason":"A test"}
GET    /v1/admin/reports                     200 403 403 200 200
POST   /v1/admin/reports/{report}/dismiss    204 403 403 204 204
POST   /v1/admin/players                     403 201 201 201 201 {"name":"Fanny"}
POST   /v1/admin/players/{player}/links      403 201 403 201 201
POST   /v1/admin/players/{player}/links      403 403 403 409 409 {"recovery":true}
POST   /v1/admin/players/{player}/grants     403 200 403 200 200 {"amount":1,"reason":"A test"}
POST   /v1/admin/rooms                       403 201 403 201 201 {"game":"cassino","seats":2,"stake":1,"players":["{player}"]}
PUT    /v1/admin/webhook                     403 422 422 422 422 {"url":"http://127.0.0.1/"}
DELETE /v1/admin/webhook                     403 204 204 204 204
"#;

const STAFF: [&str; 4] = ["moderator", "partner", "partner", "operator"];
const OUTSIDERS: [(&str, u16); 9] = [
    ("nobody", 401),
    ("a forger", 401),
    ("a guest", 403),
    ("an account", 403),
    ("a partner's player", 403),
    ("an operator's read key", 403),
    ("an operator's play key", 403),
    ("a banned operator", 403),
    ("a former operator's admin key", 403),
];

struct Row {
    method: &'static str,
    path: &'static str,
    statuses: Vec<u16>,
    body: &'static str,
}

fn rows() -> impl Iterator<Item = Row> {
    TABLE.lines().skip(2).map(|line| {
        let (line, body) = line.find(" {\"").map_or((line, ""), |at| line.split_at(at));
        let mut words = line.split_whitespace();
        let (method, path) = (words.next().unwrap(), words.next().unwrap());
        Row { method, path, statuses: words.map(|status| status.parse().unwrap()).collect(), body }
    })
}

/// Each row's method, path and body.
pub fn routes() -> impl Iterator<Item = (&'static str, &'static str, String)> {
    rows().map(|row| (row.method, row.path, row.body.to_owned()))
}

async fn outsiders(cluster: &Cluster, partner: &Player, operator: &Player) -> [Client; 9] {
    let (banned, former) =
        (cluster.staff("Banned", "operator").await, cluster.staff("Former", "operator").await);
    let formers_key = former.key("admin").await;
    cluster.operator().put(&banned.admin_path("/ban"), json!({"reason": "Debts"})).await.is(204);
    cluster.operator().put(&former.admin_path("/role"), json!({"role": null})).await.is(204);
    [
        cluster.gateway(0),
        cluster.gateway(0).bearing(&format!("mf_{}", "A".repeat(43))),
        cluster.guest("Guest").await.client,
        cluster.member("Account").await.client,
        partner.users_player("User", "user").await.client,
        operator.key("read").await,
        operator.key("play").await,
        banned.client,
        formers_key,
    ]
}

/// The row's path and body, about things that no other row touches.
async fn fill(row: &Row, partner: &Player, reporter: &Player) -> (String, String) {
    let id = |made: serde_json::Value| made["id"].as_str().unwrap().to_owned();
    let player = partner.users_player("Fanny", &uuid::Uuid::new_v4().to_string()).await;
    let mut path = row.path.replace("{player}", &player.id);
    if path.contains("{room}") {
        let terms = json!({"game": "cassino", "seats": 2, "stake": 1});
        path = path.replace("{room}", &Table::seat(std::slice::from_ref(&player), terms).await.id);
    }
    if path.contains("{event}") {
        path = path.replace("{event}", &Evening::make(&player, quick("swiss", json!({}))).await.id);
    }
    if path.contains("{club}") {
        path = path.replace("{club}", &id(player.post("/v1/clubs", json!({"name": "Cards"})).await.is(201)));
    }
    if path.contains("{report}") {
        let report = reporter.post("/v1/reports", json!({"player": player.id, "reason": "A test"})).await;
        path = path.replace("{report}", &id(report.is(201)));
    }
    (path, row.body.replace("{player}", &player.id))
}

#[tokio::test]
async fn every_admin_route_treats_every_caller_as_the_table_says() {
    let cluster = Cluster::open().await;
    let mut staff = Vec::new();
    for (column, role) in STAFF.into_iter().enumerate() {
        let member = cluster.staff(&format!("Staff {column}"), role).await;
        staff.push((member.key("admin").await, member));
    }
    let (partner, operator, token) = (&staff[1].1, &staff[3].1, cluster.operator());
    let outsiders = outsiders(&cluster, partner, operator).await;
    let try_row = async |row: Row| {
        let refused =
            outsiders.iter().zip(OUTSIDERS).map(|(client, (who, status))| (client, who.to_owned(), status));
        let in_role =
            staff.iter().zip(&row.statuses).enumerate().flat_map(|(column, ((key, member), status))| {
                let who = |by| format!("the {by} of column {column}, a {}", STAFF[column]);
                [(&member.client, who("session"), *status), (key, who("key"), *status)]
            });
        let callers =
            Vec::from_iter(refused.chain(in_role).chain([(&token, "the token".into(), row.statuses[4])]));
        let (mut faults, mut request) = (Vec::new(), fill(&row, partner, operator).await);
        for (client, who, expected) in callers {
            let answer = client.request(row.method, &request.0).body(request.1.clone()).send().await.unwrap();
            if answer.status() != expected {
                faults.push(format!(
                    "{} {} by {who}: {}, not {expected}",
                    row.method,
                    row.path,
                    answer.status()
                ));
            }
            let erases = row.path.ends_with("{player}") && row.method == "DELETE";
            if answer.status().is_success() && (erases || row.path.ends_with("/close")) {
                request = fill(&row, partner, operator).await;
            }
        }
        faults
    };
    let faults = stream::iter(rows()).map(try_row).buffered(4).concat().await;
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_lists_every_route(&cluster, true, rows().map(|row| (row.method, row.path))).await;
}
