//! Sliders.

use footlight_model::Value;
use footlight_style::Names;

use super::{Correction, spells};
use crate::names;
use crate::tree::{Axis, Dirty, Element, NodeId, Tree};

/// A slider, as its attributes describe it.
#[derive(Clone, Copy)]
pub struct Range {
    pub axis: Axis,
    pub min: f64,
    pub max: f64,
    /// Zero if it takes any value.
    pub step: f64,
    /// Within the limits, and on a step.
    pub value: f64,
}

impl Range {
    pub fn of(element: &Element) -> Self {
        let number = |name| element.attribute(name)?.trim().parse().ok().filter(|number: &f64| number.abs() < 1e15);
        let is_vertical = element.attribute(names::ORIENTATION).is_some_and(|way| way.eq_ignore_ascii_case("vertical"));
        let min = number(names::MIN).unwrap_or(0.0);
        let step = if element.attribute(names::STEP) == Some("any") { Some(0.0) } else { number(names::STEP) };
        let range = Self {
            axis: if is_vertical { Axis::Y } else { Axis::X },
            min,
            max: number(names::MAX).unwrap_or(100.0).max(min),
            step: step.map_or(1.0, |step| if step > 1e-9 { step } else { 0.0 }),
            value: min,
        };
        range.with_value(number(names::VALUE).unwrap_or(min))
    }

    pub fn with_value(self, value: f64) -> Self {
        let Self { min, max, step, .. } = self;
        let value = if value.is_nan() { min } else { value.clamp(min, max) };
        let stepped = if step > 0.0 { min + ((value - min) / step).round() * step } else { value };
        // So that three steps of 0.1 make 0.3.
        let tidy = if stepped.abs() < 1e6 { (stepped * 1e9).round() / 1e9 } else { stepped };
        Self { value: tidy.clamp(min, max), ..self }
    }

    /// How far along its track the knob is, from 0 to 1.
    pub fn progress(self) -> f32 {
        if self.max > self.min { ((self.value - self.min) / (self.max - self.min)) as f32 } else { 0.0 }
    }

    pub fn with_progress(self, progress: f32) -> Self {
        self.with_value(self.min + f64::from(progress) * (self.max - self.min))
    }

    pub fn stepped(self, steps: f64) -> Self {
        self.with_value(self.value + steps * if self.step > 0.0 { self.step } else { (self.max - self.min) / 100.0 })
    }

    /// Gives its value to the slider `id`, and tells whether that is news.
    pub fn store(self, tree: &mut Tree, id: NodeId, table: &mut Names) -> bool {
        let is_news = tree.element(id).is_some_and(|element| Self::of(element).value != self.value);
        tree.set_value(id, &self.value.to_string(), table);
        is_news
    }

    pub(super) fn settle(tree: &mut Tree, id: NodeId, bound: Option<&Value>, table: &mut Names) -> Option<Correction> {
        let track = tree.require_part(id, names::SLIDER_TRACK)?;
        tree.require_part(track, names::SLIDER_PROGRESS);
        for tag in [names::SLIDER_BAR, names::SLIDER_ARROW_DEC, names::SLIDER_ARROW_INC] {
            tree.require_part(id, tag);
        }
        tree.mark(id, Dirty::PLACE);
        let (element, wanted) = (tree.element(id)?, bound?.number()?);
        let range = Self::of(element).with_value(wanted);
        let text = range.value.to_string();
        let has_moved = element.attribute(names::VALUE) != Some(&text);
        tree.set_value(id, &text, table);
        (!spells(&text, &Value::Number(wanted))).then_some(Correction { has_moved })
    }
}
