//! What the arena asks of a player, so that one from outside this crate can enter.

use mansfield_games::{Card, Match, RecordedMove, Refusal, Seat, Seats};

use super::Contestant;

/// It is handed the whole match, and trusted to pass on only what each of its seats may see.
pub trait Entrant: Send + Sync {
    /// A match is about to begin, in which it has these seats.
    fn sit_down(&mut self, _seats: Seats) -> Result<(), Refusal> {
        Ok(())
    }

    /// A pack has been dealt or a move made, and its events are fresh.
    fn watch(&mut self, _game: &dyn Match) {}

    /// Makes one move, and gives its canonical JSON.
    fn play(&mut self, game: &mut dyn Match, seat: Seat, seed: u64) -> Result<String, Refusal>;

    /// The match is over, or has been broken off.
    fn rise(&mut self) {}
}

impl Entrant for Contestant {
    fn play(&mut self, game: &mut dyn Match, seat: Seat, seed: u64) -> Result<String, Refusal> {
        let action = self.choose(game, seat, seed)?;
        game.play(seat, &action)
    }
}

/// One match of a contest, as far as it went.
pub struct Played {
    /// The challenger's.
    pub seats: Seats,
    pub dealer: Seat,
    pub packs: Vec<Vec<Card>>,
    pub moves: Vec<RecordedMove>,
    /// By seat. `None` if the match was broken off.
    pub net: Option<Vec<i64>>,
}
