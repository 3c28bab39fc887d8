use crate::{About, Choice, GameOption, OptionRange, Quotation};

pub(super) const ABOUT: About = About {
    id: "whist",
    name: "Whist",
    summary: "Two partnerships, thirteen tricks, and trumps from the dealer's last card.",
    min_seats: 4,
    max_seats: 4,
    default_seats: 4,
    options: &[
        GameOption::variant(&[
            Choice { value: "long", label: "Long whist, to 10" },
            Choice { value: "short", label: "Short whist, to 5" },
        ]),
        GameOption {
            name: "rubber",
            label: "Play a rubber: the best of three games",
            range: OptionRange::Boolean { default: true },
        },
    ],
    buy_in: "5 stakes for long whist, 8 for short",
    duration: "About 45 minutes for a long rubber; 10 for one short game",
    austen: Some(Quotation {
        line: "What shall I do, Sir Thomas? Whist and speculation; which will amuse me most?",
        source: "Mansfield Park, chapter 25",
    }),
    rules_page: include_str!("../../../../docs/rules/whist.md"),
};
