//! API keys: tokens for programs, which can play but cannot touch the account.

use mansfield_api::keys::{ApiKey, ApiKeys, IssuedApiKey, NewApiKey, Scope};
use mansfield_runtime::database::{Connection, Pool};
use uuid::Uuid;

use super::{
    caller::Caller,
    sessions::Sessions,
    store::{
        credentials::Access,
        keys::{self, KeyRow, NewKey},
    },
    token::Token,
};
use crate::{
    error::{Code, Error, Result},
    idempotency::Attempt,
    players::names::check_label,
};

const MOST_KEYS: i64 = 25;

/// A repeat gives the same key again, unless it has been revoked.
pub async fn issue(pool: &Pool, owner: &Caller, attempt: Attempt, key: NewApiKey) -> Result<IssuedApiKey> {
    if key.scopes.is_empty() {
        return Err(Error::new(Code::InvalidMember, "Put `read`, `play` or `admin` in `scopes`."));
    }
    let (player, is_admin) = (owner.id, key.scopes.contains(&Scope::Admin));
    if is_admin && owner.role().is_none() {
        return Err(Error::new(
            Code::AdminOnly,
            "Only a member of staff can make a key with the `admin` scope.",
        ));
    }
    let access = if key.scopes.contains(&Scope::Play) { Access::Play } else { Access::Read };
    let token = Token::from_secret(attempt.secret);
    let key = NewKey { id: attempt.id, hash: &token.hash, name: &check_label(&key.name)?, access, is_admin };
    let add = async |connection: &mut Connection| {
        if !keys::add(connection, player, key, MOST_KEYS).await? {
            let detail = format!("A player may have {MOST_KEYS} API keys. Revoke one first.");
            return Err(Error::new(Code::TooManyKeys, detail));
        }
        Ok(())
    };
    // If 0.1.0 may have made it, its absence may be a revocation.
    if attempt.done.is_some() {
        attempt.once(pool, add).await?;
    }
    let key = keys::find(pool, &token.hash).await?.ok_or(Code::KeyRevoked)?;
    Ok(IssuedApiKey { key: describe(key), token: token.text })
}

pub async fn list(pool: &Pool, player: Uuid) -> Result<ApiKeys> {
    Ok(ApiKeys { items: keys::list(pool, player).await?.into_iter().map(describe).collect() })
}

pub async fn revoke(
    pool: &Pool,
    sessions: &Sessions,
    attempt: Attempt,
    player: Uuid,
    key: Uuid,
) -> Result<()> {
    let revoke = async |connection: &mut Connection| {
        keys::revoke(connection, player, key).await?.then_some(()).ok_or(Code::KeyNotFound.into())
    };
    attempt.once(pool, revoke).await?;
    sessions.refresh(player).await;
    Ok(())
}

fn describe(KeyRow { id, name, access, is_admin, created_at, used_at }: KeyRow) -> ApiKey {
    let scopes = [(Scope::Read, true), (Scope::Play, access != Access::Read), (Scope::Admin, is_admin)];
    let scopes = scopes.into_iter().filter_map(|(scope, has)| has.then_some(scope)).collect();
    let last_used_at = (used_at != created_at).then(|| used_at.into());
    ApiKey { id, name, scopes, created_at: created_at.into(), used_at: used_at.into(), last_used_at }
}
