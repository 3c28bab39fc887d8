//! The kinds of caller. A handler names one, which checks the token and charges the right budget.

use std::{ops::Deref, sync::Arc};

use axum::extract::FromRequestParts;
use http::{header, request::Parts};
use mansfield_proto::common;
use subtle::ConstantTimeEq;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::{
    credentials::{self, Access},
    sessions::Session,
    token,
};
use crate::{
    app::App,
    http::Address,
    limits::Policy,
    problem::{Code, Problem},
};

/// A player, with any of their credentials. While one is held, its session is kept up to date.
#[derive(Clone)]
pub struct Caller {
    pub id: Uuid,
    access: Access,
    session: Arc<Session>,
}

/// A caller with the `play` scope.
pub struct Playing(pub Caller);

/// The same, spending the budget for moves.
pub struct Moving(pub Caller);

/// A caller who has signed in: no API key will do.
pub struct Owner(pub Caller);

/// Anyone, spending their address's budget.
pub struct Visitor(pub Address);

/// The holder of the admin token.
pub struct Operator(pub Address);

impl Caller {
    pub fn player(&self) -> common::Player {
        let identity = self.session.identity();
        common::Player {
            id: self.id.to_string(),
            name: identity.name.clone(),
            bot_account: identity.bot_account,
        }
    }

    pub fn credential(&self) -> Uuid {
        self.session.identity().credential
    }

    pub fn has_muted(&self, other: Uuid) -> bool {
        self.session.identity().muted.contains(&other)
    }

    /// Cancelled when the credential is revoked or the gateway closes. Keep the caller while waiting for it.
    pub fn ended(&self) -> CancellationToken {
        self.session.ended.clone()
    }

    pub fn require_play(&self) -> Result<(), Problem> {
        if self.access < Access::Play { Err(Code::InsufficientScope.into()) } else { Ok(()) }
    }

    async fn admit(parts: &mut Parts, app: &App, policy: Policy) -> Result<Self, Problem> {
        // An Idempotency-Key has had the caller admitted already.
        if let Some(caller) = parts.extensions.remove() {
            return Ok(caller);
        }
        let hash = token::hash(bearer(parts)?).ok_or(Code::InvalidToken)?;
        let session = match app.sessions.find_here(&hash) {
            Some(session) => session,
            None => Box::pin(load(app, hash, Address::of(parts, app))).await?,
        };
        let identity = session.identity();
        app.limits.charge(policy, identity.player).await?;
        Ok(Self { id: identity.player, access: identity.access, session })
    }
}

/// Made-up tokens would each cost a query, so an address may try only so many.
async fn load(app: &App, hash: token::Hash, address: Address) -> Result<Arc<Session>, Problem> {
    app.limits.charge(Policy::Address, address).await?;
    let session = app.sessions.load(hash).await?;
    app.limits.refund(Policy::Address, address).await;
    Ok(session)
}

fn bearer(parts: &Parts) -> Result<&[u8], Code> {
    let value = parts.headers.get(header::AUTHORIZATION).ok_or(Code::Unauthenticated)?;
    match value.as_bytes().split_at_checked("Bearer ".len()) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case(b"Bearer ") => Ok(token.trim_ascii()),
        _ => Err(Code::Unauthenticated),
    }
}

pub async fn admit_operator(parts: &Parts, app: &App) -> Result<Operator, Problem> {
    let (given, address) = (bearer(parts)?, Address::of(parts, app));
    app.limits.charge(Policy::SignIns, address).await?;
    let digest = |token: &[u8]| app.digest("admin token", &[token]);
    match app.settings.admin_token.as_deref().map(str::trim).filter(|token| !token.is_empty()) {
        Some(token) if digest(token.as_bytes()).ct_eq(&digest(given)).into() => {
            app.limits.refund(Policy::SignIns, address).await;
            Ok(Operator(address))
        }
        _ if is_a_players(app, given).await => Err(Code::AdminOnly.into()),
        Some(_) => Err(Code::InvalidToken.because("That is not the admin token.")),
        None => {
            Err(Code::InvalidToken.because("The admin API is shut: set MANSFIELD_ADMIN_TOKEN to open it."))
        }
    }
}

async fn is_a_players(app: &App, token: &[u8]) -> bool {
    let Some(hash) = token::hash(token) else { return false };
    credentials::read(&app.pool, &[hash]).await.is_ok_and(|found| !found.is_empty())
}

impl FromRequestParts<App> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        Self::admit(parts, app, Policy::Requests).await
    }
}

macro_rules! narrower_caller {
    ($kind:ident needs $access:ident or $refusal:ident, spends $policy:ident) => {
        impl FromRequestParts<App> for $kind {
            type Rejection = Problem;

            async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
                let caller = Caller::admit(parts, app, Policy::$policy).await?;
                if caller.access < Access::$access { Err(Code::$refusal.into()) } else { Ok(Self(caller)) }
            }
        }

        impl Deref for $kind {
            type Target = Caller;

            fn deref(&self) -> &Caller {
                &self.0
            }
        }
    };
}

narrower_caller!(Playing needs Play or InsufficientScope, spends Requests);
narrower_caller!(Moving needs Play or InsufficientScope, spends Moves);
narrower_caller!(Owner needs Session or SessionRequired, spends Requests);

impl FromRequestParts<App> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let address = Address::of(parts, app);
        app.limits.charge(Policy::Address, address).await.map(|()| Self(address))
    }
}

impl FromRequestParts<App> for Operator {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        admit_operator(parts, app).await
    }
}
