//! The bar that switches screens.

use footlight_core::Model;

use crate::Scene;

/// What `nav.rml` shows.
#[derive(Debug, Default, Model)]
pub struct Nav {
    /// The screens that loaded.
    pub tabs: Vec<Tab>,
    /// The one that shows.
    pub scene: Scene,
    /// Of the window, in pixels.
    pub width: u32,
    /// Likewise.
    pub height: u32,
    /// The player's UI scale, in percent.
    pub scale: u32,
}

/// A screen on the bar.
#[derive(Debug, Model)]
pub struct Tab {
    /// The screen.
    pub scene: Scene,
    /// An emoji.
    pub icon: &'static str,
}

impl Nav {
    /// The screen that is `steps` along from the one that shows, going round at the ends.
    pub(crate) fn neighbour(&self, steps: isize) -> Option<Scene> {
        let here = self.tabs.iter().position(|tab| tab.scene == self.scene)?;
        let count = self.tabs.len();
        Some(self.tabs[(here + steps.rem_euclid(count as isize) as usize) % count].scene)
    }
}
