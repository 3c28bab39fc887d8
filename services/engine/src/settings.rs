//! What an operator can set for an engine.

#[derive(Clone, clap::Args)]
#[group(id = "engine")]
pub struct Settings {
    /// How other services reach this engine [default: its listen address]
    #[arg(long, env = "MANSFIELD_ADVERTISE_URL")]
    pub advertise_url: Option<String>,
    /// The pause that makes a bot's moves readable; at 0 bots never wait
    #[arg(long, env = "MANSFIELD_BOT_DELAY_MS", default_value_t = 900, value_parser = clap::value_parser!(u32).range(0..=4000))]
    pub bot_delay_ms: u32,
    /// How many bots may think at once [default: half the cores]
    #[arg(long, env = "MANSFIELD_BOT_THREADS", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub bot_threads: Option<u16>,
    /// How long a silent engine keeps its rooms
    #[arg(long, env = "MANSFIELD_LEASE_MS", default_value_t = 3000, value_parser = clap::value_parser!(u64).range(1000..=60_000))]
    pub lease_ms: u64,
    /// How long a room waits to fill before it returns its buy-ins
    #[arg(long, env = "MANSFIELD_ROOM_WAIT_SECONDS", default_value_t = 1800, value_parser = clap::value_parser!(u32).range(1..=604_800))]
    pub room_wait_seconds: u32,
    /// The most unfinished rooms that one player may sit in
    #[arg(long, env = "MANSFIELD_ROOMS_PER_PLAYER", default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..=200))]
    pub rooms_per_player: u32,
    /// The most rooms that one engine keeps in memory; past it, new ones are refused
    #[arg(long, env = "MANSFIELD_ROOMS_PER_ENGINE", default_value_t = 200_000, value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..))]
    pub rooms_per_engine: usize,
    /// The most of its time that one thread of an engine spends on records in bulk
    #[arg(long, env = "MANSFIELD_RECORDS_PERCENT", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=100))]
    pub records_percent: u32,
    /// Pack the logs of rooms that ended this many days ago; 0 packs none
    #[arg(long, env = "MANSFIELD_PACK_ROOMS_DAYS", default_value_t = 7, value_parser = clap::value_parser!(u32).range(0..=36_500))]
    pub pack_rooms_days: u32,
    /// Clear the logs of rooms that ended this many days ago; 0 keeps them all [default: keep them]
    #[arg(long, env = "MANSFIELD_KEEP_ROOMS_DAYS", value_parser = clap::value_parser!(u32).range(0..=36_500))]
    pub keep_rooms_days: Option<u32>,
}
