//! What every handler is given.

use std::{ops::Deref, sync::Arc};

use anyhow::Context as _;
use hmac::{Hmac, KeyInit, Mac};
use mansfield_runtime::{Context, Role, engines::Engines, ledger::Ledger, peers::Peers};
use sha2::Sha256;
use sqlx::PgPool;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{
    Settings,
    identity::{Passwords, Sessions, oidc::Issuers},
    limits::{Limits, Streams},
    link::Links,
    problem::{Code, Problem},
    redis::Redis,
    wakeups::Wakeups,
    webhooks,
};

#[derive(Clone)]
pub struct App(Arc<Parts>);

pub struct Parts {
    pub context: Context,
    pub settings: Settings,
    pub pool: PgPool,
    pub engines: Engines,
    pub links: Links,
    pub ledger: Peers,
    /// The batched way to change the ledger.
    pub instructions: Ledger,
    pub matchmaking: Peers,
    pub sessions: Sessions,
    pub passwords: Passwords,
    pub issuers: Issuers,
    pub webhooks: webhooks::Sender,
    pub limits: Limits,
    pub streams: Streams,
    pub wakeups: Wakeups,
    /// Cancelled when streams must end: the lame-duck delay after the role's shutdown.
    pub closing: CancellationToken,
    signer: Hmac<Sha256>,
}

impl App {
    pub fn new(context: Context, settings: Settings) -> anyhow::Result<Self> {
        let closing = CancellationToken::new();
        let redis_url = settings.redis_url.as_deref().filter(|url| !url.is_empty());
        let redis_url = redis_url.context("the gateway needs Redis: set MANSFIELD_REDIS_URL")?;
        let redis = Redis::new(redis_url, &closing)?;
        let engines = Engines::new(&context)?;
        let ledger = context.peers(Role::Ledger)?;
        let secret = context.settings.service_secret.as_deref().unwrap_or_default();
        Ok(Self(Arc::new(Parts {
            pool: context.pool.clone(),
            links: Links::new(&context, engines.clone()),
            engines,
            instructions: Ledger::new(ledger.clone()),
            ledger,
            matchmaking: context.peers(Role::Matchmaking)?,
            sessions: Sessions::new(context.pool.clone(), redis.clone(), closing.clone()),
            passwords: Passwords::default(),
            issuers: Issuers::new(&settings.oidc_issuers)?,
            webhooks: webhooks::Sender::new(&settings)?,
            limits: Limits::new(&settings, redis.clone()),
            streams: Streams::new(settings.streams_per_player),
            wakeups: Wakeups::new(redis, &closing),
            signer: Hmac::new_from_slice(secret.as_bytes())?,
            closing,
            context,
            settings,
        })))
    }

    /// Tells the player's own streams, on every gateway, to look again.
    pub fn wake(&self, player: Uuid) {
        self.wakeups.wake(player);
    }

    pub fn check_stake(&self, stake: i64) -> Result<(), Problem> {
        let highest = self.settings.highest_stake;
        if stake > highest {
            return Err(Code::StakeTooHigh.because(format!("The highest `stake` here is {highest} fish.")));
        }
        Ok(())
    }

    /// A hash that is the same on every gateway, and that the database alone does not let one guess at.
    pub fn digest(&self, purpose: &str, parts: &[&[u8]]) -> [u8; 32] {
        let mut signer = self.signer.clone();
        for part in [purpose.as_bytes()].iter().chain(parts) {
            signer.update(&(part.len() as u64).to_be_bytes());
            signer.update(part);
        }
        signer.finalize().into_bytes().into()
    }
}

impl Deref for App {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}
