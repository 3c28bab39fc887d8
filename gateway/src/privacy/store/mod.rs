//! Every place in the gateway's schema that holds something of a person. A new one must be added here.

pub mod erasure;
pub mod export;
pub mod renamings;
