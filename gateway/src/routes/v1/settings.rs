//! `/v1/settings`.

use axum::Json;
use mansfield_api::platform::PlatformSettings;

use crate::{
    pages,
    routes::{app::App, callers::Visitor},
};

/// The platform's settings
#[utoipa::path(get, path = "/v1/settings", tag = "House", security(()),
    responses((status = 200, description = "What a client should know", body = PlatformSettings)))]
pub async fn get_settings(app: App, _: Visitor) -> Json<PlatformSettings> {
    let (settings, site) = (&app.settings, &app.pages.site);
    Json(PlatformSettings {
        version: env!("CARGO_PKG_VERSION").into(),
        welcome: settings.welcome,
        highest_stake: settings.highest_stake,
        registration: settings.registration,
        table_talk: settings.table_talk.is_on(),
        mail: app.emails.is_on,
        top_up: settings.top_up,
        top_up_below: settings.top_up_below,
        oidc_issuers: app.sign_in.issuers.urls(),
        providers: app.providers.listed(),
        site_name: site.name.clone(),
        logo_url: site.folder.logo.as_ref().map(|logo| logo.url.clone()),
        terms_url: site.folder.terms.as_ref().map(|_| pages::TERMS.into()),
        privacy_url: site.folder.privacy.as_ref().map(|_| pages::PRIVACY.into()),
        public_url: settings.public_url.clone(),
    })
}
