//! From a bearer token to the player or the member of staff who holds it.

use std::sync::Arc;

use mansfield_api::{Time, moderation::Sanction, notices::Sender, staff::Role};
use mansfield_proto::common;
use mansfield_runtime::clock;
use subtle::ConstantTimeEq;
use tokio_util::sync::WaitForCancellationFutureOwned;
use uuid::Uuid;

use super::{
    sanctioned::silenced,
    sessions::{Session, Sessions},
    staff::Staff,
    store::credentials::{Access, Identity},
    token,
};
use crate::{
    error::{Code, Error, Result},
    limits::{Address, Limits, Policy},
    signer::Signer,
};

/// An admin token this long needs no rate limit to guard it, so wrong guesses cannot lock it out.
const UNGUESSABLE_BYTES: usize = 32;

/// A player, with any of their credentials. While one is held, its session is kept up to date.
#[derive(Clone)]
pub struct Caller {
    pub id: Uuid,
    access: Access,
    session: Arc<Session>,
}

impl Caller {
    pub fn player(&self) -> common::Player {
        let identity = self.session.identity();
        common::Player {
            id: self.id.to_string(),
            name: identity.name.clone(),
            bot_account: identity.bot_account,
            kind: identity.kind.clone(),
        }
    }

    pub fn as_sender(&self) -> Sender {
        Sender { id: self.id, name: self.session.identity().name.clone() }
    }

    pub fn credential(&self) -> Uuid {
        self.session.identity().credential
    }

    pub fn role(&self) -> Option<Role> {
        Role::named(self.session.identity().role.as_deref()?)
    }

    pub fn silence(&self) -> Option<Sanction> {
        let identity = self.session.identity();
        let until = identity.silenced_until_ms;
        let reason =
            identity.silence_reason.clone().filter(|_| until.is_none_or(|it| it > clock::now_ms()))?;
        Some(Sanction { reason, until: until.map(Time::from_ms) })
    }

    pub fn require_voice(&self) -> Result<()> {
        self.silence().map_or(Ok(()), |silence| Err(silenced(&silence)))
    }

    /// A block is a mute too.
    pub fn has_muted(&self, other: Uuid) -> bool {
        self.session.identity().muted.contains(&other) || self.has_blocked(other)
    }

    pub fn has_blocked(&self, other: Uuid) -> bool {
        self.session.identity().blocked.contains(&other)
    }

    pub fn blocked(&self) -> Vec<Uuid> {
        self.session.identity().blocked.clone()
    }

    /// Returns when the credential is revoked or the gateway closes. Keep the caller while waiting for it.
    pub fn ended(&self) -> WaitForCancellationFutureOwned {
        self.session.ended.clone().cancelled_owned()
    }

    pub fn is_revoked(&self) -> bool {
        self.session.is_revoked()
    }

    pub fn require(&self, access: Access) -> Result<()> {
        match access {
            _ if self.access >= access => Ok(()),
            Access::Session => Err(Code::SessionRequired.into()),
            _ => Err(Code::InsufficientScope.into()),
        }
    }
}

/// Someone who is asking for their data, or for its erasure.
pub struct Subject {
    pub id: Uuid,
    pub credential: Uuid,
    pub is_banned: bool,
}

pub struct Authenticator {
    pub sessions: Arc<Sessions>,
    pub limits: Arc<Limits>,
    pub signer: Signer,
    pub admin_token: Option<token::Hash>,
}

impl Authenticator {
    /// Charges the player's budget under `policy`. The address is needed only for a token not yet seen.
    pub async fn player(
        &self,
        token: &[u8],
        policy: Policy,
        address: impl FnOnce() -> Address,
    ) -> Result<Caller> {
        let hash = token::hash(token).ok_or_else(not_a_players)?;
        let session = match self.sessions.find_here(&hash) {
            Some(session) => session,
            None => Box::pin(self.load(hash, address())).await?,
        };
        let identity = session.identity();
        self.limits.charge(policy, identity.player).await?;
        Ok(Caller { id: identity.player, access: identity.access, session })
    }

    /// Only a bad token is counted, and apart from its address's other requests, so it shuts nobody else out.
    async fn load(&self, hash: token::Hash, address: Address) -> Result<Arc<Session>> {
        let loaded = self.sessions.load(hash).await;
        if loaded.as_ref().is_err_and(Error::is_refusal) {
            self.limits.charge(Policy::Address, format!("token:{address}")).await?;
        }
        loaded
    }

    /// For what is a person's right, whatever they have done: the holder of a session, even if they are banned.
    pub async fn subject(&self, token: &[u8], address: Address) -> Result<Subject> {
        let (identity, is_banned) = match self.player(token, Policy::Requests, || address).await {
            Ok(caller) => (Identity::clone(&caller.session.identity()), false),
            Err(error) if error.is(Code::Banned) => {
                (self.sessions.find_stored(token::hash(token).ok_or(error)?).await?, true)
            }
            Err(error) => return Err(error),
        };
        let Identity { player: id, credential, access, .. } = identity;
        (access == Access::Session)
            .then_some(Subject { id, credential, is_banned })
            .ok_or(Code::SessionRequired.into())
    }

    pub async fn staff(&self, given: &[u8], address: Address) -> Result<Staff> {
        let is_token = self.admin_token.is_some_and(|token| token.ct_eq(&digest(&self.signer, given)).into());
        let operator = Staff { address, account: None, role: Role::Operator };
        if is_token && given.len() >= UNGUESSABLE_BYTES {
            return Ok(operator);
        }
        if token::hash(given).is_some() {
            let caller = self.player(given, Policy::Requests, || address).await?;
            let may_use_role = caller.access == Access::Session || caller.session.identity().is_admin_key;
            let role = caller.role().filter(|_| may_use_role).ok_or(Code::AdminOnly)?;
            return Ok(Staff { address, account: Some(caller.id), role });
        }
        let guesser = format!("admin:{address}");
        self.limits.charge(Policy::SignIns, &guesser).await?;
        if is_token {
            self.limits.refund(Policy::SignIns, &guesser).await;
            return Ok(operator);
        }
        let detail = match self.admin_token {
            Some(_) => "That is not the admin token.",
            None => "There is no admin token: set MANSFIELD_ADMIN_TOKEN, or sign in as a member of staff.",
        };
        Err(Error::new(Code::InvalidToken, detail))
    }

    /// All that is kept of the admin token.
    pub fn digest_of_token(signer: &Signer, token: Option<&str>) -> Option<token::Hash> {
        token.map(str::trim).filter(|token| !token.is_empty()).map(|token| digest(signer, token.as_bytes()))
    }
}

fn digest(signer: &Signer, token: &[u8]) -> token::Hash {
    signer.digest("admin token", &[token])
}

/// The same for the admin token as for any other text, or these routes would be a free way to guess at it.
fn not_a_players() -> Error {
    let detail = format!(
        "This route takes a player's token, which is {} characters and begins with `{}`. \
         The admin token works only under /v1/admin.",
        token::LENGTH,
        token::PREFIX,
    );
    Error::new(Code::InvalidToken, detail)
}
