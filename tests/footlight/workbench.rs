//! The inspector and live reloading, over a game that knows nothing of them.

use std::time::{Duration, Instant};

use footlight_core::input::{InputEvent, MouseButton};
use footlight_core::{App, Target, Workbench};
use footlight_disk::Live;
use footlight_scenes::{Scene, Setup, Showcase};
use footlight_snapshot::{Folder, Harness};

use crate::command::{Sandbox, repository};
use crate::showcase::showcase;

type Bench = Harness<Workbench<Showcase>>;

fn inspecting(scene: Scene) -> Bench {
    let mut game = Harness::new(Workbench::new(showcase(&Setup { scene, ..Setup::default() })));
    game.settle().key("F12");
    game
}

fn tool_text<A: App>(workbench: &mut Workbench<A>, selector: &str) -> Option<String> {
    workbench.tools()?.find(selector).map(|element| element.text)
}

fn click_tool<'a>(game: &'a mut Bench, selector: &str) -> &'a mut Bench {
    let middle =
        game.app_mut().tools().unwrap().find(selector).unwrap_or_else(|| panic!("no {selector}")).rect.center();
    game.send([InputEvent::Point(middle), InputEvent::Press(MouseButton::Left), InputEvent::Release(MouseButton::Left)])
}

#[test]
fn a_picked_element_shows_its_box_and_rules_and_takes_a_new_value() {
    let mut game = inspecting(Scene::Menu);
    click_tool(&mut game, "#pick").click("#credits").wait(0.1);
    assert_eq!(game.app().app.dialog(), None, "picking is no click");
    assert_eq!(tool_text(game.app_mut(), "#tree .on").unwrap().trim(), "button#credits");
    assert_eq!(tool_text(game.app_mut(), "#padding").unwrap(), "10.4 17.6 10.4 17.6");
    assert!(tool_text(game.app_mut(), ".rule .dim").unwrap().starts_with("menu.rcss:"));

    click_tool(&mut game, "[name=padding]").key("Ctrl+KeyA").type_text("30px").key("Enter").wait(0.6);
    assert_eq!(tool_text(game.app_mut(), "#padding").unwrap(), "30 30 30 30");
    assert_eq!(game.app().app.scene(), Scene::Menu, "Enter went to the inspector alone");
    game.resize(960, 540).wait(0.3).assert_golden(repository("tests/footlight/pictures/inspector.png"));

    game.key("F12").click("#credits");
    assert!(game.app().app.dialog().is_some() && tool_text(game.app_mut(), "#pick").is_none());
}

#[test]
fn a_variable_is_found_and_set_in_the_games_own_struct() {
    let mut game = inspecting(Scene::Shop);
    click_tool(click_tool(&mut game, "#model"), "#filter").type_text("purse").wait(0.1);
    click_tool(&mut game, "[name='purse.gold']").key("Ctrl+KeyA").type_text("7").key("Enter");
    assert_eq!((game.app().app.models().purse.gold, game.shows(Target::text("🪙 7"))), (7, true));
}

#[test]
fn work_is_marked_where_it_is_done_and_then_fades() {
    let mut game = inspecting(Scene::Result);
    let marks = |game: &Bench| {
        ["#ff5ac8", "#46f078"].map(|colour| {
            game.draw_list().lines().filter(|line| line.contains("border") && line.contains(colour)).count()
        })
    };
    click_tool(&mut game, "#work").wait(0.1);
    let [laid_out, _] = marks(&game);
    assert!(laid_out == 0 && marks(game.resize(1200, 700)).iter().all(|count| *count > 10), "{}", game.draw_list());
    assert_eq!(marks(game.wait(1.0))[0], 0);
}

#[test]
fn each_save_shows_and_a_broken_one_shows_its_error_over_the_last_good_version() {
    let sandbox = Sandbox::new();
    sandbox.copy("ui");
    let setup = Setup { scene: Scene::Dialogue, ..Setup::default() };
    let game = Showcase::new(Folder::new(sandbox.path("ui")), &setup).unwrap();
    let mut live = Live::new(game, sandbox.path("ui")).unwrap();
    let mut wait_for = |what: &str, is_so: &dyn Fn(&mut Live<Showcase>) -> bool| {
        let deadline = Instant::now() + Duration::from_secs(60);
        while {
            live.step(&Default::default());
            !is_so(&mut live)
        } {
            assert!(Instant::now() < deadline, "gave up waiting for {what}");
            std::thread::sleep(Duration::from_millis(5));
        }
    };
    let speaker = |live: &mut Live<Showcase>| live.ui().unwrap().find("main h2").unwrap().text;
    wait_for("the start", &|live| speaker(live) == "The Tower Owl");

    // As editors do, by putting another file in its place.
    let words = String::from_utf8(sandbox.read("ui/text/en/dialogue.ftl")).unwrap();
    sandbox.write("ui/text/en/spare", words.replace("Tower Owl", "Barn Owl"));
    std::fs::rename(sandbox.path("ui/text/en/spare"), sandbox.path("ui/text/en/dialogue.ftl")).unwrap();
    wait_for("the new words", &|live| speaker(live) == "The Barn Owl");

    let good = sandbox.read("ui/dialogue.rml");
    sandbox.write("ui/dialogue.rml", "<rml><head/></rml>");
    let error = |live: &mut Live<Showcase>| tool_text(&mut live.workbench, "#faults p");
    wait_for("the error", &|live| {
        error(live).is_some_and(|it| it.starts_with("dialogue.rml:1:1")) && speaker(live) == "The Barn Owl"
    });
    sandbox.write("ui/dialogue.rml", good);
    wait_for("the error to go", &|live| error(live).is_none());
}
