//! An actor that can be knocked down.

use footlight_draw::View;
use footlight_draw::view::Bounds;
use footlight_rig::{Actor, BodyPart, Build};
use glam::{Affine3, Quat, Vec3};

use crate::{Body, BodyId, Physics, Place, Ragdoll, RagdollPlan, Shape};

/// An actor that things bump into while it stands, and that is a ragdoll while it is down.
#[derive(Clone, Debug)]
pub struct Character {
    /// Its place and motion while it stands. Its clip goes on while it is down.
    pub actor: Actor,
    /// How it falls. Changes to its limits take effect at once.
    pub plan: RagdollPlan,
    stance: Stance,
    bones: Vec<Affine3>,
}

#[derive(Clone, Debug)]
enum Stance {
    /// With a body that never moves, which was made for the actor in this place.
    Standing(BodyId, Place),
    Down(Ragdoll),
}

impl Character {
    /// The seconds that standing up takes.
    pub const RISE: f32 = 0.6;

    /// One that stands. The plan must be for the actor's asset.
    pub fn new(actor: Actor, plan: RagdollPlan, physics: &mut impl Physics) -> Self {
        Self { stance: standing(&actor, &plan, physics), actor, plan, bones: Vec::new() }
    }

    /// Its ragdoll, if it is down.
    pub fn ragdoll(&self) -> Option<&Ragdoll> {
        if let Stance::Down(ragdoll) = &self.stance { Some(ragdoll) } else { None }
    }

    /// Lets it fall from the pose that it is in, even in the middle of standing up.
    pub fn knock_down(&mut self, physics: &mut impl Physics) {
        let Stance::Standing(body, _) = self.stance else { return };
        let asset = self.actor.asset().clone();
        if let Some(ragdoll) = Ragdoll::new(&self.plan, &asset, self.actor.bones(), physics) {
            physics.remove_body(body);
            self.actor.cancel_blend();
            self.stance = Stance::Down(ragdoll);
        }
    }

    /// Knocks it down, and adds this velocity to its torso and head, and 40% of it to its pelvis.
    pub fn shove(&mut self, velocity: Vec3, physics: &mut impl Physics) {
        self.push(physics, |part| match part {
            BodyPart::Torso | BodyPart::Neck | BodyPart::Head => velocity,
            BodyPart::Pelvis => 0.4 * velocity,
            _ => Vec3::ZERO,
        });
    }

    /// Knocks it down, and adds this velocity to all of it.
    pub fn throw(&mut self, velocity: Vec3, physics: &mut impl Physics) {
        self.push(physics, |_| velocity);
    }

    /// If it is down, it stands where its pelvis lies, at the height and with the facing that it had, and blends into
    /// its motion for [`Character::RISE`] seconds.
    pub fn stand_up(&mut self, physics: &mut impl Physics) {
        let Some(ragdoll) = self.ragdoll() else { return };
        let pelvis = self.plan.index_of(BodyPart::Pelvis).unwrap_or(0);
        let landed = physics.place(ragdoll.bodies()[pelvis]).position;
        let fallen = self.bones(physics).to_vec();
        let upright = Bounds::around(self.plan.skin(pelvis, self.actor.bones())).center();
        self.stand_at(self.actor.position + (landed - upright).with_y(0.0), self.actor.facing, physics);
        self.actor.blend_from(&fallen, Self::RISE);
    }

    /// Has it stand here at once.
    pub fn stand_at(&mut self, position: Vec3, facing: f32, physics: &mut impl Physics) {
        self.actor.cancel_blend();
        (self.actor.position, self.actor.facing) = (position, facing);
        self.stand(physics);
    }

    /// To be called after each [`Physics::step`].
    pub fn after_step(&mut self, physics: &mut impl Physics) {
        match &mut self.stance {
            Stance::Down(ragdoll) => ragdoll.after_step(&self.plan, physics),
            Stance::Standing(_, place) if *place != place_of(&self.actor) => self.stand(physics),
            Stance::Standing(..) => {}
        }
    }

    /// Where each bone is in the world.
    pub fn bones(&mut self, physics: &impl Physics) -> &[Affine3] {
        let Stance::Down(ragdoll) = &self.stance else { return self.actor.bones() };
        ragdoll.place_bones(physics, &mut self.bones);
        &self.bones
    }

    /// A box of the world around it, found without posing it.
    pub fn bounds(&self, physics: &impl Physics) -> Bounds {
        self.ragdoll().map_or_else(|| self.actor.reach(), |ragdoll| ragdoll.bounds(physics))
    }

    /// Adds it to a view.
    pub fn draw(&mut self, physics: &impl Physics, view: &mut View) {
        let asset = self.actor.asset().clone();
        asset.draw_posed(self.bones(physics), Affine3::IDENTITY, view);
    }

    /// Takes it out of the world.
    pub fn remove(self, physics: &mut impl Physics) {
        self.stance.remove(physics);
    }

    fn stand(&mut self, physics: &mut impl Physics) {
        std::mem::replace(&mut self.stance, standing(&self.actor, &self.plan, physics)).remove(physics);
    }

    fn push(&mut self, physics: &mut impl Physics, velocity_of: impl Fn(BodyPart) -> Vec3) {
        self.knock_down(physics);
        if let Stance::Down(ragdoll) = &mut self.stance {
            ragdoll.push(|segment| velocity_of(self.plan.anatomy().segments[segment].part), physics);
        }
    }
}

impl Stance {
    fn remove(self, physics: &mut impl Physics) {
        match self {
            Self::Standing(body, _) => physics.remove_body(body),
            Self::Down(ragdoll) => ragdoll.remove(physics),
        }
    }
}

/// Adds one body around the actor at rest. A person's arms are left out, since at rest they are mostly held out.
fn standing(actor: &Actor, plan: &RagdollPlan, physics: &mut impl Physics) -> Stance {
    let (anatomy, rest, place) = (plan.anatomy(), actor.asset().rest(), place_of(actor));
    let is_solid =
        |part| anatomy.build == Build::Quadruped || !matches!(part, BodyPart::UpperArm(_) | BodyPart::LowerArm(_));
    let segments = anatomy.segments.iter().enumerate().filter(|(_, segment)| is_solid(segment.part));
    let points = segments.flat_map(|(index, _)| plan.skin(index, &rest)).collect();
    Stance::Standing(physics.add_body(&Body::fixed(place, Shape::Hull(points))), place)
}

fn place_of(actor: &Actor) -> Place {
    Place { position: actor.position, rotation: Quat::from_rotation_y(actor.facing) }
}
