//! The binary's own commands, run as a user would run them.
#![cfg(test)]

mod arena;
mod audit;
mod backup;
mod outside;
mod program;
mod serve;
mod settings;
mod table;
mod up;
