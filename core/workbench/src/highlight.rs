//! Marks over the app's picture.

use std::time::Duration;

use footlight_document::{Examination, Trace};
use footlight_draw::{Border, Color, Edges, Primitive, Rect, Segment, Shared};

const MARGIN: Color = Color::rgba(246, 178, 107, 110);
const BORDER: Color = Color::rgba(255, 229, 153, 140);
const PADDING: Color = Color::rgba(147, 196, 125, 110);
const CONTENT: Color = Color::rgba(111, 168, 220, 90);
const LAID_OUT: Color = Color::rgba(255, 90, 200, 255);
const PAINTED: Color = Color::rgba(70, 240, 120, 255);
/// How long a mark of work takes to fade.
const FADE: Duration = Duration::from_millis(400);
const MOST_MARKS: usize = 4000;

/// The places where work was done lately, each with the time that it has left.
#[derive(Default)]
pub struct Highlights(Vec<(Rect, Color, Duration)>);

impl Highlights {
    pub fn advance(&mut self, dt: Duration, work: Trace) {
        self.0.iter_mut().for_each(|mark| mark.2 = mark.2.saturating_sub(dt));
        let laid_out = work.laid_out.into_iter().map(|rect| (rect.grown(2.0), LAID_OUT, FADE));
        self.0.extend(laid_out.chain(work.painted.into_iter().map(|rect| (rect, PAINTED, FADE))));
        self.0.retain(|mark| !mark.2.is_zero());
        self.0.drain(..self.0.len().saturating_sub(MOST_MARKS));
    }

    /// Those marks, and the box of `element`.
    pub fn segment(&self, element: Option<Examination>) -> Shared<Segment> {
        let ring = |rect, widths, color| {
            Primitive::Border(Border { rect, radii: [0.0; 4], widths, colors: Edges::all(color) })
        };
        let faded = |color: Color, left: Duration| Color { a: (255.0 * left.div_duration_f32(FADE)) as u8, ..color };
        let work = self.0.iter().map(|&(rect, color, left)| ring(rect, Edges::all(1.0), faded(color, left)));
        let boxes = element.into_iter().flat_map(|Examination { rect, margin, border, padding, .. }| {
            let margin = margin.map(|side| side.max(0.0));
            [
                ring(rect.inset(margin.map(|side| -side)), margin, MARGIN),
                ring(rect, border, BORDER),
                ring(rect.inset(border), padding, PADDING),
                Primitive::Fill(rect.inset(border).inset(padding).into(), CONTENT),
            ]
        });
        Segment::leaf(work.chain(boxes).collect::<Vec<_>>())
    }
}
