//! Bots think off the async threads, a few at a time, and less when many are waiting.

use std::sync::atomic::{AtomicUsize, Ordering};

use mansfield_bots::Player as Bot;
use mansfield_games::Seen;
use tokio::{sync::Semaphore, task::spawn_blocking};

pub struct Players {
    threads: usize,
    searching: Semaphore,
    /// The stand-in has its own, so that a timed-out turn never waits behind a search.
    standing_in: Semaphore,
    /// And so has the daily deal, whose searches never shrink and so would hold up the other tables.
    in_full: Semaphore,
    waiting: AtomicUsize,
}

impl Players {
    pub fn new(threads: usize) -> Self {
        let (searching, standing_in) = (Semaphore::new(threads), Semaphore::new(threads));
        let in_full = Semaphore::new(threads.div_ceil(2));
        Self { threads, searching, standing_in, in_full, waiting: AtomicUsize::new(0) }
    }

    /// None if the bot found no move or panicked. A room has at most one bot waiting here.
    pub async fn choose(&self, seen: Seen, bot: Bot, seed: u64) -> Option<String> {
        let pool = if bot == Bot::StandIn { &self.standing_in } else { &self.searching };
        self.waiting.fetch_add(1, Ordering::Relaxed);
        let _thread = pool.acquire().await;
        let behind = self.waiting.fetch_sub(1, Ordering::Relaxed) - 1;
        // All who are waiting share about the time of one full search.
        let effort_percent = (100 * self.threads / (self.threads + behind)) as u8;
        search(seen, bot, seed, effort_percent).await
    }

    /// Under load it takes longer, and chooses the same.
    pub async fn choose_in_full(&self, seen: Seen, bot: Bot, seed: u64) -> Option<String> {
        let _thread = self.in_full.acquire().await;
        search(seen, bot, seed, 100).await
    }
}

async fn search(seen: Seen, bot: Bot, seed: u64, effort_percent: u8) -> Option<String> {
    spawn_blocking(move || mansfield_bots::choose(&seen, bot, seed, effort_percent).ok()).await.ok()?
}
