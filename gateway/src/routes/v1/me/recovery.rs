//! `/v1/me/recovery` and `/v1/me/recovery-code`.

use axum::{Extension, Json};
use mansfield_api::recovery::{NewRecoveryCode, Recovery, RecoveryCode};

use crate::{
    error::Result,
    http::{Body, Created},
    idempotency::Attempt,
    limits::Address,
    routes::{app::App, callers::Owner, idempotency::Unrecorded},
};

/// How my account can be recovered
#[utoipa::path(get, path = "/v1/me/recovery", tag = "Mail and recovery",
    responses((status = 200, description = "For this account and this session", body = Recovery)))]
pub async fn get_recovery(app: App, owner: Owner) -> Result<Json<Recovery>> {
    app.recoveries.of(owner.id, owner.credential()).await.map(Json)
}

/// Make a recovery code
///
/// It signs in once, in place of the password. Any older code stops working.
#[utoipa::path(post, path = "/v1/me/recovery-code", tag = "Mail and recovery", request_body = NewRecoveryCode,
    responses((status = 201, description = "The code", body = RecoveryCode)))]
pub async fn create_recovery_code(
    app: App,
    owner: Owner,
    attempt: Attempt,
    address: Address,
    Body(given): Body<NewRecoveryCode>,
) -> Result<(Extension<Unrecorded>, Created<RecoveryCode>)> {
    app.accounts.require_password(&owner, address, given.password).await?;
    Ok((Extension(Unrecorded), Created(app.recoveries.issue_code(owner.id, attempt).await?)))
}
