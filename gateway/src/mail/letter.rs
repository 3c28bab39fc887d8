//! The words of each mail. They are plain text, and no player's name goes in a subject.

use mansfield_api::{Time, notices::Sender, rooms::RoomSummary};
use time::{OffsetDateTime, macros::format_description};

pub struct Letter {
    pub subject: String,
    pub text: String,
}

impl Letter {
    /// It may reach a stranger, so it holds nothing that the asker wrote.
    pub fn confirmation(site: &str, link: &str) -> Self {
        let text = format!(
            "Somebody has given this address for an account at {site}.\n\
             If it was you, open this link within a day:\n\n{link}\n\n\
             If it was not, do nothing, and the address will not be used.\n"
        );
        Self { subject: "Confirm your address".into(), text }
    }

    pub fn recovery(site: &str, name: &str, link: &str) -> Self {
        let text = format!(
            "Somebody has asked for a way back into your account at {site},\n\"{name}\".\n\n\
             This link signs you in, so that you can choose a new password. It works\n\
             once, for an hour. Give it to nobody.\n\n{link}\n\n\
             If you did not ask for it, do nothing. Your password has not changed.\n"
        );
        Self { subject: "A way back into your account".into(), text }
    }

    pub fn invitation(room: &RoomSummary, host: Option<Sender>, link: &str) -> Self {
        let game = game_of(room);
        let host = host.map_or("A player".into(), |host| format!("The player \"{}\"", host.name));
        let text =
            format!("{host} has kept you a seat at {game}.\nSit down, or decline, at the table:\n\n{link}\n");
        Self { subject: format!("An invitation to {game}"), text }
    }

    pub fn turn(room: &RoomSummary, link: &str) -> Self {
        let game = game_of(room);
        let until = room
            .deadline
            .and_then(in_words)
            .map(|time| format!(" You have until {time}."))
            .unwrap_or_default();
        Self {
            subject: format!("Your turn at {game}"),
            text: format!("It is your turn at {game}.{until}\n\n{link}\n"),
        }
    }

    pub fn with_way_out(self, link: &str) -> Self {
        Self { text: format!("{}\nTo be sent no more mail of this kind:\n{link}\n", self.text), ..self }
    }
}

fn game_of(room: &RoomSummary) -> &'static str {
    mansfield_games::find(&room.game).map_or("cards", |game| game.describe().about.name)
}

fn in_words(time: Time) -> Option<String> {
    let form = format_description!("[hour]:[minute] UTC on [weekday] [day padding:none] [month repr:long]");
    OffsetDateTime::from_unix_timestamp(time.to_ms() / 1000).ok()?.format(form).ok()
}
