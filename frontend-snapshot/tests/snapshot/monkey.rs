use footlight_core::Header;
use footlight_core::play::Line;
use footlight_snapshot::{Findings, Harness, Monkey};

use crate::shop::{Shop, failure};

fn play(events: u64, make: impl Fn() -> Shop) -> Findings {
    Monkey { seed: 7, events }.run(&Header { size: [320, 240].into(), ..Header::default() }, |_| make())
}

fn rich(mut shop: Shop) -> Shop {
    shop.till.gold = u32::MAX;
    shop
}

#[test]
fn a_sound_screen_has_no_findings() {
    assert_eq!(play(2500, || rich(Shop::new())), Findings { events: 2500, ..Findings::default() });
}

#[test]
fn a_crash_is_shrunk_to_a_recording_that_needs_every_step() {
    let poor = || Shop::edited("buy(5)", "buy(25)");
    let findings = play(5000, poor);
    assert_eq!(findings, play(5000, poor));
    let crash = findings.crash.unwrap();
    let steps =
        crash.recording.lines().iter().map(|line| if let Line::Frame(_, steps) = line { steps.len() } else { 0 });
    assert!(steps.sum::<usize>() <= 6, "{}", crash.recording);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("crash.recording.jsonl");
    std::fs::write(&path, crash.recording.to_string()).unwrap();
    assert_eq!(failure(|| Harness::replay(&path, |_| poor()).play_to_end().tree()), crash.message);
    assert_eq!(crash.message, "the till is overdrawn");
}

#[test]
fn controls_out_of_a_pads_reach_and_text_that_overflows_are_named() {
    let more = r#"<div id="mouse-only" data-event-click="buy(0)">Haggle</div>
        <div id="tight" style="width: 20px">Unbreakable</div>
        <div style="width: 20px; overflow: hidden; text-overflow: ellipsis">Unbreakable</div>
        <div style="width: 20px; overflow: auto">Unbreakable</div></body>"#;
    let findings = play(0, || Shop::edited("</body>", more));
    assert_eq!(findings.unreachable, ["`div#mouse-only` at shop.rml:17:1"]);
    assert!(
        matches!(&findings.overflowing[..], [only] if only.starts_with("`div#tight` at shop.rml:18:9 by 7")),
        "{findings}"
    );
}
