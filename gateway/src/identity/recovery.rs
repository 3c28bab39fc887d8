//! Getting back into an account by a link or a recovery code. Either gives a session, which may set a password
//! unless the link was made for no more than signing in.

use std::{sync::Arc, time::Duration};

use mansfield_api::{
    recovery::{LinkFollowed, NameAndCode, Recovery, RecoveryCode},
    sessions::SignedIn,
};
use mansfield_runtime::database::{Connection, Pool};
use uuid::Uuid;

use super::{
    codes::OneTimeCode,
    sanctioned::banned,
    sign_in::MOST_SESSIONS,
    staff_links::StaffLinks,
    store::{credentials, recovery},
    token::{Hash, Token},
};
use crate::{
    error::{Code, Error, Result},
    idempotency::Attempt,
    limits::{Address, Limits, Policy},
    players::{self, names::folded_skeleton},
    signer::Signer,
};

/// Long, since the code that opened the session is spent and may have been the only way in.
const TIME_TO_SET_PASSWORD: Duration = Duration::from_hours(24);

pub struct Recoveries {
    pub pool: Pool,
    pub limits: Arc<Limits>,
    pub signer: Signer,
    pub staff_links: StaffLinks,
}

impl Recoveries {
    pub async fn of(&self, player: Uuid, session: Uuid) -> Result<Recovery> {
        let (has_code, may_set_password) = recovery::read(&self.pool, player, session).await?;
        Ok(Recovery { has_code, may_set_password })
    }

    /// A repeat gives the same code, and does not bring it back into use.
    pub async fn issue_code(&self, player: Uuid, attempt: Attempt) -> Result<RecoveryCode> {
        let code = OneTimeCode::for_paper(attempt.secret);
        let set =
            async |connection: &mut Connection| Ok(recovery::set_code(connection, player, &code.hash).await?);
        attempt.once(&self.pool, set).await?;
        Ok(RecoveryCode { code: code.text })
    }

    pub async fn with_link(&self, address: Address, code: &str) -> Result<LinkFollowed> {
        let hash = OneTimeCode::hash_of(code);
        let trying = async {
            let (owner, next, recovery) = match self.staff_links.find(address, &hash).await? {
                Some(link) => (Some(link.player), link.next, link.recovery),
                None => (recovery::find_link(&self.pool, &hash).await?, None, true),
            };
            let signed_in = self.open_session(owner, &hash, recovery).await?;
            Ok(signed_in.map(|signed_in| LinkFollowed { signed_in, next, recovery }))
        };
        let signed_in = self.limits.guess(&[(Policy::Codes, format!("link:{address}"))], trying).await?;
        let detail = "That link has been used, has expired or has been replaced. Ask for another.";
        signed_in.ok_or_else(|| Error::new(Code::WrongCode, detail))
    }

    pub async fn with_code(&self, address: Address, given: NameAndCode) -> Result<SignedIn> {
        let name = self.signer.digest("login", &[folded_skeleton(&given.name).as_bytes()]);
        let budgets = [
            (Policy::Codes, format!("code:{address}")),
            (Policy::AccountPasswords, format!("code:{}", hex::encode(&name[..16]))),
        ];
        let trying = async {
            let account = players::find_account(&self.pool, &given.name).await?;
            let hash = OneTimeCode::hash_of(&given.code);
            let owner = recovery::find_code(&self.pool, account.map(|it| it.id), &hash).await?;
            self.open_session(owner, &hash, true).await
        };
        let detail = "No account has that name and recovery code. A code works only once.";
        self.limits.guess(&budgets, trying).await?.ok_or_else(|| Error::new(Code::WrongCode, detail))
    }

    /// `None` when it was nobody's, or another request has spent it. A ban leaves it unspent.
    async fn open_session(
        &self,
        owner: Option<Uuid>,
        hash: &Hash,
        is_recovery: bool,
    ) -> Result<Option<SignedIn>> {
        let Some(owner) = owner else { return Ok(None) };
        let mut transaction = self.pool.begin().await?;
        let Some(account) = recovery::spend(&mut transaction, owner, hash).await? else { return Ok(None) };
        if let Some(reason) = &account.ban_reason {
            drop(transaction);
            return Err(banned(&self.pool, owner, reason).await);
        }
        let token = Token::random();
        let session =
            credentials::insert_session(&mut transaction, owner, &token.hash, MOST_SESSIONS).await?;
        if is_recovery {
            recovery::begin(&mut transaction, session, TIME_TO_SET_PASSWORD).await?;
        }
        transaction.commit().await?;
        Ok(Some(SignedIn { token: token.text, player: account.into() }))
    }
}
