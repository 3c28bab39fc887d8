//! What a partner does for its own players, and an operator for anyone.

use bytes::Bytes;
use mansfield_api::{
    admin::{Granted, NewGrant},
    partners::{Allowance, NewLink, NewPlayer, NewSeatedRoom, SignInLink, WebhookSecret},
    players::Player,
    staff::{Actor, Post, Role},
};
use mansfield_runtime::database::{Connection, Pool};
use uuid::Uuid;

use super::{
    log::{check_reason, logged},
    store::{log::Act, partners as store},
};
use crate::{
    error::{Code, Error, Result},
    idempotency::Attempt,
    identity::{Staff, StaffLinks, issuer_of_partner},
    players::{self, names::Name},
    rooms::Rooms,
    settings::LARGEST_GRANT,
    wallet::{Grant, Grants},
    webhooks::{Sender, receivers, references},
    wire::one_line,
};

/// Of an `external_id` or a `reference`.
const LONGEST_ID: usize = 200;
/// More than any table seats.
const MOST_PLAYERS: usize = 16;

pub struct Partners {
    pub pool: Pool,
    pub grants: Grants,
    pub links: StaffLinks,
    pub rooms: Rooms,
    pub sender: Sender,
    pub welcome: i64,
    pub daily_fish: i64,
}

impl Partners {
    pub async fn post_of(&self, by: Staff) -> Result<Post> {
        let mut post = Post { role: by.role, actor: None, allowance: None, webhook: None };
        if let Some(id) = by.account {
            post.actor = Some(Actor { id, name: players::find(&self.pool, id).await?.name, role: by.role });
        }
        if by.role == Role::Partner {
            let left_today =
                (self.daily_fish - store::fish_given_today(&self.pool, by.partner()).await?).max(0);
            post.allowance = Some(Allowance { daily: self.daily_fish, left_today });
        }
        if by.role.includes(Role::Partner) {
            post.webhook = receivers::describe(&self.pool, by.partner()).await?;
        }
        Ok(post)
    }

    /// Also says whether the player is new. A site asks at each visit, so only a new one is logged.
    pub async fn make_player(&self, attempt: Attempt, by: Staff, given: NewPlayer) -> Result<(bool, Player)> {
        let external_id =
            given.external_id.as_deref().map(|id| one_line("external_id", id, LONGEST_ID)).transpose()?;
        let (issuer, id) = (issuer_of_partner(by.partner()), attempt.id);
        let find = || store::find_player(&self.pool, &issuer, external_id);
        let mut found = find().await?;
        if found.is_none() {
            let name = Name::check(&given.name)?.shown;
            let add = async |connection: &mut Connection| match store::add_player(
                connection,
                id,
                &name,
                &issuer,
                external_id,
                self.welcome,
            )
            .await?
            {
                true => self.count_fish(connection, by, self.welcome).await,
                false => Ok(()),
            };
            logged(&self.pool, Act::new(id, by, "make_player", id), attempt.once(&self.pool, add)).await?;
            // Another request for the same user may have got there first.
            found = find().await?;
        }
        let player = players::find(&self.pool, found.unwrap_or(id)).await?;
        if player.id == id && self.welcome > 0 {
            // It is written down, so if the ledger is away the fish follow when it is back.
            let _ = self.grants.deliver(Grant::welcome(id, self.welcome)).await;
        }
        Ok((player.id == id, player.into()))
    }

    pub async fn make_link(
        &self,
        attempt: Attempt,
        by: Staff,
        player: Uuid,
        link: NewLink,
        site: &str,
    ) -> Result<SignInLink> {
        let name = if link.recovery == Some(true) { "make_recovery_link" } else { "make_link" };
        let issuing = self.links.issue(attempt, by, player, link, site);
        logged(&self.pool, Act::new(attempt.id, by, name, player), issuing).await
    }

    pub async fn grant(&self, attempt: Attempt, by: Staff, player: Uuid, grant: NewGrant) -> Result<Granted> {
        let (id, amount, reason) = (attempt.id, grant.amount, check_reason(&grant.reason)?);
        if amount == 0 || !(-LARGEST_GRANT..=LARGEST_GRANT).contains(&amount) {
            let detail = format!("Make `amount` 1 to {LARGEST_GRANT}, or as much below 0.");
            return Err(Error::new(Code::InvalidMember, detail));
        }
        let granting = async {
            by.may_act(&self.pool, attempt, player).await?;
            let grant = Grant { id, player, amount, reason: by.role.as_str().into(), note: String::new() };
            let allow = async |connection: &mut Connection| self.count_fish(connection, by, amount).await;
            self.grants.make(attempt, grant, allow).await
        };
        let act = Act { amount: Some(amount), reason, ..Act::new(id, by, "grant", player) };
        logged(&self.pool, act, granting).await?;
        Ok(Granted { balance: self.grants.ledger.wallet(player).await?.balance })
    }

    pub async fn open_room(&self, id: Uuid, by: Staff, room: NewSeatedRoom) -> Result<Bytes> {
        let reference =
            room.reference.as_deref().map(|it| one_line("reference", it, LONGEST_ID)).transpose()?;
        if !(1..=MOST_PLAYERS).contains(&room.players.len()) {
            return Err(Error::new(Code::InvalidMember, "Name from one player to a tableful in `players`."));
        }
        let opening = async {
            let mut seated = Vec::new();
            for player in &room.players {
                let player = by.reach(&self.pool, *player).await?;
                if player.ban_reason.is_some() {
                    return Err(Error::new(
                        Code::PlayerBanned,
                        format!("The player {} is banned.", player.player.id),
                    ));
                }
                seated.push(player.player);
            }
            // First, since the room's first webhook may be on its way before the engine has answered.
            references::add(&self.pool, id, by.partner(), reference).await?;
            self.rooms.open_seated(id, seated, &room).await
        };
        logged(&self.pool, Act::new(id, by, "open_room", id), opening).await
    }

    /// With no URL, removes it.
    pub async fn set_webhook(&self, attempt: Attempt, by: Staff, url: Option<&str>) -> Result<WebhookSecret> {
        let (partner, secret) = (by.partner(), receivers::secret(attempt.secret));
        let url = match url {
            Some(url) => Some(self.sender.check_partners_url(url).await?),
            None => None,
        };
        let set = async |connection: &mut Connection| match &url {
            Some(url) => Ok(receivers::set(connection, partner, url, &secret).await?),
            None => Ok(receivers::remove(connection, partner).await?),
        };
        logged(&self.pool, Act::new(attempt.id, by, "set_webhook", partner), attempt.once(&self.pool, set))
            .await?;
        Ok(WebhookSecret { secret })
    }

    /// Fish that are taken back free none of the cap, since they may have been won from others.
    async fn count_fish(&self, connection: &mut Connection, by: Staff, amount: i64) -> Result<()> {
        if by.role != Role::Partner || amount <= 0 {
            return Ok(());
        }
        let (given, cap) = (store::count_fish(connection, by.partner(), amount).await?, self.daily_fish);
        if given > cap {
            let left = (cap - (given - amount)).max(0);
            let detail =
                format!("That takes {amount} fish, and {left} of your {cap} are left until midnight, UTC.");
            return Err(Error::new(Code::CapReached, detail));
        }
        Ok(())
    }
}
