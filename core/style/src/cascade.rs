//! From the declarations that apply to an element to its style.

use std::cell::Cell;
use std::sync::Arc;

use footlight_source::{Diagnostic, Location};

use crate::declaration::{Declaration, Meaning, Target};
use crate::scope::{Scope, Uses};
use crate::sheet::NamedDecorator;
use crate::shorthand::Values;
use crate::{Block, Environment, Inherited, Property, PropertyName, PropertySet, Style};

/// The properties that other values are measured against, and so are settled first.
pub(crate) const YARDSTICKS: PropertySet = PropertySet::of(&[Property::FontSize, Property::Color]);

/// What declarations are resolved with, besides the element.
pub(crate) struct Cascade<'a> {
    pub environment: &'a Environment,
    pub decorators: &'a [NamedDecorator],
    /// Gathers what the resolved values depended on.
    pub uses: &'a Cell<Uses>,
}

impl Cascade<'_> {
    /// Applies `blocks` in order, and then their important declarations.
    pub fn compute(&self, parent: &Arc<Inherited>, blocks: &[&Block], report: &mut Vec<Diagnostic>) -> Style {
        let all = blocks.iter().flat_map(|block| &block.0);
        let ordered = all.clone().filter(|each| !each.is_important).chain(all.filter(|each| each.is_important));
        let mut style = Style::inheriting(parent.clone());
        for declaration in ordered.clone() {
            if let Target::Variable(name) = &declaration.target {
                Arc::make_mut(&mut style.inherited).variables.set(name, &declaration.text);
            }
        }
        for pass in [YARDSTICKS, PropertySet::ALL - YARDSTICKS] {
            let known = style.inherited.clone();
            for declaration in ordered.clone().filter(|each| !(each.longhands() & pass).is_empty()) {
                match self.resolve(declaration, parent, &known) {
                    Ok(values) => values
                        .into_iter()
                        .filter(|each| pass.contains(each.property()))
                        .for_each(|each| style.set(each)),
                    Err(fault) => report.push(fault),
                }
            }
            if style.root_font_size.is_none() {
                Arc::make_mut(&mut style.inherited).root_font_size = Some(style.font_size);
            }
        }
        style
    }

    /// The values of one declaration, for an element with the font, colour and variables of `own`.
    pub fn resolve(
        &self,
        declaration: &Declaration,
        parent: &Inherited,
        own: &Inherited,
    ) -> Result<Values, Diagnostic> {
        let Declaration { text, location, target, .. } = declaration;
        let Target::Property(name, meaning) = target else { return Ok(Values::new()) };
        match meaning {
            Meaning::Known(values, ratio) if ratio.is_none_or(|ratio| ratio == self.environment.dp_ratio) => {
                Ok(values.iter().cloned().collect())
            }
            Meaning::Known(..) | Meaning::Relative => self.parse(*name, text, location, own),
            Meaning::Variables => self.substitute_and_parse(*name, text, location, own),
            Meaning::Inherit => Ok(name.longhands().iter().filter_map(|property| parent.get(property)).collect()),
            Meaning::Initial => {
                let initial = Style::inheriting(Arc::default());
                Ok(name.longhands().iter().map(|property| initial.get(property)).collect())
            }
        }
    }

    pub fn substitute_and_parse(
        &self,
        name: PropertyName,
        text: &str,
        at: &Location,
        own: &Inherited,
    ) -> Result<Values, Diagnostic> {
        let text = own.variables.substitute(text).map_err(|why| Diagnostic::warning(at.clone(), why))?;
        self.parse(name, &text, at, own)
    }

    pub fn parse(&self, name: PropertyName, text: &str, at: &Location, own: &Inherited) -> Result<Values, Diagnostic> {
        let scope = Scope {
            environment: self.environment,
            font_size: own.font_size,
            root_font_size: own.root_font_size.unwrap_or(Inherited::INITIAL_FONT_SIZE),
            color: own.color,
            file: &at.file,
            decorators: Some(self.decorators),
            uses: self.uses.clone(),
        };
        let values = name.parse(text, &scope);
        self.uses.set(scope.uses.get());
        values.map_err(|_| name.refusal(text, at))
    }
}

impl Declaration {
    fn longhands(&self) -> PropertySet {
        match self.target {
            Target::Variable(_) => PropertySet::EMPTY,
            Target::Property(name, _) => name.longhands(),
        }
    }
}
