//! A person.

use footlight_draw::Color;
use footlight_stage::Solid;
use glam::{Vec3, vec3};
use libm::{cosf, sinf};

use super::{Figure, SIDES};
use crate::{Asset, Clip};

const WOOD: Color = Color::hex(0xdcb88a);
const TROUSERS: Color = Color::hex(0x4a5266);
const DARK: Color = Color::hex(0x33282a);

/// A wooden mannequin, 1.8 m tall, with a shirt of this colour and its arms held out. Its clips are `idle`, `walk`
/// and `dance`.
pub fn mannequin(shirt: Color) -> Asset {
    let up = |height: f32| Vec3::Y * height;
    let trunk =
        |from, to, radii, color| Solid::limb([up(from), up(to)], radii).scaled(vec3(1.0, 1.0, 0.7)).colored(color);
    let eye =
        |(_, sign): (_, f32)| Solid::cuboid(vec3(0.018, 0.024, 0.02)).at(vec3(0.038 * sign, 1.69, 0.093)).colored(DARK);
    let skull = Solid::limb([vec3(0.0, 1.64, 0.015), up(1.695)], [0.082, 0.105]).colored(WOOD);

    let mut figure = Figure::default();
    let hips = figure.bone("hips", None, up(0.97), trunk(0.98, 1.0, [0.165, 0.15], TROUSERS));
    let spine = figure.bone("spine", Some(hips), up(1.1), trunk(1.13, 1.2, [0.15, 0.16], shirt));
    let chest = figure.bone("chest", Some(spine), up(1.26), trunk(1.28, 1.33, [0.17, 0.185], shirt));
    let neck = figure.limb("neck", chest, [up(1.5), up(1.58)], [0.045; 2], WOOD);
    figure.bone("head", Some(neck), up(1.58), skull.with(SIDES.into_iter().map(eye).collect()));
    for (side, sign) in SIDES {
        let name = |bone| format!("{bone}.{side}");
        let [shoulder, elbow, wrist, fingers] = [0.2, 0.49, 0.74, 0.83].map(|x| vec3(x * sign, 1.43, 0.0));
        let arm = figure.limb(name("upper_arm"), chest, [shoulder, elbow], [0.06, 0.046], shirt);
        let forearm = figure.limb(name("forearm"), arm, [elbow, wrist], [0.043, 0.03], WOOD);
        figure.limb(name("hand"), forearm, [wrist, fingers], [0.032, 0.04], WOOD);

        let [hip, knee, ankle] = [0.91, 0.5, 0.09].map(|y| vec3(0.1 * sign, y, 0.0));
        let thigh = figure.limb(name("thigh"), hips, [hip, knee], [0.085, 0.06], TROUSERS);
        let shin = figure.limb(name("shin"), thigh, [knee, ankle], [0.058, 0.04], TROUSERS);
        let shoe = Solid::rounded_box(vec3(0.1, 0.08, 0.25), 0.03).at(vec3(ankle.x, 0.04, 0.055));
        figure.bone(name("foot"), Some(shin), ankle, shoe.colored(DARK));
    }
    let clips = clips(&figure);
    figure.finish(clips)
}

fn clips(figure: &Figure) -> Vec<Clip> {
    let idle = figure.clip("idle", 3.2, |bone, _, phase| match bone {
        "chest" => [1.5 * sinf(phase), 0.0, 0.0],
        "head" => [0.0, 6.0 * cosf(phase), 0.0],
        "upper_arm" => [0.0, 0.0, -78.0 + 1.5 * sinf(phase)],
        "forearm" => [0.0, -14.0, 0.0],
        _ => [0.0; 3],
    });
    let walk = figure.clip("walk", 1.1, |bone, sign, phase| match bone {
        "hips" => [0.0, -5.0 * sinf(phase), 0.0],
        "chest" => [3.0, 10.0 * sinf(phase), 0.0],
        "upper_arm" => [26.0 * sign * sinf(phase), 0.0, -78.0],
        "forearm" => [0.0, -28.0 + 12.0 * sign * sinf(phase), 0.0],
        "thigh" => [-6.0 - 24.0 * sign * sinf(phase), 0.0, 0.0],
        "shin" => [8.0 + 46.0 * (sign * cosf(phase)).max(0.0), 0.0, 0.0],
        _ => [0.0; 3],
    });
    let dance = figure.clip("dance", 1.4, |bone, sign, phase| match bone {
        "hips" => [0.0, 18.0 * sinf(phase), 0.0],
        "spine" => [0.0, 0.0, 10.0 * sinf(phase)],
        "head" => [8.0 * sinf(2.0 * phase), 0.0, -10.0 * sinf(phase)],
        "upper_arm" => [-60.0, 0.0, 35.0 * sign * sinf(phase)],
        "forearm" => [0.0, -70.0 - 25.0 * cosf(2.0 * phase), 0.0],
        "thigh" => [-45.0 * (sign * sinf(phase)).max(0.0), 0.0, 4.0],
        "shin" => [75.0 * (sign * sinf(phase)).max(0.0), 0.0, 0.0],
        _ => [0.0; 3],
    });
    vec![idle, walk, dance]
}
