//! What is around every screen: the bar, the camera, the developer panels, sound, and loading.

use std::time::Duration;

use footlight_core::draw::{Rect, vec2};
use footlight_core::input::{InputEvent, MouseButton, PadAxis, PadButton, PadId};
use footlight_core::{Request, Sound};
use footlight_scenes::{Scene, Setup, Showcase};
use footlight_snapshot::{Folder, Harness, StoryFile};

use super::{Game, at, showcase};
use crate::command::{Sandbox, repository};

/// The parts of each screen that must be wholly in view, and clear of each other and of the bar.
const PARTS: [(Scene, &str); 9] = [
    (Scene::Menu, "main h1, main button, aside, hint"),
    (Scene::Settings, "h1, tab, panel, main > footer button, hint"),
    (Scene::Input, "h1, .device, #readout, #tools > *, #options > *, #list, #bindings footer > *, hint"),
    (Scene::Inventory, "h1, .gold, cell button, #bag nav, #weight, #sort, #details, hint"),
    (Scene::Hud, "#player, #purse, #compass, #minimap, #quests, #foe, .toast, #actions, .tip"),
    (Scene::Dialogue, "#portrait, #line, main button, aside, .hints hint"),
    (Scene::Loading, "#emblem, h1, #progress, li, aside, hint"),
    (Scene::Shop, "h1, .gold, article > *, hint"),
    (Scene::Result, ".card > *, hint"),
];

fn drag(game: &mut Game, button: MouseButton, from: [f32; 2]) {
    let (from, to) = (from.into(), vec2(from[0] + 90.0, from[1] + 36.0));
    let events =
        [InputEvent::Point(from), InputEvent::Press(button), InputEvent::Point(to), InputEvent::Release(button)];
    events.into_iter().for_each(|event| _ = game.step(Duration::ZERO, [event]));
}

#[test]
fn nothing_overlaps_or_is_cut_off_in_either_language() {
    for ((scene, parts), language) in PARTS.into_iter().flat_map(|screen| [(screen, "en"), (screen, "de")]) {
        let mut game = at(scene);
        game.ui().set_languages(&[language]);
        game.key("F5").wait(3.5);
        for size in [[1280, 720], [1920, 1080], [800, 600]] {
            let window = Rect::from_size(vec2(size[0] as f32, size[1] as f32));
            let parts = game.resize(size[0], size[1]).find_all(&*format!("{parts}, #brand, #window, [id^=to-]"));
            for (index, part) in parts.iter().enumerate() {
                let place = format!("{} in {language} at {size:?}", part.source);
                assert!(window.union(part.rect) == window, "{place} is cut off");
                let clash =
                    parts[..index].iter().find(|other| !other.rect.intersection(part.rect.grown(-0.5)).is_empty());
                assert!(clash.is_none(), "{place} overlaps {clash:?}");
            }
        }
    }
}

#[test]
fn the_bumpers_go_round_every_screen_and_back_returns_to_the_menu() {
    let mut game = at(Scene::Result);
    assert_eq!(Scene::ALL.map(|_| game.pad(PadButton::RightBumper).app().scene()), Scene::ALL);
    assert_eq!(game.pad(PadButton::LeftBumper).app().scene(), Scene::Shop);
    assert_eq!(game.pad(PadButton::East).app().scene(), Scene::Menu);
}

#[test]
fn sizes_follow_the_height_down_to_a_limit_and_the_bar_drops_its_labels() {
    let mut game = at(Scene::Menu);
    let widths = [900, 1800, 540, 300].map(|height| game.resize(1600, height).find("main nav").rect.size().x.round());
    assert_eq!(widths, [350.0, 700.0, 210.0, 210.0]);
    assert_eq!([1280, 800].map(|width| game.resize(width, 720).shows("#to-hud .label")), [true, false]);
    assert_eq!(game.find("#window").text, "800 × 720 · 100%");
}

#[test]
fn only_the_screen_that_shows_is_simulated_and_a_stall_counts_as_a_tenth_of_a_second() {
    let mut game = at(Scene::Dialogue);
    game.wait(1.0).click("#to-hud").step(Duration::from_secs(60), [InputEvent::Leave]);
    let models = game.app().models();
    assert!((models.hud.heading - 12.0 * (0.1 + 1.0 / 60.0)).abs() < 0.01 && models.loading.percent() == 0.0);
}

#[test]
fn a_pause_stops_the_simulation_but_not_the_ui() {
    let mut game = at(Scene::Hud);
    let heading = game.key("F1").click("#pause").app().models().hud.heading;
    let before = game.draw_list();
    assert!(game.wait(0.3).app().models().hud.heading == heading && game.draw_list() != before);
    assert!((game.click("#step").wait(0.3).app().models().hud.heading - heading - 0.2).abs() < 1e-3);
}

#[test]
fn the_camera_follows_the_mouse_outside_the_ui_and_the_pad() {
    let mut game = at(Scene::Menu);
    let orbit = |game: &Game| game.app().backdrop().orbit.clone();
    let (start, panel) = (orbit(&game), game.find("aside").rect.center());
    drag(&mut game, MouseButton::Left, panel.into());
    assert_eq!(orbit(game.step(Duration::ZERO, [InputEvent::Wheel(3.0)])), start);

    drag(&mut game, MouseButton::Left, [700.0, 200.0]);
    let turned = orbit(&game);
    assert!((start.yaw - turned.yaw - 0.5).abs() < 1e-3 && (start.pitch - turned.pitch - 0.2).abs() < 1e-3);
    drag(&mut game, MouseButton::Right, [700.0, 200.0]);
    assert!(orbit(game.send([InputEvent::Wheel(1.0)])).distance > 9.0 && orbit(&game).target != start.target);
    game.send([PadAxis::RightTrigger, PadAxis::RightY].map(|axis| InputEvent::PadAxis(PadId(0), axis, 1.0))).wait(0.3);
    assert!(orbit(&game).distance < 9.0 && orbit(&game).pitch < turned.pitch - 0.5);

    let defaults = footlight_scenes::settings::Values { invert_y: true, mouse_sensitivity: 50, ..Default::default() };
    let mut game = Harness::new(showcase(&Setup { defaults, ..Setup::default() }));
    drag(&mut game, MouseButton::Left, [700.0, 200.0]);
    assert!((orbit(&game).pitch - start.pitch - 0.1).abs() < 1e-3);
}

#[test]
fn each_mood_has_its_own_ambience_and_a_press_makes_a_sound() {
    let sounds = |mood: &str| {
        let mut game = Harness::new(showcase(&Setup { mood: mood.into(), ..Setup::default() }));
        let clips = game.key("ArrowDown").take_requests().into_iter().filter_map(|request| match request {
            Request::Sound(Sound::Loop("ambience", clip) | Sound::Play("effects", clip)) => Some(clip),
            _ => None,
        });
        clips.collect::<Vec<_>>()
    };
    let (studio, morning) = (sounds("studio"), sounds("morning"));
    assert!(studio.len() == 2 && studio[0] != morning[0]);
    for clip in studio.iter().chain(&morning) {
        let peak = clip.samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.05..1.0).contains(&peak), "{clip:?} peaks at {peak}");
    }
}

#[test]
fn a_screen_that_fails_to_load_is_reported_and_skipped_until_a_reload_mends_it() {
    let sandbox = Sandbox::new();
    sandbox.copy("ui");
    let settings = sandbox.read("ui/settings.rml");
    sandbox.write("ui/settings.rml", "<rml/>");
    sandbox.write("ui/data/wares.json", "[\n{\"name\": 3}]");
    let setup = Setup { scene: Scene::Shop, ..Setup::default() };
    let mut game = Harness::new(Showcase::new(Folder::new(sandbox.path("ui")), &setup).unwrap());
    game.expect_warning("settings.rml:1:1");
    game.expect_warning("wares.json:2:");
    assert_eq!((game.app().scene(), game.shows("#to-settings"), game.shows("#to-shop")), (Scene::Menu, false, false));

    sandbox.write("ui/settings.rml", settings);
    sandbox.write("ui/menu.rcss", "h1 { width: 100px; }");
    assert_eq!(game.key("Ctrl+KeyR").find("h1").rect.size().x, 100.0);
    assert_eq!(game.pad(PadButton::RightBumper).app().scene(), Scene::Settings);
}

#[test]
fn every_screen_has_a_story_that_plays_without_a_warning() {
    for name in Scene::ALL.map(Scene::name).into_iter().chain(["nav", "developer", "credits", "quit"]) {
        let mut story = StoryFile::open(&repository(&format!("ui/{name}.story.json"))).unwrap();
        assert_eq!(story.play().unwrap().diagnostics, [], "{name}");
    }
}
