//! A style sheet's rules and at-rules.

mod at_rules;

use std::sync::Arc;

use cssparser::{Parser, Token};
use footlight_draw::Rect;
use footlight_source::{Diagnostic, Excerpt, Location};

use crate::declaration::{locate, skip_value};
use crate::keyframes::Keyframes;
use crate::scope::{Parsed, invalid};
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
                    Some(selectors) => {
                        if let Some((name, meant)) = selectors.misspelt_state() {
                            let fault = Diagnostic::warning(location.clone(), format!("nothing matches `:{name}`"));
                            reader.report.push(fault.with_help(format!("did you mean `:{meant}`?")).doubtful());
                        }
                        let heading = Heading { text: text.into(), location };
                        vec![Item::Rule(selectors, Arc::new(reader.block(input)), heading)]
                    }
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
}
