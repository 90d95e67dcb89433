//! Things that bend when they are pushed hard enough, and stay bent.

use footlight_draw::view::{Bounds, Influence, Instance, Material, Mesh, MeshData};
use footlight_draw::{Shared, View};
use footlight_rig::Asset;
use footlight_stage::Solid;
use glam::{Affine3, Quat, Vec2, Vec3};

use crate::{Body, BodyId, Joint, Limits, Physics, Place, Shape};

/// The straight pieces that a beam is made of.
const LINKS: u16 = 4;

/// The part of a thing that bends, in the thing's own coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    /// The first is anchored.
    pub ends: [Vec3; 2],
    /// Whether the second is held too, as a rail's is. It can still slide inwards.
    pub is_held_at_both_ends: bool,
    /// Its sides across its length. For a level beam, its height and its depth.
    pub section: Vec2,
    /// In kilograms.
    pub mass: f32,
    /// The newton metres at which it gives way.
    pub strength: f32,
}

/// A pole or rail: a chain of bodies whose joints yield, with its look skinned to them.
#[derive(Clone, Debug)]
pub struct Bendable {
    /// The anchor and then the links, each with the way to its own coordinates from the look's.
    bodies: Vec<(BodyId, Affine3)>,
    parts: Vec<(Shared<Mesh>, Material)>,
    /// Around anywhere that it can bend to.
    bounds: Bounds,
    /// Its second end, in the look's coordinates.
    tip: Vec3,
}

impl Bendable {
    /// One that is straight. Whatever of `look` lies beyond a held end of the beam stays still.
    pub fn new(look: &Asset, beam: Beam, place: Place, physics: &mut impl Physics) -> Self {
        let [start, tip] = beam.ends;
        let length = start.distance(tip).max(0.01) / f32::from(LINKS);
        let rotation = Quat::from_rotation_arc(Vec3::X, (tip - start).normalize_or(Vec3::Y));
        let root = Place { position: start, rotation };
        let along = |links: f32| Place::at(Vec3::X * length * links);

        // Each link's origin is at its first joint.
        let half = beam.section / 2.0;
        let shape = |length| {
            Shape::Cuboid(Bounds { min: Vec3::new(0.0, -half.x, -half.y), max: Vec3::new(length, half.x, half.y) })
        };
        let anchor = physics.add_body(&Body::fixed(place.of(root), shape(0.0)));
        let mut bodies = vec![(anchor, root.matrix().inverse())];
        let yielding = |slides| Limits::Yielding { torque: beam.strength, slides };
        let mut last = (anchor, along(0.0));
        for own in (0..LINKS).map(|link| root.of(along(link.into()))) {
            let link = physics.add_body(&Body::loose(place.of(own), shape(length), beam.mass / f32::from(LINKS)));
            physics.add_joint(&Joint { bodies: [last.0, link], frames: [last.1, along(0.0)], limits: yielding(false) });
            bodies.push((link, own.matrix().inverse()));
            last = (link, along(1.0));
        }
        if beam.is_held_at_both_ends {
            physics.add_joint(&Joint {
                bodies: [anchor, last.0],
                frames: [along(LINKS.into()), last.1],
                limits: yielding(true),
            });
        }

        let influence =
            |vertex: Vec3| influence((vertex - start).dot(rotation * Vec3::X) / length, beam.is_held_at_both_ends);
        let parts = look.parts.iter().map(|part| {
            let data =
                MeshData::from(Solid::from(part.mesh.data().clone()).transformed(look.origin).skinned(influence));
            (Shared::new(Mesh::new(data, part.mesh.texture().cloned()).unwrap_or_default()), part.material)
        });
        let (middle, reach) = (place.of(root).position, look.bounds().size().length());
        Self { bodies, parts: parts.collect(), bounds: Bounds { min: middle - reach, max: middle + reach }, tip }
    }

    /// The farthest that any of its length is from where it began, in metres.
    pub fn deflection(&self, physics: &impl Physics) -> f32 {
        let joints: Vec<_> = self.joints(physics).collect();
        let starts = self.bodies.iter().map(|(_, to_body)| to_body.inverse().translation);
        let points = starts.zip(&joints).chain(joints.last().map(|last| (self.tip, last)));
        points
            .map(|(point, joint)| joint.transform_point3(point).distance(joints[0].transform_point3(point)))
            .fold(0.0, f32::max)
    }

    /// A box of the world around it.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Adds it to a view.
    pub fn draw(&self, physics: &impl Physics, view: &mut View) {
        let first_joint = Some(view.joints.len() as u32);
        view.joints.extend(self.joints(physics));
        let instances = self.parts.iter().map(|(mesh, material)| Instance::new(mesh, Affine3::IDENTITY, *material));
        view.instances.extend(instances.map(|instance| Instance { first_joint, ..instance }));
    }

    /// Takes it out of the world.
    pub fn remove(self, physics: &mut impl Physics) {
        self.bodies.into_iter().for_each(|(body, _)| physics.remove_body(body));
    }

    fn joints(&self, physics: &impl Physics) -> impl Iterator<Item = Affine3> {
        self.bodies.iter().map(|&(body, to_body)| physics.place(body).matrix() * to_body)
    }
}

/// The joints of a vertex that is this many links along. Around a joint it follows both bodies.
fn influence(links: f32, is_held_at_both_ends: bool) -> Influence {
    if links <= 0.0 || (is_held_at_both_ends && links >= f32::from(LINKS)) {
        return Influence::of(0);
    }
    let joint = links.round().min((LINKS - 1).into());
    let share = ((links - joint) * 2.0 + 0.5).clamp(0.0, 1.0);
    Influence { joints: [joint as u16, joint as u16 + 1, 0, 0], weights: [1.0 - share, share, 0.0, 0.0] }
}
