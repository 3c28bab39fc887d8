//! What a role is given to run with.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use anyhow::ensure;
use sqlx::PgPool;
use tokio_util::sync::CancellationToken;

use crate::{Dedicated, database, grpc::Security, peers::Peers};

const SHORTEST_SECRET_BYTES: usize = 16;

/// The settings that every role takes.
#[derive(Clone, clap::Args)]
#[group(id = "common")]
pub struct Settings {
    /// Postgres, as postgres://USER:PASSWORD@HOST/DATABASE; add ?sslmode=verify-full for TLS
    #[arg(long, env = "MANSFIELD_DATABASE_URL", hide_env_values = true)]
    pub database_url: Option<String>,
    /// The most Postgres connections in one role's pool
    #[arg(long, env = "MANSFIELD_DATABASE_CONNECTIONS", default_value_t = 8, value_parser = clap::value_parser!(u32).range(2..=256))]
    pub database_connections: u32,
    /// The secret that every call between services carries
    #[arg(long, env = "MANSFIELD_SERVICE_SECRET", hide_env_values = true)]
    pub service_secret: Option<String>,
    /// The ledgers, separated by commas; a name may stand for several addresses
    #[arg(long, env = "MANSFIELD_LEDGER_URL", value_delimiter = ',')]
    pub ledger_url: Vec<String>,
    /// The engines, likewise; one that answers is enough to find the rest
    #[arg(long, env = "MANSFIELD_ENGINE_URL", value_delimiter = ',')]
    pub engine_url: Vec<String>,
    /// The matchmakers, likewise
    #[arg(long, env = "MANSFIELD_MATCHMAKING_URL", value_delimiter = ',')]
    pub matchmaking_url: Vec<String>,
    /// A PEM certificate chain, to serve gRPC over TLS
    #[arg(long, env = "MANSFIELD_TLS_CERTIFICATE", requires = "tls_key")]
    pub tls_certificate: Option<PathBuf>,
    /// Its PEM private key
    #[arg(long, env = "MANSFIELD_TLS_KEY", requires = "tls_certificate")]
    pub tls_key: Option<PathBuf>,
    /// The PEM authority to trust for https:// services, in place of the system's
    #[arg(long, env = "MANSFIELD_TLS_AUTHORITY")]
    pub tls_authority: Option<PathBuf>,
    /// The name that other services' certificates bear, when it is not their URLs' host
    #[arg(long, env = "MANSFIELD_TLS_NAME")]
    pub tls_name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Role {
    Gateway,
    Matchmaking,
    Engine,
    Ledger,
}

impl Role {
    pub const ALL: [Self; 4] = [Self::Ledger, Self::Engine, Self::Matchmaking, Self::Gateway];

    /// Also the name of its schema.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gateway => "gateway",
            Self::Matchmaking => "matchmaking",
            Self::Engine => "engine",
            Self::Ledger => "ledger",
        }
    }
}

#[derive(Clone)]
pub struct Context {
    pub role: Role,
    pub settings: Arc<Settings>,
    pub pool: PgPool,
    pub security: Security,
    /// Cancelled when the role should finish what it has begun and return.
    pub shutdown: CancellationToken,
    pub readiness: Readiness,
}

impl Context {
    /// Connects to nothing yet, so a role may start before what it needs.
    pub fn new(role: Role, settings: Settings, shutdown: CancellationToken) -> anyhow::Result<Self> {
        let url = settings.database_url.as_deref().unwrap_or_default();
        ensure!(!url.is_empty(), "the {} needs Postgres: set MANSFIELD_DATABASE_URL", role.name());
        let secret = settings.service_secret.as_deref().unwrap_or_default();
        ensure!(
            secret.len() >= SHORTEST_SECRET_BYTES,
            "set MANSFIELD_SERVICE_SECRET to at least {SHORTEST_SECRET_BYTES} characters, the same for every role"
        );
        let security = Security::new(secret, &settings)?;
        let pool = database::pool(url, role, settings.database_connections)?;
        let readiness = Readiness::watching(role, &pool, &shutdown);
        Ok(Self { role, settings: Arc::new(settings), pool, security, shutdown, readiness })
    }

    /// The replicas of another role.
    pub fn peers(&self, role: Role) -> anyhow::Result<Peers> {
        let urls: &[String] = match role {
            Role::Ledger => &self.settings.ledger_url,
            Role::Engine => &self.settings.engine_url,
            Role::Matchmaking => &self.settings.matchmaking_url,
            Role::Gateway => &[],
        };
        let variable = format!("MANSFIELD_{}_URL", role.name().to_uppercase());
        ensure!(!urls.is_empty(), "the {} calls the {}: set {variable}", self.role.name(), role.name());
        Peers::new(role, urls, self.security.clone()).map_err(|error| error.context(format!("in {variable}")))
    }

    /// Waits, and says whether to go on: `while context.pause(..).await { .. }`.
    pub async fn pause(&self, time: Duration) -> bool {
        self.shutdown.run_until_cancelled(tokio::time::sleep(time)).await.is_some()
    }
}

/// Ready means: the role says so, Postgres answers with this release's schema, and no stop was asked for.
#[derive(Clone)]
pub struct Readiness {
    pub role: Role,
    serving: Arc<AtomicBool>,
    database: Arc<AtomicBool>,
    shutdown: CancellationToken,
}

impl Readiness {
    fn watching(role: Role, pool: &PgPool, shutdown: &CancellationToken) -> Self {
        let readiness =
            Self { role, serving: Arc::default(), database: Arc::default(), shutdown: shutdown.clone() };
        // Not through the pool: a role that is only busy must not be taken out of service for it.
        let (mut connection, database) = (Dedicated::new(pool), readiness.database.clone());
        tokio::spawn(shutdown.clone().run_until_cancelled_owned(async move {
            let mut reported = false;
            loop {
                let outcome = database::check(&mut connection, role).await;
                database.store(outcome.is_ok(), Ordering::Relaxed);
                match &outcome {
                    Err(error) if !reported => tracing::warn!(role = role.name(), %error, "not ready"),
                    Ok(()) if reported => tracing::info!(role = role.name(), "Postgres answers"),
                    _ => {}
                }
                reported = outcome.is_err();
                tokio::time::sleep(Duration::from_millis(if reported { 250 } else { 1000 })).await;
            }
        }));
        readiness
    }

    pub fn set_serving(&self, serving: bool) {
        self.serving.store(serving, Ordering::Relaxed);
    }

    /// Whether Postgres answered when last asked, within about a second.
    pub fn database_answers(&self) -> bool {
        self.database.load(Ordering::Relaxed)
    }

    pub fn is_ready(&self) -> bool {
        self.serving.load(Ordering::Relaxed) && self.database_answers() && !self.shutdown.is_cancelled()
    }
}
