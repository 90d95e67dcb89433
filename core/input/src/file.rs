//! What the host says about stored files.

use serde::{Deserialize, Serialize};

/// How a request about a stored file ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FileAnswer {
    /// It holds this text.
    Text(String),
    /// There is no such file.
    Missing,
    /// It was read, but is not text, for this reason.
    NotText(String),
    /// It was saved.
    Saved,
    /// It was set aside under this name.
    SetAside(String),
    /// Nothing was done, for this reason.
    Failed(String),
}
