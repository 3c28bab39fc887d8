//! HTTP/1.1 on kept-alive sockets. The generator shares the cores that it measures, so it does without
//! the task and channels that a full client keeps for each connection.

use std::{cell::RefCell, fmt::Write, io::BufRead};

use anyhow::{Context, bail, ensure};
use bytes::{Buf, Bytes, BytesMut};
use http::Uri;
use httparse::Status;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    sync::Semaphore,
};

/// Requests under way at once, streams apart.
const MOST_REQUESTS: usize = 1024;
const LARGEST_ANSWER_BYTES: usize = 1 << 20;
const READ_BYTES: usize = 2048;

pub struct Gateway {
    address: String,
    host: String,
    resting: RefCell<Vec<Connection>>,
    requests: Semaphore,
}

/// One event stream, which has its connection to itself until it ends.
pub struct Events {
    connection: Connection,
    unread: BytesMut,
}

struct Connection {
    socket: TcpStream,
    unread: BytesMut,
    /// What is left of the answer's body.
    body: Body,
    closes: bool,
}

#[derive(Clone, Copy)]
enum Body {
    Done,
    Bytes(usize),
    Chunks,
}

/// Text from the gateway that is to go into a request's head.
pub fn one_word(text: &str) -> anyhow::Result<&str> {
    ensure!(text.bytes().all(|byte| byte.is_ascii_graphic()), "the gateway sent a malformed id or token");
    Ok(text)
}

impl Gateway {
    pub fn new(url: &str) -> anyhow::Result<Self> {
        let uri: Option<Uri> = url.parse().ok().filter(|uri: &Uri| uri.scheme_str() == Some("http"));
        let authority =
            uri.as_ref().and_then(Uri::authority).context("--url must be of the form http://HOST:PORT")?;
        let address = format!("{}:{}", authority.host(), authority.port_u16().unwrap_or(80));
        let (host, requests) = (authority.to_string(), Semaphore::new(MOST_REQUESTS));
        Ok(Self { address, host, resting: RefCell::default(), requests })
    }

    pub async fn post(&self, path: &str, token: Option<&str>, body: &str) -> anyhow::Result<Bytes> {
        let _place = self.requests.acquire().await?;
        let mut connection = self.send("POST", path, token, body).await?;
        let answer = connection.whole_body().await?;
        self.rest(connection);
        Ok(answer)
    }

    pub async fn follow(&self, path: &str, token: &str) -> anyhow::Result<Events> {
        Ok(Events { connection: self.send("GET", path, Some(token), "").await?, unread: BytesMut::new() })
    }

    /// Reads a finished room's stream to its end, so that its connection can serve again.
    pub async fn finish(&self, mut events: Events) -> anyhow::Result<()> {
        events.connection.whole_body().await?;
        self.rest(events.connection);
        Ok(())
    }

    async fn send(
        &self,
        method: &str,
        path: &str,
        token: Option<&str>,
        body: &str,
    ) -> anyhow::Result<Connection> {
        let mut request = String::with_capacity(512);
        write!(request, "{method} {path} HTTP/1.1\r\nhost: {}\r\n", self.host)?;
        if let Some(token) = token {
            write!(request, "authorization: Bearer {token}\r\n")?;
        }
        if !body.is_empty() {
            request += "prefer: return=minimal\r\ncontent-type: application/json\r\n";
            write!(request, "content-length: {}\r\n", body.len())?;
        }
        write!(request, "\r\n{body}")?;
        let mut connection = self.connection().await?;
        connection.socket.write_all(request.as_bytes()).await?;
        let status = connection.head().await?;
        if !(200..300).contains(&status) {
            let problem: serde_json::Value =
                serde_json::from_slice(&connection.whole_body().await?).unwrap_or_default();
            let advice =
                if status == 429 { " Start the gateway with MANSFIELD_RATE_LIMITS=off." } else { "" };
            bail!("{status}: {}{advice}", problem["detail"].as_str().unwrap_or("no detail").escape_debug());
        }
        Ok(connection)
    }

    async fn connection(&self) -> anyhow::Result<Connection> {
        while let Some(rested) = self.resting.borrow_mut().pop() {
            // One that has anything to read was closed while it rested.
            if rested.socket.try_read(&mut [0]).is_err_and(|it| it.kind() == std::io::ErrorKind::WouldBlock) {
                return Ok(rested);
            }
        }
        let socket = TcpStream::connect(&self.address)
            .await
            .with_context(|| format!("could not connect to {}", self.address))?;
        socket.set_nodelay(true)?;
        Ok(Connection { socket, unread: BytesMut::new(), body: Body::Done, closes: false })
    }

    fn rest(&self, connection: Connection) {
        if !connection.closes {
            self.resting.borrow_mut().push(connection);
        }
    }
}

impl Connection {
    async fn read_more(&mut self) -> anyhow::Result<()> {
        ensure!(self.unread.len() < LARGEST_ANSWER_BYTES, "an answer was over a megabyte");
        self.unread.reserve(READ_BYTES);
        ensure!(self.socket.read_buf(&mut self.unread).await? > 0, "the gateway closed a connection early");
        Ok(())
    }

    /// Reads an answer's head, and gives its status.
    async fn head(&mut self) -> anyhow::Result<u16> {
        loop {
            self.read_more().await?;
            if let Some(status) = self.take_head().context("the answer is not HTTP")? {
                return Ok(status);
            }
        }
    }

    fn take_head(&mut self) -> anyhow::Result<Option<u16>> {
        let mut headers = [httparse::EMPTY_HEADER; 32];
        let mut answer = httparse::Response::new(&mut headers);
        let Status::Complete(length) = answer.parse(&self.unread)? else { return Ok(None) };
        for httparse::Header { name, value } in answer.headers.iter() {
            if name.eq_ignore_ascii_case("content-length") {
                self.body = Body::Bytes(std::str::from_utf8(value)?.parse()?);
            } else if name.eq_ignore_ascii_case("transfer-encoding") {
                self.body = Body::Chunks;
            } else if name.eq_ignore_ascii_case("connection") {
                self.closes = value.eq_ignore_ascii_case(b"close");
            }
        }
        let status = answer.code;
        self.unread.advance(length);
        Ok(status)
    }

    /// The next piece of the body, or None at its end.
    async fn piece(&mut self) -> anyhow::Result<Option<BytesMut>> {
        let (length, line_end) = match self.body {
            Body::Done => return Ok(None),
            Body::Bytes(length) => (length, 0),
            Body::Chunks => (self.chunk_length().await?, "\r\n".len()),
        };
        while self.unread.len() < length.saturating_add(line_end) {
            self.read_more().await?;
        }
        if length == 0 || line_end == 0 {
            self.body = Body::Done;
        }
        let piece = self.unread.split_to(length);
        self.unread.advance(line_end);
        Ok(Some(piece))
    }

    async fn chunk_length(&mut self) -> anyhow::Result<usize> {
        loop {
            let parsed = httparse::parse_chunk_size(&self.unread).ok().context("a chunk is malformed")?;
            if let Status::Complete((used, length)) = parsed {
                self.unread.advance(used);
                return Ok(length.try_into()?);
            }
            self.read_more().await?;
        }
    }

    async fn whole_body(&mut self) -> anyhow::Result<Bytes> {
        let mut whole = BytesMut::new();
        while let Some(piece) = self.piece().await? {
            whole.unsplit(piece);
            ensure!(whole.len() < LARGEST_ANSWER_BYTES, "an answer was over a megabyte");
        }
        Ok(whole.freeze())
    }
}

impl Events {
    /// The `data` of the next event that has an id: a snapshot or an update.
    pub async fn next(&mut self) -> anyhow::Result<BytesMut> {
        let mut numbered = false;
        loop {
            let mut line = self.line().await?;
            if numbered && line.starts_with(b"data: ") {
                line.advance("data: ".len());
                return Ok(line);
            }
            numbered |= line.starts_with(b"id: ");
        }
    }

    async fn line(&mut self) -> anyhow::Result<BytesMut> {
        loop {
            // The standard library's search for a byte is reached through `BufRead`.
            let length = (&self.unread[..]).skip_until(b'\n')?;
            if self.unread[..length].ends_with(b"\n") {
                return Ok(self.unread.split_to(length));
            }
            ensure!(self.unread.len() < LARGEST_ANSWER_BYTES, "a stream sent a line of over a megabyte");
            self.unread.unsplit(self.connection.piece().await?.context("a stream ended early")?);
        }
    }
}
