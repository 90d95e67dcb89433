//! `footlight test`, `accept`, `review` and `merge`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use footlight_core::draw::UVec2;
use footlight_snapshot::{Pending, Report, Review, Shard, Suite, Tolerance, Verdict};
use indicatif::{ProgressBar, ProgressStyle};

use crate::showcase::Source;

const USUAL_FOLDER: &str = "fixtures";

#[derive(clap::Args)]
pub struct Selection {
    /// A folder to look in [default: fixtures], and then any names to pick out there
    #[arg(value_name = "FOLDER|NAME")]
    words: Vec<String>,
}

#[derive(clap::Args)]
pub struct Outputs {
    /// Where to write the report
    #[arg(long, value_name = "FILE", default_value = Report::USUAL_PATH)]
    report: PathBuf,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct TestArguments {
    #[command(flatten)]
    selection: Selection,
    /// Play each case at these sizes, against NAME@WxH.png
    #[arg(long, value_name = "WxH,...", value_delimiter = ',', value_parser = crate::render::size)]
    size: Vec<UVec2>,
    /// Play each case in these languages, against NAME@LANGUAGE.png
    #[arg(long, value_name = "TAG,...", value_delimiter = ',')]
    language: Vec<String>,
    /// Play only this share of the cases; `merge` joins the reports
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// Allow for differences of anti-aliasing and rounding, instead of comparing exactly
    #[arg(long)]
    perceptual: bool,
    #[command(flatten)]
    outputs: Outputs,
    /// The documents that recordings play on [default: ui if there is one, else the built-in copy]
    #[arg(long, value_name = "FOLDER")]
    ui: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct ReviewArguments {
    /// The folder that was tested
    #[arg(default_value = USUAL_FOLDER)]
    folder: PathBuf,
    /// A report to review, such as one from CI [default: the new pictures in the folder]
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// The port on 127.0.0.1 [default: any that is free]
    #[arg(long, default_value_t = 0, hide_default_value = true)]
    port: u16,
}

#[derive(clap::Args)]
pub struct MergeArguments {
    /// The report of each shard
    #[arg(required = true)]
    reports: Vec<PathBuf>,
    #[command(flatten)]
    outputs: Outputs,
}

impl Selection {
    fn split(&self) -> (&Path, &[String]) {
        let usual = Path::new(USUAL_FOLDER);
        match self.words.split_first() {
            Some((first, names)) if Path::new(first).is_dir() || !usual.is_dir() => (Path::new(first), names),
            _ => (usual, &self.words),
        }
    }
}

impl Outputs {
    fn publish(&self, report: &Report, folder: &Path) -> Result<ExitCode> {
        crate::print(report)?;
        report.save(&self.report)?;
        self.junit.iter().try_for_each(|path| report.save_junit(path))?;
        if report.has_passed() {
            return Ok(ExitCode::SUCCESS);
        }
        let folder = if folder == USUAL_FOLDER { String::new() } else { format!(" {}", folder.display()) };
        eprintln!(
            "The report is {}. `footlight review{folder}` shows it with Accept and Reject buttons, and \
             `footlight accept{folder}` takes every new picture.",
            self.report.display()
        );
        Ok(ExitCode::FAILURE)
    }
}

pub fn test(arguments: TestArguments) -> Result<ExitCode> {
    // Stories read the documents on disk, so recordings must too, or an edit would go untested until the next build.
    let source = Source {
        ui: arguments.ui.or_else(|| Some(PathBuf::from("ui")).filter(|folder| folder.is_dir())),
        ..Source::default()
    };
    let (folder, names) = arguments.selection.split();
    let suite = Suite {
        filters: names.to_vec(),
        sizes: arguments.size,
        languages: arguments.language,
        shard: arguments.shard,
        tolerance: if arguments.perceptual { Tolerance::Perceptual } else { Tolerance::Exact },
        ..Suite::new(folder)
    };
    let bar = ProgressBar::no_length().with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}")?);
    let report = suite.run(
        |header| crate::recorded::start(&source, header),
        |case, count| {
            bar.set_length(count as u64);
            bar.set_message(case.name.clone());
            bar.inc(1);
        },
    );
    bar.finish_and_clear();
    arguments.outputs.publish(&report?, folder)
}

pub fn merge(arguments: &MergeArguments) -> Result<ExitCode> {
    let parts = arguments.reports.iter().map(|path| Report::load(path)).collect::<Result<Vec<_>, _>>()?;
    arguments.outputs.publish(&Report::merge(parts)?, Path::new(USUAL_FOLDER))
}

pub fn accept(selection: &Selection) -> Result<()> {
    let (folder, names) = selection.split();
    let mut accepted = 0;
    for golden in Pending::find(folder, names)?.accept() {
        accepted += 1;
        crate::print(format_args!("accepted {}", golden?.display()))?;
    }
    crate::print(format_args!("{accepted} accepted"))
}

pub fn review(ReviewArguments { folder, report, port }: &ReviewArguments) -> Result<()> {
    let pending = Pending::find(folder, &[])?.report();
    let report = match report {
        Some(path) => Report::load(path)?,
        None if pending.cases.is_empty() => {
            return crate::print(format_args!("{} has no new pictures", folder.display()));
        }
        // The last report also has the steps, but it may be of another folder or only a part of this one.
        None => Report::load(Path::new(Report::USUAL_PATH))
            .ok()
            .filter(|it| it.has_same_changes(&pending))
            .unwrap_or(pending),
    };
    let mut review = Review::open(report, folder, *port).with_context(|| format!("cannot listen on port {port}"))?;
    crate::print(format_args!("Open {} and press Ctrl+C here when done.", review.url()))?;
    loop {
        if let Some(shot) = review.serve_one()? {
            let verb = if shot.verdict == Verdict::Accepted { "accepted" } else { "rejected" };
            crate::print(format_args!("{verb} {}", shot.name))?;
        }
    }
}
