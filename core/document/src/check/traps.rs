//! What is legal in RCSS, and seldom what a web author meant.

use footlight_draw::Rect;
use footlight_source::{Diagnostic, Location};
use footlight_style::Block;
use footlight_style::values::Display;

use crate::assets::Assets;
use crate::document::Document;
use crate::load::ElementPlan;
use crate::tree::{BoxKind, NodeId, Tree};

/// The tags that are blocks on the web.
const BLOCKS: [&str; 12] = ["div", "p", "h1", "h2", "h3", "h4", "ul", "ol", "li", "form", "section", "nav"];
/// A line this thin is meant to be the same number of pixels on every display.
const HAIRLINE: f32 = 2.0;

pub fn check(tree: &Tree, document: &Document, plans: &[&ElementPlan], assets: &mut Assets) {
    let mut found = Vec::from_iter(swallowing_body(tree, document.root, assets));
    let shown = tree.descendants(document.root, |node| node.kind != BoxKind::None);
    found.extend(
        shown.filter(|&id| tree[id].kind == BoxKind::Inline).filter_map(|id| inline_block(tree, document, id, assets)),
    );
    found.extend(
        document.stylist.blocks().chain(plans.iter().filter_map(|plan| plan.inline.as_deref())).filter_map(pixels),
    );
    // One of each kind in a file makes the point.
    let mut told = Vec::new();
    for trap in found {
        let kind = (trap.location.file.clone(), trap.help.clone());
        if !told.contains(&kind) {
            told.push(kind);
            assets.faults.push(trap);
        }
    }
}

fn trap(at: &Location, message: String, help: String) -> Diagnostic {
    Diagnostic::warning(at.clone(), message).with_help(help).doubtful()
}

fn inline_block(tree: &Tree, document: &Document, id: NodeId, assets: &Assets) -> Option<Diagnostic> {
    let element = tree.element(id).filter(|_| tree[id].style.display == Display::Inline)?;
    let (tag, at) = (Some(assets.names.text(element.tag)).filter(|tag| BLOCKS.contains(tag))?, &element.plan.location);
    let own = element.plan.inline.iter().map(|block| block.to_rule("", at));
    let mut rules = document.stylist.rules_of(tree.element_ref(id)?).into_iter().chain(own);
    let is_meant = rules.any(|rule| rule.declarations.iter().any(|declaration| declaration.0 == "display"));
    let help = format!("add `{tag} {{ display: block; }}`, or link `/footlight/base.rcss`");
    (!is_meant).then(|| trap(at, format!("`{tag}` is inline until a sheet says otherwise"), help))
}

fn pixels(block: &Block) -> Option<Diagnostic> {
    let is_thick =
        |word: &&str| word.strip_suffix("px").and_then(|it| it.parse::<f32>().ok()).is_some_and(|it| it > HAIRLINE);
    block.to_rule("", &Location::start_of("")).declarations.iter().find_map(|(_, value, at)| {
        let length = value.split([' ', ',', '(', ')']).find(is_thick)?;
        Some(trap(at, format!("`{length}` does not scale with the display"), "use `dp` for `px` in this file".into()))
    })
}

fn swallowing_body(tree: &Tree, root: NodeId, assets: &Assets) -> Option<Diagnostic> {
    let (style, viewport) = (&tree[root].style, Rect::from_size(assets.environment.size));
    let is_unseen = |id: NodeId| !tree[id].style.background_color.is_visible() && tree[id].style.decorator.is_empty();
    let mut covers = tree.descendants(root, |node| node.is_shown() && node.element().is_some());
    let is_overlay = !covers.any(|id| !is_unseen(id) && tree.border_box(id).intersection(viewport) == viewport);
    let swallows = style.takes_pointer && is_overlay && tree.border_box(root).intersection(viewport) == viewport;
    let help = "for an overlay, give the body `pointer-events: none` and its controls `pointer-events: auto`";
    let message = "the body covers the window and shows the game through it, but takes every click";
    Some(trap(&tree.element(root).filter(|_| swallows)?.plan.location, message.into(), help.into()))
}
