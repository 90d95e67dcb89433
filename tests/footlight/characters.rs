//! The characters scene. `footlight test` checks the pictures of its recordings.

use footlight_core::action::GAME;
use footlight_core::input::InputEvent::{Point, Press, Release};
use footlight_core::input::{MouseButton, PadButton};
use footlight_core::stage::{Vec3, vec3};
use footlight_core::{Header, Request, Target};
use footlight_scenes::characters::{Cast, Characters, Member, World};
use footlight_snapshot::{Folder, Harness, Picture};

use crate::command::{Sandbox, repository};

type Game = Harness<Characters>;

fn scene() -> Characters {
    Characters::new(Folder::new(repository("ui")), Cast::default()).unwrap()
}

fn replay(name: &str) -> Game {
    Harness::replay(repository(&format!("fixtures/characters/{name}.recording.jsonl")), |_: &Header| scene())
}

#[track_caller]
fn at<'a>(game: &'a mut Game, checkpoint: &str) -> &'a World {
    game.play_to(checkpoint).app().world()
}

fn fallen(world: &World) -> Vec<bool> {
    world.members.iter().map(Member::is_down).collect()
}

fn count(game: &mut Game, id: &str) -> usize {
    game.find(id).text.parse().unwrap()
}

#[test]
fn everyone_falls_away_from_the_camera_and_comes_to_rest() {
    let mut game = replay("knock-down");
    assert_eq!(fallen(at(&mut game, "standing")), [false; 6]);
    let world = at(&mut game, "fallen");
    for member in &world.members {
        assert!((member.spot(&world.physics) - member.home).dot(world.orbit.heading()) > 0.3, "{}", member.name);
        assert!(member.character().unwrap().ragdoll().unwrap().is_at_rest(&world.physics), "{}", member.name);
    }
}

#[test]
fn a_person_stands_up_where_it_fell() {
    let mut game = replay("standing-up");
    let world = at(&mut game, "fallen");
    let spot = world.selected().spot(&world.physics);
    assert_eq!(fallen(world), [false, true, false, false, false, false]);
    assert!(at(&mut game, "rising").selected().actor().is_blending());
    let actor = at(&mut game, "risen").selected().actor();
    assert!(!actor.is_blending() && actor.position.distance(spot) < 0.4 && actor.facing == 0.0);
}

#[test]
fn glass_and_wood_break_and_metal_bends_only_once_they_are_hit() {
    let mut game = replay("glass");
    let is_shattered = |world: &World| world.room.pane.as_ref().unwrap().is_broken();
    assert!(!is_shattered(at(&mut game, "thrown")) && is_shattered(at(&mut game, "shattered")));

    let mut game = replay("crate");
    let broken = |world: &World| world.room.wooden.iter().filter(|it| it.is_broken()).count();
    assert_eq!([broken(at(&mut game, "dropped")), broken(at(&mut game, "splintered"))], [0, 1]);

    let mut game = replay("pole");
    let bent = |world: &World| [&world.room.pole, &world.room.barrier].map(|it| it.deflection(&world.physics) > 0.15);
    assert_eq!([bent(at(&mut game, "pole")), bent(at(&mut game, "barrier"))], [[true, false], [true, true]]);
}

#[test]
fn the_sliders_pose_a_bone_and_each_character_remembers_its_own() {
    let mut game = Harness::new(scene());
    let angles = |game: &mut Game| game.app().world().selected().actor().angles("spine").unwrap();
    game.click("#bone").click(Target::text("spine")).drag("#x", "#rest");
    let posed = angles(&mut game);
    assert!(posed.x > 90.0 && posed.x % 5.0 == 0.0 && posed == vec3(posed.x, 0.0, 0.0), "{posed}");
    assert_eq!(game.app().world().selected().actor().playing(), None);

    game.click("#next");
    assert_eq!((game.find("#name").text, angles(&mut game)), ("Waver".into(), Vec3::ZERO));
    game.click("#previous").click("#play");
    assert!(game.app().world().selected().actor().playing().is_some() && angles(&mut game) == posed);
    game.click("#rest");
    assert_eq!(angles(&mut game), Vec3::ZERO);
}

#[test]
fn the_game_is_off_while_the_panel_has_the_pad() {
    let mut game = Harness::new(scene());
    game.pad(PadButton::Select).pad(PadButton::West);
    assert!(!game.ui().actions().is_context_on(GAME) && !game.app().world().selected().is_down());
    // That is the first button, and not the throw through glass.
    game.pad(PadButton::South).pad(PadButton::East);
    assert!(game.app().world().selected().is_down() && game.app().world().room.pane.is_none());
    assert!(game.ui().actions().is_context_on(GAME) && game.app().world().room.wooden.iter().all(|it| !it.is_broken()));
    game.pad(PadButton::North);
    assert!(!game.app().world().selected().is_down());

    assert!(!game.key("Escape").shows("#panel") && game.key("F3").shows("#panel"));
    assert!(game.click("#quit").take_requests().contains(&Request::Quit));
}

#[test]
fn an_action_can_be_rebound_from_the_panel() {
    let mut game = Harness::new(scene());
    game.click("#rebind").click(Target::label("Ragdoll")).key("KeyK").key("KeyR");
    assert!(!game.app().world().selected().is_down());
    assert!(game.key("KeyK").app().world().selected().is_down());
    assert!(game.host().store.files["input.json"].contains("room.ragdoll"));
}

#[test]
fn copies_share_draw_calls_and_what_is_out_of_view_is_culled() {
    let mut game = Harness::new(scene());
    let (calls, culled) = (count(&mut game, "#draw-calls"), count(&mut game, "#culled"));
    assert!(calls < count(&mut game, "#props") / 3 && culled > 10, "{calls} calls, {culled} culled");
    game.app_mut().world_mut().orbit.target = vec3(0.0, 1.0, -200.0);
    game.wait(0.1);
    assert!(count(&mut game, "#culled") > 120);
    assert!(game.app_mut().world_mut().view([1280.0, 720.0].into()).0.joints.is_empty(), "nothing is skinned");
}

#[test]
fn a_pack_replaces_pieces_and_what_cannot_be_loaded_is_named_and_skipped() {
    let sandbox = Sandbox::new();
    let render = "render --scene characters --size 640x360";
    let outcome = sandbox.run(&format!("{render} -o plain.png"));
    assert!(outcome.code == Some(0) && outcome.err.contains("looked for:"), "{outcome:#?}");

    let tile = "v -1 0 1\nv 1 0 1\nv 1 0 -1\nv -1 0 -1\nv 0 -1 0\nf 1 2 3 4\nf 1 5 2\n";
    sandbox.write("assets/bits/deep/Cube_Prototype_Small.obj", tile);
    sandbox.write("assets/bits/other/FLOOR.obj", tile);
    sandbox.write("assets/bits/Wall.fbx", "junk");
    let outcome = sandbox.run(&format!("{render} -o pack.png --model lost.glb --model assets/bits/other/FLOOR.obj"));
    let told = ["cannot load bits/Wall.fbx", "no model `Door_A`", "skipping lost.glb", "cannot be knocked down"];
    assert!(outcome.code == Some(0) && told.iter().all(|it| outcome.err.contains(it)), "{outcome:#?}");
    let [plain, pack] = ["plain.png", "pack.png"].map(|it| Picture::load(sandbox.path(it)).unwrap());
    assert!(pack.pixel(500, 290).b > plain.pixel(500, 290).b + 30, "the floor is the pack's white one");

    let outcome = sandbox.run(&format!("{render} -o none.png --assets nowhere"));
    assert!(outcome.code == Some(1) && outcome.err.contains("nowhere"), "{outcome:#?}");
}

#[test]
fn the_drag_that_orbits_can_be_rebound() {
    let mut game = Harness::new(scene());
    game.settle().ui().actions_mut().edit("room.orbit_drag", |bindings| *bindings = vec![MouseButton::Middle.into()]);
    let mut turns_with = |button| {
        let (before, [from, to]) =
            (game.app().world().orbit.heading(), [700.0, 800.0].map(|x| Point([x, 300.0].into())));
        game.send([from]).send([Press(button), to, Release(button)]).wait(0.5).app().world().orbit.heading() != before
    };
    assert_eq!([MouseButton::Left, MouseButton::Middle].map(&mut turns_with), [false, true]);
}
