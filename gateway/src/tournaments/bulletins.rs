//! What tournaments have to tell, taken from matchmaking into notices and the outbox of webhooks.

use std::collections::HashMap;

use mansfield_api::{erasure::ERASED_NAME, rooms::SitterKind, webhooks::TournamentMessage};
use mansfield_proto::matchmaking::Notice;
use mansfield_runtime::{clients::Matchmaking, database::Pool, jobs::Job};

use crate::{
    notices::{NewNotice, Notices},
    players,
    webhooks::{self, Sender},
};

const CLAIMED_AT_ONCE: u32 = 10;
const KINDS: [&str; 7] = [
    "club_tournament",
    "tournament_round",
    "tournament_bye",
    "tournament_missed",
    "tournament_removed",
    "tournament_finished",
    "tournament_cancelled",
];

/// A bulletin is acknowledged only once it is written here, and writing it again adds nothing.
pub async fn collect(job: Job<'_>, matchmaking: &Matchmaking, notices: &Notices, sender: &Sender) {
    job.repeat(|| async {
        // Matchmaking being away is no news here.
        let bulletins = matchmaking.claim_bulletins(CLAIMED_AT_ONCE).await.unwrap_or_default();
        if bulletins.is_empty() {
            return Ok(false);
        }
        notices.tell(bulletins.iter().flat_map(|it| &it.notices).filter_map(notice).collect()).await?;
        for json in bulletins.iter().flat_map(|it| &it.webhooks).filter(|_| !sender.urls.is_empty()) {
            if let Ok(message) = serde_json::from_slice(json) {
                webhooks::add_for_tournament(
                    &notices.pool,
                    sender,
                    &with_names(&notices.pool, message).await?,
                )
                .await?;
            }
        }
        let was_full = bulletins.len() == CLAIMED_AT_ONCE as usize;
        matchmaking.acknowledge_bulletins(bulletins.into_iter().map(|it| it.id).collect()).await?;
        anyhow::Ok(was_full)
    })
    .await;
}

/// `None` for a kind that only a later release knows.
fn notice(notice: &Notice) -> Option<NewNotice> {
    Some(NewNotice {
        player: notice.player.parse().ok()?,
        kind: KINDS.into_iter().find(|kind| *kind == notice.r#type)?,
        cause: notice.cause.parse().ok()?,
        about: serde_json::from_slice(&notice.about).ok()?,
    })
}

async fn with_names(pool: &Pool, mut message: TournamentMessage) -> sqlx::Result<TournamentMessage> {
    let ids = Vec::from_iter(message.data.standings.iter().map(|standing| standing.player.id));
    let found: HashMap<_, _> =
        players::all_in_full(pool, &ids).await?.into_iter().map(|it| (it.player.id, it.player)).collect();
    for shown in message.data.standings.iter_mut().map(|standing| &mut standing.player) {
        let player = found.get(&shown.id);
        shown.name = player.map_or(ERASED_NAME, |player| &player.name).to_owned();
        shown.kind = player.and_then(|player| SitterKind::of_person(player.kind.as_str()));
    }
    Ok(message)
}
