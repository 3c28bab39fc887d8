use std::process::Command;

use serde_json::Value;

pub fn arena_command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mansfield_shipped"));
    command.arg("arena");
    command
}

/// The exit status, and all that it printed.
pub fn said_by(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn arena(arguments: &str) -> (i32, String) {
    said_by(arena_command().args(arguments.split(' ')))
}

#[test]
fn the_arena_plays_whole_rotations_and_gives_the_same_figures_as_text_and_as_json() {
    let (status, text) = arena("commerce thumb random --matches 41");
    assert!(status == 0 && text.contains("thumb against random, 44 matches"), "{text}");
    let json: Value = serde_json::from_str(&arena("commerce thumb random --matches 41 --json").1).unwrap();
    let [mean, low, high] =
        ["mean", "low", "high"].map(|part| json["result"]["fish_a_match"][part].as_f64().unwrap());
    assert!(low < mean && mean < high, "{json}");
    assert!(text.contains(&format!("{mean:+.2}  (95%: {low:+.2} to {high:+.2})")), "{text} against {json}");
}

#[test]
fn the_arena_says_what_is_wrong_with_a_contest() {
    for (arguments, cause) in [
        ("faro", "there is no game `faro`"),
        ("whist clever", "choose novice, steady, sharp"),
        ("whist ./bot.py", "\"exec:COMMAND\""),
        ("whist exec:", "put the command after `exec:`"),
        ("whist --records /dev/null/kept", "cannot keep records in /dev/null/kept"),
        ("whist thumb greedy", "knows only cassino"),
        ("whist --seats 3", "takes 4 seats"),
        ("whist --matches 0", "--matches"),
    ] {
        let (status, said) = arena(arguments);
        assert!(status == 2 && said.contains(cause), "{arguments}: status {status}, {said}");
    }
}
