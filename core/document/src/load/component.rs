//! Components: tags that a document defines for itself, with parameters and slots.
//!
//! They are expanded as the document is compiled, so one costs no more than the same markup written out.

use footlight_markup::{Element, Node};
use footlight_model::{Expression, Lexicon, Value};
use footlight_source::Diagnostic;

use super::compile::{Compiled, Compiler, Slot, SlotKind};
use super::plan::{Place, Plan};

/// A `<component>` element.
pub(super) struct Component {
    /// In lower case.
    pub tag: String,
    parameters: Vec<Parameter>,
    body: Vec<Node>,
    /// The names of the slots in its body. The one without a name has an empty one.
    slots: Vec<String>,
}

struct Parameter {
    name: String,
    default: Option<String>,
}

impl Component {
    pub fn new(definition: &Element) -> Result<Self, Diagnostic> {
        let is_parameter = |element: &&Element| element.tag == "param";
        let parameter = |element: &Element| {
            let default = element.attribute("default").map(|default| default.value.clone());
            required_name(element).map(|name| Parameter { name: name.to_owned(), default })
        };
        let body = definition.children.iter().filter(|node| node.as_element().filter(is_parameter).is_none());
        let mut slots = Vec::new();
        find_slots(definition, &mut slots);
        Ok(Self {
            tag: required_name(definition)?.to_lowercase(),
            parameters: definition.elements().filter(is_parameter).map(parameter).collect::<Result<_, _>>()?,
            body: body.cloned().collect(),
            slots,
        })
    }
}

fn required_name(element: &Element) -> Result<&str, Diagnostic> {
    let name = element.attribute("name").map(|name| name.value.trim()).filter(|name| !name.is_empty());
    name.ok_or_else(|| Diagnostic::warning(element.location.clone(), format!("`<{}>` needs a `name`", element.tag)))
}

fn find_slots(element: &Element, names: &mut Vec<String>) {
    names.extend((element.tag == "slot").then(|| value(element, "name").to_owned()));
    element.elements().for_each(|child| find_slots(child, names));
}

fn value<'a>(element: &'a Element, attribute: &str) -> &'a str {
    element.attribute(attribute).map_or("", |attribute| &attribute.value)
}

/// The slot that a child of a component's tag goes in.
fn wanted_slot(node: &Node) -> &str {
    node.as_element().map_or("", |element| value(element, "slot"))
}

impl Compiler<'_> {
    /// Compiles the content of `usage`, an element with the tag of `component`.
    pub(super) fn expand(
        &mut self,
        component: &Component,
        usage: &Element,
        place: &Place,
        outer: Option<&Slot>,
        out: &mut Vec<Plan>,
    ) -> Compiled<()> {
        self.report_strays(component, usage);
        let mut lexicon = place.lexicon.as_ref().map_or_else(|| Lexicon::new(""), Lexicon::without_locals);
        for parameter in &component.parameters {
            let argument = self.argument(parameter, usage, place).unwrap_or_else(|| Value::Nothing.into());
            lexicon = lexicon.with_parameter(&parameter.name, argument);
        }
        let slot = Slot { kind: SlotKind::Component(place.lexicon.as_ref()), content: &usage.children, outer };
        self.nodes(&component.body, &Place { lexicon: Some(lexicon), ..*place }, Some(&slot), out)
    }

    /// Compiles what a `<slot>` stands for. The user's content sees the user's names, which are `lexicon`.
    pub(super) fn fill_slot(
        &mut self,
        element: &Element,
        place: &Place,
        (slot, lexicon): (&Slot, Option<&Lexicon>),
        out: &mut Vec<Plan>,
    ) -> Compiled<()> {
        let name = value(element, "name");
        let content: Vec<_> = slot.content.iter().filter(|node| wanted_slot(node) == name).cloned().collect();
        if content.is_empty() {
            return self.nodes(&element.children, place, Some(slot), out);
        }
        self.nodes(&content, &Place { lexicon: lexicon.cloned(), ..*place }, slot.outer, out)
    }

    fn argument(
        &mut self,
        Parameter { name, default }: &Parameter,
        usage: &Element,
        place: &Place,
    ) -> Option<Expression> {
        let attribute = name.to_lowercase();
        if let Some(bound) = usage.attribute(&format!("data-param-{attribute}")) {
            return self.compiled(place, &bound.location, |lexicon| lexicon.expression(&bound.value));
        }
        let text = usage.attribute(&attribute).map(|given| &given.value).or(default.as_ref());
        if text.is_none() {
            let fault = Diagnostic::warning(usage.location.clone(), format!("`<{}>` needs `{name}`", usage.tag));
            let help = format!("add `{name}=\"text\"` or `data-param-{name}=\"expression\"`");
            self.assets.faults.push(fault.with_help(help));
        }
        text.map(|text| Value::from(text.as_str()).into())
    }

    /// Reports the arguments and content that `component` has no place for.
    fn report_strays(&mut self, component: &Component, usage: &Element) {
        let (tag, faults) = (&usage.tag, &mut self.assets.faults);
        let parameters = component.parameters.iter().map(|parameter| parameter.name.as_str());
        for attribute in &usage.attributes {
            if let Some(name) = attribute.name.strip_prefix("data-param-")
                && parameters.clone().all(|known| known.to_lowercase() != name)
            {
                let fault =
                    Diagnostic::warning(attribute.location.clone(), format!("`<{tag}>` has no parameter `{name}`"));
                faults.push(fault.suggesting(name, parameters.clone()));
            }
        }
        let slots = component.slots.iter().map(String::as_str);
        for name in usage.children.iter().map(wanted_slot).filter(|name| slots.clone().all(|known| known != *name)) {
            let message = match name {
                "" => format!("`<{tag}>` has no slot for content without a `slot`"),
                _ => format!("`<{tag}>` has no slot `{name}`"),
            };
            faults.push(Diagnostic::warning(usage.location.clone(), message).suggesting(name, slots.clone()));
        }
    }
}
