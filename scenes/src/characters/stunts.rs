//! What each command does. Each only sets bodies moving: what then breaks or bends is up to the physics.

use std::f32::consts::FRAC_PI_2;

use footlight_core::stage::{Quat, Vec3};

use super::controls::Command;
use super::room::{BARRIER, HALF, POLE};
use super::{Member, World};

/// Metres a second, forward and up.
const SHOVE: [f32; 2] = [4.0, 1.0];
const THROW: [f32; 2] = [11.0, 1.5];
/// Metres from a member to what it is thrown at.
const RUN_UP: f32 = 1.8;
/// Metres from the top of a crate to the feet of a member that is dropped on it.
const DROP: f32 = 2.2;

impl World {
    pub(super) fn obey(&mut self, command: Command) {
        let shove = self.orbit.heading() * SHOVE[0] + Vec3::Y * SHOVE[1];
        let (physics, count) = (&mut self.physics, self.members.len());
        let selected = self.members[self.selected].character_mut().into_iter();
        match command {
            Command::Ragdoll => selected.for_each(|it| it.shove(shove, physics)),
            Command::Everyone => {
                self.members.iter_mut().filter_map(Member::character_mut).for_each(|it| it.shove(shove, physics))
            }
            Command::Stand => self.stand_up(),
            Command::Glass => self.throw_through_glass(),
            Command::Crate => self.drop_on_wood(),
            Command::Pole => self.throw_at(POLE, FRAC_PI_2),
            Command::Barrier => self.throw_at(BARRIER, FRAC_PI_2),
            Command::Bones => self.shows_bones = !self.shows_bones,
            Command::Previous => self.select((self.selected + count - 1) % count),
            Command::Next => self.select((self.selected + 1) % count),
        }
    }

    fn select(&mut self, index: usize) {
        self.selected = index;
        self.look_at(self.selected().spot(&self.physics));
    }

    /// The selected member stands up or, if it is standing, everyone does.
    fn stand_up(&mut self) {
        let chosen = if self.selected().is_down() { self.selected..self.selected + 1 } else { 0..self.members.len() };
        self.members[chosen].iter_mut().filter_map(Member::character_mut).for_each(|it| it.stand_up(&mut self.physics));
    }

    /// It is thrown from where it stands, unless it is down or has no room. Then it goes back to its place first.
    fn throw_through_glass(&mut self) {
        let member = self.selected();
        let (position, facing) = (member.actor().position, member.actor().facing);
        let has_room = (position + ahead(facing) * RUN_UP).abs().max_element() < HALF - 1.5;
        let (position, facing) = if has_room && !member.is_down() { (position, facing) } else { (member.home, 0.0) };
        if self.selected().character().is_some() {
            self.room.glaze(position + ahead(facing) * RUN_UP, facing, &mut self.physics);
            self.throw(position, facing);
            self.look_at(position + ahead(facing) * 2.0 * RUN_UP);
        }
    }

    fn throw_at(&mut self, target: Vec3, facing: f32) {
        self.throw(target - ahead(facing) * RUN_UP, facing);
        self.look_at(target);
    }

    fn throw(&mut self, from: Vec3, facing: f32) {
        if let Some(character) = self.members[self.selected].character_mut() {
            character.stand_at(from, facing, &mut self.physics);
            character.throw(ahead(facing) * THROW[0] + Vec3::Y * THROW[1], &mut self.physics);
        }
    }

    /// On the first that is whole. When none is, all are mended.
    fn drop_on_wood(&mut self) {
        if self.room.wooden.iter().all(|it| it.is_broken()) {
            self.room.mend_wood(&mut self.physics);
        }
        let target = self.room.wooden.iter().find(|it| !it.is_broken()).map(|it| it.bounds(&self.physics));
        let Some((target, character)) = target.zip(self.members[self.selected].character_mut()) else { return };
        character.stand_at(target.center().with_y(target.max.y + DROP), character.actor.facing, &mut self.physics);
        character.knock_down(&mut self.physics);
        // It is to stand up on the floor, and not in the air.
        character.actor.position.y = 0.0;
        self.look_at(target.center());
    }
}

fn ahead(facing: f32) -> Vec3 {
    Quat::from_rotation_y(facing) * Vec3::Z
}
