use crate::{About, Choice, DailyTerms, GameOption, Quotation};

pub(super) const ABOUT: About = About {
    id: "piquet",
    name: "Piquet",
    summary: "A duel with 32 cards: change some, score for the better hand, then play it out.",
    min_seats: 2,
    max_seats: 2,
    default_seats: 2,
    options: &[GameOption::variant(&[
        Choice { value: "hundred", label: "First to 100" },
        Choice { value: "rubicon", label: "Rubicon: six deals" },
    ])],
    buy_in: "2 stakes, or 10 for rubicon",
    duration: "About 15 minutes; 25 for rubicon",
    austen: Some(Quotation {
        line: "Mr. Hurst and Mr. Bingley were at piquet, and Mrs. Hurst was observing their game.",
        source: "Pride and Prejudice, chapter 10",
    }),
    rules_page: include_str!("../../../../docs/rules/piquet.md"),
};

pub(super) const DAILY: DailyTerms = DailyTerms::for_two(r#"{"variant":"hundred"}"#, "First to 100");
