//! Every sound, made from sines and noise.

use std::f32::consts::TAU;

use footlight_core::{Clip, Request, Sound};
use oorandom::Rand32;

pub const EFFECTS: &str = "effects";
pub const AMBIENCE: &str = "ambience";

const RATE: u32 = 22_050;
const LOOP_SECONDS: f32 = 8.0;

/// A short sound.
#[derive(Clone, Copy, Debug)]
pub enum Cue {
    Tick,
    Confirm,
    Refuse,
    Coin,
    Strike,
    Wound,
}

/// A note's start and length in seconds, its pitch at the start and at the end in hertz, and its loudness.
type Note = (f32, f32, f32, f32, f32);

impl Cue {
    const COUNT: usize = Self::Wound as usize + 1;

    fn notes(self) -> &'static [Note] {
        match self {
            Self::Tick => &[(0.0, 0.05, 1320.0, 1240.0, 0.15)],
            Self::Confirm => &[(0.0, 0.12, 660.0, 660.0, 0.25), (0.05, 0.2, 990.0, 990.0, 0.2)],
            Self::Refuse => &[(0.0, 0.12, 220.0, 200.0, 0.35), (0.1, 0.2, 165.0, 150.0, 0.35)],
            Self::Coin => &[(0.0, 0.1, 1568.0, 1568.0, 0.2), (0.07, 0.4, 2093.0, 2093.0, 0.2)],
            Self::Strike => &[(0.0, 0.14, 900.0, 180.0, 0.35)],
            Self::Wound => &[(0.0, 0.35, 140.0, 50.0, 0.6), (0.0, 0.08, 420.0, 200.0, 0.2)],
        }
    }
}

/// The cues, each made when it is first played.
#[derive(Default)]
pub struct Cues([Option<Clip>; Cue::COUNT]);

impl Cues {
    pub fn play(&mut self, cue: Cue) -> Request {
        let clip = self.0[cue as usize].get_or_insert_with(|| {
            let seconds = cue.notes().iter().map(|note| note.0 + note.1).fold(0.0, f32::max);
            with_notes(vec![0.0; sample_at(seconds)], cue.notes().iter().copied())
        });
        Request::Sound(Sound::Play(EFFECTS, clip.clone()))
    }
}

/// The loop that a mood names: water and wind, with birds over them if it is called `birds`.
pub fn ambience(name: &str) -> Request {
    let mut random = Rand32::new(1);
    let noise: Vec<_> = (0..sample_at(LOOP_SECONDS)).map(|_| random.rand_float() * 2.0 - 1.0).collect();
    let (mut samples, mut level) = (vec![0.0; noise.len()], 0.0);
    // Going round twice leaves the filter as the loop's end needs it at its start.
    for index in (0..noise.len()).cycle().take(2 * noise.len()) {
        let turn = index as f32 / noise.len() as f32 * TAU;
        let swell = 0.6 + 0.25 * libm::sinf(2.0 * turn) + 0.15 * libm::sinf(5.0 * turn);
        level += (noise[index] - level) * 0.06 * swell;
        samples[index] = level * swell;
    }
    let chirp = |index: usize| {
        let pitch = 2400.0 + 1400.0 * random.rand_float();
        (0.6 + (index / 3) as f32 * 1.8 + (index % 3) as f32 * 0.13, 0.1, pitch, pitch * 1.25, 0.08)
    };
    Request::Sound(Sound::Loop(AMBIENCE, with_notes(samples, (0..if name == "birds" { 12 } else { 0 }).map(chirp))))
}

fn with_notes(mut samples: Vec<f32>, notes: impl Iterator<Item = Note>) -> Clip {
    for (start, length, first_pitch, last_pitch, loudness) in notes {
        let (count, mut phase) = (sample_at(length), 0.0);
        for (index, sample) in samples.iter_mut().skip(sample_at(start)).take(count).enumerate() {
            let along = index as f32 / count as f32;
            phase = (phase + (first_pitch + (last_pitch - first_pitch) * along) / RATE as f32) % 1.0;
            // A rise over a few milliseconds, so that it starts without a click.
            let envelope = (index as f32 / 80.0).min(1.0) * (1.0 - along) * (1.0 - along);
            *sample += libm::sinf(phase * TAU) * envelope * loudness;
        }
    }
    Clip { rate: RATE, samples: samples.into() }
}

fn sample_at(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}
