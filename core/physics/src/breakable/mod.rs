//! Things that break when they are pushed harder than they can bear.

mod crack;
mod debris;
mod shell;

use std::sync::Arc;

use footlight_draw::view::{Bounds, Material};
use footlight_draw::{Color, View};
use footlight_rig::Asset;
use glam::Vec3;

pub use self::crack::Fracture;
use self::debris::{Blow, Debris};
pub use self::shell::Shell;
use crate::{Body, BodyId, Physics, Place, Push, STEP, Shape};

/// What a breakable thing is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Substance {
    /// The most newtons that it bears.
    pub strength: f32,
    /// Kilograms in a cubic metre.
    pub density: f32,
    /// How it breaks.
    pub fracture: Fracture,
    /// How its pieces look.
    pub material: Material,
}

/// One body until the force on it passes its strength, and then many pieces with the same mass in all.
#[derive(Clone, Debug)]
pub struct Breakable {
    look: Arc<Asset>,
    shell: Shell,
    substance: Substance,
    /// Around it while it is whole, in its own coordinates.
    bounds: Bounds,
    mass: f32,
    state: State,
}

#[derive(Clone, Debug)]
enum State {
    Whole(BodyId),
    Broken(Debris),
}

impl Substance {
    /// It bears a person who leans on it, but not one who runs at it.
    pub const GLASS: Self = Self {
        strength: 1500.0,
        density: 2500.0,
        fracture: Fracture::Radial,
        material: Material::new(Color::rgba(170, 220, 235, 96), 0.3, 0.1),
    };
    /// It bears a person who sits on it, but not one who falls on it.
    pub const WOOD: Self = Self {
        strength: 5000.0,
        density: 450.0,
        fracture: Fracture::Grain,
        material: Material::new(Color::hex(0xb98a56), 0.0, 0.8),
    };
}

impl Breakable {
    /// One that can be pushed about. While it is whole it is drawn as `look`, which should fill the shell.
    pub fn loose(
        look: Arc<Asset>,
        shell: Shell,
        substance: Substance,
        place: Place,
        physics: &mut impl Physics,
    ) -> Self {
        Self::new(look, shell, substance, |shape, mass| physics.add_body(&Body::loose(place, shape, mass)))
    }

    /// One that stays where it is until it breaks, as a window does.
    pub fn fixed(
        look: Arc<Asset>,
        shell: Shell,
        substance: Substance,
        place: Place,
        physics: &mut impl Physics,
    ) -> Self {
        Self::new(look, shell, substance, |shape, _| physics.add_body(&Body::fixed(place, shape)))
    }

    fn new(look: Arc<Asset>, shell: Shell, substance: Substance, add: impl FnOnce(Shape, f32) -> BodyId) -> Self {
        let area: f32 = shell.panels.iter().map(|panel| crack::area(&panel.outline)).sum();
        let mass = area * shell.thickness * substance.density;
        let state = State::Whole(add(Shape::Hull(shell.corners().collect()), mass));
        Self { look, bounds: Bounds::around(shell.corners()), shell, substance, mass, state }
    }

    /// Whether it is in pieces.
    pub fn is_broken(&self) -> bool {
        matches!(self.state, State::Broken(_))
    }

    /// Its one body or its pieces, each with its mass.
    pub fn pieces(&self) -> Vec<(BodyId, f32)> {
        match &self.state {
            State::Whole(body) => vec![(*body, self.mass)],
            State::Broken(debris) => debris.pieces.clone(),
        }
    }

    /// Breaks it if the last [`Physics::step`] pushed it too hard. What struck it loses only the speed that its
    /// strength accounts for, and goes on into the pieces.
    pub fn after_step(&mut self, physics: &mut impl Physics) {
        let State::Whole(body) = self.state else { return };
        let pushes = physics.pushes(body);
        // A box on the floor is pushed from above and below alike, which is one load and not two.
        let sum =
            |is_loose| pushes.iter().filter(|it| it.is_loose == is_loose).map(|it| it.force.length()).sum::<f32>();
        let (load, strength) = (sum(true).max(sum(false)), self.substance.strength);
        let rank = |push: &&Push| (push.is_loose, push.force.length().to_bits());
        let Some(hardest) = pushes.iter().max_by_key(rank).filter(|_| load > strength) else { return };

        physics.cushion(&Vec::from_iter(pushes.iter().map(|push| push.by).chain([body])), strength / load);
        // The pieces of a loose thing take over its motion. Those of a fixed one are given what it absorbed.
        let motion = physics.motion(body);
        let impulse = if motion.is_some() { Vec3::ZERO } else { hardest.force.normalize_or_zero() * strength * STEP };
        let blow = Blow { point: hardest.point, impulse, motion: motion.unwrap_or_default() };
        let place = physics.place(body);
        physics.remove_body(body);
        self.state = State::Broken(Debris::new(&self.shell, &self.substance, place, &blow, physics));
    }

    /// A box of the world around it.
    pub fn bounds(&self, physics: &impl Physics) -> Bounds {
        match &self.state {
            State::Whole(body) => self.bounds.transformed(&physics.place(*body).matrix()),
            State::Broken(debris) => debris.bounds(physics),
        }
    }

    /// Adds it to a view. All its pieces are one draw call.
    pub fn draw(&self, physics: &impl Physics, view: &mut View) {
        match &self.state {
            State::Whole(body) => self.look.draw(physics.place(*body).matrix(), view),
            State::Broken(debris) => debris.draw(self.substance.material, physics, view),
        }
    }

    /// Takes it out of the world.
    pub fn remove(self, physics: &mut impl Physics) {
        self.pieces().into_iter().for_each(|(body, _)| physics.remove_body(body));
    }
}
