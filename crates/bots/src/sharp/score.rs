//! Playing to the score: what a side's points are worth to its chance of game.

/// The normal curve is close to a logistic one that is this much steeper.
const STEEPNESS: f32 = 1.7;

/// How a game's scores grow from deal to deal.
pub struct Pace {
    /// What a side scores in a deal, on average.
    pub points: f32,
    /// The standard deviation of one side's points less the other's.
    pub spread: f32,
}

impl Pace {
    /// The chance of reaching `target` first.
    pub fn chance_of_game(&self, ours: i16, theirs: i16, target: i16) -> f32 {
        if ours.max(theirs) >= target && ours != theirs {
            return f32::from(ours > theirs);
        }
        self.chance_from((ours - theirs).into(), (2 * target - ours - theirs).max(0).into())
    }

    /// The same for a side with this lead, when the two together lack so many points of game. The scores
    /// are taken for a random walk.
    #[inline]
    pub fn chance_from(&self, lead: f32, lacking: f32) -> f32 {
        let deals_left = lacking / (2.0 * self.points) + 0.5;
        1.0 / (1.0 + (-STEEPNESS * lead / (self.spread * deals_left.sqrt())).exp())
    }

    /// What one point adds to that chance when the game begins.
    pub fn worth_of_a_point(&self, target: i16) -> f32 {
        self.chance_of_game(1, 0, target) - 0.5
    }
}
