//! The browser's files, from inside the binary.

use std::{
    collections::HashMap,
    io::Read,
    sync::{LazyLock, OnceLock},
};

use axum::{
    extract::State,
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use flate2::{Compression, read::GzEncoder};
use http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use include_dir::{Dir, DirEntry, include_dir};
use sha2::{Digest, Sha256};

use crate::{
    app::App,
    problem::{Code, Problem},
};

static PUBLIC: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/public");
static EMBEDDED: LazyLock<HashMap<&str, Page>> = LazyLock::new(|| {
    let (mut pages, mut entries) = (HashMap::new(), Vec::from_iter(PUBLIC.entries()));
    while let Some(entry) = entries.pop() {
        match entry {
            DirEntry::Dir(folder) => entries.extend(folder.entries()),
            DirEntry::File(file) => {
                let name = file.path().to_str().unwrap_or_default();
                pages.insert(name, Page::new(name, Bytes::from_static(file.contents())));
            }
        }
    }
    pages
});

const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'";

pub struct Page {
    media_type: &'static str,
    tag: String,
    plain: Bytes,
    /// Made when first asked for; `None` when it saves nothing.
    compressed: OnceLock<Option<Bytes>>,
}

/// Answers whatever no route does.
pub async fn serve_file(
    State(app): State<App>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let name = match uri.path() {
        "/" => "index.html",
        "/admin" => "admin.html",
        "/docs" => "reference.html",
        path => path.trim_start_matches('/'),
    };
    let response = match &app.settings.web_folder {
        None => EMBEDDED.get(name).map(|page| page.answer(&headers)),
        Some(_) if name.split('/').any(|part| part.starts_with('.')) => None,
        Some(folder) => {
            let contents = tokio::fs::read(folder.join(name)).await.ok();
            contents.map(|contents| Page::new(name, contents.into()).answer(&headers))
        }
    };
    let response = response
        .ok_or_else(|| Code::NotFound.because("There is nothing at this path. /docs lists the routes."))?;
    Ok(match method {
        Method::GET | Method::HEAD => response,
        _ => ([(header::ALLOW, "GET,HEAD")], Problem::from(Code::MethodNotAllowed)).into_response(),
    })
}

impl Page {
    pub fn new(name: &str, plain: Bytes) -> Self {
        // Weak, because the compressed and plain forms share it.
        let tag = format!("W/\"{}\"", hex::encode(&Sha256::digest(&plain)[..12]));
        Self { media_type: media_type(name), tag, plain, compressed: OnceLock::new() }
    }

    pub fn answer(&self, request: &HeaderMap) -> Response {
        let mentions = |name, word: &str| {
            request.get(name).and_then(|value| value.to_str().ok()).is_some_and(|value| value.contains(word))
        };
        let headers = [
            (header::CONTENT_TYPE, self.media_type),
            (header::ETAG, &self.tag),
            // Modules import each other by fixed names, so a browser must ask whether each has changed.
            (header::CACHE_CONTROL, "no-cache"),
            (header::VARY, "accept-encoding"),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::X_FRAME_OPTIONS, "DENY"),
            (header::REFERRER_POLICY, "no-referrer"),
        ];
        if mentions(header::IF_NONE_MATCH, &self.tag) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        let compressed = mentions(header::ACCEPT_ENCODING, "gzip").then(|| self.compressed()).flatten();
        let mut response = (headers, compressed.unwrap_or(&self.plain).clone()).into_response();
        if compressed.is_some() {
            response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        response
    }

    fn compressed(&self) -> Option<&Bytes> {
        let compress = || {
            let mut compressed = Vec::new();
            GzEncoder::new(&self.plain[..], Compression::default()).read_to_end(&mut compressed).ok()?;
            (compressed.len() < self.plain.len()).then(|| compressed.into())
        };
        self.compressed.get_or_init(compress).as_ref()
    }
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "md" => "text/markdown; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "ico" => "image/x-icon",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}
