use crate::{About, DailyTerms, GameOption, OptionRange, Quotation};

pub(super) const ABOUT: About = About {
    id: "cassino",
    name: "Cassino",
    summary: "Capture cards from the table by matching them or adding them up.",
    min_seats: 2,
    max_seats: 4,
    default_seats: 2,
    options: &[GameOption {
        name: "target",
        label: "Points to win",
        range: OptionRange::Integer { min: 1, max: 21, default: Some(11) },
    }],
    buy_in: "2 stakes",
    duration: "About 15 minutes for two or four; longer for three",
    austen: Some(Quotation {
        line: "Lady Middleton proposed a rubber of Casino to the others.",
        source: "Sense and Sensibility, chapter 23",
    }),
    rules_page: include_str!("../../../../docs/rules/cassino.md"),
};

pub(super) const DAILY: DailyTerms = DailyTerms::for_two(r#"{"target":1}"#, "One deal, for two");
