//! Showing an app at another size than the window's.

use footlight_core::Frame;
use footlight_core::draw::{
    Affine2, Color, DrawList, Group, Placement, Primitive, Rect, Segment, Transform, UVec2, Vec2,
};
use footlight_core::input::{FrameInput, InputEvent};

/// Neither black nor white, so that both show on it, and so does what the document leaves clear.
const BEHIND: Color = Color::hex(0x2b303a);

pub struct Viewport {
    window: UVec2,
    display_scale: f32,
    /// The size that the app is told, if not the window's, and what multiplies its scale.
    pretence: (Option<UVec2>, f32),
    is_untold: bool,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { window: UVec2::ONE, display_scale: 1.0, pretence: (None, 1.0), is_untold: true }
    }
}

impl Viewport {
    pub fn set(&mut self, size: Option<UVec2>, scale: f32) {
        (self.pretence, self.is_untold) = ((size, scale), true);
    }

    fn size(&self) -> UVec2 {
        self.pretence.0.unwrap_or(self.window)
    }

    /// From the app's pixels to the window's: centred, and shrunk if it does not fit.
    fn fit(&self) -> Affine2 {
        let (window, size) = (self.window.as_vec2(), self.size().as_vec2());
        let scale = (window / size).min_element().min(1.0);
        Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, ((window - size * scale) / 2.0).round())
    }

    /// The window's input as the app is to see it.
    pub fn inward(&mut self, input: &FrameInput) -> FrameInput {
        for event in &input.events {
            match *event {
                InputEvent::Resize(size) => (self.window, self.is_untold) = (size.max(UVec2::ONE), true),
                InputEvent::Scale(scale) => (self.display_scale, self.is_untold) = (scale, true),
                _ => {}
            }
        }
        let mut input = input.mapped(|point| Some(self.fit().inverse().transform_point2(point)));
        if std::mem::take(&mut self.is_untold) {
            let scale = self.pretence.1 * if self.pretence.0.is_some() { 1.0 } else { self.display_scale };
            input.events.splice(..0, [InputEvent::Resize(self.size()), InputEvent::Scale(scale)]);
        }
        input
    }

    /// The app's frame as the window is to show it.
    pub fn outward(&self, frame: Frame) -> Frame {
        let area = Rect::from_size(self.size().as_vec2());
        let layers = [Some(Segment::leaf([Primitive::Fill(area.into(), BEHIND)])), frame.draw_list.root];
        let children = layers.into_iter().flatten().map(Placement::from).collect();
        let segment = Segment::group(Group { children, clip: Some(Box::new(area.into())), layer: None });
        let root = Some(Segment::group(Group::new([Placement::new(segment, Transform::Affine(self.fit()))])));
        Frame { draw_list: DrawList { size: self.window, root }, ..frame }
    }
}
