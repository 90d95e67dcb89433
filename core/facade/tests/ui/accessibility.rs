//! The tree that screen readers get, and what they do with it.

use footlight_core::accesskit::{Action, ActionData, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use footlight_core::input::{Assist, InputEvent};
use footlight_core::{MemoryFiles, assist_input};
use serde_json::json;

use crate::harness::{Screen, document};

const BODY: &str = r#"<div><h1>Set<b>tings</b></h1><p>Gold: {{ gold }}</p></div>
    <label>Name <input data-value="name"/></label><input type="password" aria-label="Key" value="abc"/>
    <label for="volume">Volume</label><input id="volume" type="range" max="10" data-value="volume"/>
    <label><input type="checkbox" data-checked="hints"/> Hints</label>
    <select aria-label="Mode" data-value="mode"><option value="a">Easy</option><option value="b">Hard</option></select>
    <div data-event-click="buy">Buy <i aria-hidden="true">*</i></div>
    <button disabled data-event-click="sell">Sell</button><p data-if="hints">Hidden</p>"#;

fn screen() -> Screen {
    let files = MemoryFiles::default().with_text("main.rml", &document("", BODY));
    let data = json!({"gold": 5, "name": "Ash", "volume": 4, "hints": false, "mode": "a"});
    Screen::with_data(files.with_text("ask.rml", &document("", "<button>Yes</button>")), data)
}

#[track_caller]
fn named<'a>(tree: &'a TreeUpdate, name: &str) -> &'a (NodeId, Node) {
    tree.nodes.iter().find(|(_, node)| node.label() == Some(name)).unwrap()
}

/// Acts through the form that a recording keeps.
fn act(screen: &mut Screen, name: &str, action: Action, data: Option<ActionData>) {
    let target_node = named(&screen.ui.accessibility_tree(), name).0;
    let input = assist_input(&ActionRequest { action, target_tree: TreeId::ROOT, target_node, data });
    screen.step([serde_json::from_value(json!(input)).unwrap()]);
}

#[test]
fn nodes_have_roles_names_and_values() {
    let mut screen = screen();
    let tree = screen.ui.accessibility_tree();
    let line = |(_, node): &(NodeId, Node)| {
        format!("{:?} {}={}", node.role(), node.label().unwrap_or(""), node.value().unwrap_or(""))
    };
    let expected = [
        "Heading Settings=",
        "Label =Gold: 5",
        "Label =Name",
        "TextInput Name=Ash",
        "PasswordInput Key=•••",
        "Label =Volume",
        "Slider Volume=",
        "CheckBox Hints=",
        "Label =Hints",
        "ComboBox Mode=Easy",
        "Button Buy=",
        "Button Sell=",
        "Pane =",
        "Window =",
    ];
    assert_eq!(tree.nodes.iter().map(line).collect::<Vec<_>>(), expected);
    let slider = &named(&tree, "Volume").1;
    assert_eq!((slider.numeric_value(), slider.max_numeric_value()), (Some(4.0), Some(10.0)));
    assert_eq!(slider.bounds().unwrap().x0, f64::from(screen.rect("#volume").min.x));
    assert_eq!(named(&tree, "Hints").1.toggled(), Some(Toggled::False));
    assert_eq!(["Buy", "Sell"].map(|name| named(&tree, name).1.supports_action(Action::Click)), [true, false]);
}

#[test]
fn actions_come_back_as_input_and_work_the_controls() {
    let mut screen = screen();
    act(&mut screen, "Name", Action::SetValue, Some(ActionData::Value("Wren".into())));
    act(&mut screen, "Volume", Action::SetValue, Some(ActionData::NumericValue(7.0)));
    for (name, action) in [
        ("Volume", Action::Increment),
        ("Hints", Action::Click),
        ("Mode", Action::Increment),
        ("Buy", Action::Click),
        ("Sell", Action::Click),
        ("Key", Action::Focus),
    ] {
        act(&mut screen, name, action, None);
    }
    assert_eq!(json!(screen.model), json!({"gold": 5, "name": "Wren", "volume": 8, "hints": true, "mode": "b"}));
    assert_eq!(screen.calls(), ["buy()"]);
    let tree = screen.ui.accessibility_tree();
    assert_eq!(tree.focus, named(&tree, "Key").0);
}

#[test]
fn frames_carry_a_tree_only_when_a_reader_is_on_and_it_has_changed() {
    let mut screen = screen();
    assert_eq!(screen.set("gold", json!(6)).frame.accessibility, None);
    assert!(screen.step([InputEvent::ScreenReader(true)]).frame.accessibility.is_some());
    assert_eq!(screen.step([]).frame.accessibility, None);

    screen.ui.select("select").set_attribute("aria-label", "Difficulty");
    let tree = screen.step([]).frame.accessibility.take().unwrap();
    assert_eq!(named(&tree, "Difficulty").1.role(), Role::ComboBox);
    screen.step([InputEvent::ScreenReader(false)]);
    assert_eq!(screen.set("gold", json!(7)).frame.accessibility, None);
}

#[test]
fn nothing_behind_a_modal_document_can_be_read_or_worked() {
    let mut screen = screen();
    let buy = named(&screen.ui.accessibility_tree(), "Buy").0;
    let question = screen.ui.load("ask.rml").unwrap();
    screen.ui.show_modal(question);
    screen.step([]).step([buy.0, 0, u64::MAX].map(|node| InputEvent::Assist(node, Assist::Click)));
    let roles: Vec<_> = screen.ui.accessibility_tree().nodes.iter().map(|(_, node)| node.role()).collect();
    assert_eq!(roles, [Role::Button, Role::Dialog, Role::Window]);
    assert_eq!(screen.calls(), [""; 0]);
}
