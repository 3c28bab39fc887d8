//! Outside programs in the arena.

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    path::Path,
    process::{Command, Stdio},
};

use mansfield_games::{Record, Status};
use serde_json::{Value, json};

use crate::arena::{arena_command, said_by};

const EXAMPLE: &str = concat!("exec:python3 '", env!("CARGO_MANIFEST_DIR"), "/../examples/program.py'");
/// Answers with the first legal move, and is quicker to start than Python.
const FIRST_LEGAL: &str = r#"while read -r turn; do turn=${turn#*'"legal":['}; echo "${turn%%\}*}}"; done"#;

/// The fewest matches of `game`, between `contestants`, run in `folder` and recorded in its `kept`.
fn contest(folder: &Path, game: &str, contestants: [&str; 2]) -> Command {
    let mut command = arena_command();
    command.current_dir(folder).arg(game).args(contestants).args(["--matches", "1", "--records", "kept"]);
    command
}

/// Each record, with the status and the net that it replays to.
fn kept(folder: &Path) -> Vec<(Value, Status, Value)> {
    let mut files =
        Vec::from_iter(fs::read_dir(folder.join("kept")).unwrap().map(|file| file.unwrap().path()));
    files.sort();
    let replay = |bytes: Vec<u8>| {
        let verdict = Record::read(&bytes).unwrap().replay().unwrap();
        (serde_json::from_slice(&bytes).unwrap(), verdict.status, json!(verdict.net))
    };
    files.iter().map(|file| replay(fs::read(file).unwrap())).collect()
}

#[test]
fn the_example_plays_and_its_records_replay_to_the_figure_reported() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = contest(folder.path(), "cassino", [EXAMPLE, "random"]);
    let (status, said) = said_by(command.args(["--json", "--turn-seconds", "60"]));
    assert_eq!(status, 0, "{said}");
    let (result, records) = (serde_json::from_str::<Value>(&said).unwrap(), kept(folder.path()));
    let mut won = 0.0;
    for (record, status, net) in &records {
        assert_eq!((*status, net), (Status::Finished, &record["net"]));
        let seat = record["challenger"][0].as_u64().unwrap() as usize;
        assert_eq!(record["players"][seat]["name"], EXAMPLE);
        won += net[seat].as_f64().unwrap();
    }
    assert_eq!((records.len(), json!(won / 4.0)), (4, result["result"]["fish_a_match"]["mean"].clone()));

    said_by(&mut contest(folder.path(), "cassino", ["thumb", "random"]));
    assert_eq!(kept(folder.path()).split_at(4).0, records);
    assert_eq!(kept(folder.path()).len(), 8);
}

#[test]
fn a_program_can_take_any_seat_of_every_game() {
    // Blank lines, a byte-order mark and CRLF are all passed over.
    let untidy = FIRST_LEGAL.replace("echo", r"printf '\n\357\273\277%s\r\n'");
    for rules in mansfield_games::all() {
        let folder = tempfile::tempdir().unwrap();
        let (status, said) =
            said_by(&mut contest(folder.path(), rules.name(), ["thumb", &format!("exec:{untidy}")]));
        assert_eq!(status, 0, "{said}");
        let records = kept(folder.path());
        assert!(records.len() >= 4 && records.iter().all(|record| record.1 == Status::Finished));
    }
}

#[test]
fn each_seat_has_a_process_of_its_own_which_hears_all_that_the_seat_sees_and_no_more() {
    let folder = tempfile::tempdir().unwrap();
    let spy = format!("exec:tee heard-$$ | {FIRST_LEGAL}");
    let mut command = contest(folder.path(), "whist", [&spy, "thumb"]);
    assert_eq!(said_by(command.args(["--options", r#"{"variant": "tricks"}"#])).0, 0);
    let files =
        fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path()).filter(|file| file.is_file());
    let heard = Vec::from_iter(files.map(|file| fs::read_to_string(file).unwrap()));
    assert_eq!(heard.len(), 4 * 2);
    for lines in heard {
        let turns = Vec::from_iter(lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
        let events = Vec::from_iter(turns.iter().flat_map(|turn| turn["events"].as_array().unwrap()));
        let of_type = |kind: &str| Vec::from_iter(events.iter().filter(|event| event["type"] == kind));
        let first = &turns[0];
        assert!(turns.len() == 13 && turns.iter().all(|turn| turn["seat"] == first["seat"]));
        assert_eq!((&first["game"], &first["options"]["variant"]), (&json!("whist"), &json!("tricks")));
        assert_eq!(events[0]["type"], "deal_began");
        let hand = json!({"type": "hand", "seat": first["seat"], "cards": first["view"]["hand"]});
        assert_eq!(of_type("hand"), [&&hand]);
        assert_eq!(of_type("trick_won").len(), 12);
    }
}

/// `said_by` reads to the end of standard error, so it would wait for any `sleep` that was left running.
#[test]
fn a_program_that_fails_is_named_with_its_fault_and_stopped_with_all_that_it_started() {
    for (program, seconds, fault) in [
        ("read turn; exit 3", "60", "ended without answering (exit status: 3)"),
        ("kill -s KILL $$", "60", "signal: 9"),
        ("./absent", "60", "a command that was not found"),
        ("sleep 600 & sleep 600", "1", "gave no answer in 1 s"),
        ("echo Hello; sleep 600", "60", "answered `Hello`, which is not JSON"),
        (r"printf '\033[2J\377\n'", "60", "answered `\u{FFFD}[2J\u{FFFD}`"),
        ("echo 0", "60", "a move is a JSON object"),
        (r#"echo '{"type":"call"}'"#, "60", r#"(cannot_call). One legal move is {"#),
        ("yes ''", "60", "wrote 16 KiB with no whole answer"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = contest(folder.path(), "whist", [&format!("exec:{program}"), "thumb"]);
        let (status, said) = said_by(command.args(["--turn-seconds", seconds]));
        assert!(status == 2 && said.contains(fault), "{program}: status {status}, {said}");
        assert!(said.contains(&format!("`{program}` in seat 2 ")), "{said}");
        assert!(said.contains("Match 1 was broken off at move 1; its record is kept/000001.json"), "{said}");
        assert_eq!(kept(folder.path())[0].1, Status::Playing);
    }
}

#[test]
fn a_program_does_not_outlive_an_arena_that_is_killed() {
    let folder = tempfile::tempdir().unwrap();
    let mut command =
        contest(folder.path(), "cassino", ["exec:read turn; echo asked >&2; sleep 600", "thumb"]);
    let mut arena = command.args(["--turn-seconds", "60"]).stderr(Stdio::piped()).spawn().unwrap();
    let (mut errors, mut said) = (BufReader::new(arena.stderr.take().unwrap()), String::new());
    errors.read_line(&mut said).unwrap();
    arena.kill().unwrap();
    arena.wait().unwrap();
    let (ended, end) = std::sync::mpsc::channel();
    std::thread::spawn(move || ended.send(errors.read_to_string(&mut said).map(|_| said)));
    assert_eq!(end.recv_timeout(std::time::Duration::from_secs(60)).unwrap().unwrap(), "asked\n");
}
