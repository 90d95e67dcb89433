//! Playing one case in one size and language.

use std::time::Instant;

use footlight_document::Ui;
use footlight_draw::DrawList;
use footlight_play::{App, Checkpoint, Header, Progress, Recording, Replay, Session, Step};
use footlight_source::{Diagnostic, Location};

use super::Suite;
use super::case::{Case, Variant};
use super::film::Film;
use crate::notes::Notes;
use crate::{CaseReport, GoldenError, Shot, StoryFile, golden, panics};

pub struct Trial<'a> {
    suite: &'a Suite,
    case: &'a Case,
    variant: &'a Variant,
    report: CaseReport,
    film: Film,
}

impl<'a> Trial<'a> {
    pub fn new(suite: &'a Suite, case: &'a Case, variant: &'a Variant) -> Self {
        let report = CaseReport { name: format!("{}{variant}", case.name), ..CaseReport::default() };
        Self { suite, case, variant, report, film: Film::new() }
    }

    pub fn run<A: App>(mut self, all: &[Case], make_app: &impl Fn(&Header) -> Result<A, String>) -> CaseReport {
        let (start, case) = (Instant::now(), self.case);
        let played = panics::catch(|| {
            self.check_names(all)?;
            self.clear_away()?;
            match &case.recording {
                None => self.play_story(),
                Some(recording) => self.play_recording(recording.clone()?, make_app),
            }
        });
        match played {
            Ok(played) => self.warn(played.err()),
            Err(message) => self.report.faults.push(format!("the app panicked: {message}")),
        }
        if !self.report.has_passed() {
            self.report.film = self.film.develop(&self.suite.renderer);
        }
        CaseReport { seconds: start.elapsed().as_secs_f32(), ..self.report }
    }

    /// Two cases with one golden image would write over each other's new pictures.
    fn check_names(&self, all: &[Case]) -> Result<(), Diagnostic> {
        let (Case { name, path, .. }, own) = (self.case, self.case.pictures());
        let mut near =
            all.iter().filter(|it| it.path != *path && (it.name.starts_with(name) || name.starts_with(&it.name)));
        match near.find(|other| other.pictures().iter().any(|picture| own.contains(picture))) {
            Some(rival) => Err(self.fault(format!("it has the same golden image as {}", rival.path.display()))),
            None => Ok(()),
        }
    }

    /// Removes an earlier run's new pictures, which could otherwise be accepted though this run never gets that far.
    fn clear_away(&self) -> Result<(), Diagnostic> {
        let mut goldens =
            self.case.pictures().into_iter().map(|name| self.suite.folder.join(format!("{name}{}.png", self.variant)));
        goldens.try_for_each(|golden| golden::reject_golden(&golden)).map_err(|why| self.fault(why.to_string()))
    }

    fn play_story(&mut self) -> Result<(), Diagnostic> {
        let mut story = StoryFile::open_with(&self.case.path, |story| {
            story.size = self.variant.size.unwrap_or(story.size);
            story.languages.splice(0..0, self.variant.language.clone());
        })?;
        let mut last = story.player.start().map_err(|fault| story.locate(fault))?;
        let mut caption = None;
        for number in 0.. {
            self.warn(last.diagnostics.drain(..).map(|fault| story.locate(fault)));
            self.film.add(number, caption, &last.draw_list);
            caption = story.player.next_caption();
            let Some(frame) = story.player.advance() else { break };
            last = frame.map_err(|fault| story.locate(fault))?;
        }
        self.shoot(None, &last.draw_list, Some(story.player.ui()));
        Ok(())
    }

    fn play_recording<A: App>(
        &mut self,
        mut recording: Recording,
        make_app: &impl Fn(&Header) -> Result<A, String>,
    ) -> Result<(), Diagnostic> {
        let header = &mut recording.header;
        header.size = self.variant.size.unwrap_or(header.size);
        header.language = self.variant.language.clone().or(header.language.take());
        let mut session = Session::start(make_app(header).map_err(|why| self.fault(why))?, header);
        self.warn(recording.cut_short().cloned());
        self.film.add(0, None, &session.frame().draw_list);

        let has_checkpoints = recording.checkpoints().next().is_some();
        let mut replay = Replay::new(recording);
        if *self.variant != Variant::default() {
            replay = replay.ignoring_hashes();
        }
        loop {
            let progress = replay.advance(&mut session);
            self.warn(session.warnings.drain(..));
            self.report.advice = replay.divergence().map(|it| format!("{}: {}", it.location, it.message));
            let list = session.frame().draw_list.clone();
            match progress? {
                Some(Progress::Frame(_, steps)) => self.film.add(session.frame_number(), Step::caption(&steps), &list),
                Some(Progress::Checkpoint(it)) if it.picture => self.shoot(Some(&it), &list, session.app.ui()),
                Some(Progress::Checkpoint(_)) => {}
                None if has_checkpoints => return Ok(()),
                None => {
                    self.shoot(None, &list, session.app.ui());
                    return Ok(());
                }
            }
        }
    }

    fn shoot(&mut self, checkpoint: Option<&Checkpoint>, list: &DrawList, ui: Option<&mut Ui>) {
        let (name, Suite { folder, tolerance, .. }) =
            (format!("{}{}", self.case.picture(checkpoint), self.variant), self.suite);
        let picture = match self.suite.renderer.render(list) {
            Ok(picture) => picture,
            Err(why) => return self.report.faults.push(why.to_string()),
        };
        let notes = || Some(Notes::of(list, ui.as_deref()));
        match golden::check(&picture, &folder.join(format!("{name}.png")), *tolerance, notes) {
            Ok(()) => self.report.shots.push(Shot::of_match(&name, &picture)),
            Err(why @ (GoldenError::Missing { .. } | GoldenError::Differs { .. })) => {
                self.report.shots.push(Shot::of_failure(folder, &name, why.to_string()));
            }
            Err(why) => self.report.faults.push(why.to_string()),
        }
    }

    fn warn(&mut self, faults: impl IntoIterator<Item = Diagnostic>) {
        self.report.faults.extend(faults.into_iter().map(|fault| fault.to_string()));
    }

    fn fault(&self, message: String) -> Diagnostic {
        Diagnostic::error(Location::start_of(&self.case.path.to_string_lossy()), message)
    }
}
