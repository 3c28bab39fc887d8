//! Taking a person out of the gateway's tables.

use mansfield_api::erasure::{ERASED_NAME, renamed};
use mansfield_runtime::database::{Connection, Pool};
use uuid::Uuid;

/// A shorter name is as likely to be a part of some word.
const SHORTEST_NAME_SOUGHT: i32 = 4;

/// Whatever refers to the player's row goes with it. Gives the hashes of their credentials, or `None` if there was
/// no such player.
pub async fn delete(connection: &mut Connection, player: Uuid) -> sqlx::Result<Option<Vec<[u8; 32]>>> {
    let find = sqlx::query_as(
        "SELECT name, ARRAY(SELECT hash FROM credentials WHERE player = $1) FROM players WHERE id = $1 FOR UPDATE",
    );
    let found: Option<(String, _)> = find.bind(player).fetch_optional(&mut *connection).await?;
    let Some((name, hashes)) = found else { return Ok(None) };
    // Others' words stay, but not the name in what they said to the player, or of a table at which the player spoke.
    let unname = sqlx::query(
        "WITH said AS (
             UPDATE talk SET text = replace(text, $2, $3)
             WHERE length($2) >= $4 AND $1 = ANY(hearers) AND strpos(text, $2) > 0),
         reported AS (
             UPDATE reported_talk SET text = replace(text, $2, $3)
             WHERE length($2) >= $4 AND $1 = ANY(hearers) AND strpos(text, $2) > 0)
         UPDATE reports SET reason = CASE WHEN reporter = $1 THEN '' ELSE replace(reason, $2, $3) END
         WHERE reporter = $1 OR (length($2) >= $4 AND id IN (SELECT report FROM reported_talk WHERE player = $1))",
    );
    unname
        .bind(player)
        .bind(name)
        .bind(ERASED_NAME)
        .bind(SHORTEST_NAME_SOUGHT)
        .execute(&mut *connection)
        .await?;
    let delete = sqlx::query(
        "WITH noted AS (INSERT INTO changes (player) VALUES ($1)),
         unlisted AS (INSERT INTO listings (player) VALUES ($1) ON CONFLICT (player) DO UPDATE SET version = listings.version + 1),
         answered AS (
             UPDATE notices SET about = (about::jsonb - 'reason')::text FROM reports
             WHERE reports.player = $1 AND (notices.player, type, cause) = (reporter, 'report_closed', reports.id)),
         capped AS (DELETE FROM partner_fish WHERE partner = $1)
         DELETE FROM players WHERE id = $1",
    );
    delete.bind(player).execute(connection).await.map(|_| Some(hashes))
}

/// What names an erased player by id alone, and so may be written just after they have gone.
pub async fn delete_traces(pool: &Pool, player: Uuid) -> sqlx::Result<()> {
    let delete = sqlx::query(
        r#"WITH sent AS (DELETE FROM notices WHERE about LIKE '%"by"%' AND about::jsonb #>> '{by,id}' = $1::text),
         own AS (SELECT id FROM admin_acts WHERE actor = $1)
         UPDATE admin_log SET reason = CASE WHEN target = $1::text AND act <> 'set_role' THEN '' ELSE reason END,
                              address = CASE WHEN id IN (TABLE own) THEN '' ELSE address END
         WHERE id IN (SELECT id FROM admin_log WHERE target = $1::text UNION TABLE own)"#,
    );
    delete.bind(player).execute(pool).await.map(drop)
}

/// In the JSON that is kept for others: their notices, webhooks that have not arrived, and answers to be repeated.
pub async fn rename(pool: &Pool, player: Uuid, name: &str) -> sqlx::Result<()> {
    let notices = sqlx::query(
        r#"UPDATE notices SET about = jsonb_set(about::jsonb, '{by,name}', to_jsonb($2::text))::text
         WHERE about LIKE '%"by"%' AND about::jsonb #>> '{by,id}' = $1::text"#,
    );
    notices.bind(player).bind(name).execute(pool).await?;
    let places = [
        (
            "SELECT uuid_send(id), body FROM webhooks WHERE strpos(body, $1::text) > 0",
            "UPDATE webhooks SET body = new.body FROM unnest($1::bytea[], $2::text[]) AS new (key, body)
             WHERE id = encode(new.key, 'hex')::uuid AND NOT delivered",
        ),
        (
            "SELECT key, convert_from(body, 'UTF8') FROM requests WHERE position($1::text::bytea IN body) > 0",
            "UPDATE requests SET body = convert_to(new.body, 'UTF8') FROM unnest($1::bytea[], $2::text[]) AS new (key, body)
             WHERE requests.key = new.key",
        ),
    ];
    for (select, update) in places {
        let rows: Vec<(Vec<u8>, String)> = sqlx::query_as(select).bind(player).fetch_all(pool).await?;
        let changed = rows.into_iter().filter_map(|(key, json)| Some((key, renamed(&json, player, name)?)));
        let (keys, bodies): (Vec<_>, Vec<_>) = changed.unzip();
        sqlx::query(update).bind(keys).bind(bodies).execute(pool).await?;
    }
    Ok(())
}
