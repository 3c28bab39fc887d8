//! Server-sent events, written a batch at a time.

use std::{convert::Infallible, io::Write, time::Duration};

use axum::{
    body::Body,
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use futures_util::{Stream, StreamExt};
use http::header;
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use crate::{identity::Caller, limits::StreamPermit};

/// Well inside the minute after which proxies close an idle connection.
const KEEP_ALIVE_INTERVAL: Duration = Duration::from_secs(15);
const KEEP_ALIVE: Bytes = Bytes::from_static(b":\n\n");

/// `json` has no line break in it, as compact JSON never does.
pub fn write(out: &mut Vec<u8>, id: Option<u32>, event: &str, json: &[u8]) {
    out.reserve(json.len() + 48);
    if let Some(id) = id {
        let _ = writeln!(out, "id: {id}");
    }
    for part in [b"event: ", event.as_bytes(), b"\ndata: ", json, b"\n\n"] {
        out.extend_from_slice(part);
    }
}

/// Sends `first` and then `rest`, until that ends, the credential is revoked or the gateway closes.
pub fn respond(
    caller: Caller,
    permit: StreamPermit,
    first: Vec<u8>,
    rest: impl Stream<Item = Vec<u8>> + Send + 'static,
) -> Response {
    let mut ticks = interval_at(Instant::now() + KEEP_ALIVE_INTERVAL, KEEP_ALIVE_INTERVAL);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let ended = caller.ended().cancelled_owned();
    // Something is sent at once, since some proxies hold a head back until its body begins.
    let mut first = Some(if first.is_empty() { KEEP_ALIVE } else { first.into() });
    let mut rest = Box::pin(rest);
    let chunks = futures_util::stream::poll_fn(move |context| {
        let _held = (&caller, &permit);
        match first.take() {
            Some(first) => Some(first).into(),
            None => match rest.poll_next_unpin(context) {
                std::task::Poll::Pending => ticks.poll_tick(context).map(|_| Some(KEEP_ALIVE)),
                ready => ready.map(|chunk| chunk.map(Bytes::from)),
            },
        }
    });
    let headers = [
        (header::CONTENT_TYPE, "text/event-stream"),
        (header::CACHE_CONTROL, "no-store, no-transform"),
        // Tells nginx not to buffer.
        (header::HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    let headers = headers.map(|(name, value)| (name, header::HeaderValue::from_static(value)));
    (headers, Body::from_stream(chunks.take_until(ended).map(Ok::<_, Infallible>))).into_response()
}
