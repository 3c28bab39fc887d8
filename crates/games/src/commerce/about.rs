use crate::{About, GameOption, Quotation};

pub(super) const ABOUT: About = About {
    id: "commerce",
    name: "Commerce",
    summary: "Buy and barter for the best three cards, and stand before anyone else does.",
    min_seats: 3,
    max_seats: 12,
    default_seats: 4,
    options: &[GameOption::deals(None)],
    buy_in: "12 stakes, and 4 a deal",
    duration: "A minute or two a deal",
    austen: Some(Quotation {
        line: "Yes; these four evenings have enabled them to ascertain that they both like Vingt-un better than Commerce",
        source: "Pride and Prejudice, chapter 6",
    }),
    rules_page: include_str!("../../../../docs/rules/commerce.md"),
};
