//! Every record in `tests/records` gives its `expect`.

use mansfield_games::{Failure, Record, all};
use serde_json::{Value, json};

use crate::support::records;

fn agrees(expected: &Value, actual: &Value) -> bool {
    match expected.as_object() {
        Some(members) => members.iter().all(|(name, member)| agrees(member, &actual[name])),
        None => expected == actual,
    }
}

#[test]
fn every_worked_record_gives_its_expect() {
    let records = records();
    for (name, bytes) in &records {
        let expect = &serde_json::from_slice::<Value>(bytes).unwrap()["expect"];
        let actual = match Record::read(bytes).unwrap().replay() {
            Ok(verdict) => json!(verdict),
            Err(Failure::Fault(fault)) => json!({ "error": fault }),
            Err(invalid) => panic!("{name}: {invalid}"),
        };
        assert!(expect.is_object() && agrees(expect, &actual), "{name}: expected {expect}, got {actual}");
    }
    for rules in all() {
        assert!(
            records.iter().any(|(name, _)| name.starts_with(rules.name())),
            "no record of {}",
            rules.name()
        );
    }
}
