//! A tournament as a pure state machine. It knows nothing of Postgres, gRPC or tasks, and is handed the time.
//!
//! A [`Tournament`] takes requests, results and the passing of time. What it needs done elsewhere it lists as
//! [`Step`]s, each safe to repeat, until it is told how they went. So whoever stores it after every change can be
//! stopped anywhere, and anyone can carry it on.

pub mod calendar;
mod draw;
pub mod drive;
mod entry;
mod heading;
pub mod knockout;
pub mod limits;
pub mod prizes;
mod refusal;
pub mod round_robin;
pub mod scoring;
pub mod swiss;
mod table;
mod terms;
mod tournament;

pub use entry::{Entry, Fee};
pub use heading::{Heading, Labels, Progress};
pub use refusal::Refusal;
pub use scoring::SeatResult;
pub use table::Table;
pub use terms::Terms;
pub use tournament::{Answer, News, Notice, Opening, Step, Tournament};
