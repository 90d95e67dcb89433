//! Playing recordings, and making them.

use std::path::Path;

use footlight_play::{App, Checkpoint, Header, Line, Progress, Recording, Replay};

use super::Harness;
use crate::{open_recording, or_fail, write_file};

impl<A: App> Harness<A> {
    /// Opens a recording, and starts the app that `make_app` gives for its header. Only frame 0 is played.
    #[track_caller]
    pub fn replay(path: impl AsRef<Path>, make_app: impl FnOnce(&Header) -> A) -> Self {
        let recording = or_fail(open_recording(path.as_ref()));
        let mut harness = Self::start(make_app(&recording.header), recording.header.clone());
        harness.session.warnings.extend(recording.cut_short().cloned());
        harness.replay = Some(Replay::new(recording).ignoring_hashes());
        harness
    }

    /// Gives the text that a recording's `{"secret": NAME}` types.
    pub fn fill_secret(&mut self, name: &str, text: &str) -> &mut Self {
        self.session.hands.secrets.insert(name.to_owned(), text.to_owned());
        self
    }

    /// Plays the recording as far as a checkpoint.
    #[track_caller]
    pub fn play_to(&mut self, checkpoint: &str) -> &mut Self {
        if !self.play_until(Some(checkpoint)) {
            let all = self.replay.iter().flat_map(|replay| replay.recording().checkpoints());
            let names: Vec<_> = all.map(|checkpoint| checkpoint.name.as_str()).collect();
            panic!("the recording ended before a checkpoint `{checkpoint}`; in order, it has {names:?}");
        }
        self
    }

    /// Plays the rest of the recording.
    #[track_caller]
    pub fn play_to_end(&mut self) -> &mut Self {
        self.play_until(None);
        self
    }

    /// Marks the last frame as a checkpoint of the recording that [`Harness::save`] writes.
    #[track_caller]
    pub fn checkpoint(&mut self, name: &str) -> &mut Self {
        self.script.add(Line::Checkpoint(or_fail(Checkpoint::new(name))));
        self
    }

    /// Writes all that has been played as a recording, making its folder if need be.
    #[track_caller]
    pub fn save(&mut self, path: impl AsRef<Path>) -> &mut Self {
        let (path, shown) = (path.as_ref(), path.as_ref().to_string_lossy());
        let text = self.script.to_recording(&shown, self.header.clone()).to_string();
        or_fail(Recording::parse(&shown, text.as_bytes()));
        or_fail(write_file(path, text.as_bytes()).map_err(|why| format!("cannot write {shown}: {why}")));
        self
    }

    /// Tells whether it came to the checkpoint.
    #[track_caller]
    fn play_until(&mut self, wanted: Option<&str>) -> bool {
        self.begin_action();
        loop {
            let replay = or_fail(self.replay.as_mut().ok_or("there is no recording; begin with `Harness::replay`"));
            match or_fail(replay.advance(&mut self.session)) {
                None => return false,
                Some(Progress::Frame(dt, steps)) => {
                    self.script.add(Line::of_frame(dt, steps));
                    self.note_requests();
                }
                Some(Progress::Checkpoint(checkpoint)) => {
                    let is_wanted = wanted == Some(&checkpoint.name);
                    self.script.add(Line::Checkpoint(checkpoint));
                    if is_wanted {
                        return true;
                    }
                }
            }
        }
    }
}
