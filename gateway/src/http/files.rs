//! The browser's files, from inside the binary.

use std::{
    borrow::Cow,
    collections::HashMap,
    io::Read,
    path::Path,
    sync::{Arc, LazyLock, OnceLock},
};

use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use flate2::{Compression, read::GzEncoder};
use http::{HeaderMap, StatusCode, header};
use sha2::{Digest, Sha256};

const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; \
    form-action 'self'";
/// An SVG may style itself, and do nothing else.
const INERT_POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox";

#[derive(rust_embed::Embed)]
#[folder = "web/public"]
struct Embedded;

static EMBEDDED: LazyLock<HashMap<String, Arc<File>>> = LazyLock::new(|| {
    let file = |name: &str| Some(File::new(name, Bytes::from_owner(Embedded::get(name)?.data)));
    Embedded::iter().filter_map(|name| Some((name.to_string(), file(&name)?.into()))).collect()
});

pub struct File {
    media_type: String,
    tag: String,
    policy: String,
    may_be_framed: bool,
    contents: Bytes,
    /// Made once, since anyone may ask and the same threads carry moves. `None` when it saves nothing.
    gzipped: OnceLock<Option<Bytes>>,
}

impl File {
    /// From `folder` when there is one, and otherwise from the binary.
    pub async fn find(name: &str, folder: Option<&Path>) -> Option<Arc<Self>> {
        match folder {
            None => EMBEDDED.get(name).cloned(),
            Some(_) if name.split('/').any(|part| part.starts_with('.')) => None,
            Some(folder) => Some(Self::new(name, tokio::fs::read(folder.join(name)).await.ok()?).into()),
        }
    }

    pub fn new(name: &str, contents: impl Into<Bytes>) -> Self {
        let contents = contents.into();
        let guess = mime_guess::from_path(name).first_or_octet_stream();
        let charset = if guess.type_() == "text" { "; charset=utf-8" } else { "" };
        // Weak, because the compressed and plain forms share it.
        let tag = format!("W/\"{}\"", hex::encode(&Sha256::digest(&contents)[..12]));
        let (media_type, policy) = (format!("{guess}{charset}"), format!("{POLICY}; frame-ancestors 'none'"));
        Self { media_type, tag, policy, may_be_framed: false, contents, gzipped: OnceLock::new() }
    }

    /// For a picture or a font that is not ours.
    pub fn inert(self) -> Self {
        Self { policy: INERT_POLICY.to_owned(), ..self }
    }

    pub fn framed_by(self, sites: &[String]) -> Self {
        if sites.is_empty() {
            return self;
        }
        Self { policy: format!("{POLICY}; frame-ancestors {}", sites.join(" ")), may_be_framed: true, ..self }
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.contents)
    }

    pub fn answer(&self, request: &HeaderMap) -> Response {
        let headers = [
            (header::CONTENT_TYPE, self.media_type.as_str()),
            (header::ETAG, &self.tag),
            // Modules import each other by fixed names, so a browser must ask whether each has changed.
            (header::CACHE_CONTROL, "no-cache"),
            (header::VARY, "accept-encoding"),
            (header::CONTENT_SECURITY_POLICY, &self.policy),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "no-referrer"),
        ];
        let unframed = (!self.may_be_framed).then_some([(header::X_FRAME_OPTIONS, "DENY")]);
        let mentions = |name, word| {
            request.get(name).and_then(|it| it.to_str().ok()).is_some_and(|it| it.contains(word))
        };
        if mentions(header::IF_NONE_MATCH, self.tag.as_str()) {
            return (StatusCode::NOT_MODIFIED, headers, unframed, ()).into_response();
        }
        match mentions(header::ACCEPT_ENCODING, "gzip").then(|| self.gzipped.get_or_init(|| self.gzip())) {
            Some(Some(gzipped)) => {
                (headers, unframed, [(header::CONTENT_ENCODING, "gzip")], gzipped.clone()).into_response()
            }
            _ => (headers, unframed, self.contents.clone()).into_response(),
        }
    }

    fn gzip(&self) -> Option<Bytes> {
        let mut gzipped = Vec::new();
        GzEncoder::new(&self.contents[..], Compression::default()).read_to_end(&mut gzipped).ok()?;
        (gzipped.len() < self.contents.len()).then(|| gzipped.into())
    }
}

pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    // Writing to a string cannot fail.
    let _ = pulldown_cmark_escape::escape_html(&mut escaped, text);
    escaped
}
