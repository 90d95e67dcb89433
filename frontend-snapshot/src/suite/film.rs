//! The film strip: what the screen showed after each step.

use footlight_draw::{Affine2, DrawList, Group, Placement, Segment, Transform, Vec2};

use crate::Renderer;
use crate::report::{Png, Still};

/// With more steps than this, some are left out evenly.
const MOST_STILLS: usize = 12;

/// Keeps draw lists, which costs next to nothing, and draws them only if the case fails.
pub struct Film {
    takes: Vec<Take>,
    /// The take that lasts until the next step.
    open: Take,
    /// One in this many is kept.
    stride: usize,
}

struct Take {
    number: usize,
    frame: u64,
    caption: String,
    list: DrawList,
}

impl Film {
    pub fn new() -> Self {
        let open = Take { number: 0, frame: 0, caption: "start".into(), list: DrawList::default() };
        Self { takes: Vec::new(), open, stride: 1 }
    }

    /// Notes a frame, with what was done in it if anything was.
    pub fn add(&mut self, frame: u64, caption: Option<String>, list: &DrawList) {
        if let Some(caption) = caption {
            let next = Take { number: self.open.number + 1, frame, caption, list: DrawList::default() };
            self.takes.push(std::mem::replace(&mut self.open, next));
            self.stride *= if self.takes.len() >= MOST_STILLS { 2 } else { 1 };
            self.takes.retain(|take| take.number % self.stride == 0);
        }
        self.open.list = list.clone();
    }

    pub fn develop(&self, renderer: &Renderer) -> Vec<Still> {
        let still = |take: &Take| {
            let picture = renderer.render(&reduced(&take.list)).ok()?;
            Some(Still { frame: take.frame, caption: take.caption.clone(), picture: Png::thumbnail_of(&picture) })
        };
        self.takes.iter().chain([&self.open]).filter_map(still).collect()
    }
}

/// The list at twice a thumbnail's size, which is far quicker to draw than the whole.
fn reduced(list: &DrawList) -> DrawList {
    let scale = (2.0 * Png::THUMBNAIL_SIDE as f32 / list.size.max_element() as f32).min(1.0);
    let transform = Transform::Affine(Affine2::from_scale(Vec2::splat(scale)));
    let children = list.root.iter().map(|root| Placement::new(root.clone(), transform.clone()));
    let root = Segment::group(Group::new(children));
    DrawList { size: (list.size.as_vec2() * scale).ceil().as_uvec2(), root: Some(root) }
}
