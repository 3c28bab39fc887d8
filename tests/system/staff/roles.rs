//! Who has power, over whom, and for how long.

use serde_json::{Value, json};

use crate::harness::{Cluster, Player, Role, Table, eventually};

#[tokio::test]
async fn nobody_raises_their_own_power_or_acts_against_more_and_the_log_names_each_actor() {
    let cluster = Cluster::plan().replicas(Role::Gateway, 2).open().await;
    let operator = cluster.staff("Sir Thomas", "operator").await;
    let (moderator, partner) =
        (cluster.member("Mrs Norris").await, cluster.staff("Dr Grant", "partner").await);
    moderator
        .post("/v1/me/keys", json!({"name": "early", "scopes": ["admin"]}))
        .await
        .refused(403, "admin_only");
    operator.put(&moderator.admin_path("/role"), json!({})).await.refused(422, "invalid_member");
    operator.put(&moderator.admin_path("/role"), json!({"role": "moderator"})).await.is(204);
    assert_eq!(moderator.notices_of("role_changed", 1).await[0]["outcome"], "moderator");
    assert_eq!(moderator.get("/v1/me").await.is(200)["role"], "moderator");
    assert_eq!(operator.items("/v1/admin/players?staff=true").await.len(), 3);
    for unfit in [cluster.guest("Guest").await, partner.users_player("User", "user").await] {
        operator
            .put(&unfit.admin_path("/role"), json!({"role": "moderator"}))
            .await
            .refused(409, "cannot_hold_role");
    }

    moderator
        .put(&moderator.admin_path("/role"), json!({"role": "operator"}))
        .await
        .refused(403, "wrong_role");
    let reason = json!({"reason": "Spite"});
    for stronger in [&operator, &partner, &moderator] {
        for act in ["/ban", "/silence", "/name"] {
            moderator.put(&stronger.admin_path(act), reason.clone()).await.refused(403, "outranked");
        }
        let table =
            Table::seat(std::slice::from_ref(stronger), json!({"game": "whist", "seats": 4, "stake": 1}))
                .await;
        moderator
            .post(&format!("/v1/admin/rooms/{}/void", table.id), reason.clone())
            .await
            .refused(403, "outranked");
        partner.post(&stronger.admin_path("/links"), json!({})).await.refused(403, "not_your_player");
    }
    operator.put(&moderator.admin_path("/silence"), reason.clone()).await.is(204);
    moderator.delete(&moderator.admin_path("/silence")).await.refused(403, "outranked");

    let log = operator.items("/v1/admin/log").await;
    let actor = |player: &Player, name, role| json!({"id": player.id, "name": name, "role": role});
    assert_eq!(
        (&log[0]["actor"], &log[0]["outcome"]),
        (&actor(&moderator, "Mrs Norris", "moderator"), &json!("outranked"))
    );
    assert_eq!(
        (&log[1]["actor"], &log[1]["outcome"]),
        (&actor(&operator, "Sir Thomas", "operator"), &json!("done"))
    );
    assert_eq!(log.last().unwrap()["actor"], Value::Null);

    let (far, key) = (moderator.through(&cluster.gateway(1)), moderator.key("admin").await);
    // Another gateway may take five seconds to hear of a role, given or taken.
    let comes_to = async |status| {
        let look = async || (far.get("/v1/admin/reports").await.status == status).then_some(());
        eventually(&format!("the other gateway answers {status}"), look).await;
    };
    comes_to(200).await;
    operator.put(&moderator.admin_path("/role"), json!({"role": null})).await.is(204);
    moderator.get("/v1/admin/reports").await.refused(403, "admin_only");
    comes_to(403).await;
    operator.put(&moderator.admin_path("/role"), json!({"role": "operator"})).await.is(204);
    key.get("/v1/admin/me").await.refused(403, "admin_only");
}

#[tokio::test]
async fn a_link_works_once_and_only_while_its_maker_could_make_it_again() {
    let mut cluster = Cluster::open().await;
    let (operator, partner) =
        (cluster.staff("Sir Thomas", "operator").await, cluster.staff("Dr Grant", "partner").await);
    let (locked_out, user) = (cluster.member("Fanny").await, partner.users_player("Mary", "mary").await);
    let gateway = cluster.gateway(0);
    let follow = async |link: &Value| gateway.post("/v1/sessions/link", json!({"code": link["code"]})).await;
    let new_password = json!({"password": "the white attic"});

    let link = operator.post(&locked_out.admin_path("/links"), json!({"next": "/leaders"})).await.is(201);
    assert_eq!(link["url"], format!("{}/#/link/{}", gateway.url, link["code"].as_str().unwrap()));
    let followed = follow(&link).await.is(201);
    assert_eq!((&followed["next"], &followed["recovery"]), (&json!("#/leaders"), &json!(false)));
    Player::from_sign_in(&gateway, followed).put("/v1/me/password", new_password.clone()).await.is(422);
    follow(&link).await.refused(401, "wrong_code");

    let recovery =
        async || operator.post(&locked_out.admin_path("/links"), json!({"recovery": true})).await.is(201);
    let (link, spare) = (recovery().await, recovery().await);
    let recovered = Player::from_sign_in(&gateway, follow(&link).await.is(201));
    recovered.put("/v1/me/password", new_password).await.is(204);
    gateway.post("/v1/sessions", json!({"name": "Fanny", "password": "the white attic"})).await.is(201);
    follow(&spare).await.refused(401, "wrong_code");

    let elsewhere = json!({"next": "https://example.org/"});
    partner.post(&user.admin_path("/links"), elsewhere).await.refused(422, "invalid_member");
    let links = [
        recovery().await,
        partner.post(&user.admin_path("/links"), json!({})).await.is(201),
        cluster.operator().post(&user.admin_path("/links"), json!({})).await.is(201),
    ];
    cluster.operator().put(&operator.admin_path("/role"), json!({"role": "partner"})).await.is(204);
    cluster.operator().put(&partner.admin_path("/ban"), json!({"reason": "Debts"})).await.is(204);
    let process = cluster.process(Role::Gateway, 0);
    process.kill();
    process.environment.push(("MANSFIELD_ADMIN_TOKEN".into(), "another".repeat(5)));
    process.start();
    process.ready().await;
    for link in links {
        let code = json!({"code": link["code"]});
        gateway.insist("POST", "/v1/sessions/link", Some(&code)).await.refused(401, "wrong_code");
    }
}
