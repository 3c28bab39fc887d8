//! Bots and advice cannot cheat.

use mansfield_bots::arena::Contestant;
use mansfield_bots::{Level, Player, advise, choose};
use mansfield_games::{Match, Seat, all};
use rand::RngExt;

use crate::support::Sitting;

/// Every event that the seat has been sent, and its view.
fn shown(game: &dyn Match, seat: Seat) -> Vec<u8> {
    let mut bytes = Vec::new();
    game.write_fresh_events(Some(seat), &mut bytes);
    game.write_view(Some(seat), &mut bytes);
    bytes
}

fn thoughts(game: &dyn Match, seat: Seat) -> Vec<String> {
    let seen = game.seen_by(seat);
    let mut thoughts = Level::ALL.map(|level| choose(&seen, Player::House(level), 7, 100).unwrap()).to_vec();
    thoughts.push(serde_json::to_string(&advise(&seen, 7).unwrap()).unwrap());
    thoughts
}

/// Shuffles the real pack, keeping each exchange that the seat would not have noticed.
fn redrawn(sitting: &mut Sitting, seat: Seat) -> Box<dyn Match> {
    let (mut pack, before) = (sitting.record.packs[0].clone(), shown(&*sitting.game, seat));
    for _ in 0..150 {
        let mut trial = pack.clone();
        trial.swap(sitting.chance.random_range(0..pack.len()), sitting.chance.random_range(0..pack.len()));
        if sitting.with_pack(&trial).is_some_and(|game| shown(&*game, seat) == before) {
            pack = trial;
        }
    }
    sitting.with_pack(&pack).unwrap()
}

#[test]
fn redrawing_the_hidden_cards_changes_neither_a_move_nor_advice() {
    for rules in all() {
        let mut with_other_hands = 0;
        for (seed, moves) in (0..).zip([0, 0, 1, 1, 2, 3, 4, 5, 6, 9, 14, 25]) {
            let mut sitting = Sitting::usual(rules.name(), seed);
            sitting.deal("");
            for _ in 0..moves {
                if !sitting.game.to_act().is_empty() {
                    sitting.play_as(Contestant::Thumb);
                }
            }
            let Some(seat) = sitting.game.to_act().first() else { continue };
            let other = redrawn(&mut sitting, seat);
            assert_eq!(thoughts(&*other, seat), thoughts(&*sitting.game, seat), "{}", rules.name());
            // Speculation's stacks are hidden from everyone, so they differ only in what comes later.
            let mut games = [sitting.with_pack(&sitting.record.packs[0]).unwrap(), other];
            let rival = seat.next(sitting.record.terms.seats);
            for game in &mut games {
                while let Some(seat) = game.to_act().first() {
                    game.play(seat, &Contestant::Thumb.choose(&**game, seat, 0).unwrap()).unwrap();
                }
            }
            with_other_hands += u32::from(shown(&*games[0], rival) != shown(&*games[1], rival));
        }
        assert!(with_other_hands >= 4, "{}: only {with_other_hands} redraws mattered", rules.name());
    }
}
