//! The issuers that the operator trusts.

use std::{collections::BTreeMap, sync::Arc};

use anyhow::Context as _;
use mansfield_runtime::clock;
use uuid::Uuid;

use super::{
    id_token::{Claims, IdToken, refuse},
    keys::{self, Keys},
    spelling::{ANY_TENANT, is_same, of_tenant},
};
use crate::{error::Result, settings::entries};

pub struct Issuers(BTreeMap<String, Arc<Issuer>>);

pub(super) struct Issuer {
    url: String,
    pub audiences: Vec<String>,
    pub keys: Keys,
}

impl Issuers {
    pub fn new(settings: &[String]) -> anyhow::Result<Self> {
        let mut audiences = BTreeMap::<_, Vec<_>>::new();
        for entry in entries(settings) {
            let halves = entry
                .split_once('=')
                .map(|(url, audience)| (url.trim(), audience.trim()))
                .filter(|(url, audience)| keys::is_safe(url) && !audience.is_empty());
            let (url, audience) = halves.with_context(|| {
                format!("in MANSFIELD_OIDC_ISSUERS, {entry:?} is not of the form https://ISSUER=AUDIENCE")
            })?;
            audiences.entry(url).or_default().push(audience.to_owned());
        }
        let issuer = |(url, audiences): (&str, _)| {
            Ok((url.to_owned(), Arc::new(Issuer { url: url.to_owned(), audiences, keys: Keys::new(url)? })))
        };
        audiences.into_iter().map(issuer).collect::<anyhow::Result<_>>().map(Self)
    }

    pub fn urls(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    pub(super) fn listed(&self, url: &str) -> Option<Arc<Issuer>> {
        self.0.values().find(|issuer| is_same(&issuer.url, url)).cloned()
    }

    pub async fn verify(&self, token: &str) -> Result<Claims> {
        let token = IdToken::read(token)?;
        let listed = self.0.get(&token.claims.iss);
        let listed = listed.or_else(|| self.0.values().find(|issuer| issuer.stands_for(&token.claims)));
        listed.ok_or_else(|| refuse("is from an issuer that is not listed here"))?.verify(token).await
    }
}

impl Issuer {
    fn stands_for(&self, claims: &Claims) -> bool {
        is_same(&self.url, &claims.iss)
            || tenant(claims).and_then(|it| of_tenant(&self.url, it)).as_ref() == Some(&claims.iss)
    }

    /// The claims' `iss` is as the issuer itself spells it, so that a user is one player however a token does.
    pub async fn verify(&self, token: IdToken<'_>) -> Result<Claims> {
        if !self.stands_for(&token.claims) {
            return Err(refuse("is from another issuer"));
        }
        for key in self.keys.named(token.header.kid.as_deref()).await? {
            let issuer = key.issuer.replace(ANY_TENANT, tenant(&token.claims).unwrap_or(ANY_TENANT));
            if is_same(&issuer, &token.claims.iss) && token.is_signed_by(&key.decoding) {
                let mut claims = token.check(&self.audiences, clock::now_ms() as f64 / 1000.0)?;
                claims.iss = issuer;
                return Ok(claims);
            }
        }
        Err(refuse("does not bear the signature of any of its issuer's keys"))
    }
}

fn tenant(claims: &Claims) -> Option<&str> {
    claims.tid.as_ref()?.as_str().filter(|it| Uuid::try_parse(it).is_ok())
}
