//! A record as people really save or type it replays as the clean one does, or says what is wrong.

use mansfield_games::{Failure, MAX_RECORD_BYTES, Record};
use serde_json::{Value, json};

use crate::support::record;

const SAMPLE: &str = "vingt-un-dealer-overdraws-both-hands";

fn clean() -> String {
    serde_json::to_string_pretty(&serde_json::from_str::<Value>(&record(SAMPLE)).unwrap()).unwrap()
}

fn edited(edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut record = serde_json::from_str(&clean()).unwrap();
    edit(&mut record);
    record.to_string().into_bytes()
}

fn story(bytes: &[u8]) -> Result<String, Failure> {
    let (story, verdict) = Record::read(bytes)?.story();
    verdict.map(|_| story)
}

#[test]
fn any_usual_encoding_or_spelling_replays_as_the_clean_record_does() {
    let typed =
        clean().replace("\"TH\"", "\"10h\"").replace("\"QS\"", "\" Q♠ \"").replace("vingt-un", "Vingt-Un");
    let marked = format!("\u{feff}{}\r\n", typed.replace('\n', "\r\n"));
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let latin_1 = clean().replace("eights", "huit, à deux").chars().map(|sign| sign as u8).collect();
    let variants = [
        typed.clone().into_bytes(),
        marked.clone().into_bytes(),
        typed.replace('\n', "\r").into_bytes(),
        typed.replace("  ", "\u{a0}\u{a0}").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&typed, u16::to_le_bytes),
        utf16(&typed, u16::to_be_bytes),
        marked.chars().flat_map(|sign| u32::from(sign).to_le_bytes()).collect(),
        latin_1,
        format!("```json\n{typed}\n```\n").into_bytes(),
        typed.replace("\"split\"", "\" Split\"").into_bytes(),
        edited(|record| record["option"] = json!("a note beside the true options")),
        edited(|record| record["players"] = json!({"of": "another shape"})),
        edited(|record| record["packs"].as_array_mut().unwrap().push(json!(["AS"]))),
    ];
    for (index, bytes) in variants.iter().enumerate() {
        assert_eq!(story(bytes), Ok(story(clean().as_bytes()).unwrap()), "variant {index}");
    }
}

#[test]
fn a_file_that_is_not_utf_8_is_windows_1252() {
    let mut bytes = edited(|record| record["players"] = json!(["Zo~", "O^Neill"]));
    for (stand_in, byte) in [(b'~', 0xeb), (b'^', 0x92)] {
        *bytes.iter_mut().find(|it| **it == stand_in).unwrap() = byte;
    }
    let story = story(&bytes).unwrap();
    assert!(story.contains("Zoë") && story.contains("O’Neill"), "{story}");
}

#[test]
fn a_file_that_is_no_record_is_told_why() {
    let text = |text: String| text.into_bytes();
    for (bytes, cause) in [
        (vec![], "empty"),
        (vec![0x1f, 0x8b, 8, 0], "compressed"),
        (vec![0xff, 0xfe, b'{', 0, 0x22], "broken UTF-16"),
        (text(format!("[{}]", clean())), "a record is a JSON object"),
        (text(clean()[..200].into()), "cut short"),
        (text(clean().repeat(2)), "one record"),
        (text(clean().replace("\"game\"", "“game”")), "straight double quotes"),
        (text(clean().replace("\"game\"", "// ours\n\"game\"")), "no comments"),
        (text(clean().replace("\"stake\": 10", "\"stake\": 10, \"stake\": 5")), "duplicate field `stake`"),
        (edited(|record| record["game"] = json!("faro")), "no game `faro`"),
        (
            edited(|record| record["seats"] = json!("two")),
            "in `seats`: invalid type: string \"two\", expected a small whole number",
        ),
        (edited(|record| record["seats"] = json!(9)), "2 to 8 seats"),
        (edited(|record| record["stake"] = json!(0)), "the stake must be"),
        (edited(|record| record["dealer"] = json!(2)), "the dealer must be"),
        (edited(|record| record["options"]["jokers"] = json!(true)), "no option `jokers`"),
        (text(clean().replace("\"options\"", "\"Options\"")), "`Options` would be ignored; write `options`"),
        (text(clean().replace("\"options\"", "\"option\"")), "`option` would be ignored; write `options`"),
        (text(clean().replace("\"options\"", "\"house_rules\"")), "`house_rules` would be ignored; write"),
        (edited(|record| record["Shuffle "] = json!({})), "write `shuffle`"),
        (edited(|record| record["rulesVersion"] = json!(2)), "write `rules_version`"),
        (
            text(clean().replace("\"options\"", "\"deals\": 1, \"ours\"")),
            "`deals` would be ignored; put it inside",
        ),
        (edited(|record| record["format"] = json!(2)), "its format is 2"),
        (edited(|record| record["rules_version"] = json!(99)), "its rules_version is 99"),
        (edited(|record| record["packs"][0][3] = json!("8X")), "in `packs[0][3]`: `8X` is no card"),
        (edited(|record| record["packs"][0][3] = json!("8S")), "in `packs[0]`: 8S is in the pack twice"),
        (edited(|record| record["moves"][1] = json!("split")), "in `moves[1]`"),
        (edited(|record| record["moves"][1]["seat"] = json!(-1)), "`seat` must be"),
        (edited(|record| record["moves"] = json!(vec![0; 100_001])), "at most 100000 moves"),
        (edited(|record| drop(record.as_object_mut().unwrap().remove("packs"))), "missing field `packs`"),
        (vec![b' '; MAX_RECORD_BYTES + 1], "at most 16 MiB"),
    ] {
        match story(&bytes) {
            Err(Failure::Invalid(invalid)) => {
                assert!(invalid.to_string().contains(cause), "wanted {cause}, got {invalid}")
            }
            other => panic!("wanted {cause}, got {other:?}"),
        }
    }
}

#[test]
fn a_move_that_cannot_be_made_is_a_fault_with_its_index() {
    let stand = json!({"seat": 1, "type": "stand"});
    for (bytes, index, code) in [
        (edited(|record| record["moves"][2]["type"] = json!("double")), 2, "bad_move"),
        (edited(|record| record["moves"][0]["seat"] = json!(700)), 0, "not_your_turn"),
        (edited(|record| record["moves"].as_array_mut().unwrap().push(stand)), 4, "match_over"),
        (edited(|record| record["packs"] = json!([])), 0, "needs_pack"),
    ] {
        assert!(
            matches!(story(&bytes), Err(Failure::Fault(fault)) if (fault.index, fault.code) == (Some(index), code)),
            "{code}"
        );
    }
}

#[test]
fn a_name_cannot_put_control_characters_in_the_story() {
    let story =
        story(&edited(|record| record["players"] = json!([{"seat": 1, "name": "Tom\u{1b}[2J\n"}]))).unwrap();
    assert!(story.contains("Tom\u{fffd}[2J\u{fffd} stands.") && story.contains("Seat 0 splits."), "{story}");
}
