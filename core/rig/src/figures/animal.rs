//! Four-legged animals.

use footlight_draw::Color;
use footlight_stage::Solid;
use glam::{Affine3, Vec3, vec3};
use libm::{cosf, sinf};

use super::{Figure, SIDES};
use crate::{Asset, Clip};

/// What tells one animal from another. Lengths are shares of the height of its spine, and each pair is up and forward.
struct Breed {
    /// In metres.
    spine_height: f32,
    girth: f32,
    leg: f32,
    neck: [f32; 2],
    muzzle: [f32; 2],
    skull: f32,
    ear: f32,
    tail: [f32; 2],
    /// The wags in one idle clip.
    wags: f32,
    coat: Color,
    /// Of the ears, tail and feet.
    points: Color,
}

/// A bay horse, about 2.1 m to the ears. Its clips are `idle` and `walk`.
pub fn horse() -> Asset {
    animal(&Breed {
        spine_height: 1.25,
        girth: 0.24,
        leg: 0.04,
        neck: [0.46, 0.3],
        muzzle: [-0.2, 0.24],
        skull: 0.1,
        ear: 0.12,
        tail: [-0.5, -0.16],
        wags: 1.0,
        coat: Color::hex(0x8a5634),
        points: Color::hex(0x2e2220),
    })
}

/// A small dog, about 0.55 m to the ears. Its clips are `idle` and `walk`.
pub fn dog() -> Asset {
    animal(&Breed {
        spine_height: 0.31,
        girth: 0.27,
        leg: 0.07,
        neck: [0.36, 0.24],
        muzzle: [-0.07, 0.3],
        skull: 0.22,
        ear: 0.26,
        tail: [0.34, -0.34],
        wags: 4.0,
        coat: Color::hex(0xe8d8b8),
        points: Color::hex(0xa86a38),
    })
}

fn animal(breed: &Breed) -> Asset {
    let &Breed { spine_height, girth, leg, skull, ear, coat, points, .. } = breed;
    let along = |[up, forward]: [f32; 2]| vec3(0.0, up, forward);
    let [rump, waist, withers] = [-0.42, 0.0, 0.38].map(|z| vec3(0.0, 1.0, z));
    let throat = withers + along([0.06, 0.08]);
    let poll = throat + along(breed.neck);
    let dock = rump + along([0.6 * girth, -0.75 * girth]);
    let features = |(_, sign): (_, f32)| {
        let eye = Solid::cuboid(Vec3::splat(0.2 * skull)).at(poll + vec3(0.66 * sign, 0.15, 0.66) * skull);
        let ear =
            Solid::cone(0.35 * ear, ear).at(poll + vec3(0.55 * sign * skull, 0.7 * skull + ear / 2.0, -0.2 * skull));
        ear.colored(points).with(eye.colored(Color::BLACK))
    };
    let head = Solid::limb([poll, poll + along(breed.muzzle)], [skull, 0.5 * skull]).colored(coat);

    let mut figure = Figure::default();
    let hips = figure.bone("hips", None, rump, Solid::limb([rump, waist], [girth, 0.9 * girth]).colored(coat));
    let chest = figure.limb("chest", hips, [waist, withers], [0.9 * girth, girth], coat);
    let neck = figure.limb("neck", chest, [throat, poll], [0.68 * girth, 0.8 * skull], coat);
    figure.bone("head", Some(neck), poll, head.with(SIDES.into_iter().map(features).collect()));
    figure.limb("tail", hips, [dock, dock + along(breed.tail)], [0.04, 0.06], points);
    for (end, parent, root, knee_ahead) in [("front", chest, withers, 0.03), ("hind", hips, rump, -0.09)] {
        for (side, sign) in SIDES {
            let at = |height, ahead| vec3(0.58 * girth * sign, height, root.z + ahead);
            let (top, knee, ankle) = (at(0.9, 0.0), at(0.46, knee_ahead), at(0.1, 0.0));
            let upper =
                figure.limb(format!("{end}_upper_leg.{side}"), parent, [top, knee], [0.45 * girth, 1.15 * leg], coat);
            let foot = Solid::tapered([1.45 * leg, 1.1 * leg], 0.1).at(at(0.05, 0.01)).colored(points);
            let lower = Solid::limb([knee, ankle], [1.1 * leg, 0.9 * leg]).colored(coat).with(foot);
            figure.bone(format!("{end}_lower_leg.{side}"), Some(upper), knee, lower);
        }
    }
    let clips = clips(&figure, breed.wags);
    figure.finish(clips).transformed(Affine3::from_scale(Vec3::splat(spine_height)))
}

fn clips(figure: &Figure, wags: f32) -> Vec<Clip> {
    let idle = figure.clip("idle", 3.0, |bone, _, phase| match bone {
        "neck" => [4.0 * sinf(phase), 7.0 * cosf(phase), 0.0],
        "head" => [5.0 * sinf(2.0 * phase), 0.0, 0.0],
        "tail" => [0.0, 0.0, 20.0 * sinf(wags * phase)],
        _ => [0.0; 3],
    });
    let walk = figure.clip("walk", 1.2, |bone, sign, phase| match bone {
        "neck" => [4.0 * sinf(2.0 * phase), 0.0, 0.0],
        "tail" => [0.0, 0.0, 12.0 * sinf(phase)],
        "front_upper_leg" => [-18.0 * sign * sinf(phase), 0.0, 0.0],
        "front_lower_leg" => [45.0 * (sign * cosf(phase)).max(0.0), 0.0, 0.0],
        "hind_upper_leg" => [16.0 * sign * sinf(phase), 0.0, 0.0],
        "hind_lower_leg" => [-30.0 * (-sign * cosf(phase)).max(0.0), 0.0, 0.0],
        _ => [0.0; 3],
    });
    vec![idle, walk]
}
