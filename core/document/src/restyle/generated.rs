//! The elements that a style calls for: scrollbars, `::before` and `::after`.

use footlight_style::values::Overflow;
use footlight_style::{PseudoElement, StyleRequest};

use super::Restyler;
use crate::names;
use crate::tree::{Content, Dirty, NodeId, Origin};

impl Restyler<'_> {
    pub(super) fn update_generated(&mut self, id: NodeId) {
        if self.tree[id].scroll.is_some() {
            self.add_scrollbars(id);
        }
        match self.tree.element(id).map(|element| element.origin) {
            // Its field paints with its colours.
            Some(Origin::Part) if self.tree.has_tag(id, names::SELECTION) => {
                self.tree.mark(self.tree.owner(id), Dirty::PAINT);
            }
            Some(Origin::Pseudo(_)) => self.fill_pseudo_element(id),
            _ if self.stylist.has_pseudo_elements() => {
                self.update_pseudo_element(id, PseudoElement::Before);
                self.update_pseudo_element(id, PseudoElement::After);
            }
            _ => {}
        }
    }

    fn add_scrollbars(&mut self, id: NodeId) {
        let may_show = |overflow| matches!(overflow, Overflow::Auto | Overflow::Scroll);
        let (across, down) = (may_show(self.tree[id].style.overflow_x), may_show(self.tree[id].style.overflow_y));
        let wanted = [
            (names::SCROLLBAR_HORIZONTAL, across),
            (names::SCROLLBAR_VERTICAL, down),
            (names::SCROLLBAR_CORNER, across && down),
        ];
        for (tag, _) in wanted.into_iter().filter(|wanted| wanted.1) {
            if self.tree.part(id, tag).is_none()
                && let Some(bar) = self.tree.append_part(id, tag).filter(|_| tag != names::SCROLLBAR_CORNER)
            {
                for piece in [names::SLIDER_TRACK, names::SLIDER_BAR, names::SLIDER_ARROW_DEC, names::SLIDER_ARROW_INC]
                {
                    self.tree.append_part(bar, piece);
                }
            }
        }
    }

    fn update_pseudo_element(&mut self, id: NodeId, which: PseudoElement) {
        let tree = &*self.tree;
        let Some(element) = tree.handle(id) else { return };
        let request = StyleRequest { parent: &tree[id].style.inherited, inline: None, pseudo_element: Some(which) };
        let is_wanted = self.stylist.style(element, &request, &mut self.assets.faults).content.is_some();
        let is_it = |child: &NodeId| tree.element(*child).is_some_and(|child| child.origin == Origin::Pseudo(which));
        match (tree[id].children.iter().copied().find(is_it), is_wanted) {
            (Some(existing), true) => self.tree.mark(existing, Dirty::MATCH),
            (Some(existing), false) => self.tree.remove(existing),
            (None, true) => {
                let index = if which == PseudoElement::Before { 0 } else { usize::MAX };
                self.tree.insert_generated(id, index, names::PSEUDO, Origin::Pseudo(which));
            }
            (None, false) => {}
        }
    }

    fn fill_pseudo_element(&mut self, id: NodeId) {
        let text = self.tree.child(id, 0).unwrap_or_else(|| self.tree.append(id, Content::text("")));
        let content = self.tree[id].style.content.clone();
        self.tree.set_text(text, content.as_deref().unwrap_or_default());
    }
}
