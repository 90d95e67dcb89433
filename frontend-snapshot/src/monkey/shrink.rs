//! Cutting a crash down to the input that it needs.

use footlight_play::{App, FRAME_TIME, Session};

use super::Turn;
use crate::panics;

/// The least of `frames` that still makes a session from `start` panic with `message`, the numbers in it aside.
pub fn shrink<A: App>(mut frames: Vec<Turn>, message: &str, start: impl Fn() -> Session<A>) -> Vec<Turn> {
    let gist = |message: &str| message.replace(|it: char| it.is_ascii_digit(), "");
    let crashes = |frames: &[Turn]| {
        let play = || {
            let mut session = start();
            frames.iter().try_for_each(|(dt, steps)| session.play(*dt, steps))
        };
        panics::catch(play).is_err_and(|other| gist(&other) == gist(message))
    };
    // One that does not come again cannot be shrunk, and all of it is worth keeping.
    if !crashes(&frames) {
        return frames;
    }
    loop {
        let before = frames.clone();
        frames = without_needless(frames, crashes);
        for index in 0..frames.len() {
            let with = |turn: Turn| [&frames[..index], &[turn], &frames[index + 1..]].concat();
            let (dt, steps) = frames[index].clone();
            let steps = without_needless(steps, |steps| crashes(&with((dt, steps.to_vec()))));
            let is_any_length = dt == FRAME_TIME || crashes(&with((FRAME_TIME, steps.clone())));
            frames[index] = (if is_any_length { FRAME_TIME } else { dt }, steps);
        }
        if frames == before {
            return frames;
        }
    }
}

/// Drops runs of items, long ones first, for as long as the rest `is_enough`.
fn without_needless<T: Clone>(mut items: Vec<T>, is_enough: impl Fn(&[T]) -> bool) -> Vec<T> {
    let mut run = items.len();
    while run > 0 {
        let mut start = 0;
        while start < items.len() {
            let rest = [&items[..start], &items[items.len().min(start + run)..]].concat();
            if is_enough(&rest) { items = rest } else { start += run }
        }
        run = (run / 2).min(items.len());
    }
    items
}
