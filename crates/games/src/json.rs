//! A game's parts of the public JSON, for those who carry them without knowing which game it is.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use utoipa::openapi::schema::AnyOfBuilder;
use utoipa::openapi::{Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::{Schemas, Seat, all};

macro_rules! parts {
    ($($name:ident = $member:ident $(and $others:ident)?, $description:literal;)*) => {
        $(
            #[doc = $description]
            #[derive(Clone, Serialize, Deserialize)]
            #[serde(transparent)]
            pub struct $name(pub Box<RawValue>);

            impl PartialSchema for $name {
                fn schema() -> RefOr<Schema> {
                    any_of($description, |schemas| [vec![schemas.$member] $(, schemas.$others)?].concat())
                }
            }

            impl ToSchema for $name {}
        )*

        /// Every game's schemas, and those that stand for any of them.
        pub fn game_components() -> Vec<(String, RefOr<Schema>)> {
            let own = all().iter().flat_map(|game| game.schemas().components);
            own.chain([$(($name::name().into_owned(), $name::schema())),*]).collect()
        }
    };
}

parts! {
    GameOptions = options, "The options of the game in question. What is left out takes its default.";
    Move = moves, "A move in the room's game.";
    View = view and other_views, "The table as one viewer may see it, in the shape of the room's game.";
    GameEvent = event, "Something that happened in the room's game, as one viewer may see it.";
    LastDeal = last_deal, "How a deal ended, in the shape of the room's game.";
}

/// Not `oneOf`: two games may have a move of the same shape.
fn any_of(description: &str, names: fn(Schemas) -> Vec<String>) -> RefOr<Schema> {
    let names = all().iter().flat_map(|game| names(game.schemas())).map(Ref::from_schema_name);
    Schema::AnyOf(names.fold(AnyOfBuilder::new(), AnyOfBuilder::item).description(Some(description)).build())
        .into()
}

/// A move, with its `seat` beside its own members.
#[derive(Serialize, ToSchema)]
#[schema(as = RecordedMove)]
pub struct SeatedMove {
    pub seat: u8,
    pub r#type: String,
    #[serde(flatten)]
    #[schema(ignore)]
    pub members: Map<String, Value>,
}

impl SeatedMove {
    /// None unless `json` is an object with a `type`, as every move is.
    pub fn new(seat: Seat, json: &str) -> Option<Self> {
        let mut members: Map<String, Value> = serde_json::from_str(json).ok()?;
        Some(Self { seat: seat.0, r#type: members.remove("type")?.as_str()?.to_owned(), members })
    }
}

/// What one of a match's `write_` methods writes, or None if that is null.
pub fn written<Part: DeserializeOwned>(write: impl FnOnce(&mut Vec<u8>)) -> Option<Part> {
    let mut json = Vec::with_capacity(1024);
    write(&mut json);
    let part = serde_json::from_slice(&json);
    debug_assert!(part.is_ok());
    part.ok().flatten()
}
