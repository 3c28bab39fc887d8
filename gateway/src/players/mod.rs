//! What may be known of a player: their name, their profile and their place on leaderboards.

use mansfield_api::{
    admin::{AdminPlayer, SearchQuery},
    players::{Profile, Rating},
};
use mansfield_runtime::{clients::Matchmaking, database::Pool};
use uuid::Uuid;

pub use self::store::{PlayerRow, find_account, in_full as all_in_full};
use crate::error::{Code, Result};

pub mod departed;
pub mod leaderboards;
pub mod names;
pub mod news;
mod store;

pub async fn find(pool: &Pool, id: Uuid) -> Result<PlayerRow> {
    Ok(store::find(pool, id).await?.ok_or(Code::PlayerNotFound)?)
}

/// With what only they and staff may know.
pub async fn in_full(pool: &Pool, id: Uuid) -> Result<AdminPlayer> {
    Ok(store::in_full(pool, &[id]).await?.pop().ok_or(Code::PlayerNotFound)?)
}

pub async fn search(pool: &Pool, query: SearchQuery) -> Result<Vec<AdminPlayer>> {
    let text = query.search.unwrap_or_default();
    let found = store::search(pool, text.trim(), query.staff.unwrap_or(false)).await?;
    Ok(store::in_full(pool, &found).await?)
}

pub async fn profile(pool: &Pool, matchmaking: &Matchmaking, id: Uuid) -> Result<Profile> {
    let row = find(pool, id).await?;
    let ratings = matchmaking.ratings(id).await?.into_iter().map(|it| Rating {
        game: it.game,
        rating: it.rating,
        uncertainty: it.uncertainty,
        matches: it.matches,
        wins: it.wins,
    });
    Ok(Profile { created_at: row.created_at.into(), player: row.into(), ratings: ratings.collect() })
}
