use crate::{About, Choice, DailyTerms, GameOption, Quotation, VariantTerms};

pub(super) const ABOUT: About = About {
    id: "cribbage",
    name: "Cribbage",
    summary: "Peg fifteens, pairs and runs in a race round the board.",
    min_seats: 2,
    max_seats: 4,
    default_seats: 2,
    options: &[GameOption::variant(&[
        Choice { value: "five_card", label: "Five cards: to 61 for two, and 121 for more" },
        Choice { value: "six_card", label: "Six cards, to 121" },
    ])],
    buy_in: "2 stakes",
    duration: "About 15 minutes for two; 25 for more",
    austen: Some(Quotation {
        line: "And that makes thirty-one; four in hand and eight in crib.",
        source: "Mansfield Park, chapter 29",
    }),
    rules_page: include_str!("../../../../docs/rules/cribbage.md"),
};

pub(super) const SIX_CARD: VariantTerms =
    VariantTerms { variant: "six_card", max_seats: Some(2), options: &[], ignores: &[] };

pub(super) const DAILY: DailyTerms = DailyTerms::for_two(r#"{"variant":"five_card"}"#, "Five cards, to 61");
