//! The cursor that a stick moves.

use std::time::Duration;

use footlight_action::ui;
use footlight_draw::{Color, Placement, Primitive, Rect, Segment, Shape, Transform, Vec2};
use footlight_input::MouseButton;

use crate::Ui;

/// In dp a second, at full tilt.
const SPEED_DP: f32 = 300.0;

#[derive(Default)]
pub struct StickCursor {
    pub is_on: bool,
    pub is_moving: bool,
    /// Where it is, while the pointer follows it and not the mouse.
    place: Option<Vec2>,
    /// Where the mouse was left.
    mouse: Option<Vec2>,
    is_pressed: bool,
}

impl StickCursor {
    /// Rings of dark and light, so that it shows on anything.
    pub fn paint(&self, dp_ratio: f32) -> Option<Placement> {
        let transform = Transform::Offset(self.place?.round());
        let (dark, light) = (Color::rgba(16, 18, 24, 255), Color::WHITE);
        let discs = [(17.0, Color::rgba(255, 255, 255, 56)), (10.0, dark), (8.5, light), (6.0, dark), (2.5, light)];
        let disc = |(radius, color): (f32, Color)| {
            let radius = radius * dp_ratio;
            Primitive::Fill(Shape::rounded(Rect::default().grown(radius), [radius; 4]), color)
        };
        Some(Placement::new(Segment::leaf(discs.map(disc)), transform))
    }
}

impl Ui {
    /// Has the left stick move a cursor, which `ui.accept` clicks and drags with, in place of moving the focus. The
    /// cursor shows once the stick is tilted, and gives way to the mouse and to the d-pad.
    pub fn set_stick_cursor(&mut self, is_on: bool) {
        self.interaction.stick_cursor.is_on = is_on;
        if !is_on {
            self.yield_cursor();
        }
    }

    /// Where the stick cursor is, while it shows.
    pub fn stick_cursor(&self) -> Option<Vec2> {
        self.interaction.stick_cursor.place
    }

    pub(super) fn cursor_tilt(&self) -> Vec2 {
        let is_free = self.interaction.stick_cursor.is_on && !self.has_keyboard_open();
        if is_free && self.actions().is_context_on(ui::CONTEXT) { self.tilt(ui::CURSOR) } else { Vec2::ZERO }
    }

    pub(super) fn drive_cursor(&mut self, dt: Duration) {
        let tilt = self.cursor_tilt();
        if tilt == Vec2::ZERO {
            return;
        }
        let (size, cursor) = (self.assets.environment.size, &self.interaction.stick_cursor);
        let focused = || self.focused_control().map(|id| self.tree.border_box(id).center());
        let from = cursor.place.or_else(focused).or(cursor.mouse).unwrap_or(size / 2.0);
        let to = from + tilt * SPEED_DP * self.assets.environment.dp_ratio * dt.as_secs_f32();
        self.place_cursor(Some(to.min(size - 1.0).max(Vec2::ZERO)));
        self.move_pointer(self.stick_cursor());
        self.interaction.used.pad = true;
    }

    fn place_cursor(&mut self, place: Option<Vec2>) {
        self.needs_composing |= std::mem::replace(&mut self.interaction.stick_cursor.place, place) != place;
    }

    /// Presses under the cursor, and tells whether it shows.
    pub(super) fn press_cursor(&mut self) -> bool {
        let cursor = &mut self.interaction.stick_cursor;
        let shows = cursor.place.is_some();
        if shows && !std::mem::replace(&mut cursor.is_pressed, true) {
            self.press(MouseButton::Left);
        }
        shows
    }

    /// Ends the cursor's press once its button is up.
    pub(super) fn follow_cursor_press(&mut self) {
        if self.interaction.stick_cursor.is_pressed && !self.input.players().iter().any(|map| map.held(ui::ACCEPT)) {
            self.interaction.stick_cursor.is_pressed = false;
            self.release(MouseButton::Left);
            if self.interaction.pointer.hovered() == self.focused_field() {
                self.open_keyboard();
            }
        }
    }

    /// Hides the cursor, and puts the pointer back where the mouse is. A press ends without a click.
    pub(super) fn yield_cursor(&mut self) {
        if self.stick_cursor().is_some() {
            self.move_mouse(self.interaction.stick_cursor.mouse);
        }
    }

    pub(super) fn move_mouse(&mut self, position: Option<Vec2>) {
        self.interaction.stick_cursor.mouse = position.filter(|position| position.is_finite());
        if std::mem::take(&mut self.interaction.stick_cursor.is_pressed) {
            self.let_go();
        }
        self.place_cursor(None);
        self.move_pointer(position);
    }
}
