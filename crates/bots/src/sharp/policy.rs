//! Playing by a network's scores alone.

use arrayvec::ArrayVec;

use super::{Network, Sketch};

/// No sketch offers more plays than this.
const MOST_OPTIONS: usize = 32;
/// The chance of a play that the policy cannot explain, so that no hand is ever ruled out.
const WHIM: f32 = 0.02;

/// Each option of the seat to act, with its score.
#[inline]
pub fn scored<S: Sketch>(network: &Network, sketch: &S) -> ArrayVec<(S::Play, f32), MOST_OPTIONS> {
    let mut options = ArrayVec::new();
    sketch.options(|play, features| {
        options.try_push((play, network.score(features))).ok();
    });
    options
}

#[inline]
pub fn favourite<S: Sketch>(network: &Network, sketch: &S) -> Option<S::Play> {
    let (mut best, mut most) = (None, f32::MIN);
    sketch.options(|play, features| {
        let score = network.score(features);
        if score > most {
            (best, most) = (Some(play), score);
        }
    });
    best
}

/// Makes a play, and then every seat's favourite as far as the horizon.
pub fn play_out<S: Sketch>(network: &Network, world: S, play: S::Play) -> S {
    world.play_out(play, |world| favourite(network, world))
}

/// The chance that a good but fallible player makes this play.
pub fn likelihood<S: Sketch>(network: &Network, sketch: &S, made: S::Play) -> f32 {
    let options = scored(network, sketch);
    let best = options.iter().fold(f32::MIN, |best, &(_, score)| best.max(score));
    let (mut alike, mut all) = (0.0, f32::MIN_POSITIVE);
    for (option, score) in options {
        let odds = ((score - best) / S::LOOSENESS).exp();
        (alike, all) = (alike + odds * sketch.resemblance(option, made), all + odds);
    }
    WHIM + (1.0 - WHIM) * alike / all
}
