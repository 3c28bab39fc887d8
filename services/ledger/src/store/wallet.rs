//! What may be asked of a player's fish: the balance, the statement and the purses.

use mansfield_proto::ledger::{GetWalletResponse, Purse, StatementLine};
use mansfield_runtime::{clock, database::Pool};
use sqlx::FromRow;
use time::OffsetDateTime;
use uuid::Uuid;

#[derive(FromRow)]
struct Line {
    number: i64,
    to_wallet: i64,
    is_hold: bool,
    reason: String,
    room: Option<Uuid>,
    at: OffsetDateTime,
    note: String,
    instruction: String,
}

pub async fn read(pool: &Pool, player: Uuid) -> sqlx::Result<GetWalletResponse> {
    let wallet = sqlx::query_as("SELECT balance, held FROM accounts WHERE id = $1 AND kind = 'wallet'");
    let (balance, held) = wallet.bind(player).fetch_optional(pool).await?.unwrap_or_default();
    Ok(GetWalletResponse { balance, held })
}

/// Those of `purses` that are open.
pub async fn purses(pool: &Pool, purses: &[Uuid]) -> sqlx::Result<Vec<Purse>> {
    let select = sqlx::query_as(
        "SELECT id::text, coalesce(player::text, ''), coalesce(room::text, ''), balance, room IS NOT NULL AND in_room = 1
         FROM (SELECT *, count(*) OVER (PARTITION BY room) AS in_room FROM accounts WHERE kind = 'purse' AND NOT closed) AS open
         WHERE id = ANY($1)",
    );
    let rows = select.bind(purses).fetch_all(pool).await?.into_iter();
    Ok(rows
        .map(|(id, player, room, balance, is_last_in_room)| Purse {
            id,
            player,
            room,
            balance,
            is_last_in_room,
        })
        .collect())
}

/// The newest lines numbered below `before`, and the number of the last if there are older ones.
///
/// Transfer `n` gives line `2n` to its payer and `2n + 1` to its payee. Each of the short index scans
/// stops at the limit, so a page costs the same however long the statement is.
pub async fn statement(
    pool: &Pool,
    player: Uuid,
    before: i64,
    limit: u32,
    holds: bool,
) -> sqlx::Result<(Vec<StatementLine>, Option<i64>)> {
    let mut rows: Vec<Line> = sqlx::query_as(
        "SELECT line.* FROM unnest($4::boolean[]) AS wanted, LATERAL (
             (SELECT id * 2 AS number, -amount AS to_wallet, is_hold, reason, room, at, note, instruction FROM transfers
              WHERE payer = $1 AND is_hold = wanted AND id < ($2 + 1) / 2 ORDER BY id DESC LIMIT $3)
             UNION ALL
             (SELECT id * 2 + 1, amount, is_hold, reason, room, at, note, instruction FROM transfers
              WHERE payee = $1 AND is_hold = wanted AND id < $2 / 2 ORDER BY id DESC LIMIT $3)
         ) AS line
         ORDER BY number DESC LIMIT $3",
    )
    .bind(player)
    .bind(before)
    .bind(i64::from(limit) + 1)
    .bind(if holds { &[false, true][..] } else { &[false] })
    .fetch_all(pool)
    .await?;
    let has_more = rows.len() > limit as usize;
    rows.truncate(limit as usize);
    let last = rows.last().map(|line| line.number).filter(|_| has_more);
    let lines =
        rows.into_iter().map(|Line { to_wallet, is_hold, reason, room, at, note, instruction, .. }| {
            let (amount, held) = if is_hold { (0, -to_wallet) } else { (to_wallet, 0) };
            let room = room.map(String::from).unwrap_or_default();
            StatementLine { amount, held, reason, room, at: clock::to_ms(at), note, instruction }
        });
    Ok((lines.collect(), last))
}
