//! The sizes and places of a table's columns, or of its rows.

use std::ops::Range;

use footlight_style::Style;
use footlight_style::values::Length;

use super::sizing::Sizing;
use crate::tree::Axis;

/// One column or row.
#[derive(Clone, Debug)]
pub(super) struct Track {
    /// The size of its cells, once known.
    pub size: Option<f32>,
    /// Its share of the spare room, if it has no size.
    pub flex: f32,
    pub limits: Range<f32>,
    /// The margins, borders and padding of the rows, columns and groups that start and end here.
    pub edges: [f32; 2],
    /// Where its cells start.
    pub start: f32,
}

impl Default for Track {
    fn default() -> Self {
        Self { size: None, flex: 0.0, limits: 0.0..f32::MAX, edges: [0.0; 2], start: 0.0 }
    }
}

impl Track {
    pub fn is_auto(&self) -> bool {
        self.size.is_none() && self.flex == 0.0
    }

    /// Takes its size from a box that spans `span` tracks, of which `own_rim` is not for the cells.
    pub fn size_from(&mut self, style: &Style, sizing: &Sizing, axis: Axis, own_rim: f32, span: usize) {
        let (stated, size) =
            if axis == Axis::X { (&style.width, sizing.width) } else { (&style.height, sizing.height) };
        let share = |size: f32| (size - own_rim).max(0.0) / span as f32;
        match stated {
            Length::Fraction(flex @ 1.0..) => self.flex = flex / span as f32,
            Length::Fraction(_) | Length::Calc(_) => self.size = Some(size.map_or(0.0, share)),
            _ => self.size = size.map(share),
        }
        self.limits = self.limits.start.max(share(sizing.min[axis.index()]))
            ..self.limits.end.min(share(sizing.max[axis.index()]));
    }

    /// Keeps a size that its style gave it from growing.
    pub fn pin(&mut self) {
        if let Some(size) = self.size {
            self.limits = size..size;
        }
    }

    pub fn limit(&self, size: f32) -> f32 {
        size.min(self.limits.end).max(self.limits.start)
    }

    pub fn end(&self) -> f32 {
        self.start + self.size.unwrap_or(0.0)
    }
}

/// The room that is not for cells.
pub(super) fn spacing(tracks: &[Track], gap: f32) -> f32 {
    tracks.iter().map(|track| track.edges[0] + track.edges[1] + gap).sum::<f32>()
        - if tracks.is_empty() { 0.0 } else { gap }
}

/// Shares what is left of `room` among the tracks with no size, in proportion and within their limits.
pub(super) fn share_out(tracks: &mut [Track], room: f32) {
    loop {
        let spare = room - tracks.iter().filter_map(|track| track.size).sum::<f32>();
        let total: f32 = tracks.iter().filter(|track| track.size.is_none()).map(|track| track.flex).sum();
        let wanted = |track: &Track| if total > 0.0 { spare.max(0.0) * track.flex / total } else { 0.0 };
        let is_limited = |track: &Track| track.size.is_none() && track.limit(wanted(track)) != wanted(track);
        let is_last_round = !tracks.iter().any(is_limited);
        for track in tracks.iter_mut().filter(|track| is_limited(track) || (is_last_round && track.size.is_none())) {
            track.size = Some(track.limit(wanted(track)));
        }
        if is_last_round {
            return;
        }
    }
}

/// Puts the tracks one after another, and gives their whole length.
pub(super) fn line_up(tracks: &mut [Track], gap: f32) -> f32 {
    let mut end = -gap;
    for track in &mut *tracks {
        track.start = end + gap + track.edges[0];
        end = track.end() + track.edges[1];
    }
    if tracks.is_empty() { 0.0 } else { end }
}

/// From the start of the first of `tracks` to the end of the last.
pub(super) fn extent(tracks: &[Track]) -> Range<f32> {
    tracks.first().map_or(0.0, |first| first.start)..tracks.last().map_or(0.0, Track::end)
}
