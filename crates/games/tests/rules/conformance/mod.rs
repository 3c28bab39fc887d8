//! What every game must do, at every number of seats and with every option.

mod accounts;
mod hidden;
mod knowledge;
mod legality;
mod schemas;
mod secrets;
mod sitting;

macro_rules! conformance {
    ($($game:ident::$kind:ident,)*) => {
        $(mod $game {
            type Game = mansfield_games::$game::$kind;

            #[test]
            fn matches_end_with_the_fish_adding_up_and_replay_alike() {
                super::accounts::check::<Game>();
            }

            #[test]
            fn a_move_is_accepted_exactly_when_it_is_legal() {
                super::legality::check::<Game>();
            }

            #[test]
            fn redrawing_hidden_cards_changes_no_byte_that_a_viewer_gets() {
                super::secrets::check::<Game>();
            }

            #[test]
            fn a_sampled_deal_agrees_with_all_that_the_seat_has_seen() {
                super::knowledge::check::<Game>();
            }

            #[test]
            fn all_that_is_written_fits_its_schema() {
                super::schemas::check::<Game>();
            }
        })*

        #[test]
        fn every_registered_game_takes_this_suite() {
            let tested = [$(<mansfield_games::$game::$kind as mansfield_games::Game>::ABOUT.id),*];
            assert_eq!(mansfield_games::all().iter().map(|rules| rules.name()).collect::<Vec<_>>(), tested);
        }
    };
}

conformance!(
    cassino::Cassino,
    speculation::Speculation,
    whist::Whist,
    cribbage::Cribbage,
    vingt_un::VingtUn,
    commerce::Commerce,
    quadrille::Quadrille,
    modern_casino::ModernCasino,
    piquet::Piquet,
    loo::Loo,
);
