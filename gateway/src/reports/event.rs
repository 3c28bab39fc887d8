//! What has a name that a player chose, and so can be reported.

use uuid::Uuid;

use crate::{clubs::Clubs, error::Result, identity::Caller, tournaments::Tournaments};

#[derive(Clone, Copy)]
pub enum Event {
    Club(Uuid),
    Tournament(Uuid),
}

impl Event {
    pub fn id(self) -> Uuid {
        let (Self::Club(id) | Self::Tournament(id)) = self;
        id
    }

    /// The club's and the tournament's.
    pub fn ids(self) -> (Option<Uuid>, Option<Uuid>) {
        match self {
            Self::Club(id) => (Some(id), None),
            Self::Tournament(id) => (None, Some(id)),
        }
    }

    /// Who answers for it, which is whoever named it or else its organiser; and its name.
    pub async fn identify(
        self,
        tournaments: &Tournaments,
        clubs: &Clubs,
        caller: Option<&Caller>,
        invite: Option<&str>,
    ) -> Result<(Option<Uuid>, String)> {
        let naming = match self {
            Self::Club(id) => clubs.identify(id, caller, invite).await?,
            Self::Tournament(id) => tournaments.identify(id, caller, invite).await?,
        };
        Ok((naming.named_by.parse().or_else(|_| naming.organiser.parse()).ok(), naming.name))
    }
}
