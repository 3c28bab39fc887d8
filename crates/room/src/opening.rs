//! Checks a request for a room, and draws up its charter and first players.

use mansfield_api::{rooms::Invitee, tournaments::Fixture};
use mansfield_bots::Level;
use mansfield_games::{Catalogue, Fish, Rules, Seat, StoredOptions, code};
use serde_json::value::RawValue;
use uuid::Uuid;

use crate::{
    charter::{Charter, Daily, Origin, Terms, feature},
    limits,
    log::Deed,
    player::Sitter,
    refusal::{Refusal, require},
    room::Room,
};

pub struct Request {
    pub game: String,
    pub seats: u8,
    pub stake: i64,
    pub options: Option<String>,
    pub turn_seconds: Option<u32>,
    pub talk: bool,
    pub terms: Terms,
    /// Makes the room private.
    pub invite: Option<String>,
    pub host: Option<Sitter>,
    pub host_sits: bool,
    pub guests: Vec<Sitter>,
    pub invited: Vec<Invitee>,
    pub bots: usize,
    pub bot_level: Level,
    pub at: i64,
    /// How long the room has to fill.
    pub wait_seconds: Option<u32>,
    pub usual_wait_seconds: u32,
}

impl Request {
    fn expires_at(&self) -> Result<i64, Refusal> {
        let is_slow = self.turn_seconds.is_some_and(|seconds| seconds >= limits::SLOW_TURN_SECONDS);
        let waits_long = is_slow && !self.invited.is_empty();
        let usual = if waits_long { limits::SLOW_WAIT_SECONDS } else { self.usual_wait_seconds };
        let seconds = self.wait_seconds.unwrap_or(usual);
        require(limits::WAIT_SECONDS.contains(&seconds), Refusal::BadWaitSeconds)?;
        Ok(self.at + i64::from(seconds) * 1000)
    }
}

/// All that is left to chance in a room.
pub struct Luck<NewId> {
    pub secret: [u8; 32],
    /// Stands for the room's id in the shuffle.
    pub shuffled_as: Option<Uuid>,
    /// For the house's players.
    pub new_id: NewId,
}

/// One day of the daily deal. Not `Debug`: it holds the secret.
pub struct Day {
    /// Its date.
    pub name: String,
    pub ends_at: i64,
    pub secret: [u8; 32],
}

/// A room that can be opened as soon as its players have their purses.
pub struct Opening {
    pub players: Vec<Sitter>,
    charter: Charter,
    rules: &'static dyn Rules,
    features: Vec<String>,
}

impl Opening {
    pub fn draw_up(
        request: Request,
        catalogue: Catalogue,
        luck: Luck<impl FnMut() -> Uuid>,
    ) -> Result<Self, Refusal> {
        let Request { seats, terms, .. } = request;
        let rules = mansfield_games::find_among(catalogue, &request.game)?;
        let agreed = rules.terms(seats, request.stake, request.options.as_deref())?;
        let options = StoredOptions::of(rules, &agreed);
        let turn_seconds = request.turn_seconds.unwrap_or(limits::USUAL_TURN_SECONDS);
        require(limits::TURN_SECONDS.contains(&turn_seconds), Refusal::BadTurnSeconds)?;
        let expires_at = request.expires_at()?;
        let mut charter = Charter {
            game: rules.name().to_owned(),
            rules_version: rules.version(),
            seats,
            stake: agreed.stake,
            buy_in: agreed.buy_in,
            options: RawValue::from_string(options.json)
                .map_err(|error| mansfield_games::Refusal::new(code::BAD_OPTIONS, error))?,
            turn_seconds,
            talk: request.talk,
            tournament: None,
            club: None,
            invite: request.invite,
            host: request.host.as_ref().map(|host| host.id),
            expires_at,
            secret: luck.secret,
            shuffled_as: luck.shuffled_as,
            practice: !terms.for_fish,
            terms: None,
            invited: request.invited,
            host_name: request.host.as_ref().filter(|_| !request.host_sits).map(|host| host.name.clone()),
            daily: None,
        };
        charter.terms = (terms != charter.terms()).then_some(terms);

        let host = request.host.filter(|_| request.host_sits);
        let mut players: Vec<_> = host.into_iter().chain(request.guests).collect();
        let empty = check_people(&players, &charter)?;
        // The house never plays alone.
        let free = empty.min(usize::from(seats) - 1);
        require(request.bots <= free, Refusal::TooManyBots { free, seats })?;
        check_invited(&players, &charter, empty - request.bots)?;
        let bots = Sitter::house_bots(
            &charter,
            request.bots,
            request.bot_level,
            &Vec::from_iter(&players),
            luck.new_id,
        );
        players.extend(bots);

        let features = [
            (feature::OPTIONS, !options.suit_first_release),
            (feature::TERMS, charter.terms.is_some()),
            (feature::SHUFFLED_AS, charter.shuffled_as.is_some()),
            (feature::KEPT_SEATS, !charter.invited.is_empty() || charter.host_name.is_some()),
        ];
        let features = features.iter().filter(|(_, needed)| *needed).map(|(name, _)| (*name).to_owned());
        Ok(Self { players, features: features.collect(), charter, rules })
    }

    /// Makes it a tournament's room, a club's, or both.
    pub fn organised(mut self, tournament: Option<Fixture>, club: Option<Uuid>) -> Self {
        (self.charter.tournament, self.charter.club) = (tournament, club);
        self.features.extend(tournament.map(|_| feature::TOURNAMENT.to_owned()));
        self
    }

    /// A try at the day's deal of a game. Nothing of it is the player's to choose, so all are alike.
    pub fn of_daily(
        game: &str,
        player: Sitter,
        day: Day,
        at: i64,
        catalogue: Catalogue,
        new_id: impl FnMut() -> Uuid,
    ) -> Result<Self, Refusal> {
        let rules = mansfield_games::find_among(catalogue, game)?;
        let offer = rules.describe().daily.ok_or(Refusal::NoDailyDeal)?;
        let (for_fish, rated, advised, watchable, listed) = Default::default();
        let request = Request {
            game: game.to_owned(),
            seats: offer.seats,
            stake: 1,
            options: Some(offer.options.to_owned()),
            // Which makes it slow, so that it leaves memory between visits.
            turn_seconds: Some(limits::DAY_SECONDS),
            talk: false,
            terms: Terms { for_fish, rated, advised, watchable, listed, origin: Origin::Player },
            invite: None,
            host: Some(Sitter { chosen_seat: Some(Seat(0)), seed: String::new(), ..player }),
            host_sits: true,
            guests: Vec::new(),
            invited: Vec::new(),
            bots: usize::from(offer.seats) - 1,
            bot_level: Level::Steady,
            at,
            wait_seconds: None,
            usual_wait_seconds: limits::DAY_SECONDS,
        };
        let mut opening =
            Self::draw_up(request, catalogue, Luck { secret: day.secret, shuffled_as: None, new_id })?;
        let daily = Daily { day: day.name, ends_at: day.ends_at, ranked_by: offer.ranked_by };
        opening.charter.daily = Some(Box::new(daily));
        opening.features.push(feature::DAILY.to_owned());
        Ok(opening)
    }

    /// What each player's purse must hold, if the room is for fish.
    pub fn buy_in(&self) -> Option<Fish> {
        self.charter.terms().for_fish.then_some(self.charter.buy_in)
    }

    /// Whether its people came with their fish, so that giving up on the room would strand them.
    pub fn has_purses(&self) -> bool {
        self.players.iter().any(|sitter| sitter.purse.is_some())
    }

    /// A room with no entry yet, and the deed that opens it.
    pub fn into_room(self, id: Uuid) -> (Room, Deed) {
        let Self { players, charter, rules, features } = self;
        let (room, charter) = (Room::blank(id, charter.clone(), Some(rules)), Box::new(charter));
        match features.is_empty() {
            true => (room, Deed::Opened { charter, players }),
            false => (room, Deed::OpenedNeeding { features, charter, players }),
        }
    }
}

/// Says how many seats they leave free.
fn check_people(people: &[Sitter], charter: &Charter) -> Result<usize, Refusal> {
    let (least, seats) = (usize::from(charter.host_name.is_none()), charter.seats);
    require((least..=seats.into()).contains(&people.len()), Refusal::BadPlayerCount { seats })?;
    for (place, sitter) in people.iter().enumerate() {
        sitter.check(seats)?;
        let clashes = |other: &Sitter| {
            other.id == sitter.id || (other.chosen_seat.is_some() && other.chosen_seat == sitter.chosen_seat)
        };
        require(!people[..place].iter().any(clashes), Refusal::GuestsClash)?;
    }
    Ok(usize::from(seats) - people.len())
}

fn check_invited(people: &[Sitter], charter: &Charter, free: usize) -> Result<(), Refusal> {
    require(charter.invited.len() <= free, Refusal::TooManyInvited { free })?;
    let mut named: Vec<_> = people.iter().map(|sitter| sitter.id).chain(charter.host).collect();
    for invitee in &charter.invited {
        require(!named.contains(&invitee.id), Refusal::InvitedTwice)?;
        named.push(invitee.id);
    }
    Ok(())
}
