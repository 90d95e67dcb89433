//! Reads RML into a tree.
//!
//! RML is nearly XML. One pass rewrites the forms that are not (see `normalize`), and an XML parser builds the tree.
//! Every place in the result refers to the file as it was written.
#![forbid(unsafe_code)]

mod entities;
mod normalize;

pub use entities::{decode_entities, escape};
use footlight_source::{Diagnostic, Excerpt, Location};

/// How deep elements may nest.
pub const MAX_DEPTH: usize = 128;

/// An element or a text.
#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    /// An element.
    Element(Element),
    /// Text with its entities decoded, and where it begins. White space alone between two tags is left out.
    Text(String, Location),
    /// What stands between `{{` and `}}`, and where it begins.
    Binding(String, Location),
}

/// An element as written.
#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    /// In lower case.
    pub tag: String,
    /// In order. Of repeated ones, the last is kept.
    pub attributes: Vec<Attribute>,
    /// What it holds. For `style`, `script` and `svg`, that is one text, exactly as written.
    pub children: Vec<Node>,
    /// Where it begins.
    pub location: Location,
}

/// An attribute as written.
#[derive(Clone, Debug, PartialEq)]
pub struct Attribute {
    /// In lower case, except for the class, alias or variable that a `data-` name ends with.
    pub name: String,
    /// With its entities decoded. It is empty if there was none.
    pub value: String,
    /// Where the value begins.
    pub location: Location,
}

impl Element {
    /// The attribute called `name`.
    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    /// The elements that it holds.
    pub fn elements(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter_map(Node::as_element)
    }
}

impl Node {
    /// The element, if it is one.
    pub fn as_element(&self) -> Option<&Element> {
        match self {
            Self::Element(element) => Some(element),
            Self::Text(..) | Self::Binding(..) => None,
        }
    }
}

/// Reads a document or a fragment. Faults that can be stepped over go to `report`.
pub fn parse(source: &Excerpt, report: &mut Vec<Diagnostic>) -> Result<Vec<Node>, Diagnostic> {
    let normalize::Normalized { xml, labels } = normalize::normalize(source, report)?;
    let tree =
        roxmltree::Document::parse(&xml).map_err(|error| Diagnostic::error(source.start.clone(), error.to_string()))?;
    Ok(children(tree.root_element(), &mut labels.into_iter()))
}

fn children(parent: roxmltree::Node, labels: &mut impl Iterator<Item = normalize::Label>) -> Vec<Node> {
    let node = |node: roxmltree::Node| {
        let (tag, location) = labels.next()?;
        let text = || node.text().unwrap_or_default().to_owned();
        match tag.as_str() {
            normalize::TEXT => return Some(Node::Text(text(), location)),
            normalize::BINDING => return Some(Node::Binding(text(), location)),
            _ => {}
        }
        let attributes = node.attributes().zip(&mut *labels);
        let attributes =
            attributes.map(|(xml, (name, location))| Attribute { name, value: xml.value().to_owned(), location });
        Some(Node::Element(Element {
            tag,
            attributes: attributes.collect(),
            children: children(node, labels),
            location,
        }))
    };
    parent.children().filter_map(node).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(nodes: &[Node]) -> String {
        let node = |node: &Node| match node {
            Node::Text(text, _) => format!("{text:?}"),
            Node::Binding(text, _) => format!("[{text}]"),
            Node::Element(Element { tag, attributes, children, .. }) => {
                let attributes: String =
                    attributes.iter().map(|each| format!(" {}={:?}", each.name, each.value)).collect();
                format!("({tag}{attributes} {})", outline(children))
            }
        };
        nodes.iter().map(node).collect()
    }

    fn read(text: &str) -> (String, Vec<String>) {
        let mut report = Vec::new();
        let nodes = parse(&Excerpt { text, start: Location::start_of("a.rml") }, &mut report).unwrap();
        (outline(&nodes), report.iter().map(ToString::to_string).collect())
    }

    #[test]
    fn forms_that_are_not_xml_are_read_quietly() {
        let (tree, report) =
            read("<P Hidden n=1 n='a<b && c'>x&nbsp;&odd; & {{ a<b }}<br></p> <style>a>b{}&lt;</style>");
        assert_eq!(tree, r#"(p hidden="" n="a<b && c" "x\u{a0}&odd; & "[ a<b ](br ))(style "a>b{}&lt;")"#);
        assert_eq!(report, [""; 0]);
    }

    #[test]
    fn unbalanced_tags_are_reported_where_they_are() {
        let (tree, report) = read("<a>\n  <b>x</a></c>");
        assert_eq!(tree, r#"(a (b "x"))"#);
        assert_eq!(report, ["a.rml:2:3: warning: `<b>` is never closed", "a.rml:2:11: warning: `</c>` closes nothing"]);
    }

    #[test]
    fn nesting_past_the_limit_is_refused() {
        let text = "<a>".repeat(MAX_DEPTH + 1);
        let error = parse(&Excerpt { text: &text, start: Location::start_of("a.rml") }, &mut Vec::new()).unwrap_err();
        assert_eq!(error.message, "elements nest deeper than the limit of 128");
    }
}
