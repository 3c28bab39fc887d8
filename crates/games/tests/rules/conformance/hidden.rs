//! Which cards the rules hide from a viewer. This is worked out from the pack and the moves, apart
//! from the views and events that it is used to judge.

use mansfield_games::trick::Ranking;
use mansfield_games::{Card, Cards, Game, Seat, Status, quadrille, vingt_un, whist};
use serde_json::Value;

use super::sitting::{Sitting, Step};
use crate::support::{card, parsed};

/// Events that the rules make public although a hidden card causes them.
pub const ANNOUNCEMENTS: &[&str] =
    &[r#""type":"go""#, r#""twenty_one":true"#, r#""type":"first_six""#, r#""natural":true"#];

/// `held` is every card that has been in the viewer's hand in the latest deal.
pub fn hidden_from<G: Game>(sitting: &Sitting<G>, viewer: Option<Seat>, held: Cards) -> Cards {
    let open = sitting.typed.open();
    let (start, pack) = sitting.latest_deal();
    let moves: Vec<(Seat, &Value)> = sitting.steps[start..]
        .iter()
        .filter_map(|step| if let Step::Move(seat, action) = step { Some((*seat, action)) } else { None })
        .collect();
    let in_hands: Cards = open.hands.iter().flatten().copied().collect();
    let heap = |name| Cards::from(&open.heaps[name][..]);
    let over = sitting.hosted.status() != Status::Playing;
    let if_over = |cards| if over { cards } else { Cards::NONE };
    let seats = usize::from(sitting.terms.seats);

    match G::ABOUT.id {
        "cassino" | "modern-casino" => (in_hands | heap("stock")) - held,
        "speculation" => {
            let looked = pack[3 * seats].is_court() && sitting.terms.options.contains("standard");
            (in_hands | pack[3 * seats + 1..].into()) - if looked { held } else { Cards::NONE }
        }
        "whist" => in_hands.without(pack[51]) - held - if_over(whist::Trumps(pack[51].suit()).honours()),
        "quadrille" => {
            let Some((_, named)) = moves.iter().find(|(_, action)| action["type"] == "name") else {
                return in_hands - held;
            };
            let trumps = quadrille::Trumps(named["trumps"].as_str().unwrap().parse().unwrap());
            let paid_for: Cards = trumps
                .trumps()
                .iter()
                .filter(|&card| trumps.strength(card) >= trumps.strength(trumps.fourth()))
                .collect();
            let chose = |action: &Value| action["type"] == "stop" || action["type"] == "vole";
            let sides_known = moves.iter().any(|(_, action)| chose(action))
                || sitting.seats().flat_map(|seat| sitting.legal(seat)).any(|action| chose(&action));
            let call = named["call"].as_str().filter(|_| sides_known).map(card);
            in_hands - held - if_over(paid_for) - call.into_iter().collect()
        }
        "cribbage" => {
            let dealt = if sitting.terms.options.contains("six") { 12 } else { 10 };
            let undealt: Cards = pack[dealt + usize::from(moves.len() >= 2)..].into();
            let dealer = sitting.typed.table().dealer.index();
            let in_order: [Cards; 3] =
                [open.hands[1 - dealer][..].into(), open.hands[dealer][..].into(), heap("crib")];
            let shows = if over {
                parsed(|out| sitting.hosted.write_last_deal(None, out))["shows"].as_array().unwrap().len()
            } else {
                0
            };
            in_order[shows..].iter().fold(undealt, |hidden, &cards| hidden | cards) - held
        }
        "vingt-un" => (face_down(sitting, viewer, &open.hands, moves.is_empty()) | heap("stock")) - held,
        "commerce" => Cards::ALL - held - if_over(in_hands),
        other => panic!("say here what {other} hides"),
    }
}

fn face_down<G: Game>(
    sitting: &Sitting<G>,
    viewer: Option<Seat>,
    cards: &[Vec<Card>],
    unplayed: bool,
) -> Cards {
    let (view, dealer) = (sitting.view(viewer), sitting.typed.table().dealer);
    let over = sitting.hosted.status() != Status::Playing;
    let mut hidden = Cards::NONE;
    for seat in sitting.seats() {
        let mut rest = &cards[seat.index()][..];
        for shape in view["hands"][seat.index()].as_array().unwrap() {
            let size = shape["cards"].as_array().unwrap().len() + shape["hidden"].as_u64().unwrap() as usize;
            let hand = rest.split_off(..size).unwrap();
            let total = vingt_un::total(hand.into());
            let dealer_playing = seat == dealer && sitting.hosted.to_act().contains(dealer);
            let shown = if over { !unplayed || total == 21 } else { total > 21 || dealer_playing };
            if !shown {
                hidden |= hand[..2].into();
            }
        }
    }
    hidden
}
