//! One attempt at one webhook, signed as Standard Webhooks has it.

use std::{net::IpAddr, time::Duration};

use anyhow::{Context as _, anyhow, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use mansfield_runtime::clock;
use reqwest::{Client, redirect};
use sha2::Sha256;
use tokio::{net::lookup_host, sync::OnceCell, time::timeout};
use url::Url;

use super::{
    failure::Failure,
    public::{ADVICE, PublicOnly, is_public},
};
use crate::{
    error::{Code, Error, Result},
    settings::{Settings, entries},
};

/// The least that the standard recommends.
const TIMEOUT: Duration = Duration::from_secs(15);
const LONGEST_URL_BYTES: usize = 2000;
const LOOKUP_PATIENCE: Duration = Duration::from_secs(2);

pub struct Sender {
    /// The operator's.
    pub urls: Vec<String>,
    signers: Vec<Hmac<Sha256>>,
    allow_private: bool,
    /// Loading the system's certificates is slow, so there is none until there is something to send.
    client: OnceCell<Client>,
}

impl Sender {
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        let allow_private = settings.webhook_private_addresses.is_on();
        let check =
            |url| check_url(url, allow_private).map_err(|cause| anyhow!("in MANSFIELD_WEBHOOK_URL, {cause}"));
        let urls = entries(&settings.webhook_url).map(|url| check(url).map(String::from));
        let urls = urls.collect::<anyhow::Result<Vec<_>>>()?;
        let signers = entries(&settings.webhook_secret).map(signer).collect::<anyhow::Result<Vec<_>>>()?;
        ensure!(urls.is_empty() || !signers.is_empty(), "webhooks are signed: set MANSFIELD_WEBHOOK_SECRET");
        Ok(Self { urls, signers, allow_private, client: OnceCell::new() })
    }

    /// A name is looked up only to refuse it early. The guard is the lookup that each attempt makes.
    pub async fn check_partners_url(&self, text: &str) -> Result<String> {
        let refuse = |cause| Error::new(Code::InvalidMember, format!("In `url`, {cause}."));
        let url = check_url(text.trim(), self.allow_private).map_err(refuse)?;
        if let Some(name) = url.domain().filter(|_| !self.allow_private)
            && let Ok(Ok(mut found)) = timeout(LOOKUP_PATIENCE, lookup_host((name, 0))).await
            && found.any(|address| !is_public(address.ip()))
        {
            return Err(refuse(format!("{name} {ADVICE}")));
        }
        Ok(url.into())
    }

    /// With no `secret`, it is signed with the operator's.
    pub async fn send(&self, url: &str, secret: Option<&str>, id: &str, body: String) -> Result<(), Failure> {
        // A partner's was checked when it was given, but the operator may have put the guard up since.
        let url = check_url(url, self.allow_private).map_err(Failure::unanswered)?;
        let client = self.client.get_or_try_init(|| async { client(self.allow_private) }).await;
        let client = client.map_err(|error| Failure::unanswered(root_cause(&error)))?;
        let own = secret.map(signer).transpose().map_err(|error| Failure::unanswered(error.to_string()))?;
        let signers = if own.is_some() { own.as_slice() } else { &self.signers };
        let timestamp = clock::now_ms() / 1000;
        let signed = format!("{id}.{timestamp}.{body}");
        let signatures = signers.iter().map(|signer| {
            format!(
                "v1,{}",
                BASE64_STANDARD.encode(signer.clone().chain_update(&signed).finalize().into_bytes())
            )
        });
        let request = client
            .post(url)
            .header("content-type", "application/json")
            .header("webhook-id", id)
            .header("webhook-timestamp", timestamp)
            .header("webhook-signature", signatures.collect::<Vec<_>>().join(" "))
            .body(body);
        let response =
            request.send().await.map_err(|error| Failure::unanswered(root_cause(&error.without_url())))?;
        if response.status().is_success() { Ok(()) } else { Err(Failure::answered(&response)) }
    }
}

fn client(allow_private: bool) -> reqwest::Result<Client> {
    let client = Client::builder()
        .timeout(TIMEOUT)
        .redirect(redirect::Policy::none())
        .user_agent(concat!("mansfield/", env!("CARGO_PKG_VERSION")));
    // A proxy would resolve the name itself, unchecked.
    if allow_private { client } else { client.no_proxy().dns_resolver(PublicOnly) }.build()
}

fn check_url(text: &str, allow_private: bool) -> Result<Url, String> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.filter(|url| url.as_str().len() <= LONGEST_URL_BYTES);
    let url =
        url.ok_or_else(|| format!("write an http:// or https:// URL of at most {LONGEST_URL_BYTES} bytes"))?;
    // An address needs no resolving, so the resolver would never see it.
    match url.host_str().unwrap_or_default().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) if !allow_private && !is_public(address) => Err(format!("{address} {ADVICE}")),
        _ => Ok(url),
    }
}

fn signer(secret: &str) -> anyhow::Result<Hmac<Sha256>> {
    let key = BASE64_STANDARD.decode(secret.trim_start_matches("whsec_")).ok();
    let key = key.filter(|key| (24..=64).contains(&key.len())).context(
        "MANSFIELD_WEBHOOK_SECRET must be whsec_ and 24 to 64 bytes in base64, as from `openssl rand -base64 32`",
    )?;
    Ok(Hmac::new_from_slice(&key)?)
}

fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
