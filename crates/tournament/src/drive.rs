//! The movement of a Whist drive.
//!
//! At each table seats 0 and 2 play against 1 and 3. The up-movers have 0 and 1, and the down-movers 2 and 3.

/// By seat. `None` is a house player.
pub type Four<Player> = [Option<Player>; 4];

/// For a deal that a latecomer missed, and for one that was void twice.
pub const TRICKS_FOR_NO_DEAL: i64 = 6;

pub fn moves_up(seat: usize) -> bool {
    seat < 2
}

pub fn partner_of(seat: usize) -> usize {
    seat ^ 2
}

/// In the order of the draw: an up-mover, their partner, and then their opponents. The house is spread over the last tables.
pub fn first_round<Player: Copy>(drawn: &[Player]) -> Vec<Four<Player>> {
    let tables = drawn.len().div_ceil(4);
    let (house, mut drawn) = (4 * tables - drawn.len(), drawn.iter().copied());
    let table = |number: usize| {
        let people = 4 - (house + number) / tables;
        let seats: &[usize] = if people == 4 { &[0, 2, 1, 3] } else { &[0, 1, 2][..people] };
        let mut four = [None; 4];
        seats.iter().for_each(|seat| four[*seat] = drawn.next());
        four
    };
    (0..tables).map(table).collect()
}

/// Takes each table with its winning side. The losers move, and the winners stay and become opponents.
pub fn movement<Player: Copy>(played: &[(Four<Player>, usize)]) -> Vec<Four<Player>> {
    let count = played.len();
    let table = |(number, (stayers, won)): (usize, &(Four<Player>, usize))| {
        let (before, won_before) = played[(number + count - 1) % count];
        let (next, won_next) = played[(number + 1) % count];
        let (lost, mut four) = (1 - won, [None; 4]);
        (four[*won], four[partner_of(*won)]) = (stayers[*won], next[partner_of(1 - won_next)]);
        (four[lost], four[partner_of(lost)]) = (before[1 - won_before], stayers[partner_of(*won)]);
        four
    };
    played.iter().enumerate().map(table).collect()
}

/// Gives a house player's place to someone who comes late, or comes back; or, if there is none, begins a new table.
/// Whoever has played before keeps their `direction`.
pub fn admit<Player: Copy>(ring: &mut Vec<Four<Player>>, player: Player, direction: Option<bool>) {
    let mut seats = ring.iter_mut().flat_map(|four| four.iter_mut().enumerate());
    match seats.find(|(seat, sitter)| sitter.is_none() && direction.is_none_or(|up| up == moves_up(*seat))) {
        Some((_, sitter)) => *sitter = Some(player),
        None if direction == Some(false) => ring.push([None, None, Some(player), None]),
        None => ring.push([Some(player), None, None, None]),
    }
}
