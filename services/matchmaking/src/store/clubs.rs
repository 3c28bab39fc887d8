//! Clubs and their members. Whatever changes who organises a club holds the lock on its row.

use mansfield_api::clubs::{Club, ClubMember, ClubRole};
use mansfield_runtime::database::{Connection, Pool};
use sqlx::FromRow;
use time::OffsetDateTime;
use uuid::Uuid;

use super::people::participant;

/// A club, as one player stands to it.
#[derive(FromRow)]
pub struct ClubRow {
    pub id: Uuid,
    pub name: String,
    pub named_by: Option<Uuid>,
    pub open: bool,
    pub invite: String,
    pub members: i64,
    /// With the removed.
    pub known: i64,
    pub organisers: Vec<Uuid>,
    role: Option<String>,
    created_at: OffsetDateTime,
}

/// `$1` is the player.
macro_rules! select {
    ($rest:literal) => {
        concat!(
            "SELECT clubs.*, counts.*, (SELECT role FROM members WHERE club = id AND player = $1) FROM clubs, LATERAL (
                 SELECT count(*) FILTER (WHERE role <> 'removed') AS members, count(*) AS known,
                        coalesce(array_agg(player ORDER BY joined_at) FILTER (WHERE role = 'organiser'), '{}') AS organisers
                 FROM members WHERE club = id
             ) AS counts WHERE ",
            $rest
        )
    };
}

impl ClubRow {
    pub fn role(&self) -> Option<ClubRole> {
        self.role.as_deref().map(role_named)
    }

    pub fn has_caller(&self) -> bool {
        self.role().is_some_and(|role| role != ClubRole::Removed)
    }

    pub fn is_organised_by_caller(&self) -> bool {
        self.role() == Some(ClubRole::Organiser)
    }
}

impl From<ClubRow> for Club {
    fn from(row: ClubRow) -> Self {
        let (role, is_organiser) = (row.role(), row.is_organised_by_caller());
        let ClubRow { id, name, open, invite, members, created_at, .. } = row;
        let (members, invite) = (members as u32, is_organiser.then_some(invite));
        Self { id, name, open, members, role, invite, created_at: created_at.into() }
    }
}

pub fn role_named(word: &str) -> ClubRole {
    match word {
        "organiser" => ClubRole::Organiser,
        "member" => ClubRole::Member,
        _ => ClubRole::Removed,
    }
}

pub async fn find(
    connection: &mut Connection,
    id: Uuid,
    player: Option<Uuid>,
) -> sqlx::Result<Option<ClubRow>> {
    sqlx::query_as(select!("id = $2")).bind(player).bind(id).fetch_optional(connection).await
}

/// A statement of its own, so that what is read after it is not from before the wait.
pub async fn lock(connection: &mut Connection, id: Uuid) -> sqlx::Result<()> {
    sqlx::query("SELECT FROM clubs WHERE id = $1 FOR NO KEY UPDATE")
        .bind(id)
        .execute(connection)
        .await
        .map(drop)
}

/// The player's own, or else the open ones. Newest first.
pub async fn list(
    pool: &Pool,
    player: Option<Uuid>,
    own: bool,
    before: Uuid,
    most: u32,
) -> sqlx::Result<Vec<ClubRow>> {
    let select = sqlx::query_as(match own {
        true => select!(
            "id IN (SELECT club FROM members WHERE player = $1 AND role <> 'removed') AND id < $2 ORDER BY id DESC LIMIT $3"
        ),
        false => select!("open AND id < $2 ORDER BY id DESC LIMIT $3"),
    });
    select.bind(player).bind(before).bind(i64::from(most)).fetch_all(pool).await
}

pub async fn count_of(connection: &mut Connection, player: Uuid) -> sqlx::Result<i64> {
    let select = sqlx::query_scalar("SELECT count(*) FROM members WHERE player = $1 AND role <> 'removed'");
    select.bind(player).fetch_one(connection).await
}

pub async fn add(
    connection: &mut Connection,
    id: Uuid,
    name: &str,
    by: Uuid,
    open: bool,
    invite: &str,
) -> sqlx::Result<()> {
    let insert = sqlx::query(
        "WITH made AS (INSERT INTO clubs (id, name, named_by, open, invite) VALUES ($1, $2, $3, $4, $5))
         INSERT INTO members (club, player, role) VALUES ($1, $3, 'organiser')",
    );
    insert.bind(id).bind(name).bind(by).bind(open).bind(invite).execute(connection).await.map(drop)
}

/// Its tournaments show its name.
pub async fn save(connection: &mut Connection, club: &ClubRow) -> sqlx::Result<()> {
    let update = sqlx::query(
        "WITH shown AS (
             UPDATE tournaments SET version = version + 1
             WHERE id = ANY(ARRAY(SELECT id FROM tournaments WHERE club = $1 ORDER BY id FOR NO KEY UPDATE))
         ) UPDATE clubs SET name = $2, named_by = $3, open = $4, invite = $5 WHERE id = $1",
    );
    let update = update.bind(club.id).bind(&club.name).bind(club.named_by).bind(club.open).bind(&club.invite);
    update.execute(connection).await.map(drop)
}

/// With all that it has. False if one of its tournaments is not over, or still holds fish.
pub async fn delete(connection: &mut Connection, id: Uuid) -> sqlx::Result<bool> {
    let delete = sqlx::query(
        "DELETE FROM clubs WHERE id = $1 AND NOT EXISTS (SELECT FROM tournaments WHERE club = $1 AND due_at IS NOT NULL)",
    );
    Ok(delete.bind(id).execute(connection).await?.rows_affected() > 0)
}

pub async fn join(connection: &mut Connection, club: Uuid, player: Uuid) -> sqlx::Result<()> {
    let insert = sqlx::query("INSERT INTO members (club, player, role) VALUES ($1, $2, 'member')");
    insert.bind(club).bind(player).execute(&mut *connection).await?;
    find_organisers(connection, &[club]).await
}

pub async fn leave(connection: &mut Connection, club: Uuid, player: Uuid) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM members WHERE club = $1 AND player = $2 AND role <> 'removed'");
    delete.bind(club).bind(player).execute(connection).await.map(drop)
}

/// False for someone who has never joined, or has left.
pub async fn set_role(
    connection: &mut Connection,
    club: Uuid,
    player: Uuid,
    role: ClubRole,
) -> sqlx::Result<bool> {
    let word = match role {
        ClubRole::Organiser => "organiser",
        ClubRole::Member => "member",
        ClubRole::Removed => "removed",
    };
    let update = sqlx::query("UPDATE members SET role = $3 WHERE club = $1 AND player = $2");
    Ok(update.bind(club).bind(player).bind(word).execute(connection).await?.rows_affected() > 0)
}

/// A club whose last organiser has been erased passes to its member of longest standing.
pub async fn find_organisers(connection: &mut Connection, clubs: &[Uuid]) -> sqlx::Result<()> {
    let update = sqlx::query(
        "UPDATE members SET role = 'organiser' WHERE (club, player) IN (
             SELECT DISTINCT ON (club) club, player FROM members JOIN people USING (player)
             WHERE club = ANY($1) AND role = 'member'
                 AND club NOT IN (SELECT club FROM members WHERE club = ANY($1) AND role = 'organiser')
             ORDER BY club, is_banned, joined_at
         )",
    );
    update.bind(clubs).execute(connection).await.map(drop)
}

/// But for the banned.
pub async fn members(
    connection: &mut Connection,
    club: Uuid,
    with_removed: bool,
) -> sqlx::Result<Vec<ClubMember>> {
    let select = sqlx::query_as(
        "SELECT player, name, kind, role, joined_at FROM members JOIN people USING (player)
         WHERE club = $1 AND NOT is_banned AND ($2 OR role <> 'removed')
         ORDER BY role <> 'organiser', role = 'removed', lower(name), player",
    );
    let rows: Vec<(Uuid, String, String, String, OffsetDateTime)> =
        select.bind(club).bind(with_removed).fetch_all(connection).await?;
    let members = rows.into_iter().map(|(id, name, kind, role, joined_at)| ClubMember {
        player: participant(id, name, &kind),
        role: role_named(&role),
        joined_at: joined_at.into(),
    });
    Ok(members.collect())
}

/// Those whose members have all been erased.
pub async fn prune(pool: &Pool, most: u32) -> sqlx::Result<u64> {
    let delete = sqlx::query(
        "DELETE FROM clubs WHERE id = ANY(ARRAY(
             SELECT id FROM clubs WHERE NOT EXISTS (SELECT FROM members WHERE club = clubs.id AND role <> 'removed')
                 AND NOT EXISTS (SELECT FROM tournaments WHERE club = clubs.id AND due_at IS NOT NULL)
             LIMIT $1 FOR UPDATE SKIP LOCKED
         ))",
    );
    Ok(delete.bind(i64::from(most)).execute(pool).await?.rows_affected())
}
