//! What the command says when it cannot do as asked.

use crate::command::Sandbox;

const RECORDING: &str = r#"{"footlight_recording":1,"app":"showcase/menu","seed":1}
{"resize":[64,64]}
"#;

#[track_caller]
fn assert_refused(sandbox: &Sandbox, arguments: &str, cause: &str) {
    let outcome = sandbox.run(arguments);
    let is_clear = outcome.err.lines().count() == 1 && outcome.err.contains(cause);
    assert!(outcome.code == Some(1) && is_clear, "{arguments}: {outcome:#?}");
}

#[test]
fn each_error_is_one_line_that_names_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("good.jsonl", RECORDING);
    sandbox.write("other.jsonl", RECORDING.replace("showcase/menu", "chess"));
    sandbox.write("damaged.jsonl", RECORDING.replace("resize", "shrink"));
    sandbox.write("blank.jsonl", RECORDING.lines().next().unwrap());
    sandbox.write("empty/notes.txt", "");
    sandbox.copy("ui");
    sandbox.write("ui/moods.json", "[\n{\"name\": 3}]");
    for (arguments, cause) in [
        ("replay absent.jsonl", "absent.jsonl:1:1: error: cannot read it"),
        ("replay other.jsonl", "`chess`"),
        ("replay damaged.jsonl", "damaged.jsonl:2:"),
        ("replay blank.jsonl", "no frames"),
        ("replay good.jsonl --draw-lists empty", "cannot write empty"),
        ("replay good.jsonl -o empty", "cannot write the picture empty"),
        ("replay good.jsonl --ui absent", "absent"),
        ("render --scene hud --ui ui -o out.png", "moods.json:1:"),
        ("render --scene hud --mood noon -o out.png", "there is no mood `noon`"),
        ("render --draw-lists good.jsonl -o out.png", "not the start of a draw-list stream"),
        ("render --draw-lists absent -o out.png", "cannot read absent"),
        ("test absent", "cannot read absent"),
        ("test empty", "there is no *.story.json"),
        ("accept empty shop", "`shop` matches no new picture"),
        ("merge good.jsonl", "is not a report"),
        ("monkey absent.rml", "cannot read it"),
        ("check absent.rml", "cannot read absent.rml"),
    ] {
        assert_refused(&sandbox, arguments, cause);
    }
    assert!(!sandbox.path("out.png").exists());
}

#[test]
fn an_unknown_scene_lists_the_known_ones() {
    let outcome = Sandbox::new().run("run --scene attic");
    assert!(outcome.code == Some(2) && outcome.err.contains("menu, settings"), "{outcome:#?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_with_no_display_leaves_earlier_files_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("kept.jsonl", RECORDING);
    sandbox.write("kept.lists", "lists");
    assert_refused(&sandbox, "run --record kept.jsonl --draw-lists kept.lists", "no display");
    assert_eq!(sandbox.read("kept.jsonl"), RECORDING.as_bytes());
    assert_eq!(sandbox.read("kept.lists"), b"lists");
}
