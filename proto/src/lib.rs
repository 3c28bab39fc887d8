//! The gRPC contracts between the services.

use uuid::Uuid;

pub use generated::{
    common::v1 as common, engine::v1 as engine, ledger::v1 as ledger, matchmaking::v1 as matchmaking,
};

mod refusal;

/// What gRPC reflection serves.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

/// Fixed for ever: a room's shard is stored with it.
pub const SHARDS: usize = 256;

/// The last byte of an id is random in every kind of UUID that names a room.
pub fn shard_of(room: Uuid) -> u8 {
    room.as_bytes()[15]
}

#[allow(clippy::large_enum_variant, reason = "generated code")]
mod generated {
    pub mod common {
        pub mod v1 {
            tonic::include_proto!("mansfield.common.v1");
        }
    }
    pub mod engine {
        pub mod v1 {
            tonic::include_proto!("mansfield.engine.v1");
        }
    }
    pub mod ledger {
        pub mod v1 {
            tonic::include_proto!("mansfield.ledger.v1");
        }
    }
    pub mod matchmaking {
        pub mod v1 {
            tonic::include_proto!("mansfield.matchmaking.v1");
        }
    }
}
