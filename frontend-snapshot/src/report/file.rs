//! The report as one HTML file, which holds its data and so can be read back.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Report;
use crate::write_file;

/// The page draws itself from the JSON between these. The number is the format's version.
const DATA_START: &str = r#"<script id="report" type="application/json" data-version="1">"#;
const DATA_END: &str = "</script>";

/// Why a report could not be used.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the fields explain themselves")]
pub enum ReportError {
    /// Its file is missing or unreadable.
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    /// The file is something else.
    #[error("{} is not a report from this version of Footlight", .0.display())]
    Foreign(PathBuf),
    /// Its file could not be written.
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    /// Reports to be merged are not the whole of a suite.
    #[error("each shard is needed once, but the reports are of {0}")]
    Shards(String),
}

impl Report {
    /// Where it is kept unless another place is asked for.
    pub const USUAL_PATH: &str = "target/footlight/report.html";

    /// The page, which needs no other file.
    pub fn to_html(&self) -> String {
        // Without a `<`, nothing in the data can end the element that it is in.
        let data = serde_json::to_string(self).unwrap_or_default().replace('<', r"\u003c");
        let (page, style, script) = (include_str!("page.html"), include_str!("page.css"), include_str!("page.js"));
        format!(
            "{page}<style>\n{style}</style>\n{DATA_START}{data}{DATA_END}\n<script type=\"module\">\n{script}</script>\n"
        )
    }

    /// Writes the page, making its folder if need be.
    pub fn save(&self, path: &Path) -> Result<(), ReportError> {
        save(path, &self.to_html())
    }

    /// Writes it as JUnit XML, making its folder if need be.
    pub fn save_junit(&self, path: &Path) -> Result<(), ReportError> {
        save(path, &super::junit::xml(self))
    }

    /// Reads a page from [`Report::save`].
    pub fn load(path: &Path) -> Result<Self, ReportError> {
        let page = fs::read(path).map_err(|cause| ReportError::Read { path: path.into(), cause })?;
        let page = String::from_utf8_lossy(&page);
        let data = page.split_once(DATA_START).and_then(|(_, rest)| rest.split_once(DATA_END));
        data.and_then(|(data, _)| serde_json::from_str(data).ok()).ok_or_else(|| ReportError::Foreign(path.into()))
    }
}

fn save(path: &Path, text: &str) -> Result<(), ReportError> {
    write_file(path, text.as_bytes()).map_err(|cause| ReportError::Write { path: path.into(), cause })
}
