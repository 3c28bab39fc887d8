//! The REST gateway: identity, routes, event streams and the card room.
