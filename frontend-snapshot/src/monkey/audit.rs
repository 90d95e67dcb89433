//! Looking over a screen for controls that a pad cannot reach, and for text that does not fit.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use footlight_document::ElementState;
use footlight_input::{Assist, InputEvent, PadButton, PadId};
use footlight_play::{App, FRAME_TIME, Header};

use super::Run;

/// A screen is given this many tenths of a second to come to rest.
const SETTLING_STEPS: u32 = 30;
/// A list can make new rows for as long as the focus goes on down it.
const MOST_CONTROLS: usize = 2000;

/// What has been found on all the screens so far, by element.
#[derive(Default)]
pub struct Audit {
    pub has_begun: bool,
    /// Whether each control was ever reached. Random input can leave a screen in a mode where no pad moves the focus,
    /// so one miss proves nothing.
    controls: BTreeMap<String, bool>,
    overflows: BTreeMap<String, f32>,
}

impl Audit {
    pub fn inspect(&mut self, run: &mut Run<impl App>, header: &Header) {
        let follows_input = std::mem::replace(&mut self.has_begun, true);
        if follows_input {
            let calm =
                [InputEvent::Blur, InputEvent::Leave, InputEvent::Resize(header.size), InputEvent::Scale(header.scale)];
            run.play(FRAME_TIME, calm);
        }
        for _ in 0..SETTLING_STEPS {
            run.play(Duration::from_millis(100), []);
            if run.session.has_settled(0) == Ok(true) {
                break;
            }
        }
        let Some(ui) = run.session.app.ui() else { return };
        for (element, excess) in ui.overflowing_text() {
            self.overflows.entry(describe(&element)).or_insert(excess);
        }
        let (before, reached) = (controls(run), walk(run));
        // A focus that never moved was held by some mode, such as the on-screen keyboard.
        if follows_input && reached.len() < 2 {
            return;
        }
        // The walk may itself have taken some away, as by changing a tab.
        let after = BTreeSet::from_iter(controls(run).into_iter().map(|control| control.key));
        for control in before.iter().filter(|it| after.contains(&it.key) || reached.contains(&it.key)) {
            *self.controls.entry(describe(control)).or_default() |= reached.contains(&control.key);
        }
    }

    pub fn unreachable(&self) -> Vec<String> {
        self.controls.iter().filter(|control| !control.1).map(|control| control.0.clone()).collect()
    }

    pub fn overflowing(&self) -> Vec<String> {
        self.overflows.iter().map(|(element, excess)| format!("{element} by {} px", excess.round())).collect()
    }
}

/// Classes are left out, since they come and go.
fn describe(ElementState { tag, id, source, .. }: &ElementState) -> String {
    format!("`{tag}{}` at {source}", id.as_ref().map(|id| format!("#{id}")).unwrap_or_default())
}

fn controls(run: &mut Run<impl App>) -> Vec<ElementState> {
    let elements = run.session.app.ui().map(|ui| ui.outline()).unwrap_or_default();
    // An option is chosen through its `select`, which keeps the focus.
    elements.into_iter().filter(|element| element.takes_input && element.tag != "option").collect()
}

/// The keys of the elements that the d-pad leads to. It tries each way from each, going back as a screen reader would.
fn walk(run: &mut Run<impl App>) -> BTreeSet<u64> {
    let (mut reached, mut pending) = (BTreeSet::new(), vec![None]);
    while let Some(from) = pending.pop().filter(|_| reached.len() < MOST_CONTROLS) {
        for button in [PadButton::Up, PadButton::Down, PadButton::Left, PadButton::Right] {
            let back = Vec::from_iter(from.map(|key| InputEvent::Assist(key, Assist::Focus)));
            for events in [back, vec![InputEvent::PadDown(PadId(0), button), InputEvent::PadUp(PadId(0), button)]] {
                run.play(FRAME_TIME, events);
                let focus = run.session.app.ui().and_then(|ui| ui.focus_state()).map(|element| element.key);
                pending.extend(focus.filter(|key| reached.insert(*key)).map(Some));
            }
        }
    }
    reached
}
