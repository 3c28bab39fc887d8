//! Which cards the rules hide from a viewer. This is worked out from the pack and the moves, apart
//! from the views and events that it is used to judge.

use mansfield_games::piquet::{Contest, Holdings};
use mansfield_games::trick::Ranking;
use mansfield_games::{Card, Cards, Game, Seat, Status, loo, quadrille, vingt_un, whist};
use serde_json::Value;

use super::sitting::{Sitting, Step};
use crate::support::{card, parsed};

/// Events that the rules make public although a hidden card causes them.
pub const ANNOUNCEMENTS: &[&str] =
    &[r#""type":"go""#, r#""twenty_one":true"#, r#""type":"first_six""#, r#""natural":true"#];

/// `held` is every card that has been in the viewer's hand in the latest deal.
pub fn hidden_from<G: Game>(sitting: &Sitting<G>, viewer: Option<Seat>, held: Cards) -> Cards {
    let open = sitting.typed.open();
    let (pack, moves) = (sitting.latest_deal().1, moves_of(sitting));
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
        "whist" if sitting.terms.options.contains("trumps") => in_hands - held,
        "whist" if sitting.terms.options.contains("tricks") => in_hands.without(pack[51]) - held,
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
            let dealt =
                if sitting.terms.options.contains("six") { 12 } else { 5 * seats + usize::from(seats == 3) };
            let undealt: Cards = pack[dealt + usize::from(moves.len() >= seats)..].into();
            let hands = sitting.typed.table().eldest_first().map(|seat| open.hands[seat.index()][..].into());
            let in_order: Vec<Cards> = hands.chain([heap("crib")]).collect();
            let shows = if over {
                parsed(|out| sitting.hosted.write_last_deal(None, out))["shows"].as_array().unwrap().len()
            } else {
                0
            };
            in_order[shows..].iter().fold(undealt, |hidden, &cards| hidden | cards) - held
        }
        "vingt-un" => (face_down(sitting, viewer, &open.hands, moves.is_empty()) | heap("stock")) - held,
        "commerce" => Cards::ALL - held - if_over(in_hands),
        "piquet" => {
            let has_looked = viewer == Some(sitting.typed.table().eldest()) && !moves.is_empty();
            let looked_at = if has_looked { pack[24..29].into() } else { Cards::NONE };
            (in_hands | heap("stock") | heap("discards")) - held - looked_at
        }
        "loo" => {
            let stayed = moves.iter().filter(|(_, action)| action["type"] == "stay");
            let hands: Vec<Cards> = stayed.map(|(seat, _)| open.hands[seat.index()][..].into()).collect();
            let is_flush = |hand: &&Cards| loo::Trumps(pack[5 * seats].suit()).flush(**hand).is_some();
            let flushes: Cards = hands.iter().filter(is_flush).copied().flatten().collect();
            let pam = hands.iter().copied().flatten().filter(|&card| card == loo::PAM).collect();
            let shown = if hands.len() > 1 && !flushes.is_empty() { flushes | pam } else { Cards::NONE };
            (in_hands | heap("stock") | heap("discards")) - held - if_over(shown)
        }
        other => panic!("say here what {other} hides"),
    }
}

fn moves_of<G: Game>(sitting: &Sitting<G>) -> Vec<(Seat, &Value)> {
    let steps = sitting.steps[sitting.latest_deal().0..].iter();
    steps
        .filter_map(|step| if let Step::Move(seat, action) = step { Some((*seat, action)) } else { None })
        .collect()
}

/// What Piquet has each hand tell of itself: who has a carte blanche, what each contest scored, and what was shown.
pub fn declared<G: Game>(sitting: &Sitting<G>) -> Vec<([u8; 2], Cards)> {
    if G::ABOUT.id != "piquet" {
        return Vec::new();
    }
    let (pack, moves) = (sitting.latest_deal().1, moves_of(sitting));
    let dealt = [Cards::from(&pack[..12]), Cards::from(&pack[12..24])];
    let blanche = dealt.map(|hand| u8::from(!hand.iter().any(Card::is_court)));
    if moves.len() < 2 {
        return vec![(blanche, Cards::NONE)];
    }
    let mut stock = pack[24..].iter().copied();
    let hands = [0, 1].map(|place| {
        let discards: Cards = serde_json::from_value(moves[place].1["cards"].clone()).unwrap();
        (dealt[place] - discards) | stock.by_ref().take(discards.len().into()).collect()
    });
    let dealer_has_shown = moves.len() > 2 || sitting.hosted.status() == Status::Finished;
    let contests = Contest::ALL.map(|contest| {
        let points = Holdings::of(hands[0]).against(&Holdings::of(hands[1]), contest);
        let shower =
            points.iter().position(|&points| points > 0).filter(|&place| place == 0 || dealer_has_shown);
        (points, shower.map_or(Cards::NONE, |place| contest.cards(hands[place])))
    });
    let shown = blanche.iter().position(|&has| has == 1).map_or(Cards::NONE, |place| dealt[place]);
    [(blanche, shown)].into_iter().chain(contests).collect()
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
