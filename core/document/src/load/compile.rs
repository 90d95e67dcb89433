//! Compiling markup into a plan.

use std::sync::Arc;

use footlight_markup::{Attribute, Element, MAX_DEPTH, Node};
use footlight_model::{Lexicon, Reads};
use footlight_source::{Diagnostic, Excerpt};
use footlight_style::Block;

use super::component::Component;
use super::head::Template;
use super::plan::*;
use crate::assets::Assets;
use crate::names;
use crate::tree::MAX_NODES;

pub(super) type Compiled<T> = Result<T, Diagnostic>;

pub(super) fn compile_body(
    body: &Element,
    templates: &[Template],
    components: &[Component],
    assets: &mut Assets,
    watch: &mut dyn FnMut(&str),
) -> Compiled<Arc<ElementPlan>> {
    let mut compiler = Compiler { assets, watch, templates, components, reads: Reads::NOTHING, nodes: 0 };
    let Some(template) = body.attribute("template").and_then(|name| compiler.template(name)) else {
        return compiler.element(body, &Place::default(), None).map(Arc::new);
    };
    // The body takes the template's attributes where it has none of its own.
    let mut merged = template.body.clone();
    merged.attributes.retain(|attribute| body.attribute(&attribute.name).is_none());
    merged.attributes.extend(body.attributes.iter().cloned());
    let slot = Slot { kind: SlotKind::Template(template.content.as_deref()), content: &body.children, outer: None };
    let mut plan = compiler.element(&merged, &Place::default(), Some(&slot))?;
    plan.location = body.location.clone();
    Ok(Arc::new(plan))
}

/// Compiles the markup that `data-rml` inserts.
pub fn compile_fragment(
    source: &Excerpt,
    place: &Place,
    assets: &mut Assets,
    watch: &mut dyn FnMut(&str),
) -> Compiled<Vec<Plan>> {
    let nodes = footlight_markup::parse(source, &mut assets.faults)?;
    let mut plans = Vec::new();
    Compiler { assets, watch, templates: &[], components: &[], reads: Reads::NOTHING, nodes: 0 }
        .nodes(&nodes, place, None, &mut plans)?;
    Ok(plans)
}

pub(super) struct Compiler<'a> {
    pub assets: &'a mut Assets,
    /// Reported each name that a binding reads.
    pub watch: &'a mut dyn FnMut(&str),
    templates: &'a [Template],
    components: &'a [Component],
    /// What the innermost loop's body reads, so far.
    pub reads: Reads,
    nodes: usize,
}

/// The content that a template or component was given.
pub(super) struct Slot<'a> {
    pub kind: SlotKind<'a>,
    pub content: &'a [Node],
    /// The slot of the markup that the content was written in.
    pub outer: Option<&'a Slot<'a>>,
}

pub(super) enum SlotKind<'a> {
    /// With the id of the element that takes the content, unless that is the body.
    Template(Option<&'a str>),
    /// With the names that the content was written among.
    Component(Option<&'a Lexicon>),
}

impl<'a> Compiler<'a> {
    fn template(&mut self, name: &Attribute) -> Option<&'a Template> {
        let found = self.templates.iter().rfind(|template| template.name.eq_ignore_ascii_case(&name.value));
        if found.is_none() {
            let fault =
                Diagnostic::warning(name.location.clone(), format!("no template called `{}` is linked", name.value));
            self.assets
                .faults
                .push(fault.suggesting(&name.value, self.templates.iter().map(|each| each.name.as_str())));
        }
        found
    }

    pub fn nodes(&mut self, nodes: &[Node], place: &Place, slot: Option<&Slot>, out: &mut Vec<Plan>) -> Compiled<()> {
        for run in nodes.chunk_by(|a, b| a.as_element().is_none() && b.as_element().is_none()) {
            let [Node::Element(element)] = run else {
                out.push(self.text(run, place));
                continue;
            };
            let place = self.deeper(element, place)?;
            if element.tag == "template" {
                self.inline_template(element, &place, slot, out)?;
            } else if let Some(slot @ Slot { kind: SlotKind::Component(lexicon), .. }) = slot
                && element.tag == "slot"
            {
                self.fill_slot(element, &place, (slot, *lexicon), out)?;
            } else if let Some(repeat) = element.attribute("data-for").filter(|_| place.lexicon.is_some()) {
                out.extend(self.repeated(element, repeat, &place, slot)?.map(|plan| Plan::Loop(Arc::new(plan))));
            } else if element.tag != "script" {
                out.push(Plan::Element(Arc::new(self.element(element, &place, slot)?)));
            }
        }
        Ok(())
    }

    fn deeper(&mut self, element: &Element, place: &Place) -> Compiled<Place> {
        self.nodes += 1;
        let refuse = |message| Err(Diagnostic::error(element.location.clone(), message));
        if place.depth >= MAX_DEPTH {
            return refuse(format!("elements and templates nest deeper than the limit of {MAX_DEPTH}"));
        }
        if self.nodes > MAX_NODES {
            return refuse(format!("the document has more than the limit of {MAX_NODES} elements"));
        }
        Ok(Place { depth: place.depth + 1, ..place.clone() })
    }

    fn inline_template(
        &mut self,
        element: &Element,
        place: &Place,
        outer: Option<&Slot>,
        out: &mut Vec<Plan>,
    ) -> Compiled<()> {
        let Some(template) = element.attribute("src").and_then(|name| self.template(name)) else {
            return self.nodes(&element.children, place, outer, out);
        };
        let slot = Slot { kind: SlotKind::Template(template.content.as_deref()), content: &element.children, outer };
        self.children(&template.body, place, Some(&slot), out)
    }

    /// What `element` holds, followed by a template's content if this is where that goes.
    fn children(&mut self, element: &Element, place: &Place, slot: Option<&Slot>, out: &mut Vec<Plan>) -> Compiled<()> {
        if let Some(component) = self.components.iter().rfind(|component| component.tag == element.tag) {
            return self.expand(component, element, place, slot, out);
        }
        self.nodes(&element.children, place, slot, out)?;
        let takes_content = |slot: &&Slot| match slot.kind {
            SlotKind::Template(Some(id)) => element.attribute("id").is_some_and(|own| own.value == id),
            SlotKind::Template(None) => element.tag == "body",
            SlotKind::Component(_) => false,
        };
        slot.filter(takes_content).map_or(Ok(()), |slot| self.nodes(slot.content, place, slot.outer, out))
    }

    fn repeated(
        &mut self,
        element: &Element,
        repeat: &Attribute,
        place: &Place,
        slot: Option<&Slot>,
    ) -> Compiled<Option<LoopPlan>> {
        let entered = self.compiled(place, &repeat.location, |lexicon| lexicon.enter_loop(&repeat.value, place.loops));
        let Some((list, lexicon)) = entered else { return Ok(None) };
        let inside = Place { lexicon: Some(lexicon), loops: place.loops + 1, ..*place };
        let list_reads = list.reads(self.watch);
        let virtualized = element.attribute("data-virtual").map(|height| VirtualPlan::new(height, self.assets));
        if virtualized.is_some() {
            list.watch_in_part(self.watch);
        }
        let outer_reads = std::mem::take(&mut self.reads);
        let key = element.attribute("data-key").and_then(|key| self.expression(&key.value, &inside, &key.location));
        let body = Arc::new(self.element(element, &inside, slot)?);
        let body_reads = self.reads;
        self.reads |= outer_reads | list_reads;
        let (key, location) = (key.map(|(key, _)| key), repeat.location.clone());
        Ok(Some(LoopPlan { list, key, depth: place.loops, list_reads, body_reads, body, virtualized, location }))
    }

    fn element(&mut self, element: &Element, place: &Place, slot: Option<&Slot>) -> Compiled<ElementPlan> {
        let place = &self.with_own_names(element, place);
        let mut plan = ElementPlan::bare(self.assets.names.intern(&element.tag), element.location.clone());
        plan.feeds_control = place.is_in_select;
        let mut attributes = Attributes::new();
        for attribute in &element.attributes {
            let name = self.assets.names.intern(&attribute.name);
            let Assets { names: table, environment, faults, .. } = &mut *self.assets;
            match name {
                names::ID => plan.id = Some(table.intern(&attribute.value)),
                names::CLASS => {
                    plan.classes = attribute.value.split_whitespace().map(|class| table.intern(class)).collect()
                }
                names::STYLE => {
                    let source = Excerpt { text: &attribute.value, start: attribute.location.clone() };
                    plan.inline = Some(Arc::new(Block::parse(&source, environment, faults)));
                }
                _ => self.binding(attribute, place, &mut plan),
            }
            attributes.push((name, attribute.value.as_str().into()));
        }
        plan.attributes = Arc::new(attributes);
        // An exit must begin before the element's other bindings see the data that ended it.
        plan.views.sort_by_key(|view| !matches!(view.view, View::Element(Effect::Presence(_), _)));
        match &element.children[..] {
            [Node::Text(source, _)] if plan.tag == names::SVG => plan.source = Some(source.clone()),
            _ if plan.tag == names::STYLE => {
                self.assets.warn(&element.location, "`<style>` belongs in the `<head>`".into())
            }
            _ if element.attribute("data-rml").is_some() && place.lexicon.is_some() => {}
            _ => self.children(element, place, slot, &mut plan.children)?,
        }
        plan.shape_control();
        Ok(plan)
    }

    /// `place`, with the model and aliases that `element` brings in.
    fn with_own_names(&mut self, element: &Element, place: &Place) -> Place {
        let mut place = place.clone();
        place.is_in_select |= element.tag == "select";
        if let Some(model) = element.attribute("data-model") {
            place.lexicon = Some(Lexicon::new(&model.value));
        }
        for Attribute { name, value, location } in &element.attributes {
            if let Some(alias) = name.strip_prefix("data-alias-") {
                place.lexicon =
                    self.compiled(&place, location, |lexicon| lexicon.with_alias(alias, value)).or(place.lexicon);
            }
        }
        place
    }
}
