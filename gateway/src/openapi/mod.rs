//! The OpenAPI document: what the handlers declare, and what is true of them all.

use std::sync::LazyLock;

use serde_json::{Value, json};
use utoipa::{PartialSchema, openapi::OpenApi};

use crate::{
    games,
    http::{idempotency, pages::Page},
    problem::ProblemBody,
    routes,
};

pub static PAGE: LazyLock<Page> =
    LazyLock::new(|| Page::new("openapi.json", format!("{:#}\n", document()).into()));

fn document() -> Value {
    let mut declared: OpenApi = routes::api().into_openapi();
    let schemas = &mut declared.components.get_or_insert_default().schemas;
    schemas.extend(games::components());
    schemas.insert("Problem".into(), ProblemBody::schema());
    let mut document = json!(declared);
    document["info"] = json!({"title": "Mansfield", "version": env!("CARGO_PKG_VERSION")});
    let _ = idempotency::covers;
    document
}
