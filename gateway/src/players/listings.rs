//! Tells matchmaking who belongs on leaderboards.

use futures_util::future::try_join_all;
use mansfield_proto::matchmaking::{SetListedRequest, matchmaking_service_client::MatchmakingServiceClient};

use super::store;
use crate::{app::App, problem::Problem};

const LARGEST_BATCH: usize = 32;

/// Says whether there may be more to tell.
pub async fn tell(app: &App) -> Result<bool, Problem> {
    let claimed = store::claim_listings(&app.pool, LARGEST_BATCH as i64).await?;
    let told = claimed.iter().map(|&(player, version, listed)| async move {
        let request = || SetListedRequest { player: player.to_string(), listed };
        app.matchmaking
            .call(|wire| async { MatchmakingServiceClient::new(wire).set_listed(request()).await })
            .await?;
        Ok::<_, Problem>(store::finish_listing(&app.pool, player, version).await?)
    });
    Ok(try_join_all(told).await?.len() == LARGEST_BATCH)
}
