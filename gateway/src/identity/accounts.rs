//! Changes to an account. Each is felt at once by this gateway's sessions, and soon by the others'.

use std::sync::Arc;

use mansfield_api::{
    me::{PasswordChange, PlayerChange},
    platform::Registration,
    players::{Player, PlayerKind},
    sessions::NameAndPassword,
};
use mansfield_runtime::database::{Connection, Pool};
use uuid::Uuid;

use super::{
    caller::Caller,
    passwords::{Passwords, Whose},
    sessions::Sessions,
    store::{accounts, credentials, recovery},
};
use crate::{
    error::{Code, Error, Result},
    idempotency::Attempt,
    limits::Address,
    players::{
        self, PlayerRow,
        names::{self, Name},
    },
};

#[derive(Clone)]
pub struct Accounts {
    pub pool: Pool,
    pub sessions: Arc<Sessions>,
    pub passwords: Passwords,
    pub registration: Registration,
}

impl Accounts {
    /// The caller's own row, which is missing only if they have just been deleted.
    pub async fn of(&self, caller: &Caller) -> Result<PlayerRow> {
        self.own_row(caller.id).await
    }

    async fn own_row(&self, player: Uuid) -> Result<PlayerRow> {
        let found = players::find(&self.pool, player).await;
        found.map_err(|error| if error.is(Code::PlayerNotFound) { Code::InvalidToken.into() } else { error })
    }

    pub async fn change(&self, caller: &Caller, attempt: Attempt, change: PlayerChange) -> Result<Player> {
        let me = Player::from(self.of(caller).await?);
        // A name that 0.1.0 allowed may be kept, whatever the rules are now.
        let name = change.name.filter(|name| *name != me.name).as_deref().map(Name::check).transpose()?;
        names::fold_accounts(&self.pool).await?;
        let make = async |connection: &mut Connection| {
            match change.bot {
                Some(true) if me.kind == PlayerKind::Guest => return Err(Code::AccountRequired.into()),
                Some(false) if me.bot_account => return Err(Code::BotForGood.into()),
                _ => {}
            }
            let changed = accounts::change(connection, me.id, name.as_ref(), change.bot == Some(true)).await;
            let changed = changed.map_err(name_taken)?.ok_or(Code::InvalidToken)?;
            if name.is_some() { claim_name(connection, &changed.into()).await } else { Ok(()) }
        };
        self.alter(me.id, attempt, make).await?;
        Ok(self.of(caller).await?.into())
    }

    pub async fn make_of_guest(
        &self,
        guest: &Caller,
        attempt: Attempt,
        address: Address,
        given: NameAndPassword,
    ) -> Result<Player> {
        if attempt.done != Some(true) {
            require_new_accounts(self.registration)?;
            let name = Name::check(&given.name)?;
            let hash = self.passwords.hash_first(address, given.password).await?;
            names::fold_accounts(&self.pool).await?;
            let make = async |connection: &mut Connection| {
                let made = accounts::make_of_guest(connection, guest.id, &name, &hash).await;
                claim_name(connection, &made.map_err(name_taken)?.ok_or(Code::NotAGuest)?.into()).await
            };
            self.alter(guest.id, attempt, make).await?;
        }
        Ok(self.of(guest).await?.into())
    }

    pub async fn change_password(
        &self,
        caller: &Caller,
        attempt: Attempt,
        address: Address,
        change: PasswordChange,
    ) -> Result<()> {
        if attempt.done == Some(true) {
            return Ok(());
        }
        let me = self.of(caller).await?;
        let is_recovery = change.current_password.is_none();
        if is_recovery && !recovery::read(&self.pool, me.id, caller.credential()).await?.1 {
            return Err(Error::new(Code::InvalidMember, "The member `current_password` is required."));
        }
        let old = me.password_hash.as_deref().ok_or(Code::AccountRequired)?;
        Passwords::check(&change.password)?;
        if let Some(current) = change.current_password {
            self.verify(&me, address, current).await?;
        }
        let new = self.passwords.hash(address, change.password).await?;
        let make = async |connection: &mut Connection| {
            if !accounts::change_password(connection, me.id, old, &new, caller.credential()).await? {
                return Err(Code::PasswordMismatch.into());
            }
            if is_recovery {
                recovery::end_other_ways_in(connection, me.id).await?;
            }
            Ok(recovery::end(connection, me.id, caller.credential()).await?)
        };
        self.alter(me.id, attempt, make).await
    }

    /// Asks for the password again, of a player who has one.
    pub async fn confirm(&self, player: Uuid, address: Address, password: Option<String>) -> Result<()> {
        let me = self.own_row(player).await?;
        match password {
            _ if me.password_hash.is_none() => Ok(()),
            Some(password) => self.verify(&me, address, password).await,
            None => Err(Error::new(Code::InvalidMember, "The member `password` is required.")),
        }
    }

    /// The same, for what only an account may do.
    pub async fn require_password(&self, caller: &Caller, address: Address, password: String) -> Result<()> {
        let me = self.of(caller).await?;
        me.password_hash.as_ref().ok_or(Code::AccountRequired)?;
        self.verify(&me, address, password).await
    }

    /// Ends one of a player's sessions, or all of them.
    pub async fn sign_out(&self, attempt: Attempt, player: Uuid, only: Option<Uuid>) -> Result<()> {
        self.alter(player, attempt, async |connection| {
            Ok(credentials::end_sessions(connection, player, only).await?)
        })
        .await
    }

    async fn alter(
        &self,
        player: Uuid,
        attempt: Attempt,
        change: impl AsyncFnOnce(&mut Connection) -> Result<()>,
    ) -> Result<()> {
        attempt.once(&self.pool, change).await?;
        self.sessions.refresh(player).await;
        Ok(())
    }

    async fn verify(&self, me: &PlayerRow, address: Address, password: String) -> Result<()> {
        match self
            .passwords
            .verify(address, Whose::SignedIn(me.id), password, me.password_hash.clone())
            .await?
        {
            true => Ok(()),
            false => Err(Code::PasswordMismatch.into()),
        }
    }
}

pub(super) fn require_new_accounts(registration: Registration) -> Result<()> {
    if registration == Registration::Closed {
        return Err(Error::new(Code::RegistrationClosed, "The operator takes no new accounts."));
    }
    Ok(())
}

/// Only an account's name is its own.
pub async fn claim_name(connection: &mut Connection, player: &Player) -> Result<()> {
    if accounts::has_forfeited(connection, player.id, &names::folded_skeleton(&player.name)).await? {
        return Err(Error::new(Code::InvalidName, "Choose another `name`: a moderator took that one away."));
    }
    if player.kind == PlayerKind::Account
        && !names::claim(connection, player.id, &player.name).await.map_err(name_taken)?
    {
        return Err(Error::new(Code::NameTaken, "An account has that name, or one that looks like it."));
    }
    Ok(())
}

fn name_taken(error: sqlx::Error) -> Error {
    match error.as_database_error() {
        Some(error) if error.is_unique_violation() => Code::NameTaken.into(),
        _ => error.into(),
    }
}
