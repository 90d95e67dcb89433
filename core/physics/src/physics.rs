//! What ragdolls and breakables need from a physics engine.

use glam::{Affine3, Quat, Vec3};

use crate::Shape;

/// The seconds in one [`Physics::step`].
pub const STEP: f32 = 1.0 / 60.0;

/// A world of rigid bodies under gravity, in metres, kilograms and seconds. An id of what is gone is ignored.
pub trait Physics {
    /// Adds a body.
    fn add_body(&mut self, body: &Body) -> BodyId;
    /// Removes a body and its joints.
    fn remove_body(&mut self, body: BodyId);
    /// Joins two bodies, which then pass through each other.
    fn add_joint(&mut self, joint: &Joint) -> JointId;
    /// Changes how far a joint may turn. The kind of its limits must stay the same.
    fn set_limits(&mut self, joint: JointId, limits: Limits);
    /// Lets two bodies pass through each other if they now overlap by more than `depth`.
    fn excuse_overlap(&mut self, bodies: [BodyId; 2], depth: f32);
    /// Where a body is.
    fn place(&self, body: BodyId) -> Place;
    /// How a body moves, or `None` if it has come to rest.
    fn motion(&self, body: BodyId) -> Option<Motion>;
    /// Sets a body moving.
    fn set_motion(&mut self, body: BodyId, motion: Motion);
    /// Slows a body, as if it were in something thick, by this share of its motion in a second. It starts with 0.
    fn set_drag(&mut self, body: BodyId, drag: f32);
    /// Has a body come to rest, until something disturbs it.
    fn settle(&mut self, body: BodyId);
    /// Advances by [`STEP`].
    fn step(&mut self);
    /// The pushes that a body got in the last step.
    fn pushes(&self, body: BodyId) -> Vec<Push>;
    /// Keeps only `share` of what the last step did to the motion of these bodies, and of all that are joined to them.
    fn cushion(&mut self, bodies: &[BodyId], share: f32);
}

/// A body, as its engine knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BodyId(pub u64);

/// A joint, as its engine knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JointId(pub u64);

/// A position and a rotation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the fields explain themselves")]
pub struct Place {
    pub position: Vec3,
    pub rotation: Quat,
}

/// How a body moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    /// Of its centre of mass.
    pub velocity: Vec3,
    /// Along the axis of its turning, in radians a second.
    pub spin: Vec3,
}

/// A rigid body to add.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// Where it starts.
    pub place: Place,
    /// In its own coordinates.
    pub shape: Shape,
    /// With `None` it never moves.
    pub mass: Option<f32>,
    /// A weightless shape that only bodies which never move can touch.
    pub carried: Option<Shape>,
}

/// A joint to add.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    /// The parent and the child.
    pub bodies: [BodyId; 2],
    /// Its place in each of them. Its angles are 0 when the two have the same axes.
    pub frames: [Place; 2],
    /// How it may turn.
    pub limits: Limits,
}

/// How a joint may turn. Angles are radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limits {
    /// The child's x axis stays within a cone around the parent's.
    Cone {
        /// From the cone's middle to its side.
        swing: f32,
        /// The most that the child turns about its x axis, either way.
        twist: f32,
    },
    /// It turns only about x, between these angles.
    #[expect(missing_docs, reason = "the fields explain themselves")]
    Hinge { min: f32, max: f32 },
    /// It turns any way, but only under enough torque, and then stays so.
    Yielding {
        /// In newton metres.
        torque: f32,
        /// Whether it is also free to slide along x.
        slides: bool,
    },
}

/// What one body did to another in one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Push {
    /// The body that pushed.
    pub by: BodyId,
    /// Whether that can move.
    pub is_loose: bool,
    /// Where, in the world.
    pub point: Vec3,
    /// In newtons.
    pub force: Vec3,
}

impl Place {
    /// Here, and not turned.
    pub fn at(position: Vec3) -> Self {
        Self { position, rotation: Quat::IDENTITY }
    }

    /// The same as a matrix.
    pub fn matrix(&self) -> Affine3 {
        Affine3::from_rotation_translation(self.rotation, self.position)
    }

    /// Where `inner`, which is within this place, is outside it.
    pub fn of(&self, inner: Self) -> Self {
        Self { position: self.position + self.rotation * inner.position, rotation: self.rotation * inner.rotation }
    }
}

impl Body {
    /// One that never moves.
    pub fn fixed(place: Place, shape: Shape) -> Self {
        Self { place, shape, mass: None, carried: None }
    }

    /// One that falls, and can be pushed.
    pub fn loose(place: Place, shape: Shape, mass: f32) -> Self {
        Self { mass: Some(mass), ..Self::fixed(place, shape) }
    }
}
