//! Friends and blocks. Nobody is told of a refusal or a block: to the asker, the request just stays unanswered.

use std::sync::Arc;

use mansfield_api::{
    friends::{self as api, Friend, FriendStatus},
    notices::NoticeAbout,
    players::Players,
};
use mansfield_runtime::database::{Connection, Pool};
use uuid::Uuid;

use self::store::Between;
pub use self::store::prune;
use crate::{
    error::{Code, Error, Result},
    idempotency::Attempt,
    identity::{Caller, Sessions},
    limits::{Limits, Policy},
    notices::{NewNotice, Notices},
    standing::Online,
};

mod store;

const MOST_FRIENDS: i64 = 500;
const MOST_REQUESTS: i64 = 50;
const MOST_BLOCKS: i64 = 200;

pub struct Friends {
    pub pool: Pool,
    pub sessions: Arc<Sessions>,
    pub limits: Arc<Limits>,
    pub notices: Notices,
    pub online: Online,
}

impl Friends {
    pub async fn list(&self, player: Uuid) -> Result<api::Friends> {
        let rows = store::list(&self.pool, player).await?;
        let friends = Vec::from_iter(rows.iter().filter(|it| it.0 == FriendStatus::Friend).map(|it| it.1.id));
        let online = self.online.among(&friends).await;
        let items = rows.into_iter().map(|(status, row)| Friend {
            online: online.contains(&row.id),
            player: row.into(),
            status,
        });
        Ok(api::Friends { items: items.collect() })
    }

    /// Accepts, if the other has asked.
    pub async fn ask(&self, attempt: Attempt, caller: &Caller, other: Uuid) -> Result<()> {
        self.limits.charge(Policy::Invitations, caller.id).await?;
        let me = caller.id;
        let ask = async |connection: &mut Connection| {
            let mut news = None;
            let between = between(connection, me, other).await?;
            if between.is_blocking {
                return Err(Code::PlayerBlocked.into());
            }
            if between.is_asked {
                check(between.most_friends, MOST_FRIENDS, Code::TooManyFriends, "have", "friends")?;
                news = Some(("friend_accepted", store::accept(connection, me, other).await?));
            } else if !between.are_friends {
                check(between.requests, MOST_REQUESTS, Code::TooManyFriendRequests, "wait for", "answers")?;
                news = store::ask(connection, me, other).await?.map(|request| ("friend_request", request));
            }
            let about = NoticeAbout { by: Some(caller.as_sender()), ..NoticeAbout::default() };
            Ok(Vec::from_iter(news.map(|(kind, cause)| NewNotice { player: other, kind, cause, about })))
        };
        self.notices.with_change(attempt, ask).await
    }

    /// Declines, withdraws or ends, whichever applies.
    pub async fn part(&self, attempt: Attempt, me: Uuid, other: Uuid) -> Result<()> {
        let part = async |connection: &mut Connection| {
            store::lock(connection, me, other).await?;
            Ok(store::part(connection, me, other).await?)
        };
        attempt.once(&self.pool, part).await
    }

    pub async fn blocks(&self, player: Uuid) -> Result<Players> {
        Ok(Players { items: store::blocks(&self.pool, player).await?.into_iter().map(Into::into).collect() })
    }

    pub async fn block(&self, attempt: Attempt, me: Uuid, other: Uuid) -> Result<()> {
        let block = async |connection: &mut Connection| {
            let between = between(connection, me, other).await?;
            check(between.blocks, MOST_BLOCKS, Code::TooManyBlocks, "block", "others")?;
            store::part(connection, me, other).await?;
            Ok(store::set_block(connection, me, other, true).await?)
        };
        attempt.once(&self.pool, block).await?;
        self.sessions.refresh(me).await;
        Ok(())
    }

    pub async fn unblock(&self, attempt: Attempt, me: Uuid, other: Uuid) -> Result<()> {
        let unblock =
            async |connection: &mut Connection| Ok(store::set_block(connection, me, other, false).await?);
        attempt.once(&self.pool, unblock).await?;
        self.sessions.refresh(me).await;
        Ok(())
    }
}

/// It stays so to the end of the transaction.
async fn between(connection: &mut Connection, me: Uuid, other: Uuid) -> Result<Between> {
    if me == other {
        return Err(Code::BadFriend.into());
    }
    if !store::lock(connection, me, other).await? {
        return Err(Code::PlayerNotFound.into());
    }
    Ok(store::between(connection, me, other).await?)
}

fn check(count: i64, most: i64, code: Code, verb: &str, things: &str) -> Result<()> {
    if count >= most {
        return Err(Error::new(code, format!("A player may {verb} at most {most} {things}.")));
    }
    Ok(())
}
