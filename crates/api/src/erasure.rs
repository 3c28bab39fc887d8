//! Taking a player's name out of stored JSON.

use serde_json::Value;
use uuid::Uuid;

/// What an erased player is called wherever they are still shown.
pub const ERASED_NAME: &str = "Former player";

/// The members that identify a player in an object, and the one that then names them.
const NAMINGS: [(&str, &str); 2] = [("id", "name"), ("host", "host_name")];

/// `None` if nothing changes. It knows no types, so it keeps every member that a later release has added.
pub fn renamed(json: &str, player: Uuid, name: &str) -> Option<String> {
    let player = player.to_string();
    let mut value: Value = json.contains(&player).then(|| serde_json::from_str(json).ok())??;
    rename(&mut value, &player, name).then(|| value.to_string())
}

fn rename(value: &mut Value, player: &str, name: &str) -> bool {
    let mut changed = false;
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| changed |= rename(item, player, name)),
        Value::Object(members) => {
            for (id, naming) in NAMINGS {
                if members.get(id).is_none_or(|id| id != player) {
                    continue;
                }
                if let Some(old) = members.get_mut(naming).filter(|old| *old != name) {
                    (*old, changed) = (name.into(), true);
                }
                changed |= name == ERASED_NAME && members.remove("external_id").is_some();
            }
            members.values_mut().for_each(|member| changed |= rename(member, player, name));
        }
        _ => {}
    }
    changed
}
