//! Starts and stops a private Postgres and Redis.
