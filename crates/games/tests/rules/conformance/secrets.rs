//! Two matches that differ only in cards that a viewer may not see give that viewer the same bytes.

use std::collections::HashMap;

use mansfield_games::{Card, Cards, Game, Seat, Status};
use rand::RngExt;
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use super::hidden::{ANNOUNCEMENTS, declared, hidden_from};
use super::legality::Stock;
use super::sitting::{Sitting, Step, sittings};
use crate::support::card;

const DEALS_A_MATCH: u32 = 3;
const TWINS_WANTED: usize = 400;

pub fn check<G: Game>() {
    let (mut stock, mut twins) = (Stock::default(), 0);
    for (played, mut sitting) in sittings::<G>(400).enumerate() {
        // Thirty-two cover every game's seats and options.
        if played >= 32 && twins >= TWINS_WANTED {
            return;
        }
        let mut held = [Cards::NONE; 12];
        while sitting.hosted.deals() < DEALS_A_MATCH && sitting.advance() {
            let moves_made = sitting.steps.len() - sitting.latest_deal().0 - 1;
            for (held, hand) in held.iter_mut().zip(sitting.typed.open().hands) {
                *held = Cards::from(&hand[..]) | if moves_made == 0 { Cards::NONE } else { *held };
            }
            // The ends of deals are where a summary might say too much.
            if sitting.hosted.status() == Status::Playing
                && !sitting.chance.random_ratio(2, 6 + moves_made as u32)
            {
                continue;
            }
            let viewer = Some(Seat(sitting.chance.random_range(0..=sitting.terms.seats)))
                .filter(|seat| seat.0 < sitting.terms.seats);
            let hidden = hidden_from(&sitting, viewer, viewer.map_or(Cards::NONE, |seat| held[seat.index()]));
            for count in [2, 4, 52] {
                let mut cards = hidden.to_vec();
                cards.shuffle(&mut sitting.chance);
                cards.truncate(count);
                let redraw: HashMap<_, _> =
                    cards.iter().copied().zip(cards.iter().copied().cycle().skip(1)).collect();
                twins +=
                    usize::from(cards.len() > 1 && compare(&sitting, viewer, &redraw, &mut stock).is_some());
            }
        }
    }
    panic!("only {twins} redrawn matches could be compared");
}

/// `None` if the redrawn match is a different match in the open: a move is no longer legal, or the
/// rules themselves tell the table something else.
fn compare<G: Game>(
    sitting: &Sitting<G>,
    viewer: Option<Seat>,
    redraw: &HashMap<Card, Card>,
    stock: &mut Stock,
) -> Option<()> {
    let (mut original, mut twin) = (sitting.afresh(), sitting.afresh());
    let (earlier, latest) = sitting.steps.split_at(sitting.latest_deal().0);
    for step in earlier {
        original.take(step.clone()).unwrap();
        twin.take(step.clone()).unwrap();
    }
    let mut sent = Vec::new();
    for step in latest {
        original.take(step.clone()).unwrap();
        twin.take(redrawn(step, redraw)).ok()?;
        let both = [original.sent_to(viewer), twin.sent_to(viewer)];
        let announced = |said: &&str| both[0].matches(said).count() == both[1].matches(said).count();
        (original.standing() == twin.standing() && ANNOUNCEMENTS.iter().all(announced)).then_some(())?;
        (declared(&original) == declared(&twin)).then_some(())?;
        sent.push(both);
    }
    for [original, twin] in sent {
        assert_eq!(original, twin, "{sitting}: {viewer:?} can tell that {redraw:?}");
    }
    if let Some(seat) = viewer {
        let seen =
            |sitting: &Sitting<G>| format!("{:?}", sitting.hosted.seen_by(seat).events::<G>().unwrap());
        assert_eq!(seen(&original), seen(&twin), "{sitting}: a bot can tell that {redraw:?}");
        assert_eq!(
            original.typed.sight(seat),
            twin.typed.sight(seat),
            "{sitting}: a rollout can tell that {redraw:?}"
        );
        for action in stock.candidates(&mut original, seat).1.iter().map(Value::to_string) {
            assert_eq!(original.hosted.play(seat, &action), twin.hosted.play(seat, &action), "{sitting}");
        }
    }
    Some(())
}

/// A called card is left alone: it is only named, and may lie anywhere.
fn redrawn(step: &Step, redraw: &HashMap<Card, Card>) -> Step {
    let change = |card: Card| redraw.get(&card).copied().unwrap_or(card);
    match step.clone() {
        Step::Deal(pack) => Step::Deal(pack.into_iter().map(change).collect()),
        Step::Move(seat, mut action) => {
            for (name, member) in action.as_object_mut().unwrap() {
                let cards = match (name.as_str(), member) {
                    ("card", one) => std::slice::from_mut(one),
                    (_, Value::Array(several)) => several,
                    _ => continue,
                };
                cards.iter_mut().for_each(|named| *named = json!(change(card(named.as_str().unwrap()))));
            }
            Step::Move(seat, action)
        }
    }
}
