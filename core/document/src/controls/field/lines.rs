//! The rows that a field shows. Offsets are in bytes of the shown text, and places are from the top left of its rows.

use footlight_draw::{Vec2, vec2};
use footlight_text::Fonts;

use super::paragraph::{Paragraph, Row, Script};

/// Everything but the text that decides where things go.
#[derive(Clone, Copy, PartialEq)]
pub struct Format {
    pub script: Script,
    pub row_height: f32,
    /// The width that rows are aligned in.
    pub width: f32,
    /// The width that they wrap at, which leaves room for the caret.
    pub wrap_at: Option<f32>,
    /// The share of a row's spare width that goes before it.
    pub alignment: f32,
}

/// Keeps the paragraphs that an edit did not touch.
pub struct Lines {
    pub format: Format,
    paragraphs: Vec<Paragraph>,
}

/// A row, with what it takes to place it.
#[derive(Clone, Copy)]
pub struct PlacedRow<'a> {
    pub row: &'a Row,
    /// Its paragraph's text, and the offset of that.
    pub text: &'a str,
    pub start: usize,
    pub origin: Vec2,
}

impl Lines {
    pub fn new(format: Format) -> Self {
        Self { format, paragraphs: Vec::new() }
    }

    /// Follows a new text or format, but wraps no more rows than reach `below`. Gives the size of those.
    pub fn update(&mut self, text: &str, format: Format, below: f32, fonts: &mut Fonts) -> Vec2 {
        if std::mem::replace(&mut self.format, format).script != format.script {
            self.paragraphs.clear();
        }
        let is_same = |(old, new): &(&Paragraph, &str)| *old.text == **new;
        let (old, new) = (&self.paragraphs, text.split('\n'));
        let count = new.clone().count();
        let head = old.iter().zip(new.clone()).take_while(is_same).count();
        let tail = old[head..].iter().rev().zip(new.clone().rev()).take(count - head).take_while(is_same).count();
        let edited = new.skip(head).take(count - head - tail).map(|text| Paragraph::new(text, format.script, fonts));
        self.paragraphs.splice(head..old.len() - tail, edited);

        let mut size = Vec2::ZERO;
        for paragraph in &mut self.paragraphs {
            paragraph.wrap(format.wrap_at.unwrap_or(f32::MAX), format.script, fonts);
            size.x = paragraph.rows.iter().map(Row::width).fold(size.x, f32::max);
            size.y += paragraph.rows.len() as f32 * format.row_height;
            if size.y > below {
                break;
            }
        }
        size
    }

    pub fn rows(&self) -> impl Iterator<Item = PlacedRow<'_>> {
        let Format { row_height, width, alignment, .. } = self.format;
        let starts = self
            .paragraphs
            .iter()
            .scan(0, |next, paragraph| Some((paragraph, std::mem::replace(next, *next + paragraph.text.len() + 1))));
        let rows = starts.flat_map(|(paragraph, start)| paragraph.rows.iter().map(move |row| (row, paragraph, start)));
        rows.enumerate().map(move |(index, (row, paragraph, start))| {
            // As in RmlUi, the space that a row wrapped at counts when it is centred.
            let taken = row.width() + if alignment == 0.5 { row.hanging } else { 0.0 };
            let origin = vec2((width - taken).max(0.0) * alignment - row.span[0], index as f32 * row_height);
            PlacedRow { row, text: &paragraph.text, start, origin }
        })
    }

    /// The row that a caret at `offset` is in.
    pub fn row_of(&self, offset: usize) -> Option<PlacedRow<'_>> {
        self.rows().take_while(|placed| placed.start + placed.row.range.start <= offset).last()
    }

    /// The top of a caret at `offset`. Where the direction changes, it stays with the text before it.
    pub fn place_of(&self, offset: usize, fonts: &mut Fonts) -> Vec2 {
        let Some(PlacedRow { row, text, start, origin }) = self.row_of(offset) else { return Vec2::ZERO };
        let offset = offset - start;
        let touching = row.runs.iter().filter(|run| (run.range.start..=run.range.end).contains(&offset));
        let run = touching.min_by_key(|run| run.range.start);
        origin + vec2(run.map_or(0.0, |run| run.x_of(offset, text, self.format.script.font, fonts)), 0.0)
    }

    /// The place for a caret that is nearest to `point`.
    pub fn offset_at(&self, point: Vec2, fonts: &mut Fonts) -> usize {
        let reached = self.rows().enumerate().take_while(|(index, placed)| *index == 0 || placed.origin.y <= point.y);
        let Some((_, placed @ PlacedRow { row, text, start, origin })) = reached.last() else { return 0 };
        let stops = row.runs.iter().flat_map(|run| run.stops(text, self.format.script.font, fonts));
        let (end, distance) = (placed.end(), |stop: &(usize, f32)| (origin.x + stop.1 - point.x).abs());
        let nearest = stops.filter(|stop| start + stop.0 <= end).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        start + nearest.map_or(row.range.start, |stop| stop.0)
    }
}

impl PlacedRow<'_> {
    /// The last offset at which a caret is in this row. A wrapped row's very end is the start of the next.
    pub fn end(&self) -> usize {
        let Self { row, text, start, .. } = self;
        let last = footlight_text::graphemes(&text[row.range.clone()]).next_back();
        start + row.range.end - last.filter(|_| row.range.end < text.len()).map_or(0, str::len)
    }
}
