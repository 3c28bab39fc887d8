//! Members of staff, and partners' players.

use serde_json::{Value, json};

use super::{Client, Cluster, Player};

impl Cluster {
    pub async fn staff(&self, name: &str, role: &str) -> Player {
        let member = self.member(name).await;
        self.operator().put(&member.admin_path("/role"), json!({"role": role})).await.is(204);
        member
    }
}

impl Client {
    /// One of this partner's players, signed in by a link.
    pub async fn users_player(&self, name: &str, external_id: &str) -> Player {
        let made =
            self.post("/v1/admin/players", json!({"name": name, "external_id": external_id})).await.is(201);
        let path = format!("/v1/admin/players/{}/links", made["id"].as_str().unwrap());
        let link = self.post(&path, json!({})).await.is(201);
        Player::from_sign_in(
            self,
            self.post("/v1/sessions/link", json!({"code": link["code"]})).await.is(201),
        )
    }

    /// The `items` of a page.
    pub async fn items(&self, path: &str) -> Vec<Value> {
        self.get(path).await.is(200)["items"].as_array().unwrap().clone()
    }
}

impl Player {
    pub fn admin_path(&self, rest: &str) -> String {
        format!("/v1/admin/players/{}{rest}", self.id)
    }

    pub async fn key(&self, scope: &str) -> Client {
        let key = self.post("/v1/me/keys", json!({"name": "key", "scopes": [scope]})).await.is(201);
        self.bearing(key["token"].as_str().unwrap())
    }
}
