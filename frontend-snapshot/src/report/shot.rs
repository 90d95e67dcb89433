//! The pictures in a report.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::DynamicImage;
use serde::{Deserialize, Serialize};

use crate::golden::{companions, reasons_for};
use crate::{Picture, Reason};

/// One picture, beside its golden image.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    /// The golden image's path from the suite's folder, without `.png`.
    pub name: String,
    /// How they compare.
    pub verdict: Verdict,
    /// That in words, unless they are the same.
    pub summary: String,
    /// Why they differ.
    pub reasons: Vec<Reason>,
    /// The golden image, if there is one and it differs.
    pub before: Option<Png>,
    /// The new picture, or just a thumbnail if it is the same.
    pub after: Option<Png>,
}

/// How a picture compares with its golden image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// They are alike.
    Same,
    /// There is no golden image yet.
    New,
    /// They differ.
    Changed,
    /// In a review, the picture became the golden image.
    Accepted,
    /// In a review, it was thrown away.
    Rejected,
}

/// One picture of a film strip.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Still {
    /// The frame in which the step was taken.
    pub frame: u64,
    /// The step.
    pub caption: String,
    /// The screen as the step left it, just before the next.
    pub picture: Png,
}

/// A PNG file, which is stored as Base64.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Png(pub Vec<u8>);

impl Shot {
    pub(crate) fn of_match(name: &str, picture: &Picture) -> Self {
        let (name, after) = (name.to_owned(), Some(Png::thumbnail_of(picture)));
        Self { name, verdict: Verdict::Same, summary: String::new(), reasons: Vec::new(), before: None, after }
    }

    /// From the files that a failed check left.
    pub(crate) fn of_failure(folder: &Path, name: &str, summary: String) -> Self {
        let golden = folder.join(format!("{name}.png"));
        let [before, after] = [&golden, &companions(&golden).0].map(|path| std::fs::read(path).ok().map(Png));
        let verdict = if before.is_some() { Verdict::Changed } else { Verdict::New };
        Self { name: name.to_owned(), verdict, summary, reasons: reasons_for(&golden), before, after }
    }
}

impl Png {
    /// The longest side of a thumbnail.
    pub(crate) const THUMBNAIL_SIDE: u32 = 224;

    pub(crate) fn thumbnail_of(picture: &Picture) -> Self {
        let side = picture.size().max_element().min(Self::THUMBNAIL_SIDE);
        let small = Picture(DynamicImage::from(picture.0.clone()).thumbnail(side, side).into_rgba8());
        Self(small.encode(png::Compression::Balanced, None).unwrap_or_default())
    }
}

impl TryFrom<String> for Png {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        BASE64_STANDARD.decode(text).map(Self)
    }
}

impl From<Png> for String {
    fn from(png: Png) -> Self {
        BASE64_STANDARD.encode(png.0)
    }
}
