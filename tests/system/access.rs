//! Every route against every kind of caller, but for the admin routes, which `staff/access.rs` has.

use std::collections::BTreeSet;

use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

use crate::harness::{Client, Cluster, Evening, Player, Table, sure};

/// The seated player hosts the rooms, owns the ticket and made both keys. Rooms are private, but for
/// `{public}`. They organise a closed `{club}` with its `{event}`, and an `{open}` one with its `{fete}`.
/// A forged token must fare as no token does.
const TABLE: &str = r#"
                                                nobody stranger seated read-key play-key banned admin
GET    /healthz                                    200 200 200 200 200 200 200
GET    /readyz                                     200 200 200 200 200 200 200
GET    /openapi.json                               200 200 200 200 200 200 200
GET    /v1/socket                                  400 400 400 400 400 400 400
GET    /v1/settings                                200 200 200 200 200 200 200
GET    /v1/games                                   200 200 200 200 200 200 200
GET    /v1/games/{game}                            200 200 200 200 200 200 200
GET    /v1/games/{game}/rules                      200 200 200 200 200 200 200
GET    /v1/games/{game}/rules/tree                 200 200 200 200 200 200 200
GET    /v1/leaderboards/{game}                     200 200 200 200 200 200 200
GET    /v1/daily                                   200 200 200 200 200 200 200
GET    /v1/daily/{game}                            200 200 200 200 200 200 200
POST   /v1/daily/{game}                            401 409 409 403 409 403 401
GET    /v1/me/daily                                401 200 200 200 200 403 401
POST   /v1/guests                                  201 201 201 201 201 201 201 {}
POST   /v1/accounts                                201 201 201 201 201 201 201 {"name":"{fresh}","password":"the east room"}
POST   /v1/sessions                                401 401 401 401 401 401 401 {"name":"Nobody","password":"the east room"}
POST   /v1/sessions/oidc                           401 401 401 401 401 401 401 {"id_token":"a.b.c"}
POST   /v1/sessions/link                           401 401 401 401 401 401 401 {"code":"{fresh}"}
POST   /v1/sessions/recovery                       401 401 401 401 401 401 401 {"name":"Nobody","code":"{fresh}"}
POST   /v1/providers/{other}/authorizations        404 404 404 404 404 404 404
POST   /v1/providers/{other}/sessions              404 404 404 404 404 404 404 {"code":"a","state":"b","verifier":"c"}
POST   /v1/recoveries                              202 202 202 202 202 202 202 {"address":"fanny@example.org"}
GET    /v1/unsubscribe/{other}                     403 403 403 403 403 403 403
POST   /v1/unsubscribe/{other}                     403 403 403 403 403 403 403
DELETE /v1/sessions                                401 204 204 403 403 403 401
DELETE /v1/sessions/current                        401 204 204 403 403 403 401
GET    /v1/me                                      401 200 200 200 200 403 401
PATCH  /v1/me                                      401 200 200 403 403 403 401 {"name":"{fresh}"}
DELETE /v1/me                                      401 204 204 403 403 204 401
GET    /v1/me/export                               401 200 200 403 403 200 401
POST   /v1/reports                                 401 201 201 403 201 403 401 {"player":"{other}","reason":"A test"}
POST   /v1/me/account                              401 200 200 403 403 403 401 {"name":"{fresh}","password":"the east room"}
PUT    /v1/me/password                             401 409 409 403 403 403 401 {"current_password":"x","password":"the east room"}
GET    /v1/me/email                                401 200 200 403 403 403 401
PUT    /v1/me/email                                401 409 409 403 403 403 401 {"address":"fanny@example.org","password":"x"}
PATCH  /v1/me/email                                401 409 409 403 403 403 401 {"turns":false}
DELETE /v1/me/email                                401 409 409 403 403 403 401 {"password":"x"}
POST   /v1/me/email/confirm                        401 403 403 403 403 403 401 {"code":"{fresh}"}
GET    /v1/me/recovery                             401 200 200 403 403 403 401
POST   /v1/me/recovery-code                        401 409 409 403 403 403 401 {"password":"x"}
GET    /v1/me/statement                            401 200 200 200 200 403 401
GET    /v1/me/events                               401 200 200 200 200 403 401
POST   /v1/me/top-up                               401 409 409 403 409 403 401
GET    /v1/me/notices                              401 200 200 200 200 403 401
PUT    /v1/me/notices/read                         401 204 204 403 204 403 401 {"through":"{fresh}"}
GET    /v1/me/keys                                 401 200 200 403 403 403 401
POST   /v1/me/keys                                 401 201 201 403 403 403 401 {"name":"key","scopes":["read"]}
DELETE /v1/me/keys/{key}                           401 404 204 403 403 403 401
GET    /v1/me/mutes                                401 200 200 200 200 403 401
PUT    /v1/me/mutes/{other}                        401 204 204 403 204 403 401
DELETE /v1/me/mutes/{other}                        401 204 204 403 204 403 401
GET    /v1/me/friends                              401 200 200 200 200 403 401
PUT    /v1/me/friends/{other}                      401 204 204 403 204 403 401
DELETE /v1/me/friends/{other}                      401 204 204 403 204 403 401
GET    /v1/me/blocks                               401 200 200 200 200 403 401
PUT    /v1/me/blocks/{other}                       401 204 204 403 204 403 401
DELETE /v1/me/blocks/{other}                       401 204 204 403 204 403 401
GET    /v1/me/rooms                                401 200 200 200 200 403 401
DELETE /v1/me/invitations/{waiting}                401 204 204 403 204 403 401
GET    /v1/players?name=Fanny                      401 200 200 200 200 403 401
GET    /v1/players/{other}                         401 200 200 200 200 403 401
GET    /v1/players/{other}/matches                 401 200 200 200 200 403 401
GET    /v1/queues                                  401 200 200 200 200 403 401
GET    /v1/tickets                                 401 200 200 200 200 403 401
POST   /v1/tickets                                 401 201 201 403 201 403 401 {"game":"commerce","seats":12,"stake":1}
GET    /v1/tickets/{ticket}                        401 404 200 200 200 403 401
DELETE /v1/tickets/{ticket}                        401 404 200 403 200 403 401
GET    /v1/rooms                                   401 200 200 200 200 403 401
POST   /v1/rooms                                   401 201 201 403 201 403 401 {"game":"cassino","seats":2,"stake":1}
GET    /v1/rooms/{playing}                         401 404 200 200 200 403 401
GET    /v1/rooms/{public}                          401 200 200 200 200 403 401
GET    /v1/rooms/{playing}/events                  401 404 200 200 200 403 401
GET    /v1/rooms/{public}/events                   401 200 200 200 200 403 401
GET    /v1/rooms/{waiting}/invitation              401 404 200 200 200 403 401
POST   /v1/rooms/{waiting}/invitation              401 404 200 403 200 403 401
POST   /v1/rooms/{waiting}/seats                   401 404 200 403 200 403 401 {}
POST   /v1/rooms/{public}/seats                    401 409 200 403 200 403 401 {}
PUT    /v1/rooms/{waiting}/seats/me/seed           401 404 200 403 200 403 401 {"seed":"luck"}
DELETE /v1/rooms/{waiting}/seats/me                401 404 204 403 204 403 401
POST   /v1/rooms/{playing}/seats/me/resume         401 404 200 403 200 403 401
POST   /v1/rooms/{public}/seats/me/resume          401 403 200 403 200 403 401
POST   /v1/rooms/{waiting}/start                   401 404 200 403 200 403 401 {"bots":true}
DELETE /v1/rooms/{waiting}/players/{other}         401 404 200 403 200 403 401
PUT    /v1/rooms/{waiting}/invitations/{other}     401 404 200 403 200 403 401
DELETE /v1/rooms/{waiting}/invitations/{other}     401 404 200 403 200 403 401
PUT    /v1/rooms/{playing}/pause                   401 404 200 403 200 403 401 {"seconds":5}
PUT    /v1/rooms/{public}/pause                    401 403 403 403 403 403 401 {"seconds":5}
DELETE /v1/rooms/{playing}/pause                   401 404 200 403 200 403 401
POST   /v1/rooms/{playing}/moves                   401 404 200 403 200 403 401 {move}
POST   /v1/rooms/{public}/moves                    401 403 200 403 200 403 401 {move}
POST   /v1/rooms/{playing}/talk                    401 404 204 403 204 403 401 {"text":"Good evening"}
POST   /v1/rooms/{public}/talk                     401 403 204 403 204 403 401 {"text":"Good evening"}
GET    /v1/records                                 401 200 200 200 200 403 401
GET    /v1/rooms/{over}/record                     401 404 200 200 200 403 401
GET    /v1/rooms/{public}/record                   401 409 409 409 409 403 401
GET    /v1/rooms/{over}/record/steps               401 404 200 200 200 403 401
GET    /v1/rooms/{public}/record/steps             401 409 409 409 409 403 401
GET    /v1/rooms/{playing}/advice                  401 404 403 403 403 403 401
GET    /v1/rooms/{over}/review                     401 404 200 200 200 403 401
GET    /v1/rooms/{public}/review                   401 409 409 409 409 403 401
POST   /v1/rooms/{over}/rematch                    401 404 200 403 200 403 401
GET    /v1/tournaments                             401 200 200 200 200 403 401
POST   /v1/tournaments                             401 201 201 403 201 403 401 {"name":"Cards","game":"whist","format":"swiss"}
GET    /v1/tournaments/{event}                     401 404 200 200 200 403 401
GET    /v1/tournaments/{event}/invitation          401 404 200 200 200 403 401
PUT    /v1/tournaments/{event}/entries/me          401 404 204 403 204 403 401
DELETE /v1/tournaments/{event}/entries/me          401 404 204 403 204 403 401
DELETE /v1/tournaments/{event}/entries/{other}     401 404 204 403 204 403 401
DELETE /v1/tournaments/{fete}/entries/{other}      401 403 204 403 204 403 401
POST   /v1/tournaments/{event}/start               401 404 200 403 200 403 401
POST   /v1/tournaments/{fete}/start                401 403 200 403 200 403 401
POST   /v1/tournaments/{event}/cancel              401 404 200 403 200 403 401
POST   /v1/tournaments/{fete}/cancel               401 403 200 403 200 403 401
GET    /v1/clubs                                   401 200 200 200 200 403 401
POST   /v1/clubs                                   401 201 201 403 201 403 401 {"name":"Cards"}
GET    /v1/clubs/{club}                            401 404 200 200 200 403 401
PATCH  /v1/clubs/{club}                            401 404 204 403 204 403 401 {"open":true}
PATCH  /v1/clubs/{open}                            401 403 204 403 204 403 401 {"open":false}
DELETE /v1/clubs/{open}                            401 403 204 403 204 403 401
GET    /v1/clubs/{club}/invitation                 401 404 200 200 200 403 401
POST   /v1/clubs/{open}/invitation                 401 403 200 403 200 403 401
GET    /v1/clubs/{club}/members                    401 404 200 200 200 403 401
PUT    /v1/clubs/{club}/members/me                 401 404 204 403 204 403 401
DELETE /v1/clubs/{club}/members/me                 401 204 409 403 409 403 401
PUT    /v1/clubs/{open}/members/{other}            401 403 204 403 204 403 401 {"role":"removed"}
GET    /v1/clubs/{club}/standings                  401 404 200 200 200 403 401
GET    /v1/clubs/{open}/rooms                      401 403 200 200 200 403 401
"#;

const CALLERS: [&str; 8] =
    ["nobody", "forger", "stranger", "seated", "read key", "play key", "banned", "admin"];

struct Row {
    method: &'static str,
    path: &'static str,
    statuses: Vec<u16>,
    body: String,
}

fn rows() -> impl Iterator<Item = Row> {
    TABLE.lines().skip(2).map(|line| {
        let mut words = line.split_whitespace();
        let (method, path) = (words.next().unwrap(), words.next().unwrap());
        let mut statuses: Vec<u16> = words.by_ref().take(7).map(|status| status.parse().unwrap()).collect();
        statuses.insert(0, statuses[0]);
        Row { method, path, statuses, body: words.collect::<Vec<_>>().join(" ") }
    })
}

/// Each row's method, path and body.
pub fn routes() -> impl Iterator<Item = (&'static str, &'static str, String)> {
    rows().map(|row| (row.method, row.path, row.body))
}

/// A row's request with real ids in it, and the callers who will send it.
struct Scene {
    path: String,
    body: String,
    callers: [Client; 8],
}

impl Scene {
    async fn set(cluster: &Cluster, row: &Row, banned: &Player) -> Self {
        let [seated, other, stranger] = cluster.guests(3).await.try_into().ok().unwrap();
        let key =
            async |scope| seated.post("/v1/me/keys", json!({"name": "key", "scopes": [scope]})).await.is(201);
        let (read, play) = (key("read").await, key("play").await);
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let mut path = row
            .path
            .replace("{game}", "whist")
            .replace("{other}", &other.id)
            .replace("{key}", &text(&read["id"]));
        let mut body = row.body.replace("{other}", &other.id);
        if path.contains("{ticket}") {
            let ticket =
                seated.post("/v1/tickets", json!({"game": "speculation", "seats": 9, "stake": 1})).await;
            path = path.replace("{ticket}", &text(&ticket.is(201)["id"]));
        }
        if let Some(kind) = ["{club}", "{event}", "{open}", "{fete}"].into_iter().find(|it| path.contains(it))
        {
            let terms = json!({"name": "Cards", "open": matches!(kind, "{open}" | "{fete}")});
            let club = seated.post("/v1/clubs", terms).await.is(201);
            let mut id = text(&club["id"]);
            other.put(&format!("/v1/clubs/{id}/members/me"), json!({"invite": club["invite"]})).await.is(204);
            if matches!(kind, "{event}" | "{fete}") {
                let terms = sure("swiss", json!({"club": id, "entry_fee": 0}));
                id = Evening::with(&seated, terms, &[seated.clone(), other.clone()]).await.id;
            }
            path = path.replace(kind, &id);
        }
        if let Some(kind) =
            ["{waiting}", "{playing}", "{public}", "{over}"].into_iter().find(|it| path.contains(it))
        {
            let (players, bots) = if kind == "{waiting}" { (2, 0) } else { (1, 2) };
            let terms = json!({"game": "cassino", "seats": 3, "stake": 1, "bots": bots, "private": kind != "{public}",
                "bot_level": "novice", "turn_seconds": 3600});
            let table = Table::seat(&[seated.clone(), other][..players], terms).await;
            if kind == "{over}" {
                let void = format!("/v1/admin/rooms/{}/void", table.id);
                cluster.operator().post(&void, json!({"reason": "A test"})).await.is(204);
            }
            if body == "{move}" {
                let (_, room) = table.next_turn().await.unwrap();
                body = json!({"turn": room["turn"], "move": room["legal"][0]}).to_string();
            }
            path = path.replace(kind, &table.id);
        }
        let bearing = |token: &str| seated.bearing(token);
        let callers = [
            Client::new(&seated.url),
            bearing(&format!("mf_{}", "A".repeat(43))),
            stranger.client,
            seated.client.clone(),
            bearing(&text(&read["token"])),
            bearing(&text(&play["token"])),
            banned.client.clone(),
            bearing(&cluster.admin_token),
        ];
        Self { path, body, callers }
    }
}

#[tokio::test]
async fn every_route_treats_every_caller_as_the_table_says() {
    let cluster = Cluster::open().await;
    let ban = async || {
        let banned = cluster.guest("Mr Wickham").await;
        cluster.operator().put(&banned.admin_path("/ban"), json!({"reason": "Debts"})).await.is(204);
        banned
    };
    let banned = ban().await;
    let try_row = async |row: Row| {
        let mut faults = Vec::new();
        let banned =
            if (row.method, row.path) == ("DELETE", "/v1/me") { ban().await } else { banned.clone() };
        let mut scene = Scene::set(&cluster, &row, &banned).await;
        for (column, &expected) in row.statuses.iter().enumerate() {
            let body = scene.body.replace("{fresh}", &uuid::Uuid::new_v4().to_string());
            let answer =
                scene.callers[column].request(row.method, &scene.path).body(body).send().await.unwrap();
            if answer.status() != expected {
                faults.push(format!(
                    "{} {} by {}: {}, not {expected}",
                    row.method,
                    row.path,
                    CALLERS[column],
                    answer.status()
                ));
            }
            // What the seated player has just changed, their key must find unchanged.
            if CALLERS[column] == "seated" && row.method != "GET" && answer.status().is_success() {
                scene = Scene::set(&cluster, &row, &banned).await;
            }
        }
        faults
    };
    let faults = stream::iter(rows()).map(try_row).buffered(8).concat().await;
    assert!(faults.is_empty(), "{}", faults.join("\n"));

    assert_lists_every_route(&cluster, false, rows().map(|row| (row.method, row.path))).await;
}

/// Of those under `/v1/admin`, or of the rest.
pub async fn assert_lists_every_route(
    cluster: &Cluster,
    is_admin: bool,
    listed: impl Iterator<Item = (&str, &str)>,
) {
    let shape = |method: &str, path: &str| {
        let parts = path
            .split('?')
            .next()
            .unwrap()
            .split('/')
            .map(|part| if part.starts_with('{') { "{}" } else { part });
        format!("{} {}", method.to_uppercase(), parts.collect::<Vec<_>>().join("/"))
    };
    let document = cluster.gateway(0).get("/openapi.json").await.is(200);
    let served = document["paths"].as_object().unwrap().iter();
    let served = served.filter(|(path, _)| path.starts_with("/v1/admin/") == is_admin);
    let served =
        served.flat_map(|(path, item)| item.as_object().unwrap().keys().map(|method| shape(method, path)));
    let listed: BTreeSet<_> = listed.map(|(method, path)| shape(method, path)).collect();
    let served: BTreeSet<_> = served.collect();
    let odd: Vec<_> = served.symmetric_difference(&listed).collect();
    assert!(odd.is_empty(), "these routes are in only one of the document and the table: {odd:?}");
}
