//! Names that are nearly ones that Footlight knows, and characters that no font has. Games add names of their own, so
//! each is only doubtful.

use footlight_source::{Diagnostic, Location, nearest_name};

use crate::assets::Assets;
use crate::load::{ElementPlan, event_names};
use crate::tree::{NodeId, Tree};

/// The attributes that are long enough for a slip to be told from another word.
const ATTRIBUTES: &str =
    "aria-label autofocus checked class disabled maxlength orientation placeholder readonly selected style value";
/// What follows `data-` in a binding.
const BINDINGS: &str = "alias attr attrif checked class event model param style value virtual visible";

pub fn check_names(plans: &[&ElementPlan], assets: &mut Assets) {
    for plan in plans {
        for handler in &plan.handlers {
            assets.faults.extend(slip("an event", &handler.event, event_names(), &handler.location));
        }
        for (name, _) in plan.attributes.iter() {
            let name = assets.names.text(*name);
            assets.faults.extend(match name.strip_prefix("data-").and_then(|rest| rest.split('-').next()) {
                Some(kind) => slip("a kind of binding", kind, BINDINGS.split(' '), &plan.location),
                None => slip("an attribute", name, ATTRIBUTES.split(' '), &plan.location),
            });
        }
    }
}

fn slip<'a>(kind: &str, name: &str, known: impl Iterator<Item = &'a str>, at: &Location) -> Option<Diagnostic> {
    let meant = nearest_name(name, known).filter(|meant| *meant != name)?;
    let fault = Diagnostic::warning(at.clone(), format!("`{name}` is not {kind} that Footlight knows"));
    Some(fault.with_help(format!("did you mean `{meant}`?")).doubtful())
}

pub fn check_glyphs(tree: &Tree, root: NodeId, assets: &mut Assets) {
    for id in tree.descendants(root, |_| true) {
        let lacking = tree[id].text().and_then(|text| assets.fonts.first_lacking(&text.source));
        if let Some((character, parent)) = lacking.zip(tree.lineage(id).find_map(|id| tree.element(id))) {
            let message = format!("no font has `{character}` (U+{:04X}), so it shows as a box", u32::from(character));
            let fault = Diagnostic::warning(parent.plan.location.clone(), message);
            assets.faults.push(fault.with_help("load a font that has it, with `@font-face`").doubtful());
        }
    }
}
