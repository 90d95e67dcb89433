//! A style sheet's rules and at-rules.

use std::sync::Arc;

use cssparser::{Parser, Token};
use footlight_draw::{Rect, vec2};
use footlight_source::{Diagnostic, Excerpt, Location, resolve_path};

use crate::declaration::{RawDeclaration, locate, skip_value};
use crate::keyframes::Keyframes;
use crate::scope::{Parsed, Scope, eat, invalid};
use crate::values::FontStyle;
use crate::values::length::pixels;
use crate::values::scalar::{resolution, words};
use crate::values::text::font_weight;
use crate::{Block, Environment, Names, SelectorList, media};

/// A parsed `.rcss` file or `<style>` element.
#[derive(Debug, Default)]
pub struct Sheet {
    /// In source order, each with the media queries that must all hold for it.
    pub(crate) items: Vec<(Arc<[Box<str>]>, Item)>,
    font_faces: Vec<FontFace>,
}

#[derive(Debug)]
pub(crate) enum Item {
    Rule(SelectorList, Arc<Block>, Heading),
    Keyframes(Arc<Keyframes>),
    Sprite(Arc<str>, Sprite),
    Decorator(NamedDecorator),
}

/// A rule's selectors as they are written, and where.
#[derive(Debug)]
pub(crate) struct Heading {
    pub text: Box<str>,
    pub location: Location,
}

/// A part of an image, named by `@spritesheet`.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    /// The image's path.
    pub image: Arc<str>,
    /// The part, in the image's pixels. A negative size mirrors it.
    pub rect: Rect,
    /// The image's pixels to one `dp`.
    pub resolution: f32,
    /// Where it was declared.
    pub location: Location,
}

/// A font file named by `@font-face`.
#[derive(Clone, Debug, PartialEq)]
pub struct FontFace {
    /// The file's path.
    pub path: String,
    /// The family to file it under, if not its own.
    pub family: Option<Arc<str>>,
    /// The weight to file it under, if not its own.
    pub weight: Option<u16>,
    /// Whether to file it as italic, if not as it says itself.
    pub italic: Option<bool>,
    /// Where it was declared.
    pub location: Location,
}

/// An `@decorator` rule, rewritten as the arguments of the function that means the same.
#[derive(Clone, Debug)]
pub(crate) struct NamedDecorator {
    pub name: Arc<str>,
    pub kind: String,
    pub arguments: String,
    pub file: Arc<str>,
}

impl Sheet {
    /// Reads all of a sheet that can be read, and reports the rest.
    pub fn parse(source: &Excerpt, environment: &Environment, names: &mut Names, report: &mut Vec<Diagnostic>) -> Self {
        let mut reader = Reader { sheet: Self::default(), origin: &source.start, environment, names, report };
        reader.rules(&mut Parser::new(source.text), &Arc::default());
        reader.sheet
    }

    /// The fonts that it asks for.
    pub fn font_faces(&self) -> &[FontFace] {
        &self.font_faces
    }
}

struct Reader<'a> {
    sheet: Sheet,
    origin: &'a Location,
    environment: &'a Environment,
    names: &'a mut Names,
    report: &'a mut Vec<Diagnostic>,
}

/// What comes before a `{`.
struct Prelude<'i> {
    /// In lower case, without its `@`.
    at_keyword: Option<String>,
    text: &'i str,
    location: Location,
}

impl Reader<'_> {
    fn warn(&mut self, at: &Location, message: String) {
        self.report.push(Diagnostic::warning(at.clone(), message));
    }

    /// Calls `read` with each prelude and the content of its block.
    fn blocks<'i>(&mut self, input: &mut Parser<'i>, mut read: impl FnMut(&mut Self, Prelude<'i>, &mut Parser<'i>)) {
        while !input.is_exhausted() {
            input.skip_whitespace();
            let location = locate(self.origin, input.current_source_location());
            let keyword = |input: &mut Parser| match input.next()? {
                Token::AtKeyword(name) => Ok(name.to_ascii_lowercase()),
                _ => invalid(),
            };
            let at_keyword = input.try_parse(keyword).ok();
            let start = input.position();
            let (text, has_block) = loop {
                let text = input.slice_from(start).trim();
                if input.try_parse(Parser::expect_curly_bracket_block).is_ok() {
                    break (text, true);
                }
                if input.try_parse(Parser::expect_semicolon).is_ok() || skip_value(input).is_err() {
                    break (text, false);
                }
            };
            if has_block {
                let prelude = Prelude { at_keyword, text, location };
                let _: Parsed<()> = input.parse_nested_block(|input| {
                    read(self, prelude, input);
                    Ok(())
                });
            } else if at_keyword.as_deref() == Some("import") {
                let refusal = Diagnostic::warning(location, "`@import` is not supported");
                self.report.push(refusal.with_help("link the sheet from the document's `<head>`"));
            } else if !text.is_empty() && at_keyword.as_deref() != Some("charset") {
                self.warn(&location, "expected a `{` block here".into());
            }
        }
    }

    fn rules(&mut self, input: &mut Parser, media: &Arc<[Box<str>]>) {
        self.blocks(input, |reader, Prelude { at_keyword, text, location }, input| {
            let items = match at_keyword.as_deref() {
                None => match SelectorList::parse(text, reader.names) {
                    Some(selectors) => vec![Item::Rule(
                        selectors,
                        Arc::new(reader.block(input)),
                        Heading { text: text.into(), location },
                    )],
                    None => {
                        let fault = Diagnostic::warning(location, format!("`{text:.80}` is not a selector"));
                        // Sheets that began on the web have pseudo-elements that RCSS lacks.
                        return reader.report.push(Diagnostic { is_doubtful: text.contains("::"), ..fault });
                    }
                },
                Some("media") if media::evaluate(text, reader.environment).is_err() => {
                    return reader.warn(&location, format!("`{text:.80}` is not a media query"));
                }
                Some("media") => return reader.rules(input, &media.iter().cloned().chain([text.into()]).collect()),
                Some("font-face") => return reader.font_face(input, location),
                Some("keyframes") => vec![Item::Keyframes(Arc::new(reader.keyframes(text, input)))],
                Some("spritesheet") => reader.sprites(input, &location),
                Some("decorator") => reader.decorator(text, input, &location).into_iter().collect(),
                Some(other) => return reader.warn(&location, format!("`@{other}` is not an at-rule")),
            };
            reader.sheet.items.extend(items.into_iter().map(|item| (media.clone(), item)));
        });
    }

    fn block(&mut self, input: &mut Parser) -> Block {
        Block::read(input, self.origin, self.environment, self.report)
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

    fn keyframes(&mut self, name: &str, input: &mut Parser) -> Keyframes {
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

    fn sprites(&mut self, input: &mut Parser, at: &Location) -> Vec<Item> {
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

    fn font_face(&mut self, input: &mut Parser, location: Location) {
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
        let weight = self.descriptor(&all, "font-weight", crate::values::scalar::unless("all", font_weight)).flatten();
        let italic = self.descriptor(&all, "font-style", FontStyle::parse).map(|style| style == FontStyle::Italic);
        self.sheet.font_faces.extend(files.iter().map(|file| FontFace {
            path: resolve_path(&location.file, file),
            family: family.clone(),
            weight,
            italic,
            location: location.clone(),
        }));
    }

    fn decorator(&mut self, prelude: &str, input: &mut Parser, at: &Location) -> Option<Item> {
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
