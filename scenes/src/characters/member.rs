//! The people and animals in the row.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use footlight_core::draw::Color;
use footlight_core::physics::{Character, Physics, RagdollPlan};
use footlight_core::rig::{Actor, Anatomy, Asset, Build, Overrides, UnknownName, figures};
use footlight_core::stage::{Affine3, Line, Vec3, View, vec3};
use footlight_core::{Diagnostic, Location};

use super::routine::Routine;
use super::world::Shot;
use super::{Cast, Piece};

/// The row's z.
const ROW: f32 = -2.5;
const SPACING: f32 = 1.6;
const PERSON: Build = Build::Humanoid;
/// Each person's name, shirt and routine.
const PEOPLE: [(&str, u32, Routine); 4] = [
    ("Walker", 0xd8553f, Routine::Clip("walk")),
    ("Waver", 0xe8b040, Routine::Wave),
    ("Watcher", 0x3f9a78, Routine::Watch),
    ("Poser", 0x4a7fd0, Routine::Posed),
];

/// A person or an animal.
pub struct Member {
    /// What the panel calls it.
    pub name: String,
    /// Where it stands at first.
    pub home: Vec3,
    body: Figure,
    routine: Option<Routine>,
}

enum Figure {
    Falls(Box<Character>),
    /// A rig that is neither person nor animal can only be played and posed.
    Stands(Box<Actor>),
}

/// What a member is made from.
struct Role {
    name: String,
    asset: Asset,
    /// Its height and mass. Without them it is sized by its build.
    measures: Option<(f32, f32)>,
    routine: Routine,
    home: Vec3,
}

/// Four people, a horse, a dog and the guests, and a warning for each that cannot fall.
pub fn row(mut cast: Cast, physics: &mut impl Physics) -> (Vec<Member>, Vec<Diagnostic>) {
    let mut roles = Vec::new();
    let mut fill = |piece, name: &str, made: &dyn Fn() -> Asset, measures, routine, x| {
        let (name, asset) = cast.take(piece).unwrap_or_else(|| (name.into(), made()));
        roles.push(Role { name, asset, measures: Some(measures), routine, home: vec3(x, 0.0, ROW) });
    };
    for (place, (name, shirt, routine)) in [-1.5, -0.5, 0.5, 1.5].into_iter().zip(PEOPLE) {
        fill(Piece::Person, name, &|| figures::mannequin(Color::hex(shirt)), (1.8, 70.0), routine, place * SPACING);
    }
    fill(Piece::Dog, "Dog", &figures::dog, (0.55, 8.0), Routine::Clip("idle"), 3.7);
    fill(Piece::Horse, "Horse", &figures::horse, (2.1, 500.0), Routine::Clip("idle"), -4.3);
    for (index, (name, asset)) in cast.guests.into_iter().enumerate() {
        let home = vec3(5.2 + SPACING * (index % 3) as f32, 0.0, ROW - SPACING * (index / 3 % 4) as f32);
        roles.push(Role { name, asset, measures: None, routine: Routine::Clip("idle"), home });
    }
    let mut faults = Vec::new();
    (roles.into_iter().map(|role| Member::new(role, physics, &mut faults)).collect(), faults)
}

impl Member {
    fn new(
        Role { name, asset, measures, routine, home }: Role,
        physics: &mut impl Physics,
        faults: &mut Vec<Diagnostic>,
    ) -> Self {
        let anatomy = Anatomy::of(&asset, &Overrides::new()).ok();
        let (height, mass) =
            measures.unwrap_or_else(|| likely_measures(&asset, anatomy.as_ref().map_or(PERSON, |it| it.build)));
        let quarters = anatomy.map_or(0.0, |it| (libm::atan2f(it.forward.x, it.forward.z) / FRAC_PI_2).round());
        let asset = Arc::new(asset.transformed(Affine3::from_rotation_y(-quarters * FRAC_PI_2)).with_height(height));

        let (plan, mut actor) = (RagdollPlan::new(&asset, mass, &Overrides::new()), Actor::new(asset, home, 0.0));
        routine.start(&mut actor, plan.as_ref().ok().map(RagdollPlan::anatomy));
        let body = match plan {
            Ok(plan) => Figure::Falls(Character::new(actor, plan, physics).into()),
            Err(why) => {
                faults
                    .push(Diagnostic::warning(Location::start_of(&name), format!("it cannot be knocked down: {why}")));
                Figure::Stands(actor.into())
            }
        };
        Self { name, home, body, routine: Some(routine) }
    }

    /// Its place and motion while it stands.
    pub fn actor(&self) -> &Actor {
        match &self.body {
            Figure::Falls(character) => &character.actor,
            Figure::Stands(actor) => actor,
        }
    }

    /// Its character, unless its rig cannot fall.
    pub fn character(&self) -> Option<&Character> {
        if let Figure::Falls(character) = &self.body { Some(character) } else { None }
    }

    /// Like [`Member::character`].
    pub fn character_mut(&mut self) -> Option<&mut Character> {
        if let Figure::Falls(character) = &mut self.body { Some(character) } else { None }
    }

    /// Whether it is a ragdoll now.
    pub fn is_down(&self) -> bool {
        self.character().and_then(Character::ragdoll).is_some()
    }

    /// Where on the floor it stands or lies.
    pub fn spot(&self, physics: &impl Physics) -> Vec3 {
        match &self.body {
            Figure::Falls(character) if self.is_down() => character.bounds(physics).center().with_y(0.0),
            _ => self.actor().position,
        }
    }

    /// Loops a clip, in place of its routine.
    pub fn play(&mut self, clip: &str) -> Result<(), UnknownName> {
        self.actor_mut().play(clip).inspect(|()| self.routine = None)
    }

    /// Turns a bone from rest, and holds that pose in place of its routine.
    pub fn set_angles(&mut self, bone: &str, degrees: Vec3) -> Result<(), UnknownName> {
        self.actor_mut().set_angles(bone, degrees).inspect(|()| self.routine = None)
    }

    /// Stands at rest, in place of its routine.
    pub fn rest(&mut self) {
        self.routine = None;
        self.actor_mut().rest();
    }

    /// Lets `elapsed` seconds pass, which brings the scene's clock to `now`.
    pub(super) fn advance(&mut self, elapsed: f32, now: f32) {
        self.actor_mut().advance(elapsed);
        if let (Some(routine), Figure::Falls(character)) = (self.routine, &mut self.body) {
            routine.perform(&mut character.actor, character.plan.anatomy(), now);
        }
    }

    pub(super) fn draw(&mut self, physics: &impl Physics, shows_bones: bool, shot: &mut Shot) {
        let asset = self.actor().asset().clone();
        let bounds = self.character().map_or_else(|| self.actor().reach(), |it| it.bounds(physics));
        shot.add(bounds, |view| {
            let (bones, anatomy) = match &mut self.body {
                Figure::Falls(character) => (character.bones(physics).to_vec(), Some(character.plan.anatomy())),
                Figure::Stands(actor) => (actor.bones().to_vec(), None),
            };
            asset.draw_posed(&bones, Affine3::IDENTITY, view);
            if shows_bones || asset.parts.is_empty() {
                draw_bones(&asset, &bones, anatomy, view);
            }
        });
    }

    fn actor_mut(&mut self) -> &mut Actor {
        match &mut self.body {
            Figure::Falls(character) => &mut character.actor,
            Figure::Stands(actor) => actor,
        }
    }
}

/// Files are often in the wrong units, so a height that no such creature has is replaced.
fn likely_measures(asset: &Asset, build: Build) -> (f32, f32) {
    let own = Some(asset.bounds().size().y).filter(|height| (0.3..2.6).contains(height));
    match build {
        Build::Humanoid => (own.filter(|height| *height > 1.0).unwrap_or(1.8), 70.0),
        Build::Quadruped => {
            let height = own.unwrap_or(1.2);
            (height, 54.0 * height * height * height)
        }
    }
}

/// A dot at each joint, and a line to its parent. Bones that move no skin are left out, as IK controls would confuse.
fn draw_bones(asset: &Asset, bones: &[Affine3], anatomy: Option<&Anatomy>, view: &mut View) {
    let shows = |bone: usize| anatomy.is_none_or(|it| !it.flesh[bone].skin.is_empty());
    for bone in (0..bones.len()).filter(|&bone| shows(bone)) {
        let (joint, parent) = (bones[bone].translation, asset.skeleton.lineage(bone).skip(1).find(|&it| shows(it)));
        view.lines.extend(parent.map(|it| Line {
            ends: [bones[it].translation, joint],
            width: 1.5,
            color: Color::hex(0x30f0e0),
        }));
        view.lines.push(Line { ends: [joint; 2], width: 3.5, color: Color::WHITE });
    }
}
