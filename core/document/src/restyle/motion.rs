//! The transitions and animations that are running on one element.

use std::sync::Arc;

use footlight_style::values::{Animation, Easing};
use footlight_style::{Property, PropertySet, Style, Track, Value};

#[derive(Default)]
pub(super) struct Motions {
    transitions: Vec<Transition>,
    animations: Vec<Playing>,
}

struct Transition {
    from: Value,
    to: Value,
    start: f64,
    duration: f32,
    easing: Easing,
}

struct Playing {
    animation: Animation,
    tracks: Arc<[Track]>,
    properties: PropertySet,
    clock: Clock,
    /// Whether its end has been announced.
    has_ended: bool,
}

#[derive(Clone, Copy)]
enum Clock {
    RunningSince(f64),
    StoppedAfter(f64),
}

impl Clock {
    fn elapsed(self, now: f64) -> f64 {
        match self {
            Self::RunningSince(start) => now - start,
            Self::StoppedAfter(elapsed) => elapsed,
        }
    }
}

impl Transition {
    fn value(&self, now: f64) -> Value {
        self.from.mix(&self.to, self.easing.at(self.progress(now)))
    }

    fn progress(&self, now: f64) -> f32 {
        ((now - self.start) / f64::from(self.duration.max(f32::MIN_POSITIVE))).clamp(0.0, 1.0) as f32
    }
}

impl Motions {
    pub fn is_empty(&self) -> bool {
        self.transitions.is_empty() && self.animations.is_empty()
    }

    /// The properties that they may be moving.
    pub fn properties(&self) -> PropertySet {
        let transitions = self.transitions.iter().map(|transition| transition.to.property().into());
        transitions
            .chain(self.animations.iter().map(|playing| playing.properties))
            .fold(PropertySet::EMPTY, |all, more| all | more)
    }

    /// Stops the transitions of `properties`.
    pub fn stop(&mut self, properties: PropertySet) {
        self.transitions.retain(|running| !properties.contains(running.to.property()));
    }

    /// Starts or stops transitions for the properties that may have a new resting value.
    pub fn retarget(&mut self, properties: PropertySet, shown: &Style, resting: &impl Fn(Property) -> Value, now: f64) {
        let Value::Transition(rules) = resting(Property::Transition) else { return };
        if rules.is_empty() {
            return self.stop(properties);
        }
        let animated =
            self.animations.iter().filter(|playing| playing.animation.progress(playing.clock.elapsed(now)).is_some());
        let animated = animated.fold(PropertySet::TIMING, |all, playing| all | playing.properties);
        for property in (properties - animated).iter() {
            let to = resting(property);
            if self.transitions.iter().any(|running| running.to == to) {
                continue;
            }
            let interrupted = self.transitions.iter().position(|running| running.to.property() == property);
            let interrupted = interrupted.map(|index| self.transitions.remove(index));
            let Some(rule) = rules.iter().rfind(|rule| rule.properties.contains(property)).filter(|_| !shown.has(&to))
            else {
                continue;
            };
            // Going back takes only as long as it had been going, so that a passing pointer leaves no slow trail.
            let from = interrupted.as_ref().map_or_else(|| shown.get(property), |old| old.value(now));
            let share = interrupted.filter(|old| old.from == to).map_or(1.0, |old| old.progress(now));
            let (start, duration) = (now + f64::from(rule.delay), rule.duration * share);
            self.transitions.push(Transition { from, to, start, duration, easing: rule.easing });
        }
    }

    /// Plays the animations that `value` lists. One that was listed before keeps its clock.
    pub fn set_animations(&mut self, value: &Value, mut tracks: impl FnMut(&str) -> Option<Arc<[Track]>>, now: f64) {
        let Value::Animation(wanted) = value else { return };
        let old = std::mem::replace(&mut self.animations, Vec::with_capacity(wanted.len()));
        for animation in wanted.iter() {
            let Some(tracks) = tracks(&animation.name) else { continue };
            let clock =
                old.iter().find(|playing| playing.animation.name == animation.name).map(|playing| playing.clock);
            let clock = match (clock, animation.paused) {
                (Some(running @ Clock::RunningSince(_)), false) => running,
                (clock, true) => Clock::StoppedAfter(clock.map_or(0.0, |clock| clock.elapsed(now))),
                (clock, false) => Clock::RunningSince(now - clock.map_or(0.0, |clock| clock.elapsed(now))),
            };
            let has_ended = old.iter().any(|playing| playing.has_ended && playing.animation.name == animation.name);
            let properties = tracks.iter().map(Track::property).collect();
            self.animations.push(Playing { animation: animation.clone(), tracks, properties, clock, has_ended });
        }
    }

    /// Calls `announce` with the event and property of each that has ended since this was last called.
    pub fn announce_ended(&mut self, now: f64, mut announce: impl FnMut(&'static str, Property)) {
        let ended =
            self.transitions.iter().filter(|transition| now >= transition.start + f64::from(transition.duration));
        ended.for_each(|transition| announce("transitionend", transition.to.property()));
        for playing in
            self.animations.iter_mut().filter(|playing| playing.animation.is_over(playing.clock.elapsed(now)))
        {
            if !std::mem::replace(&mut playing.has_ended, true) {
                playing.properties.iter().for_each(|property| announce("animationend", property));
            }
        }
    }

    /// Drops the transitions that are over, and tells when a value next changes.
    pub fn advance(&mut self, now: f64) -> Option<f64> {
        self.transitions.retain(|transition| now < transition.start + f64::from(transition.duration));
        let animations = self.animations.iter().filter_map(|Playing { animation, clock, .. }| match *clock {
            Clock::RunningSince(start) if !animation.is_over(now - start) => Some(start + f64::from(animation.delay)),
            _ => None,
        });
        self.transitions
            .iter()
            .map(|transition| transition.start)
            .chain(animations)
            .reduce(f64::min)
            .map(|start| start.max(now))
    }

    /// Whether one that started no earlier than `since` has yet to end, and ever will.
    pub fn is_ending(&self, since: f64, now: f64) -> bool {
        let is_ending = |Playing { animation, clock, .. }: &Playing| {
            matches!(*clock, Clock::RunningSince(start) if start >= since && !animation.is_over(now - start))
                && animation.is_over(f64::MAX)
        };
        self.transitions.iter().any(|transition| transition.start >= since) || self.animations.iter().any(is_ending)
    }

    /// Takes the running animations back to their start.
    pub fn rewind(&mut self, now: f64) {
        for playing in self.animations.iter_mut().filter(|playing| !playing.animation.paused) {
            (playing.clock, playing.has_ended) = (Clock::RunningSince(now), false);
        }
    }

    /// The value that they give `property`, if any.
    pub fn value(&self, property: Property, now: f64) -> Option<Value> {
        let animated =
            self.animations.iter().rev().filter(|playing| playing.properties.contains(property)).find_map(|playing| {
                let progress = playing.animation.progress(playing.clock.elapsed(now))?;
                Some(
                    playing
                        .tracks
                        .iter()
                        .find(|track| track.property() == property)?
                        .at(progress, playing.animation.easing),
                )
            });
        animated.or_else(|| {
            let transition = self.transitions.iter().find(|transition| transition.to.property() == property)?;
            Some(transition.value(now))
        })
    }
}
