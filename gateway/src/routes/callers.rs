//! The kinds of caller. A handler names one, which checks the token and charges the right budget.

use std::{net::Ipv4Addr, ops::Deref};

use axum::extract::FromRequestParts;
use http::request::Parts;
use mansfield_api::staff::Role;

use super::app::App;
use crate::{
    error::{Error, Result},
    http::{
        headers::{bearer, forwarded_for},
        listener::Peer,
    },
    identity::{Access, Caller, Staff, Subject},
    limits::{Address, Policy},
};

/// A caller with the `play` scope.
pub struct Playing(Caller);

/// The same, spending the budget for moves.
pub struct Moving(Caller);

/// A caller who has signed in: no API key will do.
pub struct Owner(Caller);

/// Anyone, spending their address's budget.
pub struct Visitor(pub Address);

/// Staff who may do all that this role may. The admin token is an operator.
pub struct Operator(pub Staff);
pub struct Moderator(pub Staff);
pub struct Partner(pub Staff);

fn address(parts: &Parts, app: &App) -> Address {
    let peer = parts.extensions.get().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer: &Peer| peer.address);
    Address::behind(peer, forwarded_for(&parts.headers), &app.settings.trusted_proxies)
}

async fn admit(parts: &mut Parts, app: &App, policy: Policy) -> Result<Caller> {
    // An Idempotency-Key has had the caller admitted already.
    match parts.extensions.remove() {
        Some(caller) => Ok(caller),
        None => app.authenticator.player(bearer(&parts.headers)?, policy, || address(parts, app)).await,
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        admit(parts, app, Policy::Requests).await
    }
}

macro_rules! narrower_caller {
    ($kind:ident needs $access:ident, spends $policy:ident) => {
        impl FromRequestParts<App> for $kind {
            type Rejection = Error;

            async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
                let caller = admit(parts, app, Policy::$policy).await?;
                caller.require(Access::$access).map(|()| Self(caller))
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

narrower_caller!(Playing needs Play, spends Requests);
narrower_caller!(Moving needs Play, spends Moves);
narrower_caller!(Owner needs Session, spends Requests);

impl FromRequestParts<App> for Address {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        Ok(address(parts, app))
    }
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let address = address(parts, app);
        app.limits.charge(Policy::Address, address).await.map(|()| Self(address))
    }
}

impl FromRequestParts<App> for Subject {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        app.authenticator.subject(bearer(&parts.headers)?, address(parts, app)).await
    }
}

impl FromRequestParts<App> for Staff {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        match parts.extensions.remove() {
            Some(admitted) => Ok(admitted),
            None => app.authenticator.staff(bearer(&parts.headers)?, address(parts, app)).await,
        }
    }
}

macro_rules! staff_in_role {
    ($($role:ident),*) => {$(
        impl FromRequestParts<App> for $role {
            type Rejection = Error;

            async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
                Staff::from_request_parts(parts, app).await?.require(Role::$role).map(Self)
            }
        }
    )*};
}

staff_in_role!(Operator, Moderator, Partner);
