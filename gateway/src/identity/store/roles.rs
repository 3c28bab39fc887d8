//! Who holds which role.

use mansfield_api::staff::Role;
use mansfield_runtime::database::Connection;
use uuid::Uuid;

/// A change ends the `admin` scope of the player's keys, so that no key is stronger than when it was made.
/// False when the player had that role already.
pub async fn set(connection: &mut Connection, player: Uuid, role: Option<Role>) -> sqlx::Result<bool> {
    let set = sqlx::query(
        "WITH changed AS (SELECT WHERE (SELECT role FROM roles WHERE player = $1) IS DISTINCT FROM $2),
         taken AS (DELETE FROM roles WHERE player = $1 AND $2 IS NULL),
         given AS (INSERT INTO roles SELECT $1, $2 WHERE $2 IS NOT NULL ON CONFLICT (player) DO UPDATE SET role = $2),
         keys AS (DELETE FROM admin_keys USING credentials, changed WHERE credential = id AND player = $1)
         INSERT INTO changes (player) SELECT $1 FROM changed",
    );
    Ok(set.bind(player).bind(role.map(Role::as_str)).execute(connection).await?.rows_affected() == 1)
}
