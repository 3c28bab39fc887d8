//! A guest's becoming an issuer's user.

use mansfield_runtime::database::Pool;
use uuid::Uuid;

/// Does nothing if the player is no guest, or if the subject has a player already.
pub async fn vouch_for_guest(pool: &Pool, guest: Uuid, issuer: &str, subject: &str) -> sqlx::Result<()> {
    let update = sqlx::query(
        "WITH vouched AS (
             UPDATE players SET kind = 'partner', issuer = $2, subject = $3
             WHERE id = $1 AND kind = 'guest' AND NOT EXISTS (SELECT FROM players WHERE issuer = $2 AND subject = $3)
             RETURNING id),
         listed AS (
             INSERT INTO listings (player) SELECT id FROM vouched
             ON CONFLICT (player) DO UPDATE SET version = listings.version + 1)
         INSERT INTO changes (player) SELECT id FROM vouched",
    );
    match update.bind(guest).bind(issuer).bind(subject).execute(pool).await {
        // Another request of the same subject got there first.
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Ok(()),
        done => done.map(drop),
    }
}
