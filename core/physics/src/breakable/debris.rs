//! The pieces of a broken thing.

use footlight_draw::view::{Bounds, Influence, Instance, Material, Mesh};
use footlight_draw::{Color, Shared, View};
use footlight_stage::Solid;
use glam::{Affine3, Vec2, Vec3};
use oorandom::Rand32;

use super::crack::area;
use super::shell::slab;
use super::{Shell, Substance};
use crate::{Body, BodyId, Motion, Physics, Place, Shape};

/// A piece's body is this much smaller than it looks, so that the pieces do not start wedged together.
const SLACK: f32 = 0.95;
/// The most radians a second that a piece starts to tumble at.
const TUMBLE: f32 = 2.5;

/// What broke it.
pub struct Blow {
    pub point: Vec3,
    /// Shared out among the pieces, most to the nearest.
    pub impulse: Vec3,
    /// That of the whole thing.
    pub motion: Motion,
}

#[derive(Clone, Debug)]
pub struct Debris {
    /// Each one's body and mass.
    pub pieces: Vec<(BodyId, f32)>,
    /// Each piece follows a joint of its own.
    mesh: Shared<Mesh>,
}

impl Debris {
    pub fn new(shell: &Shell, substance: &Substance, place: Place, blow: &Blow, physics: &mut impl Physics) -> Self {
        let mut random = Rand32::new(blow.point.element_sum().to_bits().into());
        let (mut pieces, mut solids) = (Vec::new(), Vec::new());
        for panel in &shell.panels {
            let place = place.of(panel.place);
            let impact = place.matrix().inverse().transform_point3(blow.point).truncate();
            for mut outline in substance.fracture.crack(&panel.outline, impact, &mut random) {
                let middle = outline.iter().sum::<Vec2>() / outline.len() as f32;
                outline.iter_mut().for_each(|corner| *corner -= middle);
                let shape =
                    Shape::Hull(slab(&outline, shell.thickness).map(|it| it * Vec3::new(SLACK, SLACK, 1.0)).collect());
                let mass = area(&outline) * shell.thickness * substance.density;
                let (shade, joint) = (random.rand_range(215..256) as u8, pieces.len() as u16);
                let solid = Solid::prism(&outline, shell.thickness).colored(Color::rgba(shade, shade, shade, u8::MAX));
                solids.push(solid.skinned(|_| Influence::of(joint)));
                pieces
                    .push((physics.add_body(&Body::loose(place.of(Place::at(middle.extend(0.0))), shape, mass)), mass));
            }
        }

        let nearness =
            |&(body, _): &(BodyId, f32)| (0.05 + physics.place(body).position.distance_squared(blow.point)).recip();
        let nearness: Vec<_> = pieces.iter().map(nearness).collect();
        let weighted_mass: f32 = pieces.iter().zip(&nearness).map(|((_, mass), nearness)| mass * nearness).sum();
        for (&(body, _), nearness) in pieces.iter().zip(nearness) {
            let tumble = Vec3::from([(); 3].map(|()| (2.0 * random.rand_float() - 1.0) * TUMBLE));
            let velocity = blow.motion.velocity + blow.impulse * nearness / weighted_mass;
            physics.set_motion(body, Motion { velocity, spin: blow.motion.spin + tumble });
        }
        Self { pieces, mesh: Solid::from_iter(solids).build() }
    }

    pub fn bounds(&self, physics: &impl Physics) -> Bounds {
        let Bounds { min, max } = Bounds::around(self.pieces.iter().map(|&(body, _)| physics.place(body).position));
        let reach = self.mesh.bounds().size().length();
        Bounds { min: min - reach, max: max + reach }
    }

    pub fn draw(&self, material: Material, physics: &impl Physics, view: &mut View) {
        // The instance is among the pieces, since glass is sorted by where its instance is.
        let middle = self.bounds(physics).center();
        let instance = Instance::new(&self.mesh, Affine3::from_translation(middle), material);
        view.instances.push(Instance { first_joint: Some(view.joints.len() as u32), ..instance });
        view.joints.extend(self.pieces.iter().map(|&(body, _)| Place::at(-middle).of(physics.place(body)).matrix()));
    }
}
