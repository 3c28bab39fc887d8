//! The load generator, which knows only HTTP.
