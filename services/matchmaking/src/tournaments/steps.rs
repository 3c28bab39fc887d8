//! Takes a tournament's steps to the ledger and the engine. Each is stored before it is tried and is safe to repeat,
//! so whichever replica finds one due takes it.

use std::sync::Arc;

use futures_util::{StreamExt, stream};
use mansfield_api::{Code, rooms::Room};
use mansfield_proto::{
    common::{Refusal, RefusalKind},
    engine::{self, Command, Fixture, Guest, Open, Origin, Void, command},
    ledger::{Hold, Payment, Release, Settle, instruction::Kind},
};
use mansfield_runtime::telemetry;
use mansfield_tournament::{Answer, Heading, Opening, Step, Terms};
use tokio::time::sleep;
use tonic::Status;
use tracing::Instrument;
use uuid::Uuid;

use super::{Tournaments, changes::Taker, results};
use crate::{
    failure::Failure,
    store::{
        clubs,
        people::{self, People},
        tournaments::{self as store, LEASE, Stored},
    },
};

/// Few enough that a large round's rooms do not queue ahead of other tables' moves.
const STEPS_AT_ONCE: usize = 16;

/// What the steps need that a tournament does not hold.
struct Setting<'a> {
    heading: &'a Heading,
    people: People,
    /// Its club is not open.
    is_private: bool,
}

impl Tournaments {
    /// Until there is nothing more to do for now. After a failure the tournament falls due again.
    pub async fn carry_on(&self, id: Uuid) -> Result<(), Failure> {
        let mut stored = self.change(id, Taker::Caller, |_, _| Ok(())).await?;
        loop {
            let steps = stored.tournament.steps();
            if steps.is_empty() {
                return Ok(store::rest(&self.pool, &stored).await?);
            }
            (stored, _) =
                self.take(&stored, steps).instrument(telemetry::span("matchmaking.tournament", "")).await?;
        }
    }

    /// Tries each once, and stores how it went. Gives the tournament after that, and one refusal if there were any.
    pub(super) async fn take(
        &self,
        stored: &Arc<Stored>,
        steps: Vec<Step>,
    ) -> Result<(Arc<Stored>, Option<Refusal>), Failure> {
        if steps.is_empty() {
            return Ok((stored.clone(), None));
        }
        let setting = &self.setting(stored.tournament.heading(), &steps).await?;
        let tries = stream::iter(steps).map(|step| async move {
            let outcome = self.attempt(setting, &step).await;
            (step, outcome)
        });
        let outcomes: Vec<_> = tries.buffer_unordered(STEPS_AT_ONCE).take_until(sleep(LEASE)).collect().await;
        let mut unknown = outcomes.is_empty().then(|| Status::deadline_exceeded("no answer in time"));
        let (mut answers, mut refused) = (Vec::new(), None);
        for (step, outcome) in outcomes {
            match outcome {
                Ok(answer) => answers.push((step, answer)),
                Err(Failure::Unknown(status)) => unknown = Some(status),
                Err(Failure::Refused(refusal)) => {
                    answers.push((step, Answer::Refused));
                    refused = Some(refusal);
                }
            }
        }
        let heard = self.change(setting.heading.id, Taker::Caller, |tournament, now| {
            answers.iter().for_each(|(step, answer)| tournament.hear(step, answer.clone(), now));
            Ok(())
        });
        let stored = heard.await?;
        self.metrics.steps_failed.add(unknown.is_some().into(), &[]);
        unknown.map_or(Ok((stored, refused)), |status| Err(status.into()))
    }

    async fn setting<'a>(&self, heading: &'a Heading, steps: &[Step]) -> sqlx::Result<Setting<'a>> {
        let openings =
            steps.iter().filter_map(|step| if let Step::Open(opening) = step { Some(opening) } else { None });
        let seated = Vec::from_iter(openings.flat_map(|opening| opening.players.iter().flatten().copied()));
        if seated.is_empty() {
            return Ok(Setting { heading, people: People::default(), is_private: true });
        }
        let is_private = match heading.club {
            Some(club) => {
                clubs::find(&mut self.pool.acquire().await?, club, None).await?.is_none_or(|it| !it.open)
            }
            None => false,
        };
        Ok(Setting { heading, people: people::find(&self.pool, &seated).await?, is_private })
    }

    async fn attempt(&self, setting: &Setting<'_>, step: &Step) -> Result<Answer, Failure> {
        let (id, fee) = (setting.heading.id, setting.heading.terms.entry_fee);
        let (name, instruction) = match step {
            Step::Open(opening) => return self.open(setting, opening).await,
            Step::Void { room } => return self.void(*room).await,
            &Step::Hold { player, purse } => {
                let hold = Hold { purse: purse.into(), player: player.into(), amount: fee, room: id.into() };
                (format!("{purse}/hold"), Kind::Hold(hold))
            }
            &Step::Release { purse, .. } => {
                (format!("{purse}/release"), Kind::Release(Release { purse: purse.into() }))
            }
            Step::Pay { purses, prizes } => {
                (format!("{id}/prizes"), Kind::Settle(settlement(id, fee, purses, prizes)))
            }
        };
        match self.ledger.apply(name, instruction).await? {
            Err(refusal) if !matches!(step, Step::Hold { .. }) => {
                tracing::error!(tournament = %id, %refusal, "the ledger refused a tournament's prizes or a fee's return");
                Err(refusal.into())
            }
            outcome => Ok(outcome.map(|()| Answer::Done)?),
        }
    }

    /// It is never rated, since its organiser chooses who may enter.
    async fn open(&self, setting: &Setting<'_>, opening: &Opening) -> Result<Answer, Failure> {
        let (Setting { heading, people, is_private }, Opening { room, fixture, players }) =
            (setting, opening);
        let guest = |(seat, player): (u32, &Option<Uuid>)| {
            Some(Guest { player: Some(people.player((*player)?)), purse: String::new(), seat: Some(seat) })
        };
        let open = Open {
            game: heading.terms.game.clone(),
            seats: players.len() as u32,
            stake: Terms::STAKE,
            options_json: Some(heading.terms.options_for(fixture.round).to_owned()),
            bots: players.iter().filter(|player| player.is_none()).count() as u32,
            private: *is_private,
            invite: heading.room_invite(),
            turn_seconds: Some(heading.terms.turn_seconds),
            guests: (0..).zip(players).filter_map(guest).collect(),
            terms: Some(engine::Terms {
                watchable: true,
                origin: Origin::Tournament.into(),
                ..Default::default()
            }),
            tournament: Some(Fixture { id: fixture.id.into(), round: fixture.round, table: fixture.table }),
            club: heading.club.map(String::from).unwrap_or_default(),
            ..Open::default()
        };
        // An engine of an older release is waited for. Terms that this release's refuses will not do next time either.
        let is_final = |it: &Refusal| it.code != Code::BadCommand.as_str() || heading.is_over();
        match self.act(*room, command::Kind::OpenOrganised(open)).await {
            Ok(json) => {
                let room: Room =
                    serde_json::from_slice(&json).map_err(|_| Status::internal("the engine gave no room"))?;
                Ok(results::of_room(&room))
            }
            Err(refusal) if refusal.kind() == RefusalKind::Invalid && is_final(&refusal) => {
                tracing::warn!(%room, %refusal, "a tournament's room cannot be opened, and counts as void");
                Err(refusal.into())
            }
            Err(refusal) => Err(Status::unavailable(refusal.to_string()).into()),
        }
    }

    /// A room that has finished meanwhile needs nothing more.
    async fn void(&self, room: Uuid) -> Result<Answer, Failure> {
        let reason = "The tournament was cancelled.".to_owned();
        match self.act(room, command::Kind::Void(Void { reason })).await {
            Err(refusal) if refusal.kind() == RefusalKind::Unavailable => {
                Err(Status::unavailable(refusal.detail).into())
            }
            _ => Ok(Answer::Done),
        }
    }

    async fn act(&self, room: Uuid, kind: command::Kind) -> Result<Vec<u8>, Refusal> {
        Ok(self.engines.act(room, Command { kind: Some(kind), ..Command::default() }).await?.json.into())
    }
}

/// It closes no purse, since it could close only 64. The pot is empty again when it is done.
fn settlement(tournament: Uuid, fee: i64, purses: &[Uuid], prizes: &[(Uuid, i64)]) -> Settle {
    let payment = |from, to, amount, reason: &str| Payment { from, to, amount, reason: reason.to_owned() };
    let fees = purses.iter().map(|purse| payment(purse.to_string(), String::new(), fee, "entry_fee"));
    let prizes = prizes.iter().map(|(purse, fish)| payment(String::new(), purse.to_string(), *fish, "prize"));
    Settle { room: tournament.into(), payments: fees.chain(prizes).collect(), closing_purses: Vec::new() }
}
