//! All that is kept about a player, as one document.

use mansfield_api::{
    Time,
    admin::PageQuery,
    export::Export,
    notices::Notice,
    players::MatchesQuery,
    rooms::RoomList,
    wallet::{Statement, StatementQuery},
};
use mansfield_runtime::{clock, database::Pool};
use uuid::Uuid;

use super::store::export as store;
use crate::{
    daily,
    error::Result,
    friends::Friends,
    identity::{Recoveries, Subject, keys, mutes},
    mail::Emails,
    notices::Notices,
    players, reports,
    rooms::lists,
    standing::Standings,
    wallet,
    wire::from_json,
};

const PAGE: u32 = 200;
const MOST_LINES: usize = 50_000;
const MOST_MATCHES: usize = 10_000;

pub struct Exporter<'a> {
    pub pool: &'a Pool,
    pub standings: &'a Standings,
    pub emails: &'a Emails,
    pub recoveries: &'a Recoveries,
    pub friends: &'a Friends,
    pub notices: &'a Notices,
}

impl Exporter<'_> {
    pub async fn export(&self, subject: &Subject) -> Result<Export> {
        let (pool, id) = (self.pool, subject.id);
        let (reports, reported) = store::reports(pool, id).await?;
        Ok(Export {
            exported_at: Time::from_ms(clock::now_ms()),
            player: players::in_full(pool, id).await?,
            standing: self.standings.of(id, &[]).await?,
            email: self.emails.of(id).await?,
            recovery: self.recoveries.of(id, subject.credential).await?,
            sessions: store::sessions(pool, id).await?,
            keys: keys::list(pool, id).await?.items,
            friends: self.friends.list(id).await?.items,
            blocks: self.friends.blocks(id).await?.items,
            mutes: mutes::list(pool, id).await?.items,
            ratings: players::profile(pool, &self.standings.matchmaking, id).await?.ratings,
            daily: daily::all_tries(pool, id).await?,
            notices: self.notices(id).await?,
            talk: reports::talk_of_player(pool, id).await?,
            reports,
            reported,
            acts: store::acts(pool, id).await?,
            statement: self.statement(id).await?,
            matches: self.matches(id).await?,
            events: from_json(&self.standings.matchmaking.export_player(id).await?.json)?,
        })
    }

    async fn notices(&self, player: Uuid) -> Result<Vec<Notice>> {
        let page = |after| async move {
            let page = self.notices.list(player, PageQuery { after, limit: Some(PAGE) }).await?;
            Ok((page.items, page.next))
        };
        // A player's notices have a bound of their own.
        Ok(gather(usize::MAX, page).await?.0)
    }

    async fn statement(&self, player: Uuid) -> Result<Statement> {
        let page = |after| async move {
            let query = StatementQuery { after, limit: Some(PAGE), holds: Some(true) };
            let page = wallet::statement(self.pool, &self.standings.ledger, player, query).await?;
            Ok((page.items, page.next))
        };
        gather(MOST_LINES, page).await.map(|(items, next)| Statement { items, next })
    }

    async fn matches(&self, player: Uuid) -> Result<RoomList> {
        let page = |after| async move {
            let query = MatchesQuery { game: None, after, limit: Some(PAGE) };
            let page = lists::history(&self.standings.engines, player, player, query).await?;
            Ok((page.items, page.next))
        };
        gather(MOST_MATCHES, page).await.map(|(items, next)| RoomList { items, next })
    }
}

/// Page after page, until there are no more or there are `most` items.
async fn gather<Item, Next, Page>(
    most: usize,
    page: impl Fn(Option<Next>) -> Page,
) -> Result<(Vec<Item>, Option<Next>)>
where
    Page: Future<Output = Result<(Vec<Item>, Option<Next>)>>,
{
    let (mut items, mut next) = page(None).await?;
    while next.is_some() && items.len() < most {
        let more;
        (more, next) = page(next).await?;
        items.extend(more);
    }
    Ok((items, next))
}
