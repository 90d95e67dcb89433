//! Different routes to a picture agree.

use footlight_core::input::{FrameInput, InputEvent};
use footlight_core::model::Data;
use footlight_core::{Call, MemoryFiles, Ui};
use footlight_generate::{documents, seeded};
use footlight_snapshot::{Picture, Renderer, Tolerance, compare};
use footlight_wgpu::Offscreen;
use proptest::prelude::*;

use crate::command::Sandbox;

#[test]
fn a_stream_that_another_process_reads_gives_the_same_png() {
    let (writer, reader) = (Sandbox::new(), Sandbox::new());
    writer.copy("fixtures/showcase/tour.recording.jsonl");
    writer.succeed("replay fixtures/showcase/tour.recording.jsonl --draw-lists tour.lists -o last.png");
    reader.write("tour.lists", writer.read("tour.lists"));
    reader.succeed("render --draw-lists tour.lists -o last.png");
    assert!(reader.read("last.png") == writer.read("last.png"));
}

#[test]
fn replay_draws_frames_along_the_way_and_the_last() {
    let sandbox = Sandbox::new();
    let start = r#"{"footlight_recording":1,"app":"showcase/hud","seed":1,"size":[160,90]}"#;
    sandbox.write("in.jsonl", start.to_owned() + &"\n{\"dt\":0.1}".repeat(5));
    assert_eq!(sandbox.succeed("replay in.jsonl --pictures out --every 0.2 -o last.png"), "6 frames replayed\n");
    let mut names: Vec<_> = sandbox.path("out").read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["frame-000002.png", "frame-000004.png", "frame-000005.png"]);
    assert!(sandbox.read("out/frame-000005.png") == sandbox.read("last.png"));
}

#[test]
fn wgpu_and_the_cpu_renderer_agree_on_both_screens() {
    let sandbox = Sandbox::new();
    sandbox.copy("ui");
    // The story adds what a new game lacks: cooldowns, ghost bars and floating numbers.
    for subject in ["--scene menu", "--scene hud", "ui/hud.story.json"] {
        sandbox.succeed(&format!("render {subject} -o cpu.png"));
        sandbox.succeed(&format!("render {subject} -o gpu.png --gpu"));
        let [gpu, cpu] = ["gpu.png", "cpu.png"].map(|name| Picture::load(sandbox.path(name)).unwrap());
        compare(&gpu, &cpu, Tolerance::Perceptual).unwrap_or_else(|mismatch| panic!("{subject}: {mismatch}"));
    }
}

#[test]
fn wgpu_and_the_cpu_renderer_agree_on_random_documents() {
    let gpu = std::cell::RefCell::new(Offscreen::new().unwrap());
    proptest!(seeded(60), |(sheet in documents::sheet(false), body in documents::body())| {
        let files = MemoryFiles::default().with_text("a.rml", &documents::markup(&sheet, &body));
        let mut ui = Ui::new(files.with("dot.tga", documents::IMAGE));
        let mut data: Data = serde_json::from_value(serde_json::json!({ "m": documents::variables() }))?;
        ui.load("a.rml")?;
        ui.handle::<Call>(&FrameInput { events: vec![InputEvent::Resize([240, 180].into())], ..FrameInput::default() }, &mut data);
        let (list, mut gpu) = (ui.frame(&data).draw_list, gpu.borrow_mut());
        gpu.draw(&list)?;
        let drawn = Picture::from_rgba(list.size, gpu.read()?.rgba).unwrap();
        compare(&drawn, &Renderer::new().render(&list)?, Tolerance::Perceptual)?;
    });
}
