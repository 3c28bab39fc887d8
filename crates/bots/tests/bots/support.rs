use mansfield_bots::arena::Contestant;
use mansfield_games::{Card, Match, Names, Record, RecordedMove, Seat, Status, find};
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// A match that writes its own record.
pub struct Sitting {
    pub game: Box<dyn Match>,
    pub record: Record,
    pub chance: SmallRng,
}

impl Sitting {
    /// The last seat deals, so seat 0 is the eldest.
    pub fn new(game: &str, seats: u8, stake: i64, options: Option<&str>, seed: u64) -> Self {
        let (rules, dealer) = (find(game).unwrap(), Seat(seats - 1));
        let terms = rules.terms(seats, stake, options).unwrap();
        let (game, names) = (rules.start(&terms, dealer).unwrap(), Names::new(seats, |_| None));
        let record = Record { rules, terms, dealer, packs: vec![], moves: vec![], shuffle: None, names };
        Self { game, record, chance: SmallRng::seed_from_u64(seed) }
    }

    pub fn usual(game: &str, seed: u64) -> Self {
        Self::new(game, find(game).unwrap().describe().about.default_seats, 10, None, seed)
    }

    /// Deals a pack with these cards on top.
    pub fn deal(&mut self, top: &str) {
        let mut pack = cards(top);
        let mut rest = self.record.rules.sorted_pack();
        rest.retain(|card| !pack.contains(card));
        rest.shuffle(&mut self.chance);
        pack.extend(rest);
        self.deal_pack(pack);
    }

    pub fn deal_pack(&mut self, pack: Vec<Card>) {
        self.game.deal(&pack).unwrap();
        self.record.packs.push(pack);
    }

    /// Deals if a deal is due. `None` once the match is over.
    pub fn next(&mut self) -> Option<Seat> {
        while self.game.status() == Status::NeedsPack {
            self.deal("");
        }
        self.game.to_act().first()
    }

    pub fn play(&mut self, action: &str) {
        let seat = self.game.to_act().first().unwrap();
        let json = self.game.play(seat, action).unwrap();
        self.record.moves.push(RecordedMove { seat, json });
    }

    pub fn play_as(&mut self, contestant: Contestant) {
        let seat = self.game.to_act().first().unwrap();
        let action = contestant.choose(&*self.game, seat, self.chance.random()).unwrap();
        self.play(&action);
    }

    pub fn finish(mut self, contestant: Contestant) -> Record {
        while self.next().is_some() {
            self.play_as(contestant);
        }
        self.record
    }

    /// The same deal and moves with another pack, if the moves are legal with it.
    pub fn with_pack(&self, pack: &[Card]) -> Option<Box<dyn Match>> {
        let mut game = self.record.rules.start(&self.record.terms, self.record.dealer).unwrap();
        game.deal(pack).unwrap();
        self.record.moves.iter().try_for_each(|made| game.play(made.seat, &made.json).map(drop)).ok()?;
        Some(game)
    }
}

pub fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}
