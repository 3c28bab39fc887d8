//! The operator's API. Whatever changes something is written in the log before it is done.

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use uuid::Uuid;

use crate::{
    app::App,
    problem::{Code, Problem},
};

mod house;
mod log;
mod players;
mod store;
mod webhooks;

const LONGEST_REASON: usize = 200;

pub fn routes() -> OpenApiRouter<App> {
    house::routes().merge(players::routes()).merge(webhooks::routes()).merge(log::routes())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"reason": "A fault at the table"})))]
struct OperatorReason {
    /// Goes in the log, and is shown to the players concerned.
    #[schema(min_length = 1, max_length = 200)]
    reason: String,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PageQuery {
    /// The `next` of the page before.
    after: Option<Uuid>,
    /// 50 by default, and at most 200.
    limit: Option<u32>,
}

fn check_reason(reason: &str) -> Result<&str, Problem> {
    let reason = reason.trim();
    if !(1..=LONGEST_REASON).contains(&reason.chars().count()) || reason.contains(char::is_control) {
        return Err(Code::InvalidMember
            .because(format!("Make `reason` one line of 1 to {LONGEST_REASON} characters.")));
    }
    Ok(reason)
}

/// Cuts rows that were fetched with one to spare down to a page, and gives its `next`.
fn cut_page<Row>(rows: &mut Vec<Row>, size: u32, id: impl Fn(&Row) -> Uuid) -> Option<Uuid> {
    let has_more = rows.len() > size as usize;
    rows.truncate(size as usize);
    rows.last().filter(|_| has_more).map(id)
}
