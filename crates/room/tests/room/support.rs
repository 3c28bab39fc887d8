//! A room with its log, its debts and a clock that moves only when told.

use mansfield_bots::{Level, Player as Bot};
use mansfield_games::{Catalogue, Seat, catalogue};
use mansfield_room::{
    Debt, Deed, Due, Entry, Failure, Hosting, Luck, Mover, Opening, Refusal, Request, Room, Sitter, Terms,
};
use serde_json::{Value, json};
use uuid::Uuid;

pub const FANNY: Option<Uuid> = Some(Uuid::from_u128(1));
pub const EDMUND: Option<Uuid> = Some(Uuid::from_u128(2));
pub const MARY: Option<Uuid> = Some(Uuid::from_u128(3));
pub const HENRY: Option<Uuid> = Some(Uuid::from_u128(4));
pub const INVITE: &str = "come to the parsonage";
pub const TURN_MS: i64 = 60_000;
pub const BOT_DELAY_MS: i64 = 500;
pub const EXPIRY: i64 = 1_800_000;
const ROOM: Uuid = Uuid::from_u128(99);

pub struct Table {
    pub room: Room,
    pub now: i64,
    pub log: Vec<String>,
    pub debts: Vec<Debt>,
    /// As Fanny's stream was sent them.
    pub updates: Vec<Value>,
}

pub fn purse(player: Option<Uuid>) -> Uuid {
    Uuid::from_u128(1000 + player.unwrap().as_u128())
}

pub fn sitter(player: Option<Uuid>, seat: Option<u8>) -> Sitter {
    let (id, name) = (player.unwrap(), format!("Player {}", player.unwrap().as_u128()));
    Sitter { id, name, purse: Some(purse(player)), chosen_seat: seat.map(Seat), ..Sitter::default() }
}

/// Fanny's private room, for a stake of 10.
pub fn request(game: &str, seats: u8) -> Request {
    Request {
        game: game.to_owned(),
        seats,
        stake: 10,
        options: None,
        turn_seconds: None,
        talk: true,
        terms: Terms::usual(true, false, true),
        invite: Some(INVITE.to_owned()),
        host: Some(sitter(FANNY, None)),
        host_sits: true,
        guests: Vec::new(),
        invited: Vec::new(),
        bots: 0,
        bot_level: Level::Novice,
        at: 0,
        wait_seconds: None,
        usual_wait_seconds: (EXPIRY / 1000) as u32,
    }
}

pub fn new_ids() -> impl FnMut() -> Uuid {
    let mut numbers = 100..;
    move || Uuid::from_u128(numbers.next().unwrap())
}

pub fn draw_up(request: Request, catalogue: Catalogue) -> Result<Opening, Refusal> {
    Opening::draw_up(request, catalogue, Luck { secret: [7; 32], shuffled_as: None, new_id: new_ids() })
}

impl Table {
    pub fn open(request: Request) -> Self {
        Self::open_among(request, catalogue())
    }

    pub fn open_among(request: Request, catalogue: Catalogue) -> Self {
        Self::of(draw_up(request, catalogue).unwrap())
    }

    pub fn of(mut opening: Opening) -> Self {
        opening.players.iter_mut().for_each(|sitter| sitter.purse = Some(purse(Some(sitter.id))));
        let (room, opened) = opening.into_room(ROOM);
        let mut table = Self { room, now: 0, log: Vec::new(), debts: Vec::new(), updates: Vec::new() };
        table.enact([opened]).unwrap();
        table
    }

    /// Fanny and Edmund, playing.
    pub fn for_two(game: &str) -> Self {
        Self::open(Request { guests: vec![sitter(EDMUND, None)], ..request(game, 2) })
    }

    pub fn enact(&mut self, deeds: impl IntoIterator<Item = Deed>) -> Result<(), Failure> {
        self.room.enact(deeds, self.now, |room, entry, step| {
            self.log.push(serde_json::to_string(&entry).unwrap());
            self.debts.extend(room.debt(step));
            self.updates.push(json!(room.update(FANNY, step)));
        })
    }

    /// Enacts what the room decides, and says whether that was anything.
    pub fn ask(
        &mut self,
        decide: impl FnOnce(&Room) -> Result<Option<Deed>, Refusal>,
    ) -> Result<bool, Refusal> {
        let deed = decide(&self.room)?;
        let changes = deed.is_some();
        self.enact(deed).unwrap();
        Ok(changes)
    }

    pub fn sit(&mut self, player: Option<Uuid>, seat: Option<u8>) -> Result<bool, Refusal> {
        self.ask(|room| Ok(room.sitting(sitter(player, seat))?.map(Deed::Sat)))
    }

    pub fn look(&self, viewer: Option<Uuid>) -> Value {
        json!(
            self.room.snapshot(
                viewer,
                &Hosting { now: self.now, connected: &[], settled: false, talk_off: false }
            )
        )
    }

    pub fn seat_of(&self, player: Option<Uuid>) -> Seat {
        self.room.player(player).unwrap().seat
    }

    pub fn whose_turn(&self) -> Option<Uuid> {
        self.room.by_seat().find(|player| self.room.to_act().contains(player.seat)).map(|it| it.sitter.id)
    }

    /// Whoever is to act makes a move of their own, and it is returned.
    pub fn play(&mut self) -> String {
        self.move_for(self.seat_of(self.whose_turn()), Mover::Player, Bot::StandIn)
    }

    pub fn play_until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            self.play();
        }
    }

    pub fn due_at(&self) -> Option<i64> {
        self.room.next_due(BOT_DELAY_MS).map(|(at, _)| at)
    }

    /// Lets time pass until something is due, and does it. Says who moved, if it was a move.
    pub fn wait(&mut self) -> Option<Mover> {
        let (at, due) = self.room.next_due(BOT_DELAY_MS).unwrap();
        self.now = self.now.max(at);
        match due {
            Due::Deed(deed) => self.enact([deed]).map(|()| None).unwrap(),
            Due::Move { seat, by, bot } => {
                self.move_for(seat, by, bot);
                Some(by)
            }
        }
    }

    /// The types of the last update's events.
    pub fn heard(&self) -> Vec<&str> {
        let events = self.updates.last().unwrap()["events"].as_array().unwrap();
        events.iter().map(|event| event["type"].as_str().unwrap()).collect()
    }

    pub fn entries(&self) -> Vec<Entry> {
        Entry::read_all(&self.log).unwrap()
    }

    /// As an engine with these games would find the room.
    pub fn reload(&mut self, catalogue: Catalogue) {
        self.room = Room::replay(ROOM, &self.entries(), catalogue, |_, _| {}).unwrap();
    }

    pub fn edit_log(&mut self, from: &str, to: &str) {
        let entry = self.log.iter_mut().rfind(|entry| entry.contains(from)).unwrap();
        *entry = entry.replacen(from, to, 1);
        self.reload(catalogue());
    }

    fn move_for(&mut self, seat: Seat, by: Mover, bot: Bot) -> String {
        let made = mansfield_bots::choose(&self.room.seen_by(seat).unwrap(), bot, 1, 0).unwrap();
        self.ask(|room| room.moving(seat, by, &made).map(Some)).unwrap();
        made
    }
}
