//! The one layer around every route: its span, its metric, its Idempotency-Key and a net for panics.

use std::{panic::AssertUnwindSafe, sync::LazyLock, time::Instant};

use axum::{
    extract::{MatchedPath, Request, State},
    middleware::Next,
    response::{IntoResponse, Response},
};
use futures_util::FutureExt;
use http::{HeaderValue, Method, header};
use mansfield_runtime::telemetry;
use opentelemetry::{KeyValue, metrics::Histogram};
use tracing::Instrument;

use super::idempotency;
use crate::{app::App, problem::Problem};

static DURATION: LazyLock<Histogram<f64>> = LazyLock::new(|| {
    telemetry::seconds_histogram(
        "mansfield.gateway.request.duration",
        "From a request's head to its answer's",
    )
});

pub async fn observe(State(app): State<App>, request: Request, next: Next) -> Response {
    let started = Instant::now();
    // A route's pattern holds no id and no invite, and there are few of them.
    let route = request.extensions().get().map_or("/*", MatchedPath::as_str);
    let name = [method_name(request.method()), " ", route].concat();
    let parent = request.headers().get("traceparent").and_then(|value| value.to_str().ok());
    let span = match route {
        "/healthz" | "/readyz" | "/*" => telemetry::child_span(&name, parent.unwrap_or_default()),
        _ => telemetry::span(&name, parent.unwrap_or_default()),
    };
    let has_key = idempotency::applies(&request, route);
    let answering = async {
        match has_key {
            true => Box::pin(idempotency::once(app.clone(), request, next)).await.into_response(),
            false => next.run(request).await,
        }
    };
    let mut response = match AssertUnwindSafe(answering).catch_unwind().instrument(span).await {
        Ok(response) => response,
        Err(_) => Problem::internal("a handler panicked").into_response(),
    };
    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    if app.context.shutdown.is_cancelled() {
        // The client then takes its next request elsewhere, and never meets a connection as it closes.
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    let status = i64::from(response.status().as_u16());
    let labels = [KeyValue::new("route", name), KeyValue::new("status", status)];
    DURATION.record(started.elapsed().as_secs_f64(), &labels);
    response
}

/// A client may invent methods, but not labels.
fn method_name(method: &Method) -> &str {
    match *method {
        Method::GET | Method::POST | Method::PUT | Method::PATCH | Method::DELETE | Method::HEAD => {
            method.as_str()
        }
        _ => "OTHER",
    }
}
