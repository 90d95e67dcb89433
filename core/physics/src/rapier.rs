//! [`Physics`] on rapier.

use footlight_draw::view::Bounds;
use glam::Vec3;
use rapier3d::parry::query::contact;
use rapier3d::prelude::{
    Collider, ColliderBuilder, GenericJoint, GenericJointBuilder, Group, ImpulseJointHandle, InteractionGroups,
    InteractionTestMode, JointAxesMask, JointAxis, MassProperties, PhysicsWorld, Pose, RigidBody, RigidBodyBuilder,
    RigidBodyHandle, SharedShape,
};

use crate::{Body, BodyId, Joint, JointId, Limits, Motion, Physics, Place, Push, STEP, Shape};

const FIXED: Group = Group::GROUP_1;
const LOOSE: Group = Group::GROUP_2;
/// The least side of a box that stands in for a flat hull.
const THINNEST: f32 = 0.01;
/// How far along its way a body looks for contacts, which is a step's worth at 30 m/s.
const LOOK_AHEAD: f32 = 0.5;
const AIR_DRAG: f32 = 0.05;
const SPIN_DRAG: f32 = 1.5;
const FRICTION: f32 = 0.7;
/// Bodies come to rest once no point of them has moved at this many metres a second for half a second.
const AT_REST: f32 = 0.16;
/// A body of more kilograms than this gets more substeps, or it would crush the joints of its own legs.
const HEAVY: f32 = 100.0;

/// A rapier world, with the settings that keep ragdolls together.
pub struct Rapier {
    world: PhysicsWorld,
    /// Each body's motion before the last step, by its index.
    before: Vec<Motion>,
}

impl Rapier {
    /// An empty world, with no floor.
    pub fn new() -> Self {
        let mut world = PhysicsWorld::new();
        let settings = &mut world.integration_parameters;
        settings.dt = STEP;
        settings.num_solver_iterations = 8;
        settings.num_internal_pgs_iterations = 2;
        // Starting from all of the last step's impulses would keep a joint rattling against its limit.
        (settings.warmstart_joints, settings.warmstart_coefficient) = (true, 0.8);
        // Stopping one limb short of a wall would pull it from its socket. Contacts are predicted instead.
        settings.max_ccd_substeps = 0;
        Self { world, before: Vec::new() }
    }

    fn body(&self, body: BodyId) -> Option<&RigidBody> {
        self.world.bodies.get(handle(body))
    }

    /// A body's own shape, which is not the one that it carries.
    fn collider(&self, body: BodyId) -> Option<&Collider> {
        self.world.colliders.get(*self.body(body)?.colliders().first()?)
    }
}

impl Default for Rapier {
    fn default() -> Self {
        Self::new()
    }
}

impl Physics for Rapier {
    fn add_body(&mut self, body: &Body) -> BodyId {
        let loose = RigidBodyBuilder::dynamic()
            .soft_ccd_prediction(LOOK_AHEAD)
            .linear_damping(AIR_DRAG)
            .angular_damping(SPIN_DRAG)
            .additional_solver_iterations(if body.mass > Some(HEAVY) { 8 } else { 0 })
            .gyroscopic_forces_enabled(false);
        let builder = if body.mass.is_some() { loose } else { RigidBodyBuilder::fixed() };
        let mut built = builder.pose(pose(body.place)).build();
        built.activation_mut().normalized_linear_threshold = AT_REST;
        let added = self.world.insert_body(built);
        let own = match body.mass {
            Some(mass) => weighed(collider(&body.shape, LOOSE, Group::ALL), mass),
            None => collider(&body.shape, FIXED, Group::ALL),
        };
        for collider in [own].into_iter().chain(
            body.carried.as_ref().map(|it| collider(it, LOOSE, FIXED).mass_properties(MassProperties::default())),
        ) {
            self.world.insert_collider(collider, Some(added));
        }
        body_id(added)
    }

    fn remove_body(&mut self, body: BodyId) {
        self.world.remove_body(handle(body));
    }

    fn add_joint(&mut self, &Joint { bodies: bodies @ [parent, child], frames, limits }: &Joint) -> JointId {
        if self.body(parent).and(self.body(child)).is_none() {
            return JointId(u64::MAX);
        }
        if let (Limits::Yielding { .. }, Some(body)) = (limits, self.world.bodies.get_mut(handle(child))) {
            // With fewer, what the solver leaves undone would show as a bend.
            body.set_additional_pgs_iterations(30);
        }
        let mut joint = GenericJointBuilder::new(JointAxesMask::empty()).contacts_enabled(false).build();
        // Rapier undoes a twist about the first body's axis. For a limb that has swung far, only its own will do.
        let [first, second] = if let Limits::Cone { .. } = limits { [1, 0] } else { [0, 1] };
        limit(joint.set_local_frame1(pose(frames[first])).set_local_frame2(pose(frames[second])), limits);
        let added = self.world.insert_impulse_joint(handle(bodies[first]), handle(bodies[second]), joint);
        JointId(packed(added.into_raw_parts()))
    }

    fn set_limits(&mut self, JointId(id): JointId, limits: Limits) {
        let handle = ImpulseJointHandle::from_raw_parts(id as u32, (id >> 32) as u32);
        if let Some(joint) = self.world.impulse_joints.get_mut(handle, true) {
            limit(&mut joint.data, limits);
        }
    }

    fn excuse_overlap(&mut self, bodies: [BodyId; 2], depth: f32) {
        let [Some(one), Some(other)] = bodies.map(|body| self.collider(body)) else { return };
        let touch = contact(one.position(), one.shape(), other.position(), other.shape(), 0.0);
        if touch.is_ok_and(|touch| touch.is_some_and(|touch| touch.dist < -depth)) {
            let holds_nothing = GenericJointBuilder::new(JointAxesMask::empty()).contacts_enabled(false);
            self.world.insert_impulse_joint(handle(bodies[0]), handle(bodies[1]), holds_nothing);
        }
    }

    fn place(&self, body: BodyId) -> Place {
        self.body(body).map_or(Place::default(), |it| Place { position: it.translation(), rotation: *it.rotation() })
    }

    fn motion(&self, body: BodyId) -> Option<Motion> {
        self.body(body).filter(|body| body.is_dynamic() && !body.is_sleeping()).map(motion_of)
    }

    fn set_motion(&mut self, body: BodyId, Motion { velocity, spin }: Motion) {
        if let Some(body) = self.world.bodies.get_mut(handle(body)).filter(|_| velocity.is_finite() && spin.is_finite())
        {
            body.set_linvel(velocity, true);
            body.set_angvel(spin, true);
        }
    }

    fn set_drag(&mut self, body: BodyId, drag: f32) {
        if let Some(body) = self.world.bodies.get_mut(handle(body)) {
            body.set_linear_damping(AIR_DRAG + drag);
            body.set_angular_damping(SPIN_DRAG + drag);
        }
    }

    fn settle(&mut self, body: BodyId) {
        if let Some(body) = self.world.bodies.get_mut(handle(body)) {
            body.sleep();
        }
    }

    fn step(&mut self) {
        for (handle, body) in self.world.bodies.iter() {
            let index = handle.into_raw_parts().0 as usize;
            self.before.resize(self.before.len().max(index + 1), Motion::default());
            self.before[index] = motion_of(body);
        }
        self.world.step();
    }

    fn pushes(&self, body: BodyId) -> Vec<Push> {
        let Some(&own) = self.body(body).and_then(|body| body.colliders().first()) else { return Vec::new() };
        let pushes = self.world.contact_pairs_with(own).filter_map(|pair| {
            let (other, sign) = if pair.collider1 == own { (pair.collider2, -1.0) } else { (pair.collider1, 1.0) };
            let by = body_id(self.world.colliders.get(other)?.parent()?);
            // Between bodies at rest, the impulses are left over from some earlier step.
            self.motion(body).or(self.motion(by))?;
            let force = Some(pair.total_impulse() * sign / STEP).filter(|force| *force != Vec3::ZERO)?;
            let (_, deepest) = pair.find_deepest_contact()?;
            let point = *self.world.colliders.get(own)?.position()
                * if sign < 0.0 { deepest.local_p1 } else { deepest.local_p2 };
            Some(Push { by, is_loose: self.body(by)?.is_dynamic(), point, force })
        });
        pushes.collect()
    }

    fn cushion(&mut self, bodies: &[BodyId], share: f32) {
        let (mut waiting, mut done) = (bodies.to_vec(), Vec::new());
        while let Some(body) = waiting.pop() {
            let Some(now) = self.motion(body).filter(|_| !done.contains(&body)) else { continue };
            let before = self.before.get(body.0 as u32 as usize).copied().unwrap_or(now);
            let velocity = before.velocity.lerp(now.velocity, share);
            self.set_motion(body, Motion { velocity, spin: before.spin.lerp(now.spin, share) });
            waiting
                .extend(self.world.impulse_joints_with(handle(body)).flat_map(|joint| [joint.0, joint.1]).map(body_id));
            done.push(body);
        }
    }
}

fn limit(joint: &mut GenericJoint, limits: Limits) {
    match limits {
        Limits::Cone { swing, twist } => {
            joint.locked_axes = JointAxesMask::LOCKED_SPHERICAL_AXES;
            joint.coupled_axes = JointAxesMask::ANG_Y | JointAxesMask::ANG_Z;
            // The swing is never negative, so it has no lower limit to meet.
            joint.set_limits(JointAxis::AngX, [-twist, twist]).set_limits(JointAxis::AngY, [-1.0, swing]);
        }
        Limits::Hinge { min, max } => {
            joint.locked_axes = JointAxesMask::LOCKED_REVOLUTE_AXES;
            joint.set_limits(JointAxis::AngX, [min, max]);
        }
        Limits::Yielding { torque, slides } => {
            joint.locked_axes = JointAxesMask::LOCKED_SPHERICAL_AXES;
            joint.locked_axes.set(JointAxesMask::LIN_X, !slides);
            for axis in [JointAxis::AngX, JointAxis::AngY, JointAxis::AngZ] {
                joint.set_motor_velocity(axis, 0.0, 1e8).set_motor_max_force(axis, torque);
            }
        }
    }
}

fn collider(shape: &Shape, group: Group, touches: Group) -> ColliderBuilder {
    let cuboid = |bounds: Bounds| {
        let half = bounds.size().max(Vec3::splat(THINNEST)) / 2.0;
        ColliderBuilder::cuboid(half.x, half.y, half.z).translation(bounds.center())
    };
    let builder = match shape {
        Shape::Cuboid(bounds) => cuboid(*bounds),
        Shape::Hull(points) => {
            let points: Vec<_> = points.iter().copied().filter(|point| point.is_finite()).collect();
            let hull = (points.len() > 3).then(|| SharedShape::convex_hull(&points)).flatten();
            let solid = hull.filter(|hull| hull.mass_properties(1.0).mass() > 1e-9);
            solid.map_or_else(|| cuboid(Bounds::around(points)), ColliderBuilder::new)
        }
    };
    builder.friction(FRICTION).collision_groups(InteractionGroups::new(group, touches, InteractionTestMode::And))
}

/// Gives it a mass. It is made harder to spin than it really is, as otherwise a light limb whips round faster than its
/// joint can follow, and equally so about every axis, as parry finds principal axes with the platform's own `acos`.
fn weighed(collider: ColliderBuilder, mass: f32) -> ColliderBuilder {
    let (mass, size) = (mass.clamp(1e-3, 1e6), collider.shape.compute_local_aabb().extents());
    let (middle, inertia) = (collider.shape.mass_properties(1.0).local_com, 0.22 * mass * size.length_squared());
    collider.mass_properties(MassProperties::new(middle, mass, Vec3::splat(inertia)))
}

fn motion_of(body: &RigidBody) -> Motion {
    Motion { velocity: body.linvel(), spin: body.angvel() }
}

fn pose(place: Place) -> Pose {
    Pose::from_parts(place.position, place.rotation)
}

fn handle(BodyId(id): BodyId) -> RigidBodyHandle {
    RigidBodyHandle::from_raw_parts(id as u32, (id >> 32) as u32)
}

fn body_id(handle: RigidBodyHandle) -> BodyId {
    BodyId(packed(handle.into_raw_parts()))
}

fn packed((index, generation): (u32, u32)) -> u64 {
    u64::from(generation) << 32 | u64::from(index)
}
