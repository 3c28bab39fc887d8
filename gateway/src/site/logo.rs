//! The operator's logo, known by its contents.

use std::sync::Arc;

use anyhow::{Context as _, bail, ensure};
use encoding_rs::UTF_8;
use imagesize::{ImageSize, ImageType};
use roxmltree::{Document, ParsingOptions};

use crate::http::files::File;

const SVG: &str = "http://www.w3.org/2000/svg";
/// The least that a phone takes for its home screen.
const SMALLEST_ICON_PIXELS: usize = 192;

pub struct Logo {
    pub url: String,
    pub file: Arc<File>,
    /// `None` for an SVG.
    pub size: Option<ImageSize>,
}

impl Logo {
    pub fn read(bytes: Vec<u8>) -> anyhow::Result<Self> {
        let extension = match imagesize::image_type(&bytes) {
            Ok(ImageType::Png) => "png",
            Ok(ImageType::Jpeg) => "jpg",
            Ok(ImageType::Webp) => "webp",
            Ok(ImageType::Gif) => "gif",
            _ => check_svg(&bytes).map(|()| "svg")?,
        };
        let size = (extension != "svg").then(|| imagesize::blob_size(&bytes)).transpose();
        let (size, url) = (size.context("the picture is damaged")?, format!("/site/logo.{extension}"));
        Ok(Self { file: File::new(&url, bytes).inert().into(), url, size })
    }

    /// As a manifest gives them, if it will do for an icon.
    pub fn icon_sizes(&self) -> Option<String> {
        match self.size {
            None => Some("any".into()),
            Some(ImageSize { width, height }) => {
                (width == height && width >= SMALLEST_ICON_PIXELS).then(|| format!("{width}x{height}"))
            }
        }
    }
}

/// A browser shows nothing at all of one that fails these checks.
fn check_svg(bytes: &[u8]) -> anyhow::Result<()> {
    let (text, ..) = UTF_8.decode(bytes);
    if !text.contains("<svg") {
        bail!("it is not an SVG, PNG, JPEG, WebP or GIF picture");
    }
    // Drawing programs write a document type.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(&text, options).context("it is not well-formed XML")?;
    ensure!(document.root_element().has_tag_name((SVG, "svg")), "it must begin <svg xmlns=\"{SVG}\"");
    Ok(())
}
