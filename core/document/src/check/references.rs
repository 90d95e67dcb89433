//! Files, sprites and keyframes that are named but missing.

use footlight_source::{Diagnostic, Location, resolve_path};
use footlight_style::{Reference, Stylist};

use crate::assets::Assets;
use crate::load::ElementPlan;
use crate::names;

pub fn check(plans: &[&ElementPlan], stylist: &Stylist, assets: &mut Assets) {
    for (_, sprite) in stylist.sprites() {
        assets.image(&sprite.image, &sprite.location);
    }
    let blocks = stylist.blocks().chain(plans.iter().filter_map(|plan| plan.inline.as_deref()));
    for (reference, at) in blocks.flat_map(|block| stylist.references(block)) {
        require(&reference, &at, stylist, assets);
    }
    for ElementPlan { attributes, location, .. } in plans.iter().filter(|plan| plan.tag == names::IMG) {
        let attribute = |name| attributes.iter().find(|each| each.0 == name && !each.1.is_empty()).map(|each| &*each.1);
        if let Some(sprite) = attribute(names::SPRITE) {
            require(&Reference::Sprite(sprite.into()), location, stylist, assets);
        } else if let Some(source) = attribute(names::SRC) {
            assets.image(&resolve_path(&location.file, source), location);
        }
    }
}

fn require(reference: &Reference, at: &Location, stylist: &Stylist, assets: &mut Assets) {
    let sprites = || stylist.sprites().map(|sprite| sprite.0);
    let fault = |message| Diagnostic::warning(at.clone(), message);
    match reference {
        Reference::Keyframes(name) if stylist.keyframe_names().all(|known| known != name) => {
            assets
                .faults
                .push(fault(format!("there is no `@keyframes {name}`")).suggesting(name, stylist.keyframe_names()));
        }
        Reference::Sprite(name) if sprites().all(|known| known != &**name) => {
            assets.faults.push(fault(format!("no sprite is called `{name}`")).suggesting(name, sprites()));
        }
        // With no extension it was not meant for a file.
        Reference::Image(image) if !image.name.contains('.') => {
            require(&Reference::Sprite(image.name.clone()), at, stylist, assets);
        }
        Reference::Image(image) if sprites().all(|known| known != &*image.name) => drop(assets.image(&image.path, at)),
        _ => {}
    }
}
