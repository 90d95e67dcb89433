//! What the panel shows, and what it can ask for.

use footlight_core::action::Input;
use footlight_core::stage::{Vec3, View};
use footlight_core::{Event, Model};

use super::{Member, World, controls};

/// The callbacks of `panel.rml`.
#[derive(Event)]
pub enum Callback {
    /// Does the action with this name, or listens for its new binding.
    Act(String),
    Play,
    Rest,
    Hide,
    Quit,
}

/// The model `characters`.
#[derive(Default, Model)]
pub struct Panel {
    pub is_shown: bool,
    pub has_pad: bool,
    /// Whether choosing an action rebinds it.
    pub is_rebinding: bool,
    is_listening: bool,
    /// What is wrong with the file of bindings.
    problem: String,
    actions: Vec<Row>,
    counts: Counts,
    member: Facts,
    clip: String,
    bone: String,
    angles: [f32; 3],
    /// The member, bone and angles that the sliders were last given.
    #[model(skip)]
    shown: Option<(usize, String, [f32; 3])>,
}

#[derive(Model)]
struct Row {
    name: &'static str,
    label: &'static str,
}

#[derive(Default, Model)]
struct Counts {
    props: usize,
    characters: usize,
    draw_calls: usize,
    culled: usize,
}

/// Of the selected member.
#[derive(Default, Model)]
struct Facts {
    name: String,
    triangles: usize,
    clips: Vec<String>,
    bones: Vec<String>,
}

impl Panel {
    pub fn new() -> Self {
        Self {
            is_shown: true,
            actions: controls::labels().map(|(name, label)| Row { name, label }).collect(),
            ..Self::default()
        }
    }

    pub fn play(&self, member: &mut Member) {
        // It fails only if the member has no clips, and then there is nothing to play.
        member.play(&self.clip).ok();
    }

    /// Poses the member, if the player has moved a slider.
    pub fn apply_sliders(&self, member: &mut Member) {
        if let Some((_, bone, _)) = self.shown.as_ref().filter(|shown| shown.2 != self.angles) {
            member.set_angles(bone, self.angles.into()).ok();
        }
    }

    /// Catches up with the world, and with the view that was made of it.
    pub fn follow(&mut self, world: &World, view: &View, culled: usize, input: &Input) {
        self.is_listening = input.capturing().is_some();
        self.problem =
            input.file().and_then(|file| file.problem()).map(|problem| problem.to_string()).unwrap_or_default();
        self.counts = Counts {
            props: world.room.prop_count(),
            characters: world.members.len(),
            draw_calls: draw_calls(view),
            culled,
        };
        let (member, actor) = (world.selected(), world.selected().actor());
        if self.shown.as_ref().is_none_or(|shown| shown.0 != world.selected) {
            let asset = actor.asset();
            let clips: Vec<_> = asset.clips.iter().map(|clip| clip.name.clone()).collect();
            let bones: Vec<_> = asset.skeleton.bones().iter().map(|bone| bone.name.clone()).collect();
            self.clip = clips.get(actor.playing().map_or(0, |(clip, _)| clip)).cloned().unwrap_or_default();
            self.bone = bones.first().cloned().unwrap_or_default();
            self.member = Facts { name: member.name.clone(), triangles: asset.triangle_count(), clips, bones };
        }
        self.angles = actor.angles(&self.bone).unwrap_or(Vec3::ZERO).into();
        self.shown = Some((world.selected, self.bone.clone(), self.angles));
    }
}

/// One for each batch, another if it casts a shadow, and one each for the sky and the lines.
fn draw_calls(view: &View) -> usize {
    let order = view.draw_order();
    let calls = order
        .chunk_by(|one, other| one.batches_with(other))
        .map(|batch| 1 + usize::from(batch[0].material.blocks_sun()));
    calls.sum::<usize>() + usize::from(view.lighting.shows_sky) + usize::from(!view.lines.is_empty())
}
