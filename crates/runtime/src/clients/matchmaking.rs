//! Calls to matchmaking.

use std::{collections::HashMap, time::Duration};

use mansfield_proto::{
    common::Player,
    matchmaking::{matchmaking_service_client::MatchmakingServiceClient, *},
};
use tonic::Status;
use uuid::Uuid;

use super::many;
use crate::{
    channel::{Channel, LARGEST_MESSAGE_BYTES},
    peers::Peers,
};

#[derive(Clone)]
pub struct Matchmaking {
    pub(crate) peers: Peers,
}

impl Matchmaking {
    pub fn new(peers: Peers) -> Self {
        Self { peers }
    }

    pub async fn create_ticket(&self, request: &CreateTicketRequest) -> Result<CreateTicketResponse, Status> {
        self.peers.call(|channel| async { client(channel).create_ticket(request.clone()).await }).await
    }

    pub async fn ticket(&self, id: Uuid, player: Uuid) -> Result<GetTicketResponse, Status> {
        let request = GetTicketRequest { id: id.into(), player: player.into() };
        self.peers.call(|channel| async { client(channel).get_ticket(request.clone()).await }).await
    }

    pub async fn cancel_ticket(&self, id: Uuid, player: Uuid) -> Result<CancelTicketResponse, Status> {
        let request = CancelTicketRequest { id: id.into(), player: player.into() };
        self.peers.call(|channel| async { client(channel).cancel_ticket(request.clone()).await }).await
    }

    /// The waiting tickets, and those that stopped waiting since `ended_since`.
    pub async fn tickets(&self, player: Uuid, ended_since: Option<i64>) -> Result<Vec<Ticket>, Status> {
        let request = ListTicketsRequest { player: player.into(), ended_since };
        let call = |channel| async { client(channel).list_tickets(request.clone()).await };
        Ok(self.peers.call(call).await?.tickets)
    }

    /// For each player, whether they are queueing, and what has been matched since the time given.
    pub async fn see(&self, asked: &[(Uuid, i64)]) -> Result<Vec<TicketNews>, Status> {
        let request = SeePlayersRequest { players: many::write(asked) };
        let together =
            self.peers.call(|channel| async { client(channel).see_players(request.clone()).await });
        let singly = |(player, since)| async move {
            let tickets = self.tickets(player, Some(since)).await?;
            let queueing = tickets.iter().any(|ticket| ticket.status() == TicketStatus::Waiting);
            let matched = tickets.into_iter().filter(|ticket| ticket.status() == TicketStatus::Matched);
            let matched = matched.map(|ticket| MatchedTicket { ticket: ticket.id, room: ticket.room });
            Ok(TicketNews { queueing, matched: matched.collect(), opening: Vec::new() })
        };
        many::or_singly(together.await.map(|answer| answer.news), asked, singly).await
    }

    pub async fn queues(&self) -> Result<Vec<Queue>, Status> {
        let call = |channel| async { client(channel).list_queues(ListQueuesRequest {}).await };
        Ok(self.peers.call(call).await?.queues)
    }

    pub async fn ratings(&self, player: Uuid) -> Result<Vec<Rating>, Status> {
        let request = GetRatingsRequest { player: player.into() };
        let call = |channel| async { client(channel).get_ratings(request.clone()).await };
        Ok(self.peers.call(call).await?.ratings)
    }

    pub async fn leaders(&self, game: &str, limit: u32) -> Result<Vec<Rating>, Status> {
        let request = ListLeadersRequest { game: game.into(), limit };
        let call = |channel| async { client(channel).list_leaders(request.clone()).await };
        Ok(self.peers.call(call).await?.ratings)
    }

    pub async fn set_listed(&self, player: Uuid, listed: bool) -> Result<(), Status> {
        let request = SetListedRequest { player: player.into(), listed };
        self.peers.call(|channel| async { client(channel).set_listed(request.clone()).await }).await.map(drop)
    }

    /// Release 0.1.0 keeps nobody apart, so its not knowing the call is no failure.
    pub async fn set_avoided(&self, player: Uuid, avoided: &[Uuid]) -> Result<(), Status> {
        let request = SetAvoidedRequest {
            player: player.into(),
            avoided: avoided.iter().map(Uuid::to_string).collect(),
        };
        let set = self.peers.call(|channel| async { client(channel).set_avoided(request.clone()).await });
        or_default_if_unknown(set.await).map(drop)
    }

    pub async fn act_on_tournament(
        &self,
        request: &ActOnTournamentRequest,
    ) -> Result<ActOnTournamentResponse, Status> {
        self.peers.call(|channel| async { client(channel).act_on_tournament(request.clone()).await }).await
    }

    pub async fn versions(&self, tournaments: Vec<String>) -> Result<HashMap<String, i64>, Status> {
        let request = GetVersionsRequest { tournaments };
        Ok(self
            .peers
            .call(|channel| async { client(channel).get_versions(request.clone()).await })
            .await?
            .versions)
    }

    pub async fn act_on_club(&self, request: &ActOnClubRequest) -> Result<ActOnClubResponse, Status> {
        self.peers.call(|channel| async { client(channel).act_on_club(request.clone()).await }).await
    }

    /// An older release has no tournaments or clubs, so its not knowing the call is no failure.
    pub async fn update_player(&self, player: Player, banned: bool) -> Result<(), Status> {
        let request = UpdatePlayerRequest { player: Some(player), banned };
        let updated =
            self.peers.call(|channel| async { client(channel).update_player(request.clone()).await });
        or_default_if_unknown(updated.await).map(drop)
    }

    pub async fn export_player(&self, player: Uuid) -> Result<ExportPlayerResponse, Status> {
        let request = ExportPlayerRequest { player: player.into() };
        self.peers.call(|channel| async { client(channel).export_player(request.clone()).await }).await
    }

    pub async fn claim_bulletins(&self, limit: u32) -> Result<Vec<Bulletin>, Status> {
        let call =
            |channel| async move { client(channel).claim_bulletins(ClaimBulletinsRequest { limit }).await };
        Ok(or_default_if_unknown(self.peers.call(call).await)?.bulletins)
    }

    pub async fn acknowledge_bulletins(&self, ids: Vec<String>) -> Result<(), Status> {
        let request = AcknowledgeBulletinsRequest { ids };
        let call = |channel| async { client(channel).acknowledge_bulletins(request.clone()).await };
        self.peers.call(call).await.map(drop)
    }

    pub async fn unlisted(&self, after: String) -> Result<ListUnlistedResponse, Status> {
        let request = ListUnlistedRequest { after };
        self.peers.call(|channel| async { client(channel).list_unlisted(request.clone()).await }).await
    }

    pub async fn forget(&self, players: Vec<String>) -> Result<(), Status> {
        let request = ForgetPlayersRequest { players };
        self.peers
            .call(|channel| async { client(channel).forget_players(request.clone()).await })
            .await
            .map(drop)
    }
}

pub(crate) async fn list_purses(peers: &Peers, patience: Duration) -> Result<ListPursesResponse, Status> {
    peers
        .call_within(patience, |channel| async { client(channel).list_purses(ListPursesRequest {}).await })
        .await
}

fn or_default_if_unknown<Answer: Default>(answer: Result<Answer, Status>) -> Result<Answer, Status> {
    match answer {
        Err(status) if status.code() == tonic::Code::Unimplemented => Ok(Answer::default()),
        answer => answer,
    }
}

fn client(channel: Channel) -> MatchmakingServiceClient<Channel> {
    MatchmakingServiceClient::new(channel).max_decoding_message_size(LARGEST_MESSAGE_BYTES)
}
