//! An ID token: its parts, its signature, and the checks of OpenID Connect Core, 3.1.3.7.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use jsonwebtoken::{Algorithm, AlgorithmFamily, DecodingKey};
use p521::ecdsa::{Signature, VerifyingKey, signature::Verifier};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};

use crate::error::{Code, Error, Result};

const CLOCK_SKEW_SECONDS: f64 = 30.0;
const LONGEST_SUBJECT_BYTES: usize = 255;
/// jsonwebtoken lacks it, and cannot so much as read a header that names it.
const ES512: &str = "ES512";

/// Nothing in it is to be believed until [`Self::is_signed_by`] one of its issuer's keys.
pub struct IdToken<'a> {
    pub header: Header,
    pub claims: Claims,
    signed: &'a str,
    signature: &'a str,
}

#[derive(Deserialize)]
pub struct Header {
    pub kid: Option<String>,
    alg: String,
    typ: Option<String>,
    crit: Option<IgnoredAny>,
}

/// `azp` is not read: where `aud` names only us, it is another of the partner's own apps, as on Android.
#[derive(Deserialize)]
pub struct Claims {
    pub iss: String,
    pub sub: String,
    /// Entra's tenant.
    pub tid: Option<serde_json::Value>,
    pub nonce: Option<serde_json::Value>,
    pub nickname: Option<String>,
    pub preferred_username: Option<String>,
    pub name: Option<String>,
    aud: Option<Audience>,
    exp: Option<f64>,
    nbf: Option<f64>,
    /// Marks a logout token.
    events: Option<IgnoredAny>,
    /// Marks an access token of Entra's or Okta's.
    scp: Option<IgnoredAny>,
    /// `Bearer` in an access token of Keycloak's.
    typ: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Audience {
    One(String),
    Many(Vec<String>),
}

impl<'a> IdToken<'a> {
    pub fn read(token: &'a str) -> Result<Self> {
        let malformed = || refuse("is not a signed JWT");
        let (signed, signature) = token.trim().rsplit_once('.').ok_or_else(malformed)?;
        let (header, claims) = signed.split_once('.').ok_or_else(malformed)?;
        let header = decode::<Header>(header).filter(|it| it.alg != "none").ok_or_else(malformed)?;
        match header.alg.parse().map(Algorithm::family) {
            Ok(AlgorithmFamily::Hmac) => {
                return Err(refuse(
                    "must be signed with one of its issuer's published keys, not with a shared secret",
                ));
            }
            Err(_) if header.alg != ES512 => return Err(refuse("has an `alg` that is not supported here")),
            _ if header.crit.is_some() => {
                return Err(refuse("needs extensions, which its `crit` header lists"));
            }
            _ => {}
        }
        let claims = decode(claims)
            .ok_or_else(|| refuse("needs `iss` and `sub` claims, and each claim of its usual type"))?;
        Ok(Self { header, claims, signed, signature })
    }

    pub fn is_signed_by(&self, key: &DecodingKey) -> bool {
        let message = self.signed.as_bytes();
        let on_p521 = || {
            let key = VerifyingKey::from_sec1_bytes(key.try_get_as_bytes().ok()?).ok()?;
            let signature =
                Signature::from_slice(&BASE64_URL_SAFE_NO_PAD.decode(self.signature).ok()?).ok()?;
            key.verify(message, &signature).ok()
        };
        match self.header.alg.parse() {
            Ok(algorithm) => {
                jsonwebtoken::crypto::verify(self.signature, message, key, algorithm).unwrap_or(false)
            }
            Err(_) => on_p521().is_some(),
        }
    }

    /// `now` is in seconds since 1970.
    pub fn check(self, trusted: &[String], now: f64) -> Result<Claims> {
        let claims = &self.claims;
        let audiences = match &claims.aud {
            Some(Audience::One(audience)) => std::slice::from_ref(audience),
            Some(Audience::Many(audiences)) if !audiences.is_empty() => audiences,
            _ => return Err(refuse("needs an `aud` claim")),
        };
        if self.is_for_another_use() {
            Err(refuse("is an access or a logout token: send the `id_token` itself"))
        } else if claims.exp.ok_or_else(|| refuse("needs an `exp` claim"))? < now - CLOCK_SKEW_SECONDS {
            Err(refuse("has expired"))
        } else if claims.nbf.is_some_and(|start| start > now + CLOCK_SKEW_SECONDS) {
            Err(refuse("is not valid yet"))
        } else if let Some(other) = audiences.iter().find(|audience| !trusted.contains(audience)) {
            Err(refuse(&format!("names another client as an audience, {other:?}, which is not listed here")))
        } else if !(1..=LONGEST_SUBJECT_BYTES).contains(&claims.sub.len()) || claims.sub.contains('\0') {
            Err(refuse("needs a `sub` of 1 to 255 characters"))
        } else {
            Ok(self.claims)
        }
    }

    /// Such as `at+jwt` and `logout+jwt`, which are signed with the same keys, and may have the same audience.
    fn is_for_another_use(&self) -> bool {
        let Claims { events, scp, typ, .. } = &self.claims;
        let media_type = self.header.typ.as_deref().unwrap_or_default().to_ascii_lowercase();
        let declared = media_type.trim_start_matches("application/").strip_suffix("+jwt");
        declared.is_some_and(|it| it != "id_token")
            || events.is_some()
            || scp.is_some()
            || typ.as_deref() == Some("Bearer")
    }
}

fn decode<Part: DeserializeOwned>(part: &str) -> Option<Part> {
    serde_json::from_slice(&BASE64_URL_SAFE_NO_PAD.decode(part).ok()?).ok()
}

pub fn refuse(fault: &str) -> Error {
    Error::new(Code::InvalidIdToken, format!("The ID token {fault}."))
}
