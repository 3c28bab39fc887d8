use mansfield_bots::{Player, Purse, RuleOfThumb, choose};
use mansfield_games::*;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};

#[test]
fn a_stand_in_finishes_every_game_and_never_bids_or_buys() {
    for rules in all() {
        let about = rules.describe().about;
        for seats in about.min_seats..=about.max_seats {
            let shuffle = Shuffle::new([seats; 32], about.id, &[]);
            let mut game = rules.start(&rules.terms(seats, 10, None).unwrap(), Seat(0)).unwrap();
            while game.status() != Status::Finished {
                game.begin_step();
                let Some(seat) = game.to_act().first() else {
                    game.deal(&shuffle.pack(*rules, game.deals())).unwrap();
                    continue;
                };
                let action = choose(&game.seen_by(seat), Player::StandIn, 0, 100).unwrap();
                assert!(
                    !["bid", "offer", "split", "vole"].iter().any(|kind| action.contains(kind)),
                    "{action}"
                );
                game.play(seat, &action).unwrap();
                assert!(game.fresh_payments().iter().all(|payment| payment.reason.as_str() != "purchase"));
            }
            assert_eq!(
                choose(&game.seen_by(Seat(0)), Player::StandIn, 0, 100).unwrap_err().code,
                "not_your_turn"
            );
        }
    }
}

/// Seat 0's side plays by rule of thumb and the rest at random. Gives its mean winnings, in standard errors.
fn lead_over_random<G: RuleOfThumb>() -> f64 {
    const MATCHES: u32 = 400;
    let seats = G::ABOUT.default_seats;
    let terms = find(G::ABOUT.id).unwrap().terms(seats, 10, None).unwrap();
    let (chance, mut pack, mut legal) = (&mut SmallRng::seed_from_u64(1), G::PACK.to_vec(), Vec::new());
    let (mut sum, mut squares) = (0.0, 0.0);
    for dealer in (0..seats).map(Seat).cycle().take(MATCHES as usize) {
        let mut game = G::new(Table::new(&terms, dealer), serde_json::from_str(&terms.options).unwrap());
        while game.table().status != Status::Finished {
            let Some(seat) = game.to_act().first() else {
                pack.shuffle(chance);
                game.deal(&pack, &mut Unheard);
                continue;
            };
            legal.clear();
            game.legal(seat, &mut legal);
            let by_thumb = G::rule_of_thumb(&game.sight(seat), &legal, Purse::Own).unwrap();
            assert!(game.check(seat, by_thumb).is_ok(), "{by_thumb:?}");
            let action = if G::side_of(seats, seat) == 0 { by_thumb } else { *legal.choose(chance).unwrap() };
            game.apply(seat, action, &mut Unheard);
        }
        let won = game.table().net[0].0 as f64;
        (sum, squares) = (sum + won, squares + won * won);
    }
    sum / (squares - sum * sum / f64::from(MATCHES)).sqrt()
}

#[test]
fn every_rule_of_thumb_is_legal_and_beats_random_play() {
    let leads = [
        lead_over_random::<cassino::Cassino>(),
        lead_over_random::<speculation::Speculation>(),
        lead_over_random::<whist::Whist>(),
        lead_over_random::<cribbage::Cribbage>(),
        lead_over_random::<vingt_un::VingtUn>(),
        lead_over_random::<commerce::Commerce>(),
        lead_over_random::<quadrille::Quadrille>(),
        lead_over_random::<modern_casino::ModernCasino>(),
        lead_over_random::<piquet::Piquet>(),
        lead_over_random::<loo::Loo>(),
    ];
    assert!(leads.len() == all().len() && leads.iter().all(|&lead| lead > 3.0), "{leads:?}");
}
