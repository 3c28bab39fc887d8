//! House players, advice and the arena.
