//! The colour of a surface, and of the sky. The wgpu frontend's `view.wgsl` does the same sums.

use footlight_draw::View;
use footlight_draw::view::{Grid, Lighting, Material};
use glam::{Mat3, Vec2, Vec3, vec2, vec3};

use super::geometry::{Face, Geometry};
use super::shadow::ShadowMap;
use super::tone::Tone;
use super::triangle::Weights;
use crate::raster::Pixel;
use crate::shade::{Beyond, bilinear};

/// What a surface that is not metal reflects when seen straight on.
const SHEEN: f32 = 0.04;
/// About how far the horizon's colour reaches up and down, in radians.
const HAZE: f32 = 0.12;

pub struct Shader<'a> {
    lighting: &'a Lighting,
    geometry: &'a Geometry<'a>,
    shadows: Option<ShadowMap>,
    tone: &'a Tone,
    eye: Vec3,
    /// Turns a pixel's `(x, y, 1)` into the direction seen there.
    rays: Mat3,
    pixel_angle: f32,
    grid_color: Vec3,
}

/// A point of a surface, as the camera sees it.
struct Point {
    position: Vec3,
    normal: Vec3,
    /// The way to it from the camera.
    ray: Vec3,
    distance: f32,
}

/// How a point answers light.
struct Finish {
    diffuse: Vec3,
    specular: Vec3,
    roughness: f32,
}

impl<'a> Shader<'a> {
    pub fn new(view: &'a View, geometry: &'a Geometry, shadows: Option<ShadowMap>, tone: &'a Tone) -> Self {
        let (lighting, size) = (&view.lighting, view.resolution());
        let from_pixels = Mat3::from_scale_angle_translation(vec2(2.0, -2.0) / size.as_vec2(), 0.0, vec2(-1.0, 1.0));
        Self {
            lighting,
            geometry,
            shadows,
            tone,
            eye: view.camera.eye,
            rays: view.camera.rays(view.rect.size()) * from_pixels,
            pixel_angle: view.camera.pixel_angle(size.y),
            grid_color: lighting.grid.map_or(Vec3::ZERO, |grid| grid.color.linear()),
        }
    }

    /// A pixel where nothing is.
    pub fn background(&self, x: i32, y: i32) -> Pixel {
        if !self.lighting.shows_sky {
            return Pixel::CLEAR;
        }
        let ray = (self.rays * vec3(x as f32 + 0.5, y as f32 + 0.5, 1.0)).normalize();
        self.seen(self.sky(ray), ray, f32::MAX)
    }

    pub fn surface(&self, face: &Face, Weights { corners: shares, is_front }: Weights) -> Pixel {
        let [a, b, c] = self.geometry.corners(face);
        let mix = |a: Vec3, b: Vec3, c: Vec3| a * shares.x + b * shares.y + c * shares.z;
        let (position, normal) = (mix(a.position, b.position, c.position), mix(a.normal, b.normal, c.normal));
        let distance = position.distance(self.eye);
        let normal = normal * (if is_front { 1.0 } else { -1.0 } / (normal.length() + 1e-9));
        let point = Point { position, normal, ray: (position - self.eye) * distance.recip(), distance };

        let (material, mut color) = (&face.instance.material, mix(a.color, b.color, c.color));
        if let Some(texture) = face.instance.mesh.texture() {
            let uv: Vec2 = a.uv * shares.x + b.uv * shares.y + c.uv * shares.z;
            let [r, g, b, _] = bilinear(texture, uv.fract_gl() * texture.size().as_vec2(), Beyond::Repeat).0;
            color *= self.tone.light([r, g, b]);
        }
        if let Some(grid) = self.lighting.grid.as_ref().filter(|_| material.shows_grid) {
            color = color.lerp(self.grid_color, self.grid_share(grid, &point));
        }

        let facing = saturate(-point.ray.dot(normal));
        let glancing = square(square(1.0 - facing)) * (1.0 - facing);
        let mut light = self.lit(&point, color, material, glancing);
        if let Some(fog) = self.lighting.fog.filter(|fog| distance > fog.start) {
            let depth = saturate((distance - fog.start) / (fog.end - fog.start));
            light = light.lerp(self.sky(point.ray), depth * (2.0 - depth));
        }
        let pixel = self.seen(light, point.ray, distance);
        let alpha = f32::from(material.color.a) / 255.0;
        if material.is_glass() { pixel.faded(alpha + (1.0 - alpha) * glancing) } else { pixel }
    }

    fn lit(&self, point: &Point, color: Vec3, material: &Material, glancing: f32) -> Vec3 {
        let Lighting { sun, lamp, ambient, .. } = self.lighting;
        let (metalness, roughness) = (saturate(material.metalness), saturate(material.roughness).max(0.1));
        let specular = Vec3::splat(SHEEN).lerp(color, metalness);
        let finish = Finish { diffuse: color * (1.0 - metalness), specular, roughness };

        let around = ambient * (0.7 + 0.3 * point.normal.y);
        let mirrored = self.sky(point.ray.reflect(point.normal)).lerp(around, roughness);
        let reflectance = specular.lerp(specular.max(Vec3::splat(1.0 - roughness)), glancing);
        let mut light = color * material.glow + finish.diffuse * around + reflectance * mirrored;
        if point.normal.dot(sun.direction) > 0.0 {
            let sunlit = self.shadows.as_ref().map_or(1.0, |map| map.sunlit(point.position, point.normal));
            light += sun.light * sunlit * finish.answer(point, sun.direction);
        }
        if let Some(lamp) = lamp {
            let way = lamp.position - point.position;
            let squared = way.length_squared() + 1e-9;
            light += lamp.light * (1.0 + squared).recip() * finish.answer(point, way * squared.sqrt().recip());
        }
        light
    }

    #[inline]
    fn sky(&self, ray: Vec3) -> Vec3 {
        let Lighting { sky, sun, .. } = self.lighting;
        let pole = if ray.y > 0.0 { sky.zenith } else { sky.ground };
        let lowness = square(1.0 - ray.y.abs() * (1.0 + HAZE) / (ray.y.abs() + HAZE));
        let glow = square(square(square(saturate(ray.dot(sun.direction)))));
        pole.lerp(sky.horizon + sun.light * (0.12 * glow), lowness)
    }

    /// The pixel for light that comes from `distance` along `ray`, past the lamp's halo.
    #[inline]
    fn seen(&self, mut light: Vec3, ray: Vec3, distance: f32) -> Pixel {
        if let Some(lamp) = &self.lighting.lamp {
            let way = lamp.position - self.eye;
            let missed_by = way - ray * way.dot(ray).min(distance).max(0.0);
            light += lamp.light * (lamp.halo / (1.0 + 12.0 * missed_by.length_squared()));
        }
        self.tone.pixel(light * self.lighting.exposure)
    }

    /// The share of the pixel that the grid's lines cover.
    #[inline]
    fn grid_share(&self, grid: &Grid, point: &Point) -> f32 {
        let slant = point.ray.dot(point.normal).abs().max(0.02).recip();
        let along = |axis: usize| {
            if point.normal[axis].abs() > 0.7 {
                return 0.0;
            }
            let cells = (point.position[axis] / grid.spacing).abs();
            let gap = (cells - (cells + 0.5) as i32 as f32).abs() * grid.spacing;
            let per_pixel = (point.distance * self.pixel_angle * (1.0 + point.ray[axis].abs() * slant)).recip();
            saturate((grid.width / 2.0 - gap) * per_pixel + 0.5) - saturate((-grid.width / 2.0 - gap) * per_pixel + 0.5)
        };
        along(0).max(along(1)).max(along(2)) * f32::from(grid.color.a) / 255.0
    }
}

impl Finish {
    /// The share of the light from `direction` that goes to the camera: matt, with a GGX highlight.
    #[inline]
    fn answer(&self, point: &Point, direction: Vec3) -> Vec3 {
        let between = direction - point.ray;
        let (length_squared, spread) = (between.length_squared() + 1e-9, square(square(self.roughness)));
        let peak = square(point.normal.dot(between)) / length_squared * (spread - 1.0) + 1.0001;
        let highlight = spread / (square(peak) * length_squared.max(0.4) * (self.roughness + 0.5));
        (self.diffuse + self.specular * highlight) * saturate(point.normal.dot(direction))
    }
}

#[inline]
fn square(value: f32) -> f32 {
    value * value
}

#[inline]
fn saturate(value: f32) -> f32 {
    value.clamp(0.0, 1.0)
}
