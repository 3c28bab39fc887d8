//! A room as a pure state machine. It knows nothing of Postgres, gRPC or tasks, and is handed the time
//! and whatever luck it needs.
//!
//! A room decides what a request comes to, as a [`Deed`] or a [`Refusal`]. [`Room::enact`] applies deeds
//! and gives the [`Entry`] to store for each, and [`Room::replay`] builds the same room from those.

mod charter;
pub mod limits;
mod log;
mod opening;
mod player;
mod refusal;
mod room;
mod step;

pub use charter::{Charter, Origin, Terms};
pub use log::{Deed, Entry};
pub use mansfield_api::rooms::{Invitee, Mover, RoomStatus};
pub use opening::{Day, Luck, Opening, Request};
pub use player::{Player, Sitter};
pub use refusal::{Refusal, Unsupported};
pub use room::{Awaited, Debt, Due, Failure, Hosting, PursePayment, Room, Turn};
pub use step::Step;
