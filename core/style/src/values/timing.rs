//! The `transition` and `animation` properties.

use std::sync::Arc;

use cssparser::{Parser, Token};

use super::list::Entry;
use super::scalar::{bounded, number};
use super::{Easing, FillMode, PlayDirection};
use crate::scope::{Parsed, Scope, eat, invalid};
use crate::{Property, PropertyName, PropertySet};

/// How some properties move when they change.
#[derive(Clone, Debug, PartialEq)]
pub struct Transition {
    /// The properties.
    pub properties: PropertySet,
    /// In seconds.
    pub duration: f32,
    /// The seconds before they start.
    pub delay: f32,
    /// The curve.
    pub easing: Easing,
}

/// A run through some keyframes.
#[derive(Clone, Debug, PartialEq)]
pub struct Animation {
    /// The name of the `@keyframes`.
    pub name: Arc<str>,
    /// Of one round, in seconds.
    pub duration: f32,
    /// The seconds before the first round.
    pub delay: f32,
    /// The curve from each keyframe to the next.
    pub easing: Easing,
    /// The number of rounds, which may be infinite.
    pub rounds: f32,
    /// Which way each round plays.
    pub direction: PlayDirection,
    /// What holds before and after.
    pub fill: Option<FillMode>,
    /// Whether its clock is stopped.
    pub paused: bool,
}

impl Entry for Transition {}
impl Entry for Animation {}

/// The parts that both properties have, in any order but duration before delay.
#[derive(Default)]
struct Timing {
    duration: Option<f32>,
    delay: Option<f32>,
    easing: Option<Easing>,
}

impl Timing {
    fn take_part(&mut self, input: &mut Parser, scope: &Scope) -> bool {
        scope.fill(&mut self.duration, input, seconds)
            || scope.fill(&mut self.delay, input, seconds)
            || scope.fill(&mut self.easing, input, Easing::parse)
    }

    fn finish(self) -> Parsed<(f32, f32, Easing)> {
        let duration = self.duration.filter(|duration| *duration >= 0.0).map_or_else(invalid, Ok)?;
        Ok((duration, self.delay.unwrap_or(0.0), self.easing.unwrap_or(Easing::LINEAR)))
    }
}

fn seconds(input: &mut Parser, _: &Scope) -> Parsed<f32> {
    match input.next()? {
        Token::Dimension { value, unit, .. } if unit.eq_ignore_ascii_case("s") => Ok(bounded(*value)),
        Token::Dimension { value, unit, .. } if unit.eq_ignore_ascii_case("ms") => Ok(bounded(*value) / 1000.0),
        _ => invalid(),
    }
}

impl Transition {
    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        // Hiding an element takes effect at once, unless `display` is named.
        let all = PropertySet::ALL - Property::Display.into();
        let (mut timing, mut properties) = (Timing::default(), None);
        loop {
            if timing.take_part(input, scope) {
                continue;
            }
            let Ok(name) = input.try_parse(Parser::expect_ident_cloned) else { break };
            let named = match PropertyName::find(&name) {
                Some(name) => name.longhands(),
                None if name.eq_ignore_ascii_case("all") => all,
                None => return invalid(),
            };
            properties = Some(properties.unwrap_or_default() | named);
        }
        // RCSS ends with a factor for the time to go back, which here is always the time that it had been going.
        let _ = input.try_parse(Parser::expect_number);
        let (duration, delay, easing) = timing.finish()?;
        Ok(Self { properties: properties.unwrap_or(all), duration, delay, easing })
    }
}

impl Animation {
    pub(crate) fn parse(input: &mut Parser, scope: &Scope) -> Parsed<Self> {
        let mut timing = Timing::default();
        let (mut rounds, mut direction, mut fill, mut paused, mut name) = (None, None, None, None, None);
        let count = |input: &mut Parser, scope: &Scope| {
            if eat(input, "infinite") { Ok(f32::INFINITY) } else { number(input, scope).map(|count| count.max(0.0)) }
        };
        while timing.take_part(input, scope)
            || scope.fill(&mut rounds, input, count)
            || scope.fill(&mut direction, input, PlayDirection::parse)
            || scope.fill(&mut fill, input, FillMode::parse)
            || scope.fill(&mut paused, input, super::scalar::either("paused", "running"))
            || scope.fill(&mut name, input, |input, _| Ok(Arc::from(&**input.expect_ident_or_string()?)))
        {}
        let (duration, delay, easing) = timing.finish()?;
        Ok(Self {
            name: name.map_or_else(invalid, Ok)?,
            duration,
            delay,
            easing,
            rounds: rounds.unwrap_or(1.0),
            direction: direction.unwrap_or(PlayDirection::Normal),
            fill,
            paused: paused.unwrap_or(false),
        })
    }

    /// How far through the keyframes it is after running for `elapsed` seconds, or `None` when it has no effect.
    pub fn progress(&self, elapsed: f64) -> Option<f32> {
        let active = elapsed - f64::from(self.delay);
        let is_over = self.is_over(elapsed);
        let rounds_done = match self.fill {
            Some(FillMode::Forwards | FillMode::Both) if is_over => f64::from(self.rounds.min(1e7)),
            Some(FillMode::Backwards | FillMode::Both) if active < 0.0 => 0.0,
            _ if is_over || active < 0.0 => return None,
            _ => active / f64::from(self.duration),
        };
        let round = if is_over { (rounds_done.ceil() - 1.0).max(0.0) as u64 } else { rounds_done as u64 };
        let progress = (rounds_done - round as f64) as f32;
        let is_reversed = match self.direction {
            PlayDirection::Normal => false,
            PlayDirection::Reverse => true,
            PlayDirection::Alternate => round % 2 == 1,
            PlayDirection::AlternateReverse => round % 2 == 0,
        };
        Some(if is_reversed { 1.0 - progress } else { progress })
    }

    /// Whether its last round has ended after running for `elapsed` seconds.
    pub fn is_over(&self, elapsed: f64) -> bool {
        let length = if self.duration > 0.0 { self.duration * self.rounds } else { 0.0 };
        elapsed - f64::from(self.delay) >= f64::from(length)
    }
}
