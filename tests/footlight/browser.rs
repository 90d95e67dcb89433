//! Local servers, and a real browser to visit them.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::command::{Process, Sandbox};

/// Starts `command`, and gives the word of its output that `pick` finds.
pub fn announce(mut command: Command, pick: impl Fn(&str) -> Option<&str>) -> (Process, String) {
    let mut process =
        Process(command.stdout(Stdio::piped()).spawn().unwrap_or_else(|why| panic!("{command:?}: {why}")));
    let mut lines = BufReader::new(process.0.stdout.as_mut().unwrap()).lines();
    let word = lines.find_map(|line| pick(&line.unwrap()).map(str::to_owned)).unwrap();
    (process, word)
}

pub fn client() -> ureq::Agent {
    ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into()
}

/// Chromium, through WebDriver.
pub struct Browser {
    session: String,
    _driver: Process,
}

impl Browser {
    /// `flags` are separated by spaces.
    pub fn open(sandbox: &Sandbox, flags: &str) -> Self {
        let mut command = Command::new("chromedriver");
        command.arg("--port=0");
        let (driver, port) = announce(command, |line| line.split_once("successfully on port ")?.1.strip_suffix('.'));
        let flags = format!("--headless --disable-background-networking --disable-component-update {flags}");
        let mut flags = Vec::from_iter(flags.split(' ').map(str::to_owned));
        flags.push(format!("--user-data-dir={}", sandbox.path("profile").display()));
        // It will not start as root otherwise.
        let is_root = Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n");
        flags.extend(is_root.then(|| "--no-sandbox".to_owned()));
        let mut browser = Self { session: format!("http://127.0.0.1:{port}/session"), _driver: driver };
        let started =
            browser.call("", json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": { "args": flags } } } }));
        browser.session += &format!("/{}", started["sessionId"].as_str().unwrap());
        browser
    }

    pub fn call(&self, path: &str, body: Value) -> Value {
        let mut reply = client().post(format!("{}{path}", self.session)).send(body.to_string()).unwrap();
        let text = reply.body_mut().read_to_string().unwrap();
        assert!(reply.status().is_success(), "{path}: {text}");
        serde_json::from_str::<Value>(&text).unwrap()["value"].take()
    }

    /// A PNG of the page, in Base64.
    pub fn screenshot(&self) -> Value {
        let mut reply = client().get(format!("{}/screenshot", self.session)).call().unwrap();
        serde_json::from_reader::<_, Value>(reply.body_mut().as_reader()).unwrap()["value"].take()
    }

    pub fn press(&self, key: &str) {
        let strokes = ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        self.call("/actions", json!({ "actions": [{ "type": "key", "id": "keys", "actions": strokes }] }));
    }

    pub fn click(&self, selector: &str) {
        let found = self.call("/element", json!({ "using": "css selector", "value": selector }));
        let element = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.call(&format!("/element/{element}/click"), json!({}));
    }

    /// Waits until a JavaScript expression is true. In it, `$` finds an element.
    #[track_caller]
    pub fn expect(&self, condition: &str) {
        let script = format!("const $ = (it) => document.querySelector(it); try {{ return {condition} }} catch {{}}");
        let deadline = Instant::now() + Duration::from_secs(60);
        while self.call("/execute/sync", json!({ "script": script, "args": [] })) != true {
            assert!(Instant::now() < deadline, "gave up waiting for {condition}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // The browser would outlive its driver.
        _ = client().delete(&self.session).call();
    }
}
