//! `/v1/records`.

use axum::{
    body::Body,
    response::{IntoResponse, Response},
};
use http::{HeaderMap, header};
use mansfield_api::rooms::{Record, RecordsQuery};

use crate::{error::Result, http::Query, identity::Caller, limits::Address, routes::app::App};

/// Get records in bulk
///
/// The records of finished public matches, one a line, the oldest first. The answer ends when it has caught up. If
/// the connection breaks, or to get what has finished since, ask again with `after`: none is missed or repeated.
#[utoipa::path(get, path = "/v1/records", tag = "Rooms", params(RecordsQuery),
    responses((status = 200, description = "Each line is a record. It is called plain text only if `Accept` asks for that",
        content((Record = "application/x-ndjson"), (String = "text/plain")))))]
pub async fn list_records(
    app: App,
    caller: Caller,
    address: Address,
    Query(query): Query<RecordsQuery>,
    headers: HeaderMap,
) -> Result<Response> {
    let lines = app.records.stream(caller, address, query).await?;
    // Not every generator of clients knows NDJSON.
    let is_plain =
        headers.get(header::ACCEPT).is_some_and(|accept| accept.as_bytes().starts_with(b"text/plain"));
    let media_type = if is_plain { "text/plain; charset=utf-8" } else { "application/x-ndjson" };
    // Otherwise nginx would read ahead of a slow client, on to its disk.
    Ok(([("content-type", media_type), ("x-accel-buffering", "no")], Body::from_stream(lines))
        .into_response())
}
