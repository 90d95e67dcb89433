//! Work follows change. These count it, and never time it.

use footlight_document::{Counts, Ui};
use footlight_draw::vec2;
use footlight_input::{FrameInput, InputEvent};
use footlight_model::{Call, Data, Step, Value};
use serde_json::json;

use crate::screen::Screen;

const SHEET: &str = "
    #list { height: 200px; overflow-y: auto; } scrollbarvertical { width: 8px; }
    .row { display: flex; } .name { flex: 1; } .price { width: 60px; } .sale { background-color: red; }
    #marker { position: absolute; width: 20px; background-color: blue; }";

const BODY: &str = r#"
    <div id="list"><div class="row" data-for="goods" data-class-sale="it.sale">
        <span class="name">{{ it.name }}</span><span class="price">{{ it.price }}</span>
    </div></div>
    <div id="marker" data-style-left="x + 'px'" data-style-opacity="fade">here</div>"#;

fn shop(rows: usize) -> Screen {
    let goods: Vec<_> =
        (0..rows).map(|row| json!({ "name": format!("good {row}"), "price": row, "sale": false })).collect();
    let mut screen = Screen::new(SHEET, BODY, &json!({ "goods": goods, "x": 100, "fade": 1 }));
    screen.step(16, []);
    screen
}

fn set(screen: &mut Screen, path: &[Step], value: impl Into<Value>) -> Counts {
    screen.work_after(path, |data| *data = Data::Value(value.into()))
}

fn field(name: &str) -> Step {
    Step::Field(name.into())
}

fn cell(name: &str) -> [Step; 3] {
    [field("goods"), Step::Index(3), field(name)]
}

#[test]
fn a_ui_can_move_to_another_thread() {
    fn is_send<T: Send>(value: T) -> T {
        value
    }
    let ui: Ui = is_send(shop(2).ui);
    assert_eq!(ui.elements().len(), 9);
}

#[test]
fn a_frame_with_no_change_allocates_nothing_and_says_so() {
    let mut screen = shop(100);
    screen.step(16, [InputEvent::Point(vec2(50.0, 50.0))]);
    screen.step(16, []);
    let (before, picture) = (screen.ui.counts(), screen.frame.draw_list.root.clone().unwrap());
    let allocations = allocation_counter::measure(|| {
        screen.ui.handle::<Call>(&FrameInput::default(), &mut screen.data);
        screen.frame = screen.ui.frame(&screen.data);
    });
    assert_eq!(allocations.count_total, 0);
    assert_eq!(screen.ui.counts(), before);
    assert_eq!((screen.frame.changed, screen.frame.next_change), (false, None));
    assert_eq!(screen.frame.draw_list.root.unwrap().id(), picture.id());
}

#[test]
fn a_virtual_list_and_a_custom_element_at_rest_allocate_nothing() {
    let body = r#"<div id="list"><p data-for="rows" data-virtual>{{ it }}</p></div><gauge/>{{ rows[900] }}"#;
    let mut screen = Screen::new(SHEET, body, &json!({ "rows": Vec::from_iter(0..1000) }));
    screen.ui.add_custom_tag("gauge");
    screen.step(16, []);
    let allocations = allocation_counter::measure(|| screen.frame = screen.ui.frame(&screen.data));
    assert_eq!((allocations.count_total, screen.frame.changed), (0, false));
}

#[test]
fn a_colour_repaints_one_box() {
    let work = set(&mut shop(100), &cell("sale"), true);
    assert_eq!((work.restyled, work.laid_out, work.painted), (1, 0, 1));
}

#[test]
fn an_offset_or_an_opacity_paints_nothing() {
    let mut screen = shop(100);
    for work in [set(&mut screen, &[field("x")], 133.5), set(&mut screen, &[field("fade")], 0.5)] {
        assert_eq!(work, Counts { evaluated: 1, restyled: 1, laid_out: 0, painted: 0, composed: 1 });
    }
    assert_eq!(screen.rect("#marker").min.x, 133.5);
}

#[test]
fn a_text_that_still_fits_lays_out_only_its_own_box() {
    let [small, large] = [100, 1000].map(|rows| set(&mut shop(rows), &cell("price"), 77.0));
    assert_eq!((small.restyled, small.laid_out, small.painted), (0, 1, 1));
    assert_eq!(small, large);
}

#[test]
fn only_what_shows_is_painted() {
    let [small, large] = [100, 1000].map(|rows| shop(rows).ui.counts().painted);
    assert_eq!(small, large);
}

#[test]
fn scrolling_lays_out_nothing_and_paints_only_what_comes_into_view() {
    let mut screen = shop(1000);
    screen.step(16, [InputEvent::Point(vec2(50.0, 50.0))]);
    let (before, top) = (screen.ui.counts(), screen.rect(".row").min.y);
    screen.step(16, [InputEvent::Wheel(0.5)]);
    screen.step(1000, []);
    let work = screen.ui.counts() - before;
    assert_eq!(screen.rect(".row").min.y, top - 40.0);
    assert_eq!((work.restyled, work.laid_out), (0, 0));
    // Three rows of five nodes each, and one more at the edge.
    assert!(work.painted <= 20, "{work:?}");
}

#[test]
fn a_row_that_goes_leaves_the_others_as_they_are() {
    let work = shop(100).work_after(&[field("goods")], |goods| {
        let Data::List(rows) = goods else { unreachable!() };
        rows.remove(0);
    });
    assert_eq!((work.evaluated, work.restyled), (1, 0));
}

#[test]
fn deep_nesting_does_not_multiply_the_work() {
    let kinds = [
        "display: flex",
        "display: flex; flex-direction: column; flex: 1 1 auto; align-items: center",
        "display: grid",
        "float: left",
        "overflow: auto; max-height: 5px",
    ];
    for kind in kinds {
        let work = |depth: usize| {
            let body = format!("{}words in here{}", "<div><p>beside</p>".repeat(depth), "</div>".repeat(depth));
            Screen::new(
                &format!("div {{ {kind}; padding: 1px; }} scrollbarvertical {{ width: 2px; }}"),
                &body,
                &json!({}),
            )
            .ui
            .counts()
            .laid_out
        };
        let (shallow, deep) = (work(10), work(40));
        assert!(deep <= shallow * 4 * 4 * 4, "{kind}: {shallow} layouts at depth 10, and {deep} at 40");
    }
}

#[test]
fn an_hour_of_new_words_takes_no_more_heap_than_five_minutes() {
    let peak_heap = |minutes: usize| {
        let heap = allocation_counter::measure(|| {
            let body = r#"<p data-for="lines">{{ it }}</p>"#;
            let mut screen = Screen::new("", body, &json!({ "lines": vec![""; 8] }));
            for line in 0..minutes * 120 {
                let words: Vec<_> = (0..20).map(|word| format!("{:06}", line * 20 + word)).collect();
                screen.work_after(&[field("lines")], |lines| {
                    let Data::List(lines) = lines else { unreachable!() };
                    lines.remove(0);
                    lines.push(Data::Value(words.join(" ").as_str().into()));
                });
            }
        });
        heap.bytes_max
    };
    let (early, late) = (peak_heap(5), peak_heap(60));
    assert!(late <= early, "{early} bytes after five minutes, and {late} after an hour");
}
