//! The terms or the privacy notice, as HTML. Markup in them is shown as it was typed.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, html};

use crate::http::files::escaped;

/// `title` heads one that does not begin with its own.
pub fn of_markdown(title: &str, text: &str) -> String {
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let mut events = Parser::new_ext(text, options).peekable();
    let mut page = match events.peek() {
        Some(Event::Start(Tag::Heading { level: HeadingLevel::H1, .. })) => String::new(),
        _ => format!("<h1>{title}</h1>\n"),
    };
    let as_text = |event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        other => other,
    };
    html::push_html(&mut page, events.map(as_text));
    page
}

pub fn of_text(title: &str, text: &str) -> String {
    format!("<h1>{title}</h1>\n<p class=\"as-typed\">{}</p>\n", escaped(text.trim()))
}
