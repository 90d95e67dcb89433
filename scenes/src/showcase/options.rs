//! Making each option take effect.

use std::num::NonZeroU32;

use footlight_core::{Request, Sound};

use super::Showcase;
use crate::backdrop;
use crate::settings::Values;
use crate::sound::{AMBIENCE, EFFECTS};

impl Showcase {
    /// Acts on the options that have changed. The scale and the rules of the fight are read where they are used.
    pub(super) fn put_options_in_force(&mut self) {
        let new = self.models.settings.choices.values;
        let old = self.in_force.replace(new);
        if old == Some(new) {
            return;
        }
        let asked = old.map(|old| requests(&old));
        let is_news = |request: &Request| asked.as_ref().is_none_or(|asked| !asked.contains(request));
        self.requests.extend(requests(&new).into_iter().filter(is_news));

        let (field_of_view, brightness) = (new.field_of_view as f32, share(new.brightness));
        self.scenery.backdrop.options = backdrop::Options { field_of_view, shadows: new.shadows, brightness };
        (self.steering.sensitivity, self.steering.inverts_y) = (share(new.mouse_sensitivity), new.invert_y);
        if old.is_none_or(|old| old.developer_overlay != new.developer_overlay) {
            self.models.developer.is_open = new.developer_overlay;
        }
        // A `Ui` starts in English, and a test may have given it another language since.
        if old.map_or(Values::default().language, |old| old.language) != new.language {
            self.ui.set_languages(new.language.tags());
        }
        if old.is_none_or(|old| old.language != new.language) {
            self.models.dialogue.speak(&mut self.ui);
        }
    }
}

/// All that the host must do for these options.
fn requests(options: &Values) -> [Request; 6] {
    [
        Request::Fullscreen(options.fullscreen),
        Request::Vsync(options.vsync),
        Request::FrameLimit(NonZeroU32::new(options.frame_limit)),
        Request::Sound(Sound::MasterVolume(share(options.master_volume))),
        Request::Sound(Sound::Volume(EFFECTS, share(options.effects_volume))),
        Request::Sound(Sound::Volume(AMBIENCE, share(options.ambience_volume))),
    ]
}

fn share(percent: u32) -> f32 {
    percent as f32 / 100.0
}
