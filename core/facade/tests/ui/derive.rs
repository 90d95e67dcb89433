//! Rust types as models and events.

use std::cell::Cell;
use std::collections::BTreeMap;

use footlight_core::input::{FrameInput, InputEvent, Key};
use footlight_core::model::Value;
use footlight_core::{Event, Model, escape};

use crate::harness::Screen;

#[derive(Model)]
#[model(computed(weight, costly))]
struct Hero {
    name: String,
    class: Class,
    state: State,
    pet: Option<Gear>,
    bag: Vec<Gear>,
    skills: BTreeMap<String, u8>,
    #[model(skip)]
    costly_reads: Cell<u32>,
}

#[derive(Model)]
struct Gear {
    name: &'static str,
    weight: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Model)]
enum Class {
    Thief,
    HedgeWitch,
}

#[derive(Model)]
enum State {
    Resting,
    Poisoned { turns: u32 },
}

#[derive(Debug, PartialEq, Event)]
enum Action {
    Train { class: Class, days: u8 },
    Onclick(String),
}

impl Hero {
    fn weight(&self) -> f32 {
        self.bag.iter().map(|gear| gear.weight).sum()
    }

    fn costly(&self) -> u32 {
        self.costly_reads.replace(self.costly_reads.get() + 1)
    }
}

fn show(body: &str) -> Screen<Hero> {
    let hero = Hero {
        name: "Una".into(),
        class: Class::Thief,
        state: State::Resting,
        pet: None,
        bag: vec![Gear { name: "Rope", weight: 1.5 }],
        skills: [("lore".into(), 2)].into(),
        costly_reads: Cell::new(0),
    };
    Screen::with_model("button { tab-index: auto; }", body, hero)
}

#[test]
fn every_shape_of_data_is_shown_and_followed() {
    let mut screen =
        show("<p>{{ class }} {{ state.kind }} {{ pet ? pet.name : '-' }} {{ bag[0].name }} {{ skills.lore }}</p>");
    assert_eq!(screen.text("p"), "thief resting - Rope 2");
    let hero = &mut screen.model;
    (hero.class, hero.state) = (Class::HedgeWitch, State::Poisoned { turns: 3 });
    (hero.pet, hero.bag[0].name) = (Some(Gear { name: "Cat", weight: 4.0 }), "Axe");
    hero.skills.insert("lore".into(), 5);
    assert_eq!(screen.step([]).text("p"), "hedge_witch poisoned Cat Axe 5");
}

#[test]
fn controls_write_into_every_shape() {
    let mut screen = show(
        r#"<select data-value="class"><option>thief</option><option>hedge_witch</option></select>
        <input type="range" data-value="skills.lore"/><input data-for="gear : bag" data-value="gear.weight"/>"#,
    );
    screen.keys("Tab ArrowDown Tab ArrowRight Tab").type_text("2");
    let hero = &screen.model;
    assert_eq!((hero.class, hero.skills["lore"], hero.bag[0].weight), (Class::HedgeWitch, 3, 21.5));
}

#[test]
fn a_computed_value_follows_its_parts_and_runs_only_if_it_is_named() {
    let mut screen = show("<p>{{ weight }}</p>");
    screen.model.bag.push(Gear { name: "Map", weight: 0.25 });
    assert_eq!(screen.step([]).text("p"), "1.75");
    assert_eq!(screen.model.costly_reads.get(), 0);
}

#[test]
fn a_hidden_field_can_be_neither_read_nor_assigned() {
    let mut screen = show(r#"<button data-event-click="costly_reads = 9">{{ costly_reads }}</button>"#);
    assert_eq!(screen.keys("Tab Enter").text("button"), "");
    assert_eq!(screen.model.costly_reads.get(), 0);
    let messages: Vec<_> = screen.faults.iter().map(|fault| fault.message.as_str()).collect();
    assert_eq!(messages, ["the game has no `costly_reads` here", "cannot assign: there is no such variable"]);
}

#[test]
fn callbacks_arrive_typed_and_misfits_are_reported() {
    let mut screen = show(r#"<button autofocus onclick="go" data-event-click="train(class, 3); train(1, 3); trian"/>"#);
    let input = FrameInput { events: vec![InputEvent::KeyDown(Key::Enter.into())], ..FrameInput::default() };
    let actions: Vec<Action> = screen.ui.handle(&input, &mut ("m", &mut screen.model));
    assert_eq!(actions, [Action::Onclick("go".into()), Action::Train { class: Class::Thief, days: 3 }]);
    assert_eq!(screen.step([]).faults.len(), 2);
}

#[test]
fn escaped_text_stays_text_in_inserted_markup() {
    let mut screen = show(r#"<p data-rml="'<b>' + (name | escaped) + '</b>'"/>"#);
    screen.ui.add_transform("escaped", |arguments| Value::from(&*escape(&arguments[0].to_string())));
    screen.model.name = "<i>{{ class }} &amp;".into();
    assert_eq!(screen.step([]).text("b"), "<i>{{ class }} &amp;");
    assert!(!screen.has("i"));
}
