//! The mixer, into memory.

use std::sync::mpsc::{Sender, channel};

use footlight_app::{Clip, Sound};
use footlight_host::Mixer;
use kira::backend::{Backend, Renderer};
use kira::{AudioManager, AudioManagerSettings};

const RATE: u32 = 8000;

/// Hands the renderer to the test, which then plays the part of the device.
struct Tap(Sender<Renderer>);

impl Backend for Tap {
    type Settings = Sender<Renderer>;
    type Error = ();

    fn setup(sender: Sender<Renderer>, _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(sender), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0.send(renderer).map_err(drop)
    }
}

struct Studio(Mixer<Tap>, Renderer);

impl Studio {
    fn new() -> Self {
        let (backend_settings, receiver) = channel();
        let (capacities, main_track_builder) = Default::default();
        let settings =
            AudioManagerSettings { capacities, main_track_builder, internal_buffer_size: 32, backend_settings };
        Self(Mixer::new(AudioManager::new(settings).unwrap()), receiver.recv().unwrap())
    }

    /// Carries out `sounds`, and gives the level after `seconds`, in hundredths.
    fn level(&mut self, sounds: impl IntoIterator<Item = Sound>, seconds: f32) -> i32 {
        sounds.into_iter().for_each(|sound| self.0.obey(&sound));
        let mut stereo = vec![0.0; 2 * (seconds * RATE as f32) as usize];
        self.1.on_start_processing();
        self.1.process(&mut stereo, 2);
        let &[.., left, right] = &stereo[..] else { unreachable!() };
        assert!(left == right && left.is_finite());
        (left * 100.0).round() as i32
    }
}

/// A steady level, at another rate than the device's.
fn clip(level: f32, seconds: f32) -> Clip {
    Clip { rate: 22_050, samples: vec![level; (22_050.0 * seconds) as usize].into() }
}

#[test]
fn clips_add_up_and_end_on_time() {
    let mut studio = Studio::new();
    assert_eq!(studio.level([Sound::Play("ui", clip(0.2, 0.5)), Sound::Play("ui", clip(0.3, 1.0))], 0.48), 50);
    assert_eq!(studio.level([], 0.04), 30);
    assert_eq!(studio.level([], 0.5), 0);
}

#[test]
fn volumes_multiply_and_keep_to_their_bus() {
    let mut studio = Studio::new();
    let sounds = [Sound::Volume("ui", 0.5), Sound::Play("ui", clip(0.4, 9.0)), Sound::Play("wind", clip(0.4, 9.0))];
    assert_eq!(studio.level(sounds, 0.1), 60);
    assert_eq!(studio.level([Sound::MasterVolume(0.5)], 0.1), 30);
    assert_eq!(studio.level([Sound::Volume("wind", 0.0)], 0.1), 10);
    assert_eq!(studio.level([Sound::Volume("ui", 7.0)], 0.1), 20);
    assert_eq!(studio.level([Sound::MasterVolume(f32::NAN)], 0.1), 0);
}

#[test]
fn a_bus_has_one_loop_until_it_is_stopped() {
    let mut studio = Studio::new();
    assert_eq!(studio.level([Sound::Loop("wind", clip(0.4, 0.1))], 3.0), 40);
    assert_eq!(studio.level([Sound::Loop("wind", clip(0.1, 0.1)), Sound::StopLoop("ui")], 1.0), 10);
    assert_eq!(studio.level([Sound::Play("wind", clip(0.3, 2.0)), Sound::StopLoop("wind")], 1.0), 30);
}

#[test]
fn a_bad_clip_is_silent() {
    let clips = [
        clip(0.5, 0.0),
        clip(f32::NAN, 1.0),
        Clip { rate: 0, ..clip(0.5, 1.0) },
        Clip { rate: u32::MAX, ..clip(0.5, 1.0) },
    ];
    let sounds = clips.into_iter().flat_map(|clip| [Sound::Play("ui", clip.clone()), Sound::Loop("ui", clip)]);
    assert_eq!(Studio::new().level(sounds, 0.5), 0);
}
