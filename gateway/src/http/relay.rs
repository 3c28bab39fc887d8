//! Writes an event stream straight to its socket. hyper keeps 16 KiB of buffers for each connection, which
//! would be most of what an idle stream costs.

use std::{io::Write, time::Duration};

use axum::response::Response;
use http::{Method, Request, Version, header};
use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};
use time::{OffsetDateTime, format_description::well_known::Rfc2822};
use tokio::{io::AsyncWriteExt, net::TcpStream, time::timeout};

/// A reader that takes nothing for this long is cut off, and may resume.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);

/// Only the plainest request; hyper answers the rest.
pub fn may_answer(request: &Request<Incoming>) -> bool {
    request.method() == Method::GET
        && request.version() == Version::HTTP_11
        && request.body().is_end_stream()
        && request
            .headers()
            .get(header::CONNECTION)
            .is_none_or(|it| it.as_bytes().eq_ignore_ascii_case(b"keep-alive"))
}

pub fn is_stream(response: &Response) -> bool {
    let headers = response.headers();
    headers.get(header::CONTENT_TYPE).is_some_and(|it| it == "text/event-stream")
        && !headers.contains_key(header::CONNECTION)
}

/// `None` unless the stream came to its end, and the connection is fit for another request.
pub async fn relay(socket: &mut TcpStream, response: Response) -> Option<()> {
    let mut out = head(&response);
    let (mut body, mut unasked) = (response.into_body(), [0]);
    loop {
        let frame = tokio::select! {
            biased;
            frame = body.frame() => frame.transpose().ok()?,
            // A reader has nothing to say until the stream ends, so it has gone.
            _ = socket.peek(&mut unasked) => return None,
        };
        // An empty chunk is how a body ends.
        let chunk = match frame.map(|frame| frame.into_data().unwrap_or_default()) {
            Some(chunk) if chunk.is_empty() => continue,
            chunk => chunk.unwrap_or_default(),
        };
        out.reserve(chunk.len() + 16);
        write!(out, "{:x}\r\n", chunk.len()).ok()?;
        out.extend_from_slice(&chunk);
        out.extend_from_slice(b"\r\n");
        timeout(WRITE_TIMEOUT, socket.write_all(&std::mem::take(&mut out))).await.ok()?.ok()?;
        if chunk.is_empty() {
            return Some(());
        }
    }
}

fn head(response: &Response) -> Vec<u8> {
    let date = OffsetDateTime::now_utc().format(&Rfc2822).unwrap_or_default().replace("+0000", "GMT");
    let mut head =
        format!("HTTP/1.1 {}\r\ndate: {date}\r\ntransfer-encoding: chunked\r\n", response.status())
            .into_bytes();
    for (name, value) in response.headers() {
        for part in [name.as_str().as_bytes(), b": ", value.as_bytes(), b"\r\n"] {
            head.extend_from_slice(part);
        }
    }
    head.extend_from_slice(b"\r\n");
    head
}
