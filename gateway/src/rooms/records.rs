//! Records in bulk. A stream holds one page, and asks for the next only when its reader has taken that.

use std::sync::Arc;

use bytes::Bytes;
use futures_util::{Stream, StreamExt, stream};
use mansfield_api::{Time, rooms::RecordsQuery};
use mansfield_proto::engine::{ListRecordsRequest, RecordPlace};
use mansfield_runtime::clients::Engines;
use time::{OffsetDateTime, format_description::well_known::Rfc3339};

use crate::{
    error::{Code, Error, Result},
    identity::Caller,
    limits::{Address, Places, Turns},
};

const MOST_STREAMS: u32 = 32;

pub struct Records {
    engines: Engines,
    places: Places,
    /// An engine makes one page at a time, so readers wait here, where addresses take turns.
    turns: Arc<Turns>,
}

struct Reader {
    engines: Engines,
    turns: Arc<Turns>,
    caller: Caller,
    address: Address,
    request: ListRecordsRequest,
    more: bool,
}

impl Records {
    pub fn new(engines: Engines) -> Self {
        Self { engines, places: Places::new(MOST_STREAMS), turns: Arc::new(Turns::new(1)) }
    }

    /// Whole lines. The stream ends only when it has caught up: whatever else stops it is an error.
    pub async fn stream(
        &self,
        caller: Caller,
        address: Address,
        query: RecordsQuery,
    ) -> Result<impl Stream<Item = Result<Bytes>> + use<>> {
        let given = |text: Option<String>| text.filter(|text| !text.trim().is_empty());
        let request = ListRecordsRequest {
            game: query.game.unwrap_or_default(),
            since: given(query.since).as_deref().map(read_since).transpose()?.map_or(0, Time::to_ms),
            after: given(query.after).map(|room| RecordPlace { room, published_us: None }),
        };
        let place = self.places.take(Some(address)).ok_or_else(|| {
            let detail =
                "This gateway is sending as many streams of records as it may, in all or to your address.";
            Error::new(Code::TooManyStreams, detail).with_policy("streams").with_wait(30)
        })?;
        let (engines, turns) = (self.engines.clone(), self.turns.clone());
        let mut reader = Reader { engines, turns, caller, address, request, more: true };
        // Before the answer's head, so that a refusal has its status.
        let first = reader.next_page().await?;
        let rest = stream::try_unfold((reader, place), |(mut reader, place)| async move {
            Ok(if reader.more { Some((reader.next_page().await?, (reader, place))) } else { None })
        });
        Ok(stream::iter([Ok(first)]).chain(rest))
    }
}

impl Reader {
    async fn next_page(&mut self) -> Result<Bytes> {
        let asking = async {
            let _turn = self.turns.take(self.address).await.map_err(Error::internal)?;
            Ok::<_, Error>(self.engines.list_records(&self.request).await?)
        };
        let page = tokio::select! {
            biased;
            () = self.caller.ended() => {
                return Err(if self.caller.is_revoked() { Code::InvalidToken } else { Code::Unavailable }.into());
            }
            page = asking => page?,
        };
        Error::unless(page.refusal)?;
        self.request.after = page.last.or(self.request.after.take());
        self.more = page.more;
        Ok(page.lines)
    }
}

fn read_since(text: &str) -> Result<Time> {
    let text = text.trim();
    // An offset's `+` that was not escaped arrives as a space.
    let with_plus = text.rsplit_once(' ').map(|(time, offset)| format!("{time}+{offset}"));
    let mut spellings = [text.to_owned(), format!("{text}T00:00:00Z")].into_iter().chain(with_plus);
    let time = spellings.find_map(|text| OffsetDateTime::parse(&text, &Rfc3339).ok());
    let detail =
        "Make `since` a date, such as 2026-05-09, or a time with its zone, such as 2026-05-09T18:30:00Z.";
    time.map(Time::from).ok_or_else(|| Error::new(Code::InvalidQuery, detail))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn since_is_a_date_or_a_time_whose_plus_may_have_become_a_space() {
        for text in [
            "1970-01-02",
            "1970-01-02T00:00:00.000Z",
            "1970-01-02T01:00:00+01:00",
            "1970-01-02T01:00:00 01:00",
        ] {
            assert_eq!(read_since(text).unwrap().to_ms(), 86_400_000, "{text}");
        }
        for text in ["yesterday", "1970-13-01", "1970-01-02T00:00:00", "1970-01-02 01:00", "86400"] {
            assert!(read_since(text).unwrap_err().is(Code::InvalidQuery), "{text}");
        }
    }
}
