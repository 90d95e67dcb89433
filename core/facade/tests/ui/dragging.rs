//! The `drag` property, and handles.

use footlight_core::draw::{Color, Item, Primitive};
use footlight_core::input::InputEvent;
use serde_json::json;

use crate::harness::Screen;

const SHEET: &str = "#item, #slot, handle { display: block; width: 50px; height: 50px; }
    #bag { height: 50px; overflow: hidden; clip: always; } #bag > .rare { background-color: #ff0000; }";

fn bag(mode: &str) -> Screen {
    let listen = |events: &str| -> String {
        events.split(' ').map(|event| format!(r#" data-event-{event}="{event}(ev.drag_element)""#)).collect()
    };
    let body = format!(
        r#"<div id="bag" style="drag: drag"><div id="item" data-for="n : items" style="drag: {mode}" data-class-rare="rare"
            data-style-color="'#fff'" {}/></div><div id="slot" {}/>"#,
        listen("dragstart dragend"),
        listen("dragover dragdrop dragout")
    );
    let mut screen = Screen::new(SHEET, &body, json!({ "rare": true, "items": [1] }));
    screen.hover("#item").press().point([26.0, 25.0]).point([26.0, 85.0]);
    screen
}

fn red_boxes(screen: &Screen) -> usize {
    let is_red = |item: &Item| matches!(item, Item::Primitive(Primitive::Fill(_, color), _) if *color == Color::rgba(255, 0, 0, 255));
    screen.frame.draw_list.flatten().entries.iter().filter(|entry| is_red(&entry.item)).count()
}

#[test]
fn each_mode_sends_its_own_events() {
    let all = ["dragstart(item)", "dragover(item)", "dragdrop(item)", "dragout(item)", "dragend(item)"];
    for (mode, wanted) in [("drag-drop", &all[..]), ("clone", &all), ("drag", &[all[0], all[4]]), ("block", &[])] {
        let mut screen = bag(mode);
        assert_eq!(screen.has("#slot:drag-hover"), wanted.len() == all.len(), "{mode}");
        assert_eq!(screen.release().calls(), wanted, "{mode}");
        assert!(!screen.has(":drag-hover") && !screen.has(":drag"));
    }
}

#[test]
fn a_clone_looks_like_its_source_wherever_it_goes() {
    let mut screen = bag("clone");
    assert_eq!(screen.bounds(".rare:drag"), [0.0, 60.0, 50.0, 50.0]);
    assert_eq!(red_boxes(&screen), 2);
    assert_eq!(red_boxes(screen.release()), 1);
}

#[test]
fn nothing_is_dropped_when_the_window_or_the_source_goes() {
    let (mut blurred, mut emptied) = (bag("clone"), bag("clone"));
    for screen in [blurred.step([InputEvent::Blur]), emptied.set("items", json!([]))] {
        assert!(!screen.has(":drag"));
        assert!(!screen.release().calls().contains(&"dragdrop(item)".to_owned()));
    }
}

fn window(style: &str, handle: &str) -> Screen {
    let body = format!(
        r#"<div id="w" style="position: absolute; width: 100px; height: 80px; {style}"><handle {handle}/></div>"#
    );
    Screen::new(SHEET, &body, json!({}))
}

fn pull(screen: &mut Screen, by: [f32; 2]) -> [f32; 4] {
    let to = screen.rect("handle").center() + footlight_core::draw::Vec2::from(by);
    screen.wait(0.6).hover("handle").press().point(to).release().bounds("#w")
}

#[test]
fn a_handle_moves_its_target_within_the_edges_and_keeps_its_anchor() {
    let mut screen = window("right: 20px; top: 20px", r#"move_target="w" edge_margin="5px""#);
    assert_eq!(pull(&mut screen, [-30.0, 10.0]), [250.0, 30.0, 100.0, 80.0]);
    assert_eq!(pull(&mut screen, [500.0, -500.0]), [295.0, 5.0, 100.0, 80.0]);
    assert_eq!(screen.step([InputEvent::Resize([500, 300].into())]).bounds("#w")[0], 395.0);
}

#[test]
fn a_handle_resizes_a_centred_target_without_moving_it() {
    let mut screen = window("left: 0; right: 0; margin: 0 auto; padding: 5px", r##"size_target="#parent""##);
    assert_eq!(pull(&mut screen, [20.0, 30.0]), [145.0, 0.0, 130.0, 120.0]);
}
