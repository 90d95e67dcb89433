//! A skeleton that follows jointed bodies.

mod limits;
mod plan;
mod preset;

use footlight_draw::view::Bounds;
use footlight_rig::{Asset, Local};
use glam::{Affine3, Quat, Vec3};

use self::limits::twist_of;
pub use self::plan::RagdollPlan;
use self::plan::placed;
use crate::shape::outermost;
use crate::{Body, BodyId, Joint, JointId, Limits, Motion, Physics, Place, STEP, Shape};

/// Radians a second at which limits that were widened for the first pose close again.
const TIGHTENING: f32 = 2.5;
/// Limbs that start deeper in each other than this share of the body's size pass through each other, as parting them
/// would make the ragdoll jump.
const EXCUSED_DEPTH: f32 = 0.004;

/// Once its trunk has been slower than this many metres a second for [`CALM_SECONDS`], a ragdoll is given drag. That
/// stands in for the friction of flesh, without which a limb would swing for ever.
const CALM_SPEED: f32 = 0.4;
const CALM_SECONDS: f32 = 0.8;
/// The drag that it then gains in a second, and the most. Falling under it is still faster than [`CALM_SPEED`].
const DRAG: f32 = 20.0;
/// After so many seconds of calm, whatever still moves is only the solver's rattle.
const SETTLED_SECONDS: f32 = 2.0;

/// A fallen character's bodies and joints.
#[derive(Clone, Debug)]
pub struct Ragdoll {
    /// One for each segment of the anatomy.
    bodies: Vec<BodyId>,
    links: Vec<Link>,
    /// For each bone, its segment and its place in that one's body.
    bones: Vec<(usize, Affine3)>,
    /// No skin is farther than this from its body.
    reach: f32,
    /// The seconds for which its trunk has been slow.
    calm: f32,
}

#[derive(Clone, Debug)]
struct Link {
    id: JointId,
    /// With the limits that it has now.
    joint: Joint,
    segment: usize,
}

/// The worst that any of a ragdoll's joints is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Strain {
    /// Metres between its two halves.
    pub gap: f32,
    /// Radians past its limits.
    pub excess: f32,
}

impl Ragdoll {
    /// One at rest, with the bones of the plan's asset in exactly these places of the world. Where that is past a
    /// joint's limits, [`Ragdoll::after_step`] eases it back within them.
    ///
    /// `None` if `bones` is not one finite place for each bone.
    pub fn new(plan: &RagdollPlan, asset: &Asset, bones: &[Affine3], physics: &mut impl Physics) -> Option<Self> {
        let (anatomy, count) = (plan.anatomy(), asset.skeleton.bones().len());
        if bones.len() != count || plan.rest.len() != count || !bones.iter().all(Affine3::is_finite) {
            return None;
        }
        // Each body starts in the middle of its skin, with the world's axes.
        let (mut bodies, mut middles, mut reach) = (Vec::new(), Vec::new(), 0.0);
        for (index, limb) in plan.limbs.iter().enumerate() {
            let [mut skin, mut carried] =
                limb.outlines.each_ref().map(|outline| outermost(&placed(outline, bones), plan.tolerance));
            // A body that reached less far than its joints would be spun wildly by them.
            let joined = anatomy
                .segments
                .iter()
                .enumerate()
                .filter(|(other, it)| it.parent.is_some_and(|parent| parent == index || *other == index));
            skin.extend(joined.map(|(_, segment)| bones[segment.bone].translation));
            let middle = Bounds::around(skin.iter().copied()).center();
            for point in skin.iter_mut().chain(&mut carried) {
                *point -= middle;
                reach = point.length().max(reach);
            }
            let carried = (!carried.is_empty()).then_some(Shape::Hull(carried));
            bodies.push(
                physics.add_body(&Body { carried, ..Body::loose(Place::at(middle), Shape::Hull(skin), limb.mass) }),
            );
            middles.push(middle);
        }

        let turn = |bone: usize| Local::from(bones[bone]).rotation * plan.rest[bone].conjugate();
        let depth = EXCUSED_DEPTH * Bounds::around(middles.iter().copied()).size().length();
        let mut links = Vec::new();
        for (index, (segment, limb)) in anatomy.segments.iter().zip(&plan.limbs).enumerate() {
            let Some((parent, socket)) = segment.parent.zip(limb.socket) else { continue };
            let above = asset.skeleton.bones()[segment.bone].parent.unwrap_or(anatomy.segments[parent].bone);
            let (fixed, mut moving) = (turn(above) * socket.frames[0], turn(segment.bone) * socket.frames[1]);
            if let Limits::Hinge { .. } = socket.limits {
                // Whatever a pose does to a hinge besides bending it stays as it is.
                moving = fixed * Quat::from_rotation_x(twist_of(fixed.conjugate() * moving));
            }
            let frame = |body: usize, rotation: Quat| Place {
                position: bones[segment.bone].translation - middles[body],
                rotation: rotation.normalize(),
            };
            let joint = Joint {
                bodies: [bodies[parent], bodies[index]],
                frames: [frame(parent, fixed), frame(index, moving)],
                limits: socket.limits.admitting(fixed.conjugate() * moving),
            };
            links.push(Link { id: physics.add_joint(&joint), joint, segment: index });
            for other in (0..index).filter(|&other| other != parent) {
                physics.excuse_overlap([bodies[other], bodies[index]], depth);
            }
        }
        let follower = |(bone, &owner): (&Affine3, &usize)| (owner, Affine3::from_translation(-middles[owner]) * *bone);
        Some(Self { bones: bones.iter().zip(&anatomy.owners).map(follower).collect(), bodies, links, reach, calm: 0.0 })
    }

    /// One for each segment of the anatomy.
    pub fn bodies(&self) -> &[BodyId] {
        &self.bodies
    }

    /// Moves each joint's limits towards the plan's, which may have been changed since the fall, and helps it to
    /// come to rest. To be called after each [`Physics::step`].
    pub fn after_step(&mut self, plan: &RagdollPlan, physics: &mut impl Physics) {
        let speed = physics.motion(self.bodies[0]).map(|motion| motion.velocity.length());
        self.set_calm(if speed.is_some_and(|speed| speed < CALM_SPEED) { self.calm + STEP } else { 0.0 }, physics);
        if self.calm >= SETTLED_SECONDS {
            self.bodies.iter().for_each(|&body| physics.settle(body));
        }
        for link in &mut self.links {
            if let Some(goal) = link.goal(plan).filter(|goal| *goal != link.joint.limits) {
                link.joint.limits = link.joint.limits.towards(goal, TIGHTENING * STEP);
                physics.set_limits(link.id, link.joint.limits);
            }
        }
    }

    /// Adds to the velocity of each body what `velocity_of` gives for its segment's index.
    pub fn push(&mut self, velocity_of: impl Fn(usize) -> Vec3, physics: &mut impl Physics) {
        self.set_calm(0.0, physics);
        for (segment, &body) in self.bodies.iter().enumerate() {
            let motion = physics.motion(body).unwrap_or_default();
            physics.set_motion(body, Motion { velocity: motion.velocity + velocity_of(segment), ..motion });
        }
    }

    /// Replaces `places` with where each bone is in the world.
    pub fn place_bones(&self, physics: &impl Physics, places: &mut Vec<Affine3>) {
        // The bodies' matrices are kept at the front for a moment, so that nothing is allocated.
        places.clear();
        places.extend(self.bodies.iter().map(|&body| physics.place(body).matrix()));
        for &(segment, within) in &self.bones {
            places.push(places[segment] * within);
        }
        places.drain(..self.bodies.len());
    }

    /// A box of the world around it.
    pub fn bounds(&self, physics: &impl Physics) -> Bounds {
        let Bounds { min, max } = Bounds::around(self.bodies.iter().map(|&body| physics.place(body).position));
        Bounds { min: min - Vec3::splat(self.reach), max: max + Vec3::splat(self.reach) }
    }

    /// Whether all of it has come to rest.
    pub fn is_at_rest(&self, physics: &impl Physics) -> bool {
        self.bodies.iter().all(|&body| physics.motion(body).is_none())
    }

    /// How well its joints keep to the plan.
    pub fn strain(&self, plan: &RagdollPlan, physics: &impl Physics) -> Strain {
        self.links.iter().fold(Strain::default(), |worst, link| {
            let [fixed, moving] = [0, 1].map(|end| physics.place(link.joint.bodies[end]).of(link.joint.frames[end]));
            let excess = link.goal(plan).map_or(0.0, |it| it.excess(fixed.rotation.conjugate() * moving.rotation));
            Strain { gap: worst.gap.max(fixed.position.distance(moving.position)), excess: worst.excess.max(excess) }
        })
    }

    /// Takes it out of the world.
    pub fn remove(self, physics: &mut impl Physics) {
        self.bodies.into_iter().for_each(|body| physics.remove_body(body));
    }

    fn set_calm(&mut self, seconds: f32, physics: &mut impl Physics) {
        let [old, new] = [self.calm, seconds].map(|calm| (calm - CALM_SECONDS).clamp(0.0, 1.0) * DRAG);
        self.calm = seconds;
        if new != old {
            self.bodies.iter().for_each(|&body| physics.set_drag(body, new));
        }
    }
}

impl Link {
    fn goal(&self, plan: &RagdollPlan) -> Option<Limits> {
        Some(plan.limbs.get(self.segment)?.socket?.limits)
    }
}
