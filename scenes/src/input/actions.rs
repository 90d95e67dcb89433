//! The list of actions, and editing one binding.

use std::time::Duration;

use footlight_core::Model;
use footlight_core::action::{ActionKind, ActionMap, Binding, Control, GAME, Input, InputAction, Placing, Trigger, ui};

use crate::controls;

const FLASH: Duration = Duration::from_millis(350);

/// Every action.
#[derive(Debug, Default, Model)]
pub struct ActionList {
    /// The samples come first, and the UI's own last.
    pub groups: Vec<Group>,
    /// The action and the index of the binding that is open for editing.
    #[model(skip)]
    picked: Option<(String, usize)>,
}

/// The actions under one heading.
#[derive(Debug, Model)]
pub struct Group {
    /// In lower case.
    pub name: String,
    /// Its actions.
    pub rows: Vec<ActionRow>,
}

/// One action.
#[derive(Debug, Model)]
pub struct ActionRow {
    /// Its name.
    pub action: String,
    /// The message that the player knows it by.
    pub message: String,
    /// Its bindings.
    pub chips: Vec<Chip>,
    /// The messages of the actions that its bindings would also fire.
    pub conflicts: Vec<String>,
    /// Whether its bindings are not the defaults.
    pub is_changed: bool,
    /// Whether it has just fired.
    pub is_flashing: bool,
    /// Whether it is held or toggled on.
    pub is_held: bool,
    #[model(skip)]
    fired_at: Option<Duration>,
}

/// One binding.
#[derive(Debug, Model)]
pub struct Chip {
    /// The name of its trigger.
    pub trigger: &'static str,
    /// How long a hold takes.
    pub seconds: f32,
    /// The way that a button pushes an axis.
    pub way: Option<&'static str>,
    /// What the one joystick that it is on is called.
    pub device: Option<String>,
    /// Whether it would fire another action too.
    pub has_conflict: bool,
    /// Whether it is open for editing.
    pub is_picked: bool,
    /// Whether its trigger may be changed.
    pub can_cycle: bool,
    /// Whether it may be removed.
    pub can_remove: bool,
}

impl ActionList {
    /// All the rows.
    pub fn rows(&self) -> impl Iterator<Item = &ActionRow> {
        self.groups.iter().flat_map(|group| &group.rows)
    }

    pub(crate) fn pick(&mut self, action: String, index: usize) {
        self.picked = Some((action, index)).filter(|new| self.picked.as_ref() != Some(new));
    }

    pub(crate) fn replace(&self, input: &mut Input) -> Option<()> {
        self.picked.as_ref().map(|(action, index)| input.capture(0, action, Placing::At(*index)))
    }

    pub(crate) fn cycle_trigger(&self, map: &mut ActionMap) -> Option<()> {
        let (action, index) = self.picked.as_ref()?;
        map.edit(action, |bindings| bindings.get_mut(*index).into_iter().for_each(|it| it.trigger = it.trigger.next()));
        Some(())
    }

    pub(crate) fn remove(&mut self, map: &mut ActionMap) -> Option<()> {
        let (action, index) = self.picked.take().filter(|(action, index)| *index < map.bindings(action).len())?;
        map.edit(&action, |bindings| _ = bindings.remove(index));
        Some(())
    }

    pub(super) fn list(&mut self, input: &Input) {
        let mut actions: Vec<_> = input.player(0).actions().collect();
        actions.sort_by_key(|action| (action.context != GAME, ui::is_built_in(&action.context)));
        let row = |action: &&InputAction| {
            let fired_at = self.rows().find(|old| old.action == action.name).and_then(|old| old.fired_at);
            ActionRow { fired_at, ..ActionRow::new(action, input) }
        };
        let group =
            |run: &[&InputAction]| Group { name: run[0].group.to_lowercase(), rows: run.iter().map(row).collect() };
        self.groups = actions.chunk_by(|a, b| a.group == b.group).map(group).collect();
    }

    pub(super) fn follow(&mut self, input: &Input) {
        let (map, now) = (input.player(0), input.now());
        for row in self.groups.iter_mut().flat_map(|group| &mut group.rows) {
            row.fired_at = map.fired(&row.action).then_some(now).or(row.fired_at);
            row.is_flashing = row.fired_at.is_some_and(|time| now - time < FLASH);
            row.is_held = map.held(&row.action);
            for (index, chip) in row.chips.iter_mut().enumerate() {
                chip.is_picked =
                    self.picked.as_ref().is_some_and(|picked| (&picked.0, picked.1) == (&row.action, index));
            }
        }
    }
}

impl ActionRow {
    fn new(action: &InputAction, input: &Input) -> Self {
        let (map, name) = (input.player(0), &action.name);
        let (bindings, is_built_in) = (map.bindings(name), ui::is_built_in(&action.context));
        let chip = |(index, binding): (usize, &Binding)| {
            let (control, is_axis) = (binding.control, action.kind != ActionKind::Button);
            let alike = bindings.iter().filter(|other| other.control.is_on_pad() == control.is_on_pad());
            Chip {
                trigger: binding.trigger.name(),
                seconds: if let Trigger::Hold { ms } = binding.trigger { ms as f32 / 1000.0 } else { 0.0 },
                way: (is_axis && !matches!(control, Control::Pair(..))).then(|| super::way_name(binding.toward)),
                device: binding.device.as_ref().map(|identity| input.devices().label(identity)),
                has_conflict: map.conflicts(name, index).next().is_some(),
                is_picked: false,
                // The player must not be able to lock a device out of the menus.
                can_cycle: !(is_built_in || (is_axis && control.is_analog())),
                can_remove: !is_built_in || alike.count() > 1,
            }
        };
        let rivals = (0..bindings.len()).flat_map(|index| map.conflicts(name, index));
        let mut conflicts: Vec<_> = rivals.map(controls::message).collect();
        conflicts.sort();
        conflicts.dedup();
        Self {
            action: name.clone(),
            message: controls::message(action),
            chips: bindings.iter().enumerate().map(chip).collect(),
            conflicts,
            is_changed: map.is_changed(name),
            is_flashing: false,
            is_held: false,
            fired_at: None,
        }
    }
}
