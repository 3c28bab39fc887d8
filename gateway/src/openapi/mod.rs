//! The OpenAPI document: what the handlers declare, and what is true of them all.

mod shapes;

use mansfield_api::{
    Code, Problem, game_components,
    socket::{SocketItem, SocketRequest},
    webhooks::{TournamentMessage, WebhookMessage},
};
use serde_json::{Value, json};
use utoipa::{
    ToSchema,
    openapi::{OpenApi, RefOr, Schema},
};

use crate::http::headers::takes_idempotency_key;

const TAGS: &[(&str, &str)] = &[
    ("Signing in", "Guests, accounts and partners' users."),
    ("Games", "The catalogue, and the rules."),
    ("Rooms", "Opening a table, sitting down, playing and watching."),
    ("Tickets", "Queueing for a table with strangers."),
    ("Tournaments", "Swiss, knock-out, round robin and the Whist drive."),
    ("Clubs", "Members, their tables and their standings."),
    ("The daily deal", "The same cards for everyone, each day."),
    ("Me", "The caller's fish and account."),
    ("API keys", "Tokens for programs. Only a session can manage them."),
    ("Mail and recovery", "An account's e-mail address, and the ways back in without its password."),
    ("Players", "Profiles, past matches and leaderboards."),
    ("House", "The platform's settings and health."),
    ("Admin", "For operators, and for the moderators or partners that a route names."),
];

pub fn document(mut declared: OpenApi) -> String {
    let mut schemas = game_components();
    add::<WebhookMessage>(&mut schemas);
    add::<TournamentMessage>(&mut schemas);
    add::<SocketRequest>(&mut schemas);
    add::<SocketItem>(&mut schemas);
    add::<Problem>(&mut schemas);
    declared.components.get_or_insert_default().schemas.extend(schemas);

    let mut document = json!(declared);
    document["info"] = json!({
        "title": "Mansfield",
        "version": env!("CARGO_PKG_VERSION"),
        "description": include_str!("introduction.md"),
        "license": {"name": "MIT", "identifier": "MIT"},
    });
    document["tags"] =
        TAGS.iter().map(|(name, description)| json!({"name": name, "description": description})).collect();
    document["security"] = json!([{"player": []}]);
    document["webhooks"] = json!({
        "room": webhook("receive_webhook", "A room has started, finished or been settled", "WebhookMessage"),
        "tournament": webhook("receive_tournament_webhook", "A tournament or a round has begun, or a tournament is over", "TournamentMessage"),
    });
    document["components"]["schemas"].as_object_mut().into_iter().for_each(shapes::simplify);
    add_shared_components(&mut document["components"]);
    for (path, item) in document["paths"].as_object_mut().into_iter().flatten() {
        for (method, operation) in item.as_object_mut().into_iter().flatten() {
            complete(path, method, operation);
        }
    }
    format!("{document:#}\n")
}

/// For a type that no handler names.
fn add<Type: ToSchema>(schemas: &mut Vec<(String, RefOr<Schema>)>) {
    Type::schemas(schemas);
    schemas.push((Type::name().into(), Type::schema()));
}

fn add_shared_components(components: &mut Value) {
    let entry =
        |code: Code| json!({"code": code.as_str(), "status": code.status(), "meaning": code.meaning()});
    let code = &mut components["schemas"]["Problem"]["properties"]["code"];
    code["examples"] = Code::all().into_iter().map(Code::as_str).collect();
    code["x-codes"] = Code::all().into_iter().map(entry).collect();
    components["securitySchemes"] = json!({
        "player": {"type": "http", "scheme": "bearer", "description": "A session's token, or an API key."},
        "admin": {"type": "http", "scheme": "bearer", "description": "MANSFIELD_ADMIN_TOKEN; or, of an account with a role, a session or a key with the `admin` scope."},
    });
    let problem = |description: &str| {
        json!({
            "description": description,
            "headers": {"Retry-After": {"description": "Seconds to wait, on a 429 or a 503.", "schema": {"type": "integer"}}},
            "content": {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}},
        })
    };
    components["responses"] = json!({
        "Refused": problem("Refused, and nothing has changed. `code` says why."),
        "Failed": problem("The request may or may not have been done. Send it again."),
    });
    components["parameters"] = json!({"IdempotencyKey": {
        "name": "Idempotency-Key",
        "in": "header",
        "description": "Any text of your own, such as a UUID. For 24 hours, the same request under the same key is done once.",
        "schema": {"type": "string", "minLength": 1, "maxLength": 255},
    }});
}

fn complete(path: &str, method: &str, operation: &mut Value) {
    operation["responses"]["4XX"] = json!({"$ref": "#/components/responses/Refused"});
    operation["responses"]["5XX"] = json!({"$ref": "#/components/responses/Failed"});
    if path.starts_with("/v1/admin/") {
        operation["security"] = json!([{"admin": []}]);
    }
    if takes_idempotency_key(&method.to_uppercase(), path) {
        let mut parameters = operation["parameters"].as_array().cloned().unwrap_or_default();
        parameters.push(json!({"$ref": "#/components/parameters/IdempotencyKey"}));
        operation["parameters"] = parameters.into();
    }
}

fn webhook(operation: &str, summary: &str, body: &str) -> Value {
    let header = |name: &str, description: &str| json!({"name": name, "in": "header", "required": true, "description": description, "schema": {"type": "string"}});
    json!({"post": {
        "operationId": operation,
        "summary": summary,
        "description": "Sent to each URL that the operator sets, and to the partner that opened a room, at least once and in no fixed order, and signed as Standard Webhooks has it.",
        "security": [],
        "parameters": [
            header("webhook-id", "The same on every attempt."),
            header("webhook-timestamp", "Of this attempt, in seconds since 1970."),
            header("webhook-signature", "`v1,` and an HMAC-SHA256 in base64, for each secret."),
        ],
        "requestBody": {"required": true, "content": {"application/json": {"schema": {"$ref": format!("#/components/schemas/{body}")}}}},
        "responses": {"2XX": {"description": "Received. After a 410 nothing more is sent; any other answer is tried again."}},
    }})
}
