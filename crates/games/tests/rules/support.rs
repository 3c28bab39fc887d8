//! Tiny positions, written as a player would say them.

use std::path::Path;

use mansfield_games::{Card, Cards, Match, Rules, Seat, find};
use serde_json::{Value, json};

const RECORDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/records");

pub fn records() -> Vec<(String, Vec<u8>)> {
    let names = Path::new(RECORDS).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let names = names.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned());
    names.map(|name| (name.clone(), record(&name).into_bytes())).collect()
}

pub fn record(name: &str) -> String {
    std::fs::read_to_string(format!("{RECORDS}/{name}.json")).unwrap()
}

pub fn card(text: &str) -> Card {
    text.parse().unwrap()
}

pub fn cards(text: &str) -> Cards {
    text.split_whitespace().map(card).collect()
}

/// Calls `visit` with every way of choosing `count` cards.
pub fn each_hand(count: u8, visit: &mut impl FnMut(Cards)) {
    fn extend(hand: Cards, mut rest: Cards, count: u8, visit: &mut impl FnMut(Cards)) {
        if hand.len() == count {
            return visit(hand);
        }
        for card in rest {
            rest = rest.without(card);
            extend(hand.with(card), rest, count, visit);
        }
    }
    extend(Cards::NONE, Cards::ALL, count, visit);
}

pub fn text(write: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut out = Vec::new();
    write(&mut out);
    String::from_utf8(out).unwrap()
}

pub fn parsed(write: impl FnOnce(&mut Vec<u8>)) -> Value {
    serde_json::from_str(&text(write)).unwrap()
}

/// A match at a stake of 10, with seat 0 the first dealer.
pub struct Scene {
    rules: &'static dyn Rules,
    pub game: Box<dyn Match>,
}

impl Scene {
    pub fn new(game: &str, seats: u8, options: Value) -> Self {
        let rules = find(game).unwrap();
        let terms = rules.terms(seats, 10, Some(&options.to_string())).unwrap();
        Self { rules, game: rules.start(&terms, Seat(0)).unwrap() }
    }

    /// Deals a pack that begins with these cards.
    pub fn deal(mut self, top: &str) -> Self {
        let rest = self.rules.sorted_pack().into_iter().filter(|&card| !cards(top).contains(card));
        self.game.deal(&top.split_whitespace().map(card).chain(rest).collect::<Vec<_>>()).unwrap();
        self
    }

    /// Makes moves such as `play 7H, bid 12, pass`, each for the first seat that is to act.
    pub fn play(mut self, moves: &str) -> Self {
        for action in moves.split(',') {
            self.attempt(action).unwrap_or_else(|code| panic!("{action}: {code}"));
        }
        self
    }

    /// Gives the code of the refusal, if there is one.
    pub fn attempt(&mut self, action: &str) -> Result<(), &'static str> {
        let words: Vec<_> = action.split_whitespace().collect();
        let action = match words[..] {
            ["stay", ..] => json!({"type": "stay", "discard": words[1..]}),
            [kind] => json!({"type": kind}),
            ["name", trumps] => json!({"type": "name", "trumps": trumps}),
            ["name", trumps, call] => json!({"type": "name", "trumps": trumps, "call": call}),
            ["discard", ..] => json!({"type": "discard", "cards": words[1..]}),
            ["capture", card, ..] => json!({"type": "capture", "card": card, "take": words[2..]}),
            ["build", card, value, ..] => {
                json!({"type": "build", "card": card, "value": value.parse::<u8>().unwrap(), "with": words[3..]})
            }
            [kind, amount] if amount.parse::<i64>().is_ok() => {
                json!({"type": kind, "amount": amount.parse::<i64>().unwrap()})
            }
            ["bid", contract] => json!({"type": "bid", "contract": contract}),
            [kind, card] => json!({"type": kind, "card": card}),
            _ => panic!("no such move: {action}"),
        };
        self.game.begin_step();
        let seat = self.game.to_act().first().unwrap();
        self.game.play(seat, &action.to_string()).map(drop).map_err(|refusal| refusal.code)
    }

    pub fn view(&self, seat: u8) -> Value {
        parsed(|out| self.game.write_view(Some(Seat(seat)), out))
    }

    pub fn last_deal(&self) -> Value {
        parsed(|out| self.game.write_last_deal(None, out))
    }

    pub fn to_act(&self) -> Vec<u8> {
        self.game.to_act().iter().map(|seat| seat.0).collect()
    }

    pub fn net(&self) -> Vec<i64> {
        self.game.net().iter().map(|fish| fish.0).collect()
    }

    /// The reason and amount of each payment of the last move.
    pub fn payments(&self) -> Vec<(&'static str, i64)> {
        self.game.fresh_payments().iter().map(|payment| (payment.reason.as_str(), payment.amount.0)).collect()
    }
}
