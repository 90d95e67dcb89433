//! How much work the stages have done, and where.

use footlight_draw::Rect;

use crate::Ui;
use crate::tree::NodeId;

/// How much work each stage has done since the `Ui` was made. Tests guard speed with these, and never with a clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Bindings evaluated.
    pub evaluated: u64,
    /// Elements restyled.
    pub restyled: u64,
    /// Boxes whose content was laid out.
    pub laid_out: u64,
    /// Nodes whose own primitives were made.
    pub painted: u64,
    /// Nodes whose segments were put together.
    pub composed: u64,
}

impl std::ops::Sub for Counts {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self {
            evaluated: self.evaluated - earlier.evaluated,
            restyled: self.restyled - earlier.restyled,
            laid_out: self.laid_out - earlier.laid_out,
            painted: self.painted - earlier.painted,
            composed: self.composed - earlier.composed,
        }
    }
}

/// Where the work of some frames was.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace<T = Rect> {
    /// The boxes whose content was laid out.
    pub laid_out: Vec<T>,
    /// The nodes whose own primitives were made.
    pub painted: Vec<T>,
}

impl Ui {
    /// The work done so far.
    pub fn counts(&self) -> Counts {
        self.assets.counts
    }

    /// Gives where the work has been since this was last called, and goes on noting that if it `continues`.
    pub fn trace(&mut self, continues: bool) -> Trace {
        let noted = std::mem::replace(&mut self.assets.trace, continues.then(Trace::default)).unwrap_or_default();
        let places = |mut ids: Vec<NodeId>| {
            ids.sort_unstable();
            ids.dedup();
            ids.into_iter().filter(|&id| self.tree.is_shown(id)).map(|id| self.tree.on_screen(id)).collect()
        };
        Trace { laid_out: places(noted.laid_out), painted: places(noted.painted) }
    }
}
