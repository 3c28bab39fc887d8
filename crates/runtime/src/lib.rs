//! What every service shares: settings, telemetry, gRPC set-up, clients, pools, jobs and shutdown.

pub use clients::{engines, ledger};
pub use context::Context;
pub use dedicated::Dedicated;
pub use readiness::Readiness;
pub use refusal::refuse;
pub use role::Role;
pub use settings::Settings;

pub mod audit;
pub mod batch;
mod channel;
pub mod clients;
pub mod clock;
mod context;
pub mod database;
mod dedicated;
pub mod grpc;
pub mod jobs;
pub mod monitor;
pub mod paging;
pub mod peers;
mod readiness;
mod refusal;
mod role;
mod settings;
pub mod telemetry;
mod tls;
