//! What one seat has seen, which is all that a bot is given.

use std::any::Any;

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::{Game, Seat, Table, TableEvent, Terms, Told};

/// The terms of a match, and the events of the current deal as one seat saw them.
pub struct Seen {
    pub game: &'static str,
    pub terms: Terms,
    pub seat: Seat,
    events: Box<dyn Any + Send + Sync>,
}

impl Seen {
    pub fn new<G: Game>(terms: Terms, seat: Seat, events: Vec<Told<G::Event>>) -> Self {
        Self { game: G::ABOUT.id, terms, seat, events: Box::new(events) }
    }

    /// `None` if the match is of another game.
    pub fn events<G: Game>(&self) -> Option<&[Told<G::Event>]> {
        self.events.downcast_ref::<Vec<Told<G::Event>>>().map(Vec::as_slice)
    }

    /// `None` if the match is of another game, or no deal is in play.
    pub fn knowledge<G: Game>(&self) -> Option<Knowledge<G>> {
        Knowledge::fold(&self.terms, self.seat, self.events::<G>()?)
    }
}

/// One seat's events, folded. It is built from nothing else, so it holds no secret.
#[derive(Clone, Copy)]
pub struct Knowledge<G> {
    seat: Seat,
    imagined: G,
}

impl<G: Game> Knowledge<G> {
    /// `events` are those of a deal in play, from its `deal_began` on.
    pub fn fold(terms: &Terms, seat: Seat, events: &[Told<G::Event>]) -> Option<Self> {
        let (Told::Table(TableEvent::DealBegan { deal, dealer, scores, net, pot }), rest) =
            events.split_first()?
        else {
            return None;
        };
        let mut books = Table { deals: *deal, pot: *pot, ..Table::new(terms, *dealer) };
        for (index, (score, net)) in scores.iter().zip(net).enumerate() {
            books.scores[index] = i16::try_from(*score).ok()?;
            books.net[index] = *net;
        }
        books.begin_deal();
        let mut imagined = G::new(books, serde_json::from_str(&terms.options).ok()?);
        for event in rest {
            match event {
                Told::Game(event) => imagined.witness(seat, event),
                Told::Table(TableEvent::Paid(payment)) => books.book(*payment),
                Told::Table(_) => return None,
            }
        }
        let table = imagined.table_mut();
        (table.net, table.pot) = (books.net, books.pot);
        // Stand-ins may repeat a card; a redraw makes this a deal that could have happened.
        imagined.redraw(seat, &mut SmallRng::seed_from_u64(0));
        Some(Self { seat, imagined })
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn table(&self) -> &Table {
        self.imagined.table()
    }

    pub fn sight(&self) -> G::Sight {
        self.imagined.sight(self.seat)
    }

    /// The seat's moves; none when it is not to act.
    pub fn legal(&self) -> Vec<G::Move> {
        let mut moves = Vec::new();
        if self.imagined.to_act().contains(self.seat) {
            self.imagined.legal(self.seat, &mut moves);
        }
        moves
    }

    /// A whole state that agrees with everything that the seat has seen.
    pub fn sample(&self, chance: &mut impl Rng) -> G {
        let mut world = self.imagined;
        world.redraw(self.seat, chance);
        world
    }
}
