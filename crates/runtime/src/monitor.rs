//! The operator's port: liveness, readiness and metrics in plain HTTP, whatever the role.

use std::sync::Arc;

use axum::{Router, http::StatusCode, routing::get};
use prometheus::{Registry, TextEncoder};
use tokio::net::TcpListener;

use crate::Readiness;

/// Serves until it is dropped. Liveness shows only that the process still runs its tasks:
/// restarting it would not mend a database.
pub async fn serve(listener: TcpListener, roles: Vec<Readiness>, registry: Registry) -> std::io::Result<()> {
    let roles = Arc::new(roles);
    let ready = move || async move {
        match roles.iter().all(Readiness::is_ready) {
            true => (StatusCode::OK, "ready\n"),
            false => (StatusCode::SERVICE_UNAVAILABLE, "not ready\n"),
        }
    };
    let metrics = move || async move {
        let text = TextEncoder::new().encode_to_string(&registry.gather());
        text.map(|text| ([("content-type", prometheus::TEXT_FORMAT)], text))
            .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
    };
    let routes = Router::new()
        .route("/healthz", get(|| async { "alive\n" }))
        .route("/readyz", get(ready))
        .route("/metrics", get(metrics));
    axum::serve(listener, routes).await
}
