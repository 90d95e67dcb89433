//! Lists that cost only what shows, and lists that skip the change pass.

use std::cell::Cell;

use footlight_core::input::{InputEvent, PadButton, PadId};
use footlight_core::{Model, Tracked};
use serde_json::json;

use crate::harness::{Screen, example};

const ROWS: usize = 100_000;

#[derive(Model)]
#[model(computed(text))]
struct Entry {
    height: usize,
    #[model(skip)]
    number: usize,
    #[model(skip)]
    was_read: Cell<bool>,
}

impl Entry {
    fn new(number: usize) -> Self {
        Self { height: 20 + number % 3 * 15, number, was_read: Cell::new(false) }
    }

    fn text(&self) -> usize {
        self.was_read.set(true);
        self.number
    }
}

#[derive(Model)]
struct Log {
    entries: Tracked<Vec<Entry>>,
    chosen: usize,
}

impl Log {
    fn new(rows: usize) -> Self {
        Self { entries: Vec::from_iter((0..rows).map(Entry::new)).into(), chosen: 0 }
    }

    /// How many rows were read since this was last asked.
    fn reads(&self) -> usize {
        self.entries.iter().filter(|entry| entry.was_read.take()).count()
    }
}

fn log() -> Screen<Log> {
    Screen::with_files(example(include_str!("../../../../docs/virtual-lists.md")), Log::new(ROWS))
}

/// The first row that shows and its top, once it is checked that the rows follow each other and fill the box.
#[track_caller]
fn first_in_view(screen: &mut Screen<Log>) -> (usize, f32) {
    let rows = screen.ui.select("p").describe();
    let number = |index: usize| rows[index].text.parse::<usize>().unwrap();
    assert!(rows.len() <= 20 && rows[0].rect.min.y <= 0.5 && rows[rows.len() - 1].rect.max.y >= 199.5, "{rows:?}");
    for index in 1..rows.len() {
        assert_eq!(number(index), number(index - 1) + 1);
        assert!((rows[index].rect.min.y - rows[index - 1].rect.max.y).abs() <= 0.5);
    }
    let first = rows.iter().position(|row| row.rect.max.y > 0.0).unwrap();
    (number(first), rows[first].rect.min.y)
}

/// How far the box would be scrolled if every row had an element.
#[track_caller]
fn true_offset(screen: &mut Screen<Log>) -> f32 {
    let (first, top) = first_in_view(screen);
    screen.model.entries[..first].iter().map(|entry| entry.height).sum::<usize>() as f32 - top
}

fn drag_scrollbar(screen: &mut Screen<Log>, y: f32) {
    screen.hover("sliderbar").press().point([295.0, y]).release().point([100.0, 100.0]);
}

#[test]
fn only_the_rows_in_view_are_read_and_made() {
    let mut screen = log();
    assert_eq!(first_in_view(&mut screen), (0, 0.0));
    assert!(screen.model.reads() <= 20 && screen.ui.counts().restyled < 100, "{:?}", screen.ui.counts());
    assert_eq!(screen.text("#detail"), "0 of 100000");
    screen.assert_idle().assert_fresh();
    assert_eq!(screen.faults, []);
}

#[test]
fn the_wheel_scrolls_by_true_heights_in_both_directions() {
    let mut screen = log();
    screen.point([100.0, 100.0]).step([InputEvent::Wheel(5.0)]).wait(1.0);
    assert_eq!(true_offset(&mut screen), 400.0);

    // Upwards from the middle, every row turns out to have another height than was guessed.
    drag_scrollbar(&mut screen, 100.0);
    let before = true_offset(&mut screen);
    screen.step([InputEvent::Wheel(-5.0)]).wait(1.0).assert_fresh().assert_idle();
    let moved = true_offset(&mut screen) - before;
    assert!((moved + 400.0).abs() <= 1.0, "{moved}");
}

#[test]
fn the_scrollbar_jumps_to_any_row_and_reaches_both_ends() {
    let mut screen = log();
    let before = screen.ui.counts();
    drag_scrollbar(&mut screen, 100.0);
    assert!(first_in_view(&mut screen).0.abs_diff(ROWS / 2) < 500);
    let work = screen.ui.counts() - before;
    assert!(screen.model.reads() < 60 && work.evaluated < 200 && work.laid_out < 200, "{work:?}");

    drag_scrollbar(&mut screen, 290.0);
    assert_eq!(screen.rect("#e99999").max.y, 200.0);
    screen.model.reads();
    screen.assert_fresh().assert_idle();
    assert!(screen.model.reads() < 40);
    drag_scrollbar(&mut screen, 0.0);
    assert_eq!(first_in_view(&mut screen), (0, 0.0));
}

#[test]
fn a_pad_walks_through_every_row_and_chooses_one() {
    let mut screen = log();
    let tap = |button| [InputEvent::PadDown(PadId(0), button), InputEvent::PadUp(PadId(0), button)];
    for (button, row) in
        (0..=60).map(|row| (PadButton::Down, row)).chain((30..60).rev().map(|row| (PadButton::Up, row)))
    {
        let before = screen.ui.counts();
        let focused = screen.step(tap(button)).ui.focused().unwrap();
        assert!(
            focused.text == row.to_string() && focused.rect.min.y >= 0.0 && focused.rect.max.y <= 200.0,
            "{row}: {focused:?}"
        );
        assert!((screen.ui.counts() - before).evaluated < 60);
    }
    screen.step(tap(PadButton::South));
    assert_eq!(screen.text("#detail"), "30 of 100000");
}

#[test]
fn a_virtual_list_follows_its_data_wherever_it_is_scrolled() {
    let mut screen = log();
    drag_scrollbar(&mut screen, 100.0);
    let (first, _) = first_in_view(&mut screen);
    (screen.model.entries[first].number, screen.model.entries[0].number) = (7, 8);
    screen.step([]);
    assert_eq!([format!("#e{first}"), "#detail".into()].map(|it| screen.text(&it)), ["7", "8 of 100000"]);

    screen.model.entries.truncate(3);
    assert_eq!(screen.step([]).texts("p"), ["8", "1", "2"]);
    screen.model.entries.clear();
    assert_eq!(screen.step([]).texts("p"), [""; 0]);
    screen.model = Log::new(500);
    assert_eq!(first_in_view(screen.step([]).assert_fresh()), (0, 0.0));
}

#[test]
fn handlers_and_plain_loops_read_rows_that_are_out_of_view() {
    let body = r#"<div style="height: 40px; overflow: auto"><p data-for="rows" data-virtual>{{ it }}</p></div>
        <button data-event-click="pick(rows[70])">Pick</button><div data-rml="more"/>"#;
    let mut screen = Screen::new("", body, json!({"rows": Vec::from_iter(100..200), "more": ""}));
    assert_eq!(screen.click("button").calls(), ["pick(170)"]);
    screen.set("more", json!(r#"<b data-for="rows">{{ it }}</b>"#)).point([300.0, 400.0]).assert_idle();
    assert_eq!((screen.texts("b").len(), screen.text("p")), (100, "100".into()));
    assert!(screen.texts("p").len() < 10);
}

#[test]
fn a_tracked_list_is_read_only_after_it_may_have_changed() {
    let body = r#"<p data-for="entries" data-event-click="it.height = 1">{{ it.text }}:{{ it.height }}</p>"#;
    let mut screen = Screen::with_model("", body, Log::new(3));
    assert_eq!([screen.model.reads(), screen.step([]).model.reads()], [3, 0]);

    screen.model.entries.push(Entry::new(3));
    assert_eq!(screen.click("p").texts("p"), ["0:1", "1:35", "2:50", "3:20"]);
    screen.model = Log::new(1);
    assert_eq!(screen.step([]).texts("p"), ["0:20"]);
}
