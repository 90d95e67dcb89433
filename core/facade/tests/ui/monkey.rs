//! Any input to any control leaves a frame that does not depend on what was cached.

use footlight_core::draw::uvec2;
use footlight_core::input::InputEvent;
use footlight_generate::{input, seeded};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::harness::Screen;

const SHEET: &str = "body { overflow: auto; } body * { nav: auto; } scrollbarvertical { width: 8px; }
    input, select, textarea, selectbox, sliderbar, fill, tab, handle { background-color: #345; }
    input, select, textarea, progress, handle, tab, p { display: block; width: 120px; min-height: 20px; }
    :focus, :checked, :drag-hover { color: #fc0; } :hover { border-left: 2px #fff; } p { drag: clone; }";
const BODY: &str = r#"<textarea data-value="text" rows="3"/><input data-value="text" data-attr-type="kind" placeholder="?"/>
    <select data-value="pick"><option data-for="n : all"><b>{{ n }}</b></option></select>
    <input type="range" data-value="pick" max="9"/><progress data-value="pick" max="9"/>
    <label><input type="checkbox" data-checked="on"/></label>
    <p data-for="n : all" data-if="on">{{ n }}<input type="radio" name="g" data-attr-value="n" data-checked="pick"/></p>
    <tabset><tab>a</tab><panel><handle move_target='#parent'/></panel><tab>b</tab><panel>{{ text }}</panel></tabset>"#;

#[derive(Clone, Debug)]
enum Deed {
    Input(Vec<InputEvent>),
    Set(&'static str, Value),
}

fn deed() -> impl Strategy<Value = Deed> {
    let edits = [
        ("text", json!("é\nlonger text that wraps\n\n")),
        ("pick", json!(77)),
        ("on", json!(false)),
        ("on", json!(true)),
        ("all", json!([])),
        ("all", json!([3, 1, 4, 5, 9, 2, 6, 8, 7])),
        ("kind", json!("password")),
        ("kind", json!("submit")),
        ("kind", json!("range")),
    ];
    prop_oneof![
        6 => prop::collection::vec(input::event(uvec2(140, 300)), 0..4).prop_map(Deed::Input),
        1 => select(edits.to_vec()).prop_map(|(path, value)| Deed::Set(path, value)),
    ]
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn controls_draw_the_same_from_scratch(deeds in prop::collection::vec(deed(), 1..60)) {
        let mut screen = Screen::new(SHEET, BODY, json!({ "text": "", "kind": "text", "pick": 1, "on": true, "all": [1, 2] }));
        for deed in deeds {
            match deed {
                Deed::Input(events) => screen.step(events),
                Deed::Set(path, value) => screen.set(path, value),
            };
        }
        screen.ui.forget_caches();
        let fresh = screen.ui.frame(&("m", &mut screen.model));
        prop_assert_eq!(screen.frame.draw_list.flatten().to_string(), fresh.draw_list.flatten().to_string());
    }
}
