//! Clubs.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::{Time, rooms::RoomSummary, tournaments::Participant};

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "The Highbury Whist Club"})))]
pub struct NewClub {
    #[schema(min_length = 1, max_length = 60)]
    pub name: String,
    /// True lets anyone find it and join. Otherwise it takes its `invite`, and shows nothing without that.
    pub open: Option<bool>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClubChange {
    #[schema(min_length = 1, max_length = 60)]
    pub name: Option<String>,
    pub open: Option<bool>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Club {
    pub id: Uuid,
    pub name: String,
    pub open: bool,
    pub members: u32,
    /// The caller's. Null for an outsider.
    #[schema(required)]
    pub role: Option<ClubRole>,
    /// For its organisers.
    #[schema(required)]
    pub invite: Option<String>,
    pub created_at: Time,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Clubs {
    pub items: Vec<Club>,
    #[schema(required)]
    pub next: Option<Uuid>,
}

#[derive(Default, Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ClubsQuery {
    /// True for the caller's own. Otherwise, the open ones.
    pub mine: Option<bool>,
    /// The `next` of the page before.
    pub after: Option<Uuid>,
    /// 50 by default, and at most 200.
    pub limit: Option<u32>,
}

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ClubInviteQuery {
    /// The club's, for someone who is not yet a member.
    pub invite: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClubRole {
    Organiser,
    Member,
    /// Kept out, whatever link they have, until an organiser makes them a member again.
    Removed,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Joining {
    /// Of a club that is not open.
    pub invite: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"role": "organiser"})))]
pub struct MemberChange {
    pub role: ClubRole,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ClubMember {
    pub player: Participant,
    pub role: ClubRole,
    pub joined_at: Time,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ClubMembers {
    /// Organisers first, and then by name. Only organisers are shown the removed.
    pub items: Vec<ClubMember>,
}

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ClubStandingsQuery {
    /// Without it, all games together.
    pub game: Option<String>,
    /// The first day that counts, as `2026-10-01`; or an RFC 3339 time.
    pub from: Option<String>,
    /// The last day that counts; or a time.
    pub to: Option<String>,
    /// Of those days, such as `Europe/London`. `UTC` by default.
    pub time_zone: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ClubStandings {
    /// By points, and then by wins.
    pub items: Vec<ClubStanding>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ClubStanding {
    pub place: u32,
    pub player: Participant,
    /// In each match, 2 for each side beaten and 1 for each that was level.
    pub points: i64,
    pub matches: i64,
    pub wins: i64,
    /// Fish won less fish lost, at the club's tables.
    pub net: i64,
}

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ClubRoomsQuery {
    /// True for the results, which only organisers see. Otherwise, the rooms that are waiting or playing.
    pub ended: Option<bool>,
    /// The `next` of the page before.
    pub after: Option<Uuid>,
    /// 50 by default, and at most 200.
    pub limit: Option<u32>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ClubRooms {
    /// Newest first.
    pub items: Vec<ClubRoom>,
    #[schema(required)]
    pub next: Option<Uuid>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ClubRoom {
    #[schema(value_type = RoomSummary)]
    pub room: Box<RawValue>,
    /// With which to sit down or watch. A tournament's rooms have theirs in the tournament.
    #[schema(required)]
    pub invite: Option<String>,
}
