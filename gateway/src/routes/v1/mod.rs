//! `/v1`.

use utoipa_axum::{router::OpenApiRouter, routes};

use super::app::App;

mod admin;
mod clubs;
mod daily;
mod games;
mod me;
mod players;
mod providers;
mod records;
mod recoveries;
mod reports;
mod rooms;
mod sessions;
mod settings;
mod socket;
mod tickets;
mod tournaments;
mod unsubscribe;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(settings::get_settings))
        .routes(routes!(games::list_games))
        .routes(routes!(games::get_game))
        .routes(routes!(games::get_rules))
        .routes(routes!(games::get_rules_tree))
        .routes(routes!(games::get_leaderboard))
        .routes(routes!(daily::list_daily_deals))
        .routes(routes!(daily::play_daily_deal, daily::get_daily_standings))
        .routes(routes!(sessions::create_guest))
        .routes(routes!(sessions::create_account))
        .routes(routes!(sessions::sign_in, sessions::sign_out_everywhere))
        .routes(routes!(sessions::sign_in_with_id_token))
        .routes(routes!(sessions::sign_in_with_link))
        .routes(routes!(sessions::sign_in_with_recovery_code))
        .routes(routes!(providers::create_authorization))
        .routes(routes!(providers::sign_in_with_provider))
        .routes(routes!(recoveries::create_recovery))
        .routes(routes!(unsubscribe::unsubscribe, unsubscribe::open_unsubscribe_page))
        .routes(routes!(sessions::sign_out))
        .routes(routes!(players::find_players))
        .routes(routes!(players::get_profile))
        .routes(routes!(players::list_matches))
        .routes(routes!(records::list_records))
        .routes(routes!(reports::report_player))
        .routes(routes!(tickets::create_ticket, tickets::list_tickets))
        .routes(routes!(tickets::get_ticket, tickets::cancel_ticket))
        .routes(routes!(tickets::list_queues))
        .routes(routes!(socket::open_socket))
        .merge(me::routes())
        .merge(rooms::routes())
        .merge(tournaments::routes())
        .merge(clubs::routes())
        .merge(admin::routes())
}
