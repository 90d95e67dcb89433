//! The developer panels: frame times, counts of work, and a pause.

use std::collections::VecDeque;
use std::time::Duration;

use footlight_core::{Counts, Model};

/// How many frames the graph shows, and the counts are the mean of.
const FRAMES: usize = 60;

/// What `developer.rml` shows.
#[derive(Debug, Default, Model)]
#[model(computed(mean, worst))]
pub struct Developer {
    /// Whether the panels show.
    pub is_open: bool,
    /// Whether the simulation stands still. The UI never does.
    pub is_paused: bool,
    /// Whether it is to take one step, though it is paused.
    pub is_stepping: bool,
    /// How many frames have been simulated.
    pub steps: u32,
    /// The last frames' lengths in milliseconds, oldest first.
    pub times: VecDeque<f32>,
    /// The mean work of a frame.
    pub work: Vec<Work>,
    #[model(skip)]
    counted: (usize, Counts),
}

/// One stage's work.
#[derive(Debug, Model)]
pub struct Work {
    /// The stage.
    pub name: &'static str,
    /// How many things it did.
    pub count: u32,
}

impl Developer {
    fn mean(&self) -> f32 {
        self.times.iter().sum::<f32>() / self.times.len().max(1) as f32
    }

    fn worst(&self) -> f32 {
        self.times.iter().copied().fold(0.0, f32::max)
    }

    /// Notes a frame that took `dt`, and the work that the `Ui` has done so far.
    pub(crate) fn count(&mut self, dt: Duration, total: Counts) {
        if self.times.len() == FRAMES {
            self.times.pop_front();
        }
        self.times.push_back(dt.as_secs_f32() * 1000.0);
        self.counted.0 += 1;
        if self.counted.0 == FRAMES || self.work.is_empty() {
            let (frames, earlier) = std::mem::replace(&mut self.counted, (0, total));
            let Counts { evaluated, restyled, laid_out, painted, .. } = total - earlier;
            let stages =
                [("evaluated", evaluated), ("restyled", restyled), ("laid-out", laid_out), ("painted", painted)];
            self.work = stages.map(|(name, sum)| Work { name, count: sum.div_ceil(frames as u64) as u32 }).into();
        }
    }

    /// How much to simulate in a frame that would be `seconds` long, where a single step is `tick`.
    pub(crate) fn allow(&mut self, seconds: f32, tick: f32) -> f32 {
        let allowed = match (self.is_paused, std::mem::take(&mut self.is_stepping)) {
            (false, _) => seconds,
            (true, true) => tick,
            (true, false) => return 0.0,
        };
        self.steps = self.steps.wrapping_add(1);
        allowed
    }
}
