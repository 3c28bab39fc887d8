//! Matchmaking: tickets, pairing and ratings.
