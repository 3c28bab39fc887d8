//! A record in words.

use super::replay::Onlooker;
use super::{Failure, Record, Verdict};
use crate::hosted::Refereed;
use crate::words::count;
use crate::{Fish, Names, Proof, Status};

struct Story<'a> {
    names: &'a Names,
    lines: Vec<String>,
}

impl Record {
    /// The story of the match, as far as it is legal, and the same result as [`Record::replay`].
    pub fn story(&self) -> (String, Result<Verdict, Failure>) {
        let (name, terms) = (self.rules.describe().about.name, &self.terms);
        let options =
            terms.options.replace(['{', '}', '"'], "").replace(':', " ").replace(',', ", ").replace('_', " ");
        let title = format!("{name} for {}, at a stake of {} ({options}).", terms.seats, terms.stake);
        let mut story = Story { names: &self.names, lines: vec![title] };
        let result = self.replay_for(&mut story);
        if let Ok(verdict) = &result {
            story.conclude(verdict);
            story.lines.extend(self.shuffle.as_ref().and_then(daily_deal));
        }
        (story.lines.join("\n") + "\n", result)
    }
}

impl Onlooker for Story<'_> {
    fn acted(&mut self, game: &mut dyn Refereed) {
        self.lines.extend(game.narrate(self.names));
        game.begin_step();
    }
}

impl Story<'_> {
    fn conclude(&mut self, verdict: &Verdict) {
        let deals = count(verdict.deals, "deal");
        self.lines.push(match verdict.status {
            Status::Finished => format!("\nThe match is over after {deals}."),
            Status::NeedsPack => format!("\nThe record ends after {deals}, with no pack for the next."),
            Status::Playing => format!(
                "\nThe record ends in deal {}, with {} to act.",
                verdict.deals + 1,
                self.names.of_all(verdict.to_act)
            ),
        });
        if verdict.scores.iter().any(|&score| score != 0) {
            self.lines.push(format!("Points. {}.", self.names.with(&verdict.scores)));
        }
        let signed = |fish: &Fish| if fish.0 == 0 { "0".to_owned() } else { format!("{:+}", fish.0) };
        self.lines.push(format!("Fish. {}.", self.names.with(verdict.net.iter().map(signed))));
        if verdict.pot.0 > 0 {
            self.lines.push(format!("The pot holds {}.", verdict.pot));
        }
        if verdict.shuffle.is_some() {
            self.lines.push(
                "The shuffle proof holds: the packs and the cut follow from the committed secret.".to_owned(),
            );
        }
    }
}

/// The commitment is given so that it can be held against the one that was published.
fn daily_deal(proof: &Proof) -> Option<String> {
    let (day, commitment) = (proof.day.as_ref()?.trim(), proof.commitment.trim().to_lowercase());
    Some(format!("It is the daily deal of {day} if that day's commitment was {commitment}."))
}
