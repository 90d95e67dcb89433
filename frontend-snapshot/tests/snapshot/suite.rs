use std::fs;

use footlight_snapshot::{Pending, Report, SearchError, Suite};
use tempfile::TempDir;

use crate::shop::{Shop, failure};

const BUY: &str = r##"{"footlight_recording":1,"size":[200,200]}
{"checkpoint":"before"}
{"click":"#buy"}
{"checkpoint":"unseen","picture":false}
"leave"
"settle"
{"checkpoint":"after"}
"##;

fn folder(files: &[(&str, &str)]) -> (TempDir, Suite) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let suite = Suite::new(folder.path());
    (folder, suite)
}

fn try_run(suite: &Suite, make: impl Fn() -> Shop + Sync) -> Result<Report, SearchError> {
    suite.run(|_| Ok::<_, String>(make()), |_, _| ())
}

fn run(suite: &Suite) -> Report {
    try_run(suite, Shop::new).unwrap()
}

/// The names of the files that it accepted.
fn accept(suite: &Suite, names: &[&str]) -> Vec<String> {
    let pending = Pending::find(&suite.folder, &Vec::from_iter(names.iter().map(ToString::to_string))).unwrap();
    pending.accept().map(|path| path.unwrap().file_name().unwrap().display().to_string()).collect()
}

#[test]
fn each_checkpoint_has_a_golden_image_that_is_accepted_by_name() {
    let (_folder, suite) = folder(&[("buy.recording.jsonl", BUY), ("buy-more.recording.jsonl", BUY)]);
    let report = run(&suite);
    assert_eq!((report.changes().count(), report.has_passed()), (4, false));
    let captions = Vec::from_iter(report.cases[0].film.iter().map(|still| (still.frame, still.caption.as_str())));
    assert_eq!(captions, [(0, "start"), (1, "click `#buy`")]);

    assert_eq!(accept(&suite, &["buy"]), ["buy.after.png", "buy.before.png"]);
    assert!(Pending::find(&suite.folder, &["buy".into()]).is_err());
    assert_eq!(accept(&suite, &["buy-more.after"]), ["buy-more.after.png"]);
    assert_eq!(accept(&suite, &[]), ["buy-more.before.png"]);
    assert_eq!(run(&suite).to_string(), "2 passed, 0 failed");
}

#[test]
fn a_test_fails_with_a_report_and_leaves_no_picture_from_before() {
    let (_folder, suite) = folder(&[("buy.recording.jsonl", BUY)]);
    let message = failure(|| suite.assert(|_| Shop::new()));
    let (_, path) = message.split_once("0 passed, 1 failed\nThe report is ").unwrap();
    assert_eq!(Report::load(path.as_ref()).unwrap().changes().count(), 2);
    try_run(&suite, || Shop::edited(r#"id="buy""#, "")).unwrap();
    assert_eq!(accept(&suite, &[]), ["buy.before.png"]);
    run(&suite);
    accept(&suite, &[]);
    suite.assert(|_| Shop::new());
}

#[test]
fn a_change_is_explained_from_the_tree_or_else_the_draw_list() {
    let (_folder, suite) = folder(&[("a.recording.jsonl", "{\"footlight_recording\":1,\"size\":[200,200]}\n[]")]);
    run(&suite);
    accept(&suite, &[]);
    let jar = r#"<div id="jar" style="height: 30px""#;
    for (from, to, reasons) in [
        ("}} gold", "}} coins", &[r#"`div#gold` changed text from "40 gold" to "40 coins""#][..]),
        ("Buy nails", "Buy tacks", &[r#"`button` changed text from "Buy nails" to "Buy tacks""#]),
        ("font-size: 16px;", "font-size: 16px; color: red;", &["`body` changed color from #ffffff to #ff0000"]),
        (r#"id="buy""#, r#"id="buy" style="margin-left: 9px""#, &["`button#buy` moved from 0,19.2 to 9,19.2"]),
        ("#246", "#642", &["`button#buy` changed background-color from #224466 to #664422", "`button` changed"]),
        ("<span>Buy</span> rope", "rope", &["`span` is gone"]),
        (jar, &format!(r#"{jar}><p><b>!</b></p></div><div"#), &["`p` appeared", "`div` appeared"]),
        (r#"id="buy""#, r#"id="buy" style="border-radius: 5px""#, &["`button#buy` changed its fill from"]),
    ] {
        let report = try_run(&suite, || Shop::edited(from, to)).unwrap();
        let given = Vec::from_iter(report.changes().flat_map(|shot| &shot.reasons).map(|reason| &reason.text));
        assert!(
            given.len() == reasons.len() && given.iter().zip(reasons).all(|(it, start)| it.starts_with(start)),
            "{given:#?}"
        );
    }
}

#[test]
fn shards_of_a_matrix_merge_into_the_whole_and_only_then() {
    let (folder, mut suite) = folder(&[("a.recording.jsonl", BUY), ("b.recording.jsonl", BUY)]);
    (suite.sizes, suite.languages) = (vec![[130, 60].into(), [150, 70].into()], vec!["de".into(), "de".into()]);
    let parts = ["1/3", "2/3", "3/3"].map(|shard| {
        suite.shard = shard.parse().unwrap();
        run(&suite).save(&folder.path().join("report.html")).unwrap();
        Report::load(&folder.path().join("report.html")).unwrap()
    });
    let names = Vec::from_iter(Report::merge(parts.clone()).unwrap().cases.into_iter().map(|case| case.name));
    assert_eq!(names, ["a@130x60@de", "a@150x70@de", "b@130x60@de", "b@150x70@de"]);
    assert_eq!(
        footlight_snapshot::Picture::load(folder.path().join("b.after@150x70@de.new.png")).unwrap().size().x,
        150
    );
    for chosen in [&[0, 1][..], &[0, 1, 1], &[]] {
        assert!(Report::merge(chosen.iter().map(|index| parts[*index].clone())).is_err());
    }
}

#[test]
fn unused_golden_images_are_listed_whatever_is_played() {
    let (folder, mut suite) = folder(&[("a.recording.jsonl", BUY), ("b.recording.jsonl", BUY), ("a.old.png", "")]);
    fs::create_dir(folder.path().join("art")).unwrap();
    run(&suite);
    accept(&suite, &[]);
    fs::write(folder.path().join("art/logo.png"), "").unwrap();
    fs::copy(folder.path().join("a.after.png"), folder.path().join("art/left-behind.png")).unwrap();
    fs::copy(folder.path().join("a.after.png"), folder.path().join("a.after@9x9.png")).unwrap();
    suite.filters = vec!["b".into()];
    assert_eq!(run(&suite).to_string(), "unused a.old.png\nunused art/left-behind.png\n1 passed, 0 failed");
    suite.filters.push("c".into());
    assert!(matches!(try_run(&suite, Shop::new), Err(SearchError::Unmatched { .. })));
}

#[test]
fn a_panic_a_lost_element_and_a_shared_golden_image_each_fail_one_case() {
    let (overdraft, lost) = (format!("{BUY}{}", "{\"click\":\"#buy\"}\n".repeat(30)), BUY.replace("#buy", "#bye"));
    let (_folder, suite) = folder(&[
        ("a.recording.jsonl", &overdraft),
        ("b.recording.jsonl", &lost),
        ("c.after.story.json", "{}"),
        ("c.recording.jsonl", BUY),
    ]);
    let causes = ["the till is overdrawn", "b.recording.jsonl:3:1", "same golden image", "same golden image"];
    let cases = run(&suite).cases;
    assert_eq!(cases.len(), causes.len());
    cases.iter().zip(causes).for_each(|(case, cause)| assert!(case.faults[0].contains(cause), "{case}"));
}
