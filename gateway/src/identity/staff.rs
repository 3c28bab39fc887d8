//! Who is using the admin routes, and whom they may act on.

use mansfield_api::{admin::AdminPlayer, staff::Role};
use mansfield_runtime::database::Pool;
use uuid::Uuid;

use crate::{
    error::{Code, Error, Result},
    idempotency::Attempt,
    limits::Address,
    players,
};

#[derive(Clone, Copy)]
pub struct Staff {
    pub address: Address,
    /// None for the admin token, which is an operator.
    pub account: Option<Uuid>,
    pub role: Role,
}

impl Staff {
    pub fn require(self, role: Role) -> Result<Self> {
        if !self.role.includes(role) {
            let whom =
                if role == Role::Operator { String::new() } else { format!(" and {}s", role.as_str()) };
            let detail = format!("That is for operators{whom}, and you are a {}.", self.role.as_str());
            return Err(Error::new(Code::WrongRole, detail));
        }
        Ok(self)
    }

    /// Whose players, rooms and webhook these are. The operators share theirs.
    pub fn partner(self) -> Uuid {
        self.account.filter(|_| self.role == Role::Partner).unwrap_or_default()
    }

    /// The player, if the caller may act on them. A partner is not told whether another's player exists.
    pub async fn reach(self, pool: &Pool, player: Uuid) -> Result<AdminPlayer> {
        let player = match players::in_full(pool, player).await {
            Err(error) if error.is_refusal() && self.role == Role::Partner => Err(Code::NotYourPlayer.into()),
            found => found,
        }?;
        self.check_reach(&player).map(|()| player)
    }

    /// A repeat of what was done is told of its success, even if the player has gone since.
    pub async fn may_act(self, pool: &Pool, attempt: Attempt, player: Uuid) -> Result<()> {
        match attempt.done {
            Some(true) => Ok(()),
            _ => self.reach(pool, player).await.map(drop),
        }
    }

    fn check_reach(self, player: &AdminPlayer) -> Result<()> {
        match self.role {
            Role::Operator => Ok(()),
            Role::Partner
                if player.role.is_none() && player.issuer == Some(issuer_of_partner(self.partner())) =>
            {
                Ok(())
            }
            Role::Partner => Err(Code::NotYourPlayer.into()),
            Role::Moderator if self.account == Some(player.player.id) => {
                Err(Error::new(Code::Outranked, "Moderators do not judge their own cases."))
            }
            Role::Moderator => match player.role.filter(|role| !self.role.includes(*role)) {
                Some(role) => {
                    let detail = format!("Only an operator may act on one whose role is {}.", role.as_str());
                    Err(Error::new(Code::Outranked, detail))
                }
                None => Ok(()),
            },
        }
    }
}

/// What a partner's players have for an issuer. No OpenID Connect issuer is so named, since those are web addresses.
pub fn issuer_of_partner(partner: Uuid) -> String {
    format!("partner:{partner}")
}

pub fn partner_of_issuer(issuer: &str) -> Option<Uuid> {
    issuer.strip_prefix("partner:")?.parse().ok()
}
