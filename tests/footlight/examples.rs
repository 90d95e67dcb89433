//! The programs in `examples/` run, and draw what they should.

use std::path::Path;
use std::process::Command;

use footlight_core::draw::{Color, uvec2};
use footlight_snapshot::{Picture, Tolerance, compare};

use crate::command::{Process, Sandbox, repository};
use crate::display::Display;

/// `cargo test` builds the examples, unless it is told to run only some test programs.
fn example(name: &str, sandbox: &Sandbox) -> Command {
    let program = Path::new(env!("CARGO_BIN_EXE_footlight")).with_file_name("examples").join(name);
    assert!(program.is_file(), "build {} with `cargo build --workspace --examples`", program.display());
    let mut command = Command::new(program);
    command.current_dir(sandbox.path("")).env("XDG_RUNTIME_DIR", sandbox.path("")).env_remove("WAYLAND_DISPLAY");
    command
}

/// Compares a picture with one in `pictures/`, and leaves it beside that if they differ.
#[track_caller]
fn assert_like(picture: &Picture, name: &str, tolerance: Tolerance) {
    let golden = repository(&format!("tests/footlight/pictures/{name}.png"));
    let expected = Picture::load(&golden).map_err(|why| why.to_string());
    if let Err(why) = expected.and_then(|it| compare(picture, &it, tolerance).map(drop).map_err(|why| why.to_string()))
    {
        picture.save(golden.with_extension("new.png")).unwrap();
        panic!("{name}: {why}");
    }
}

#[test]
fn one_thread_steps_while_another_draws() {
    let sandbox = Sandbox::new();
    assert!(example("threads", &sandbox).arg("out.png").status().unwrap().success());
    assert_like(&Picture::load(sandbox.path("out.png")).unwrap(), "threads", Tolerance::Exact);
}

#[test]
fn triangles_in_opengl_es_look_as_the_cpu_renderers_picture_does() {
    let sandbox = Sandbox::new();
    sandbox.copy("ui");
    // Between them they have animations, transforms, gradients, shadows, masks, clips and emoji.
    for story in ["hud", "inventory", "settings"].map(|name| format!("ui/{name}.story.json")) {
        assert!(example("gles", &sandbox).args([&story, "gles.png"]).status().unwrap().success());
        sandbox.succeed(&format!("render {story} -o cpu.png"));
        let [gles, cpu] = ["gles.png", "cpu.png"].map(|name| Picture::load(sandbox.path(name)).unwrap());
        compare(&gles, &cpu, Tolerance::Perceptual).unwrap_or_else(|mismatch| panic!("{story}: {mismatch}"));
    }
}

#[test]
fn a_host_shows_footlight_in_its_own_window_and_a_click_reaches_the_sign_in_its_world() {
    let (sandbox, display) = (Sandbox::new(), Display::start());
    let _host = Process(example("host", &sandbox).env("DISPLAY", &display.name).spawn().unwrap());
    let button = uvec2(510, 255);
    display.wait_for(button, Color::hex(0xc0392b));
    display.xdotool(&format!("mousemove {} {} click 1", button.x, button.y));
    display.wait_for(button, Color::hex(0x27ae60));
    display.xdotool("click 1");
    display.wait_for(button, Color::hex(0xc0392b));
    assert_like(&display.picture(uvec2(800, 450)), "host", Tolerance::Perceptual);
}
