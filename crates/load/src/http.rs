//! HTTP/1.1 with kept-alive connections, as lightly as hyper allows.

use std::cell::RefCell;

use anyhow::{Context, bail, ensure};
use bytes::{Bytes, BytesMut};
use http::{HeaderValue, Method, Request, Response, Uri, header};
use http_body_util::{BodyExt, Full};
use hyper::{body::Incoming, client::conn::http1};
use hyper_util::rt::TokioIo;
use tokio::{net::TcpStream, sync::Semaphore};

/// Requests under way at once, streams apart.
const MOST_REQUESTS: usize = 1024;

type Connection = http1::SendRequest<Full<Bytes>>;

pub struct Gateway {
    address: String,
    host: HeaderValue,
    resting: RefCell<Vec<Connection>>,
    requests: Semaphore,
}

/// One event stream, which has its connection to itself until it ends.
pub struct Events {
    connection: Connection,
    body: Incoming,
    unread: Bytes,
}

impl Gateway {
    pub fn new(url: &str) -> anyhow::Result<Self> {
        let uri: Option<Uri> = url.parse().ok().filter(|uri: &Uri| uri.scheme_str() == Some("http"));
        let authority =
            uri.as_ref().and_then(Uri::authority).context("--url must be of the form http://HOST:PORT")?;
        Ok(Self {
            address: format!("{}:{}", authority.host(), authority.port_u16().unwrap_or(80)),
            host: authority.as_str().parse()?,
            resting: RefCell::default(),
            requests: Semaphore::new(MOST_REQUESTS),
        })
    }

    pub async fn post(&self, path: &str, token: Option<&HeaderValue>, body: String) -> anyhow::Result<Bytes> {
        let _place = self.requests.acquire().await?;
        let (connection, response) = self.send(Method::POST, path, token, body).await?;
        let answer = response.into_body().collect().await?.to_bytes();
        self.resting.borrow_mut().push(connection);
        Ok(answer)
    }

    pub async fn follow(&self, path: &str, token: &HeaderValue) -> anyhow::Result<Events> {
        let (connection, response) = self.send(Method::GET, path, Some(token), String::new()).await?;
        Ok(Events { connection, body: response.into_body(), unread: Bytes::new() })
    }

    /// Reads a finished room's stream to its end, so that its connection can serve again.
    pub async fn finish(&self, events: Events) -> anyhow::Result<()> {
        events.body.collect().await?;
        self.resting.borrow_mut().push(events.connection);
        Ok(())
    }

    async fn send(
        &self,
        method: Method,
        path: &str,
        token: Option<&HeaderValue>,
        body: String,
    ) -> anyhow::Result<(Connection, Response<Incoming>)> {
        let mut request = Request::builder().method(method).uri(path).header(header::HOST, self.host.clone());
        if let Some(token) = token {
            request = request.header(header::AUTHORIZATION, token.clone());
        }
        if !body.is_empty() {
            request = request.header(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
        }
        let mut connection = self.connection().await?;
        let response = connection.send_request(request.body(body.into())?).await?;
        let status = response.status();
        if !status.is_success() {
            let problem: serde_json::Value =
                serde_json::from_slice(&response.collect().await?.to_bytes()).unwrap_or_default();
            let advice =
                if status == 429 { " Start the gateway with MANSFIELD_RATE_LIMITS=off." } else { "" };
            bail!("{status}: {}{advice}", problem["detail"].as_str().unwrap_or("no detail").escape_debug());
        }
        Ok((connection, response))
    }

    async fn connection(&self) -> anyhow::Result<Connection> {
        loop {
            let Some(mut rested) = self.resting.borrow_mut().pop() else { break };
            if rested.ready().await.is_ok() {
                return Ok(rested);
            }
        }
        let socket = TcpStream::connect(&self.address)
            .await
            .with_context(|| format!("could not connect to {}", self.address))?;
        socket.set_nodelay(true)?;
        let (connection, driver) = http1::handshake(TokioIo::new(socket)).await?;
        tokio::task::spawn_local(driver);
        Ok(connection)
    }
}

impl Events {
    /// The `data` of the next event that has an id: a snapshot or an update.
    pub async fn next(&mut self) -> anyhow::Result<Bytes> {
        let mut numbered = false;
        loop {
            let line = self.line().await?;
            if numbered && line.starts_with(b"data: ") {
                return Ok(line.slice("data: ".len()..));
            }
            numbered |= line.starts_with(b"id: ");
        }
    }

    async fn line(&mut self) -> anyhow::Result<Bytes> {
        loop {
            // The standard library's search for a byte is reached through `BufRead`.
            let length = std::io::BufRead::skip_until(&mut &self.unread[..], b'\n')?;
            if self.unread[..length].ends_with(b"\n") {
                return Ok(self.unread.split_to(length));
            }
            let chunk =
                self.body.frame().await.context("a stream ended early")??.into_data().unwrap_or_default();
            ensure!(self.unread.len() < 1 << 20, "a stream sent a line of over a megabyte");
            self.unread = match self.unread.is_empty() {
                true => chunk,
                false => BytesMut::from_iter([&self.unread[..], &chunk[..]].into_iter().flatten()).freeze(),
            };
        }
    }
}
