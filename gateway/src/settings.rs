//! What an operator can set.

use std::path::PathBuf;

use clap::value_parser;
use mansfield_api::platform::Registration;
use url::Url;

use crate::limits::{Network, Override};

/// Keeps every sum of fish exact in a JavaScript number.
pub(crate) const LARGEST_GRANT: i64 = 1_000_000_000;

#[derive(Clone, clap::Args)]
#[group(id = "gateway")]
#[command(next_help_heading = "Gateway")]
pub struct Settings {
    /// Redis, as redis://HOST:PORT, or rediss:// for TLS
    #[arg(long, env = "MANSFIELD_REDIS_URL", hide_env_values = true)]
    pub redis_url: Option<String>,
    /// The address at which players reach the platform, for invitation links
    #[arg(long, env = "MANSFIELD_PUBLIC_URL", value_parser = public_url)]
    pub public_url: Option<String>,
    /// The bearer token that may do everything in the admin API; without one, only staff can use it
    #[arg(long, env = "MANSFIELD_ADMIN_TOKEN", hide_env_values = true)]
    pub admin_token: Option<String>,

    /// What the pages and mail call the site
    // Hidden from the help so that it is read as text, in which a # begins no comment.
    #[arg(long, env = "MANSFIELD_SITE_NAME", default_value = "Mansfield", hide_env_values = true, value_parser = site_name)]
    pub site_name: String,
    /// A folder with any of logo.svg or logo.png, style.css, terms.md and privacy.md
    #[arg(long, env = "MANSFIELD_SITE_FOLDER", value_parser = folder)]
    pub site_folder: Option<PathBuf>,
    /// The sites that may show the card room in a frame, as https://HOST, separated by commas
    #[arg(long, env = "MANSFIELD_FRAME_ANCESTORS", value_delimiter = ',')]
    pub frame_ancestors: Vec<String>,

    /// Who may join
    #[arg(long, env = "MANSFIELD_REGISTRATION", default_value = "open")]
    pub registration: Registration,
    /// The fish that a new player is given
    #[arg(long, env = "MANSFIELD_WELCOME", default_value_t = 5000, value_parser = value_parser!(i64).range(0..=LARGEST_GRANT))]
    pub welcome: i64,
    /// The fish that a player who has run out may ask for once a day; 0 turns this off
    #[arg(long, env = "MANSFIELD_TOP_UP", default_value_t = 1000, value_parser = value_parser!(i64).range(0..=LARGEST_GRANT))]
    pub top_up: i64,
    /// A player has run out with fewer fish than this, those at tables included
    #[arg(long, env = "MANSFIELD_TOP_UP_BELOW", default_value_t = 200, value_parser = value_parser!(i64).range(1..=LARGEST_GRANT))]
    pub top_up_below: i64,
    /// The fish that one partner's welcomes and grants may come to in a day
    #[arg(long, env = "MANSFIELD_PARTNER_DAILY_FISH", default_value_t = 1_000_000, value_parser = value_parser!(i64).range(0..=LARGEST_GRANT))]
    pub partner_daily_fish: i64,
    /// The highest stake of a room or a ticket
    #[arg(long, env = "MANSFIELD_HIGHEST_STAKE", default_value_t = 1_000_000, value_parser = value_parser!(i64).range(1..=LARGEST_GRANT))]
    pub highest_stake: i64,
    /// Whether the seated may talk
    #[arg(long, env = "MANSFIELD_TABLE_TALK", default_value = "on")]
    pub table_talk: Switch,
    /// A guest who has not been seen for this many days is cleared; 0 keeps them all
    #[arg(long, env = "MANSFIELD_IDLE_GUEST_DAYS", default_value_t = 90, value_parser = value_parser!(i32).range(0..=36_500))]
    pub idle_guest_days: i32,
    /// An account's session ends when it has not been used for this many days
    #[arg(long, env = "MANSFIELD_IDLE_SESSION_DAYS", default_value_t = 90, value_parser = value_parser!(i32).range(1..=36_500))]
    pub idle_session_days: i32,

    /// Turn rate limits off for load tests
    #[arg(long, env = "MANSFIELD_RATE_LIMITS", default_value = "on")]
    pub rate_limits: Switch,
    /// Budgets to change, as POLICY=COUNT/SECONDS, separated by commas
    #[arg(long, env = "MANSFIELD_RATE_LIMIT", value_delimiter = ',')]
    pub rate_limit: Vec<Override>,
    /// The proxies whose X-Forwarded-For is believed, as addresses or CIDR ranges, separated by commas
    #[arg(long, env = "MANSFIELD_TRUSTED_PROXIES", value_delimiter = ',')]
    pub trusted_proxies: Vec<Network>,
    /// How long a trusted proxy's idle connection is kept; it must be longer than the proxy keeps it
    #[arg(long, env = "MANSFIELD_PROXY_IDLE_SECONDS", default_value_t = 620, value_parser = value_parser!(u64).range(1..=86_400))]
    pub proxy_idle_seconds: u64,
    /// The origins whose pages may call the API, separated by commas, or *
    #[arg(long, env = "MANSFIELD_CORS_ORIGINS", value_delimiter = ',')]
    pub cors_origins: Vec<String>,
    /// The most connections to one gateway
    #[arg(long, env = "MANSFIELD_MOST_CONNECTIONS", default_value_t = 200_000, value_parser = value_parser!(u32).range(1..=10_000_000))]
    pub most_connections: u32,
    /// The most event streams, long polls, sockets and rooms followed on them that one player may have open on one gateway
    #[arg(long, env = "MANSFIELD_STREAMS_PER_PLAYER", default_value_t = 128, value_parser = value_parser!(u32).range(1..))]
    pub streams_per_player: u32,
    /// How long a gateway that is told to stop goes on serving, so that a load balancer can notice
    #[arg(long, env = "MANSFIELD_LAME_DUCK_MS", default_value_t = 0)]
    pub lame_duck_ms: u64,

    /// OpenID Connect issuers whose users may sign in, as ISSUER_URL=AUDIENCE, separated by commas
    #[arg(long, env = "MANSFIELD_OIDC_ISSUERS", value_delimiter = ',')]
    pub oidc_issuers: Vec<String>,
    /// Those of the issuers that the card room has a button for, as NAME=ISSUER_URL, separated by commas
    #[arg(long, env = "MANSFIELD_OIDC_PROVIDERS", value_delimiter = ',')]
    pub oidc_providers: Vec<String>,
    /// The client secrets of the providers that give one, as NAME=SECRET, separated by commas
    #[arg(long, env = "MANSFIELD_OIDC_CLIENT_SECRETS", value_delimiter = ',', hide_env_values = true)]
    pub oidc_client_secrets: Vec<String>,
    /// Where webhooks go, separated by commas
    #[arg(long, env = "MANSFIELD_WEBHOOK_URL", value_delimiter = ',', hide_env_values = true)]
    pub webhook_url: Vec<String>,
    /// What signs them: whsec_ and 24 to 64 bytes in base64; give two, with a comma, while changing it
    #[arg(long, env = "MANSFIELD_WEBHOOK_SECRET", value_delimiter = ',', hide_env_values = true)]
    pub webhook_secret: Vec<String>,
    /// Whether webhooks may go to private and loopback addresses
    #[arg(long, env = "MANSFIELD_WEBHOOK_PRIVATE_ADDRESSES", default_value = "off")]
    pub webhook_private_addresses: Switch,

    /// The mail server: smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST?tls=required, or smtp://HOST:PORT in clear
    #[arg(long, env = "MANSFIELD_SMTP_URL", hide_env_values = true)]
    pub smtp_url: Option<String>,
    /// Whom mail is from: an address, or a name with the address in angle brackets
    #[arg(long, env = "MANSFIELD_MAIL_FROM")]
    pub mail_from: Option<String>,

    /// Serve the browser's files from this folder, and not from the binary, while working on them
    #[arg(long, env = "MANSFIELD_WEB_FOLDER", value_parser = folder)]
    pub web_folder: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Switch {
    #[value(alias = "true")]
    On,
    #[value(alias = "false")]
    Off,
}

impl Switch {
    pub fn is_on(self) -> bool {
        self == Self::On
    }
}

/// An address copied from the card room ends in `#/`, which a link must not have twice.
fn public_url(text: &str) -> Result<String, &'static str> {
    let address = text.split_once('#').map_or(text, |(address, _)| address);
    let is_web = Url::parse(address).is_ok_and(|url| matches!(url.scheme(), "http" | "https"));
    (text.is_empty() || (is_web && !address.contains(char::is_whitespace)))
        .then(|| address.to_owned())
        .ok_or("write one whole address, beginning with https:// or http://")
}

fn site_name(text: &str) -> Result<String, &'static str> {
    let is_fit = (1..=40).contains(&text.chars().count()) && !text.contains(char::is_control);
    is_fit.then(|| text.to_owned()).ok_or("write 1 to 40 characters, on one line")
}

fn folder(text: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(text)).filter(|path| path.is_dir()).ok_or("there is no such folder")
}

/// The entries of a list setting. A variable that is set but empty lists nothing.
pub(crate) fn entries(list: &[String]) -> impl Iterator<Item = &str> {
    list.iter().map(|entry| entry.trim()).filter(|entry| !entry.is_empty())
}
