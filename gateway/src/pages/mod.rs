//! The pages, written out in the site's name, so that they can be read, found and previewed without scripts.

use std::{collections::HashMap, path::PathBuf, sync::Arc};

use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use self::games::PURPOSE;
use crate::{
    http::files::{File, escaped},
    site::Site,
};

mod games;

pub const TERMS: &str = "/terms";
pub const PRIVACY: &str = "/privacy";
const STYLE: &str = "/site/style.css";
const MANIFEST: &str = "/site.webmanifest";
const CARD_ROOM: &str = "/";

pub struct Pages {
    pub site: Site,
    /// With no slash at its end. Empty if the operator has not said.
    public_url: String,
    folder: Option<PathBuf>,
    written: Mutex<HashMap<String, Arc<File>>>,
}

impl Pages {
    pub fn new(site: Site, public_url: Option<&str>, folder: Option<PathBuf>) -> Self {
        let public_url = public_url.unwrap_or_default().trim_end_matches('/').to_owned();
        Self { site, public_url, folder, written: Mutex::default() }
    }

    /// A page, one of the operator's files, or one of the browser's as it stands.
    pub async fn find(&self, path: &str) -> Option<Arc<File>> {
        let path = match path.trim_end_matches('/') {
            "" | "/index.html" => CARD_ROOM,
            // Where a provider sends a player back to.
            path if path.starts_with("/sign-in/") => CARD_ROOM,
            "/admin.html" => "/admin",
            "/reference.html" => "/docs",
            path => path,
        };
        let game = path.strip_prefix("/games/").and_then(|id| mansfield_games::find(id).ok());
        let path = game.map_or(path.to_owned(), |game| format!("/games/{}", game.name()));
        if let Some(page) = self.written.lock().get(&path).filter(|_| self.folder.is_none()) {
            return Some(page.clone());
        }
        let own = &self.site.folder;
        let page = async |template, title: &str, about, body: &str| {
            self.page(&path, template, title, about, body).await
        };
        let page = match (path.as_str(), game.map(|game| game.describe().about)) {
            (_, Some(game)) => {
                page("game.html", &format!("How to play {}", game.name), game.summary, &games::rules(&game))
                    .await?
            }
            (CARD_ROOM, _) => {
                page("index.html", "", PURPOSE, &games::front()).await?.framed_by(&self.site.frame_ancestors)
            }
            (TERMS, _) => page("game.html", "Terms", PURPOSE, own.terms.as_ref()?).await?,
            (PRIVACY, _) => page("game.html", "Privacy notice", PURPOSE, own.privacy.as_ref()?).await?,
            ("/admin", _) => page("admin.html", "Console", PURPOSE, "").await?,
            ("/docs", _) => page("reference.html", "API reference", PURPOSE, "").await?,
            (MANIFEST, _) => self.manifest().await?,
            (STYLE, _) => return own.style.clone(),
            (path, _) if path.ends_with(".html") => return None,
            (path, _) => return self.as_it_stands(path).await,
        };
        let page = Arc::new(page);
        self.written.lock().insert(path, page.clone());
        Some(page)
    }

    async fn as_it_stands(&self, path: &str) -> Option<Arc<File>> {
        let own = &self.site.folder;
        match (path.strip_prefix("/site/"), &own.logo) {
            (_, Some(logo)) if logo.url == path => Some(logo.file.clone()),
            (Some(name), _) => own.assets.get(&*percent_decode_str(name).decode_utf8_lossy()).cloned(),
            (None, _) => File::find(path.trim_start_matches('/'), self.folder.as_deref()).await,
        }
    }

    async fn page(&self, path: &str, template: &str, title: &str, about: &str, body: &str) -> Option<File> {
        let Site { name, folder, .. } = &self.site;
        let logo = folder.logo.as_ref().map(|logo| format!(r#"<img src="{}" alt="">"#, logo.url));
        let brand = format!("{}<bdi>{}</bdi>", logo.unwrap_or_default(), escaped(name));
        let page = (self.as_it_stands(template).await?.text())
            .replace("<!--head-->", &self.head(path, title, about))
            .replace("<!--brand-->", &brand)
            .replace("<!--body-->", body);
        Some(File::new(template, page))
    }

    /// It follows the page's own style sheets, so that the operator's has the last word.
    fn head(&self, path: &str, title: &str, description: &str) -> String {
        let Site { name, folder, .. } = &self.site;
        let title = if title.is_empty() { name.clone() } else { format!("{title} · {name}") };
        let [site, name, title, description] = [&self.public_url, name, &title, description].map(escaped);
        let icon = folder.logo.as_ref().map_or("/art/icon.svg", |logo| &logo.url);
        // Neither a link's preview nor an iPhone takes an SVG.
        let bitmap = folder.logo.as_ref().filter(|logo| logo.size.is_some());
        let (preview, card) =
            bitmap.map_or(("/art/preview.jpg", "summary_large_image"), |it| (&it.url, "summary"));
        let touch_icon =
            bitmap.filter(|it| it.icon_sizes().is_some()).map_or("/art/icon-192.png", |it| &it.url);
        let style = folder.style.as_ref().map(|_| format!(r#"<link rel="stylesheet" href="{STYLE}">"#));
        let style = style.unwrap_or_default();
        format!(
            r#"<title>{title}</title>
    <meta name="description" content="{description}">
    <link rel="canonical" href="{site}{path}">
    <meta property="og:type" content="website">
    <meta property="og:site_name" content="{name}">
    <meta property="og:title" content="{title}">
    <meta property="og:description" content="{description}">
    <meta property="og:url" content="{site}{path}">
    <meta property="og:image" content="{site}{preview}">
    <meta name="twitter:card" content="{card}">
    <link rel="icon" id="icon" href="{icon}">
    <link rel="apple-touch-icon" href="{touch_icon}">
    {style}"#
        )
    }

    async fn manifest(&self) -> Option<File> {
        let mut manifest: Value = serde_json::from_str(&self.as_it_stands(MANIFEST).await?.text()).ok()?;
        manifest["name"] = self.site.name.as_str().into();
        if let Some(logo) = &self.site.folder.logo
            && let Some(sizes) = logo.icon_sizes()
        {
            manifest["icons"] = json!([{"src": logo.url, "sizes": sizes}]);
        }
        Some(File::new(MANIFEST, manifest.to_string()))
    }
}
