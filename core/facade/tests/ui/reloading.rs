//! Reading the files again while the player is using them.
#![expect(clippy::disallowed_types, reason = "a disk changes behind the `Ui`'s back")]

use std::borrow::Cow;
use std::sync::{Arc, Mutex};

use footlight_core::input::InputEvent;
use footlight_core::model::Data;
use footlight_core::{FileError, Files, MemoryFiles};
use serde_json::json;

use crate::harness::{Screen, document};

const FORM: &str = r#"<input id="name"/><input type="checkbox"/><input id="motto" data-value="motto"/>
    <tabset><tab>A</tab><panel/><tab id="b">B</tab><panel><div class="list"><p data-for="rows">row</p></div></panel></tabset>"#;
const SHEET: &str =
    ".list { height: 40px; overflow: auto; } scrollbarvertical { width: 8px; } panel { display: block; }";

/// Files that can be saved over.
#[derive(Clone, Default)]
struct Disk(Arc<Mutex<MemoryFiles>>);

impl Disk {
    fn save(&self, path: &str, text: &str) {
        let mut files = self.0.lock().unwrap();
        *files = std::mem::take(&mut *files).with_text(path, text);
    }

    fn save_body(&self, body: &str) {
        let links = r#"<link type="text/rcss" href="a.rcss"/><link type="text/fluent" href="a.ftl"/></head>"#;
        self.save("main.rml", &document("", body).replace("</head>", links));
    }
}

impl Files for Disk {
    fn read(&self, path: &str) -> Result<Cow<'static, [u8]>, FileError> {
        self.0.lock().unwrap().read(path)
    }
}

fn open(body: &str) -> (Screen, Disk) {
    let disk = Disk::default();
    disk.save("a.rcss", SHEET);
    disk.save("a.ftl", "title = Old");
    disk.save_body(body);
    let data: Data = serde_json::from_value(json!({"motto": "", "rows": [1, 2, 3, 4, 5, 6, 7, 8, 9]})).unwrap();
    (Screen::with_files(disk.clone(), data), disk)
}

#[test]
fn edits_show_and_what_the_player_did_is_kept() {
    let (mut screen, disk) = open(FORM);
    screen.click("#motto").type_text("Onward").click("[type=checkbox]").click("#b");
    screen.hover(".list").step([InputEvent::Wheel(1.0)]).wait(1.0);
    screen.click("#name").type_text("Wen").keys("ArrowLeft ArrowLeft");
    let scrolled = screen.rect(".list").min.y - screen.rect(".list p").min.y;
    assert_eq!(scrolled, 80.0);

    disk.save_body(&format!("<div id='title'>{{{{ t('title') }}}}</div>{FORM}"));
    disk.save("a.ftl", "title = New");
    disk.save("a.rcss", &format!("{SHEET} #title {{ width: 77px; }}"));
    // Twice with no frame between, as when an editor saves two files.
    assert_eq!((screen.ui.reload(), screen.ui.reload()), (vec![], vec![]));
    screen.step([]).assert_fresh();
    assert_eq!((screen.text("#title").as_str(), screen.rect("#title").size().x), ("New", 77.0));
    assert_eq!(screen.rect(".list").min.y - screen.rect(".list p").min.y, scrolled);
    assert!(screen.has(":checked") && screen.has("#b:selected") && screen.has("#motto[value=Onward]"));
    assert!(screen.type_text("r").has("#name[value=Wren]:focus"));
    assert_eq!(screen.complaints(), [""; 0]);
}

#[test]
fn a_broken_save_leaves_the_last_good_document() {
    let (mut screen, disk) = open("<p>good</p>");
    disk.save("main.rml", "<rml><head></head></rml>");
    assert_eq!(screen.ui.reload()[0].message, "the file has no `<body>`");
    assert_eq!(screen.step([]).text("p"), "good");

    disk.save_body("<p>better</p>");
    assert_eq!(screen.ui.reload(), []);
    assert_eq!(screen.step([]).text("p"), "better");
}

#[test]
fn a_hidden_document_gets_its_state_back_when_it_shows() {
    let (mut screen, _) = open(FORM);
    screen.click("#name").type_text("Wren");
    screen.ui.hide(screen.document);
    screen.step([]).ui.reload();
    screen.step([]);
    screen.ui.show(screen.document);
    assert!(screen.step([]).has("#name[value=Wren]"));
}

#[test]
fn code_can_move_the_focus() {
    let (mut screen, _) = open(FORM);
    screen.ui.select("#motto").focus();
    assert_eq!(screen.step([]).focus(), "motto");
}
