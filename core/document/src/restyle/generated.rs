//! The elements that a style calls for: scrollbars, `::before` and `::after`.

use footlight_style::{Name, PseudoElement, StyleRequest};

use super::Restyler;
use crate::names;
use crate::tree::{Content, Dirty, NodeId, Origin};

const SCROLLBARS: [Name; 3] = [names::SCROLLBAR_HORIZONTAL, names::SCROLLBAR_VERTICAL, names::SCROLLBAR_CORNER];

impl Restyler<'_> {
    pub(super) fn update_generated(&mut self, id: NodeId) {
        match self.tree.element(id).map(|element| element.origin) {
            // Its field paints with its colours.
            Some(Origin::Part) if self.tree.has_tag(id, names::SELECTION) => {
                self.tree.mark(self.tree.owner(id), Dirty::PAINT);
            }
            Some(Origin::Pseudo(_)) => self.fill_pseudo_element(id),
            Some(Origin::Markup) if self.stylist.has_pseudo_elements() => {
                self.update_pseudo_element(id, PseudoElement::Before);
                self.update_pseudo_element(id, PseudoElement::After);
            }
            _ => {}
        }
        // A rule for every element would otherwise give scrollbars to scrollbars without end.
        let is_scrollbar = |id| SCROLLBARS.into_iter().any(|tag| self.tree.has_tag(id, tag));
        if self.tree[id].scroll.is_some() && !self.tree.lineage(id).take(2).any(is_scrollbar) {
            self.add_scrollbars(id);
        }
    }

    pub(super) fn remove_scrollbars(&mut self, id: NodeId) {
        for bar in SCROLLBARS.map(|tag| self.tree.part(id, tag)).into_iter().flatten() {
            self.tree.remove(bar);
        }
    }

    fn add_scrollbars(&mut self, id: NodeId) {
        let style = &self.tree[id].style;
        let (across, down) = (style.overflow_x.is_scrollable(), style.overflow_y.is_scrollable());
        let wanted = SCROLLBARS
            .into_iter()
            .zip([across, down, across && down])
            .filter_map(|(tag, is_wanted)| is_wanted.then_some(tag));
        if wanted.clone().all(|tag| self.tree.part(id, tag).is_some()) {
            return;
        }
        // All are made anew, so that their order does not depend on which was needed first.
        self.remove_scrollbars(id);
        for tag in wanted {
            if let Some(bar) = self.tree.append_part(id, tag).filter(|_| tag != names::SCROLLBAR_CORNER) {
                for piece in [names::SLIDER_TRACK, names::SLIDER_BAR, names::SLIDER_ARROW_DEC, names::SLIDER_ARROW_INC]
                {
                    self.tree.append_part(bar, piece);
                }
            }
        }
    }

    fn update_pseudo_element(&mut self, id: NodeId, which: PseudoElement) {
        let tree = &*self.tree;
        let Some(element) = tree.element_ref(id) else { return };
        let request = StyleRequest { parent: &tree[id].style.inherited, inline: None, pseudo_element: Some(which) };
        let is_wanted = self.stylist.style(element, &request, &mut self.assets.faults).rare().content.is_some();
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
        let content = self.tree[id].style.rare().content.clone();
        self.tree.set_text(text, content.as_deref().unwrap_or_default());
    }
}
