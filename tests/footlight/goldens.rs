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
}

#[test]
fn shards_of_a_matrix_of_languages_merge_into_one_report() {
    let sandbox = Sandbox::new();
    let head = r#"<head><link type="text/fluent" href="{language}.ftl"/></head>"#;
    sandbox.write("fixtures/a.rml", format!(r#"<rml>{head}<body data-model="m">{{{{ t('hi') }}}}</body></rml>"#));
    sandbox.write("fixtures/a.story.json", r#"{"document": "a.rml", "data": {"m": {}}}"#);
    sandbox.write("fixtures/en.ftl", "hi = Hello");
    sandbox.write("fixtures/de.ftl", "hi = Hallo");
    let shard = |index| {
        sandbox.run(&format!("test a --size 64x32 --language en,de --shard {index}/2 --report {index}.html")).code
    };
    assert_eq!([1, 2].map(shard), [Some(1); 2]);
    assert_eq!(sandbox.succeed("accept a@64x32@de"), "accepted fixtures/a@64x32@de.png\n1 accepted\n");
    assert_eq!(shard(2), Some(0));
    assert!(sandbox.read("fixtures/a@64x32@de.png") != sandbox.read("fixtures/a@64x32@en.new.png"));

    let merged = sandbox.run("merge 1.html 2.html");
    assert!(merged.code == Some(1) && merged.out.ends_with("1 passed, 1 failed\n"), "{merged:#?}");
    assert!(sandbox.run("merge 2.html").err.contains("each shard is needed once"));
}

#[test]
fn the_monkey_plays_a_story_and_is_strict_only_if_asked() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rml", r#"<rml><body><p id="a" style="display: block; width: 9px">Wide</p></body></rml>"#);
    let found = sandbox.succeed("monkey a.rml --events 300");
    assert!(found.contains("text overflows `p#a`") && found.ends_with("300 events, and no panic\n"), "{found}");
    assert_eq!(sandbox.run("monkey a.rml --events 0 --strict").code, Some(1));
    sandbox.succeed("monkey a.rml --events 0 --strict --allow p#a");
    assert!(sandbox.succeed("monkey --scene menu --events 300").ends_with("no panic\n"));
}
