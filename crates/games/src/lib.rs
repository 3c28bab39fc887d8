//! The rules of the seven games, with no I/O, clock or randomness.
