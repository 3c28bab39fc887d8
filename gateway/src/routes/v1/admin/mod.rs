//! `/v1/admin`.

use utoipa_axum::{router::OpenApiRouter, routes};

use crate::routes::app::App;

mod events;
mod me;
mod moderation;
mod players;
mod reports;
mod rooms;
mod services;
mod stuck;
mod webhooks;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(services::admin_audit))
        .routes(routes!(services::admin_get_latest_audit))
        .routes(routes!(stuck::admin_list_stuck))
        .routes(routes!(stuck::admin_resend_settlement))
        .routes(routes!(stuck::admin_release_purse))
        .routes(routes!(services::admin_list_engines))
        .routes(routes!(services::admin_list_queues))
        .routes(routes!(services::admin_read_log))
        .routes(routes!(me::admin_get_me))
        .routes(routes!(me::admin_set_webhook, me::admin_remove_webhook))
        .routes(routes!(players::admin_find_players, players::admin_make_player))
        .routes(routes!(players::admin_get_player, players::admin_erase_player))
        .routes(routes!(players::admin_set_role))
        .routes(routes!(players::admin_make_link))
        .routes(routes!(players::admin_get_statement))
        .routes(routes!(players::admin_grant_fish))
        .routes(routes!(moderation::admin_ban_player, moderation::admin_unban_player))
        .routes(routes!(moderation::admin_silence_player, moderation::admin_unsilence_player))
        .routes(routes!(moderation::admin_rename_player))
        .routes(routes!(moderation::admin_get_history))
        .routes(routes!(events::admin_rename_tournament))
        .routes(routes!(events::admin_cancel_tournament))
        .routes(routes!(events::admin_rename_club))
        .routes(routes!(events::admin_close_club))
        .routes(routes!(reports::admin_list_reports))
        .routes(routes!(reports::admin_dismiss_report))
        .routes(routes!(rooms::admin_list_rooms, rooms::admin_open_room))
        .routes(routes!(rooms::admin_void_room))
        .routes(routes!(webhooks::admin_list_failed_webhooks))
        .routes(routes!(webhooks::admin_retry_webhook))
}
