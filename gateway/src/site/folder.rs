//! The operator's folder, read once at the start. A file's name says what it is for.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context as _, bail, ensure};
use encoding_rs::UTF_8;

use super::{document, logo::Logo};
use crate::http::files::File;

const LARGEST_FILE_BYTES: u64 = 1 << 20;
const MOST_FILES: usize = 100;
/// What a style sheet may draw on. Nothing else is served, so a stray secret stays one.
const ASSETS: [&str; 11] =
    ["svg", "png", "jpg", "jpeg", "gif", "webp", "avif", "woff2", "woff", "ttf", "otf"];

#[derive(Default)]
pub struct Folder {
    pub logo: Option<Logo>,
    pub style: Option<Arc<File>>,
    /// These two are HTML, with no markup but what their Markdown made.
    pub terms: Option<String>,
    pub privacy: Option<String>,
    /// By file name.
    pub assets: HashMap<String, Arc<File>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Logo,
    Style,
    Terms,
    Privacy,
    Asset,
}

impl Part {
    /// `name` is in lower case. Notepad adds `.txt` to whatever is typed.
    fn of(name: &str) -> Option<Self> {
        let (stem, _) = name.split_once('.').unwrap_or((name, ""));
        match stem {
            "logo" => Some(Self::Logo),
            _ if name.trim_end_matches(".txt").ends_with(".css") => Some(Self::Style),
            _ if ASSETS.contains(&extension(name)) => Some(Self::Asset),
            "style" | "styles" => Some(Self::Style),
            _ if stem.starts_with("terms") => Some(Self::Terms),
            _ if stem.starts_with("privacy") => Some(Self::Privacy),
            _ => None,
        }
    }
}

impl Folder {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let (mut folder, mut taken) = (Self::default(), HashMap::new());
        for (name, path) in files(path).with_context(|| format!("in {}", path.display()))? {
            let Some(part) = Part::of(&name.to_lowercase()).filter(|_| !path.is_dir()) else {
                tracing::warn!(name, "the site's folder holds something that has no use, and is not served");
                continue;
            };
            if let Some(other) = taken.insert(part, name.clone()).filter(|_| part != Part::Asset) {
                bail!("{other} and {name} are for the same thing: keep one");
            }
            folder.add(part, &name, &path).with_context(|| path.display().to_string())?;
        }
        Ok(folder)
    }

    fn add(&mut self, part: Part, name: &str, path: &Path) -> anyhow::Result<()> {
        let facts = fs::metadata(path)?;
        ensure!(facts.is_file(), "it is not an ordinary file");
        ensure!(facts.len() <= LARGEST_FILE_BYTES, "it is larger than 1 MiB");
        let (bytes, lower) = (fs::read(path)?, name.to_lowercase());
        match part {
            Part::Logo => self.logo = Some(Logo::read(bytes)?),
            Part::Style => self.style = Some(style(&lower, &bytes)?.into()),
            Part::Terms => self.terms = Some(page("Terms", &lower, &bytes)?),
            Part::Privacy => self.privacy = Some(page("Privacy notice", &lower, &bytes)?),
            Part::Asset => drop(self.assets.insert(name.to_owned(), File::new(name, bytes).inert().into())),
        }
        Ok(())
    }
}

/// In order, and without what editors, file managers and a ConfigMap's mount leave beside them.
fn files(folder: &Path) -> anyhow::Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_litter = name.starts_with(['.', '~', '#'])
            || ["~", ".bak", ":Zone.Identifier", "Thumbs.db", "desktop.ini"]
                .iter()
                .any(|it| name.ends_with(it));
        files.extend((!is_litter).then(|| (name, entry.path())));
        ensure!(files.len() <= MOST_FILES, "there are more than {MOST_FILES} files");
    }
    files.sort();
    Ok(files)
}

fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

fn style(name: &str, bytes: &[u8]) -> anyhow::Result<File> {
    ensure!(name.trim_end_matches(".txt").ends_with(".css"), "a style sheet must be plain CSS, named .css");
    let text = text(bytes)?;
    ensure!(!text.trim_start().starts_with('<'), "it is HTML: keep only the CSS, with no <style> round it");
    Ok(File::new("style.css", text))
}

fn page(title: &str, name: &str, bytes: &[u8]) -> anyhow::Result<String> {
    const ADVICE: &str = "save it as Markdown (.md) or plain text (.txt)";
    let is_markdown = matches!(extension(name.trim_end_matches(".txt")), "md" | "markdown");
    ensure!(
        is_markdown || matches!(extension(name), "txt" | ""),
        "that kind of file cannot be shown: {ADVICE}"
    );
    let text = text(bytes)?;
    let start = text.trim_start().to_lowercase();
    ensure!(!start.is_empty(), "it is empty");
    ensure!(!start.starts_with("<!doctype") && !start.starts_with("<html"), "it is HTML: {ADVICE}");
    Ok(if is_markdown { document::of_markdown(title, &text) } else { document::of_text(title, &text) })
}

/// UTF-8, or whatever a byte-order mark says.
fn text(bytes: &[u8]) -> anyhow::Result<String> {
    let (text, ..) = UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    ensure!(!text.starts_with("{\\rtf"), "it is rich text: save it as plain text");
    if let Some(line) = text.lines().position(|line| line.contains(['\0', char::REPLACEMENT_CHARACTER])) {
        bail!("line {} is not UTF-8 text: save the file as UTF-8", line + 1);
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TERMS: &str = "# House rules\n\nNo “sharping” at the café.\n";
    const SVG: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>"#;
    const PNG: &[u8] = include_bytes!("../../web/public/art/icon-192.png");

    fn read(files: &[(&str, &[u8])]) -> Result<Folder, String> {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
        Folder::read(folder.path()).map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn terms_read_the_same_however_they_were_saved() {
        let windows = format!("\u{feff}{}", TERMS.replace('\n', "\r\n"));
        let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        for (name, bytes) in [
            ("terms.md", TERMS.as_bytes()),
            ("Terms of Service.MD", windows.as_bytes()),
            ("terms.md.txt", &wide),
            ("terms.markdown", TERMS.replace('\n', "\r").as_bytes()),
        ] {
            let beside = [("._terms.md", &b"\0"[..]), ("terms.md~", b"old"), ("secrets.env", b"A=1")];
            let folder = read(&[&beside[..], &[(name, bytes)]].concat()).unwrap();
            assert_eq!(
                folder.terms.unwrap(),
                "<h1>House rules</h1>\n<p>No “sharping” at the café.</p>\n",
                "{name}"
            );
            assert!(folder.assets.is_empty());
        }
    }

    #[test]
    fn a_logo_is_served_as_what_it_is_and_not_as_what_it_is_called() {
        for (name, bytes, url) in [("Logo.JPG", PNG, "/site/logo.png"), ("logo.svg", SVG, "/site/logo.svg")] {
            assert_eq!(read(&[(name, bytes)]).unwrap().logo.unwrap().url, url);
        }
    }

    #[test]
    fn a_bad_file_is_refused_by_name_and_with_its_cause() {
        let large = vec![b' '; 1 << 21];
        for (name, bytes, cause) in [
            ("terms.md", &b"Terms\n\ncaf\xe9"[..], "line 3 is not UTF-8"),
            ("terms.txt", b"T\0e\0", "not UTF-8"),
            ("terms.docx", b"PK", "Markdown"),
            ("terms.txt", b"{\\rtf1 Terms}", "rich text"),
            ("privacy.md", b"<!DOCTYPE html><p>", "HTML"),
            ("privacy.md", b" \r\n", "empty"),
            ("style.css", b"<style>p {}</style>", "only the CSS"),
            ("style.scss", b"$ink: red;", "plain CSS"),
            ("style.css", &large, "1 MiB"),
            ("logo.png", b"", "PNG"),
            ("logo.png", b"<html><body>Not found</body></html>", "PNG"),
            ("logo.svg", &SVG[..50], "well-formed"),
            ("logo.svg", b"<svg/>", "xmlns"),
        ] {
            let said = read(&[(name, bytes)]).err().unwrap_or_default();
            assert!(said.contains(name) && said.contains(cause), "{name}: {said}");
        }
        let said = read(&[("logo.png", PNG), ("logo.svg", SVG)]).err().unwrap_or_default();
        assert!(said.contains("logo.png and logo.svg"), "{said}");
    }
}
