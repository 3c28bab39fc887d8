//! A seat's events are enough to rebuild all that it sees, and to imagine the rest.

use mansfield_games::{Cards, Game, Seat, Status, Unheard};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::sitting::sittings;

const STEPS_A_MATCH: usize = 200;

pub fn check<G: Game>() {
    let (mut samples, mut unlike_the_truth) = (0, 0);
    for mut sitting in sittings::<G>(40) {
        while sitting.steps.len() < STEPS_A_MATCH && sitting.advance() {
            let seat = Seat(sitting.chance.random_range(0..sitting.terms.seats));
            let Some(knowledge) = sitting.hosted.seen_by(seat).knowledge::<G>() else {
                assert_ne!(sitting.hosted.status(), Status::Playing, "{sitting}");
                continue;
            };
            let (truth, mut world) = (sitting.typed, knowledge.sample(&mut sitting.chance));
            assert_eq!(json!(world.view(Some(seat))), json!(truth.view(Some(seat))), "{sitting}");
            assert_eq!(world.sight(seat), truth.sight(seat), "{sitting}");
            assert_eq!((world.table(), world.to_act()), (truth.table(), truth.to_act()), "{sitting}");
            assert_eq!(json!(knowledge.legal()), json!(sitting.legal(seat)), "{sitting}");
            assert_eq!(sizes(&world), sizes(&truth), "{sitting}");
            samples += 1;
            unlike_the_truth += usize::from(json!(world.open()) != json!(truth.open()));

            let mut moves = Vec::new();
            while let Some(mover) = world.to_act().first() {
                moves.clear();
                world.legal(mover, &mut moves);
                world.apply(mover, *moves.choose(&mut sitting.chance).unwrap(), &mut Unheard);
            }
            assert_eq!(world.table().deals, truth.table().deals + 1, "{sitting}");
        }
    }
    assert!(
        2 * unlike_the_truth > samples,
        "{unlike_the_truth} of {samples} samples differed from the true deal"
    );
}

/// The size of each hand and heap, and how many different cards they hold between them.
fn sizes<G: Game>(game: &G) -> (Vec<usize>, u8) {
    let open = game.open();
    let places = || open.hands.iter().chain(open.heaps.values());
    (places().map(Vec::len).collect(), places().flatten().copied().collect::<Cards>().len())
}
