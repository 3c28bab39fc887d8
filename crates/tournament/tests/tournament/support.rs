//! A tournament whose steps all succeed at once, on a clock that moves only when told.

use mansfield_api::tournaments::{
    self as api, NewTournament, Participant, TournamentStanding, TournamentTable,
};
use mansfield_tournament::{Answer, Labels, Notice, Refusal, SeatResult, Step, Terms, Tournament};
use serde_json::{Value, json};
use uuid::Uuid;

pub const ORGANISER: Uuid = Uuid::from_u128(9999);
pub const BREAK_MS: i64 = 20_000;

pub struct Evening {
    pub tournament: Tournament,
    pub now: i64,
    pub steps: Vec<Step>,
    pub notices: Vec<Notice>,
}

pub fn player(number: usize) -> Uuid {
    Uuid::from_u128(number as u128 + 1)
}

pub fn check(mut asked: Value) -> Result<Terms, Refusal> {
    asked["name"] = "An evening".into();
    Terms::check(&serde_json::from_str::<NewTournament>(&asked.to_string()).unwrap(), 0)
}

pub fn swiss(rounds: u32) -> Value {
    json!({"game": "cassino", "seats": 2, "format": "swiss", "rounds": rounds, "entry_fee": 10})
}

pub fn show(tournament: &Tournament) -> api::Tournament {
    let person = &|id| Participant { id, name: String::new(), kind: None };
    tournament.show(&Labels { name: "", club_name: None, person }, 1)
}

/// Of two sides that sit alternately.
pub fn scores(seats: usize, first: i32, second: i32) -> Vec<SeatResult> {
    let side = |own: i32, other: i32| SeatResult {
        net: (own - other).signum().into(),
        score: own,
        ..Default::default()
    };
    [side(first, second), side(second, first)].into_iter().cycle().take(seats).collect()
}

impl Evening {
    /// Each player's rating is lower than the one before.
    pub fn with(asked: Value, players: usize) -> Self {
        let (id, seed) = (Uuid::from_u128(7 << 64), Uuid::from_u128(1811));
        let tournament = Tournament::new(id, ORGANISER, None, check(asked).unwrap(), seed, 0);
        let mut evening = Self { tournament, now: 0, steps: Vec::new(), notices: Vec::new() };
        (0..players).for_each(|number| evening.enter(player(number)).unwrap());
        evening
    }

    pub fn started(asked: Value, players: usize) -> Self {
        let mut evening = Self::with(asked, players);
        evening.ask(Tournament::start).unwrap();
        evening
    }

    pub fn ask(
        &mut self,
        asking: impl FnOnce(&mut Tournament, i64) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        asking(&mut self.tournament, self.now)?;
        self.wait(0);
        Ok(())
    }

    pub fn enter(&mut self, player: Uuid) -> Result<(), Refusal> {
        self.enter_with(player, None)
    }

    pub fn enter_with(&mut self, player: Uuid, partner: Option<Uuid>) -> Result<(), Refusal> {
        self.ask(|it, now| it.enter(player, partner, -(player.as_u128() as i32), Uuid::new_v4(), now))
    }

    pub fn wait(&mut self, ms: i64) {
        self.now += ms;
        self.tournament.advance(self.now);
        while let Some(step) = self.tournament.steps().pop() {
            self.tournament.hear(&step, Answer::Done, self.now);
            self.tournament.advance(self.now);
            self.steps.push(step);
        }
        self.notices.extend(self.tournament.take_news().notices);
    }

    pub fn shown(&self) -> api::Tournament {
        show(&self.tournament)
    }

    pub fn live(&self) -> Vec<TournamentTable> {
        self.shown().tables.into_iter().filter(|table| !table.finished).collect()
    }

    pub fn table_of(&self, player: Uuid) -> Option<TournamentTable> {
        self.live().into_iter().find(|table| table.players.contains(&Some(player)))
    }

    pub fn row(&self, player: Uuid) -> TournamentStanding {
        self.shown().standings.into_iter().find(|row| row.player.id == player).unwrap()
    }

    pub fn report(&mut self, table: &TournamentTable, seats: Option<Vec<SeatResult>>) {
        self.tournament.report(table.room, seats, self.now);
        self.wait(0);
    }

    /// At a table of two sides.
    pub fn score(&mut self, player: Uuid, own: i32, other: i32) {
        let table = self.table_of(player).unwrap();
        let is_first = table.players.iter().position(|it| *it == Some(player)).unwrap() % 2 == 0;
        let (first, second) = if is_first { (own, other) } else { (other, own) };
        self.report(&table, Some(scores(table.players.len(), first, second)));
    }

    /// The house plays the seat, and wins.
    pub fn miss(&mut self, player: Uuid) {
        let table = self.table_of(player).unwrap();
        let seat = table.players.iter().position(|it| *it == Some(player)).unwrap();
        let mut seats =
            if seat % 2 == 0 { scores(table.players.len(), 9, 4) } else { scores(table.players.len(), 4, 9) };
        (seats[seat].no_show, seats[seat].away) = (true, true);
        self.report(&table, Some(seats));
    }

    /// The first side wins at each table that is still playing, and the break passes.
    pub fn finish_round(&mut self) {
        self.live().iter().for_each(|table| self.report(table, Some(scores(table.players.len(), 8, 5))));
        self.wait(BREAK_MS);
    }

    pub fn finish(&mut self) {
        while !self.tournament.heading().is_over() {
            self.finish_round();
        }
    }

    pub fn released(&self) -> Vec<Uuid> {
        self.steps
            .iter()
            .filter_map(|it| if let Step::Release { player, .. } = it { Some(*player) } else { None })
            .collect()
    }

    pub fn told(&self, player: Uuid) -> Vec<&str> {
        self.notices.iter().filter(|notice| notice.player == player).map(|notice| notice.kind).collect()
    }
}
