//! What `settings.json` holds.

use footlight_core::Model;
use serde::{Deserialize, Serialize};

/// The frames a second that can be chosen. 0 is no limit.
pub(super) const FRAME_LIMITS: [u32; 5] = [0, 30, 60, 120, 144];
/// In percent.
pub(super) const UI_SCALES: [u32; 5] = [80, 90, 100, 110, 125];

/// Every option. Volumes, brightness, scale and sensitivity are in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Model)]
#[expect(missing_docs, reason = "the screen explains each")]
pub struct Values {
    pub fullscreen: bool,
    pub vsync: bool,
    pub frame_limit: u32,
    pub field_of_view: u32,
    pub shadows: bool,
    pub brightness: u32,
    pub ui_scale: u32,
    pub developer_overlay: bool,
    pub master_volume: u32,
    pub effects_volume: u32,
    pub ambience_volume: u32,
    pub mouse_sensitivity: u32,
    pub invert_y: bool,
    pub language: Language,
    pub difficulty: Difficulty,
    pub damage_numbers: bool,
    pub catch_up_steps: u32,
}

/// A folder in `ui/text`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Model)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    /// `en`
    English,
    /// `de`
    German,
}

/// How hard the player is hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Model)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names explain themselves")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// What suits a desktop.
impl Default for Values {
    fn default() -> Self {
        Self {
            fullscreen: false,
            vsync: true,
            frame_limit: 0,
            field_of_view: 60,
            shadows: true,
            brightness: 100,
            ui_scale: 100,
            developer_overlay: false,
            master_volume: 80,
            effects_volume: 80,
            ambience_volume: 60,
            mouse_sensitivity: 100,
            invert_y: false,
            language: Language::English,
            difficulty: Difficulty::Normal,
            damage_numbers: true,
            catch_up_steps: 6,
        }
    }
}

impl Values {
    /// The nearest that the screen can show, since a file can be edited into one that leaves no way back to the screen.
    pub(super) fn playable(self) -> Self {
        let nearest = |choices: [u32; 5], value: u32| choices.into_iter().min_by_key(|it| it.abs_diff(value));
        Self {
            frame_limit: nearest(FRAME_LIMITS, self.frame_limit).unwrap_or_default(),
            field_of_view: self.field_of_view.clamp(30, 100),
            brightness: self.brightness.clamp(50, 150),
            ui_scale: nearest(UI_SCALES, self.ui_scale).unwrap_or_default(),
            master_volume: self.master_volume.min(100),
            effects_volume: self.effects_volume.min(100),
            ambience_volume: self.ambience_volume.min(100),
            mouse_sensitivity: self.mouse_sensitivity.clamp(20, 300),
            catch_up_steps: self.catch_up_steps.clamp(1, 6),
            ..self
        }
    }
}

impl Language {
    /// The one with this tag.
    pub fn tagged(tag: &str) -> Option<Self> {
        [Self::English, Self::German].into_iter().find(|language| language.tags()[0] == tag)
    }

    /// Its tag, and then those that fill its gaps.
    pub(crate) fn tags(self) -> &'static [&'static str] {
        match self {
            Self::English => &["en"],
            Self::German => &["de", "en"],
        }
    }
}

impl Difficulty {
    /// Multiplies each hit on the player.
    pub(crate) fn harm(self) -> f32 {
        match self {
            Self::Easy => 0.5,
            Self::Normal => 1.0,
            Self::Hard => 1.6,
        }
    }
}
