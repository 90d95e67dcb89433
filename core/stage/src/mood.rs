//! Lighting as an artist writes it.

use footlight_draw::Color;
use footlight_draw::view::{Fog, Lamp, Lighting, Shadows, Sky, Sun};
use glam::{EulerRot, Quat, Vec3};
use serde::{Deserialize, Serialize};

/// A lighting preset, to keep in a data file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mood {
    /// The name of the sound that goes with it.
    pub ambience: String,
    /// The main light.
    pub sun: MoodSun,
    /// A light within the scene.
    pub lamp: Option<MoodLamp>,
    /// The light that reaches every surface.
    pub ambient: Light,
    /// The background.
    pub sky: MoodSky,
    /// Fades what is far away.
    pub fog: Option<Fog>,
    /// Multiplies all light.
    pub exposure: f32,
}

/// A [`Sun`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoodSun {
    /// Its light.
    pub light: Light,
    /// Degrees anticlockwise from +z, seen from above.
    pub bearing: f32,
    /// Degrees above the horizon.
    pub height: f32,
}

/// A [`Lamp`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "the fields are a lamp's")]
pub struct MoodLamp {
    pub light: Light,
    pub position: Vec3,
    pub halo: f32,
}

/// A [`Sky`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "the fields are a sky's")]
pub struct MoodSky {
    pub zenith: Light,
    pub horizon: Light,
    pub ground: Light,
}

/// A colour and its strength, written as `"#ffb84d"` or `"#ffb84d * 2.5"`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Light {
    /// The colour.
    pub color: Color,
    /// Multiplies it.
    pub strength: f32,
}

impl Mood {
    /// Its lighting, with the sky showing and no grid.
    pub fn lighting(&self, shadows: Option<Shadows>) -> Lighting {
        let MoodSun { light, bearing, height } = self.sun;
        let direction = Quat::from_euler(EulerRot::YXZ, bearing.to_radians(), -height.to_radians(), 0.0) * Vec3::Z;
        let MoodSky { zenith, horizon, ground } = self.sky;
        Lighting {
            sun: Sun { direction, light: light.linear(), shadows },
            lamp: self.lamp.map(|MoodLamp { light, position, halo }| Lamp { position, light: light.linear(), halo }),
            ambient: self.ambient.linear(),
            sky: Sky { zenith: zenith.linear(), horizon: horizon.linear(), ground: ground.linear() },
            shows_sky: true,
            fog: self.fog,
            grid: None,
            exposure: self.exposure,
        }
    }
}

impl Light {
    /// The amounts of red, green and blue.
    pub fn linear(self) -> Vec3 {
        self.color.linear() * self.strength
    }
}

impl TryFrom<String> for Light {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (color, strength) = text.split_once('*').unwrap_or((&text, "1"));
        let digits = color.trim().strip_prefix('#').filter(|it| it.len() == 6 && !it.starts_with('+'));
        let color = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(Color::hex);
        let strength = strength.trim().parse().ok().filter(|it| (0.0..f32::INFINITY).contains(it));
        let light = color.zip(strength).map(|(color, strength)| Self { color, strength });
        light.ok_or_else(|| format!("{text:?} is not a light; write one like \"#ffb84d\" or \"#ffb84d * 2.5\""))
    }
}

impl From<Light> for String {
    fn from(Light { color: Color { r, g, b, .. }, strength }: Light) -> Self {
        format!("#{r:02x}{g:02x}{b:02x} * {strength}")
    }
}
