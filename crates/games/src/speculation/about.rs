use crate::{About, Choice, GameOption, Quotation};

pub(super) const ABOUT: About = About {
    id: "speculation",
    name: "Speculation",
    summary: "The highest trump takes the pot, and every new best trump is for sale.",
    min_seats: 2,
    max_seats: 9,
    default_seats: 4,
    options: &[
        GameOption::deals(None),
        GameOption::variant(&[
            Choice { value: "standard", label: "Standard" },
            Choice { value: "austen", label: "As at Mansfield Park: nobody looks, and offers are allowed" },
        ]),
    ],
    buy_in: "1 stake a deal, and 3 for each seat",
    duration: "A minute or two a deal",
    austen: Some(Quotation {
        line: "There, I will stake my last like a woman of spirit. No cold prudence for me.",
        source: "Mansfield Park, chapter 25",
    }),
    rules_page: include_str!("../../../../docs/rules/speculation.md"),
};
