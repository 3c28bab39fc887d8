//! All of the engine's SQL.

mod committer;
mod days;
mod facts;
pub mod leases;
mod lists;
mod log;
mod mentions;
mod packing;
mod published;
mod renaming;
mod reviews;
pub mod slow;
mod unsent;
mod write;

use mansfield_proto::engine::ListPursesResponse;
use mansfield_runtime::{
    batch::{Batcher, Unanswered},
    database::Pool,
};
use uuid::Uuid;

pub use self::{
    committer::Outcome,
    lists::{Search, list_purses},
    log::Stored,
    packing::unpack_rooms,
    published::Place,
    slow::Alarm,
    write::{Listing, Write},
};

const MOST_WAITING: usize = 16_384;
const READ_AT_ONCE: usize = 100;

#[derive(Clone)]
pub struct Store {
    pool: Pool,
    committer: Batcher<Write, Outcome>,
    loader: Batcher<Uuid, Stored>,
    counter: Batcher<Uuid, i64>,
}

impl Store {
    pub fn new(pool: &Pool) -> Self {
        // Each new table reads both, so those that open together share their statements.
        let reader = pool.dedicated();
        let same = reader.clone();
        let loader =
            Batcher::of_statement(MOST_WAITING, READ_AT_ONCE, move |rooms| log::load(reader.clone(), rooms));
        let count = move |players| lists::count_live_rooms(same.clone(), players);
        let counter = Batcher::of_statement(MOST_WAITING, READ_AT_ONCE, count);
        Self { pool: pool.clone(), committer: committer::spawn(pool), loader, counter }
    }

    pub async fn load_one(&self, room: Uuid) -> Result<Stored, Unanswered> {
        self.loader.submit(room).await
    }

    pub async fn load(&self, rooms: Vec<Uuid>) -> sqlx::Result<Vec<Stored>> {
        log::load(self.pool.clone(), rooms).await
    }

    pub async fn live_rooms_of(&self, player: Uuid) -> Result<i64, Unanswered> {
        self.counter.submit(player).await
    }

    pub async fn commit(&self, write: Write) -> Result<Outcome, Unanswered> {
        self.committer.submit(write).await
    }

    pub async fn leases(&self) -> sqlx::Result<Vec<leases::Lease>> {
        leases::all(&self.pool).await
    }

    pub async fn purses(&self) -> sqlx::Result<ListPursesResponse> {
        list_purses(&self.pool).await
    }
}
