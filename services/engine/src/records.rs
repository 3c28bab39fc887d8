//! Records in bulk. Any engine makes them from the logs, with no room's lock, and hosts none of their rooms.

use std::{sync::Arc, time::Duration};

use mansfield_api::Code;
use mansfield_games::{Catalogue, find_among};
use mansfield_proto::engine::{ListRecordsRequest, ListRecordsResponse, RecordPlace};
use mansfield_room::{Entry, Refusal, Room};
use mansfield_runtime::clock;
use time::OffsetDateTime;
use tokio::{
    sync::Mutex,
    task::spawn_blocking,
    time::{Instant, sleep_until},
};
use uuid::Uuid;

use crate::{
    error::{Error, Result},
    store::{Place, Store, Stored},
};

pub const PUBLISHED_AT_ONCE: u32 = 500;
const ROOMS_A_PAGE: u32 = 25;
/// A page ends with the record that takes it past this.
const FULL_PAGE_BYTES: usize = 512 << 10;
/// A page that waited for Postgres to come back earns no long rest.
const LONGEST_REST: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Records {
    store: Store,
    catalogue: Catalogue,
    percent_of_the_time: u32,
    /// When the next page may begin. It is locked while one is made.
    rested_at: Arc<Mutex<Instant>>,
}

impl Records {
    pub fn new(store: Store, catalogue: Catalogue, percent_of_the_time: u32) -> Self {
        Self { store, catalogue, percent_of_the_time, rested_at: Arc::new(Mutex::new(Instant::now())) }
    }

    /// One page at a time, each followed by a rest in proportion, however many are reading.
    pub async fn page(&self, request: ListRecordsRequest) -> Result<ListRecordsResponse> {
        let (records, mut rested_at) = (self.clone(), self.rested_at.clone().lock_owned().await);
        sleep_until(*rested_at).await;
        // In a task of its own, or a caller could skip the rest by hanging up.
        let making = tokio::spawn(async move {
            let began = Instant::now();
            let page = records.make_page(request).await;
            *rested_at = Instant::now() + rest_after(began.elapsed(), records.percent_of_the_time);
            page
        });
        making.await.map_err(|_| failed())?
    }

    async fn make_page(&self, request: ListRecordsRequest) -> Result<ListRecordsResponse> {
        let Self { store, catalogue, .. } = self;
        let game = (!request.game.is_empty()).then(|| find_among(catalogue, &request.game)).transpose()?;
        let (game, since) = (game.map(|rules| rules.name()), clock::from_ms(request.since));
        let after = match request.after {
            Some(after) => Some(self.find(after).await?),
            None => None,
        };
        let mut places = store.published(game, since, after, ROOMS_A_PAGE).await?;
        let mut more = false;
        if places.len() < ROOMS_A_PAGE as usize {
            // So that the end of a stream has every match that had finished by then.
            more = store.publish(PUBLISHED_AT_ONCE).await? == u64::from(PUBLISHED_AT_ONCE);
            places = store.published(game, since, after, ROOMS_A_PAGE).await?;
        }
        let (rooms, catalogue) =
            (store.load(places.iter().map(|place| place.id).collect()).await?, *catalogue);
        let (lines, read) =
            spawn_blocking(move || lines_of(&rooms, catalogue)).await.map_err(|_| failed())?;
        let last = places.iter().take(read).next_back().map(|place| RecordPlace {
            room: place.id.to_string(),
            published_us: Some((place.published_at.unix_timestamp_nanos() / 1000) as i64),
        });
        more |= read < places.len() || places.len() == ROOMS_A_PAGE as usize;
        Ok(ListRecordsResponse { lines: lines.into(), last, more, refusal: None })
    }

    async fn find(&self, place: RecordPlace) -> Result<Place> {
        let unknown = || {
            let detail = "`after` must be the `room` of a record that was sent, and is still kept. Without one, go by `since`.";
            Error::new(Code::BadCursor, detail)
        };
        let id = Uuid::try_parse(&place.room).map_err(|_| unknown())?;
        let Some(us) = place.published_us else { return self.store.place_of(id).await?.ok_or_else(unknown) };
        let published_at = OffsetDateTime::from_unix_timestamp_nanos(i128::from(us) * 1000);
        Ok(Place { published_at: published_at.map_err(|_| unknown())?, id })
    }
}

fn rest_after(work: Duration, percent_of_the_time: u32) -> Duration {
    (work * 100 / percent_of_the_time.max(1)).saturating_sub(work).min(LONGEST_REST)
}

/// A page's lines, and how many of the rooms it has dealt with.
fn lines_of(rooms: &[Stored], catalogue: Catalogue) -> (Vec<u8>, usize) {
    let mut lines = Vec::new();
    for (read, stored) in rooms.iter().enumerate() {
        if lines.len() >= FULL_PAGE_BYTES {
            return (lines, read);
        }
        match record_of(stored, catalogue) {
            Ok(record) => lines.extend(record.into_iter().chain([b'\n'])),
            // To stop at it would keep every later record from everyone.
            Err(refusal) => {
                tracing::warn!(room = %stored.id, %refusal, "a record is left out of those in bulk")
            }
        }
    }
    (lines, rooms.len())
}

/// What a stranger with no invite would be given by asking for this room's.
fn record_of(stored: &Stored, catalogue: Catalogue) -> std::result::Result<Vec<u8>, Refusal> {
    if stored.log.is_empty() {
        // It has just been pruned.
        return Err(Refusal::NoSuchRoom);
    }
    let log = Entry::read_all(&stored.log).map_err(|_| Refusal::NotForThisRelease)?;
    let room = Room::replay(stored.id, &log, catalogue, |_, _| {}).ok();
    let room = room.filter(|room| room.left_alone().is_none()).ok_or(Refusal::NotForThisRelease)?;
    room.check_admitted(Some(Uuid::nil()), "")?;
    room.check_recorded()?;
    serde_json::to_vec(&room.record(&log)?).map_err(|_| Refusal::NotForThisRelease)
}

fn failed() -> Error {
    Error::new(Code::Unavailable, "The records could not be read just now. Ask again.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rest_after_a_page_leaves_records_only_their_share_of_the_time() {
        let ms = Duration::from_millis;
        assert_eq!([100, 50, 20, 1].map(|percent| rest_after(ms(10), percent)), [0, 10, 40, 990].map(ms));
        assert_eq!(rest_after(ms(20_000), 20), LONGEST_REST);
    }
}
