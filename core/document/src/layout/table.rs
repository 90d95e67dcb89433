//! Tables. Columns take their widths from column elements and the first row, never from their content.

use std::ops::Range;

use footlight_draw::{Edges, Rect, Vec2, vec2};
use footlight_style::values::{Direction, Display, VerticalAlign};

use super::intrinsic::Fit;
use super::sizing::Basis;
use super::tracks::{Track, extent, line_up, share_out, spacing};
use super::{Baselines, Content, HeightUse, Layout, Space};
use crate::names;
use crate::tree::{Axis, BoxKind, NodeId};

const MAX_COLUMNS: usize = 1000;

/// Which tracks each part of a table covers.
#[derive(Default)]
struct Grid {
    /// Columns and their groups, then rows and theirs, each group before what is in it.
    bands: [Vec<Band>; 2],
    cells: Vec<Cell>,
    /// How many columns and rows there are.
    counts: [usize; 2],
    /// For each column, the first row in which no cell from above covers it.
    free_from: Vec<usize>,
    next_column: usize,
}

struct Band {
    id: NodeId,
    tracks: Range<usize>,
    is_group: bool,
}

struct Cell {
    id: NodeId,
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Layout<'_> {
    pub(super) fn table(&mut self, id: NodeId, space: &Space) -> Content {
        let (grid, basis) = (self.grid(id), [Some(space.width), space.height]);
        let style = self.tree[id].style.clone();
        let gap = vec2(style.column_gap.resolve(space.width), style.row_gap.resolve(space.height.unwrap_or(0.0)));
        let mut columns = self.columns(&grid, basis);
        columns.iter_mut().filter(|column| column.is_auto()).for_each(|column| column.flex = 1.0);
        let room = space.width - spacing(&columns, gap.x);
        share_out(&mut columns, room);
        let width = line_up(&mut columns, gap.x);

        let mut rows = self.tracks(&grid, Axis::Y, basis);
        rows.iter_mut().for_each(Track::pin);
        self.fit_rows(&grid, &columns, &mut rows, gap.y, basis);
        if let Some(height) = space.height.or(Some(space.min_height).filter(|height| *height > 0.0)) {
            let room = height - spacing(&rows, gap.y);
            fill(&mut rows, room);
        } else {
            share_out(&mut rows, 0.0);
        }
        let size = vec2(width, line_up(&mut rows, gap.y));

        let mirror = |rect: Rect| match style.direction {
            Direction::Ltr => rect,
            Direction::Rtl => Rect::new(vec2(width - rect.max.x, rect.min.y), rect.size()),
        };
        let breadth = if style.width.is_auto() { width } else { width.max(space.width) };
        self.place_bands(&grid, [&columns, &rows], size.with_x(breadth), basis, &mirror);
        let mut content = Content {
            height: size.y,
            extent: size,
            filled: size,
            height_use: HeightUse::Measures,
            ..Content::default()
        };
        for cell in &grid.cells {
            let (across, down) = (extent(&columns[cell.columns.clone()]), extent(&rows[cell.rows.clone()]));
            let rect = mirror(Rect { min: vec2(across.start, down.start), max: vec2(across.end, down.end) });
            self.place_cell(cell.id, rect, basis, &mut content);
        }
        content
    }

    /// The width at which each cell of a column without one has room for its content.
    pub(super) fn table_width(&mut self, id: NodeId, fit: Fit) -> f32 {
        let grid = self.grid(id);
        let columns = self.columns(&grid, [None, None]);
        let needs = grid.cells.iter().filter(|cell| columns[cell.columns.start].size.is_none());
        let widest =
            needs.map(|cell| self.outer_width(cell.id, fit, false) / cell.columns.len() as f32).fold(0.0, f32::max);
        let cells: f32 = columns.iter().map(|column| column.size.unwrap_or(column.limit(widest))).sum();
        cells + spacing(&columns, self.tree[id].style.column_gap.resolve(0.0))
    }

    fn grid(&mut self, table: NodeId) -> Grid {
        let mut grid = Grid::default();
        self.gather(&mut grid, table, &mut false);
        grid.counts[0] = grid.counts[0].max(grid.free_from.len());
        grid.cells.iter_mut().for_each(|cell| cell.rows.end = cell.rows.end.min(grid.counts[1]));
        grid
    }

    fn gather(&mut self, grid: &mut Grid, parent: NodeId, is_in_row: &mut bool) {
        let mut index = 0;
        while let Some(id) = self.tree.child(parent, index) {
            index += 1;
            let node = &self.tree[id];
            let span = |name| {
                node.element()
                    .and_then(|element| element.number(name))
                    .map_or(1, |span| (span as usize).clamp(1, MAX_COLUMNS))
            };
            let (axis, own_tracks, is_group) = match (node.kind, node.style.display) {
                (BoxKind::None | BoxKind::Part, _) => continue,
                (BoxKind::Absolute, _) => {
                    self.set_offset(id, Vec2::ZERO);
                    continue;
                }
                (BoxKind::Text, _) => {
                    self.tree[id].memo.disturb();
                    self.clear_words(id);
                    continue;
                }
                (_, Display::TableColumn) => (0, span(names::SPAN), false),
                (_, Display::TableColumnGroup) => {
                    (0, if node.children.is_empty() { span(names::SPAN) } else { 0 }, !node.children.is_empty())
                }
                (_, Display::TableRow) => (1, 1, false),
                (_, Display::TableRowGroup) => (1, 0, true),
                // Anything else is taken for a cell, and cells outside a row make one.
                _ => {
                    if !std::mem::replace(is_in_row, true) {
                        (grid.counts[1], grid.next_column) = (grid.counts[1] + 1, 0);
                    }
                    grid.add_cell(id, span(names::COLSPAN), span(names::ROWSPAN));
                    continue;
                }
            };
            let (start, slot) = (grid.counts[axis], grid.bands[axis].len());
            grid.bands[axis].push(Band { id, tracks: start..start, is_group });
            (grid.counts[axis], grid.next_column, *is_in_row) = (start + own_tracks, 0, false);
            self.gather(grid, id, &mut (axis == 1 && !is_group));
            grid.bands[axis][slot].tracks.end = grid.counts[axis];
        }
    }

    fn tracks(&mut self, grid: &Grid, axis: Axis, basis: Basis) -> Vec<Track> {
        let mut tracks = vec![Track::default(); grid.counts[axis.index()]];
        for band in grid.bands[axis.index()].iter().filter(|band| !band.tracks.is_empty()) {
            let sizing = self.sizing(band.id, basis);
            let edges = sizing.margin + sizing.border + sizing.padding;
            tracks[band.tracks.start].edges[0] += edges.start()[axis.index()];
            tracks[band.tracks.end - 1].edges[1] += edges.end()[axis.index()];
            for track in tracks[band.tracks.clone()].iter_mut().filter(|_| !band.is_group) {
                track.size_from(
                    &self.tree[band.id].style,
                    &sizing,
                    axis,
                    sizing.rim()[axis.index()],
                    band.tracks.len(),
                );
            }
        }
        tracks
    }

    fn columns(&mut self, grid: &Grid, basis: Basis) -> Vec<Track> {
        let mut columns = self.tracks(grid, Axis::X, basis);
        for cell in grid.cells.iter().take_while(|cell| cell.rows.start == 0) {
            let sizing = self.sizing(cell.id, basis);
            for column in columns[cell.columns.clone()].iter_mut().filter(|column| column.is_auto()) {
                column.size_from(&self.tree[cell.id].style, &sizing, Axis::X, 0.0, cell.columns.len());
                // Only a column element can ask for a larger share.
                column.flex = 0.0;
            }
            columns[cell.columns.start].edges[0] += sizing.margin.left;
            columns[cell.columns.end - 1].edges[1] += sizing.margin.right;
        }
        columns
    }

    /// Makes each row with no height as high as the cells that end in it need.
    fn fit_rows(&mut self, grid: &Grid, columns: &[Track], rows: &mut [Track], gap: f32, basis: Basis) {
        let is_auto: Vec<_> = rows.iter().map(Track::is_auto).collect();
        let mut cells: Vec<_> = grid.cells.iter().filter(|cell| is_auto[cell.rows.end - 1]).collect();
        cells.sort_by_key(|cell| cell.rows.end);
        for cell in cells {
            let across = extent(&columns[cell.columns.clone()]);
            let needed = self.natural_height(cell.id, across.end - across.start, basis);
            let [above @ .., last] = &mut rows[cell.rows.clone()] else { continue };
            let given: f32 = above.iter().map(|row| row.size.unwrap_or(0.0) + gap).sum();
            last.size = Some(last.limit((needed - given).max(last.size.unwrap_or(0.0))));
        }
    }

    fn natural_height(&mut self, cell: NodeId, width: f32, basis: Basis) -> f32 {
        let sizing = self.sizing(cell, basis);
        sizing.height.unwrap_or_else(|| self.measure(|layout| layout.lay_out(cell, &sizing, width, None, None)).size.y)
    }

    fn place_bands(
        &mut self,
        grid: &Grid,
        tracks: [&[Track]; 2],
        size: Vec2,
        basis: Basis,
        mirror: &dyn Fn(Rect) -> Rect,
    ) {
        for axis in Axis::BOTH {
            // A group reaches around the edges of what is in it, so those are added up from the inside out.
            let mut taken = vec![[0.0; 2]; tracks[axis.index()].len() + 1];
            let mut rects = Vec::new();
            for band in grid.bands[axis.index()].iter().rev() {
                let sizing = self.sizing(band.id, basis);
                let (rim, along) = (sizing.border + sizing.padding, extent(&tracks[axis.index()][band.tracks.clone()]));
                let (first, last) = (band.tracks.start, band.tracks.end.max(band.tracks.start + 1) - 1);
                let reach = [taken[first][0] + rim.start()[axis.index()], taken[last][1] + rim.end()[axis.index()]];
                [taken[first][0], taken[last][1]] = reach;
                let other = axis.across().index();
                let min = axis.vector(along.start - reach[0], sizing.margin.start()[other]);
                let max = axis.vector(along.end + reach[1], size[other] - sizing.margin.end()[other]);
                rects.push((band.id, sizing, mirror(Rect { min, max: max.max(min) })));
            }
            for (id, sizing, rect) in rects.into_iter().rev() {
                self.set_box(id, &sizing, rect.size());
                self.set_offset_in_table(id, rect.min);
            }
        }
    }

    fn place_cell(&mut self, id: NodeId, rect: Rect, basis: Basis, content: &mut Content) {
        let mut sizing = self.sizing(id, basis);
        let share = match self.tree[id].style.vertical_align {
            VerticalAlign::Middle | VerticalAlign::Center => 0.5,
            VerticalAlign::Bottom => 1.0,
            _ => 0.0,
        };
        if share > 0.0 {
            let natural = self.measure(|layout| layout.lay_out(id, &sizing.unconstrained(), rect.size().x, None, None));
            let spare = (rect.size().y - natural.size.y).max(0.0);
            sizing.padding =
                sizing.padding + Edges { top: spare * share, bottom: spare * (1.0 - share), ..Edges::default() };
        }
        let laid = self.lay_out(id, &sizing, rect.size().x, Some(rect.size().y), None);
        self.set_offset_in_table(id, rect.min);
        content.extent = content.extent.max(rect.min + laid.extent);
        // In RCSS a table stands on the last line of its first cell.
        let first = laid.baselines.map(|own| own.last + rect.min.y);
        content.baselines = content.baselines.or(first.map(|first| Baselines { first, last: first }));
    }

    /// Puts a part of a table at `place` in the table's content box, whatever rows and groups are between.
    fn set_offset_in_table(&mut self, id: NodeId, place: Vec2) {
        let around = self.tree.lineage(id).skip(1).map(|id| &self.tree[id]);
        let bands = around.take_while(|node| node.kind == BoxKind::Band);
        let origin: Vec2 = bands.map(|band| band.geometry.offset + band.content_origin()).sum();
        self.set_offset(id, place - origin);
    }
}

impl Grid {
    fn add_cell(&mut self, id: NodeId, width: usize, height: usize) {
        let row = self.counts[1] - 1;
        let covered = self.free_from.iter().skip(self.next_column).take_while(|&&free_from| free_from > row).count();
        let columns = self.next_column + covered..self.next_column + covered + width;
        self.free_from.resize(self.free_from.len().max(columns.end), 0);
        self.free_from[columns.clone()].fill(row + height);
        self.next_column = columns.end;
        self.cells.push(Cell { id, columns, rows: row..row + height });
    }
}

/// Makes rows fill `room`: the flexible ones if there are any, and else those with no height of their own, in proportion.
fn fill(rows: &mut [Track], room: f32) {
    share_out(rows, room);
    if rows.iter().filter_map(|row| row.size).sum::<f32>() < room {
        for row in &mut *rows {
            let size = row.size.take().unwrap_or(0.0);
            // Empty rows share the room only if no other can take it.
            (row.flex, row.limits.start) = (size.max(1e-3), size);
        }
        share_out(rows, room);
    }
}
