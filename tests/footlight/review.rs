//! `footlight review`, and the report's page in a real browser.

use serde_json::json;

use crate::browser::{Browser, announce, client};
use crate::command::{Process, Sandbox};

/// Text that would run a script, were it taken for markup.
const MARKUP: &str = "</script><img src=x onerror=document.title=1>";

/// A sandbox in which `test` has failed for two stories, whose text and colour changed.
fn failed_run() -> Sandbox {
    let sandbox = Sandbox::new();
    let write = |text: &str, colour: &str| {
        let story = json!({ "document": "a.rml", "size": [400, 90], "data": { "m": { "it": text } }, "frames": [[{ "key": "Tab" }]] });
        ["a", "b"].iter().for_each(|name| sandbox.write(&format!("fixtures/{name}.story.json"), story.to_string()));
        let body = format!(r#"<p id="sign" style="display: block; background-color: {colour}">{{{{ it }}}}</p>"#);
        sandbox.write("fixtures/a.rml", format!(r#"<rml><body data-model="m">{body}</body></rml>"#));
        sandbox.run("test --junit junit.xml");
    };
    write("Open", "#246");
    sandbox.succeed("accept");
    write(MARKUP, "#642");
    sandbox
}

fn serve(sandbox: &Sandbox, arguments: &str) -> (Process, String) {
    announce(sandbox.command(arguments), |line| line.split(' ').find(|word| word.starts_with("http://127.0.0.1:")))
}

/// The status of a decision that is sent as if from the page itself, but for `changed`.
fn decide(url: &str, path: &str, changed: Option<(&str, &str)>) -> u16 {
    let own_origin = ("Origin", &url[..url.match_indices('/').nth(2).unwrap().0]);
    let headers = changed.into_iter().chain(Some(own_origin).filter(|own| changed.is_none_or(|it| it.0 != own.0)));
    let request = headers.fold(client().post(format!("{url}{path}")), |it, (name, value)| it.header(name, value));
    request.send_empty().unwrap().status().as_u16()
}

#[test]
fn only_the_pages_own_requests_decide() {
    let sandbox = failed_run();
    let (golden, new) = (sandbox.read("fixtures/a.png"), sandbox.read("fixtures/a.new.png"));
    let (_server, url) = serve(&sandbox, "review");
    let without_secret = &url[..url.len() - 33];
    assert_eq!(client().get(without_secret).call().unwrap().status(), 403);
    assert_eq!(client().get(format!("{url}accept/0/0")).call().unwrap().status(), 404);
    assert_eq!(client().post(format!("{url}accept/0/0")).send_empty().unwrap().status(), 403);
    assert_eq!(decide(without_secret, "accept/0/0", None), 403);
    for header in [("Origin", "http://other.invalid"), ("Origin", "null"), ("Host", "other.invalid")] {
        assert_eq!(decide(&url, "accept/0/0", Some(header)), 403);
    }
    assert_eq!(decide(&url, "accept/9/x", None), 409);
    assert!(sandbox.read("fixtures/a.png") == golden);
    assert_eq!(decide(&url, "accept/0/0", None), 200);
    assert!(sandbox.read("fixtures/a.png") == new);
}

#[test]
fn a_report_from_elsewhere_changes_only_the_golden_images_that_it_was_made_with() {
    let sandbox = failed_run();
    let report = String::from_utf8(sandbox.read("target/footlight/report.html")).unwrap();
    sandbox.write("ci.html", report.replace(r#""name":"b""#, r#""name":"../b""#));
    sandbox.write("b.png", sandbox.read("fixtures/b.png"));
    let (golden, new) = (sandbox.read("fixtures/a.png"), sandbox.read("fixtures/a.new.png"));
    std::fs::remove_file(sandbox.path("fixtures/a.new.png")).unwrap();
    let (_server, url) = serve(&sandbox, "review --report ci.html");
    sandbox.write("fixtures/a.png", "a later golden image");
    assert_eq!([decide(&url, "accept/0/0", None), decide(&url, "accept/1/0", None)], [409; 2]);
    sandbox.write("fixtures/a.png", golden);
    assert_eq!(decide(&url, "accept/0/0", None), 200);
    assert!(sandbox.read("fixtures/a.png") == new);
}

#[test]
fn text_stays_text_in_the_junit_file() {
    let xml = String::from_utf8(failed_run().read("junit.xml")).unwrap();
    let xml = roxmltree::Document::parse(&xml).unwrap();
    let failures = Vec::from_iter(xml.descendants().filter(|node| node.has_tag_name("failure")));
    assert_eq!((xml.root_element().attribute("failures"), failures.len()), (Some("2"), 2));
    assert!(failures[0].text().unwrap().contains(MARKUP));
}

#[test]
#[ignore = "needs Chromium and its driver; .ci/run installs them and runs this"]
fn the_page_works_in_chromium() {
    let sandbox = failed_run();
    let browser = Browser::open(&sandbox, "--disable-gpu --window-size=1280,800");
    browser
        .call("/url", json!({ "url": format!("file://{}", sandbox.path("target/footlight/report.html").display()) }));
    browser.expect("[...document.querySelectorAll('#stage img')].map((it) => it.naturalWidth) == '400,400'");
    browser.expect(&format!("$('#why').innerText.includes('{MARKUP}') && !$('#why img') && document.title != '1'"));
    browser.expect("$('#why').innerText.includes('background-color from #224466 to #664422')");
    browser.expect("$('#film').innerText.includes('1 · key') && !$('#accept').checkVisibility()");
    browser.click("#why button");
    browser.expect("document.querySelectorAll('.mark').length == 2");
    for (key, effect) in [
        ("2", "getComputedStyle($('.top')).clipPath.includes('50%')"),
        ("\u{e014}", "getComputedStyle($('.top')).clipPath.includes('55%')"),
        ("3", "$('.top').getAnimations().length == 1"),
        ("4", "$('canvas').getContext('2d').getImageData(0, 0, 1, 1).data == '255,0,255,255'"),
        ("+", "$('canvas').clientWidth == 800"),
        ("0", "$('canvas').clientWidth == 400"),
        ("j", "$('#name').innerText == 'b'"),
        ("k", "$('#name').innerText == 'a'"),
    ] {
        browser.press(key);
        browser.expect(effect);
    }

    let (_server, url) = serve(&sandbox, "review");
    browser.call("/url", json!({ "url": url }));
    browser.click("#accept");
    browser.expect("$('#name').innerText == 'b' && $('#film img') != null");
    browser.press("r");
    browser.expect("$('#verdict').innerText == 'rejected'");
    assert!(!sandbox.path("fixtures/b.new.png").exists());
    assert!(sandbox.run("test").out.starts_with("FAILED b\n"));
}
