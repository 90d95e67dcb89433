//! Reading a document's file, and the sheets, templates and messages that its head links.

use std::sync::Arc;

use footlight_markup::{Element, Node};
use footlight_model::Mirror;
use footlight_source::{Diagnostic, Excerpt, Location, Severity, resolve_path};
use footlight_style::Sheet;

use super::ElementPlan;
use super::compile::compile_body;
use super::component::Component;
use crate::assets::Assets;
use crate::controls::DEFAULT_SHEET;

/// The most template files that one document may link, directly or not.
const MAX_TEMPLATES: usize = 256;

const MESSAGES: &str = "text/fluent";
const COMPONENTS: &str = "text/components";
/// The types of the links to more markup.
const MARKUP_TYPES: [&str; 2] = ["text/template", COMPONENTS];

pub struct Loaded {
    pub body: Arc<ElementPlan>,
    pub sheets: Vec<Arc<Sheet>>,
    pub messages: Vec<MessageFile>,
}

/// A Fluent file. In its path, `{language}` stands for each language in use.
#[derive(Clone)]
pub struct MessageFile {
    pub path: String,
    pub named_at: Location,
}

/// A `<template>` file.
pub(super) struct Template {
    pub name: String,
    /// The id of the element that takes the user's content.
    pub content: Option<String>,
    pub body: Element,
}

pub fn load(path: &str, assets: &mut Assets, mirror: &mut Mirror) -> Result<Loaded, Diagnostic> {
    let start = Location::start_of(path);
    let defaults = Excerpt { text: DEFAULT_SHEET, start: Location::start_of("defaults.rcss") };
    let sheets = vec![Arc::new(Sheet::parse(&defaults, &assets.environment, &mut assets.names, &mut assets.faults))];
    let (templates, components, messages) = Default::default();
    let mut reader = HeadReader { assets, sheets, templates, components, messages, visited: vec![path.to_owned()] };
    let (_, body) = reader.file(path, &start).map_err(|fault| Diagnostic { severity: Severity::Error, ..fault })?;
    let HeadReader { sheets, templates, components, messages, .. } = reader;
    for face in sheets.iter().flat_map(|sheet| sheet.font_faces()) {
        assets.load_font_face(face).unwrap_or_else(|fault| assets.faults.push(fault));
    }
    let body = compile_body(&body, &templates, &components, assets, &mut |name| mirror.watch(name))?;
    Ok(Loaded { body, sheets, messages })
}

struct HeadReader<'a> {
    assets: &'a mut Assets,
    sheets: Vec<Arc<Sheet>>,
    templates: Vec<Template>,
    components: Vec<Component>,
    messages: Vec<MessageFile>,
    visited: Vec<String>,
}

impl HeadReader<'_> {
    /// All in a file, as the children of one element.
    fn parse(&mut self, path: &str, named_at: &Location) -> Result<Element, Diagnostic> {
        let source = self.assets.read_text(path, named_at)?;
        let nodes = footlight_markup::parse(&source.whole(), &mut self.assets.faults)?;
        Ok(Element { tag: String::new(), attributes: Vec::new(), children: nodes, location: source.whole().start })
    }

    /// Reads a document or template, and gives its root element (emptied) and its body.
    fn file(&mut self, path: &str, named_at: &Location) -> Result<(Element, Element), Diagnostic> {
        let mut root = self.parse(path, named_at)?;
        if let Some(wrapper) = take_child(&mut root, &["rml", "template", "html"]) {
            root = wrapper;
        }
        if let Some(head) = take_child(&mut root, &["head"]) {
            self.head(&head);
        }
        match take_child(&mut root, &["body"]) {
            Some(body) => Ok((root, body)),
            None => Err(Diagnostic::warning(root.location, "the file has no `<body>`")
                .with_help("a document is `<rml><head>...</head><body>...</body></rml>`")),
        }
    }

    /// The sheets of templates and components come before the document's own, so that the document wins ties.
    fn head(&mut self, head: &Element) {
        let is_template = |link: &&Element| {
            link.attribute("type").is_some_and(|kind| MARKUP_TYPES.contains(&kind.value.to_lowercase().as_str()))
        };
        for element in head.elements().filter(is_template).chain(head.elements().filter(|each| !is_template(each))) {
            let read = match (element.tag.as_str(), &element.children[..]) {
                ("link", _) => self.link(element),
                ("component", _) => Component::new(element).map(|component| self.components.push(component)),
                ("style", [Node::Text(text, start)]) => {
                    let Assets { environment, names, faults, .. } = &mut *self.assets;
                    let source = Excerpt { text, start: start.clone() };
                    self.sheets.push(Arc::new(Sheet::parse(&source, environment, names, faults)));
                    Ok(())
                }
                _ => Ok(()),
            };
            self.assets.faults.extend(read.err().map(|fault| Diagnostic { severity: Severity::Warning, ..fault }));
        }
    }

    fn link(&mut self, link: &Element) -> Result<(), Diagnostic> {
        let value = |name| link.attribute(name).map_or(String::new(), |attribute| attribute.value.to_lowercase());
        let kind = value("type");
        let is_sheet =
            matches!(kind.as_str(), "text/rcss" | "text/css") || (kind.is_empty() && value("rel") == "stylesheet");
        if !is_sheet && kind != MESSAGES && !MARKUP_TYPES.contains(&kind.as_str()) {
            return Ok(());
        }
        let href = link
            .attribute("href")
            .ok_or_else(|| Diagnostic::warning(link.location.clone(), "the link has no `href`"))?;
        let path = resolve_path(&href.location.file, &href.value);
        if is_sheet {
            self.sheets.push(self.assets.sheet(&path, &href.location)?);
        } else if kind == MESSAGES {
            self.messages.push(MessageFile { path, named_at: href.location.clone() });
        } else if !self.visited.contains(&path) {
            if self.visited.len() > MAX_TEMPLATES {
                return Err(Diagnostic::warning(
                    href.location.clone(),
                    format!("more than {MAX_TEMPLATES} templates are linked"),
                ));
            }
            self.visited.push(path.clone());
            if kind == COMPONENTS {
                // Such a file holds what a head does.
                return self.parse(&path, &href.location).map(|library| self.head(&library));
            }
            let (root, body) = self.file(&path, &href.location)?;
            let value = |name| root.attribute(name).map(|attribute| attribute.value.clone());
            let name = value("name")
                .ok_or_else(|| Diagnostic::warning(root.location.clone(), "the template has no `name`"))?;
            self.templates.push(Template { name, content: value("content"), body });
        }
        Ok(())
    }
}

fn take_child(parent: &mut Element, tags: &[&str]) -> Option<Element> {
    let is_it = |node: &Node| node.as_element().is_some_and(|element| tags.contains(&element.tag.as_str()));
    match parent.children.remove(parent.children.iter().position(is_it)?) {
        Node::Element(element) => Some(element),
        _ => None,
    }
}
