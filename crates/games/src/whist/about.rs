use crate::{About, Choice, DailyRanking, DailyTerms, GameOption, OptionRange, Quotation, VariantTerms};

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
            Choice { value: "tricks", label: "Tricks only: as at a drive" },
        ]),
        GameOption {
            name: "rubber",
            label: "Play a rubber: the best of three games",
            range: OptionRange::Boolean { default: true },
        },
    ],
    buy_in: "5 stakes for long whist, 8 for short, 1 for tricks only",
    duration: "About 45 minutes for a long rubber; 10 for one short game",
    austen: Some(Quotation {
        line: "What shall I do, Sir Thomas? Whist and speculation; which will amuse me most?",
        source: "Mansfield Park, chapter 25",
    }),
    rules_page: include_str!("../../../../docs/rules/whist.md"),
};

pub(super) const TRICKS_ONLY: VariantTerms = VariantTerms {
    variant: "tricks",
    max_seats: None,
    options: &[
        GameOption::deals(Some(1)),
        GameOption {
            name: "trumps",
            label: "Trumps",
            range: OptionRange::Choice {
                choices: &[
                    Choice { value: "turned", label: "Trumps are turned up" },
                    Choice { value: "S", label: "Spades are trumps" },
                    Choice { value: "H", label: "Hearts are trumps" },
                    Choice { value: "D", label: "Diamonds are trumps" },
                    Choice { value: "C", label: "Clubs are trumps" },
                ],
                default: "turned",
            },
        },
    ],
    ignores: &["rubber"],
};

pub(super) const DAILY: DailyTerms = DailyTerms {
    seats: 4,
    options: r#"{"variant":"tricks","deals":2}"#,
    summary: "Two deals, with the house for a partner",
    ranked_by: DailyRanking::Score,
    unit: "trick",
};
