//! Starts and stops a private Postgres and Redis.
//!
//! Both listen only on loopback TCP, behind a password. With no Unix socket, the length of the data
//! folder's path does not matter. Starting and stopping block the calling thread.

pub use folder::{DataFolder, InUse, Note};
pub use server::Server;
pub use temporary::{Standby, Stores, context, flags, fresh_database};
pub use watchdog::Watchdog;

mod account;
mod folder;
pub mod postgres;
mod programs;
pub mod redis;
mod server;
mod temporary;
mod wait;
mod watchdog;
