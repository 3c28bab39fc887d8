//! `/v1/me`.

use utoipa_axum::{router::OpenApiRouter, routes};

use crate::routes::app::App;

mod account;
mod daily;
mod email;
mod events;
mod friends;
mod keys;
mod mutes;
mod notices;
mod recovery;
mod rooms;
mod wallet;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(account::get_me, account::change_me, account::delete_me))
        .routes(routes!(account::become_account))
        .routes(routes!(account::export_me))
        .routes(routes!(account::change_password))
        .routes(routes!(daily::list_my_daily_tries))
        .routes(routes!(email::get_email, email::give_email, email::choose_mail, email::remove_email))
        .routes(routes!(email::confirm_email))
        .routes(routes!(recovery::get_recovery))
        .routes(routes!(recovery::create_recovery_code))
        .routes(routes!(events::follow_me))
        .routes(routes!(friends::list_friends))
        .routes(routes!(friends::befriend_player, friends::unfriend_player))
        .routes(routes!(friends::list_blocks))
        .routes(routes!(friends::block_player, friends::unblock_player))
        .routes(routes!(keys::create_key, keys::list_keys))
        .routes(routes!(keys::revoke_key))
        .routes(routes!(mutes::list_mutes))
        .routes(routes!(mutes::mute_player, mutes::unmute_player))
        .routes(routes!(notices::list_notices))
        .routes(routes!(notices::mark_notices_read))
        .routes(routes!(rooms::list_my_rooms))
        .routes(routes!(rooms::decline_invitation))
        .routes(routes!(wallet::get_statement))
        .routes(routes!(wallet::top_up))
}
