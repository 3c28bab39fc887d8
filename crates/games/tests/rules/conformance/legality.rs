//! The list of legal moves and the judging of one move agree.

use std::collections::BTreeMap;

use mansfield_games::{Game, MAX_LEGAL, Seat, refusal_codes};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::sitting::{Sitting, sittings};

const STEPS_A_MATCH: usize = 120;

pub fn check<G: Game>() {
    let (mut stock, codes) = (Stock::default(), refusal_codes());
    let mut own_refusals = 0;
    for mut sitting in sittings::<G>(16) {
        while sitting.steps.len() < STEPS_A_MATCH && sitting.advance() {
            let bystander = Seat(sitting.chance.random_range(0..=sitting.terms.seats));
            for seat in sitting.hosted.to_act().with(bystander).iter() {
                let before = sitting.sent_to(Some(seat));
                let (accepted, refused) = stock.candidates(&mut sitting, seat);
                for action in accepted {
                    let typed = serde_json::from_value(action.clone()).unwrap();
                    assert!(
                        sitting.typed.check(seat, typed).is_ok(),
                        "{sitting}: {action} is listed but refused"
                    );
                }
                for action in refused {
                    let Err(refusal) = sitting.hosted.play(seat, &action.to_string()) else {
                        panic!("{sitting}: {action} is accepted but not listed")
                    };
                    assert!(codes.contains(&refusal.code), "{} is not in the list of codes", refusal.code);
                    own_refusals += usize::from(sitting.rules.refusal_codes().contains(&refusal.code));
                }
                assert_eq!(sitting.sent_to(Some(seat)), before, "{sitting}: a refusal changed something");
            }
        }
    }
    assert!(own_refusals > 200, "only {own_refusals} moves reached the game's own checks");
}

/// The latest move of each shape that has been legal for anyone.
#[derive(Default)]
pub struct Stock(BTreeMap<String, Value>);

impl Stock {
    /// Moves that the seat's list and view say are legal, and near misses that they say are not.
    pub fn candidates<G: Game>(&mut self, sitting: &mut Sitting<G>, seat: Seat) -> (Vec<Value>, Vec<Value>) {
        let (legal, range) = (sitting.legal(seat), sitting.range(seat));
        assert_eq!(legal.is_empty(), !sitting.hosted.to_act().contains(seat), "{sitting}");
        assert!(legal.len() <= MAX_LEGAL);
        assert!(
            legal.iter().enumerate().all(|(index, action)| !legal[..index].contains(action)),
            "{sitting}: a move is listed twice"
        );
        let mut candidates: Vec<_> = self.0.values().cloned().collect();
        for action in &legal {
            let shape = format!("{}{}{}", action["type"], action["contract"], action["call"].is_null());
            self.0.insert(shape, action.clone());
        }
        let view = sitting.view(Some(seat));
        let near: Vec<_> =
            ["hand", "table"].iter().filter_map(|name| view[name].as_array()).flatten().cloned().collect();
        let any: Vec<_> = mansfield_games::Cards::ALL.iter().map(|card| json!(card)).collect();
        for action in legal.sample(&mut sitting.chance, 4).chain(&candidates.clone()) {
            candidates
                .extend([&near, &near, &any].map(|cards| vary(action, cards, range, &mut sitting.chance)));
        }

        let is_listed = |action: &Value| {
            let mut action = action.clone();
            if let (Some(amount), Some((least, most))) = (action["amount"].as_i64(), range) {
                action["amount"] = json!(if (least..=most).contains(&amount) { least } else { amount });
            }
            let canonical = sitting.hosted.canonical(&action.to_string());
            canonical.is_ok_and(|text| legal.contains(&serde_json::from_str(&text).unwrap()))
        };
        let (mut accepted, mut refused): (Vec<_>, Vec<_>) = candidates.into_iter().partition(is_listed);
        if view["legal_cut"] == true {
            refused.clear();
        }
        accepted.extend(legal);
        (accepted, refused)
    }
}

/// Changes one member of a move.
fn vary(action: &Value, cards: &[Value], range: Option<(i64, i64)>, chance: &mut SmallRng) -> Value {
    let mut action = action.clone();
    let mut members: Vec<_> =
        action.as_object_mut().unwrap().iter_mut().filter(|(name, _)| *name != "type").collect();
    let (Some(card), false) = (cards.choose(chance).cloned().or(Some(json!("AS"))), members.is_empty())
    else {
        return action;
    };
    let (name, member) = members.swap_remove(chance.random_range(0..members.len()));
    match (name.as_str(), member) {
        ("amount", amount) => {
            let (least, most) = range.unwrap_or((1, 1));
            *amount = json!([i64::MIN, 0, least - 1, least, most, most + 1, i64::MAX].choose(chance));
        }
        ("value", value) => *value = json!(chance.random_range(0..=15)),
        ("trumps", suit) => *suit = json!(["S", "H", "D", "C"].choose(chance)),
        ("contract", contract) => *contract = json!(["ask_leave", "sans_prendre", "vole"].choose(chance)),
        (_, Value::Array(several)) => {
            several.truncate(several.len().saturating_sub(chance.random_bool(0.5).into()));
            several.extend(chance.random_bool(0.7).then_some(card));
        }
        (_, single) => *single = card,
    }
    action
}
