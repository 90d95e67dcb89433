//! Sound, on kira.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::time::Duration;

use footlight_app::{Clip, Sound};
use kira::backend::Backend;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Frame, Tween};

/// How long one loop takes to give way to another.
const LOOP_FADE: Duration = Duration::from_millis(250);
/// A clip that claims more samples a second than this would only keep the mixer busy.
const HIGHEST_RATE: u32 = 384_000;

/// Plays clips on buses.
pub struct Mixer<B: Backend = DefaultBackend> {
    manager: AudioManager<B>,
    buses: BTreeMap<&'static str, Bus>,
    /// Whether anything has been played. Until then a volume is set at once, or the first sound would start loud.
    has_played: bool,
}

struct Bus {
    track: TrackHandle,
    looping: Option<StaticSoundHandle>,
}

impl Mixer {
    /// Opens the system's audio device, if there is one.
    pub fn open() -> Option<Self> {
        // Without a sound card, ALSA would otherwise print a screenful of errors.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        AudioManager::new(AudioManagerSettings::default()).ok().map(Self::new)
    }
}

impl<B: Backend> Mixer<B> {
    /// Mixes into any of kira's backends.
    pub fn new(manager: AudioManager<B>) -> Self {
        Self { manager, buses: BTreeMap::new(), has_played: false }
    }

    /// Carries out `sound`. Past 128 buses, or 128 sounds at once on one, the rest are not heard.
    pub fn obey(&mut self, sound: &Sound) {
        let fade = Tween { duration: LOOP_FADE, ..Tween::default() };
        let glide = if self.has_played { Tween::default() } else { Tween { duration: Duration::ZERO, ..fade } };
        let (name, volume) = match *sound {
            Sound::MasterVolume(volume) => return self.manager.main_track().set_volume(decibels(volume), glide),
            Sound::Volume(name, volume) => (name, volume),
            Sound::Play(name, _) | Sound::Loop(name, _) | Sound::StopLoop(name) => (name, 1.0),
        };
        let bus = match self.buses.entry(name) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(free) => match self.manager.add_sub_track(TrackBuilder::new().volume(decibels(volume))) {
                Ok(track) => free.insert(Bus { track, looping: None }),
                Err(_) => return,
            },
        };
        if let Some(mut old) = bus.looping.take_if(|_| matches!(sound, Sound::Loop(..) | Sound::StopLoop(_))) {
            old.stop(fade);
        }
        match sound {
            Sound::Play(_, clip) => drop(data(clip).map(|data| bus.track.play(data))),
            Sound::Loop(_, clip) => {
                bus.looping = data(clip).and_then(|data| bus.track.play(data.loop_region(..).fade_in_tween(fade)).ok());
            }
            Sound::Volume(..) => bus.track.set_volume(decibels(volume), glide),
            Sound::StopLoop(_) | Sound::MasterVolume(_) => {}
        }
        self.has_played |= matches!(sound, Sound::Play(..) | Sound::Loop(..));
    }
}

/// `None` for a clip that has nothing to hear.
fn data(Clip { rate, samples }: &Clip) -> Option<StaticSoundData> {
    let frame = |sample: &f32| Frame::from_mono(if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) });
    ((1..=HIGHEST_RATE).contains(rate) && !samples.is_empty()).then(|| StaticSoundData {
        sample_rate: *rate,
        frames: samples.iter().map(frame).collect(),
        settings: Default::default(),
        slice: None,
    })
}

fn decibels(volume: f32) -> Decibels {
    Decibels((20.0 * volume.clamp(0.0, 1.0).log10()).max(Decibels::SILENCE.0))
}
