//! Compiling `data-*` attributes and `{{ }}`.

use std::sync::Arc;

use footlight_markup::{Attribute, Node};
use footlight_model::{Expression, Lexicon, Reads, Statement, SyntaxError};
use footlight_source::{Diagnostic, Location};
use footlight_style::PropertyName;

use super::compile::Compiler;
use super::handlers::{event_and_phase, inline_event};
use super::plan::*;

impl Compiler<'_> {
    /// Compiles `attribute` if it is a binding. Other `data-*` attributes are the game's own.
    pub(super) fn binding(&mut self, attribute: &Attribute, place: &Place, plan: &mut ElementPlan) {
        let Attribute { name, value, location } = attribute;
        if let Some((event, phase)) = inline_event(name) {
            let action = Action::Inline(value.clone());
            plan.handlers.push(Handler { event: event.into(), phase, action, location: location.clone() });
        }
        let Some(name) = name.strip_prefix("data-") else { return };
        let effect = match name.split_once('-').unwrap_or((name, "")) {
            ("event", event) => return plan.handlers.extend(self.handler(event, attribute, place)),
            ("attr", name) => Some(Effect::Attribute(self.assets.names.intern(name))),
            ("attrif", name) => Some(Effect::AttributeIf(self.assets.names.intern(name))),
            ("class", name) => Some(Effect::Class(self.assets.names.intern(name))),
            ("style", name) => self.style_target(name, location).map(Effect::Style),
            (kind @ ("value" | "checked"), "") if place.lexicon.is_some() => {
                plan.outputs.extend(Self::output(attribute, kind == "checked", place));
                Some(if kind == "checked" { Effect::Checked } else { Effect::Value })
            }
            ("if", "") => self.style_target("display", location).map(Effect::Presence),
            ("visible", "") => self.style_target("visibility", location).map(Effect::Visibility),
            ("rml", "") => {
                // The inserted markup may read anything.
                self.reads = Reads::EVERYTHING;
                Some(Effect::Markup(place.clone()))
            }
            _ => None,
        };
        if let Some(effect) = effect
            && let Some((expression, reads)) = self.expression(value, place, location)
        {
            plan.views.push(Arc::new(ViewPlan {
                view: View::Element(effect, expression),
                reads,
                location: location.clone(),
            }));
        }
    }

    fn handler(&mut self, event: &str, attribute: &Attribute, place: &Place) -> Option<Handler> {
        let statements = self.compiled(place, &attribute.location, |lexicon| lexicon.statements(&attribute.value))?;
        statements.iter().for_each(|statement: &Statement| statement.watch(self.watch));
        let (event, phase) = event_and_phase(event);
        Some(Handler {
            event: event.into(),
            phase,
            action: Action::Run(statements),
            location: attribute.location.clone(),
        })
    }

    /// Gives `None` for an expression that is no variable, which a control can only show.
    fn output(attribute: &Attribute, is_checked: bool, place: &Place) -> Option<Output> {
        let lexicon = place.lexicon.as_ref()?;
        let assignment = Statement::Assign(lexicon.path(&attribute.value).ok()?, lexicon.expression("ev.value").ok()?);
        Some(Output { is_checked, assignment, location: attribute.location.clone() })
    }

    fn style_target(&mut self, name: &str, at: &Location) -> Option<Arc<StyleTarget>> {
        let property = PropertyName::find(name);
        if property.is_none() && !name.starts_with("--") {
            let fault = Diagnostic::warning(at.clone(), format!("`{name}` is not a property"));
            self.assets.faults.push(fault.suggesting_or_doubtful(name, PropertyName::all()));
            return None;
        }
        Some(Arc::new(StyleTarget { name: name.into(), property, location: at.clone() }))
    }

    pub(super) fn text(&mut self, run: &[Node], place: &Place) -> Plan {
        let (mut parts, mut reads, mut first_binding) = (Vec::new(), Reads::NOTHING, None);
        for node in run {
            parts.push(match node {
                Node::Binding(source, at) => match self.expression(source, place, at) {
                    Some((expression, its_reads)) => {
                        reads |= its_reads;
                        first_binding.get_or_insert(at);
                        TextPart::Bound(expression)
                    }
                    None => TextPart::Literal(format!("{{{{{source}}}}}").into()),
                },
                Node::Text(text, _) => TextPart::Literal(text.into()),
                Node::Element(_) => continue,
            });
        }
        let literal = |part: &TextPart| if let TextPart::Literal(text) = part { text.clone() } else { "".into() };
        match first_binding {
            Some(at) => Plan::BoundText(Arc::new(ViewPlan { view: View::Text(parts), reads, location: at.clone() })),
            None => Plan::Text(parts.iter().map(literal).collect()),
        }
    }

    pub(super) fn expression(&mut self, source: &str, place: &Place, at: &Location) -> Option<(Expression, Reads)> {
        let expression = self.compiled(place, at, |lexicon| lexicon.expression(source))?;
        let reads = expression.reads(self.watch);
        self.reads |= reads;
        Some((expression, reads))
    }

    /// Runs `compile` with the names at `place`, and reports its fault, or that there is no model there.
    pub(super) fn compiled<T>(
        &mut self,
        place: &Place,
        at: &Location,
        compile: impl FnOnce(&Lexicon) -> Result<T, SyntaxError>,
    ) -> Option<T> {
        let unbound = || {
            let fault = Diagnostic::warning(at.clone(), "this binding is outside any model");
            fault.with_help("put `data-model=\"name\"` on an element around it")
        };
        let malformed = |error: SyntaxError| Diagnostic::warning(at.clone(), error.to_string());
        let compiled =
            place.lexicon.as_ref().ok_or_else(unbound).and_then(|lexicon| compile(lexicon).map_err(malformed));
        compiled.map_err(|fault| self.assets.faults.push(fault)).ok()
    }
}
