//! `footlight monkey`

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Once;

use anyhow::{Context, Result};
use footlight_core::Header;
use footlight_core::draw::UVec2;
use footlight_scenes::{Scene, Setup};
use footlight_snapshot::Monkey;

use crate::recorded;
use crate::showcase::{self, Source, Start};

#[derive(clap::Args)]
pub struct Arguments {
    /// A `.story.json` or `.rml` file, which is played to its end first [default: every screen of the showcase]
    #[arg(conflicts_with_all = ["scene", "ui"])]
    story: Option<PathBuf>,
    /// Screens of the showcase
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = showcase::scene_parser())]
    scene: Vec<Start>,
    /// How many events to play, shared among the screens
    #[arg(long, default_value_t = Monkey::default().events)]
    events: u64,
    /// The seed of the input
    #[arg(long, default_value_t = Monkey::default().seed)]
    seed: u64,
    /// The size in pixels [default: the story's, or 1280x720]
    #[arg(long, value_name = "WxH", value_parser = crate::render::size)]
    size: Option<UVec2>,
    /// The language, as a tag such as `pt-BR`
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    /// Where to write the recording of a crash
    #[arg(short, long, value_name = "FILE", default_value = "crash.recording.jsonl")]
    output: PathBuf,
    /// Fail for a warning, a control that a pad cannot reach or text that overflows, and not only for a crash
    #[arg(long)]
    strict: bool,
    /// Leave out the findings that have this text in them, such as a file or an id
    #[arg(long, value_name = "TEXT")]
    allow: Vec<String>,
    #[command(flatten)]
    source: Source,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let scenes = if arguments.scene.is_empty() { &Scene::ALL.map(Start::Screen)[..] } else { &arguments.scene };
    let headers = match &arguments.story {
        Some(story) => vec![recorded::story_header(story)?],
        None => scenes.iter().map(|scene| scene.header(Setup::default())).collect(),
    };
    // Shrinking repeats a panic hundreds of times.
    let (report_panic, first) = (std::panic::take_hook(), Once::new());
    std::panic::set_hook(Box::new(move |panic| first.call_once(|| report_panic(panic))));

    let (events, mut is_clean) = (arguments.events.div_ceil(headers.len() as u64), true);
    let mut told = BTreeSet::new();
    for (header, index) in headers.into_iter().zip(0..) {
        let header =
            Header { size: arguments.size.unwrap_or(header.size), language: arguments.language.clone(), ..header };
        recorded::start(&arguments.source, &header)?;
        let monkey = Monkey { seed: arguments.seed.wrapping_add(index << 32), events };
        let mut findings =
            monkey.run(&header, |header| recorded::start(&arguments.source, header).expect("it started before"));
        // The screens lead to each other, so most things are found from several.
        findings.retain(|it| !arguments.allow.iter().any(|allowed| it.contains(allowed)) && told.insert(it.to_owned()));
        crate::print(format_args!("== {}\n{findings}", header.app))?;
        is_clean &= findings.is_clean();
        if let Some(crash) = findings.crash {
            let path = arguments.output.display();
            std::fs::write(&arguments.output, crash.recording.to_string())
                .with_context(|| format!("cannot write {path}"))?;
            crate::print(format_args!("`footlight replay {path}` crashes the same way"))?;
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(if is_clean || !arguments.strict { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
