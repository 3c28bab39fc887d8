use crate::{About, GameOption, Quotation};

pub(super) const ABOUT: About = About {
    id: "quadrille",
    name: "Quadrille",
    summary: "Bid to name trumps, then take six tricks alone or with a secret friend.",
    min_seats: 4,
    max_seats: 4,
    default_seats: 4,
    options: &[GameOption::deals(Some(4))],
    buy_in: "100 stakes",
    duration: "About four minutes a deal",
    austen: Some(Quotation {
        line: "She had also asked him twice to dine at Rosings, and had sent for him only the Saturday before, \
               to make up her pool of quadrille in the evening.",
        source: "Pride and Prejudice, chapter 14",
    }),
    rules_page: include_str!("../../../../docs/rules/quadrille.md"),
};
