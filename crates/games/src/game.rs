//! The typed interface that every game implements.

use std::collections::BTreeMap;
use std::fmt::Debug;

use rand::Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use crate::{About, Card, Cards, DailyTerms, Illegal, Names, Seat, Seats, Sink, Table, VariantTerms};

/// The most moves that are listed for a seat.
pub const MAX_LEGAL: usize = 256;

/// A tournament breaks ties by the spread between the scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margins {
    /// A win by this much is worth 3, and not 2.
    pub skunk: Option<i32>,
}

/// The whole state of a match, hidden cards included. It is `Copy`, so a search clones it without
/// the heap, and it is neither `Serialize` nor `Debug`, so it cannot reach a client or a log.
pub trait Game: Copy + Send + Sync + 'static {
    const ABOUT: &'static About;
    /// Rises whenever an old log would replay differently.
    const VERSION: u32 = 1;
    const PACK: Cards = Cards::ALL;
    const VARIANTS: &'static [VariantTerms] = &[];
    const DAILY: Option<DailyTerms> = None;
    /// A released schema must keep its members, so a later form of the game whose view lacks one has a
    /// schema of its own. Each entry is that schema's name, and the member.
    const VIEWS_WITHOUT: &'static [(&'static str, &'static str)] = &[];
    /// If four can play it as a drive: the options of each round in turn. A side's score must be its tricks.
    const DRIVE: &'static [&'static str] = &[];

    type Options: Copy + Serialize + DeserializeOwned + ToSchema;
    type Move: Copy + Eq + Debug + Send + Sync + Serialize + DeserializeOwned + ToSchema;
    type Refused: Illegal;
    type Event: Clone + Debug + Send + Sync + Serialize + ToSchema;
    /// All that one viewer needs to draw the table.
    type View: Serialize + ToSchema;
    /// How a deal ended. It is the same for every viewer.
    type Summary: Serialize + ToSchema;
    /// What one seat may know, cheap enough to take at every move of a rollout.
    type Sight: Copy + PartialEq + Debug;

    /// In stakes.
    fn buy_in(seats: u8, options: Self::Options) -> i64;

    /// Partners for the whole match share a side.
    fn side_of(_seats: u8, seat: Seat) -> u8 {
        seat.0
    }

    /// Only for a game whose tournaments count how widely a match was won.
    fn margins(_seats: u8, _options: Self::Options) -> Option<Margins> {
        None
    }

    fn new(table: Table, options: Self::Options) -> Self;

    fn table(&self) -> &Table;

    fn table_mut(&mut self) -> &mut Table;

    /// Deals a pack, top card first. A pack must be due, and this must be a whole one.
    fn deal(&mut self, pack: &[Card], sink: &mut impl Sink<Self::Event>);

    fn to_act(&self) -> Seats;

    /// Appends the moves of a seat that is to act: at least one, and at most [`MAX_LEGAL`].
    fn legal(&self, seat: Seat, moves: &mut Vec<Self::Move>);

    /// Judges the move of a seat that is to act, without recourse to the capped list.
    fn check(&self, seat: Seat, action: Self::Move) -> Result<(), Self::Refused>;

    /// Makes a move that [`Game::check`] accepts.
    fn apply(&mut self, seat: Seat, action: Self::Move, sink: &mut impl Sink<Self::Event>);

    /// `None` is a spectator.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    fn sight(&self, seat: Seat) -> Self::Sight;

    /// Of the deal that has just ended.
    fn summary(&self) -> Self::Summary;

    /// Every card face up, for stepping through a record.
    fn open(&self) -> Open;

    /// An event as a sentence, for the story of a record. `None` if another sentence says it.
    fn narrate(event: &Self::Event, names: &Names) -> Option<String>;

    /// A deal's scoring, in sentences.
    fn explain(_summary: &Self::Summary, _names: &Names) -> Vec<String> {
        Vec::new()
    }

    /// Brings an imagined deal up to date with one event that `seat` saw. Unseen cards are left as
    /// stand-ins, and the fish are seen to by the caller.
    fn witness(&mut self, seat: Seat, event: &Self::Event);

    /// Deals afresh every card that `seat` cannot see, in agreement with all that it has seen.
    fn redraw(&mut self, seat: Seat, chance: &mut impl Rng);
}

/// The hidden cards of a deal, face up.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Open {
    /// By seat.
    pub hands: Vec<Vec<Card>>,
    /// Such as `crib` and `stock`.
    #[serde(flatten)]
    pub heaps: BTreeMap<&'static str, Vec<Card>>,
}

impl Open {
    pub(crate) fn of_hands(hands: &[Cards]) -> Self {
        Self { hands: hands.iter().map(|hand| hand.to_vec()).collect(), ..Self::default() }
    }

    pub(crate) fn with(mut self, name: &'static str, cards: Vec<Card>) -> Self {
        self.heaps.insert(name, cards);
        self
    }
}

/// The accessors of a game that keeps its [`Table`] in a field named `table`.
macro_rules! table_accessors {
    () => {
        #[inline]
        fn table(&self) -> &$crate::Table {
            &self.table
        }

        fn table_mut(&mut self) -> &mut $crate::Table {
            &mut self.table
        }
    };
}
pub(crate) use table_accessors;
