//! The showcase in a browser, as `scripts/web` builds it.

use std::process::{Command, Stdio};

use footlight_scenes::Setup;
use footlight_snapshot::Harness;
use serde_json::json;

use crate::browser::{Browser, announce};
use crate::command::{Sandbox, repository};
use crate::showcase::showcase;

/// WebGPU on the CPU, and sound from the start.
const FLAGS: &str = "--window-size=800,600 --enable-unsafe-webgpu --enable-features=Vulkan \
    --use-vulkan=swiftshader --use-angle=swiftshader --use-webgpu-adapter=swiftshader \
    --autoplay-policy=no-user-gesture-required";

/// Waits until a screen has made its entrance. A slow frame advances only a tenth of a second, so frames count too.
fn settle(browser: &Browser) {
    let script = "const [done] = arguments, end = performance.now() + 1000; let frames = 10;
        (function next(now) { frames-- > 0 || now < end ? requestAnimationFrame(next) : done() })()";
    browser.call("/execute/async", json!({ "script": script, "args": [] }));
}

/// The red, green and blue of a pixel on the browser's screen.
fn pixel(browser: &Browser, x: u32, y: u32) -> [u8; 3] {
    let script = "const [png, x, y] = arguments, pen = new OffscreenCanvas(1, 1).getContext('2d');
        pen.drawImage(await createImageBitmap(await (await fetch('data:image/png;base64,' + png)).blob()), -x, -y);
        return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)]";
    let args = json!([browser.screenshot(), x, y]);
    serde_json::from_value(browser.call("/execute/sync", json!({ "script": script, "args": args }))).unwrap()
}

#[test]
#[ignore = "needs the wasm32 build; `scripts/web test` makes it and runs this"]
fn clicks_change_a_setting_and_the_page_stores_it() {
    let mut server = Command::new("python3");
    server.args("-u -m http.server 0 --bind 127.0.0.1".split(' ')).current_dir(repository("target/web"));
    server.stderr(Stdio::null());
    let (_server, url) = announce(server, |line| line.split(['(', ')']).nth(1));
    let sandbox = Sandbox::new();
    let browser = Browser::open(&sandbox, FLAGS);
    browser.call("/timeouts", json!({ "script": 300_000 }));
    browser.call("/url", json!({ "url": url }));
    browser.expect("$('canvas').width == innerWidth");

    // A twin in this process says where the elements are.
    let size = browser.call("/execute/sync", json!({ "script": "return [innerWidth, innerHeight]", "args": [] }));
    let [width, height] = serde_json::from_value(size).unwrap();
    let mut twin = Harness::new(showcase(&Setup::default()));
    twin.resize(width, height);
    for selector in ["#to-settings", "#shadows", "#apply"] {
        settle(&browser);
        let middle = twin.settle().find(selector).rect.center().as_uvec2();
        twin.click(selector);
        let click = json!([
            { "type": "pointerMove", "x": middle.x, "y": middle.y },
            { "type": "pointerDown", "button": 0 },
            { "type": "pointerUp", "button": 0 },
        ]);
        browser.call("/actions", json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": click }] }));
    }
    browser.expect(r#"/"shadows": ?false/.test(localStorage['/settings.json'])"#);
    settle(&browser);
    let button = twin.settle().find("#apply").rect;
    let (x, y) = (button.min.x as u32 + 5, button.center().y as u32);
    let (seen, wanted) = (pixel(&browser, x, y), twin.picture().pixel(x, y));
    let is_alike = seen.iter().zip([wanted.r, wanted.g, wanted.b]).all(|(seen, wanted)| seen.abs_diff(wanted) <= 4);
    assert!(is_alike, "{seen:?} is not {wanted:?}");
    // A shader that the browser refuses draws nothing, and only the log says so.
    let log = browser.call("/se/log", json!({ "type": "browser" }));
    assert_eq!(log, json!([]));
}
