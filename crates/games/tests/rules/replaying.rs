//! The story, the steps and the shuffle proof of a record.

use mansfield_games::{Failure, Record, Shuffle, find};
use serde_json::{Value, json};

use crate::support::record;

#[test]
fn the_story_tells_the_match_in_words() {
    let mut sample: Value = serde_json::from_str(&record("speculation-court-sold-then-beaten")).unwrap();
    sample["players"] = json!(["Henry", "Fanny", "Mary"]);
    let story = Record::read(sample.to_string().as_bytes()).unwrap().story().0;
    let expected = "Speculation for 3, at a stake of 10 fish (deals 1, variant standard).

Deal 1. Henry deals.
Fanny puts in 10 fish (ante).
Mary puts in 10 fish (ante).
Henry puts in 10 fish (ante).
Henry turns up QH, so hearts are trumps.
Fanny looks, and sees 2S 3S KH.
Mary looks, and sees 4S 5S 6S.
Henry looks, and sees 7S 8S 9S.
Fanny bids 5 fish.
Mary bids 8 fish.
Fanny passes.
Henry sells QH to Mary.
Mary pays 8 fish to Henry (card sale).
All is shown. Henry: 7S 8S 9S, Fanny: 2S 3S KH, Mary: 4S 5S 6S. Fanny wins with KH.
Fanny takes 30 fish (pot).

The match is over after 1 deal.
Fish. Henry: -2, Fanny: +20, Mary: -18.
";
    assert_eq!(story, expected);
}

#[test]
fn the_steps_are_the_opening_and_each_move_with_all_cards_up() {
    let text = record("cribbage-twenty-nine");
    let sample: Value = serde_json::from_str(&text).unwrap();
    let steps: Vec<Value> =
        serde_json::from_slice(&Record::read(text.as_bytes()).unwrap().steps().unwrap()).unwrap();
    assert_eq!(steps.len(), sample["moves"].as_array().unwrap().len() + 1);
    assert_eq!(
        json!([steps[0]["move"], steps[0]["events"][0]["type"], steps[0]["view"]["hand"]]),
        json!([null, "deal_began", []])
    );
    assert_eq!(steps[0]["open"]["hands"][0].as_array().unwrap().len(), 6);
    assert_eq!(steps[2]["open"]["crib"].as_array().unwrap().len(), 4);
    assert_eq!(steps[3]["move"], sample["moves"][2]);
    let (last, earlier) = steps.split_last().unwrap();
    assert!(earlier.iter().all(|step| step["last_deal"].is_null()));
    assert!(last["last_deal"]["shows"].as_array().unwrap().iter().any(|show| show["points"] == 29));
    assert_eq!(last["scores"], sample["expect"]["scores"]);
}

fn proved(edit: impl FnOnce(&mut Value)) -> Result<Option<&'static str>, Failure> {
    let shuffle = Shuffle::new([7; 32], "room", &["Fanny\u{a0}Price".into(), String::new()]);
    let mut record = json!({"game": "cassino", "seats": 2, "stake": 1, "dealer": shuffle.dealer(2), "moves": [],
                            "packs": [shuffle.pack(find("cassino").unwrap(), 0)], "shuffle": shuffle.proof()});
    edit(&mut record);
    Ok(Record::read(record.to_string().as_bytes())?.replay()?.shuffle)
}

#[test]
fn a_true_shuffle_proof_is_verified() {
    assert_eq!(proved(|_| {}), Ok(Some("verified")));
    assert_eq!(proved(|record| record["shuffle"] = Value::Null), Ok(None));
}

#[test]
fn any_change_to_the_packs_the_cut_or_the_proof_is_found() {
    let edits: [fn(&mut Value); 6] = [
        |record| record["packs"][0].as_array_mut().unwrap().swap(50, 51),
        |record| record["dealer"] = json!(1 - record["dealer"].as_u64().unwrap()),
        |record| record["shuffle"]["seeds"][1] = json!("Edmund"),
        |record| record["shuffle"]["room"] = json!("another"),
        |record| record["shuffle"]["secret"] = json!("08".repeat(32)),
        |record| record["shuffle"]["commitment"] = json!("00".repeat(32)),
    ];
    for (index, edit) in edits.into_iter().enumerate() {
        assert!(
            matches!(proved(edit), Err(Failure::Fault(fault)) if fault.code == "bad_shuffle"),
            "edit {index}"
        );
    }
    assert!(matches!(proved(|record| record["shuffle"]["secret"] = json!("xyz")), Err(Failure::Invalid(_))));
}
