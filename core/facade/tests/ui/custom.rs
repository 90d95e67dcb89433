//! Elements that the game measures and paints.

use footlight_core::draw::{Color, Primitive, Rect, Vec2, vec2};
use footlight_core::input::{FrameInput, InputEvent, MouseButton};
use footlight_core::{Call, CustomElement, CustomElements};
use serde_json::json;

use crate::harness::Screen;

/// Draws a bar that is 10 pixels wide for each `level`.
#[derive(Default)]
struct Gauges {
    revision: u64,
    measured: u32,
    painted: u32,
}

impl CustomElements for Gauges {
    fn measure(&mut self, element: CustomElement) -> Vec2 {
        self.measured += 1;
        vec2(10.0 * element.number("level").unwrap_or(f32::NAN), 8.0)
    }

    fn paint(&mut self, _: CustomElement, size: Vec2, color: Color, out: &mut Vec<Primitive>) {
        self.painted += 1;
        out.push(Primitive::Fill(Rect::from_size(size).into(), color));
    }

    fn revision(&mut self, _: CustomElement) -> u64 {
        self.revision
    }
}

impl Gauges {
    /// Plays a frame, and gives how many times they were measured and painted in it.
    fn step(&mut self, screen: &mut Screen, events: &[InputEvent]) -> [u32; 2] {
        let mut models = ("m", &mut screen.model);
        screen.ui.handle::<Call>(&FrameInput { events: events.into(), ..FrameInput::default() }, &mut models);
        screen.frame = screen.ui.frame_with(&models, self);
        [&mut self.measured, &mut self.painted].map(std::mem::take)
    }
}

fn screen() -> Screen {
    let sheet = "gauge { display: block; margin: 7px; padding: 2px; color: red; } gauge:hover { color: lime; }";
    let body = r#"<p/><gauge data-attr-level="level" data-event-click="level = level + 1">Unseen</gauge>"#;
    let mut screen = Screen::new(sheet, body, json!({"level": 3}));
    screen.ui.add_custom_tag("gauge");
    screen
}

#[test]
fn the_game_sizes_its_element_and_paints_in_the_content_box() {
    let (mut screen, mut gauges) = (screen(), Gauges::default());
    let click = [
        InputEvent::Point(vec2(12.0, 12.0)),
        InputEvent::Press(MouseButton::Left),
        InputEvent::Release(MouseButton::Left),
    ];
    gauges.step(&mut screen, &[]);
    gauges.step(&mut screen, &click);
    assert_eq!(screen.bounds("gauge"), [7.0, 7.0, 44.0, 12.0]);

    let plain = Screen::new("p { margin: 9px; width: 40px; height: 8px; background-color: lime; }", "<p/>", json!({}));
    let drawn = |screen: &Screen| screen.frame.draw_list.root.as_ref().unwrap().bounds();
    assert_eq!(drawn(&screen), drawn(&plain));
    screen.ui.forget_caches();
    let fresh = screen.ui.frame_with(&("m", &mut screen.model), &mut gauges);
    assert_eq!(screen.frame.draw_list.flatten(), fresh.draw_list.flatten());
}

#[test]
fn the_game_is_asked_again_only_about_what_changed() {
    let (mut screen, mut gauges) = (screen(), Gauges::default());
    assert_eq!(gauges.step(&mut screen, &[]), [1, 1]);
    assert_eq!((gauges.step(&mut screen, &[]), screen.frame.changed), ([0, 0], false));
    assert_eq!(gauges.step(&mut screen, &[InputEvent::Point(vec2(12.0, 12.0))]), [0, 1]);

    screen.ui.select("p").set_style("height", "1px");
    screen.ui.select("gauge").set_style("opacity", "0.5");
    assert_eq!((gauges.step(&mut screen, &[]), screen.frame.changed), ([0, 0], true));

    let before = screen.ui.counts();
    gauges.revision += 1;
    assert_eq!((gauges.step(&mut screen, &[]), screen.frame.changed), ([1, 1], true));
    assert_eq!((screen.ui.counts() - before).laid_out, 0);

    screen.ui.select("gauge").remove_attribute("level");
    gauges.step(&mut screen, &[]);
    assert_eq!(screen.bounds("gauge")[2], 4.0);
}
