//! Argon2id, off the async threads and a few at a time: each hash takes 19 MiB and a core.

use std::{sync::Arc, time::Duration};

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use tokio::{sync::Semaphore, time::timeout};

use crate::problem::{Code, Problem};

const SHORTEST: usize = 8;
const LONGEST: usize = 256;
const AT_ONCE: usize = 2;
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub struct Passwords(Arc<Semaphore>);

impl Default for Passwords {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(AT_ONCE)))
    }
}

impl Passwords {
    pub fn check(password: &str) -> Result<(), Problem> {
        if !(SHORTEST..=LONGEST).contains(&password.chars().count()) {
            let detail = format!("Make `password` {SHORTEST} to {LONGEST} characters long.");
            return Err(Code::InvalidPassword.because(detail));
        }
        Ok(())
    }

    pub async fn hash(&self, password: String) -> Result<String, Problem> {
        Self::check(&password)?;
        let hash = self.work(move || Argon2::default().hash_password(password.as_bytes())).await?;
        hash.map(|hash| hash.to_string()).map_err(Problem::internal)
    }

    /// Takes as long when there is no hash to match.
    pub async fn matches(&self, password: String, hash: Option<String>) -> Result<bool, Problem> {
        self.work(move || match hash.and_then(|hash| PasswordHash::new(&hash).ok()) {
            Some(hash) => Argon2::default().verify_password(password.as_bytes(), &hash).is_ok(),
            None => {
                let _ = std::hint::black_box(Argon2::default().hash_password(password.as_bytes()));
                false
            }
        })
        .await
    }

    async fn work<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Problem> {
        let turn =
            timeout(LONGEST_WAIT, self.0.clone().acquire_owned()).await.map_err(|_| Code::Overloaded)?;
        // The turn goes with the work, which outlives a request that is dropped.
        let working = tokio::task::spawn_blocking(move || (work(), turn).0);
        working.await.map_err(Problem::internal)
    }
}
