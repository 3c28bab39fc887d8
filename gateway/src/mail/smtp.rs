//! One attempt at one mail.

use std::time::Duration;

use anyhow::{Context as _, anyhow};
use lettre::{
    AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor,
    message::{
        Mailbox,
        header::{ContentType, HeaderName, HeaderValue},
    },
};
use uuid::Uuid;

use super::letter::Letter;
use crate::settings::Settings;

/// For the whole conversation: lettre's own limit covers only the connecting.
pub const TIMEOUT: Duration = Duration::from_secs(20);
/// The replies that refuse this mail for good. Others, such as to a wrong password, are for the operator to mend.
const REFUSALS: std::ops::RangeInclusive<u16> = 550..=553;
const URL_FORMS: &str = "MANSFIELD_SMTP_URL must be smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST?tls=required \
    or, for a local relay, smtp://HOST:PORT. Percent-encode any signs in the user and the password";

pub struct Smtp {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    public_url: String,
    pub site_name: String,
}

#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Failure {
    cause: String,
    pub is_final: bool,
}

impl Smtp {
    /// `None` when mail is not set up.
    pub fn new(settings: &Settings) -> anyhow::Result<Option<Self>> {
        let given = |setting: &Option<String>| setting.clone().filter(|value| !value.is_empty());
        let Some(url) = given(&settings.smtp_url) else { return Ok(None) };
        let public_url = given(&settings.public_url).context("mail holds links: set MANSFIELD_PUBLIC_URL")?;
        let from = given(&settings.mail_from).context("mail needs a sender: set MANSFIELD_MAIL_FROM")?;
        let mut from: Mailbox =
            from.parse().ok().context("MANSFIELD_MAIL_FROM must be an address, or `Name <address>`")?;
        let site_name = settings.site_name.clone();
        from.name.get_or_insert_with(|| site_name.clone());
        // The library's own complaint may quote a part of the URL, which holds a password.
        let transport =
            AsyncSmtpTransport::<Tokio1Executor>::from_url(&url).map_err(|_| anyhow!(URL_FORMS))?;
        let public_url = public_url.trim_end_matches('/').to_owned();
        Ok(Some(Self { transport: transport.build(), from, public_url, site_name }))
    }

    pub fn link(&self, place: &str) -> String {
        format!("{}/{place}", self.public_url)
    }

    pub async fn send(&self, to: &str, letter: Letter, unsubscribe: Option<String>) -> Result<(), Failure> {
        // A server's reply often quotes the address, which is not for the log.
        let failure =
            |cause: String, is_final| Failure { cause: cause.replace(to, "the recipient"), is_final };
        let message =
            self.compose(to, letter, unsubscribe).map_err(|error| failure(error.to_string(), true))?;
        let sent = tokio::time::timeout(TIMEOUT, self.transport.send(message)).await;
        let sent = sent.map_err(|_| failure(format!("the mail server took more than {TIMEOUT:?}"), false))?;
        sent.map(drop).map_err(|error| {
            failure(error.to_string(), error.status().is_some_and(|code| REFUSALS.contains(&code.into())))
        })
    }

    fn compose(&self, to: &str, mut letter: Letter, unsubscribe: Option<String>) -> anyhow::Result<Message> {
        let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let mut message = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, to.parse()?))
            .message_id(Some(format!("<{}@{}>", Uuid::new_v4().simple(), self.from.email.domain())))
            .header(ContentType::TEXT_PLAIN)
            .raw_header(header("Auto-Submitted", "auto-generated".into()));
        if let Some(code) = unsubscribe {
            letter = letter.with_way_out(&self.link(&format!("#/unsubscribe/{code}")));
            message = message
                .raw_header(header(
                    "List-Unsubscribe",
                    format!("<{}>", self.link(&format!("v1/unsubscribe/{code}"))),
                ))
                .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".into()));
        }
        Ok(message.subject(letter.subject).body(letter.text)?)
    }
}
