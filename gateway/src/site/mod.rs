//! What makes the site the operator's own: its name, the files of its folder, and who may frame it.

use anyhow::{Context as _, ensure};
use url::Url;

pub use self::folder::Folder;
use crate::settings::{Settings, entries};

mod document;
mod folder;
mod logo;

pub struct Site {
    pub name: String,
    pub folder: Folder,
    /// As a Content-Security-Policy writes them.
    pub frame_ancestors: Vec<String>,
}

impl Site {
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        let folder = settings.site_folder.as_deref().map(Folder::read).transpose();
        Ok(Self {
            name: settings.site_name.clone(),
            folder: folder.context("MANSFIELD_SITE_FOLDER cannot be used")?.unwrap_or_default(),
            frame_ancestors: entries(&settings.frame_ancestors)
                .map(ancestor)
                .collect::<anyhow::Result<_>>()?,
        })
    }
}

fn ancestor(entry: &str) -> anyhow::Result<String> {
    let advice = || {
        format!(
            "in MANSFIELD_FRAME_ANCESTORS, {entry:?} is not of the form https://HOST or https://*.DOMAIN; \
             list each site with no path, and put commas between them"
        )
    };
    let url = Url::parse(entry).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.with_context(advice)?;
    let host = url.host_str().unwrap_or_default();
    // A URL's host may hold signs that would end the policy's directive.
    let is_label =
        |label: &str| !label.is_empty() && label.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
    ensure!(url.path() == "/" && host.strip_prefix("*.").unwrap_or(host).split('.').all(is_label), advice());
    Ok(url.origin().ascii_serialization())
}

#[cfg(test)]
mod tests {
    use super::ancestor;

    #[test]
    fn an_ancestor_is_one_site_or_the_subdomains_of_one() {
        for (typed, meant) in [
            ("HTTPS://Club.example:443/", "https://club.example"),
            ("https://*.club.example", "https://*.club.example"),
            ("http://127.0.0.1:3000", "http://127.0.0.1:3000"),
            ("https://café.example", "https://xn--caf-dma.example"),
        ] {
            assert_eq!(ancestor(typed).unwrap(), meant);
        }
        let bad =
            ["*", "https://*", "https:", "club.example", "'self'", "https://club.example/cards", "ftp://a"];
        for typed in
            bad.into_iter().chain(["https://a.example;script-src", "https://a.example https://b.example"])
        {
            assert!(ancestor(typed).unwrap_err().to_string().contains(typed), "{typed}");
        }
    }
}
