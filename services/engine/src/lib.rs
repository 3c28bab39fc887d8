//! The game engine: rooms as durable logs.
