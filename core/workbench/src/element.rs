//! The chosen element's box and rules, as text.

use footlight_document::{ElementState, Ui};
use footlight_draw::Edges;
use footlight_model::Model;

#[derive(Model)]
pub struct Details {
    selector: String,
    source: String,
    place: String,
    margin: String,
    border: String,
    padding: String,
    rules: Vec<Rule>,
}

#[derive(Model)]
struct Rule {
    selector: String,
    source: String,
    declarations: Vec<Declaration>,
}

#[derive(Model)]
struct Declaration {
    name: String,
    value: String,
    /// Whether a stronger rule names the same property.
    is_beaten: bool,
}

impl Details {
    pub fn of(element: &ElementState, subject: &Ui) -> Option<Self> {
        let found = subject.examine(element.key)?;
        let number = |pixels: f32| ((pixels * 10.0).round() / 10.0 + 0.0).to_string();
        let sides = |edges: Edges| edges.sides().map(|side| number(*side)).join(" ");
        let [x, y, width, height] =
            [found.rect.min.x, found.rect.min.y, found.rect.size().x, found.rect.size().y].map(number);
        let mut named = Vec::new();
        let rules = found.rules.into_iter().map(|rule| {
            let declaration = |(name, value, _): (String, String, _)| Declaration {
                is_beaten: named.contains(&name) && !value.ends_with("!important"),
                name,
                value,
            };
            let declarations: Vec<_> = rule.declarations.into_iter().map(declaration).collect();
            named.extend(declarations.iter().map(|each| each.name.clone()));
            let file = rule.location.file.rsplit(['/', '\\']).next().unwrap_or_default();
            Rule { selector: rule.selector, source: format!("{file}:{}", rule.location.line), declarations }
        });
        Some(Self {
            selector: element.selector(),
            source: element.source.clone(),
            place: format!("{width} × {height} at {x}, {y}"),
            margin: sides(found.margin),
            border: sides(found.border),
            padding: sides(found.padding),
            rules: rules.collect(),
        })
    }
}
