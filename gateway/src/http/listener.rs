//! Connections: how many, how patient, and how they end.

use std::{
    future::{pending, poll_fn, ready},
    pin::{Pin, pin},
    sync::Arc,
    task::Poll,
    time::Duration,
};

use axum::{Router, response::Response};
use futures_util::{FutureExt, TryFutureExt, future::Either};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use parking_lot::Mutex;
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
    sync::Semaphore,
    time::{sleep, timeout},
};
use tokio_util::sync::CancellationToken;
use tower::Service;

use super::{address::Peer, relay};
use crate::app::App;

/// Also how long an idle connection is kept: longer than the minute that load balancers keep theirs.
const HEADER_TIMEOUT: Duration = Duration::from_secs(75);
/// Bounds a request's head, and what is queued for a slow reader. Buffers start smaller.
const LARGEST_BUFFER_BYTES: usize = 32 << 10;
/// Longer than a request waits for a room to be taken over.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(10);
/// Accepting fails when files run out, and would fail again at once.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

const FULL: &str = concat!(
    "HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/problem+json\r\n",
    "retry-after: 1\r\nconnection: close\r\n\r\n",
    r#"{"type":"/docs#error-overloaded","title":"Service Unavailable","status":503,"code":"overloaded","#,
    r#""detail":"This gateway has as many connections as it may. Connect again shortly.","retry_after":1}"#
);
const MOST_REFUSALS: usize = 256;

/// Serves until the gateway is closing, and then until the requests under way are answered.
pub async fn serve(app: &App, listener: TcpListener, router: Router) {
    let most = app.settings.most_connections;
    let (places, refusals) =
        (Arc::new(Semaphore::new(most as usize)), Arc::new(Semaphore::new(MOST_REFUSALS)));
    while let Some(accepted) = app.closing.run_until_cancelled(listener.accept()).await {
        let (socket, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "could not accept a connection");
                sleep(ACCEPT_PAUSE).await;
                continue;
            }
        };
        if let Ok(place) = places.clone().try_acquire_owned() {
            let (peer, router) = (Peer(peer.ip().to_canonical()), router.clone());
            let closing = app.closing.child_token();
            tokio::spawn(async move {
                converse(socket, peer, router, closing).await;
                drop(place);
            });
        } else if let Ok(place) = refusals.clone().try_acquire_owned() {
            tokio::spawn(async move {
                let _ = timeout(Duration::from_secs(1), turn_away(socket)).await;
                drop(place);
            });
        }
    }
    drop(listener);
    let _ = timeout(DRAIN_TIMEOUT, places.acquire_many(most)).await;
}

async fn converse(mut socket: TcpStream, peer: Peer, router: Router, closing: CancellationToken) {
    let _ = socket.set_nodelay(true);
    // Boxed, so that hyper's state is freed while a stream is relayed.
    while let Some((stream, has_more)) = Box::pin(answer(&mut socket, peer, &router, &closing)).await {
        if relay::relay(&mut socket, stream).await.is_none() || has_more || closing.is_cancelled() {
            break;
        }
    }
}

/// Answers requests until the connection ends, or until an answer is an event stream. That is given back
/// unsent, with whether a request was pipelined behind it, which only closing the connection can refuse.
async fn answer(
    socket: &mut TcpStream,
    peer: Peer,
    router: &Router,
    closing: &CancellationToken,
) -> Option<(Response, bool)> {
    let stream = &Mutex::new(None);
    let service = service_fn(move |mut request: http::Request<Incoming>| {
        request.extensions_mut().insert(peer);
        let may_relay = relay::may_answer(&request);
        router.clone().call(request).and_then(move |response| {
            match may_relay && relay::is_stream(&response) {
                true => {
                    *stream.lock() = Some(response);
                    Either::Left(pending())
                }
                false => Either::Right(ready(Ok(response))),
            }
        })
    });
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(LARGEST_BUFFER_BYTES)
        .serve_connection(TokioIo::new(socket), service);
    let mut closed = pin!(closing.cancelled().fuse());
    let stream = poll_fn(|context| {
        if closed.poll_unpin(context).is_ready() {
            Pin::new(&mut connection).graceful_shutdown();
        }
        match connection.poll_unpin(context) {
            Poll::Ready(_) => Poll::Ready(None),
            Poll::Pending => stream.lock().take().map_or(Poll::Pending, |stream| Poll::Ready(Some(stream))),
        }
    })
    .await?;
    Some((stream, !connection.into_parts().read_buf.is_empty()))
}

async fn turn_away(mut socket: TcpStream) -> std::io::Result<u64> {
    // A client takes an answer that comes before its request for a fault.
    socket.peek(&mut [0]).await?;
    socket.write_all(FULL.as_bytes()).await?;
    socket.shutdown().await?;
    // Closing with the request unread would reset the connection, and lose the answer.
    tokio::io::copy(&mut socket, &mut tokio::io::sink()).await
}
