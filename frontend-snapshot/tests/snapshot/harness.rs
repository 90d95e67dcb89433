use footlight_core::input::{InputEvent, Key, PadButton};
use footlight_core::{Request, Target};
use footlight_snapshot::{Harness, Picture, accept_golden};

use crate::shop::{Shop, failure};

#[test]
fn elements_are_found_by_selector_text_and_label() {
    let mut shop = Harness::new(Shop::new());
    shop.click("#buy").click(Target::text("Buy  nails")).click(Target::label("Buy rope"));
    assert_eq!(shop.find("#gold").text, "29 gold");
    assert_eq!(shop.find(Target::text("Buy")).tag, "span");
    shop.click(Target::label("Name")).type_text("Una");
    assert_eq!((shop.focused().unwrap().value.unwrap().as_str(), shop.find_all("button").len()), ("Una", 2));
    assert!(!shop.shows("#sold-out"));
}

#[test]
fn keys_pads_drags_and_the_clipboard_work() {
    let mut shop = Harness::new(Shop::new());
    shop.pad(PadButton::Down).pad(PadButton::Down).pad(PadButton::South).drag("#coin", "#jar");
    shop.click("#name").type_text("ab").key("Ctrl+KeyA").key("Ctrl+KeyC").key("End").key("Ctrl+KeyV").settle();
    assert_eq!((shop.app().till.gold, shop.app().till.name.as_str()), (29, "abab"));
    assert!(shop.take_requests().contains(&Request::WriteClipboard("ab".into())));
}

#[test]
fn settling_waits_for_a_transition_and_not_for_an_endless_animation() {
    let mut shop = Harness::new(Shop::new());
    assert_ne!(shop.point("#buy").wait(0.2).find("#buy").looks["background-color"], "#4488cc");
    assert_eq!(shop.settle().find("#buy").looks["background-color"], "#4488cc");
    assert!(shop.app().seen.len() < 35);
    let slow = || drop(Harness::new(Shop::edited("0.5s", "99s")).point("#buy").settle().find("#buy"));
    assert!(failure(slow).starts_with("`button#buy` (shop.rml:11:"));
}

#[test]
fn a_failed_look_up_says_why() {
    let why = |target: Target| failure(|| Harness::new(Shop::new()).find(target));
    assert!(why("#byu".into()).starts_with("nothing that shows matches `#byu`; near matches: `#buy`"));
    assert!(why(Target::text("Buy nail")).contains(r#"near matches: the text "Buy nails""#));
    assert_eq!(why("#sold-out".into()), "`#sold-out` is in a document, but does not show");
    assert_eq!(why("#buy >".into()), "`#buy >` is not a selector");
}

#[test]
fn only_what_can_be_reached_is_clicked() {
    let veiled = |width| {
        let veil =
            format!(r#"<div id="veil" style="position: absolute; top: 0; width: {width}px; height: 99px"/></body>"#);
        Harness::new(Shop::edited("</body>", &veil)).click("#buy").app().till.gold
    };
    assert_eq!(veiled(80), 35);
    assert_eq!(failure(|| veiled(200)), "`#buy` is behind `#veil`");
    assert!(failure(|| Harness::new(Shop::new()).resize(99, 9).click("#buy").app().till.gold).contains("out of view"));
}

#[test]
fn a_warning_fails_the_test_unless_it_is_expected() {
    let faulty = || Harness::new(Shop::edited("font-size", "font-sise"));
    assert!(failure(|| drop(faulty())).contains("font-sise"));
    assert!(failure(|| faulty().find("#buy")).starts_with("unexpected warning after frontend-snapshot"));
    assert_eq!(faulty().expect_warning("font-sise").location.line, 2);
}

#[test]
fn the_tree_is_a_snapshot_that_holds_no_password() {
    let mut shop = Harness::new(Shop::new());
    insta::assert_snapshot!(shop.click("#pin").type_text("1234").tree());
}

#[test]
fn a_frame_and_an_element_have_golden_images() {
    let folder = tempfile::tempdir().unwrap();
    let (whole, part) = (folder.path().join("whole.png"), folder.path().join("part.png"));
    let mut shop = Harness::new(Shop::new());
    assert!(failure(|| shop.assert_golden(&whole).tree()).contains("does not exist yet"));
    failure(|| shop.assert_element_golden("#buy", &part).tree());
    [&whole, &part].into_iter().try_for_each(accept_golden).unwrap();
    assert_eq!(Picture::load(&part).unwrap().size().x, 120);
    shop.assert_golden(&whole).click(Target::text("Buy nails")).assert_element_golden("#buy", &part);
    assert!(failure(|| shop.assert_golden(&whole).tree()).contains("whole.diff.png"));
}

#[test]
fn a_run_is_saved_as_a_recording_that_stops_at_its_checkpoints() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("deep/buy.recording.jsonl");
    let mut shop = Harness::new(Shop::new());
    shop.wait(0.5).wait(0.25).click("#buy").settle().checkpoint("bought").click(Target::label("Name"));
    shop.send([InputEvent::KeyDown(Key::Tab.into()), InputEvent::Type("9713".into())]).key("Digit4").save(&path);
    insta::assert_snapshot!(std::fs::read_to_string(&path).unwrap());

    let mut again = Harness::replay(&path, |_| Shop::new());
    assert_eq!(again.fill_secret("pin", "9713").play_to("bought").app().till.gold, 35);
    assert_eq!(again.play_to_end().app().till, shop.app().till);
    assert!(failure(|| again.play_to("bought").tree()).ends_with(r#"it has ["bought"]"#));
}
