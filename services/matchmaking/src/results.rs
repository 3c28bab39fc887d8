//! Fetches the results of rated matches from the engines, and rates each once.

use std::{collections::BTreeMap, time::Duration};

use mansfield_proto::engine::{AcknowledgeFactsRequest, ClaimFactsRequest, Consumer, Fact};
use mansfield_runtime::engines::client;
use tokio::time::sleep;
use uuid::Uuid;

use crate::{
    Matchmaker,
    rating::{self, Side},
    store::ratings::{self, Ratings},
};

const LOOK_INTERVAL: Duration = Duration::from_millis(500);
/// After a failure, so that the log is not flooded while the engines are away.
const BACK_OFF: Duration = Duration::from_secs(3);
const MOST_AT_ONCE: u32 = 500;

pub struct Match {
    pub room: Uuid,
    pub game: String,
    /// Each side's players, and its net.
    pub sides: Vec<(Vec<Uuid>, i64)>,
}

impl Match {
    /// None if a house bot played.
    fn of(fact: &Fact) -> Option<Self> {
        let mut sides: BTreeMap<u32, (Vec<Uuid>, i64)> = BTreeMap::new();
        for standing in &fact.standings {
            let (players, net) = sides.entry(standing.side).or_default();
            players.push(standing.player.as_ref()?.id.parse().ok()?);
            *net += standing.net;
        }
        Some(Self {
            room: fact.room.parse().ok()?,
            game: fact.game.clone(),
            sides: sides.into_values().collect(),
        })
    }

    pub fn players(&self) -> impl Iterator<Item = Uuid> {
        self.sides.iter().flat_map(|(players, _)| players.iter().copied())
    }

    fn rate(&self, ratings: &mut Ratings) {
        let key = |player: Uuid| (player, self.game.clone());
        let before = |player: &Uuid| ratings.get(&key(*player)).copied().unwrap_or_default();
        let side = |(players, net): &(Vec<Uuid>, i64)| Side {
            ratings: players.iter().map(before).collect(),
            net: *net,
        };
        let mut sides: Vec<_> = self.sides.iter().map(side).collect();
        rating::rate(&mut sides);
        ratings.extend(self.players().map(key).zip(sides.into_iter().flat_map(|side| side.ratings)));
    }
}

impl Matchmaker {
    pub async fn rate(&self) {
        loop {
            match self.note("rate matches", self.rate_once().await) {
                Some(MOST_AT_ONCE..) => {}
                Some(_) => sleep(LOOK_INTERVAL).await,
                None => sleep(BACK_OFF).await,
            }
        }
    }

    /// Returns how many results there were.
    async fn rate_once(&self) -> anyhow::Result<u32> {
        let (engines, consumer) = (&self.engines.any, Consumer::Ratings.into());
        let claim = ClaimFactsRequest { consumer, limit: MOST_AT_ONCE };
        let facts = engines.call(|wire| async move { client(wire).claim_facts(claim).await }).await?.facts;
        if !facts.is_empty() {
            let matches: Vec<_> = facts.iter().filter_map(Match::of).collect();
            self.metrics.rated.add(ratings::record(&self.pool, &matches, Match::rate).await?, &[]);
            let done = &AcknowledgeFactsRequest {
                consumer,
                ids: facts.iter().map(|fact| fact.id.clone()).collect(),
            };
            engines.call(|wire| async { client(wire).acknowledge_facts(done.clone()).await }).await?;
        }
        Ok(facts.len() as u32)
    }
}
