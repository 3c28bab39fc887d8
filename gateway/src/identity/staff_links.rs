//! Sign-in links that a partner hands to its user, or an operator to someone who is locked out.

use mansfield_api::{
    partners::{NewLink, SignInLink},
    players::PlayerKind,
    staff::Role,
};
use mansfield_runtime::database::{Connection, Pool};
use time::OffsetDateTime;
use uuid::Uuid;

use super::{
    codes::OneTimeCode,
    links::LIFE,
    staff::Staff,
    store::staff_links::{self, LinkRow},
    token::Hash,
};
use crate::{
    error::{Code, Error, Result},
    idempotency::Attempt,
    limits::Address,
    players,
};

const LONGEST_NEXT: usize = 200;

#[derive(Clone)]
pub struct StaffLinks {
    pub pool: Pool,
    /// A keyed digest of the admin token, if there is one.
    pub token: Option<Hash>,
}

impl StaffLinks {
    /// A repeat gives the same link, and does not bring it back into use.
    pub async fn issue(
        &self,
        attempt: Attempt,
        by: Staff,
        player: Uuid,
        asked: NewLink,
        site: &str,
    ) -> Result<SignInLink> {
        let link = LinkRow {
            player,
            maker: by.account,
            token: self.token.filter(|_| by.account.is_none()),
            next: asked.next.as_deref().map(place_in_card_room).transpose()?,
            recovery: asked.recovery.unwrap_or(false),
            expires_at: OffsetDateTime::now_utc() + LIFE,
        };
        self.check_power(by, &link).await?;
        let code = OneTimeCode::for_link_from(attempt.secret);
        let add =
            async |connection: &mut Connection| Ok(staff_links::add(connection, &code.hash, &link).await?);
        attempt.once(&self.pool, add).await?;
        let url = format!("{}/#/link/{}", site.trim_end_matches('/'), code.text);
        Ok(SignInLink { url, code: code.text, expires_at: link.expires_at.into() })
    }

    /// Only while its maker could make it again.
    pub(super) async fn find(&self, address: Address, hash: &Hash) -> Result<Option<LinkRow>> {
        let Some(link) = staff_links::find(&self.pool, hash).await? else { return Ok(None) };
        let checking = async {
            let role = match link.maker {
                Some(maker) => {
                    let maker = players::in_full(&self.pool, maker).await?;
                    maker.role.filter(|_| maker.ban_reason.is_none())
                }
                None => (link.token == self.token).then_some(Role::Operator),
            };
            self.check_power(
                Staff { address, account: link.maker, role: role.ok_or(Code::AdminOnly)? },
                &link,
            )
            .await
        };
        match checking.await {
            Err(error) if error.is_refusal() => Ok(None),
            checked => checked.map(|()| Some(link)),
        }
    }

    async fn check_power(&self, by: Staff, link: &LinkRow) -> Result<()> {
        by.require(if link.recovery { Role::Operator } else { Role::Partner })?;
        if by.reach(&self.pool, link.player).await?.player.kind != PlayerKind::Account && link.recovery {
            let detail = "Only an account has a password to set. Ask for a link without `recovery`.";
            return Err(Error::new(Code::AccountRequired, detail));
        }
        Ok(())
    }
}

/// From `#/rooms/ID`, `/#/rooms/ID` or `/rooms/ID`. It stays a fragment, so no spelling can lead to another site.
fn place_in_card_room(typed: &str) -> Result<String> {
    let typed = typed.trim();
    let path = typed.strip_prefix("/#").or(typed.strip_prefix('#')).unwrap_or(typed);
    let is_plain = path.chars().all(|sign| sign.is_ascii_alphanumeric() || "/-_.?=&%".contains(sign));
    if !path.starts_with('/') || path.contains("//") || !is_plain || typed.len() > LONGEST_NEXT {
        let detail = format!(
            "Make `next` a place in the card room, such as `#/rooms/ID`, of at most {LONGEST_NEXT} characters."
        );
        return Err(Error::new(Code::InvalidMember, detail));
    }
    Ok(format!("#{path}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn next_is_a_place_in_the_card_room_however_it_is_typed() {
        for typed in ["#/rooms/7?invite=a", "/#/rooms/7?invite=a", " /rooms/7?invite=a\n"] {
            assert_eq!(place_in_card_room(typed).unwrap(), "#/rooms/7?invite=a");
        }
        for typed in
            ["", "rooms", "//example.org", "/\\example.org", "https://example.org/#/", "javascript:0"]
        {
            assert!(place_in_card_room(typed).is_err(), "{typed}");
        }
    }
}
