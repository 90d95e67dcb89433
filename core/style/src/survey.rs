//! What the sheets say, for tools: the rules of an element, and all that is referred to by name.

use std::sync::Arc;

use footlight_source::Location;

use crate::declaration::Target;
use crate::sheet::Item;
use crate::values::{DecoratorKind, ImageName, Tile};
use crate::{Block, Element, Sprite, Style, Stylist, Value};

/// Declarations as they are written.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// What they are for.
    pub selector: String,
    /// Where that is written.
    pub location: Location,
    /// Each one's property, value and place.
    pub declarations: Vec<(String, String, Location)>,
}

/// Something that a declaration needs to exist.
#[derive(Clone, Debug, PartialEq)]
pub enum Reference {
    /// `@keyframes` of this name.
    Keyframes(String),
    /// A sprite of this name.
    Sprite(Arc<str>),
    /// A sprite, or else a file.
    Image(ImageName),
}

impl Block {
    /// Its declarations, as those of a rule.
    pub fn to_rule(&self, selector: &str, location: &Location) -> Rule {
        let declarations = self.0.iter().map(|each| {
            let name = match &each.target {
                Target::Variable(name) => name,
                Target::Property(name, _) => name.text(),
            };
            let value = format!("{}{}", each.text, if each.is_important { " !important" } else { "" });
            (name.to_owned(), value, each.location.clone())
        });
        Rule { selector: selector.into(), location: location.clone(), declarations: declarations.collect() }
    }
}

impl Stylist {
    /// Every item of the sheets, whether or not its media queries hold.
    fn items(&self) -> impl Iterator<Item = &Item> {
        self.sheets.iter().flat_map(|sheet| &sheet.items).map(|item| &item.1)
    }

    /// The rules that match `element`, strongest first.
    pub fn rules_of(&self, element: impl Element) -> Vec<Rule> {
        let mut blocks: Vec<_> = self.matching_blocks(element).collect();
        let mut rules = Vec::<Rule>::new();
        while let Some(wanted) = blocks.pop() {
            blocks.retain(|other| !Arc::ptr_eq(other, wanted));
            rules.extend(self.items().find_map(|item| match item {
                Item::Rule(_, block, heading) if Arc::ptr_eq(block, wanted) => {
                    Some(block.to_rule(&heading.text, &heading.location))
                }
                _ => None,
            }));
        }
        rules
    }

    /// The declarations of every rule and keyframe.
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.items().flat_map(|item| match item {
            Item::Rule(_, block, _) => vec![&**block],
            Item::Keyframes(keyframes) => keyframes.frames.iter().map(|frame| &frame.1).collect(),
            Item::Sprite(..) | Item::Decorator(_) => Vec::new(),
        })
    }

    /// The name of every `@keyframes`.
    pub fn keyframe_names(&self) -> impl Iterator<Item = &str> {
        self.items().filter_map(|item| if let Item::Keyframes(it) = item { Some(it.name.as_str()) } else { None })
    }

    /// Every sprite, with its name.
    pub fn sprites(&self) -> impl Iterator<Item = (&str, &Sprite)> {
        self.items().filter_map(|item| if let Item::Sprite(name, it) = item { Some((&**name, it)) } else { None })
    }

    /// What `block` refers to, and where, in the values that can be worked out with no element.
    pub fn references(&self, block: &Block) -> Vec<(Reference, Location)> {
        let (plain, mut found) = (Style::inheriting(Arc::default()), Vec::new());
        for declaration in &block.0 {
            let Target::Property(name, _) = declaration.target else { continue };
            let values = self.resolve(name, &declaration.text, &declaration.location, &plain).unwrap_or_default();
            found.extend(values.iter().flat_map(references).map(|each| (each, declaration.location.clone())));
        }
        found
    }
}

fn references(value: &Value) -> Vec<Reference> {
    let images = |tiles: &[Tile]| tiles.iter().map(|tile| Reference::Image(tile.image.clone())).collect();
    let of_decorator = |kind: &DecoratorKind| match kind {
        DecoratorKind::Image(tile, ..) => images(std::slice::from_ref(tile)),
        DecoratorKind::TiledHorizontal(tiles) | DecoratorKind::TiledVertical(tiles) => images(&tiles[..]),
        DecoratorKind::TiledBox(tiles) => images(&tiles[..]),
        DecoratorKind::Ninepatch { outer, inner, .. } => [outer, inner].map(|it| Reference::Sprite(it.clone())).into(),
        DecoratorKind::Gradient(_) | DecoratorKind::Text(..) | DecoratorKind::Shader(_) => Vec::new(),
    };
    match value {
        Value::Animation(list) => list.iter().map(|each| Reference::Keyframes(each.name.to_string())).collect(),
        Value::Decorator(list) | Value::MaskImage(list) => list.iter().flat_map(|it| of_decorator(&it.kind)).collect(),
        Value::FillImage(Some(image)) => vec![Reference::Image(image.clone())],
        _ => Vec::new(),
    }
}
