//! What a player sees.

use std::path::Path;

use footlight_document::{ElementState, Target};
use footlight_draw::Rect;
use footlight_play::{App, explain_absence};

use super::Harness;
use crate::notes::Notes;
use crate::{Picture, Tolerance, golden, or_fail};

impl<A: App> Harness<A> {
    /// The first element that shows and matches, from the front document to the back. There must be one.
    #[track_caller]
    pub fn find(&mut self, target: impl Into<Target>) -> ElementState {
        let target = target.into();
        let first = self.find_all(target.clone()).into_iter().next();
        or_fail(first.ok_or_else(|| explain_absence(self.ui(), &target)))
    }

    /// All of them.
    #[track_caller]
    pub fn find_all(&mut self, target: impl Into<Target>) -> Vec<ElementState> {
        self.refuse_warnings();
        let (target, ui) = (target.into(), self.ui());
        or_fail(ui.look_up(&target).ok_or_else(|| explain_absence(ui, &target)))
    }

    /// Whether there is any.
    #[track_caller]
    pub fn shows(&mut self, target: impl Into<Target>) -> bool {
        !self.find_all(target).is_empty()
    }

    /// The element that has the focus, unless that is none or a whole document.
    #[track_caller]
    pub fn focused(&mut self) -> Option<ElementState> {
        self.ui().focus_state()
    }

    /// A line for each element that shows, for `insta::assert_snapshot!`.
    #[track_caller]
    pub fn tree(&mut self) -> String {
        self.ui().outline().iter().map(|element| format!("{}{element}\n", "  ".repeat(element.depth))).collect()
    }

    /// A line for each thing that is drawn, for `insta::assert_snapshot!`.
    pub fn draw_list(&self) -> String {
        self.frame().draw_list.flatten().to_string()
    }

    /// Draws the last frame.
    #[track_caller]
    pub fn picture(&self) -> Picture {
        or_fail(self.renderer.render(&self.frame().draw_list))
    }

    /// Checks that the last frame is exactly the PNG at `path`. See [`check_golden`](crate::check_golden).
    #[track_caller]
    pub fn assert_golden(&mut self, path: impl AsRef<Path>) -> &mut Self {
        self.assert_part(Rect::from_size(self.frame().draw_list.size.as_vec2()), path.as_ref())
    }

    /// Checks just the part of the last frame that an element covers.
    #[track_caller]
    pub fn assert_element_golden(&mut self, target: impl Into<Target>, path: impl AsRef<Path>) -> &mut Self {
        let area = self.find(target).rect;
        self.assert_part(area, path.as_ref())
    }

    #[track_caller]
    fn assert_part(&mut self, area: Rect, path: &Path) -> &mut Self {
        self.refuse_warnings();
        let picture = or_fail(self.picture().cropped(area).ok_or("the element has no pixels on screen"));
        let list = self.frame().draw_list.clone();
        let notes = || Some(Notes::of(&list, self.session.app.ui().as_deref()).within(area));
        let checked = golden::check(&picture, path, Tolerance::Exact, notes);
        let reasons =
            || String::from_iter(golden::reasons_for(path).iter().map(|reason| format!("\n  {}", reason.text)));
        or_fail(checked.map_err(|why| format!("{why}{}", reasons())));
        self
    }
}
