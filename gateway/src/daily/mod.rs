//! The daily deal: who has had their try, and the standings. The engines keep the calendar and the secrets.

use bytes::Bytes;
use mansfield_api::{
    Time,
    daily::{
        DailyDay, DailyDeal, DailyDeals, DailyPlace, DailyStandings, DailyStandingsQuery, DailyTries, Day,
    },
    players::PlayerKind,
};
use mansfield_games::Rules;
use mansfield_proto::engine::{Consumer, OpenDaily, command::Kind};
use mansfield_runtime::{clients::Engines, database::Pool, jobs::Job, paging::page_size};
use uuid::Uuid;

pub use self::store::{all_tries, prune};
use crate::{
    error::{Code, Error, Result},
    identity::Caller,
    rooms::Rooms,
    wire::present,
};

mod store;

const FACTS_AT_ONCE: u32 = 500;

pub struct Daily {
    pub pool: Pool,
    pub engines: Engines,
    pub rooms: Rooms,
}

impl Daily {
    /// The caller's room for today, however often they ask.
    pub async fn play(&self, caller: &Caller, game: &dyn Rules) -> Result<Bytes> {
        let game = offered(game)?;
        if caller.player().kind == PlayerKind::Guest.as_str() {
            let detail = "Only accounts may play the daily deal. POST /v1/me/account makes a guest into one.";
            return Err(Error::new(Code::AccountRequired, detail));
        }
        let day = self.day(None).await?.day;
        let room = store::begin(&self.pool, caller.id, &day, game, Uuid::now_v7()).await?;
        self.rooms
            .ask_about(caller.id, room, caller, Kind::OpenDaily(OpenDaily { game: game.into(), day }))
            .await
    }

    pub async fn deals(&self, day: Option<Day>) -> Result<DailyDeals> {
        let (day, mut items) = (self.day(day).await?, Vec::new());
        for game in Vec::from_iter(mansfield_games::all().iter().filter_map(|game| offered(*game).ok())) {
            let (finishers, mut best) = self.page(&day, game, 0, 1).await?;
            items.push(DailyDeal { game: game.into(), finishers, leader: best.pop() });
        }
        Ok(DailyDeals { day, items })
    }

    pub async fn standings(&self, game: &dyn Rules, query: DailyStandingsQuery) -> Result<DailyStandings> {
        let game = offered(game)?;
        let skip = query.after.map_or(Ok(0), |after| after.parse::<u32>()).map_err(|_| Code::BadCursor)?;
        let day = self.day(query.day).await?;
        let (finishers, items) = self.page(&day, game, skip, page_size(query.limit)).await?;
        let next = Some(skip.saturating_add(items.len() as u32)).filter(|shown| *shown < finishers);
        Ok(DailyStandings { day, game: game.into(), finishers, items, next: next.map(|it| it.to_string()) })
    }

    pub async fn tries(&self, player: Uuid, day: Option<Day>) -> Result<DailyTries> {
        Ok(DailyTries { items: store::tries_on(&self.pool, player, &self.day(day).await?.day).await? })
    }

    pub async fn collect(&self, job: Job<'_>) {
        job.consume(&self.engines, Consumer::Daily, FACTS_AT_ONCE, |facts| store::end(&self.pool, facts))
            .await;
    }

    async fn day(&self, day: Option<Day>) -> Result<DailyDay> {
        let found = self.engines.day(day.map(|day| day.0)).await?;
        Ok(DailyDay {
            day: found.day,
            today: found.today,
            previous_day: present(found.previous_day),
            ends_at: found.ends_at.map(Time::from_ms),
            commitment: present(found.commitment),
            secret: present(found.secret),
        })
    }

    /// How many have finished, and some of them.
    async fn page(&self, day: &DailyDay, game: &str, skip: u32, most: u32) -> Result<(u32, Vec<DailyPlace>)> {
        let rows = store::finishers(&self.pool, &day.day, game, skip, most).await?;
        let places = rows.into_iter().map(|row| DailyPlace {
            place: row.place as u32,
            player: row.player.into(),
            result: row.result,
            finished_at: row.ended_at.into(),
            room: day.secret.is_some().then_some(row.room),
        });
        let places = places.collect();
        Ok((store::count_finishers(&self.pool, &day.day, game).await?, places))
    }
}

fn offered(game: &dyn Rules) -> Result<&'static str> {
    game.describe().daily.map(|_| game.name()).ok_or(Code::NoDailyDeal.into())
}
