//! Drawing on the CPU what triangles cannot show.

use footlight_draw::{
    Bitmap, Color, DrawList, Group, PixelFormat, Placement, Rect, Segment, Shared, SharedId, Transform, Vec2, Watch,
    vec2,
};
use rustc_hash::FxHashMap;

use crate::{Picture, Renderer};

/// Most of a large panel or shadow is tiles of one colour, which take no texture.
const TILE: usize = 128;
/// This much more is baked than shows, so that a scroll or a slide seldom needs it again.
const MARGIN: f32 = 256.0;
const MAX_SIDE: f32 = 4096.0;

/// By segment, and by the index of the primitive in it.
#[derive(Default)]
pub struct Bakery(FxHashMap<(SharedId, usize), Baked>);

struct Baked {
    owner: Watch<Segment>,
    area: Rect,
    tiles: Vec<Tile>,
}

pub struct Tile {
    pub rect: Rect,
    pub look: Look,
}

pub enum Look {
    Plain(Color),
    /// With a texel of each neighbour all round, so that no seam shows when it is scaled.
    Pixels(Shared<Bitmap>),
}

impl Bakery {
    /// The tiles of the part `wanted` of what `subject` gives, which is the same for as long as `owner` lives.
    pub fn tiles(
        &mut self,
        owner: &Shared<Segment>,
        index: usize,
        wanted: Rect,
        subject: impl FnOnce() -> Shared<Segment>,
    ) -> &[Tile] {
        let baked = self.0.entry((owner.id(), index));
        let baked = baked.or_insert_with(|| Baked { owner: owner.watch(), area: Rect::NOTHING, tiles: Vec::new() });
        let wanted = wanted.intersection(Rect::new(wanted.min, Vec2::splat(MAX_SIDE)));
        if !wanted.is_empty() && baked.area.intersection(wanted) != wanted {
            let subject = subject();
            let area = wanted.grown(MARGIN).intersection(subject.bounds());
            baked.area = Rect { min: area.min.floor(), max: area.max.ceil() };
            baked.tiles = draw(subject, baked.area.grown(1.0)).map_or(Vec::new(), |picture| cut(&picture, baked.area));
        }
        &baked.tiles
    }

    pub fn sweep(&mut self) {
        self.0.retain(|_, baked| baked.owner.is_alive());
    }
}

fn draw(segment: Shared<Segment>, area: Rect) -> Option<Picture> {
    let placed = Placement::new(segment, Transform::Offset(-area.min));
    let mut renderer = Renderer::new();
    renderer.set_background(Color::TRANSPARENT);
    let root = Some(Segment::group(Group::new([placed])));
    renderer.render(&DrawList { size: area.size().as_uvec2(), root }).ok()
}

/// Cuts up a picture of `area` that has one more pixel all round.
fn cut(picture: &Picture, area: Rect) -> Vec<Tile> {
    let starts = |length: f32| (0..length as u32).step_by(TILE).map(|start| start as f32);
    let corners = starts(area.size().y).flat_map(|y| starts(area.size().x).map(move |x| vec2(x, y)));
    let tile = |corner: Vec2| {
        let rect = Rect::new(area.min + corner, Vec2::splat(TILE as f32)).intersection(area);
        let part = picture.cropped(Rect::new(corner, rect.size() + 2.0))?;
        let colors: Vec<_> = part.rgba().as_chunks().0.iter().map(|&[r, g, b, a]| Color::rgba(r, g, b, a)).collect();
        let look = if colors.iter().all(|color| *color == colors[0]) {
            Look::Plain(Some(colors[0]).filter(|color| color.is_visible())?)
        } else {
            let pixels: Vec<_> = colors.into_iter().flat_map(Color::premultiplied).collect();
            Look::Pixels(Shared::new(Bitmap::new(part.size(), PixelFormat::Rgba, pixels)?))
        };
        Some(Tile { rect, look })
    };
    corners.filter_map(tile).collect()
}
