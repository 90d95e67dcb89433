//! From steps to input events.

use std::collections::BTreeMap;

use footlight_document::{Miss, Target, Ui};
use footlight_draw::Vec2;
use footlight_input::{InputEvent, Key, KeyStroke, Modifiers, MouseButton, PadId};

use crate::step::position_of;
use crate::{Step, explain_absence};

/// Carries out [`Step`]s as a player would, looking at the last frame.
#[derive(Clone, Debug, Default)]
pub struct Hands {
    /// The text for each [`Step::Secret`], by name. One that has none types its name.
    pub secrets: BTreeMap<String, String>,
    /// What the mouse should be on, if that has gone. Passing over it does no harm, but a click there would.
    lost: Option<Target>,
    mouse: Option<Vec2>,
}

impl Hands {
    /// Adds the events of `step` to `out`, or says why it cannot be done.
    pub fn act(&mut self, step: &Step, ui: Option<&mut Ui>, out: &mut Vec<InputEvent>) -> Result<(), String> {
        let start = out.len();
        match step {
            Step::Input(event) => {
                match (event, &self.lost, ui) {
                    (InputEvent::Press(_) | InputEvent::Release(_), Some(lost), Some(ui)) => {
                        return Err(gone(ui, lost));
                    }
                    (InputEvent::Point(_) | InputEvent::Leave, ..) => self.lost = None,
                    _ => {}
                }
                out.push(event.clone());
            }
            Step::Aimed(event, aim) => {
                let (mut event, ui) = (event.clone(), ui.ok_or(NO_UI)?);
                let rect = ui.bounds_of(&aim.on);
                if let (Some(point), Some(rect)) = (position_of(&mut event), rect) {
                    *point = aim.follow(*point, rect);
                }
                match event {
                    InputEvent::TouchDown(..) if rect.is_none() => return Err(gone(ui, &aim.on)),
                    InputEvent::Point(_) => self.lost = rect.is_none().then(|| aim.on.clone()),
                    _ => {}
                }
                out.push(event);
            }
            Step::Point(target) | Step::Click(target) => {
                let ui = ui.ok_or(NO_UI)?;
                let point = ui.reach(target).map_err(|miss| match miss {
                    Miss::Absent => explain_absence(ui, target),
                    Miss::Behind(cover) => format!("{target} is behind {cover}"),
                    Miss::OutOfReach => format!(
                        "the pointer cannot reach {target}: it is out of view or behind a modal document, or takes no \
                         pointer events"
                    ),
                })?;
                self.lost = None;
                out.push(InputEvent::Point(point));
                if matches!(step, Step::Click(_)) {
                    out.extend([InputEvent::Press(MouseButton::Left), InputEvent::Release(MouseButton::Left)]);
                }
            }
            Step::Key(stroke) => out.extend(tap(*stroke)),
            Step::Pad(button) => out.extend([InputEvent::PadDown, InputEvent::PadUp].map(|it| it(PadId(0), *button))),
            Step::Secret(name) => {
                // It also stands for all that was done on the on-screen keyboard.
                ui.into_iter().for_each(Ui::close_keyboard);
                out.extend(tap(KeyStroke { key: Key::KeyA, modifiers: Modifiers::CTRL }));
                out.push(InputEvent::Type(self.secrets.get(name).unwrap_or(name).clone()));
            }
        }
        self.mouse = out[start..].iter().fold(self.mouse, |mouse, event| match event {
            InputEvent::Point(point) => Some(*point),
            InputEvent::Leave => None,
            _ => mouse,
        });
        Ok(())
    }

    /// Where the mouse is, if it is in the window.
    pub fn mouse(&self) -> Option<Vec2> {
        self.mouse
    }
}

/// Why an app's elements cannot be found.
pub const NO_UI: &str = "the app does not show its elements; give it an `App::ui` method";

fn tap(stroke: KeyStroke) -> [InputEvent; 2] {
    [InputEvent::KeyDown(stroke), InputEvent::KeyUp(stroke.key.into())]
}

fn gone(ui: &mut Ui, target: &Target) -> String {
    format!("the element that was clicked here is gone: {}", explain_absence(ui, target))
}
