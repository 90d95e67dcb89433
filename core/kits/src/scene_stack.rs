//! Where the player is, and the way back.

/// Screens, each of which hides those before it, and dialogs over the top one. It always has its first screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SceneStack<S, D = S> {
    root: S,
    screens: Vec<S>,
    dialogs: Vec<D>,
}

impl<S: PartialEq, D: PartialEq> SceneStack<S, D> {
    /// One that is at `root`.
    pub fn new(root: S) -> Self {
        Self { root, screens: Vec::new(), dialogs: Vec::new() }
    }

    /// The screen that shows.
    pub fn screen(&self) -> &S {
        self.screens.last().unwrap_or(&self.root)
    }

    /// The dialogs that are open over it, back to front.
    pub fn dialogs(&self) -> &[D] {
        &self.dialogs
    }

    /// Closes the dialogs and goes to `screen`. If that is on the way back already, this goes back to it.
    pub fn push(&mut self, screen: S) {
        self.dialogs.clear();
        match std::iter::once(&self.root).chain(&self.screens).position(|known| *known == screen) {
            Some(depth) => self.screens.truncate(depth),
            None => self.screens.push(screen),
        }
    }

    /// As [`SceneStack::push`], but in place of the screen that shows, unless that is the first.
    pub fn replace(&mut self, screen: S) {
        self.screens.pop();
        self.push(screen);
    }

    /// Opens a dialog in front.
    pub fn open(&mut self, dialog: D) {
        self.dialogs.retain(|open| *open != dialog);
        self.dialogs.push(dialog);
    }

    /// Closes the front dialog, or else leaves the screen. Tells whether there was either to do.
    pub fn back(&mut self) -> bool {
        self.dialogs.pop().is_some() || self.screens.pop().is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn back_closes_dialogs_and_then_leaves_screens_as_far_as_the_first() {
        let mut stack = SceneStack::new("title");
        ["loading", "map", "loading"].into_iter().for_each(|screen| stack.push(screen));
        stack.replace("game");
        ["pause", "quit", "pause"].into_iter().for_each(|dialog| stack.open(dialog));
        assert_eq!((*stack.screen(), stack.dialogs()), ("game", &["quit", "pause"][..]));
        let way_back = [(); 4].map(|()| (stack.back(), *stack.screen()));
        assert_eq!(way_back, [(true, "game"), (true, "game"), (true, "title"), (false, "title")]);
    }
}
