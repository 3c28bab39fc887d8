use crate::{About, Choice, DailyTerms, GameOption, OptionRange};

pub(super) const ABOUT: About = About {
    id: "modern-casino",
    name: "Modern Casino",
    summary: "Casino as it is played today: build on the table, and capture on a later turn.",
    min_seats: 2,
    max_seats: 4,
    default_seats: 2,
    options: &[
        GameOption::variant(&[
            Choice { value: "classic", label: "Classic: court cards have no number" },
            Choice { value: "royal", label: "Royal: court cards count 11, 12 and 13" },
        ]),
        GameOption {
            name: "sweeps",
            label: "Sweeps score a point",
            range: OptionRange::Boolean { default: true },
        },
        GameOption {
            name: "target",
            label: "Points to win",
            range: OptionRange::Integer { min: 1, max: 100, default: Some(21) },
        },
    ],
    buy_in: "2 stakes",
    duration: "About 20 minutes",
    austen: None,
    rules_page: include_str!("../../../../docs/rules/modern-casino.md"),
};

pub(super) const DAILY: DailyTerms = DailyTerms::for_two(r#"{"target":1}"#, "One deal, for two");
