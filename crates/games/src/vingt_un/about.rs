use crate::{About, GameOption, OptionRange, Quotation};

pub(super) const ABOUT: About = About {
    id: "vingt-un",
    name: "Vingt-un",
    summary: "Draw towards twenty-one against a dealer who is one of the company.",
    min_seats: 2,
    max_seats: 8,
    default_seats: 4,
    options: &[
        GameOption::deals(Some(12)),
        GameOption {
            name: "ties_pay_dealer",
            label: "Ties pay the dealer (the Victorian rule)",
            range: OptionRange::Boolean { default: false },
        },
    ],
    buy_in: "2 stakes a deal, and 16 for each other seat",
    duration: "Under a minute a deal",
    austen: Some(Quotation { line: "Vingt-un is the game at Osborne Castle.", source: "The Watsons" }),
    rules_page: include_str!("../../../../docs/rules/vingt-un.md"),
};
