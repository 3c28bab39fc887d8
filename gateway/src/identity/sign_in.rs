//! Joining, and signing in.

use std::sync::Arc;

use mansfield_api::{
    platform::Registration,
    players::{Player, PlayerKind},
    sessions::{IdTokenSignIn, NameAndPassword, NewAccount, NewGuest, SignedIn},
};
use mansfield_runtime::database::Pool;
use uuid::Uuid;

use super::{
    accounts::{claim_name, require_new_accounts},
    oidc::{self, Claims, Issuers},
    passwords::{Passwords, Whose},
    sanctioned::banned,
    store::{
        accounts::{self, Newcomer},
        credentials,
    },
    token::Token,
};
use crate::{
    error::{Code, Error, Result},
    limits::{Address, Limits, Policy},
    players::{
        self, PlayerRow,
        names::{self, Name, invent_name},
    },
    wallet::{Grant, Grants},
};

pub(super) const MOST_SESSIONS: i64 = 100;

pub struct SignIn {
    pub pool: Pool,
    pub passwords: Passwords,
    pub issuers: Issuers,
    pub limits: Arc<Limits>,
    pub grants: Grants,
    pub registration: Registration,
    pub welcome: i64,
}

impl SignIn {
    pub async fn as_new_guest(&self, address: Address, guest: NewGuest) -> Result<SignedIn> {
        if self.registration != Registration::Open {
            let detail = "The operator takes no guests. Sign in to an account.";
            return Err(Error::new(Code::RegistrationClosed, detail));
        }
        let name = guest.name.map_or_else(|| Ok(invent_name()), |name| shown(&name))?;
        self.limits.charge(Policy::SignUps, address).await?;
        let player = Player { id: Uuid::new_v4(), name, kind: PlayerKind::Guest, bot_account: false };
        Ok(self
            .enrol(Newcomer { player, login: None, password_hash: None, vouched: None })
            .await?
            .ok_or(Code::NameTaken)?)
    }

    pub async fn as_new_account(&self, address: Address, account: NewAccount) -> Result<SignedIn> {
        require_new_accounts(self.registration)?;
        let Name { shown: name, login } = Name::check(&account.name)?;
        let password_hash = Some(self.passwords.hash_first(address, account.password).await?);
        let player = Player { id: Uuid::new_v4(), name, kind: PlayerKind::Account, bot_account: account.bot };
        names::fold_accounts(&self.pool).await?;
        let newcomer = Newcomer { player, login: Some(login), password_hash, vouched: None };
        Ok(self.enrol(newcomer).await?.ok_or(Code::NameTaken)?)
    }

    pub async fn with_password(&self, address: Address, given: NameAndPassword) -> Result<SignedIn> {
        let account = players::find_account(&self.pool, &given.name).await?;
        let hash = account.as_ref().and_then(|account| account.password_hash.clone());
        let is_right =
            self.passwords.verify(address, Whose::Named(&given.name), given.password, hash).await?;
        self.open_session(account.filter(|_| is_right).ok_or(Code::WrongPassword)?).await
    }

    pub async fn with_id_token(&self, given: IdTokenSignIn) -> Result<SignedIn> {
        self.as_vouched(&self.issuers.verify(&given.id_token).await?, given.name).await
    }

    /// At a subject's first visit, `guest` becomes that subject's player, and so keeps its fish and its tables.
    pub async fn through_provider(&self, claims: &Claims, guest: Option<Uuid>) -> Result<SignedIn> {
        if let Some(guest) = guest {
            oidc::store::vouch_for_guest(&self.pool, guest, &claims.iss, &claims.sub).await?;
        }
        self.as_vouched(claims, None).await
    }

    async fn as_vouched(&self, claims: &Claims, name: Option<String>) -> Result<SignedIn> {
        let find = || accounts::find_partner(&self.pool, &claims.iss, &claims.sub);
        if let Some(known) = find().await? {
            return self.open_session(known).await;
        }
        let chosen = name.as_deref().map(shown).transpose()?;
        // Some issuers put an e-mail address in these, which is not for the table to see.
        let offered = [&claims.nickname, &claims.preferred_username, &claims.name].into_iter().flatten();
        let offered = offered.filter(|name| !name.contains('@')).find_map(|name| shown(name).ok());
        let name = chosen.or(offered).unwrap_or_else(invent_name);
        let player = Player { id: Uuid::new_v4(), name, kind: PlayerKind::Partner, bot_account: false };
        let vouched = Some((claims.iss.as_str(), claims.sub.as_str()));
        match self.enrol(Newcomer { player, login: None, password_hash: None, vouched }).await? {
            Some(signed_in) => Ok(signed_in),
            // Another request of the same user got there first.
            None => self.open_session(find().await?.ok_or(Code::Unavailable)?).await,
        }
    }

    /// `None` when someone else has the name or the subject.
    async fn enrol(&self, newcomer: Newcomer<'_>) -> Result<Option<SignedIn>> {
        let token = Token::random();
        let mut transaction = self.pool.begin().await?;
        if !accounts::add(&mut transaction, &newcomer, &token.hash, self.welcome).await? {
            return Ok(None);
        }
        claim_name(&mut transaction, &newcomer.player).await?;
        transaction.commit().await?;
        if self.welcome > 0 {
            // It is written down, so if the ledger is away the fish follow when it is back.
            let _ = self.grants.deliver(Grant::welcome(newcomer.player.id, self.welcome)).await;
        }
        Ok(Some(SignedIn { token: token.text, player: newcomer.player }))
    }

    async fn open_session(&self, account: PlayerRow) -> Result<SignedIn> {
        if let Some(reason) = &account.ban_reason {
            return Err(banned(&self.pool, account.id, reason).await);
        }
        let token = Token::random();
        let checked = account.password_hash.as_deref();
        if !credentials::add_session(&self.pool, account.id, checked, &token.hash, MOST_SESSIONS).await? {
            return Err(Code::WrongPassword.into());
        }
        Ok(SignedIn { token: token.text, player: account.into() })
    }
}

fn shown(typed: &str) -> Result<String> {
    Name::check(typed).map(|name| name.shown)
}
