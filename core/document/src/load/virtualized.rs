//! Compiling `data-virtual`.

use std::sync::Arc;

use footlight_markup::Attribute;
use footlight_source::{Diagnostic, Excerpt};
use footlight_style::Block;

use super::plan::{ElementPlan, VirtualPlan};
use crate::assets::Assets;
use crate::names;
use crate::tree::Origin;

/// In dp, where the attribute has no value.
const USUAL_ROW_HEIGHT: f32 = 24.0;

/// Undoes what a rule for `*` might give a spacer.
const SPACER_STYLE: &str = "display: block; float: none; flex: none; min-height: 0; margin: 0; padding: 0; \
    border-width: 0; transition: none; animation: none";

impl VirtualPlan {
    pub(super) fn new(Attribute { value, location, .. }: &Attribute, assets: &mut Assets) -> Self {
        let stated =
            value.trim().trim_end_matches("dp").parse().ok().filter(|height| (1.0..=10_000.0).contains(height));
        if stated.is_none() && !value.is_empty() {
            let fault = Diagnostic::warning(location.clone(), format!("`{value}` is not the height of a row"));
            assets.faults.push(fault.with_help("give a guess from 1dp to 10000dp, as in `data-virtual=\"24dp\"`"));
        }
        let style = Excerpt { text: SPACER_STYLE, start: location.clone() };
        let inline = Some(Arc::new(Block::parse(&style, &assets.environment, &mut assets.faults)));
        let spacer =
            ElementPlan { origin: Origin::Spacer, inline, ..ElementPlan::bare(names::SPACER, location.clone()) };
        Self { row_height: stated.unwrap_or(USUAL_ROW_HEIGHT), spacer: Arc::new(spacer) }
    }
}
