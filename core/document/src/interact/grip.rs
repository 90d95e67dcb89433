//! Holding a part of a control with the pointer: a knob, an arrow, or the end of a selection.

use std::time::Duration;

use footlight_input::Modifiers;
use footlight_style::values::BoxArea;

use crate::controls::{Kind, Range};
use crate::tree::{Axis, NodeId};
use crate::{Ui, names};

const FIRST_REPEAT: Duration = Duration::from_millis(500);
const LATER_REPEATS: Duration = Duration::from_millis(100);
/// How far a scrollbar's arrow scrolls.
pub(super) const ARROW_DP: f32 = 30.0;

/// A scrollbar or an `input` of the type `range`, and the way that it runs.
type Slider = (NodeId, Axis);

#[derive(Clone, Copy)]
pub(super) enum Grip {
    /// `inset` is how far along the knob the pointer took it.
    Knob {
        slider: Slider,
        inset: f32,
    },
    /// `way` is 1 or -1, and `due` is when it next steps.
    Arrow {
        slider: Slider,
        way: f32,
        due: Duration,
    },
    Selection(NodeId),
    /// It has done all that it does.
    Spent,
}

impl Grip {
    /// When it next does something without input.
    pub fn due(self) -> Option<Duration> {
        if let Self::Arrow { due, .. } = self { Some(due) } else { None }
    }
}

impl Ui {
    /// Acts on a press if it is on something that can be held.
    pub(super) fn take_grip(&mut self, pressed: NodeId, is_double: bool) -> Option<Grip> {
        let owner = self.tree.owner(pressed);
        let range = self.tree.element(owner).filter(|owner| owner.control_kind() == Some(Kind::Range)).map(Range::of);
        if let Some(slider) = self.scrollbar_around(pressed).or(range.map(|range| (owner, range.axis))) {
            return Some(self.press_slider(slider, pressed).unwrap_or(Grip::Spent));
        }
        self.point_in_field(pressed, self.interaction.modifiers.contains(Modifiers::SHIFT))?;
        if is_double {
            self.edit(pressed, |field, _| field.select_word());
        }
        Some(if is_double { Grip::Spent } else { Grip::Selection(pressed) })
    }

    fn press_slider(&mut self, slider @ (id, axis): Slider, part: NodeId) -> Option<Grip> {
        let (knob, along) = (self.tree.part(id, names::SLIDER_BAR)?, axis.index());
        let inset = self.pointer_in(knob)?[along];
        match self.tree.element(part)?.tag {
            names::SLIDER_BAR => Some(Grip::Knob { slider, inset }),
            tag @ (names::SLIDER_ARROW_DEC | names::SLIDER_ARROW_INC) => {
                let way = if tag == names::SLIDER_ARROW_INC { 1.0 } else { -1.0 };
                self.step_slider(slider, way);
                Some(Grip::Arrow { slider, way, due: self.now.saturating_add(FIRST_REPEAT) })
            }
            _ if self.tree.control_kind(id).is_some() => {
                let inset = self.tree[knob].geometry.bounds.size()[along] / 2.0;
                self.move_knob(slider, inset);
                Some(Grip::Knob { slider, inset })
            }
            names::SLIDER_TRACK => {
                let owner = self.tree[id].parent?;
                self.glide_by(owner, axis.vector(self.tree[owner].scrollport().size()[along].copysign(inset), 0.0));
                None
            }
            _ => None,
        }
    }

    fn step_slider(&mut self, (id, axis): Slider, way: f32) -> Option<()> {
        if self.tree.control_kind(id).is_some() {
            self.set_range(id, |range| range.stepped(way.into()));
        } else {
            self.glide_by(
                self.tree.get(id)?.parent?,
                axis.vector(way * ARROW_DP * self.assets.environment.dp_ratio, 0.0),
            );
        }
        Some(())
    }

    fn move_knob(&mut self, (id, axis): Slider, inset: f32) -> Option<()> {
        let (pointer, along) = (self.pointer_in(id)?, axis.index());
        let (track, knob) = (self.tree.part(id, names::SLIDER_TRACK)?, self.tree.part(id, names::SLIDER_BAR)?);
        let (track, knob) = (&self.tree[track], &self.tree[knob]);
        let margins = knob.style.margins().map(|margin| margin.resolve(0.0));
        let room = track.geometry.area(BoxArea::Content).translated(self.tree[id].origin_of(track)).inset(margins);
        let travel = (room.size() - knob.geometry.bounds.size())[along].max(1.0);
        let progress = (pointer[along] - inset - room.min[along]) / travel;
        if self.tree.control_kind(id).is_some() {
            self.set_range(id, |range| range.with_progress(progress));
        } else {
            let owner = self.tree[id].parent?;
            let scroll = self.tree[owner].scroll.as_ref()?;
            let mut offset = scroll.offset;
            offset[along] = progress * scroll.range[along];
            self.scroll_to(owner, offset, None);
        }
        Some(())
    }

    /// Moves what is held to the pointer.
    pub(super) fn follow_grip(&mut self) -> Option<()> {
        match self.interaction.pointer.grip? {
            Grip::Knob { slider, inset } => self.move_knob(slider, inset),
            Grip::Selection(field) => self.point_in_field(field, true),
            Grip::Arrow { .. } | Grip::Spent => None,
        }
    }

    pub(super) fn repeat_grip(&mut self) {
        if let Some(Grip::Arrow { slider, way, due }) = &mut self.interaction.pointer.grip
            && *due <= self.now
        {
            *due = self.now.saturating_add(LATER_REPEATS);
            let (slider, way) = (*slider, *way);
            self.step_slider(slider, way);
        }
    }
}
