//! The one adapter from a typed [`Game`] to [`Rules`].

use std::marker::PhantomData;

use super::live::Live;
use super::{MAX_STAKE, Match, Referee, Rules, Schemas, Terms, parse, schemas, to_json};
use crate::{About, BuyIn, Card, Description, Fish, Game, Illegal, Refusal, Seat, Table, code};

pub(crate) struct Host<G>(PhantomData<G>);

impl<G: Game> Host<G> {
    pub const NEW: Self = Self(PhantomData);

    fn agree(seats: u8, stake: i64, options_json: Option<&str>) -> Result<(Terms, G::Options), Refusal> {
        let About { name, min_seats, max_seats, .. } = *G::ABOUT;
        if !(min_seats..=max_seats).contains(&seats) {
            let range = if min_seats == max_seats {
                min_seats.to_string()
            } else {
                format!("{min_seats} to {max_seats}")
            };
            return Err(Refusal::new(code::BAD_SEATS, format!("{name} takes {range} seats, not {seats}")));
        }
        require!(
            (1..=MAX_STAKE).contains(&stake),
            Refusal::new(code::BAD_STAKE, format!("the stake must be 1 to {MAX_STAKE} fish, not {stake}"))
        );
        let options = parse::options::<G>(seats, options_json)?;
        let stake = Fish(stake);
        Ok((
            Terms { seats, stake, buy_in: stake * G::buy_in(seats, options), options: to_json(&options) },
            options,
        ))
    }

    fn open(terms: &Terms, dealer: Seat) -> Result<Live<G>, Refusal> {
        let (terms, options) = Self::agree(terms.seats, terms.stake.0, Some(&terms.options))?;
        require!(
            dealer.0 < terms.seats,
            Refusal::new(
                code::BAD_DEALER,
                format!("the dealer must be a seat from 0 to {}", terms.seats - 1)
            )
        );
        Ok(Live::new(G::new(Table::new(&terms, dealer), options), terms))
    }
}

impl<G: Game> Rules for Host<G> {
    #[expect(clippy::misnamed_getters, reason = "a service names a game by its id")]
    fn name(&self) -> &'static str {
        G::ABOUT.id
    }

    fn version(&self) -> u32 {
        G::VERSION
    }

    fn describe(&self) -> Description {
        let buy_in =
            |seats| self.terms(seats, 1, None).ok().map(|terms| BuyIn { seats, stakes: terms.buy_in.0 });
        let buy_ins = (G::ABOUT.min_seats..=G::ABOUT.max_seats).filter_map(buy_in).collect();
        let has_partners = |&seats: &u8| (0..seats).any(|seat| G::side_of(seats, Seat(seat)) != seat);
        let partners_at = (G::ABOUT.min_seats..=G::ABOUT.max_seats).filter(has_partners).collect();
        Description {
            about: *G::ABOUT,
            rules_version: G::VERSION,
            buy_ins,
            partners_at,
            variants: G::VARIANTS,
            daily: G::DAILY,
        }
    }

    fn rules_page(&self) -> &'static str {
        G::ABOUT.rules_page
    }

    fn schemas(&self) -> Schemas {
        schemas::of::<G>()
    }

    fn refusal_codes(&self) -> &'static [&'static str] {
        G::Refused::CODES
    }

    fn terms(&self, seats: u8, stake: i64, options_json: Option<&str>) -> Result<Terms, Refusal> {
        Self::agree(seats, stake, options_json).map(|(terms, _)| terms)
    }

    fn side_of(&self, seats: u8, seat: Seat) -> u8 {
        G::side_of(seats, seat)
    }

    fn margins(&self, terms: &Terms) -> Option<crate::Margins> {
        G::margins(terms.seats, Self::agree(terms.seats, terms.stake.0, Some(&terms.options)).ok()?.1)
    }

    fn drive(&self) -> &'static [&'static str] {
        G::DRIVE
    }

    fn sorted_pack(&self) -> Vec<Card> {
        G::PACK.to_vec()
    }

    fn start(&self, terms: &Terms, dealer: Seat) -> Result<Box<dyn Match>, Refusal> {
        Ok(Box::new(Self::open(terms, dealer)?))
    }

    fn referee(&self, terms: &Terms, dealer: Seat) -> Result<Referee, Refusal> {
        Ok(Referee(Box::new(Self::open(terms, dealer)?)))
    }
}
