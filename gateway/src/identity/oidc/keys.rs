//! One issuer's signing keys and endpoints, found by discovery and followed as they rotate.

use std::time::Duration;

use anyhow::{Context as _, ensure};
use jsonwebtoken::{
    DecodingKey,
    jwk::{Jwk, PublicKeyUse},
};
use parking_lot::RwLock;
use reqwest::{Client, Response, redirect};
use serde_json::Value;
use tokio::{sync::Mutex, time::Instant};
use url::{Host, Url};

use super::spelling::{ANY_TENANT, may_name};
use crate::error::{Code, Error, Result};

/// A key that the issuer has withdrawn works for this long at most, if the issuer answers.
const FRESH_FOR: Duration = Duration::from_secs(600);
/// While the issuer is away, its last keys serve for this long.
const USABLE_FOR: Duration = Duration::from_secs(24 * 3600);
/// Tokens with made-up key ids cannot have the issuer asked more often than this.
const LEAST_INTERVAL: Duration = Duration::from_secs(2);
const FETCH_TIMEOUT: Duration = Duration::from_secs(3);
const LARGEST_DOCUMENT_BYTES: usize = 1 << 20;

pub struct Keys {
    issuer: String,
    pub client: Client,
    known: RwLock<Known>,
    /// Locked by whoever is asking.
    asked_at: Mutex<Option<Instant>>,
}

#[derive(Clone)]
pub struct Key {
    id: Option<String>,
    /// Whose tokens it may sign.
    pub issuer: String,
    pub decoding: DecodingKey,
}

#[derive(Default)]
struct Known {
    keys: Vec<Key>,
    discovery: Value,
    fetched_at: Option<Instant>,
}

impl Keys {
    pub fn new(issuer: &str) -> anyhow::Result<Self> {
        let client = Client::builder().timeout(FETCH_TIMEOUT).redirect(redirect::Policy::none()).build()?;
        Ok(Self { issuer: issuer.to_owned(), client, known: RwLock::default(), asked_at: Mutex::default() })
    }

    /// The keys with that id, or all of them when a token names none. A fresh key waits for nobody's fetch.
    pub async fn named(&self, id: Option<&str>) -> Result<Vec<Key>> {
        if self.known(id, FRESH_FOR).is_none_or(|keys| keys.is_empty()) {
            self.refresh().await;
        }
        self.known(id, USABLE_FOR).ok_or_else(away)
    }

    pub async fn discovery(&self) -> Result<Value> {
        self.named(None).await.map(|_| self.known.read().discovery.clone())
    }

    fn known(&self, id: Option<&str>, oldest: Duration) -> Option<Vec<Key>> {
        let known = self.known.read();
        let named = known.keys.iter().filter(|key| id.is_none() || key.id.as_deref() == id);
        (known.fetched_at?.elapsed() < oldest).then(|| named.cloned().collect())
    }

    async fn refresh(&self) {
        let mut asked_at = self.asked_at.lock().await;
        if asked_at.is_some_and(|at| at.elapsed() < LEAST_INTERVAL) {
            return;
        }
        match self.fetch().await {
            Ok(known) => *self.known.write() = known,
            Err(error) => tracing::warn!(issuer = self.issuer, "could not fetch an issuer's keys: {error:#}"),
        }
        *asked_at = Some(Instant::now());
    }

    async fn fetch(&self) -> anyhow::Result<Known> {
        let base = self.issuer.trim_end_matches('/');
        let discovery = self.get(&format!("{base}/.well-known/openid-configuration")).await?;
        let named = discovery["issuer"].as_str().unwrap_or_default();
        ensure!(may_name(&self.issuer, named), "its discovery document names another issuer, {named:?}");
        let url =
            discovery["jwks_uri"].as_str().filter(|url| is_safe(url)).context("it has no https jwks_uri")?;
        let set = self.get(url).await?;
        // One key of an unknown kind must not spoil the rest.
        let keys = set["keys"].as_array().context("its key set has no keys")?.iter().filter_map(|key| {
            // Among the keys for every tenant, Entra marks some as one tenant's.
            let issuer =
                key["issuer"].as_str().filter(|_| named.contains(ANY_TENANT)).unwrap_or(named).to_owned();
            let key: Jwk = serde_json::from_value(key.clone()).ok()?;
            let decoding = DecodingKey::from_jwk(&key).ok()?;
            (key.common.public_key_use != Some(PublicKeyUse::Encryption)).then_some(Key {
                id: key.common.key_id,
                issuer,
                decoding,
            })
        });
        Ok(Known { keys: keys.collect(), discovery, fetched_at: Some(Instant::now()) })
    }

    async fn get(&self, url: &str) -> anyhow::Result<Value> {
        let body = body_of(self.client.get(url).send().await?.error_for_status()?).await?;
        serde_json::from_slice(&body).with_context(|| format!("{url} is not JSON"))
    }
}

pub async fn body_of(mut response: Response) -> anyhow::Result<Vec<u8>> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        body.extend(chunk);
        ensure!(body.len() <= LARGEST_DOCUMENT_BYTES, "{} is too large", response.url());
    }
    Ok(body)
}

fn away() -> Error {
    Error::new(Code::Unavailable, "The issuer's keys could not be fetched. Try again shortly.")
}

/// Keys must come over TLS, or from this machine.
pub fn is_safe(url: &str) -> bool {
    Url::parse(url).is_ok_and(|url| match (url.scheme(), url.host()) {
        ("https", Some(_)) | ("http", Some(Host::Domain("localhost"))) => true,
        ("http", Some(Host::Ipv4(address))) => address.is_loopback(),
        ("http", Some(Host::Ipv6(address))) => address.is_loopback(),
        _ => false,
    })
}
