//! When a press counts.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// What a control must do for its action to fire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// Go down.
    #[default]
    Press,
    /// Stay down this long.
    Hold {
        /// In milliseconds.
        ms: u32,
    },
    /// Come up within [`Trigger::LONGEST_TAP`]. If a double tap is bound too, this waits until there is none.
    Tap,
    /// Go down within [`Trigger::LONGEST_GAP`] of a tap.
    DoubleTap,
    /// Go down, which holds the action until it goes down again.
    Toggle,
    /// Come up.
    Release,
    /// Be down. It fires every frame.
    WhileHeld,
    /// Go down, and fire again after 0.4 s and then every 0.11 s. Only the latest such control repeats, and a key does
    /// so at the system's pace.
    Repeat,
}

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const LATER_REPEATS: Duration = Duration::from_millis(110);

impl Trigger {
    /// The longest press that is a tap.
    pub const LONGEST_TAP: Duration = Duration::from_millis(250);
    /// The longest pause in a double tap.
    pub const LONGEST_GAP: Duration = Duration::from_millis(300);

    /// The one after it, for a control that goes through them all. Its hold is half a second.
    pub fn next(self) -> Self {
        match self {
            Self::Press => Self::Hold { ms: 500 },
            Self::Hold { .. } => Self::Tap,
            Self::Tap => Self::DoubleTap,
            Self::DoubleTap => Self::Toggle,
            Self::Toggle => Self::Release,
            Self::Release => Self::WhileHeld,
            Self::WhileHeld => Self::Repeat,
            Self::Repeat => Self::Press,
        }
    }

    /// Its name in snake case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Press => "press",
            Self::Hold { .. } => "hold",
            Self::Tap => "tap",
            Self::DoubleTap => "double_tap",
            Self::Toggle => "toggle",
            Self::Release => "release",
            Self::WhileHeld => "while_held",
            Self::Repeat => "repeat",
        }
    }

    /// A tap, a double tap and a hold can be told apart on one control. No others can.
    pub(crate) fn conflicts_with(self, other: Self) -> bool {
        let is_gesture = |trigger| match trigger {
            Self::Hold { ms } => millis(ms) > Self::LONGEST_TAP,
            trigger => matches!(trigger, Self::Tap | Self::DoubleTap),
        };
        !is_gesture(self) || !is_gesture(other) || self.name() == other.name()
    }
}

/// How far one binding is through its trigger. Each method tells whether the binding fires.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    /// When the press began, if one is going on and may still fire.
    pressed_at: Option<Duration>,
    /// When a tap ended that may be the first of two.
    tapped_at: Option<Duration>,
    pub next_repeat: Option<Duration>,
    /// Whether it is holding its action.
    pub is_active: bool,
}

impl Progress {
    pub fn press(&mut self, trigger: Trigger, now: Duration) -> bool {
        let is_second = self.tapped_at.take().is_some();
        // The second press of a double tap is not the start of another tap.
        self.pressed_at = (!is_second).then_some(now);
        self.next_repeat = (trigger == Trigger::Repeat).then(|| now.saturating_add(FIRST_REPEAT));
        self.is_active = match trigger {
            Trigger::Press | Trigger::WhileHeld | Trigger::Repeat | Trigger::Hold { ms: 0 } => true,
            Trigger::DoubleTap => is_second,
            _ => false,
        };
        self.is_active || trigger == Trigger::Toggle
    }

    /// `has_double` tells whether the same control has a double tap bound.
    pub fn release(&mut self, trigger: Trigger, now: Duration, has_double: bool) -> bool {
        let pressed_at = std::mem::take(self).pressed_at;
        let is_tap = pressed_at.is_some_and(|start| now - start <= Trigger::LONGEST_TAP);
        let waits = trigger == Trigger::DoubleTap || (trigger == Trigger::Tap && has_double);
        self.tapped_at = (is_tap && waits).then_some(now);
        (trigger == Trigger::Release && pressed_at.is_some()) || (trigger == Trigger::Tap && is_tap && !waits)
    }

    /// Notes that the press has become part of a chord, so that it is no tap or hold of its own.
    pub fn spend(&mut self) {
        self.pressed_at = None;
    }

    pub fn advance(&mut self, trigger: Trigger, now: Duration) -> bool {
        let Some(due) = self.due(trigger).filter(|due| *due <= now) else { return false };
        if self.tapped_at.take().is_some() {
            return trigger == Trigger::Tap;
        }
        // After a stall it repeats once, and does not catch up.
        let next = Some(due.saturating_add(LATER_REPEATS)).filter(|next| *next > now);
        self.next_repeat = self.next_repeat.map(|_| next.unwrap_or(now.saturating_add(LATER_REPEATS)));
        self.is_active = true;
        true
    }

    /// When time alone next changes it.
    pub fn due(&self, trigger: Trigger) -> Option<Duration> {
        match trigger {
            Trigger::Hold { ms } if !self.is_active => Some(self.pressed_at?.saturating_add(millis(ms))),
            Trigger::WhileHeld if self.is_active => Some(Duration::ZERO),
            Trigger::Repeat => self.next_repeat,
            _ => Some(self.tapped_at?.saturating_add(Trigger::LONGEST_GAP + Duration::from_nanos(1))),
        }
    }
}

fn millis(ms: u32) -> Duration {
    Duration::from_millis(ms.into())
}
