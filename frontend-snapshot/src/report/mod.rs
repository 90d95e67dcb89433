//! The results of a suite: as text, as one HTML page, and as JUnit XML.

mod file;
mod junit;
mod review;
mod shot;

use std::collections::BTreeMap;
use std::fmt;

pub use file::ReportError;
pub use review::Review;
use serde::{Deserialize, Serialize};
pub use shot::{Png, Shot, Still, Verdict};

use crate::Shard;

/// The reasons for a picture that the text has room for.
const REASONS_IN_TEXT: usize = 3;

/// The results of a [`Suite`](crate::Suite). It displays as its failures and a count.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The shares of the suite that it covers.
    pub shards: Vec<Shard>,
    /// Each story or recording, in each size and language.
    pub cases: Vec<CaseReport>,
    /// The golden images that no case has, as paths from the suite's folder. They fail nothing.
    pub unused: Vec<String>,
}

/// How one case went. It displays as all that is wrong with it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CaseReport {
    /// Its path from the suite's folder, without the ending and with its size and language.
    pub name: String,
    /// How long it took.
    pub seconds: f32,
    /// Its warnings, and whatever stopped it.
    pub faults: Vec<String>,
    /// Where a recording first diverged from the run that made it. That fails nothing.
    pub advice: Option<String>,
    /// Its pictures.
    pub shots: Vec<Shot>,
    /// The screen after its steps, if it failed.
    pub film: Vec<Still>,
}

impl Report {
    /// Whether every case has.
    pub fn has_passed(&self) -> bool {
        self.cases.iter().all(CaseReport::has_passed)
    }

    /// Joins the reports of a suite's shards. Each must be there once, or a runner that died would look like a pass.
    pub fn merge(parts: impl IntoIterator<Item = Self>) -> Result<Self, ReportError> {
        let mut whole = Self::default();
        for part in parts {
            whole.shards.extend(part.shards);
            whole.cases.extend(part.cases);
            whole.unused.extend(part.unused);
        }
        whole.shards.sort();
        let count = whole.shards.len();
        if count == 0
            || !whole.shards.iter().zip(1..).all(|(it, index)| (it.index.get(), it.count.get()) == (index, count))
        {
            let names = Vec::from_iter(whole.shards.iter().map(|it| format!("{}/{}", it.index, it.count)));
            return Err(ReportError::Shards(names.join(", ")));
        }
        whole.cases.sort_by(|a, b| a.name.cmp(&b.name));
        whole.unused.sort();
        whole.unused.dedup();
        Ok(whole)
    }

    /// The pictures that are not their golden images.
    pub fn changes(&self) -> impl Iterator<Item = &Shot> {
        self.cases.iter().flat_map(CaseReport::changes)
    }

    /// Whether those are the very pictures that differ in `other`.
    pub fn has_same_changes(&self, other: &Self) -> bool {
        let [own, others] =
            [self, other].map(|it| BTreeMap::from_iter(it.changes().map(|it| (&it.name, (&it.before, &it.after)))));
        own == others
    }

    fn failures(&self) -> impl Iterator<Item = &CaseReport> {
        self.cases.iter().filter(|case| !case.has_passed())
    }
}

impl CaseReport {
    /// Whether it had no fault, and each picture was its golden image.
    pub fn has_passed(&self) -> bool {
        self.faults.is_empty() && self.changes().next().is_none()
    }

    fn changes(&self) -> impl Iterator<Item = &Shot> {
        self.shots.iter().filter(|shot| shot.verdict != Verdict::Same)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for case in self.failures() {
            writeln!(f, "FAILED {}", case.name)?;
            case.to_string().lines().try_for_each(|line| writeln!(f, "  {line}"))?;
        }
        self.unused.iter().try_for_each(|golden| writeln!(f, "unused {golden}"))?;
        let failed = self.failures().count();
        write!(f, "{} passed, {failed} failed", self.cases.len() - failed)
    }
}

impl fmt::Display for CaseReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Faults come first, since they are likely to explain the rest.
        self.faults.iter().try_for_each(|fault| writeln!(f, "{fault}"))?;
        for shot in self.changes() {
            writeln!(f, "{}", shot.summary)?;
            shot.reasons.iter().take(REASONS_IN_TEXT).try_for_each(|reason| writeln!(f, "  {}", reason.text))?;
        }
        self.advice.iter().try_for_each(|advice| writeln!(f, "note: {advice}"))
    }
}
