//! Learns the weights that `sharp` uses at one game, and prints them: `train GAME STEPS SEED`.

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let weights = match &arguments[..] {
        [game, steps, seed] => (steps.parse().ok().zip(seed.parse().ok()))
            .and_then(|(steps, seed)| mansfield_bots::train(game, steps, seed)),
        _ => None,
    };
    let Some(weights) = weights else {
        eprintln!("usage: train whist|cassino|modern-casino|piquet STEPS SEED");
        return ExitCode::from(2);
    };
    print!("{weights}");
    ExitCode::SUCCESS
}
