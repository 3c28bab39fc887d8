//! Moves: the players' own, and those that the clock and the house make.

use mansfield_bots::Player as Bot;
use mansfield_games::{Seat, Seen};
use mansfield_proto::engine::Play;
use mansfield_room::{Due, Mover, Refusal, Turn};
use uuid::Uuid;

use super::{hosted::HostedRoom, services::Services};
use crate::error::{Error, Result};

/// A turn that a bot is to play.
pub struct BotTurn {
    seq: u32,
    seat: Seat,
    by: Mover,
    bot: Bot,
    daily_seed: Option<u64>,
}

pub async fn play(hosted: &mut HostedRoom, caller: Option<Uuid>, play: &Play) -> Result {
    match hosted.room()?.locate_turn(caller, play.turn)? {
        Turn::Current(seat) => {
            let deed = hosted.room()?.moving(seat, Mover::Player, &play.move_json)?;
            hosted.enact([deed]).await
        }
        Turn::Past(seq) => Box::pin(play_again(hosted, caller, seq, &play.move_json)).await,
    }
}

async fn play_again(hosted: &mut HostedRoom, caller: Option<Uuid>, seq: u32, made: &str) -> Result {
    let entry = hosted.read_log(seq, seq).await?.pop().ok_or(Error::NoDatabase)?;
    let verdict = hosted.room()?.check_repeat(&entry, made);
    if verdict == Err(Refusal::PlayedByHouse) {
        // Too late for that turn, but it shows that the player is back.
        let resumed = hosted.room()?.resuming(caller).unwrap_or(None);
        hosted.enact(resumed).await?;
    }
    Ok(verdict?)
}

/// If a move is due, the room counts as thinking until the turn is played.
pub async fn do_what_is_due(hosted: &mut HostedRoom) -> Result<Option<(BotTurn, Seen)>> {
    match hosted.due() {
        Some(Due::Deed(deed)) => hosted.enact([deed]).await.inspect_err(|_| hosted.rest()).map(|()| None),
        Some(Due::Move { seat, by, bot }) => {
            let (seq, seen) = (hosted.room()?.seq(), hosted.room()?.seen_by(seat)?);
            let daily_seed = hosted.room()?.daily_seed(seat);
            hosted.set_thinking(true);
            Ok(Some((BotTurn { seq, seat, by, bot, daily_seed }, seen)))
        }
        None => hosted.reset_alarm().await.inspect_err(|_| hosted.rest()).map(|()| None),
    }
}

impl BotTurn {
    pub async fn think(&self, services: &Services, seen: Seen) -> Option<String> {
        match self.daily_seed {
            Some(seed) => services.bots.choose_in_full(seen, self.bot, seed).await,
            None => services.bots.choose(seen, self.bot, services.entropy.bot_seed(self.seq)).await,
        }
    }

    /// A bot that fails gives way to the rule of thumb. If that fails too, the match cannot go on.
    pub async fn play(&self, services: &Services, hosted: &mut HostedRoom, choice: Option<String>) -> Result {
        // If anything happened meanwhile, the player's own move above all, it stands and this is dropped.
        if hosted.due().is_none() || hosted.room()?.seq() != self.seq || self.try_move(hosted, choice).await?
        {
            return Ok(());
        }
        tracing::error!(room = %hosted.id(), "a bot found no legal move");
        let by_thumb = services.bots.choose(hosted.room()?.seen_by(self.seat)?, Bot::StandIn, 0).await;
        if self.try_move(hosted, by_thumb).await? { Ok(()) } else { hosted.void_broken().await }
    }

    /// False if there is no choice, or the rules refuse it.
    async fn try_move(&self, hosted: &mut HostedRoom, choice: Option<String>) -> Result<bool> {
        let room = hosted.room()?;
        let Some(Ok(deed)) = choice.map(|made| room.moving(self.seat, self.by, &made)) else {
            return Ok(false);
        };
        match hosted.enact([deed]).await {
            Err(Error::Room(Refusal::Rules(_))) => Ok(false),
            outcome => outcome.inspect_err(|_| hosted.rest()).map(|()| true),
        }
    }
}
