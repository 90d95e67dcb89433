//! `footlight test` and `footlight accept`.

use footlight_core::draw::Color;
use footlight_snapshot::Picture;

use crate::command::{Sandbox, repository};

#[track_caller]
fn assert_fails(sandbox: &Sandbox, cause: &str, summary: &str) {
    let outcome = sandbox.run("test");
    let is_told = outcome.out.contains(cause) && outcome.out.lines().last() == Some(summary);
    assert!(outcome.code == Some(1) && is_told, "{outcome:#?}");
}

#[test]
fn the_fixtures_match_their_golden_images() {
    // In the repository itself, so that a failure leaves its pictures where `footlight accept` finds them.
    let output = Sandbox::new().command("test fixtures").current_dir(repository("")).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.ends_with(" passed, 0 failed\n"), "{report}");
}

#[test]
fn one_changed_colour_in_the_theme_fails_with_a_diff_image() {
    let sandbox = Sandbox::new();
    for path in ["menu.story.json", "menu.png", "menu-pad.recording.jsonl", "menu-pad.credits.png"] {
        sandbox.copy(&format!("fixtures/showcase/{path}"));
    }
    sandbox.copy("ui");
    assert_eq!(sandbox.succeed("test"), "2 passed, 0 failed\n");

    let theme = String::from_utf8(sandbox.read("ui/theme.rcss")).unwrap();
    let (before, after) = theme.split_once("--flame: #").unwrap();
    sandbox.write("ui/theme.rcss", format!("{before}--flame: #4dffb8{}", &after[6..]));
    assert_fails(&sandbox, "menu.diff.png", "0 passed, 2 failed");
    for name in ["menu", "menu-pad.credits"] {
        let diff = Picture::load(sandbox.path(&format!("fixtures/showcase/{name}.diff.png"))).unwrap();
        let pixels = (0..diff.size().y).flat_map(|y| (0..diff.size().x).map(move |x| (x, y)));
        assert!(pixels.map(|(x, y)| diff.pixel(x, y)).any(|color| color == Color::rgba(255, 0, 255, 255)));
    }

    assert!(sandbox.succeed("accept").ends_with("\n2 accepted\n"));
    assert!(!sandbox.path("fixtures/showcase/menu.diff.png").exists());
    assert_eq!(sandbox.succeed("test"), "2 passed, 0 failed\n");
}

#[test]
fn a_missing_golden_a_warning_and_an_unreadable_file_each_fail() {
    let sandbox = Sandbox::new();
    let document = |style| format!(r#"<rml><body style="{style}">Hello</body></rml>"#);
    sandbox.write("fixtures/deep/a.story.json", r#"{"document": "a.rml", "size": [64, 32]}"#);
    sandbox.write("fixtures/deep/a.rml", document(""));
    assert_fails(&sandbox, "a.png does not exist yet", "0 passed, 1 failed");
    sandbox.succeed("accept");
    assert_eq!(sandbox.succeed("accept"), "0 accepted\n");

    sandbox.write("fixtures/b.recording.jsonl", "not a recording");
    assert_fails(&sandbox, "not a Footlight recording", "1 passed, 1 failed");

    sandbox.write("fixtures/deep/a.rml", document("colr: red"));
    assert_fails(&sandbox, "colr", "0 passed, 2 failed");
    assert_eq!(sandbox.run("test").out.lines().count(), 3);
}
