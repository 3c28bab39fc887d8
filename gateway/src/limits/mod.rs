//! Rate limits. Budgets live in Redis, so that gateways share them; while it is away each keeps its own.

use std::{
    collections::HashMap,
    fmt::Display,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use self::policy::Budget;
pub use self::{
    policy::{Override, Policy},
    streams::{StreamPermit, Streams},
};
use crate::{
    Settings,
    problem::{Code, Problem},
    redis::Redis,
};

mod policy;
mod streams;

const MOST_LOCAL_BUDGETS: usize = 500_000;

/// The generic cell rate algorithm: the key holds the time, in microseconds, at which the budget is
/// whole again. Takes the cost and the window, and gives the wait.
const SPEND: &str = "
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]
local whole_at = math.max(tonumber(redis.call('GET', KEYS[1])) or 0, now) + tonumber(ARGV[1])
local wait = whole_at - now - tonumber(ARGV[2])
if wait > 0 then return wait end
redis.call('SET', KEYS[1], string.format('%.0f', whole_at), 'PX', math.max(1, math.ceil((whole_at - now) / 1000)))
return 0";

pub struct Limits {
    on: bool,
    overrides: Vec<Override>,
    redis: Redis,
    started: Instant,
    local: Mutex<HashMap<String, i64>>,
}

impl Limits {
    pub fn new(settings: &Settings, redis: Redis) -> Self {
        let (on, overrides) = (settings.rate_limits.is_on(), settings.rate_limit.clone());
        Self { on, overrides, redis, started: Instant::now(), local: Mutex::default() }
    }

    /// Spends one from the budget that `policy` gives to `who`.
    pub async fn charge(&self, policy: Policy, who: impl Display) -> Result<(), Problem> {
        if !self.on {
            return Ok(());
        }
        // Boxed, so that a handler's future is small when there is nothing to wait for.
        let wait = Box::pin(self.spend(policy, key(policy, who), 1)).await;
        if wait.is_zero() {
            return Ok(());
        }
        let (name, Budget { count, seconds }) = (policy.name(), self.budget(policy));
        let wait = wait.as_secs_f64().ceil() as u32;
        let detail = format!("The `{name}` policy allows {count} in {seconds} seconds. Wait {wait} s.");
        Err(Code::RateLimited.because(detail).with_policy(name).with_wait(wait))
    }

    /// Undoes a charge. Guesses are charged before they are checked, and only the wrong ones count.
    pub async fn refund(&self, policy: Policy, who: impl Display) {
        if self.on {
            self.spend(policy, key(policy, who), -1).await;
        }
    }

    /// Drops the local budgets that are whole again.
    pub fn tidy(&self) {
        let now = self.now_micros();
        self.local.lock().retain(|_, whole_at| *whole_at > now);
    }

    fn budget(&self, policy: Policy) -> Budget {
        self.overrides.iter().rfind(|it| it.policy == policy).map_or(policy.usual(), |it| it.budget)
    }

    async fn spend(&self, policy: Policy, key: String, units: i64) -> Duration {
        let Budget { count, seconds } = self.budget(policy);
        let window = i64::from(seconds) * 1_000_000;
        let cost = units * (window / i64::from(count));
        let mut command = redis::cmd("EVAL");
        command.arg(SPEND).arg(1).arg(&key).arg(cost).arg(window);
        let wait = self.redis.ask(&command).await.unwrap_or_else(|| self.spend_locally(key, cost, window));
        Duration::from_micros(wait.max(0).unsigned_abs())
    }

    fn spend_locally(&self, key: String, cost: i64, window: i64) -> i64 {
        let now = self.now_micros();
        let mut local = self.local.lock();
        let known = local.get(&key).copied();
        let whole_at = known.unwrap_or(now).max(now) + cost;
        let wait = whole_at - now - window;
        if wait <= 0 && (known.is_some() || local.len() < MOST_LOCAL_BUDGETS) {
            local.insert(key, whole_at);
        }
        wait
    }

    fn now_micros(&self) -> i64 {
        self.started.elapsed().as_micros() as i64
    }
}

fn key(policy: Policy, who: impl Display) -> String {
    format!("mansfield:limit:{}:{who}", policy.name())
}
