//! Reading `@keyframes`, `@spritesheet`, `@font-face` and `@decorator`.

use std::sync::Arc;

use cssparser::Parser;
use footlight_draw::{Rect, vec2};
use footlight_source::{Diagnostic, Location, resolve_path};

use super::{FontFace, Item, NamedDecorator, Reader, Sprite};
use crate::declaration::RawDeclaration;
use crate::keyframes::Keyframes;
use crate::scope::{Parsed, Scope, eat};
use crate::values::FontStyle;
use crate::values::length::pixels;
use crate::values::scalar::{resolution, unless, words};
use crate::values::text::font_weight;

impl Reader<'_> {
    pub(super) fn keyframes(&mut self, name: &str, input: &mut Parser) -> Keyframes {
        let mut frames = Vec::new();
        self.blocks(input, |reader, prelude, input| {
            let place = |input: &mut Parser| match () {
                () if eat(input, "from") => Parsed::Ok(0.0),
                () if eat(input, "to") => Ok(1.0),
                () => Ok(input.expect_percentage()?.clamp(0.0, 1.0)),
            };
            match Parser::new(prelude.text).parse_comma_separated(place) {
                Ok(places) => {
                    let block = reader.block(input);
                    frames.extend(places.into_iter().map(|place| (place, block.clone())));
                }
                Err(_) => reader.warn(&prelude.location, "expected `from`, `to` or a percentage".into()),
            }
        });
        frames.sort_by(|a, b| f32::total_cmp(&a.0, &b.0));
        Keyframes { name: name.trim_matches(['"', '\'']).to_owned(), frames }
    }

    pub(super) fn sprites(&mut self, input: &mut Parser, at: &Location) -> Vec<Item> {
        let all = RawDeclaration::read_all(input, self.origin, self.report);
        let Some(source) = self.descriptor(&all, "src", words) else {
            self.warn(at, "the sprite sheet has no `src`".into());
            return Vec::new();
        };
        let image = Arc::<str>::from(resolve_path(&self.origin.file, &source));
        let resolution = self.descriptor(&all, "resolution", resolution).unwrap_or(1.0);
        let rect = |input: &mut Parser, scope: &Scope| {
            let mut pair = || Parsed::Ok(vec2(pixels(input, scope)?, pixels(input, scope)?));
            Ok(Rect::new(pair()?, pair()?))
        };
        let sprites = all.iter().filter(|raw| !["src", "resolution"].contains(&raw.name.to_ascii_lowercase().as_str()));
        let sprite = |raw: &RawDeclaration| {
            let rect = self.descriptor(std::slice::from_ref(raw), &raw.name, rect)?;
            let sprite = Sprite { image: image.clone(), rect, resolution, location: at.clone() };
            Some(Item::Sprite(raw.name.as_str().into(), sprite))
        };
        sprites.filter_map(sprite).collect()
    }

    pub(super) fn font_face(&mut self, input: &mut Parser, location: Location) {
        let all = RawDeclaration::read_all(input, self.origin, self.report);
        let files = |input: &mut Parser, scope: &Scope| {
            input.parse_comma_separated(|input| {
                let file = words(input, scope);
                // What follows a `url()` is a hint of its format.
                while input.next().is_ok() {}
                file
            })
        };
        let Some(files) = self.descriptor(&all, "src", files) else {
            return self.warn(&location, "the font face has no `src`".into());
        };
        let family = self.descriptor(&all, "font-family", words);
        let weight = self.descriptor(&all, "font-weight", unless("all", font_weight)).flatten();
        let italic = self.descriptor(&all, "font-style", FontStyle::parse).map(|style| style == FontStyle::Italic);
        self.sheet.font_faces.extend(files.iter().map(|file| FontFace {
            path: resolve_path(&location.file, file),
            family: family.clone(),
            weight,
            italic,
            location: location.clone(),
        }));
    }

    pub(super) fn decorator(&mut self, prelude: &str, input: &mut Parser, at: &Location) -> Option<Item> {
        let all = RawDeclaration::read_all(input, self.origin, self.report);
        let Some((name, kind)) = prelude.split_once(':') else {
            self.warn(at, "expected `@decorator name : type`".into());
            return None;
        };
        let kind = kind.trim().to_ascii_lowercase();
        let Some(arguments) = decorator_arguments(&kind, &all) else {
            let fault = Diagnostic::warning(at.clone(), format!("`{kind}` is not a type of decorator"));
            self.report.push(fault.suggesting_or_doubtful(&kind, crate::respell::words()));
            return None;
        };
        Some(Item::Decorator(NamedDecorator { name: name.trim().into(), kind, arguments, file: at.file.clone() }))
    }

    /// The value of the last declaration called `name`, reporting it if it does not parse.
    fn descriptor<T>(
        &mut self,
        all: &[RawDeclaration],
        name: &str,
        parse: impl FnOnce(&mut Parser, &Scope) -> Parsed<T>,
    ) -> Option<T> {
        let raw = all.iter().rfind(|raw| raw.name.eq_ignore_ascii_case(name))?;
        let scope = Scope::detached(self.environment, &self.origin.file);
        let value = Parser::new(raw.text).parse_entirely(|input| parse(input, &scope));
        value.map_err(|_| self.warn(&raw.location, format!("`{:.80}` is not a value of `{name}`", raw.text))).ok()
    }
}

/// Puts an `@decorator` rule's properties in the order that its function takes them.
fn decorator_arguments(kind: &str, all: &[RawDeclaration]) -> Option<String> {
    let tiles = |places: &str| {
        let tile = |place| format!("{place}-image {place}-image-src {place}-image-orientation");
        places.split(' ').map(tile).collect::<Vec<_>>().join(",")
    };
    let order = match kind.strip_prefix("repeating-").unwrap_or(kind) {
        "image" => "image image-src image-orientation image-fit image-align-x image-align-y".into(),
        "tiled-horizontal" => tiles("left center right"),
        "tiled-vertical" => tiles("top center bottom"),
        "tiled-box" => tiles("top-left top top-right left center right bottom-left bottom bottom-right"),
        "ninepatch" => "outer,inner,edge".into(),
        "text" => "text color align-x align-y".into(),
        "shader" => "value".into(),
        "gradient" | "horizontal-gradient" | "vertical-gradient" => "direction start-color stop-color".into(),
        "linear-gradient" => "direction angle,color-stop-list color-stops".into(),
        "radial-gradient" => "radial-geometry,color-stop-list color-stops".into(),
        "conic-gradient" => "conic-geometry,color-stop-list color-stops".into(),
        _ => return None,
    };
    let value = |name: &str| all.iter().rfind(|raw| raw.name.eq_ignore_ascii_case(name)).map(|raw| raw.text);
    let argument = |names: &str| match names.split(' ').filter_map(value).collect::<Vec<_>>().join(" ") {
        given if !given.is_empty() => Some(given),
        _ => kind.starts_with("tiled").then(|| "auto".to_owned()),
    };
    Some(order.split(',').filter_map(argument).collect::<Vec<_>>().join(", "))
}
