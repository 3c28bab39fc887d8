//! The games and their rules, as HTML.

use mansfield_api::rules_page::{RulesNode, RulesPage};
use mansfield_games::About;

use crate::http::files::escaped;

pub const PURPOSE: &str = "The card games of Jane Austen’s novels, against the house or with friends.";

pub fn front() -> String {
    let games = mansfield_games::all().iter().map(|game| {
        let About { id, name, summary, .. } = game.describe().about;
        format!(r#"<h2><a href="/games/{id}">{}</a></h2><p>{}</p>"#, escaped(name), escaped(summary))
    });
    format!("<p>{PURPOSE}</p>{}", String::from_iter(games))
}

pub fn rules(game: &About) -> String {
    let page = RulesPage::parse(game.rules_page);
    let play = format!(
        r#"<p><a class="button primary" href="/#/games/{}">Play {}</a></p>"#,
        game.id,
        escaped(game.name)
    );
    page.children.iter().map(html).chain([play]).collect()
}

fn html(node: &RulesNode) -> String {
    match node {
        RulesNode::Text(text) => escaped(text),
        RulesNode::Element { tag, start, children } => {
            let (tag, inside) =
                (format!("{tag:?}").to_lowercase(), String::from_iter(children.iter().map(html)));
            match (tag.as_str(), start) {
                ("br" | "hr", _) => format!("<{tag}>"),
                // So that the keyboard can scroll it.
                ("pre", _) => format!(r#"<pre tabindex="0">{inside}</pre>"#),
                (_, Some(start)) => format!(r#"<{tag} start="{start}">{inside}</{tag}>"#),
                (_, None) => format!("<{tag}>{inside}</{tag}>"),
            }
        }
    }
}
