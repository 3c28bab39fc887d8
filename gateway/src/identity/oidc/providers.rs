//! The authorization-code flow, with PKCE.
//!
//! Nothing is stored between its two halves. The browser keeps the verifier, and `state` and the nonce are hashes of
//! that, so neither passes in any other browser. Each provider has its own redirect URI, so one cannot pass for another.

use std::{io, sync::Arc, time::Duration};

use anyhow::{Context as _, bail, ensure};
use mansfield_api::{
    platform,
    sessions::{ProviderAuthorization, ProviderSignIn},
};
use oauth2::{
    AuthType, AuthUrl, AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointNotSet, EndpointSet,
    ExtraTokenFields, HttpRequest, HttpResponse, PkceCodeChallenge, PkceCodeVerifier, RedirectUrl,
    RequestTokenError, Scope, StandardRevocableToken, StandardTokenResponse, TokenUrl, basic,
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use url::Url;

use super::{
    id_token::{Claims, IdToken, refuse},
    issuers::{Issuer, Issuers},
    keys::{body_of, is_safe},
};
use crate::{
    error::{Code, Error, Result},
    settings::{Settings, entries},
};

const EXCHANGE_TIMEOUT: Duration = Duration::from_secs(10);

type Client<HasEndpoints> = oauth2::Client<
    basic::BasicErrorResponse,
    StandardTokenResponse<WithIdToken, basic::BasicTokenType>,
    basic::BasicTokenIntrospectionResponse,
    StandardRevocableToken,
    basic::BasicRevocationErrorResponse,
    HasEndpoints,
    EndpointNotSet,
    EndpointNotSet,
    EndpointNotSet,
    HasEndpoints,
>;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct WithIdToken {
    id_token: String,
}

impl ExtraTokenFields for WithIdToken {}

pub struct Providers(Vec<Provider>);

pub struct Provider {
    id: String,
    name: String,
    issuer: Arc<Issuer>,
    client: Client<EndpointNotSet>,
}

impl Providers {
    pub fn new(settings: &Settings, issuers: &Issuers) -> anyhow::Result<Self> {
        let mut providers = Vec::<Provider>::new();
        for entry in entries(&settings.oidc_providers) {
            let provider = Provider::new(entry, settings.public_url.as_deref(), issuers);
            let provider = provider.with_context(|| format!("in MANSFIELD_OIDC_PROVIDERS, {entry:?}"))?;
            let is_new = providers.iter().all(|other| other.id != provider.id);
            ensure!(is_new, "in MANSFIELD_OIDC_PROVIDERS, two are named {:?}", provider.name);
            providers.push(provider);
        }
        for (place, entry) in entries(&settings.oidc_client_secrets).enumerate() {
            let (name, secret) = entry.split_once('=').unwrap_or_default();
            let Some(provider) = providers.iter_mut().find(|provider| provider.id == id_of(name)) else {
                // Any part of it may be the secret.
                bail!(
                    "in MANSFIELD_OIDC_CLIENT_SECRETS, entry {} is not NAME=SECRET with a name from MANSFIELD_OIDC_PROVIDERS",
                    place + 1
                );
            };
            provider.client =
                provider.client.clone().set_client_secret(ClientSecret::new(secret.trim().into()));
        }
        Ok(Self(providers))
    }

    pub fn listed(&self) -> Vec<platform::Provider> {
        self.0.iter().map(|it| platform::Provider { id: it.id.clone(), name: it.name.clone() }).collect()
    }

    pub fn find(&self, id: &str) -> Result<&Provider> {
        Ok(self.0.iter().find(|provider| provider.id == id).ok_or(Code::ProviderNotFound)?)
    }
}

impl Provider {
    fn new(entry: &str, public_url: Option<&str>, issuers: &Issuers) -> anyhow::Result<Self> {
        let (name, url) = entry.split_once('=').unwrap_or_default();
        let id = id_of(name);
        ensure!(!id.is_empty() && !name.contains("://"), "it is not of the form NAME=https://ISSUER");
        let issuer = issuers.listed(url.trim()).context("list its issuer in MANSFIELD_OIDC_ISSUERS too")?;
        let site = public_url.filter(|url| !url.is_empty());
        let site = site.context("it must send players back here: set MANSFIELD_PUBLIC_URL")?;
        let way_back = Url::parse(&format!("{}/sign-in/{id}", site.trim_end_matches('/')))?;
        let client = Client::new(ClientId::new(issuer.audiences.first().cloned().unwrap_or_default()));
        let client = client.set_redirect_uri(RedirectUrl::from_url(way_back));
        Ok(Self { id, name: name.trim().to_owned(), issuer, client })
    }

    pub async fn begin(&self) -> Result<ProviderAuthorization> {
        let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
        let (client, verifier) = (self.discovered().await?, verifier.into_secret());
        let (url, _) = client
            .authorize_url(|| CsrfToken::new(self.bound("state", &verifier)))
            .add_scopes(["openid", "profile"].map(|scope| Scope::new(scope.into())))
            .add_extra_param("nonce", self.bound("nonce", &verifier))
            .set_pkce_challenge(challenge)
            .url();
        Ok(ProviderAuthorization { url: url.into(), verifier })
    }

    pub async fn finish(&self, given: ProviderSignIn) -> Result<Claims> {
        if given.state != self.bound("state", &given.verifier) {
            return Err(Code::WrongState.into());
        }
        let (client, nonce) = (self.discovered().await?, self.bound("nonce", &given.verifier));
        let send = |request| send(self.issuer.keys.client.clone(), request);
        let exchange = client.exchange_code(AuthorizationCode::new(given.code));
        let exchange = exchange.set_pkce_verifier(PkceCodeVerifier::new(given.verifier));
        let answer = exchange.request_async(&send).await.map_err(|error| match error {
            RequestTokenError::ServerResponse(refusal) => {
                // Its description may quote the code.
                tracing::warn!(provider = self.id, error = ?refusal.error(), "a provider refused a code");
                Code::ProviderRefused.into()
            }
            error => self.failed(&format!("{:#}", anyhow::Error::from(error))),
        })?;
        let claims = self.issuer.verify(IdToken::read(&answer.extra_fields().id_token)?).await?;
        match claims.nonce == Some(nonce.into()) {
            true => Ok(claims),
            false => Err(refuse("does not have the `nonce` of this sign-in")),
        }
    }

    async fn discovered(&self) -> Result<Client<EndpointSet>> {
        let discovery = self.issuer.keys.discovery().await?;
        let endpoint = |name: &str| {
            let url =
                discovery[name].as_str().filter(|url| is_safe(url)).and_then(|url| Url::parse(url).ok());
            url.ok_or_else(|| self.failed(&format!("its discovery document has no https {name}")))
        };
        let ways = discovery["token_endpoint_auth_methods_supported"].as_array();
        let takes_basic = ways.is_none_or(|ways| ways.iter().any(|way| way == "client_secret_basic"));
        Ok((self.client.clone())
            .set_auth_uri(AuthUrl::from_url(endpoint("authorization_endpoint")?))
            .set_token_uri(TokenUrl::from_url(endpoint("token_endpoint")?))
            .set_auth_type(if takes_basic { AuthType::BasicAuth } else { AuthType::RequestBody }))
    }

    fn bound(&self, purpose: &str, verifier: &str) -> String {
        hex::encode(Sha256::digest(format!("{purpose} {} {verifier}", self.id)))
    }

    fn failed(&self, error: &str) -> Error {
        tracing::warn!(provider = self.id, error, "a provider could not be used");
        Error::new(Code::Unavailable, "The provider did not answer as it should. Try again shortly.")
    }
}

/// The library's own sender is for an older reqwest, and reads an answer of any size.
async fn send(client: reqwest::Client, request: HttpRequest) -> io::Result<HttpResponse> {
    let mut request = reqwest::Request::try_from(request).map_err(io::Error::other)?;
    *request.timeout_mut() = Some(EXCHANGE_TIMEOUT);
    let response = client.execute(request).await.map_err(io::Error::other)?;
    let mut answer = HttpResponse::default();
    (*answer.status_mut(), *answer.headers_mut()) = (response.status(), response.headers().clone());
    *answer.body_mut() = body_of(response).await.map_err(io::Error::other)?;
    Ok(answer)
}

/// "Bath Assembly" is `bath-assembly`.
fn id_of(name: &str) -> String {
    let words = name.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("-").to_lowercase()
}
