//! The room, everyone in it, and the camera.

use std::time::Duration;

use footlight_core::Diagnostic;
use footlight_core::draw::{Color, Rect, Shared, Vec2, vec2};
use footlight_core::physics::{Clock, Physics, Rapier};
use footlight_core::stage::{
    Affine3, Bounds, Culler, Grid, Instance, Lighting, Material, Mesh, Mood, Orbit, Shadows, Solid, Vec3, View, vec3,
};

use super::room::HALF;
use super::{Cast, Member, Room, member};

const GRID: Grid = Grid { spacing: 2.0, width: 0.04, color: Color::rgba(60, 56, 52, 150) };
const MARKER: Material = Material { glow: 0.5, casts_shadow: false, ..Material::new(Color::hex(0xffb84d), 0.0, 1.0) };
/// The share of its way that the camera glides in a second, were it not to slow down.
const GLIDE: f32 = 5.0;

/// All of the scene but its panel.
pub struct World {
    /// The bodies.
    pub physics: Rapier,
    /// The props.
    pub room: Room,
    /// The people and animals. There is always one.
    pub members: Vec<Member>,
    /// The camera.
    pub orbit: Orbit,
    /// Whether skeletons are drawn on top.
    pub shows_bones: bool,
    pub(super) selected: usize,
    /// What is left of the way that the camera's target is gliding.
    glide: Vec3,
    clock: Clock,
    time: Duration,
    lighting: Lighting,
    /// A ring under the selected member.
    marker: Shared<Mesh>,
}

/// A view in the making.
pub struct Shot {
    view: View,
    culler: Culler,
    culled: usize,
}

impl World {
    pub(super) fn new(mut cast: Cast, mood: &Mood) -> (Self, Vec<Diagnostic>) {
        let mut physics = Rapier::new();
        let room = Room::new(&mut cast, &mut physics);
        let (members, faults) = member::row(cast, &mut physics);
        let world = Self {
            physics,
            room,
            members,
            orbit: Orbit { target: vec3(-1.7, 1.0, -2.2), yaw: -0.4, ..Orbit::default() },
            shows_bones: false,
            selected: 0,
            glide: Vec3::ZERO,
            clock: Clock::default(),
            time: Duration::ZERO,
            lighting: Lighting {
                grid: Some(GRID),
                ..mood.lighting(Some(Shadows { center: Vec3::ZERO, radius: 1.5 * HALF }))
            },
            marker: Solid::lathe(&[0.55, 0.5].map(|radius| (vec2(radius, 0.01), Vec2::Y))).build(),
        };
        (world, faults)
    }

    /// The member that commands act on.
    pub fn selected(&self) -> &Member {
        &self.members[self.selected]
    }

    /// Like [`World::selected`].
    pub fn selected_mut(&mut self) -> &mut Member {
        &mut self.members[self.selected]
    }

    /// Has the camera glide until it looks at a point above this spot of the floor.
    pub(super) fn look_at(&mut self, spot: Vec3) {
        self.glide = spot.with_y(1.0) - self.orbit.target;
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.time += elapsed;
        let (seconds, now) = (elapsed.as_secs_f32(), self.time.as_secs_f32());
        self.members.iter_mut().for_each(|member| member.advance(seconds, now));
        for _ in 0..self.clock.steps(elapsed) {
            self.physics.step();
            self.room.after_step(&mut self.physics);
            self.members.iter_mut().filter_map(Member::character_mut).for_each(|it| it.after_step(&mut self.physics));
        }
        let way = self.glide * (GLIDE * seconds).min(1.0);
        (self.orbit.target, self.glide) = (self.orbit.target + way, self.glide - way);
    }

    /// What the camera sees in a picture of this size, and the number of props and members that were left out of that.
    pub fn view(&mut self, size: Vec2) -> (View, usize) {
        let view = View {
            rect: Rect::from_size(size),
            camera: self.orbit.camera(),
            lighting: self.lighting,
            ..View::default()
        };
        let mut shot = Shot { culler: Culler::new(&view, 0.0), view, culled: 0 };
        self.room.draw(&self.physics, &mut shot);
        self.members.iter_mut().for_each(|member| member.draw(&self.physics, self.shows_bones, &mut shot));
        let spot = Affine3::from_translation(self.selected().spot(&self.physics));
        shot.view.instances.push(Instance::new(&self.marker, spot, MARKER));
        (shot.view, shot.culled)
    }
}

impl Shot {
    /// Where the camera is.
    pub fn eye(&self) -> Vec3 {
        self.view.camera.eye
    }

    /// Has something drawn, unless nothing within `bounds` can show. Then it is not even posed.
    pub fn add(&mut self, bounds: Bounds, draw: impl FnOnce(&mut View)) {
        if self.culler.sees(bounds) { draw(&mut self.view) } else { self.culled += 1 }
    }
}
