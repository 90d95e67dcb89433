//! One paragraph of a field, cut into rows. Offsets are in bytes from its start.

use std::ops::Range;
use std::sync::Arc;

use footlight_text::{Font, Fonts, SplitOptions, Word, graphemes, split, visual_order};
use unicode_segmentation::UnicodeSegmentation;

/// Longer words are shaped in pieces of this many bytes, so that an edit to one does not shape it all again.
const LONGEST_WORD: usize = 256;

/// What shaping depends on, besides the text.
#[derive(Clone, Copy, PartialEq)]
pub struct Script {
    pub font: Font,
    pub is_rtl: bool,
}

pub struct Paragraph {
    pub text: Box<str>,
    /// In reading order.
    runs: Vec<Run>,
    /// The width that `rows` were made for.
    wrapped_at: Option<f32>,
    pub rows: Vec<Row>,
}

/// A word, or some white space.
#[derive(Clone)]
pub struct Run {
    pub range: Range<usize>,
    /// `None` for white space.
    pub word: Option<Arc<Word>>,
    /// Its left edge in its row.
    pub left: f32,
    width: f32,
    level: u8,
    /// Whether no row may start with it.
    is_joined: bool,
}

pub struct Row {
    pub range: Range<usize>,
    /// From left to right.
    pub runs: Vec<Run>,
    /// Where its content starts and ends, without the white space that hangs beyond a wrapped row.
    pub span: [f32; 2],
    /// The width of that white space.
    pub hanging: f32,
}

impl Paragraph {
    pub fn new(text: &str, Script { font, is_rtl }: Script, fonts: &mut Fonts) -> Self {
        let (mut runs, space, base) = (Vec::<Run>::new(), fonts.word(font, " ", false).width(), u8::from(is_rtl));
        let mut at = 0;
        split(text, SplitOptions { keeps_line_feeds: false, breaks_anywhere: false, is_rtl }, |chunk| {
            // White space goes with the words on both sides only if they run the same way.
            if let [.., before, gap @ Run { word: None, .. }] = &mut runs[..] {
                gap.level = before.level.min(chunk.level).min(1).max(base);
            }
            let (mut rest, mut is_joined) = (chunk.text, chunk.is_joined);
            while !rest.is_empty() {
                let mut ends = rest.grapheme_indices(true).map(|(start, _)| start);
                let cut = if rest.len() > LONGEST_WORD { ends.find(|end| *end >= LONGEST_WORD) } else { None };
                let length = cut.unwrap_or(rest.len());
                runs.push(Run { is_joined, ..Run::word(text, at..at + length, chunk.level, font, fonts) });
                (at, rest, is_joined) = (at + length, &rest[length..], true);
            }
            let blank = text[at..].bytes().take_while(u8::is_ascii_whitespace).count();
            if blank > 0 {
                let width = chunk.spaces as f32 * space;
                runs.push(Run { range: at..at + blank, word: None, left: 0.0, width, level: base, is_joined: true });
                at += blank;
            }
        });
        Self { text: text.into(), runs, wrapped_at: None, rows: Vec::new() }
    }

    /// Makes its rows, unless they were made for this width.
    pub fn wrap(&mut self, width: f32, script: Script, fonts: &mut Fonts) {
        if self.wrapped_at.replace(width) == Some(width) {
            return;
        }
        self.rows.clear();
        let (mut row, mut used) = (Vec::new(), 0.0);
        let mut end_row = |row: &mut Vec<Run>, used: &mut f32, is_last: bool| {
            self.rows.push(Row::new(&std::mem::take(row), is_last, script.is_rtl));
            *used = 0.0;
        };
        for group in self.runs.chunk_by(|_, next| next.is_joined) {
            let solid: f32 = group.iter().filter(|run| run.word.is_some()).map(|run| run.width).sum();
            if !row.is_empty() && used + solid > width {
                end_row(&mut row, &mut used, false);
            }
            for mut run in group.iter().cloned() {
                while run.word.is_some() && used + run.width > width {
                    let stops = run.advances(&self.text, script.font, fonts);
                    let fitting = stops.iter().rposition(|stop| used + stop.1 <= width).unwrap_or(0);
                    let cut = stops.get(fitting.max(row.is_empty().into())).map_or(run.range.end, |stop| stop.0);
                    if cut == run.range.end {
                        break;
                    }
                    let mut piece = |range| Run::word(&self.text, range, run.level, script.font, fonts);
                    row.extend((cut > run.range.start).then(|| piece(run.range.start..cut)));
                    run = piece(cut..run.range.end);
                    end_row(&mut row, &mut used, false);
                }
                used += run.width;
                row.push(run);
            }
        }
        end_row(&mut row, &mut used, true);
    }
}

impl Run {
    fn word(text: &str, range: Range<usize>, level: u8, font: Font, fonts: &mut Fonts) -> Self {
        let word = fonts.word(font, &text[range.clone()], level % 2 == 1);
        Self { range, left: 0.0, width: word.width(), word: Some(word), level, is_joined: false }
    }

    /// Each boundary between its graphemes, and how far into it that is. Kerning and ligatures are spread evenly.
    fn advances(&self, text: &str, font: Font, fonts: &mut Fonts) -> Vec<(usize, f32)> {
        let mut last = (self.range.start, 0.0);
        let mut stops = vec![last];
        for grapheme in graphemes(&text[self.range.clone()]) {
            let width = match grapheme {
                _ if self.word.is_some() => fonts.word(font, grapheme, false).width(),
                "\t" => 4.0,
                _ => 1.0,
            };
            last = (last.0 + grapheme.len(), last.1 + width);
            stops.push(last);
        }
        let scale = self.width / last.1.max(f32::EPSILON);
        stops.iter_mut().for_each(|stop| stop.1 *= scale);
        stops
    }

    /// Each boundary between its graphemes, and where in its row that is.
    pub fn stops(&self, text: &str, font: Font, fonts: &mut Fonts) -> impl Iterator<Item = (usize, f32)> + use<> {
        let (start, way) = if self.level % 2 == 1 { (self.left + self.width, -1.0) } else { (self.left, 1.0) };
        self.advances(text, font, fonts).into_iter().map(move |(offset, advance)| (offset, start + way * advance))
    }

    /// Where in its row `offset` is, or the end of it that is nearest.
    pub fn x_of(&self, offset: usize, text: &str, font: Font, fonts: &mut Fonts) -> f32 {
        let offset = offset.min(self.range.end);
        self.stops(text, font, fonts).find(|stop| stop.0 >= offset).map_or(self.left, |stop| stop.1)
    }
}

impl Row {
    fn new(runs: &[Run], is_last: bool, is_rtl: bool) -> Self {
        let range = runs.first().map_or(0, |run| run.range.start)..runs.last().map_or(0, |run| run.range.end);
        let hanging = runs.last().filter(|run| run.word.is_none() && !is_last);
        let level =
            |run: &Run| if hanging.is_some_and(|last| last.range == run.range) { is_rtl.into() } else { run.level };
        let mut right = 0.0;
        let place = |index: usize| {
            let left = right;
            right += runs[index].width;
            Run { left, ..runs[index].clone() }
        };
        let placed = visual_order(runs.iter().map(level)).into_iter().map(place).collect();
        let hanging = hanging.map_or(0.0, |run| run.width);
        Self { range, runs: placed, hanging, span: if is_rtl { [hanging, right] } else { [0.0, right - hanging] } }
    }

    pub fn width(&self) -> f32 {
        self.span[1] - self.span[0]
    }
}
