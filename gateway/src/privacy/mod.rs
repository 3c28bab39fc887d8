//! A person's data: all that is kept about them, given to them or taken away.

pub use self::{
    erasure::Erasures,
    export::Exporter,
    store::renamings::{note as note_renaming, overdue},
};

mod erasure;
mod export;
mod store;
