//! Where the props are, and what they do.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use footlight_core::draw::{Color, Vec2, vec2};
use footlight_core::physics::{Beam, Bendable, Body, BodyId, Breakable, Physics, Place, Shape, Shell, Substance};
use footlight_core::rig::Asset;
use footlight_core::stage::{Affine3, Bounds, Material, Quat, Solid, Vec3, vec3};

use super::props::{model, size};
use super::world::Shot;
use super::{Cast, Piece};

/// Half the side of the floor.
pub const HALF: f32 = 10.0;
pub const POLE: Vec3 = vec3(5.6, 0.0, 1.2);
pub const BARRIER: Vec3 = vec3(7.4, 0.0, 5.0);
const PANE: Vec2 = vec2(2.2, 2.4);
const PANE_THICKNESS: f32 = 0.006;
const BOARD_THICKNESS: f32 = 0.02;

/// Each piece's x, z and turn.
type Spots = &'static [(Piece, f32, f32, f32)];
const FURNITURE: Spots = &[
    (Piece::Stairs, -8.2, -8.2, 0.0),
    (Piece::Column, -5.0, -8.6, 0.0),
    (Piece::Column, 8.6, -8.6, 0.0),
    (Piece::Column, -8.6, 8.6, 0.0),
    (Piece::Column, 8.6, 8.6, 0.0),
    (Piece::Tree, 6.4, -8.2, 0.0),
    (Piece::Tree, -8.3, -3.6, 1.0),
    (Piece::Tree, 13.0, -3.0, 2.0),
    (Piece::Tree, 3.5, -13.0, 3.0),
];
const WOODEN: Spots = &[
    (Piece::Crate, -2.2, -6.2, 0.2),
    (Piece::Barrel, 2.2, -6.4, 0.0),
    (Piece::Chest, 4.2, -7.0, -0.3),
    (Piece::Crate, -3.6, -7.2, -0.35),
    (Piece::Barrel, 2.9, -7.9, 0.0),
];
const CONES: Spots = &[
    (Piece::Cone, 7.2, 0.0, 0.0),
    (Piece::Cone, 7.8, 1.4, 0.5),
    (Piece::Cone, 7.4, 2.7, 1.0),
    (Piece::Cone, 1.0, 5.5, 0.3),
];

/// The floor, the walls and the props.
pub struct Room {
    /// The crates, barrels and chest.
    pub wooden: Vec<Breakable>,
    /// The last pane that was set up.
    pub pane: Option<Breakable>,
    /// The flag pole.
    pub pole: Bendable,
    /// The barrier.
    pub barrier: Bendable,
    /// What never moves, each with the box around it.
    still: Vec<(Arc<Asset>, Affine3, Bounds)>,
    cones: Vec<BodyId>,
    cone: Arc<Asset>,
    wood: [(Piece, Arc<Asset>); 3],
    glass: Arc<Asset>,
}

impl Room {
    pub(super) fn new(cast: &mut Cast, physics: &mut impl Physics) -> Self {
        let cone = model(Piece::Cone, cast);
        let mut room = Self {
            wooden: Vec::new(),
            pane: None,
            pole: Bendable::new(&model(Piece::Pole, cast), pole(), Place::at(POLE), physics),
            barrier: Bendable::new(&model(Piece::Barrier, cast), barrier(), standing(BARRIER, FRAC_PI_2), physics),
            still: Vec::new(),
            cones: CONES
                .iter()
                .map(|spot| physics.add_body(&Body::loose(place_of(spot), Shape::around(&cone), 3.0)))
                .collect(),
            cone,
            wood: [Piece::Crate, Piece::Barrel, Piece::Chest].map(|piece| (piece, model(piece, cast))),
            glass: Asset::of_solids([(
                Solid::cuboid(PANE.extend(PANE_THICKNESS)).at(Vec3::Y * PANE.y / 2.0),
                Substance::GLASS.material,
            )])
            .into(),
        };
        room.build_shell(cast, physics);
        for piece in [Piece::Stairs, Piece::Column, Piece::Tree] {
            let asset = model(piece, cast);
            let (shape, places) =
                (Shape::around(&asset), FURNITURE.iter().filter(|spot| spot.0 == piece).map(place_of));
            for place in places.clone() {
                physics.add_body(&Body::fixed(place, shape.clone()));
            }
            room.set(&asset, places);
        }
        room.mend_wood(physics);
        room
    }

    /// The number of props, counting a broken one once.
    pub fn prop_count(&self) -> usize {
        self.still.len() + self.cones.len() + self.wooden.len() + self.pane.iter().len() + 2
    }

    /// Puts whole crates, barrels and a chest in their places, instead of whatever is left of them.
    pub(super) fn mend_wood(&mut self, physics: &mut impl Physics) {
        self.wooden.drain(..).for_each(|old| old.remove(physics));
        for spot @ (piece, ..) in WOODEN {
            let shell = match (piece, size(*piece)) {
                (Piece::Barrel, size) => Shell::barrel(size.x / 2.0, size.y, BOARD_THICKNESS),
                (_, size) => Shell::chest(size, BOARD_THICKNESS),
            };
            let looks = self.wood.iter().filter(|look| look.0 == *piece);
            self.wooden.extend(looks.take(1).map(|(_, look)| {
                Breakable::loose(look.clone(), shell.clone(), Substance::WOOD, place_of(spot), physics)
            }));
        }
    }

    /// Sets up a new pane, and clears away the last.
    pub(super) fn glaze(&mut self, position: Vec3, facing: f32, physics: &mut impl Physics) {
        self.pane.take().into_iter().for_each(|old| old.remove(physics));
        let shell = Shell::pane(PANE, PANE_THICKNESS);
        self.pane =
            Some(Breakable::fixed(self.glass.clone(), shell, Substance::GLASS, standing(position, facing), physics));
    }

    pub(super) fn after_step(&mut self, physics: &mut impl Physics) {
        self.wooden.iter_mut().chain(&mut self.pane).for_each(|breakable| breakable.after_step(physics));
    }

    pub(super) fn draw(&self, physics: &impl Physics, shot: &mut Shot) {
        // From outside, the wall in the way is left out, with whatever is beyond it.
        let eye = shot.eye();
        let is_in_the_way =
            |place: Vec3| [0, 2].iter().any(|&axis| place[axis].abs().min(eye[axis] * place[axis].signum()) > HALF);
        for (asset, transform, bounds) in self.still.iter().filter(|it| !is_in_the_way(it.1.translation)) {
            shot.add(*bounds, |view| asset.draw(*transform, view));
        }
        for place in self.cones.iter().map(|&cone| physics.place(cone)) {
            shot.add(Bounds { min: place.position - 0.6, max: place.position + 0.6 }, |view| {
                self.cone.draw(place.matrix(), view)
            });
        }
        for breakable in self.wooden.iter().chain(&self.pane) {
            shot.add(breakable.bounds(physics), |view| breakable.draw(physics, view));
        }
        for bendable in [&self.pole, &self.barrier] {
            shot.add(bendable.bounds(), |view| bendable.draw(physics, view));
        }
    }

    /// The floor, the walls, the door and the grass outside. What stops bodies is thicker and taller than what shows.
    fn build_shell(&mut self, cast: &mut Cast, physics: &mut impl Physics) {
        let sunk = -size(Piece::Floor).y;
        let tile =
            |index: u8| Place::at(vec3(f32::from(index % 10) * 2.0 - 9.0, sunk, f32::from(index / 10) * 2.0 - 9.0));
        self.set(&model(Piece::Floor, cast), (0..100).map(tile));
        let grass = Material { casts_shadow: false, ..Material::new(Color::hex(0x6f9458), 0.0, 1.0) };
        self.set(&Asset::of_solids([(Solid::plane(Vec2::splat(500.0)), grass)]).into(), [Place::at(Vec3::Y * sunk)]);
        let slab = |min, max| Shape::Cuboid(Bounds { min, max });
        physics.add_body(&Body::fixed(Place::default(), slab(vec3(-14.0, -2.0, -14.0), vec3(14.0, 0.0, 14.0))));

        let side = |side: u8| standing(Vec3::ZERO, f32::from(side) * FRAC_PI_2);
        let section =
            |index: u8| side(index / 5).of(Place::at(vec3(f32::from(index % 5) * 4.0 - 8.0, 0.0, -HALF - 0.2)));
        self.set(&model(Piece::Wall, cast), (0..20).filter(|&index| index != 2).map(section));
        self.set(&model(Piece::Doorway, cast), [section(2)]);
        self.set(&model(Piece::Door, cast), [section(2)]);
        for place in (0..4).map(side) {
            physics.add_body(&Body::fixed(place, slab(vec3(-12.0, 0.0, -12.0), vec3(12.0, 12.0, -HALF))));
        }
    }

    fn set(&mut self, asset: &Arc<Asset>, places: impl IntoIterator<Item = Place>) {
        let bounds = asset.bounds();
        self.still.extend(places.into_iter().map(|it| (asset.clone(), it.matrix(), bounds.transformed(&it.matrix()))));
    }
}

fn pole() -> Beam {
    let ends = [Vec3::Y * 0.1, Vec3::Y * size(Piece::Pole).y];
    Beam { ends, is_held_at_both_ends: false, section: Vec2::splat(0.12), mass: 40.0, strength: 4500.0 }
}

fn barrier() -> Beam {
    let ends = [-1.2, 1.2].map(|x| vec3(x, 0.85, 0.0));
    Beam { ends, is_held_at_both_ends: true, section: vec2(0.5, 0.1), mass: 40.0, strength: 1000.0 }
}

fn standing(position: Vec3, facing: f32) -> Place {
    Place { position, rotation: Quat::from_rotation_y(facing) }
}

fn place_of(&(_, x, z, turn): &(Piece, f32, f32, f32)) -> Place {
    standing(vec3(x, 0.0, z), turn)
}
