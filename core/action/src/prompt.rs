//! Choosing the bindings that a prompt shows.

use crate::{ActionKind, Binding, Device, GlyphStyle, Input};

/// Which of an action's bindings to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// Those for the device that the player last used, unless a style is forced.
    Current,
    /// Those for a gamepad, in the style of the one last used.
    Pad,
    /// Those for the device of this style.
    Style(GlyphStyle),
    /// The one at this index.
    Binding(usize),
}

impl Input {
    /// Has prompts keep to one style whatever the player uses, or follow the player again.
    pub fn force_style(&mut self, style: Option<GlyphStyle>) {
        self.devices.revision += u64::from(std::mem::replace(&mut self.forced_style, style) != style);
    }

    /// The style of a player's prompts: the forced one, or that of the device that they last used.
    pub fn style(&self, player: usize) -> GlyphStyle {
        let last = || self.devices.by_recency(self.existing(player)).next().and_then(Device::style);
        self.forced_style.or_else(last).unwrap_or(GlyphStyle::Keyboard)
    }

    /// The style of a player's gamepad, whether or not that is what they last used.
    pub fn pad_style(&self, player: usize) -> GlyphStyle {
        let forced = self.forced_style.filter(|style| *style != GlyphStyle::Keyboard);
        let last = || self.devices.by_recency(self.existing(player)).find_map(Device::style);
        forced.or_else(last).unwrap_or(GlyphStyle::Xbox)
    }

    /// The bindings that a prompt for `action` shows: one, or a button for each direction, or none.
    pub fn prompt(&self, player: usize, action: &str, shown: Shown) -> Vec<&Binding> {
        let (map, player) = (self.player(player), self.existing(player));
        let (Some(declared), bindings) = (map.action(action), map.bindings(action)) else { return Vec::new() };
        let on =
            |is_pad| first_set(declared.kind, bindings, |it| it.control.is_on_pad() == is_pad && it.device.is_none());
        let indices = match shown {
            Shown::Binding(index) => vec![index],
            Shown::Pad => on(true),
            Shown::Style(style) => on(style != GlyphStyle::Keyboard),
            Shown::Current => {
                let last = self.devices.by_recency(player).next().filter(|_| self.forced_style.is_none());
                let is_own = |it: &Binding| last.is_some_and(|device| it.device.as_ref() == Some(&device.identity));
                let own = first_set(declared.kind, bindings, is_own);
                if own.is_empty() { on(self.style(player) != GlyphStyle::Keyboard) } else { own }
            }
        };
        indices.into_iter().filter_map(|index| bindings.get(index)).collect()
    }

    /// A number that changes whenever a binding, a setting, the list of devices or the one last used does.
    pub fn revision(&self) -> u64 {
        self.devices.revision + self.players.iter().map(|map| map.revision).sum::<u64>()
    }
}

/// The indices of the first whole way to do an action among the bindings that are `wanted`: one binding, or for an axis
/// on buttons or triggers, the first for each direction.
pub(crate) fn first_set(kind: ActionKind, bindings: &[Binding], wanted: impl Fn(&Binding) -> bool) -> Vec<usize> {
    let Some(first) = bindings.iter().position(&wanted) else { return Vec::new() };
    if kind == ActionKind::Button || !bindings[first].control.is_one_way() {
        return vec![first];
    }
    let toward = |way| bindings.iter().position(|it| wanted(it) && it.control.is_one_way() && it.toward == way);
    kind.directions().iter().filter_map(|way| toward(*way)).collect()
}
