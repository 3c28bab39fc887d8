//! A link that opens a room in the card room.

use mansfield_api::rooms::Invitation;
use mansfield_proto::engine::{Reinvite, command::Kind};
use qrcode::{EcLevel, QrCode, render::svg};
use uuid::Uuid;

use super::commands::{Rooms, read};
use crate::{
    error::{Code, Error, Result},
    identity::Caller,
    signer::Signer,
};

pub async fn invitation(
    rooms: &Rooms,
    id: Uuid,
    caller: &Caller,
    invite: Option<String>,
    origin: &str,
) -> Result<Invitation> {
    let room = read(&rooms.look(id, caller, invite.clone()).await?)?;
    let invite = room.invite.or(invite).filter(|_| room.private);
    link(origin, &format!("rooms/{id}"), invite.as_deref())
}

/// To any `place` in the card room.
pub fn link(origin: &str, place: &str, invite: Option<&str>) -> Result<Invitation> {
    let invite = invite.map(str::trim).filter(|invite| !invite.is_empty());
    let query = invite.map(|invite| format!("?invite={invite}")).unwrap_or_default();
    let url = format!("{}/#/{place}{query}", origin.trim_end_matches('/'));
    let code = QrCode::with_error_correction_level(&url, EcLevel::M)
        .map_err(|_| Error::new(Code::InvalidQuery, "The Host header is too long for a link."))?;
    Ok(Invitation { qr_svg: code.render::<svg::Color<'_>>().build(), url })
}

/// The invite follows from the `attempt`, so that sending it again changes nothing more.
pub async fn change_invite(
    rooms: &Rooms,
    signer: &Signer,
    id: Uuid,
    caller: &Caller,
    attempt: Uuid,
) -> Result<()> {
    let invite = invite_of(signer, id, attempt);
    rooms.clubs.add_room(&rooms.ask(id, caller, None, Kind::Reinvite(Reinvite { invite })).await?).await
}

/// For a room or a club.
pub fn invite_of(signer: &Signer, id: Uuid, attempt: Uuid) -> String {
    hex::encode(&signer.digest("invite", &[id.as_bytes(), attempt.as_bytes()])[..12])
}
