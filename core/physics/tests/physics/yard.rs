//! A floor to fall on, and the measure of a fall.

use std::f32::consts::TAU;

use footlight_draw::Color;
use footlight_draw::view::Bounds;
use footlight_physics::*;
use footlight_rig::{Actor, Asset, Clip, Overrides, figures};
use glam::{Quat, Vec3, vec3};
use oorandom::Rand32;

pub fn yard() -> Rapier {
    let mut physics = Rapier::new();
    let floor = Bounds { min: vec3(-50.0, -2.0, -50.0), max: vec3(50.0, 0.0, 50.0) };
    physics.add_body(&Body::fixed(Place::default(), Shape::Cuboid(floor)));
    physics
}

pub fn character(asset: Asset, mass: f32, physics: &mut Rapier) -> Character {
    let plan = RagdollPlan::new(&asset, mass, &Overrides::new()).unwrap();
    Character::new(Actor::new(asset.into(), Vec3::ZERO, 0.0), plan, physics)
}

/// A mannequin with its arms down.
pub fn person(physics: &mut Rapier) -> Character {
    let mut person = character(figures::mannequin(Color::WHITE), 70.0, physics);
    person.actor.play("idle").unwrap();
    person
}

pub fn run(seconds: f32, character: &mut Character, physics: &mut Rapier, mut after_step: impl FnMut(&mut Rapier)) {
    for _ in 0..(seconds / STEP).round() as u32 {
        physics.step();
        character.actor.advance(STEP);
        character.after_step(physics);
        after_step(physics);
    }
}

pub fn skin(character: &mut Character, physics: &Rapier) -> Vec<Vec<Vec3>> {
    character.actor.asset().clone().vertices(character.bones(physics))
}

/// The worst of some falls.
#[derive(Debug, Default)]
pub struct Falls {
    /// Until it is at rest.
    seconds: f32,
    /// Metres, at any time.
    gap: f32,
    /// Past a limit, at rest.
    degrees: f32,
    /// How far any vertex is under the floor at rest, as a share of the figure's size.
    sunk: f32,
    /// How much longer than in the rest pose any edge is, likewise.
    stretch: f32,
    /// The same for the poses of its own clips, since skin over a joint stretches whenever that bends.
    stretch_in_clips: f32,
}

/// Shoves a figure from every side, out of its rest pose or any moment of its idle and walking clips.
pub fn shove(asset: &Asset, mass: f32, count: u64) -> Falls {
    let (size, at_rest) = (asset.bounds().size().max_element(), asset.vertices(&asset.rest()));
    let stretch = |posed: &[Vec<Vec3>]| most_growth(asset, &at_rest, posed) / size;
    let model = character(asset.clone(), mass, &mut yard());
    let playing = |clip: &Clip, share: f32| {
        let mut actor = model.actor.clone();
        actor.play(&clip.name).unwrap();
        actor.advance(share * clip.duration);
        actor
    };
    let moments = asset.clips.iter().flat_map(|clip| [0.1, 0.3, 0.5, 0.7, 0.9].map(|share| playing(clip, share)));
    let stretch_in_clips = moments.map(|mut actor| stretch(&asset.vertices(actor.bones()))).fold(0.0, f32::max);
    let is_upright = |clip: &&Clip| {
        let name = clip.name.to_lowercase();
        ["idle", "walk", "survey", "clip", "take"].iter().any(|it| name.trim_start_matches("man_").starts_with(it))
    };
    let clips: Vec<_> = asset.clips.iter().filter(is_upright).collect();

    let mut worst = Falls { stretch_in_clips, ..Falls::default() };
    for seed in 0..count {
        let (mut random, mut physics) = (Rand32::new(seed), yard());
        let clip = clips.get(random.rand_range(0..clips.len() as u32 + 1) as usize);
        let actor = clip.map_or_else(|| model.actor.clone(), |clip| playing(clip, random.rand_float()));
        let mut figure = Character::new(actor, model.plan.clone(), &mut physics);
        figure.shove(Quat::from_rotation_y(TAU * random.rand_float()) * vec3(0.0, 1.0, 4.0), &mut physics);
        let strain = |figure: &Character, physics: &Rapier| figure.ragdoll().unwrap().strain(&figure.plan, physics);
        let mut seconds = 0.0;
        while seconds < 10.0 && !figure.ragdoll().unwrap().is_at_rest(&physics) {
            run(STEP, &mut figure, &mut physics, |_| seconds += STEP);
            worst.gap = worst.gap.max(strain(&figure, &physics).gap);
        }
        let fallen = skin(&mut figure, &physics);
        worst.seconds = worst.seconds.max(seconds);
        worst.degrees = worst.degrees.max(strain(&figure, &physics).excess.to_degrees());
        worst.sunk = fallen.iter().flatten().map(|vertex| -vertex.y / size).fold(worst.sunk, f32::max);
        worst.stretch = worst.stretch.max(stretch(&fallen));
    }
    worst
}

/// The most that any edge is longer in `after` than in `before`.
fn most_growth(asset: &Asset, before: &[Vec<Vec3>], after: &[Vec<Vec3>]) -> f32 {
    let mut most = 0.0;
    for ((part, before), after) in asset.parts.iter().zip(before).zip(after) {
        let edges = part.mesh.triangles().iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]);
        let length = |vertices: &[Vec3], [a, b]: [u32; 2]| vertices[a as usize].distance(vertices[b as usize]);
        most = edges.map(|edge| length(after, edge) - length(before, edge)).fold(most, f32::max);
    }
    most
}

impl Falls {
    pub fn are_sound(&self) -> bool {
        // Skin over a bent joint is between two bodies, and so can be outside both.
        let keeps_its_skin = self.sunk <= 0.02 && self.stretch <= self.stretch_in_clips.max(0.1);
        self.seconds <= 6.0 && self.gap <= 0.02 && self.degrees <= 5.0 && keeps_its_skin
    }
}
