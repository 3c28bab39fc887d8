//! What follows in tournaments and clubs from a ban, a new name or an erasure.

use mansfield_proto::common::Player;
use uuid::Uuid;

use super::{Tournaments, changes::Taker};
use crate::{
    failure::Failure,
    store::{people, privacy, tournament_lists},
};

impl Tournaments {
    pub async fn update_player(&self, id: Uuid, player: &Player, is_banned: bool) -> Result<(), Failure> {
        if people::update(&self.pool, id, player, is_banned).await? && is_banned {
            self.expel(id).await?;
        }
        Ok(())
    }

    pub async fn forget_players(&self, players: &[Uuid]) -> Result<(), Failure> {
        for player in people::known_among(&self.pool, players).await? {
            self.expel(player).await?;
            privacy::forget(&self.pool, player).await?;
        }
        Ok(())
    }

    async fn expel(&self, player: Uuid) -> Result<(), Failure> {
        for id in tournament_lists::of_player(&self.pool, player).await? {
            let expelling = self.change(id, Taker::Anyone, |tournament, now| {
                tournament.expel(player, now);
                Ok(())
            });
            expelling.await?;
        }
        Ok(())
    }
}
