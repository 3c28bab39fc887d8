use crate::{About, GameOption, Quotation};

pub(super) const ABOUT: About = About {
    id: "loo",
    name: "Loo",
    summary: "Stay in for a share of the pool, and take a trick or be looed.",
    min_seats: 3,
    max_seats: super::MOST_SEATS as u8,
    default_seats: 5,
    options: &[GameOption::deals(None)],
    buy_in: "5 stakes a deal, and 5 for each turn as dealer",
    duration: "About 2 minutes a deal",
    austen: Some(Quotation {
        line: "On entering the drawing-room she found the whole party at loo, and was immediately invited to join them.",
        source: "Pride and Prejudice, chapter 8",
    }),
    rules_page: include_str!("../../../../docs/rules/loo.md"),
};
