//! What every handler is given, and the one place where the gateway's parts are put together.

use std::{convert::Infallible, ops::Deref, sync::Arc};

use anyhow::Context as _;
use axum::extract::FromRequestParts;
use mansfield_runtime::{
    Context, Role,
    clients::{Engines, Ledger, Matchmaking},
    database::Pool,
};
use tokio_util::sync::CancellationToken;

use crate::{
    admin::{Admin, EventModeration, Moderation, Partners},
    audit::Auditor,
    clubs::Clubs,
    daily::Daily,
    friends::Friends,
    http::{cors::Origins, headers::origin},
    identity::{
        Accounts, Authenticator, Issuers, Passwords, Providers, Recoveries, Sessions, SignIn, StaffLinks,
    },
    limits::{Limits, Streams},
    link::Links,
    mail::{Emails, Outbox, Smtp},
    notices::Notices,
    pages::Pages,
    privacy::Erasures,
    redis::Redis,
    reports::Reports,
    rooms::{Records, Rooms},
    settings::{Settings, entries},
    signer::Signer,
    site::Site,
    standing::{Lookout, Online, Standings},
    tickets::Tickets,
    tournaments::Tournaments,
    wakeups::Wakeups,
    wallet::{Grants, TopUps},
    webhooks::Sender,
};

#[derive(Clone)]
pub struct App(Arc<Parts>);

pub struct Parts {
    pub context: Context,
    /// Cancelled when streams must end.
    pub closing: CancellationToken,
    pub settings: Settings,
    pub pool: Pool,
    pub signer: Signer,
    pub origins: Origins,
    pub engines: Engines,
    pub links: Links,
    pub ledger: Ledger,
    pub matchmaking: Matchmaking,
    pub limits: Arc<Limits>,
    pub streams: Streams,
    pub sessions: Arc<Sessions>,
    pub authenticator: Authenticator,
    pub sign_in: SignIn,
    pub providers: Providers,
    pub accounts: Accounts,
    pub recoveries: Recoveries,
    pub emails: Emails,
    pub outbox: Outbox,
    pub notices: Notices,
    pub friends: Friends,
    pub daily: Daily,
    pub pages: Pages,
    pub grants: Grants,
    pub top_ups: TopUps,
    pub standings: Arc<Standings>,
    pub rooms: Rooms,
    pub records: Records,
    pub tickets: Tickets,
    pub tournaments: Tournaments,
    pub clubs: Clubs,
    pub reports: Reports,
    pub admin: Admin,
    pub moderation: Moderation,
    pub event_moderation: EventModeration,
    pub partners: Partners,
}

impl App {
    pub fn new(context: Context, settings: Settings, closing: &CancellationToken) -> anyhow::Result<Self> {
        let Settings { registration, highest_stake, .. } = settings;
        let redis_url = settings.redis_url.as_deref().filter(|url| !url.is_empty());
        let redis =
            Redis::new(redis_url.context("the gateway needs Redis: set MANSFIELD_REDIS_URL")?, closing)?;
        let (pool, engines) = (context.database.clone(), Engines::new(&context)?);
        let links = Links::new(&context, engines.clone(), !settings.table_talk.is_on());
        let ledger = Ledger::new(context.peers(Role::Ledger)?);
        let matchmaking = Matchmaking::new(context.peers(Role::Matchmaking)?);
        let signer = Signer::new(&context.settings)?;
        let smtp = Smtp::new(&settings)?;
        let issuers = Issuers::new(&settings.oidc_issuers)?;
        let providers = Providers::new(&settings, &issuers)?;
        let limits = Arc::new(Limits::new(settings.rate_limits.is_on(), &settings.rate_limit, redis.clone()));
        let sessions = Arc::new(Sessions::new(pool.clone(), redis.clone(), closing.clone()));
        let online = Online(redis.clone());
        let lookout = Lookout::new(pool.clone(), engines.clone(), matchmaking.clone(), online.clone());
        let woken = lookout.clone();
        let wakeups = Wakeups::new(redis.clone(), closing, Arc::new(move |player| woken.wake(player)));
        let passwords = Passwords::new(limits.clone(), redis, signer.clone());
        let notices = Notices { pool: pool.clone(), wakeups: wakeups.clone(), is_mailed: smtp.is_some() };
        let grants = Grants {
            pool: pool.clone(),
            ledger: ledger.clone(),
            wakeups: wakeups.clone(),
            notices: notices.clone(),
        };
        let accounts = Accounts {
            pool: pool.clone(),
            sessions: sessions.clone(),
            passwords: passwords.clone(),
            registration,
        };
        let admin_token = Authenticator::digest_of_token(&signer, settings.admin_token.as_deref());
        let staff_links = StaffLinks { pool: pool.clone(), token: admin_token };
        let tournaments = Tournaments {
            matchmaking: matchmaking.clone(),
            limits: limits.clone(),
            watches: Arc::default(),
            highest_stake,
        };
        let clubs = Clubs {
            matchmaking: matchmaking.clone(),
            engines: engines.clone(),
            limits: limits.clone(),
            signer: signer.clone(),
        };
        let rooms = Rooms {
            clubs: clubs.clone(),
            pool: pool.clone(),
            links: links.clone(),
            limits: limits.clone(),
            wakeups: wakeups.clone(),
            highest_stake,
            table_talk: settings.table_talk.is_on(),
        };
        Ok(Self(Arc::new(Parts {
            authenticator: Authenticator {
                sessions: sessions.clone(),
                limits: limits.clone(),
                signer: signer.clone(),
                admin_token,
            },
            sign_in: SignIn {
                pool: pool.clone(),
                passwords,
                issuers,
                limits: limits.clone(),
                grants: grants.clone(),
                registration,
                welcome: settings.welcome,
            },
            providers,
            recoveries: Recoveries {
                pool: pool.clone(),
                limits: limits.clone(),
                signer: signer.clone(),
                staff_links: staff_links.clone(),
            },
            emails: Emails {
                pool: pool.clone(),
                limits: limits.clone(),
                signer: signer.clone(),
                is_on: smtp.is_some(),
            },
            outbox: Outbox {
                pool: pool.clone(),
                signer: signer.clone(),
                engines: engines.clone(),
                online: online.clone(),
                smtp,
            },
            top_ups: TopUps { grants: grants.clone(), amount: settings.top_up, below: settings.top_up_below },
            standings: Arc::new(Standings {
                ledger: ledger.clone(),
                engines: engines.clone(),
                matchmaking: matchmaking.clone(),
                lookout,
            }),
            daily: Daily { pool: pool.clone(), engines: engines.clone(), rooms: rooms.clone() },
            friends: Friends {
                pool: pool.clone(),
                sessions: sessions.clone(),
                limits: limits.clone(),
                notices: notices.clone(),
                online,
            },
            tickets: Tickets {
                matchmaking: matchmaking.clone(),
                wakeups,
                notices: notices.clone(),
                highest_stake,
            },
            reports: Reports {
                pool: pool.clone(),
                limits: limits.clone(),
                tournaments: tournaments.clone(),
                clubs: clubs.clone(),
            },
            event_moderation: EventModeration {
                notices: notices.clone(),
                tournaments: tournaments.clone(),
                clubs: clubs.clone(),
            },
            records: Records::new(engines.clone()),
            moderation: Moderation {
                pool: pool.clone(),
                sessions: sessions.clone(),
                notices: notices.clone(),
                engines: engines.clone(),
            },
            partners: Partners {
                pool: pool.clone(),
                grants: grants.clone(),
                links: staff_links,
                rooms: rooms.clone(),
                sender: Sender::new(&settings)?,
                welcome: settings.welcome,
                daily_fish: settings.partner_daily_fish,
            },
            admin: Admin {
                pool: pool.clone(),
                sessions: sessions.clone(),
                notices: notices.clone(),
                erasures: Erasures {
                    pool: pool.clone(),
                    sessions: sessions.clone(),
                    engines: engines.clone(),
                    matchmaking: matchmaking.clone(),
                    noted: Arc::default(),
                },
                auditor: Auditor {
                    pool: pool.clone(),
                    ledger: ledger.clone(),
                    matchmaking: matchmaking.clone(),
                    engines: engines.clone(),
                },
            },
            streams: Streams::new(settings.streams_per_player, settings.most_connections),
            closing: closing.clone(),
            pages: Pages::new(
                Site::new(&settings)?,
                settings.public_url.as_deref(),
                settings.web_folder.clone(),
            ),
            origins: Origins::new(entries(&settings.cors_origins), settings.public_url.as_deref())?,
            context,
            settings,
            pool,
            signer,
            engines,
            links,
            ledger,
            matchmaking,
            limits,
            sessions,
            accounts,
            notices,
            grants,
            rooms,
            tournaments,
            clubs,
        })))
    }

    /// For links to the card room.
    pub fn address_of_site(&self, headers: &http::HeaderMap) -> String {
        let given = self.settings.public_url.clone().filter(|url| !url.is_empty());
        given.or_else(|| origin(headers)).unwrap_or_default()
    }
}

impl Deref for App {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl FromRequestParts<App> for App {
    type Rejection = Infallible;

    async fn from_request_parts(_: &mut http::request::Parts, app: &App) -> Result<Self, Infallible> {
        Ok(app.clone())
    }
}
