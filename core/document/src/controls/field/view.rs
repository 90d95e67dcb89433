//! Laying out, scrolling and painting a field.

use std::ops::Range;

use footlight_draw::{Color, Group, Primitive, Rect, Segment, Shared, Vec2, vec2};
use footlight_style::values::{BoxArea, Direction};
use footlight_text::Fonts;

use super::Field;
use super::lines::{Format, Lines, PlacedRow};
use super::paragraph::Script;
use crate::assets::Assets;
use crate::names;
use crate::paint::{paint_words, snap_rect};
use crate::tree::{Dirty, NodeId, Tree};

fn caret_width(assets: &Assets) -> f32 {
    assets.environment.dp_ratio.round().max(1.0)
}

impl Field {
    /// Lays out the text of the field `id` in `width`, as far down as `below`. Gives the size that it takes.
    pub fn measure(tree: &mut Tree, id: NodeId, width: f32, below: f32, assets: &mut Assets) -> Option<Vec2> {
        let (style, caret) = (&tree[id].style, caret_width(assets));
        let is_rtl = style.direction == Direction::Rtl;
        let wraps = tree.field(id)?.is_multiline() && tree.attribute(id, names::WRAP) != Some("nowrap");
        let format = Format {
            script: Script { font: assets.font(style), is_rtl },
            row_height: style.line_pixels().round().max(1.0),
            width,
            wrap_at: wraps.then_some((width - caret).max(0.0)),
            alignment: style.text_align.left_share(style.direction),
        };
        let size = tree.field_mut(id)?.update_lines(format, below, &mut assets.fonts);
        Some(vec2(if wraps { width } else { size.x + caret }, size.y))
    }

    fn update_lines(&mut self, format: Format, below: f32, fonts: &mut Fonts) -> Vec2 {
        let mut lines = self.lines.take().unwrap_or_else(|| Lines::new(format));
        let size = lines.update(&self.shown_text(), format, below, fonts);
        self.lines = Some(lines);
        size
    }

    /// Catches up with any edits since the last layout.
    pub(super) fn refresh_lines(&mut self, fonts: &mut Fonts) {
        if let Some(format) = self.lines.as_ref().map(|lines| lines.format) {
            self.update_lines(format, f32::MAX, fonts);
        }
    }

    /// Lays out the field `id` in its final box, and scrolls it to its caret if that has moved.
    pub fn arrange(tree: &mut Tree, id: NodeId, assets: &mut Assets) -> Option<()> {
        let is_multiline = tree.field(id)?.is_multiline();
        let scroll = tree[id].scroll.as_deref().filter(|_| is_multiline).cloned();
        let gutter = scroll.as_ref().map_or(Vec2::ZERO, |scroll| scroll.gutter);
        let room = (tree[id].geometry.area(BoxArea::Content).size() - gutter).max(Vec2::ZERO);
        let size = Self::measure(tree, id, room.x, f32::MAX, assets)?;
        let field = tree.field_mut(id)?;
        let own_range = ((size - room) * vec2(1.0, is_multiline.into())).max(Vec2::ZERO);
        let (mut offset, range) =
            scroll.as_ref().map_or((field.offset, own_range), |scroll| (scroll.offset, scroll.range));
        let reveals_caret = std::mem::take(&mut field.reveals_caret);
        if let Some(caret) = reveals_caret.then(|| field.caret(assets)).flatten() {
            offset = offset.max(caret.max - room).min(caret.min);
        }
        offset = offset.min(range).max(Vec2::ZERO);
        (field.offset, field.overflows) = (offset, range != Vec2::ZERO);
        if let Some(scroll) = tree[id].scroll.as_mut().filter(|_| is_multiline && reveals_caret) {
            (scroll.offset, scroll.target) = (offset, None);
        }
        tree.mark(id, Dirty::PAINT);
        Some(())
    }

    /// The caret, from the top left of the rows.
    fn caret(&self, assets: &mut Assets) -> Option<Rect> {
        let (lines, (pending, within)) = (self.lines.as_ref()?, &self.composition);
        let offset = self.shown_offset(self.editor.caret()) + self.shown_length(&pending[..*within]);
        Some(Rect::new(lines.place_of(offset, &mut assets.fonts), vec2(caret_width(assets), lines.format.row_height)))
    }

    /// The caret of the field `id`, in its own coordinates.
    pub fn caret_rect(tree: &Tree, id: NodeId, assets: &mut Assets) -> Option<Rect> {
        let field = tree.field(id)?;
        Some(snap_rect(field.caret(assets)?.translated(tree[id].content_origin() - field.offset)))
    }

    /// The rows of the field `id` that are in view, with its selection and caret.
    pub fn paint(tree: &Tree, id: NodeId, assets: &mut Assets) -> Option<Shared<Segment>> {
        let (node, field) = (&tree[id], tree.field(id)?);
        let (lines, style) = (field.lines.as_ref()?, &node.style);
        let window = if field.is_multiline() { node.scrollport() } else { node.geometry.area(BoxArea::Content) };
        let (origin, Format { script, row_height, .. }) = (node.content_origin() - field.offset, lines.format);
        let metrics = assets.fonts.metrics(script.font);
        let baseline = vec2(0.0, (row_height + metrics.ascent - metrics.descent) / 2.0);
        // Shadows and outlines reach into view from beyond it.
        let near = window.grown(3.0 * row_height);
        let seen = near.translated(-origin);
        let rows: Vec<_> = lines
            .rows()
            .skip_while(|row| row.origin.y < seen.min.y)
            .take_while(|row| row.origin.y < seen.max.y)
            .collect();
        let text = |color, fonts: &mut Fonts| {
            let words = rows.iter().flat_map(|placed| {
                let start = origin + placed.origin + baseline;
                placed.row.runs.iter().filter_map(move |run| Some((run.word.as_ref()?, start + vec2(run.left, 0.0))))
            });
            let in_view = words.filter(|(word, at)| at.x < near.max.x && at.x + word.width() > near.min.x);
            let mut out = Vec::new();
            paint_words(in_view, style, color, fonts, &mut out);
            out
        };
        let boxes = |range: Range<usize>, fonts: &mut Fonts| -> Vec<Rect> {
            let all = rows.iter().flat_map(|row| row.boxes(&range, lines.format, fonts));
            all.map(|rect| snap_rect(rect.translated(origin))).collect()
        };

        let mut children = vec![Segment::leaf(text(style.color, &mut assets.fonts))];
        let selection = field.editor.selection();
        let selection = field.shown_offset(selection.start)..field.shown_offset(selection.end);
        if !selection.is_empty() {
            let (color, background) = selection_colors(tree, id);
            let selected = Segment::leaf(text(color, &mut assets.fonts));
            for rect in boxes(selection.clone(), &mut assets.fonts) {
                children.push(group(
                    [Segment::leaf([Primitive::Fill(rect.into(), background)]), selected.clone()],
                    Some(rect),
                ));
            }
        }
        let pending = selection.end..selection.end + field.shown_length(&field.composition.0);
        let thickness = caret_width(assets);
        let mut marks: Vec<_> = (boxes(pending, &mut assets.fonts).into_iter())
            .map(|rect| {
                Primitive::Fill(Rect { min: vec2(rect.min.x, rect.max.y - thickness), ..rect }.into(), style.color)
            })
            .collect();
        let caret = (field.is_caret_lit && selection.is_empty()).then(|| Self::caret_rect(tree, id, assets)).flatten();
        marks.extend(caret.map(|rect| Primitive::Fill(rect.into(), style.caret_color.unwrap_or(style.color))));
        children.extend((!marks.is_empty()).then(|| Segment::leaf(marks)));
        Some(group(children, field.overflows.then(|| snap_rect(window))))
    }
}

impl PlacedRow<'_> {
    /// The stretches of it that show `range`, of which there are several where the direction changes.
    fn boxes(&self, range: &Range<usize>, format: Format, fonts: &mut Fonts) -> Vec<Rect> {
        let (start, end) = (range.start.saturating_sub(self.start), range.end.saturating_sub(self.start));
        let mut boxes = Vec::<Rect>::new();
        for run in self.row.runs.iter().filter(|run| start.max(run.range.start) < end.min(run.range.end)) {
            let [a, b] = [start, end].map(|offset| run.x_of(offset, self.text, format.script.font, fonts));
            let rect =
                Rect { min: vec2(a.min(b), 0.0), max: vec2(a.max(b), format.row_height) }.translated(self.origin);
            match boxes.last_mut().filter(|last| rect.min.x - last.max.x < 0.5) {
                Some(last) => *last = last.union(rect),
                None => boxes.push(rect),
            }
        }
        boxes
    }
}

/// The colours of selected text and of what is behind it. What the `selection` part leaves open is inverted.
fn selection_colors(tree: &Tree, id: NodeId) -> (Color, Color) {
    let inverse = |color: Color| Color::rgba(255 - color.r, 255 - color.g, 255 - color.b, color.a);
    let (usual, own) = (tree[id].style.color, tree.part(id, names::SELECTION).map(|part| &tree[part].style));
    let color = own.map(|own| own.color).filter(|color| *color != usual).unwrap_or(inverse(usual));
    (color, own.map(|own| own.background_color).filter(|color| color.is_visible()).unwrap_or(inverse(color)))
}

fn group(segments: impl IntoIterator<Item = Shared<Segment>>, clip: Option<Rect>) -> Shared<Segment> {
    Segment::group(Group { clip: clip.map(|rect| Box::new(rect.into())), ..Group::new(segments) })
}
